//! A lesson's keys. They come before those of its scene, because they take the clicker over.

use crate::model::Direction::{Backward, Forward};
use crate::model::{Direction, OwnCommand, SettingsCommand, Switch, WindowCommand};

#[derive(Clone, Copy)]
pub enum LessonCommand {
    /// A clicker's button: the scene's next move or, when it has none left, the next scene.
    Click(Direction),
    TurnScene(Direction),
}

impl OwnCommand for LessonCommand {}

controls! { KEYS "mode-lesson":
    FORWARD "lesson-on" ["PgDn", "→", "↓"] => LessonCommand::Click(Forward),
    BACK "lesson-back" ["PgUp", "←", "↑"] => LessonCommand::Click(Backward),
    NEXT_SCENE "next-scene" ["Shift+PgDn"] => LessonCommand::TurnScene(Forward),
    PREVIOUS_SCENE "previous-scene" ["Shift+PgUp"] => LessonCommand::TurnScene(Backward),
    BLANK "blank" ["B", "."] => WindowCommand::Blank,
    PRESENT "present" ["F5", "Shift+F5"] => SettingsCommand::Turn(Switch::Fullscreen, true),
}
