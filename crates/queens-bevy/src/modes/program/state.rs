//! Her text, the run under way, and the recording that is on show.

use super::commands::{ProgramCommand, RunOption};
use super::help::Helping;
use super::playing::Playing;
use super::task::Task;
use crate::model::{
    Command, Draft, DraftRequest, Found, Job, Notice, PlatformCommand, Request, SettingsCommand,
    Switch, WindowCommand, Work, is_small_change,
};
use crate::modes::focus::Focus;
use queens_core::{Goal, Position, Size};
use queens_judge::explain::{
    Explained, Options, Program, Replay, Steps, Submission, Topic, Verdict,
};
use queens_present::{Fill, Listing, Phrase};
use queens_run::language_of;
use std::sync::Arc;

pub struct MyProgram {
    pub program: Program,
    pub listing: Arc<Listing>,
    pub options: Options,
    pub task: Option<Task>,
    /// A student's whole work, while her teacher looks at it.
    pub visited: Option<Submission>,
    /// The step at which the next recording is shown.
    pub first_step: u64,
    /// The step that was on show in the frame before.
    pub last_step: u64,
    pub position: Position,
    /// The problem of the last run or, before one, that which its names suggest.
    pub topic: Topic,
    /// The last run. While she edits, it is still that of the text before.
    pub playing: Option<Playing>,
    pub job: Option<Arc<Job>>,
    /// That of the last run.
    pub helping: Helping,
    /// Her text before she took a change, and after.
    pub undo: Option<[String; 2]>,
    /// Why it could not be started.
    pub failure: Option<Phrase>,
    /// A newer text in her file, which the next run takes.
    pub on_disk: Option<Program>,
    pub is_editing: bool,
    pub is_example: bool,
    pub shows_options: bool,
    /// How many texts it has held. Each has its own undo.
    pub texts_opened: u64,
    pub origin: Origin,
    /// The size at which it was last seen to fail, and its text then.
    pub failed_at: Option<(Size, String)>,
    /// Whether it has only just been opened.
    pub is_new: bool,
    /// Whether she has asked for this program to be run.
    pub has_run: bool,
    pub goes_by_board: bool,
    /// The line that the keyboard is on, and the step at which it was put there.
    pub chosen_line: Option<(usize, u64)>,
    pub focus: Focus,
    pub commands: Vec<Command>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// The example, a recording or a file, none of which can be lost.
    Elsewhere,
    /// A page keeps a copy of the latest file, to have it after a reload.
    CopyOfFile,
    Draft,
}

impl MyProgram {
    /// It begins with an example, so that the screen shows what it is for.
    pub fn new() -> Self {
        let (program, playing, job, failure, on_disk, chosen_line, focus, commands) =
            Default::default();
        let mut new = Self {
            listing: listing(&program),
            program,
            options: Options::default(),
            task: None,
            visited: None,
            helping: Helping::default(),
            undo: None,
            position: Size::default().into(),
            topic: Topic::QUEENS,
            playing,
            job,
            failure,
            on_disk,
            is_editing: false,
            is_example: false,
            shows_options: false,
            texts_opened: 0,
            origin: Origin::Elsewhere,
            failed_at: None,
            is_new: true,
            has_run: false,
            first_step: 0,
            last_step: 0,
            goes_by_board: false,
            chosen_line,
            focus,
            commands,
        };
        new.show(Explained::example());
        new.is_example = true;
        new
    }

    pub fn step(&self) -> u64 {
        self.playing.as_ref().map_or(0, |it| it.0.step())
    }

