//! What can be asked of a race, besides playing it.

use crate::model::OwnCommand;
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
