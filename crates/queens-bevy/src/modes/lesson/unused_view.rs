//! A view that she has set up in the editor is in no scene until she says so. She is asked before it is lost.

use super::commands::{Edit, LessonCommand};
use super::state::Lesson;
use crate::model::{Key, ModeName, Notice, Offer};
use crate::modes::mode::{Clicker, Context, view_of};
use queens_course::lesson::{KeyedView, differences};

const QUESTION: &str = "view-unused";

impl Lesson {
    /// The scene's own view, and the one on the screen.
    pub(super) fn views(&self, context: &Context) -> [KeyedView; 2] {
        let (scene, opened) = (self.scene(), self.script.open(self.place, &context.own));
        let name =
            self.hosted.filter(|_| !self.earlier_guests.is_empty()).unwrap_or(scene.view.mode);
        let own = view_of(scene.view.mode, &*opened.mode, &opened.settings);
        let mut shown = view_of(name, &*self.guest, context.settings);
        // The length of a round is set in its box, and not on the screen.
        if [name, scene.view.mode] == [ModeName::Predict; 2] {
            shown.0.questions = own.0.questions;
        }
        [own, shown]
    }

    pub(super) fn has_unused_view(&self, context: &Context) -> bool {
        if !self.is_editing || self.scene().is_slide {
            return false;
        }
        let [own, shown] = self.views(context);
        // To click through a scene is only to try it out.
        let is_played = match self.scene().clicker {
            Clicker::Steps { first, last } | Clicker::Plays { first, last } => {
                (first..=last).contains(&shown.0.step)
            }
            Clicker::Turns => false,
        };
        differences(&own, &shown).into_iter().any(|key| key != Key::Step || !is_played)
    }

    /// Returns the command unless it must wait for her answer.
    pub(super) fn guard_view(
        &mut self,
        command: LessonCommand,
        context: &mut Context,
    ) -> Option<LessonCommand> {
        use LessonCommand::{Save, SaveAs, SavePage, SaveSlides, ToggleEditor, TurnScene};
        let leaves_it =
            matches!(command, Save | SaveAs | SavePage | SaveSlides | ToggleEditor | TurnScene(_))
                || matches!(command, LessonCommand::Edit(Edit::Add(Some(_))));
        context.notices.retain(|it| it.phrase.id != QUESTION);
        if !(leaves_it && self.has_unused_view(context)) {
            return Some(command);
        }
        let question = Notice::warning(QUESTION).with("number", self.place + 1);
        context.notices.insert(0, question.offering([Offer::UseView, Offer::LeaveView]));
        self.held_back = Some(command);
        None
    }

    /// Returns what has waited for this.
    pub(super) fn settle_view(
        &mut self,
        is_used: bool,
        context: &mut Context,
    ) -> Option<LessonCommand> {
        let command = self.held_back.take()?;
        match is_used {
            true => self.edit(Edit::UseView, context),
            false => self.begin_again_at(self.place, context),
        }
        Some(command)
    }
}
