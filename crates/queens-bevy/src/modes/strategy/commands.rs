//! The keys of a strategy that is being watched, which a race has too.

use crate::model::keys::{self, *};
use crate::model::{Group, SettingsCommand, SetupCommand};

controls! { KEYS "keys-seed":
    NEXT_SEED "next-seed" ["K"] => SetupCommand::MoveSeed(1),
    PREVIOUS_SEED "previous-seed" ["Shift+K"] => SetupCommand::MoveSeed(-1),
}

/// These runs have no tree to step through, and no breakpoints.
pub const TRAVEL: Group = Group {
    controls: &[
        REVERSE,
        NEXT_SOLUTION,
        PREVIOUS_SOLUTION,
        BEGINNING,
        TYPE_STEP,
        ANIMATE,
        PAUSE_AT_SOLUTIONS,
    ],
    ..keys::TRAVEL
};

controls! { PANELS "keys-panels":
    CODE "code" ["1"] => (keys::CODE.command)(),
    CODE_LANGUAGE "code-language" ["C"] => SettingsCommand::PythonOrPseudocode,
    COPY "copy" ["Ctrl+C"] => (keys::COPY.command)(),
    ENLARGE "enlarge" ["8"] => (keys::ENLARGE.command)(),
}
