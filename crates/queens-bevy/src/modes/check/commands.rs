//! Going through the findings of a file.

use crate::model::{Control, ModeName, OwnCommand, WindowCommand};

#[derive(Clone, Copy)]
pub enum CheckCommand {
    Move(isize),
    /// Whether every solution was asked for.
    ToggleAll,
}

impl OwnCommand for CheckCommand {}

controls! { KEYS "mode-check":
    NEXT "next-finding" ["→", "↓", "Space", "PgDn"] repeats => CheckCommand::Move(1),
    PREVIOUS "previous-finding" ["←", "↑", "PgUp"] repeats => CheckCommand::Move(-1),
    ALL "require-all" ["A"] => CheckCommand::ToggleAll,
}

/// The mode is reached by opening a file, so it has no key.
pub const CHECK: Control = Control {
    id: "mode-check",
    keys: &[],
    command: || WindowCommand::SwitchTo(ModeName::Check).into(),
    ..ALL
};
