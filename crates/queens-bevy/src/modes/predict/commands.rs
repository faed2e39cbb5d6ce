//! What a student can say in a round.

use crate::model::{Group, OwnCommand, PositionCommand, keys};
use queens_course::predict::Answer;

#[derive(Clone, Copy)]
pub enum PredictCommand {
    Answer(Answer),
    Proceed,
}

impl OwnCommand for PredictCommand {}

controls! { KEYS "mode-predict":
    SAY_SAFE "say-safe" ["S"] => PredictCommand::Answer(Answer::Safe),
    PROCEED "proceed" ["Space", "PgDn"] => PredictCommand::Proceed,
    RESTART "reset" ["R"] => PositionCommand::Reset,
}

/// There is no race to ask about.
pub const CHOOSING: Group = Group { controls: &[keys::NEXT_STRATEGY], ..keys::CHOOSING };

pub const TASK_KEYS: Group = Group { controls: &[SAY_SAFE, PROCEED], ..KEYS };

/// A problem other than queens has no square to call safe.
pub const OPTION_KEYS: Group = Group { controls: &[PROCEED, RESTART], ..KEYS };
pub const OPTION_TASK_KEYS: Group = Group { controls: &[PROCEED], ..KEYS };
