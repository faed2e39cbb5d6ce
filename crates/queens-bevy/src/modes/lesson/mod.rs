//! Lesson: scenes, each of which is one of the other modes with a banner.

mod asking;
mod banner;
mod commands;
mod editor;
mod form;
mod homework;
mod question_panel;
mod script;
mod state;
mod unused_view;
mod working;
mod writing;

pub use commands::{Edit, LessonCommand};
pub use script::Script;
pub use state::Lesson;

use super::kind::OpenMode;
use super::mode::{Context, Mode};
use crate::model::*;
use crate::player::Play;
use crate::ui::panels::{self, Clicks};
use crate::ui::{BannerPlace, Parts, Regions, View, board_pointer};
use bevy_egui::egui::Ui;
use homework::Homework;
use queens_core::{Content, Cursor, Position, Square};
use queens_course::lesson::{Answer, Reply, TaskKind};
use queens_present::Words;
use queens_present::strategies::Chart;
use serde_json::{Value, json};
use std::mem::{replace, take};

/// In characters. A longer text is too small in a banner above the board.
const LONGEST_ABOVE: usize = 600;
/// The same for a title that has one line beside the buttons.
const LONGEST_LINE: usize = 24;

impl Lesson {
    pub fn open(script: &Script, view: &ViewSpec, own: &Settings) -> OpenMode {
        let (mut lesson, settings) = Self::new(script, view, own);
        match script.lesson.opens {
            true => lesson.offer_homework(),
            false => lesson.toggle_editor(),
        }
        if script.is_draft {
            lesson.keep_draft(None, own.language);
        }
        lesson
            .commands
            .extend(view.is_own.then(|| DraftRequest::Resume(view.clone().into()).into()));
        OpenMode { mode: Box::new(lesson), settings }
    }

    /// Homework, while its first or its last page is on.
    fn page(&self) -> Option<&Homework> {
        self.homework.as_ref().filter(|it| it.covers_scenes())
    }

    fn is_still(&self) -> bool {
        self.scene().is_slide || self.page().is_some() || self.open_question().is_some()
    }

    /// Whether the scene's mode has nothing to show but the board and the panels.
    fn is_plain(&self) -> bool {
        self.scene().is_slide
            || (self.open_question().is_some()
                && matches!(self.scene().view.mode, ModeName::Watch | ModeName::Try))
    }

    fn answer(&mut self, reply: Reply) {
        self.script.lesson.scenes[self.place]
            .question
            .as_ref()
            .inspect(|it| self.asking.answer(it, reply));
    }

    fn choose(&mut self, square: Square, words: &Words) {
        let puzzle = self.puzzle();
        let fixed = puzzle
            .position()
            .into_iter()
            .flat_map(|position| position.squares_with(Content::Queen));
        let placed =
            self.guest.search().into_iter().flat_map(|it| Vec::from_iter(it.queens().squares()));
        let standing = Vec::from_iter(fixed.chain(placed));
        let question = self.script.lesson.scenes[self.place].question.as_ref();
        question.inspect(|it| self.asking.move_queen(&it.answer, square, standing, words));
        self.answer(Reply::Square(square));
    }

    fn carry_out(&mut self, command: LessonCommand, context: &mut Context) {
        let command = match command {
            LessonCommand::SettleView(is_used) => self.settle_view(is_used, context),
            command => self.work(command, context).and_then(|it| self.guard_view(it, context)),
        };
        let Some(command) = command else { return };
        match command {
            LessonCommand::Click(direction) if self.click(direction, context) => {}
            LessonCommand::Click(direction) => {
                let turn = self.guard_view(LessonCommand::TurnScene(direction), context);
                turn.inspect(|_| self.turn(direction, true, context));
            }
            LessonCommand::TurnScene(direction) => self.turn(direction, false, context),
            LessonCommand::ToggleNotes => self.shows_notes ^= true,
            LessonCommand::Reply(reply) => self.answer(reply),
            LessonCommand::Type(text) => self.asking.unsent.typed = text,
            LessonCommand::Submit => {
                let question = self.script.lesson.scenes[self.place].question.as_ref();
                context.notices.extend(
                    question
                        .and_then(|it| self.asking.submit(it, context.settings.counts_from_zero)),
                );
            }
            LessonCommand::OpenEditor if self.is_editing => {}
            LessonCommand::ToggleEditor | LessonCommand::OpenEditor => {
                let had_task = self.task().is_some();
                self.toggle_editor();
                if had_task || (!self.is_editing && self.scene().question.is_some()) {
                    self.begin_again_at(self.place, context);
                }
                let is_unfit = !self.is_editing && !self.script.lesson.opens;
                context.notices.extend(self.script.mistakes().filter(|_| is_unfit));
            }
            LessonCommand::Edit(edit) => self.edit(edit, context),
            LessonCommand::Save => self.save(self.script.file.clone()),
            LessonCommand::SaveAs => self.save(None),
            LessonCommand::Saved(file) => self.script.note_saving(file),
            LessonCommand::SaveSlides | LessonCommand::SavePage if !self.script.lesson.opens => {
                context.notices.extend(self.script.mistakes())
            }
            LessonCommand::SaveSlides => {
                let Script { lesson, sources, .. } = self.script.clone();
                self.commands.push(WindowCommand::ExportSlides(lesson, sources.into()).into());
            }
            LessonCommand::ChangedOnDisk(script) => self.reload(*script, context),
            LessonCommand::AddPicture(name, bytes) => self.add_picture(&name, &bytes, context),
            LessonCommand::SavePage => self.save_page(context.settings.language),
            LessonCommand::ShowHomeworkForm(is_so) => self.editor.shows_homework = is_so,
            _ => {}
        }
    }
}