    /// Whether there is a board or a picture. Otherwise the tree of calls has that place.
    pub fn is_drawn(&self) -> bool {
        self.playing.as_ref().map_or(self.topic == Topic::QUEENS, Playing::is_drawn)
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    fn set_program(&mut self, program: Program) {
        (self.listing, self.chosen_line, self.is_example) = (listing(&program), None, false);
        self.program = program;
    }

    fn keep(&mut self, origin: Origin, before: Option<Program>) {
        self.origin = origin;
        let before = before.map(|it| Draft::Program(it).into());
        self.send(DraftRequest::Keep(before, Draft::Program(self.program.clone())));
    }

    /// It is another program, and not a change to this one.
    fn leave_text(&mut self) {
        if std::mem::replace(&mut self.origin, Origin::Elsewhere) == Origin::Draft {
            self.send(WindowCommand::Notify(Notice::remark("draft-kept")));
        }
        (self.texts_opened, self.failed_at) = (self.texts_opened + 1, None);
        (self.options, self.has_run) = (Options::default(), false);
    }

    pub fn open(&mut self, program: Program) {
        self.stop_job();
        self.leave_text();
        self.set_program(program.in_its_language());
        (self.playing, self.failure, self.on_disk, self.is_editing) = (None, None, None, false);
        self.visited = None;
        self.topic = self.task.as_ref().map_or_else(
            || Topic::likely(&self.program.clone().into()),
            |task| task.assignment.topic,
        );
        self.task.iter_mut().for_each(|task| task.results = None);
    }

    pub fn set_text(&mut self, source: String) {
        let before = self.program.clone();
        let is_unnamed = before.name.is_empty() || self.is_example;
        let guess = language_of(&source, false).filter(|_| is_unnamed);
        let program = match Program::unnamed(guess.unwrap_or(before.language), &source) {
            Ok(program) if is_unnamed => program,
            Ok(program) => Program { name: before.name.clone(), ..program },
            Err(why) => return self.send(WindowCommand::Notify(Notice::from(why).in_passing())),
        };
        self.set_program(program);
        self.on_disk = None;
        self.keep(Origin::Draft, Some(before).filter(|it| is_small_change(&it.source, &source)));
    }

    fn set_option(&mut self, option: RunOption) {
        let (options, given) =
            (&mut self.options, |text: String| (!text.is_empty()).then_some(text));
        match option {
            RunOption::Problem(problem) => {
                (options.problem, options.instance, options.size) = (problem, None, None)
            }
            RunOption::Instance(text) => options.instance = given(text),
            RunOption::Expect(expect) => options.expect = expect,
            RunOption::Input(text) => options.input = given(text),
            RunOption::Call(text) => options.call = given(text),
            RunOption::Board(text) => options.board = given(text),
            RunOption::Seconds(seconds) => options.seconds = Some(seconds),
        }
        self.failed_at = None;
    }

    fn start(&mut self, job: Arc<Job>) {
        self.stop_job();
        (self.job, self.failure, self.helping) = (Some(job.clone()), None, Helping::default());
        self.send(PlatformCommand::Explain(job));
    }

    pub fn run(&mut self) {
        if let Some(newer) = self.on_disk.take() {
            self.set_program(newer);
            (self.texts_opened, self.origin) = (self.texts_opened + 1, Origin::Elsewhere);
        }
        self.stop_editing();
        (self.has_run, self.shows_options) = (true, false);
        let request = Request {
            program: self.program.clone(),
            submission: self.visited.clone(),
            options: Options { steps: Steps::All, ..self.options.clone() },
            assignment: self.task.as_ref().map(|task| (task.assignment.clone(), task.audience)),
        };
        self.start(Job::new(Work::Run(request.into())));
    }

    /// Returns whether there was one.
    pub fn stop_job(&mut self) -> bool {
        self.job.take().inspect(|job| job.stop()).is_some()
    }

    /// Returns whether she was editing.
    pub fn stop_editing(&mut self) -> bool {
        self.playing.take_if(|it| it.explained().program().source != self.program.source);
        std::mem::take(&mut self.is_editing)
    }

    /// Takes the outcome of the job, once there is one.
    pub fn collect(&mut self) {
        let Some(outcome) = self.job.as_ref().and_then(|job| job.take_outcome()) else { return };
        match (self.job.take().map(|job| matches!(job.work, Work::Open(..))), outcome) {
            (is_opened, Ok(Found::Explained(explained, failed))) => {
                self.task
                    .iter_mut()
                    .filter(|_| is_opened == Some(true))
                    .for_each(|task| (task.results, task.is_shown) = (None, false));
                self.show(*explained);
                self.look_for_fix(failed);
            }
            (_, Ok(Found::Tested(tested, failed))) => {
                self.show_tests(*tested);
                self.look_for_fix(failed);
            }
            (_, Ok(Found::Mended(_))) => {}
            (Some(true), Err(why)) => self.send(WindowCommand::Notify(why.into())),
            (_, Err(why)) => self.failure = Some(why),
        }
    }

    pub fn show(&mut self, explained: Explained) {
        let is_same_text = self.program == *explained.program();
        let breakpoints = self.playing.take().filter(|_| is_same_text).map(|it| it.0.breakpoints);
        if !is_same_text {
            self.leave_text();
        }
        self.set_program(explained.program().clone());
        match (explained.explanation.verdict, explained.explanation.size) {
            (Verdict::Unknown, _) | (_, None) => {}
            (Verdict::Right, size) => {
                _ = self.failed_at.take_if(|it| self.options.size.is_none() || Some(it.0) == size)
            }
            (_, Some(size)) => self.failed_at = Some((size, self.program.source.clone())),
        }
        self.topic = explained.explanation.topic;
        self.send(SettingsCommand::Turn(Switch::ByRows, explained.explanation.fill == Fill::Rows));
        let is_run_here =
            self.has_run && explained.is_of_queens() && explained.explanation.board.is_some();
        self.commands.extend(is_run_here.then(|| {
            SettingsCommand::FromZero(explained.explanation.speech.counts_from_zero).into()
        }));
        let playing = self.playing.insert(Playing::new(explained));
        playing.0.breakpoints = breakpoints.unwrap_or_default();
        playing.0.seek(Goal::Step(std::mem::take(&mut self.first_step)));
        self.position = playing.0.run().size().into();
        self.set_stride(self.goes_by_board);
    }

    pub fn set_stride(&mut self, goes_by_board: bool) {
        self.goes_by_board = goes_by_board;
        let stride = goes_by_board.then_some(Replay::changes_board as fn(&Replay) -> bool);
        self.playing.iter_mut().for_each(|playing| playing.0.stride = stride);
    }

    pub fn carry_out(&mut self, command: ProgramCommand) {
        let (step, last_line) = (self.step(), self.listing.lines().len() - 1);
        let running = self
            .playing
            .as_ref()
            .and_then(|it| queens_core::Run::line(it.0.run()))
            .map(|line| line as usize - 1);
        let chosen = self.chosen_line.filter(|it| it.1 == step).map(|it| it.0).or(running);
        match command {
            ProgramCommand::Open(program) => {
                let copy = (self.origin == Origin::CopyOfFile).then(|| self.program.clone());
                self.open(program);
                if self.program.name.is_empty() {
                    self.keep(Origin::Draft, None);
                } else if cfg!(target_family = "wasm") {
                    self.keep(Origin::CopyOfFile, copy);
                }
            }
            ProgramCommand::Restore(program) => {
                self.origin = Origin::Elsewhere;
                self.open(program);
                self.origin = Origin::Draft;
            }
            ProgramCommand::AllSizes => {
                self.options.size = None;
                self.run();
            }
            ProgramCommand::TakeAssignment(assignment) => self.take_assignment(assignment),
            ProgramCommand::LeaveAssignment => {
                self.stop_job();
                (self.task, self.playing) = (None, None);
            }
            ProgramCommand::OpenStarter(starter) => self.open_starter(starter),
            ProgramCommand::ToggleTask => match &mut self.task {
                Some(task) => task.is_shown ^= true,
                None => self.send(WindowCommand::Notify(Notice::remark("no-assignment"))),
            },
            ProgramCommand::Visit(submission, assignment) => self.visit(*submission, assignment),
            ProgramCommand::ToggleOptions if self.task.is_some() => {
                self.send(WindowCommand::Notify(Notice::remark("assignment-decides")))
            }
            ProgramCommand::ToggleOptions => self.shows_options ^= true,
            ProgramCommand::SetOption(option) => self.set_option(option),
            ProgramCommand::Watch(job) => {
                (self.has_run, self.is_editing, self.on_disk) = (false, false, None);
                self.start(job)
            }
            ProgramCommand::Begin { options, step, runs } => {
                self.topic = options.problem.unwrap_or(self.topic);
                (self.options, self.first_step) = (options, step);
                // A recording is being read, or the file was no program.
                if runs && self.job.is_none() && !self.is_example {
                    self.run();
                }
            }
            ProgramCommand::ChangedOnDisk(newer) => {
                self.on_disk =
                    Some(newer).filter(|it| it.name == self.program.name && *it != self.program)
            }
            ProgramCommand::Run if self.stop_job() => {}
            ProgramCommand::Run => self.run(),
            ProgramCommand::ToggleEditing if self.stop_editing() => {}
            ProgramCommand::ToggleEditing => {
                // The outcome of a run would bring its own text back.
                self.stop_job();
                (self.is_editing, self.shows_options, self.helping.comparison) =
                    (true, false, None);
                self.send(SettingsCommand::Turn(Switch::Code, true));
            }
            ProgramCommand::SetText(source) => self.set_text(source),
            ProgramCommand::GoToMistake => {
                self.helping.comparison = None;
                match self.playing.as_mut().and_then(|it| Some((it.wrong_step()?, it))) {
                    Some((step, playing)) => playing.0.seek(Goal::Step(step)),
                    None => self.send(WindowCommand::Notify(Notice::remark("no-wrong-step"))),
                }
            }
            ProgramCommand::AskForHelp => self.ask_for_help(),
            ProgramCommand::ToggleComparison => self.toggle_comparison(),
            ProgramCommand::TakeChange => self.take_change(),
            ProgramCommand::UndoChange => self.undo_change(),
            ProgramCommand::ToggleStride => self.set_stride(!self.goes_by_board),
            ProgramCommand::MoveLine(by) => {
                self.chosen_line =
                    Some((chosen.map_or(0, |it| it.saturating_add_signed(by)).min(last_line), step))
            }
            ProgramCommand::ToggleBreakpoint(line) => {
                let line = line.and_then(|index| {
                    self.diff().map_or(Some(index), |(lines, _)| {
                        Some(lines.get(index)?.number? as usize - 1)
                    })
                });
                if let Some((playing, line)) = self.playing.as_mut().zip(line.or(chosen)) {
                    playing
                        .0
                        .change_breakpoints(|breakpoints| breakpoints.toggle_line(line as u32 + 1));
                }
            }
            ProgramCommand::SaveProgram => self.send(PlatformCommand::Save(
                self.program.file_name(),
                self.program.source.clone().into(),
            )),
            ProgramCommand::SaveRecording => {
                let name = format!(
                    "{}.queens",
                    self.program.file_name().split('.').next().unwrap_or_default()
                );
                let save = self
                    .playing
                    .as_ref()
                    .map(|it| PlatformCommand::Save(name, it.explained().text.as_bytes().into()));
                self.send(save.map_or(
                    WindowCommand::Notify(Notice::remark("run-first")).into(),
                    Command::from,
                ));
            }
            ProgramCommand::BringBack => self.send(DraftRequest::Earlier(self.program.clone())),
        }
    }
}

impl Drop for MyProgram {
    fn drop(&mut self) {
        self.job.iter().for_each(|job| job.stop());
    }
}

pub fn listing(program: &Program) -> Arc<Listing> {
    Arc::new(Listing::of_source(&program.source, program.language.comment_mark()))
}
