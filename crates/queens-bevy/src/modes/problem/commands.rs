//! What can be asked of a problem.

use self::ProblemCommand::{Choose, Hint, TakeBack, ToggleCut, ToggleEditor};
use crate::model::{Group, ModeName, OwnCommand, PositionCommand, WindowCommand, keys};

#[derive(Clone)]
pub enum ProblemCommand {
    ToggleCut(usize),
    ToggleEditor,
    Type(String),
    /// A click on that place of the scene, while it is being edited.
    Draw(usize),
    /// The choice, or the option, at that place.
    Choose(usize),
    TakeBack,
    Hint,
}

impl OwnCommand for ProblemCommand {}

controls! { INSTANCE_KEYS "instance":
    EDIT "edit-instance" ["Shift+T"] => ToggleEditor,
}

controls! { CUT_KEYS "keys-cuts":
    FIRST_CUT "first-cut" ["X"] => ToggleCut(0),
    RACE "race-cuts" ["Shift+R"] => WindowCommand::SwitchTo(ModeName::Race),
    SECOND_CUT "second-cut" ["Shift+X"] => ToggleCut(1),
}

const ONE_CUT: Group = Group { controls: &[FIRST_CUT, RACE], ..CUT_KEYS };

/// Those of a problem with so many cuts.
pub fn cut_keys(cuts: usize) -> Option<&'static Group> {
    [None, Some(&ONE_CUT), Some(&CUT_KEYS)][cuts.min(2)]
}

controls! { NUMBER_KEYS "keys-choices":
    ONE "choose-1" ["1"] => Choose(0),
    TWO "choose-2" ["2"] => Choose(1),
    THREE "choose-3" ["3"] => Choose(2),
    FOUR "choose-4" ["4"] => Choose(3),
    FIVE "choose-5" ["5"] => Choose(4),
    SIX "choose-6" ["6"] => Choose(5),
    SEVEN "choose-7" ["7"] => Choose(6),
    EIGHT "choose-8" ["8"] => Choose(7),
    NINE "choose-9" ["9"] => Choose(8),
}

controls! { TRY_KEYS "mode-try":
    TAKE_BACK "take-back" ["Backspace", "Ctrl+Z"] repeats => TakeBack,
    CLEAR "clear" ["R"] => PositionCommand::Reset,
    HINT "hint" ["H"] => Hint,
}

pub const LIST_KEYS: Group = Group {
    controls: &[keys::SELECT_NEXT, keys::SELECT_PREVIOUS, keys::REPLAY],
    ..keys::LIST_KEYS
};
