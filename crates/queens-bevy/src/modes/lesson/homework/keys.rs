//! A student's keys. The arrows are left to his task.

use super::super::commands::{EDIT, LessonCommand as Lesson, NEXT_SCENE, PREVIOUS_SCENE, SUBMIT};
use crate::model::Direction::{Backward, Forward};
use crate::model::{Group, PlatformCommand, keys};

controls! { KEYS "keys-homework":
    FORWARD "homework-on" ["PgDn"] => Lesson::Click(Forward),
    BACK "homework-back" ["PgUp"] => Lesson::Click(Backward),
    REVIEW "homework-review" ["F3"] => Lesson::ToggleReview,
    SAVE "save-result" ["Ctrl+S"] => Lesson::SaveResult,
    OPEN "open-result" ["Ctrl+O"] => PlatformCommand::AskToOpen,
}

controls! { START_KEYS "keys-homework":
    BEGIN "homework-begin" ["Enter"] => Lesson::Begin,
}

pub const TURNING: Group = Group { controls: &[NEXT_SCENE, PREVIOUS_SCENE], ..KEYS };
pub const EDITING: Group = Group { controls: &[EDIT], ..KEYS };
/// The keys that do not go into the box for his number.
pub const TYPING: Group = Group {
    controls: &[BEGIN, OPEN, EDIT, keys::PASTE_LINK, keys::NEXT_CONTROL, keys::PREVIOUS_CONTROL],
    ..KEYS
};

/// The same for the box for an answer.
pub const ANSWERING: Group = Group {
    controls: &[
        SUBMIT,
        FORWARD,
        BACK,
        NEXT_SCENE,
        PREVIOUS_SCENE,
        REVIEW,
        SAVE,
        OPEN,
        EDIT,
        keys::PASTE_LINK,
        keys::NEXT_CONTROL,
        keys::PREVIOUS_CONTROL,
    ],
    ..KEYS
};
