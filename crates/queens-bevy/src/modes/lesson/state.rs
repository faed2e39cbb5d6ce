//! The scene that a lesson is at, and those that it has left.

use super::asking::Asking;
use super::commands::LessonCommand;
use super::editor::Editor;
use super::homework::Homework;
use super::script::Script;
use crate::model::{Command, Direction, ModeName, Notice, PlayerCommand, Settings, ViewSpec};
use crate::modes::kind::OpenMode;
use crate::modes::mode::{Clicker, Context, Mode};
use queens_core::Goal;
use queens_course::homework::{Paper, Task};
use queens_course::lesson::{CheckedScene, Question, TaskKind};
use std::collections::HashMap;
use std::mem::replace;

type Guests = Vec<Box<dyn Mode>>;

pub struct Lesson {
    pub(super) script: Script,
    pub(super) place: usize,
    pub(super) guest: Box<dyn Mode>,
    /// What this scene showed before its position was handed to another mode, the latest last.
    pub(super) earlier_guests: Guests,
    pub(super) hosted: Option<ModeName>,
    pub(super) asking: Asking,
    /// Every other scene that has been shown, as it was left.
    pub(super) left: HashMap<usize, (OpenMode, Guests, Asking)>,
    pub(super) shows_notes: bool,
    pub(super) editor: Editor,
    pub(super) is_editing: bool,
    /// What waits until she has said what becomes of a view that is in no scene.
    pub(super) held_back: Option<LessonCommand>,
    /// Whether it has only just been opened.
    pub(super) is_new: bool,
    /// There is none while it is being edited.
    pub(super) homework: Option<Homework>,
    pub(super) commands: Vec<Command>,
}

impl Lesson {
    /// At the view's scene, or at the last if there are fewer. Returns its settings too.
    pub(super) fn new(script: &Script, view: &ViewSpec, own: &Settings) -> (Self, Settings) {
        let place = view.scene.unwrap_or(1).min(script.scenes().len()) - 1;
        let OpenMode { mode: mut guest, settings } = script.open(place, own);
        if view.step > 0 && script.scenes()[place].question.is_none() {
            guest.tell_players(PlayerCommand::Seek(Goal::Step(view.step)));
        }
        let (earlier_guests, hosted, asking, left, shows_notes, editor, is_editing, commands) =
            Default::default();
        let script = script.clone();
        (
            Self {
                script,
                place,
                guest,
                earlier_guests,
                hosted,
                asking,
                left,
                shows_notes,
                editor,
                is_editing,
                held_back: None,
                is_new: true,
                homework: None,
                commands,
            },
            settings,
        )
    }

    pub(super) fn scene(&self) -> &CheckedScene {
        &self.script.scenes()[self.place]
    }

    /// While there is one, nothing on the screen may answer it. Its writer needs the controls, though.
    pub(super) fn open_question(&self) -> Option<&Question> {
        self.scene().question.as_ref().filter(|_| !self.asking.is_revealed && !self.is_editing)
    }

    pub(super) fn paper(&self) -> Option<&Paper> {
        self.homework.as_ref()?.paper.as_ref()
    }

    /// The one in the scene that is shown, as he has left it just now.
    pub(super) fn task(&self) -> Option<&Task> {
        self.asking.task.as_ref().or(self.guest.task())
    }

    /// His own variant of the scene's task, at that item or else at the first that is open.
    fn open_task(
        &self,
        place: usize,
        item: Option<usize>,
        own: &Settings,
    ) -> Option<(OpenMode, Guests, Asking)> {
        let task = self.paper()?.task_in(place)?.clone();
        let mut opened = self.script.open_view(&task.view, &task.position, own);
        if task.kind == TaskKind::Question {
            let unsent = self.homework.as_ref()?.unsent.get(&place).cloned().unwrap_or_default();
            return Some((opened, Vec::new(), Asking::for_task(task, unsent)));
        }
        let item = item.or(task.first_open()).unwrap_or(task.items.len().saturating_sub(1));
        opened.mode.take_task(task, item);
        Some((opened, Vec::new(), Asking::default()))
    }

    pub(super) fn begin_again_at(&mut self, place: usize, context: &mut Context) {
        self.begin_again_at_item(place, None, context);
    }

    /// Forgets how every scene was left, for they may be other scenes now.
    pub(super) fn begin_again_at_item(
        &mut self,
        place: usize,
        item: Option<usize>,
        context: &mut Context,
    ) {
        self.place = place.min(self.script.scenes().len() - 1);
        let plain = || (self.script.open(self.place, &context.own), Vec::new(), Asking::default());
        let opened;
        (opened, self.earlier_guests, self.asking) =
            self.open_task(self.place, item, &context.own).unwrap_or_else(plain);
        self.left.clear();
        opened.replace(&mut self.guest, context.settings);
    }

    pub(super) fn turn(&mut self, direction: Direction, is_click: bool, context: &mut Context) {
        let place = match direction {
            Direction::Backward if self.place > 0 => self.place - 1,
            Direction::Backward => return context.notices.push(Notice::remark("lesson-first")),
            Direction::Forward if self.place + 1 < self.script.scenes().len() => self.place + 1,
            Direction::Forward => match &mut self.homework {
                Some(homework) => return homework.is_reviewing = true,
                None => return context.notices.push(Notice::remark("lesson-over")),
            },
        };
        let (scene, task) =
            (&self.script.scenes()[place], self.open_task(place, None, &context.own));
        let (opened, earlier_guests, asking) =
            task.or(self.left.remove(&place)).unwrap_or_else(|| {
                let mut opened = self.script.open(place, &context.own);
                // A click back into a scene arrives at its end, unless that would answer its question.
                if let Clicker::Steps { last, .. } | Clicker::Plays { last, .. } = scene.clicker
                    && is_click
                    && direction == Direction::Backward
                    && scene.question.is_none()
                {
                    opened.mode.tell_players(PlayerCommand::Seek(Goal::Step(last)));
                }
                (opened, Vec::new(), Asking::default())
            });
        let left = opened.replace(&mut self.guest, context.settings);
        let left = (
            left,
            replace(&mut self.earlier_guests, earlier_guests),
            replace(&mut self.asking, asking),
        );
        self.left.insert(replace(&mut self.place, place), left);
        self.shows_notes = false;
    }

    /// Returns whether the scene had a move left.
    pub(super) fn click(&mut self, direction: Direction, context: &mut Context) -> bool {
        let (is_back, clicker) = (direction == Direction::Backward, self.scene().clicker);
        let is_open = self.scene().question.is_some() && !self.asking.is_revealed;
        if self.task().is_some() {
            // In homework, going on gives no answer away and takes none back.
            return self.asking.task.is_none() && self.guest.click(direction, clicker, context);
        } else if is_open && !is_back {
            self.asking.is_revealed = true;
        } else if !is_open
            && !self.scene().is_slide
            && self.guest.click(direction, clicker, context)
        {
        } else if let Some(earlier) = self.earlier_guests.pop_if(|_| is_back) {
            self.guest = earlier;
        } else if is_back && self.asking.is_revealed {
            // The search may have been played on, and must forget what it found there.
            self.asking = Asking::default();
            self.script.open(self.place, &context.own).replace(&mut self.guest, context.settings);
        } else {
            return false;
        }
        true
    }
}
