//! What a student can say in a quiz.

use crate::model::{Group, OwnCommand, PositionCommand, keys};
use queens_course::predict::Answer;

#[derive(Clone, Copy)]
pub enum QuizCommand {
    Answer(Answer),
    Proceed,
}

impl OwnCommand for QuizCommand {}

controls! { KEYS "mode-predict":
    SAY_SAFE "say-safe" ["S"] => QuizCommand::Answer(Answer::Safe),
    PROCEED "proceed" ["Space", "PgDn"] => QuizCommand::Proceed,
    RESTART "reset" ["R"] => PositionCommand::Reset,
}

/// There is no race to ask about.
pub const CHOOSING: Group = Group { controls: &[keys::NEXT_STRATEGY], ..keys::CHOOSING };

pub const TASK_KEYS: Group = Group { controls: &[SAY_SAFE, PROCEED], ..KEYS };
