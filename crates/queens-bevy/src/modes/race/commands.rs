//! What can be asked of a race, besides playing it.

use crate::model::keys::{self, *};
use crate::model::{Group, OwnCommand};
use queens_core::strategies::Strategy;

#[derive(Clone, Copy)]
pub enum RaceCommand {
    /// Enters that strategy, or takes it out.
    Toggle(Strategy),
    /// Begins the many runs, or puts them away.
    ToggleTrials,
}

impl OwnCommand for RaceCommand {}

controls! { KEYS "mode-race":
    TRIALS "run-trials" ["H"] => RaceCommand::ToggleTrials,
}

/// A race is run on empty boards.
pub const GENERAL: Group =
    Group { controls: &[LARGER, SMALLER, OPEN, COPY_LINK, PASTE_LINK, UNDO_LINK], ..keys::GENERAL };
