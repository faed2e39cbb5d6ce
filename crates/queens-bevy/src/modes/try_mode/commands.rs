//! What a student can do while placing queens.

use self::TryCommand::{Hint, Redo, Undo, UseBlocks};
use crate::model::{
    Group, ModeName, OwnCommand, PositionCommand, SettingsCommand, Switch, WindowCommand,
};
use crate::ui::board_pointer::Gesture;

#[derive(Clone, Copy)]
pub enum TryCommand {
    /// The tool that blocks squares, the one that places queens, or else the other one.
    UseBlocks(Option<bool>),
    Pointer(Gesture),
    Undo,
    Redo,
    Hint,
}

impl OwnCommand for TryCommand {}

controls! { KEYS "mode-try":
    TOOL "tool" ["K"] => UseBlocks(None),
    UNDO "undo" ["Ctrl+Z"] => Undo,
    REDO "redo" ["Ctrl+Y", "Ctrl+Shift+Z"] => Redo,
    CLEAR "clear" ["R"] => PositionCommand::Clear,
    HINT "hint" ["H"] => Hint,
    SHOW_ATTACKS "attacks" ["5"] => SettingsCommand::Toggle(Switch::Attacks),
    GO_ON "go-on" ["G"] => WindowCommand::HandPositionTo(ModeName::Watch),
    GO_ON_LOCALLY "go-on-locally" ["Shift+G"] => WindowCommand::HandPositionTo(ModeName::Strategy),
}

pub const TASK_KEYS: Group = Group { controls: &[UNDO, REDO, CLEAR, HINT], ..KEYS };