impl Mode for Lesson {
    fn puzzle(&self) -> Puzzle {
        self.guest.puzzle()
    }

    fn set_puzzle(&mut self, puzzle: Puzzle, context: &mut Context) {
        if !self.is_still() {
            self.guest.set_puzzle(puzzle, context);
            self.keep_progress();
        }
    }

    fn players(&mut self) -> Vec<&mut dyn Play> {
        self.guest.players()
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        let mut frames = self.guest.frames(settings, words);
        let is_unplayed =
            frames[0].playhead.now.step() == self.scene().view.step && !self.is_editing;
        if let Some(question) = &self.scene().question {
            self.asking.show_on(&mut frames[0].board, question, is_unplayed, words);
        }
        match (self.page(), self.open_question()) {
            (Some(page), _) if page.is_reviewing => {
                frames[0].sentence = words.get("homework-hand-in")
            }
            (Some(_), _) => frames[0].sentence = words.get("homework-ask-number"),
            (_, Some(question)) => frames[0].sentence = self.asking.instruction(question, words),
            _ if self.scene().is_slide => frames[0].sentence.clear(),
            _ => {}
        }
        frames
    }

    fn keys(&self) -> Vec<&'static Group> {
        let answering = self.open_question().map(|it| match it.answer {
            Answer::Choices(_) => &commands::CHOICE_KEYS,
            Answer::Number(..) | Answer::Boards(..) | Answer::Texts(_) => &commands::SUBMIT_KEYS,
            Answer::Squares(_) => &keys::SQUARE_KEYS,
        });
        if let Some(work) = &self.homework {
            use homework::keys::{EDITING, KEYS, START_KEYS, TURNING};
            let answering = answering.into_iter().chain([&commands::SUBMIT_KEYS]);
            let in_scene = match self.open_question() {
                _ if work.paper.is_none() => vec![&START_KEYS],
                _ if work.is_reviewing => Vec::new(),
                Some(_) => answering.collect(),
                None if self.scene().is_slide => Vec::new(),
                None => self.guest.keys(),
            };
            let own =
                [&KEYS, &TURNING].into_iter().chain((!self.script.is_sealed).then_some(&EDITING));
            let in_scene = in_scene.into_iter().filter(|it| it.id != keys::LOOK.id);
            return own.chain(in_scene).chain([&keys::LOOK]).collect();
        }
        let own =
            [Some(&commands::KEYS), self.is_editing.then_some(&commands::EDITING_KEYS), answering];
        let others = if self.is_still() {
            vec![&commands::FILE_KEYS, &keys::LOOK]
        } else {
            self.guest.keys()
        };
        own.into_iter().flatten().chain(others).collect()
    }

    fn parts(&self, settings: &Settings) -> Parts {
        let (scene, mut parts) = (self.scene(), self.guest.parts(settings));
        let text = scene.text.get(settings.language).trim();
        let is_tall =
            text.lines().count() > 2 || text.contains("![") || text.chars().count() > LONGEST_ABOVE;
        let is_bare = text.is_empty()
            && !self.is_editing
            && !self.shows_notes
            && scene.title.get(settings.language).chars().count() <= LONGEST_LINE;
        let has_panels =
            Switch::PANELS.into_iter().any(|it| settings.is_on(it) && parts.switches.contains(&it));
        if self.is_still() {
            (parts.has_transport, parts.has_methods, parts.is_locked) = (false, false, true);
        }
        let choices = scene.question.as_ref().map_or(0, |it| it.choices(settings.language).len());
        let has_choices = choices > 0;
        parts.wants_room |= has_choices;
        let needs_room = has_choices || (is_tall && scene.view.mode == ModeName::Watch);
        parts.has_editor = self.is_editing;
        parts.is_locked |= self.task().is_some_and(|it| it.kind != TaskKind::Bug);
        parts.title = self.homework.as_ref().map(|it| match &it.paper {
            Some(paper) => (
                format!("{}  ·  {}", paper.rules.name, paper.student),
                (!it.is_reviewing).then_some(&homework::keys::REVIEW),
            ),
            None => Default::default(),
        });
        parts.banner = Some(match (self.is_plain(), scene.view.mode) {
            _ if scene.is_slide || self.page().is_some() => BannerPlace::Instead,
            _ if scene.question.is_none() && is_bare => BannerPlace::Line,
            _ if scene.question.is_none() && !is_tall => BannerPlace::Above,
            (true, _) if !has_panels => BannerPlace::Beside(0.0),
            (_, ModeName::Watch) if !has_panels && !settings.is_on(Switch::Solutions) => {
                BannerPlace::Beside(0.14)
            }
            _ if choices > 4 => BannerPlace::Beside(0.3),
            _ if needs_room => BannerPlace::Beside(0.46),
            _ => BannerPlace::Beside(0.6),
        });
        if let Some(BannerPlace::Beside(_)) = parts.banner {
            parts.side_width = None;
        }
        parts
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        if let Some((page, rect)) = self.page().zip(layout.banner) {
            return page.show_page(ui, view, rect, self.script.is_sealed);
        }
        let (Self { script, place, asking, shows_notes, .. }, given) = (self, view.commands.len());
        if !self.is_plain() {
            self.guest.show(ui, view, layout);
        } else if !self.scene().is_slide {
            let clicks = Clicks::default();
            layout.panels.iter().for_each(|placed| {
                panels::show_one(ui, view, *placed, self.guest.player(), clicks)
            });
        }
        if self.is_still() {
            view.commands.truncate(given);
        }
        match self.open_question().map(|it| &it.answer) {
            Some(Answer::Squares(_) | Answer::Boards(..)) => {
                board_pointer::on_click(ui, view, SquareCommand::Choose)
            }
            Some(_) if !self.scene().is_slide => board_pointer::describe_board(ui, view),
            _ => {}
        }
        let banner = banner::Banner {
            script,
            place: *place,
            asking,
            shows_notes: *shows_notes,
            is_homework: self.homework.is_some(),
            is_editing: self.is_editing,
            task: self.task(),
        };
        layout.banner.inspect(|rect| banner.show(ui, view, *rect));
        layout.editor.inspect(|rect| form::show(ui, view, *rect, (script, &self.editor), *place));
    }

    fn handle(&mut self, command: &ModeCommand, context: &mut Context) {
        if let Some(command) = command.get() {
            self.carry_out(command, context);
        } else if !self.is_still() {
            self.guest.handle(command, context);
        } else if let Some(size) = self.puzzle().position().map(Position::size) {
            let chosen = self.asking.focus.handle(command, size, context.settings.fill());
            chosen.inspect(|square| self.choose(*square, &context.settings.words()));
        }
        self.keep_progress();
    }

    fn update(&mut self, settings: &Settings) -> bool {
        self.guest.update(settings)
    }

    fn take_commands(&mut self) -> Vec<Command> {
        if take(&mut self.is_new) && self.script.ready.is_some() {
            self.commands.push(DraftRequest::Offer(ModeName::Lesson).into());
        }
        [take(&mut self.commands), self.guest.take_commands()].concat()
    }

    fn describe(&self, view: &mut ViewSpec) -> &'static [Key] {
        self.earlier_guests.first().unwrap_or(&self.guest).describe(view);
        view.scene = Some(self.place + 1);
        view.lesson = self.script.ready.filter(|it| *it != ReadyLesson::Backtracking);
        view.is_own = self.script.is_draft;
        if self.homework.is_some() {
            &[Key::Own, Key::Scene]
        } else {
            &[Key::Lesson, Key::Own, Key::Scene, Key::Step]
        }
    }

    fn search(&self) -> Option<&Cursor> {
        self.guest.search().filter(|_| !self.is_still())
    }

    fn chart(&self) -> Option<Chart> {
        self.guest.chart()
    }

    fn host(&mut self, name: ModeName, guest: Box<dyn Mode>) -> Option<Box<dyn Mode>> {
        self.guest.tell_players(PlayerCommand::Pause);
        self.earlier_guests.push(replace(&mut self.guest, guest));
        self.hosted = Some(name);
        None
    }

    fn cancel(&mut self) -> bool {
        take(&mut self.shows_notes) || self.guest.cancel()
    }

    fn report(&self) -> Value {
        if let Some(Homework { paper, typed, is_reviewing, .. }) = &self.homework {
            let record = paper.as_ref().map(|it| it.record(self.place));
            let score = paper.as_ref().map(|it| it.score());
            return json!({"typed": typed, "reviewing": is_reviewing, "score": score, "record": record, "task": self.guest.report()});
        }
        let Some(question) = &self.scene().question else { return self.guest.report() };
        json!({"revealed": self.asking.is_revealed, "right": self.asking.reply.as_ref().and_then(|it| question.judge(it))})
    }
}
