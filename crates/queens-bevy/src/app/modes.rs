//! The mode that is on, and the others, which wait with their work and their arrangement of panels.

use crate::model::*;
use crate::modes::check::Check;
use crate::modes::class::ClassCommand;
use crate::modes::lesson::LessonCommand;
use crate::modes::program::ProgramCommand;
use crate::modes::{Context, Lesson, MODES, Mode, OpenMode, Script, kind, view_of};
use bevy::prelude::{Resource, default};
use queens_core::strategies::Setup;
use queens_core::{Position, Size};
use queens_course::homework::Record;
use queens_course::lesson::is_lesson;
use queens_judge::assignment::is_an_assignment;
use queens_judge::explain::{Explained, Program};
use queens_present::position::read_grid;
use queens_present::problems::{Instance, ProblemName, Request};
use queens_present::{Decoder, Phrase, Words};
use std::collections::HashMap;

#[derive(Resource)]
pub struct Modes {
    pub name: ModeName,
    pub mode: Box<dyn Mode>,
    waiting: HashMap<ModeName, OpenMode>,
    /// Of each problem that has been left, the puzzle that was last shown. Queens always have one.
    puzzles: HashMap<ProblemName, Puzzle>,
    script: Script,
    before_link: Option<BeforeLink>,
    /// How often a link has been opened or taken back. What a link changes is not the user's choice.
    pub links_opened: u64,
}

/// What a link took the place of.
struct BeforeLink {
    was_on: ModeName,
    /// The user's own.
    settings: Settings,
    replaced: (ModeName, Option<OpenMode>),
}

fn open(name: ModeName, view: &ViewSpec, script: &Script, start: (Position, Settings)) -> OpenMode {
    match name {
        ModeName::Lesson => {
            let named = view.lesson.map(|lesson| Script::ready(lesson, kind));
            Lesson::open(named.as_ref().unwrap_or(script), view, &start.1)
        }
        name => kind(name).open(view, start),
    }
}

/// Takes the fill and the first number from `other`, as far as that mode shares them with the rest.
/// A lesson's scenes have their own, and a student's program fills its board in its own way.
fn share(name: ModeName, other: &Settings, settings: &mut Settings) {
    if name != ModeName::Lesson {
        settings.counts_from_zero = other.counts_from_zero;
    }
    if ![ModeName::Lesson, ModeName::Program, ModeName::Class].contains(&name) {
        settings.turn(Switch::ByRows, other.is_on(Switch::ByRows));
    }
}

impl Modes {
    /// Changes `settings` to those of the view.
    pub fn new(
        view: &ViewSpec,
        script: Script,
        settings: &mut Settings,
        size: Size,
    ) -> Result<Self, Refusal> {
        let at = |view: &ViewSpec| {
            Ok(open(view.mode, view, &script, kind(view.mode).resolve(view, settings, size)?))
        };
        let (opened, mut waiting) = (at(view)?, HashMap::new());
        if view.mode != ModeName::Watch {
            waiting.insert(ModeName::Watch, at(&default())?);
        }
        *settings = opened.settings;
        Ok(Self {
            name: view.mode,
            mode: opened.mode,
            waiting,
            puzzles: HashMap::from([(ProblemName::Queens, Puzzle::Queens(size.into()))]),
            script,
            before_link: None,
            links_opened: 0,
        })
    }

    /// The settings and the position of Watch: what other modes arrange is not the user's choice.
    pub fn own(&self, settings: &Settings) -> (Settings, Position) {
        let (mut own, watch) = (settings.clone(), self.waiting.get(&ModeName::Watch));
        watch.inspect(|watch| own.arrange_as(&watch.settings));
        share(self.name, settings, &mut own);
        (
            own,
            self.latest(ProblemName::Queens).position().cloned().unwrap_or(Size::default().into()),
        )
    }

    fn watched(&self) -> Puzzle {
        self.waiting.get(&ModeName::Watch).map_or(&self.mode, |watch| &watch.mode).puzzle()
    }

    /// Her own puzzle of that problem, or else its usual one.
    pub fn latest(&self, problem: ProblemName) -> Puzzle {
        let own = Some(self.watched())
            .filter(|watched| watched.problem() == problem)
            .or_else(|| self.puzzles.get(&problem).cloned());
        own.or_else(|| Instance::usual(problem).map(Puzzle::Other))
            .unwrap_or(Puzzle::Queens(Size::default().into()))
    }

    /// Before Watch, or the mode that is on, gives its puzzle up.
    fn remember_puzzles(&mut self) {
        let own = self
            .mode
            .puzzle()
            .instance()
            .filter(|_| self.name.takes_problems())
            .cloned()
            .map(Puzzle::Other);
        self.puzzles.extend(
            [self.watched()].into_iter().chain(own).map(|puzzle| (puzzle.problem(), puzzle)),
        );
    }

    /// Turns to that mode, with `new` in the place of what it had.
    pub fn begin(&mut self, name: ModeName, new: Box<dyn Mode>, settings: &mut Settings) {
        self.switch_to(name, settings);
        self.remember_puzzles();
        self.mode = new;
    }

    pub fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        let mut frames = self.mode.frames(settings, words);
        for frame in &mut frames {
            // At speed these marks would strobe across the whole board.
            frame.overlays.shows_attacks = settings.is_on(Switch::Attacks) && !frame.is_rushing();
        }
        frames
    }

    pub fn keys(&self) -> Vec<&'static Group> {
        self.mode.keys().into_iter().chain((!self.is_sealed()).then_some(&MODES)).collect()
    }

    /// Whether this is homework's own page, which shows nothing else.
    pub fn is_sealed(&self) -> bool {
        self.script.is_sealed
    }

    /// All that is shown, and the keys of it that make its link.
    pub fn view(&self, settings: &Settings) -> (ViewSpec, Vec<Key>) {
        view_of(self.name, &*self.mode, settings)
    }

    pub fn link(&self, settings: &Settings) -> String {
        let (view, keys) = self.view(settings);
        link::write(&view, &keys)
    }

    /// Returns what that mode had before, if anything.
    fn show(
        &mut self,
        name: ModeName,
        opened: OpenMode,
        settings: &mut Settings,
    ) -> Option<OpenMode> {
        self.remember_puzzles();
        let own = self.own(settings).0;
        let left = opened.replace(&mut self.mode, settings);
        self.waiting.insert(std::mem::replace(&mut self.name, name), left);
        let watch = self.waiting.get_mut(&ModeName::Watch);
        watch.into_iter().for_each(|watch| share(ModeName::Watch, &own, &mut watch.settings));
        self.waiting.remove(&name)
    }

    /// A view that is refused changes nothing.
    pub fn open(&mut self, view: &ViewSpec, settings: &mut Settings) -> Result<(), Refusal> {
        let (own, watched) = self.own(settings);
        let start = kind(view.mode).resolve(view, &own, watched.size())?;
        let opened = open(view.mode, view, &self.script, start);
        let (was_on, language) = (self.name, opened.settings.language);
        let replaced = (view.mode, self.show(view.mode, opened, settings));
        settings.language = language;
        self.before_link = Some(BeforeLink { was_on, settings: own, replaced });
        self.links_opened += 1;
        Ok(())
    }

    pub fn take_link_back(&mut self, settings: &mut Settings) {
        let Some(BeforeLink { was_on, settings: own, replaced: (name, replaced) }) =
            self.before_link.take()
        else {
            return;
        };
        replaced.and_then(|replaced| self.show(name, replaced, settings));
        self.switch_to(was_on, settings);
        share(was_on, &own, settings);
        (settings.language, self.links_opened) = (own.language, self.links_opened + 1);
    }

    pub fn has_work_waiting(&self, name: ModeName) -> bool {
        self.waiting.get(&name).is_some_and(|opened| opened.mode.holds_work())
    }

    pub fn switch_to(&mut self, name: ModeName, settings: &mut Settings) {
        if name == self.name {
            return;
        }
        let (own, watched) = self.own(settings);
        // The problem goes with her from mode to mode.
        let puzzle = if self.name.takes_problems() { self.mode.puzzle() } else { self.watched() };
        let instance = puzzle.instance().filter(|instance| name.takes(instance.problem()));
        self.remember_puzzles();
        let is_current = |opened: &OpenMode| {
            let kept = opened.mode.puzzle();
            match name {
                ModeName::Bug => {
                    instance.is_none_or(|instance| instance.problem() == kept.problem())
                }
                _ => !name.takes_problems() || kept.instance() == instance,
            }
        };
        let kept = self
            .waiting
            .get(&name)
            .is_some_and(|opened| opened.mode.holds_work() && is_current(opened));
        let kept = kept.then(|| self.waiting.remove(&name)).flatten();
        let mut opened = kept.unwrap_or_else(|| {
            // Where there is no work to keep, a mode starts from the board that is being watched.
            let view = ViewSpec {
                mode: name,
                request: instance.map(Request::of).unwrap_or_default(),
                ..default()
            };
            let position = name.own_size().map_or(watched, Position::from);
            open(name, &view, &self.script, (position, kind(name).settings_for(&view, &own)))
        });
        share(name, &own, &mut opened.settings);
        self.show(name, opened, settings);
    }

    /// Takes the position from the search to the student's hands, or the other way.
    pub fn hand_position_to(&mut self, name: ModeName, context: &mut Context) {
        let Puzzle::Queens(position) = self.mode.puzzle() else { return };
        if name == ModeName::Strategy && Setup::start_on(&position).is_none() {
            return context.notices.push(Notice::remark("start-needs-queens"));
        }
        if self.mode.host(name, (kind(name).new)(&default(), position.clone())).is_some() {
            self.switch_to(name, context.settings);
            self.mode.set_puzzle(Puzzle::Queens(position), context);
        }
        self.mode.tell_players(PlayerCommand::Play(Direction::Forward));
    }

    /// One that is not fit to give opens in the editor, which lists its mistakes.
    pub fn open_lesson(&mut self, script: &Script, scene: Option<usize>, context: &mut Context) {
        let opened = Lesson::open(script, &ViewSpec { scene, ..default() }, &context.own);
        let replaced = self.show(ModeName::Lesson, opened, context.settings);
        if replaced.is_some_and(|it| view_of(ModeName::Lesson, &*it.mode, &it.settings).0.is_own) {
            context.notices.push(Notice::remark("draft-kept"));
        }
    }

    pub fn open_draft(&mut self, draft: LessonDraft, scene: Option<usize>, context: &mut Context) {
        self.open_lesson(&self.script.with_draft(draft), scene, context);
    }

    pub fn tell_program(&mut self, command: ProgramCommand, context: &mut Context) {
        self.switch_to(ModeName::Program, context.settings);
        self.mode.handle(&command.into(), context);
    }

    pub fn tell_class(&mut self, command: ClassCommand, context: &mut Context) {
        self.switch_to(ModeName::Class, context.settings);
        self.mode.handle(&command.into(), context);
    }

    /// In My program it is a student's. A class may follow all the same, so that is given it too.
    pub fn open_assignment(&mut self, file: AssignmentFile, context: &mut Context) {
        let own = file.read.clone().ok().filter(|_| self.name == ModeName::Program);
        self.tell_class(ClassCommand::OpenAssignment(file), context);
        own.into_iter().for_each(|assignment| {
            self.tell_program(ProgramCommand::TakeAssignment(assignment), context)
        });
    }

    /// A lesson that has only changed on disk stays at its scene.
    pub fn read_lesson(
        &mut self,
        script: Result<Script, Notice>,
        is_change: bool,
        context: &mut Context,
    ) {
        context.notices.retain(|it| it.phrase.id != "lesson-mistakes");
        match script {
            Ok(script) if is_change => {
                self.tell(ModeName::Lesson, LessonCommand::ChangedOnDisk(script.into()), context)
            }
            Ok(script) => {
                context.notices.extend(script.mistakes().filter(|_| script.lesson.opens));
                self.open_lesson(&script, None, context);
                self.script = script;
            }
            Err(notice) => context.notices.push(notice),
        }
    }

    /// She may be in another mode, and is left there.
    pub fn tell(&mut self, name: ModeName, command: impl OwnCommand, context: &mut Context) {
        match self.waiting.get_mut(&name) {
            Some(OpenMode { mode, settings }) => {
                let (own, notices) = (context.own.clone(), &mut *context.notices);
                mode.handle(&command.into(), &mut Context { settings, own, notices });
            }
            None => self.mode.handle(&command.into(), context),
        }
    }

    fn show_check(&mut self, check: Check, context: &mut Context) {
        self.switch_to(ModeName::Check, context.settings);
        self.mode = Box::new(check);
    }

    /// A result, a recording, a program, a lesson, an assignment, a class, a position or output.
    /// A file with a fault in it changes nothing.
    pub fn open_file(
        &mut self,
        (name, bytes): (&str, &[u8]),
        decoder: Decoder,
        context: &mut Context,
    ) -> Result<(), Phrase> {
        let file = decoder.decode_small(bytes);
        let own = self
            .mode
            .puzzle()
            .instance()
            .filter(|_| self.name != ModeName::Bug)
            .zip(file.as_ref().ok())
            .map(|(shown, file)| shown.retyped(&file.text));
        // A lesson's text may quote anything, a result or a printed board too.
        let is_lesson = !self.is_sealed() && file.as_ref().is_ok_and(|file| is_lesson(&file.text));
        if is_lesson {
            self.read_lesson(Script::read((name, bytes), decoder, default(), kind), false, context);
            return Ok(());
        } else if let Some(record) = file.as_ref().ok().and_then(|file| Record::find_in(&file.text))
        {
            let record = record?;
            self.switch_to(ModeName::Lesson, context.settings);
            self.mode.handle(&LessonCommand::Resume(record).into(), context);
            return Ok(());
        } else if self.is_sealed() {
            return Err(Phrase::new("result-expected"));
        } else if let Some(instance) = own.as_ref().and_then(|own| own.as_ref().ok()) {
            self.mode.set_puzzle(Puzzle::Other(instance.clone()), context);
            return Ok(());
        } else if let Some(text) =
            file.as_ref().ok().map(|file| &file.text).filter(|text| is_an_assignment(name, text))
        {
            self.open_assignment(AssignmentFile::read(name, text, &HashMap::new()), context);
            return Ok(());
        } else if let Some(command) =
            ClassCommand::for_file((name, bytes), decoder, self.name == ModeName::Class)?
        {
            self.tell_class(command, context);
            return Ok(());
        } else if Explained::can_open(name, bytes) {
            let job = Job::new(Work::Open(bytes.into(), decoder));
            self.tell_program(ProgramCommand::Watch(job), context);
            return Ok(());
        }
        let file = file?;
        if let Some(program) = Program::read(name, &file.text)? {
            self.tell_program(ProgramCommand::Open(program), context);
            context.notices.extend(file.doubt.map(|doubt| Notice::about(name, doubt).in_passing()));
        } else if let Some(Err(fault)) = own {
            return Err(fault);
        } else if self.name == ModeName::Check {
            self.show_check(Check::of_file(name, file)?, context);
        } else {
            let as_seen = match read_grid(&file) {
                Ok(position) => position,
                Err(fault) => {
                    let output = Check::of_file(name, file).ok().filter(Check::has_answers);
                    return output.map(|check| self.show_check(check, context)).ok_or(fault);
                }
            };
            let is_start = Setup::start_on(&context.settings.fill().transpose(&as_seen)).is_some();
            let takes_it = match self.name {
                ModeName::Lesson | ModeName::Race => false,
                ModeName::Strategy => is_start,
                name => name.own_size().is_none(),
            };
            if !takes_it {
                self.switch_to(ModeName::Watch, context.settings);
            }
            let position = context.settings.fill().transpose(&as_seen);
            match self.mode.puzzle() {
                Puzzle::Queens(_) => self.mode.set_puzzle(Puzzle::Queens(position), context),
                Puzzle::Other(_) => self.begin(
                    ModeName::Watch,
                    (kind(ModeName::Watch).new)(&default(), position),
                    context.settings,
                ),
            }
        }
        Ok(())
    }
}
