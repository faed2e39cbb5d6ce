//! The controls that several modes share. A mode's own are in its folder.

use super::command::Direction::{Backward, Forward};
use super::command::{
    Choice, Exportable, PanelCommand, PlatformCommand, PositionCommand, SquareCommand,
};
use super::command::{PlayerCommand as Player, WindowCommand as Window};
use super::control::{Control, Group};
use super::settings::SettingsCommand::{self as Set, Toggle};
use queens_core::{Goal, Jump};
use queens_present::export::Format;
use queens_present::view::{ModeName, Switch};

controls! { PLAYING "keys-play":
    PLAY "play" ["Space"] => Player::Play(Forward),
    STEP "step" ["→", "PgDn"] repeats => Player::Step(Forward),
    STEP_BACK "step-back" ["←", "PgUp"] repeats => Player::Step(Backward),
    END "end" ["End"] => Player::Seek(Goal::END),
    RESET "reset" ["R"] => PositionCommand::Reset,
    FASTER "faster" ["]"] repeats => Set::ScaleSpeed(2.0),
    SLOWER "slower" ["["] repeats => Set::ScaleSpeed(0.5),
}

controls! { TRAVEL "keys-travel":
    REVERSE "reverse" ["Shift+Space"] => Player::Play(Backward),
    NEXT_SOLUTION "next-solution" ["Shift+→"] repeats => Player::Jump(Jump::NextSolution),
    PREVIOUS_SOLUTION "previous-solution" ["Shift+←"] repeats => Player::Jump(Jump::PreviousSolution),
    NEXT_BACKTRACK "next-backtrack" ["K"] repeats => Player::Jump(Jump::NextBacktrack),
    PREVIOUS_BACKTRACK "previous-backtrack" ["Shift+K"] repeats => Player::Jump(Jump::PreviousBacktrack),
    STEP_OVER "step-over" ["O"] repeats => Player::Jump(Jump::Over),
    STEP_OUT "step-out" ["U"] repeats => Player::Jump(Jump::Out),
    BEGINNING "beginning" ["Home"] => Player::Seek(Goal::Step(0)),
    TYPE_STEP "type-step" ["G"] => PanelCommand::TypeStep,
}

controls! { SEARCH "keys-search":
    METHOD "method" ["M"] => Set::Method(None),
    ANIMATE "animate" ["A"] => Toggle(Switch::Animate),
    PAUSE_AT_SOLUTIONS "pause-at-solutions" ["S"] => Toggle(Switch::PauseAtSolutions),
    BREAKPOINT "breakpoint" ["F9"] => Player::ToggleBreakpoint(None),
    CLEAR_BREAKPOINTS "clear-breakpoints" ["Shift+F9"] => Player::ClearBreakpoints,
}

controls! { CHOOSING "strategy":
    NEXT_STRATEGY "next-strategy" ["Shift+M"] => Window::Choose(Choice::Next),
    RACE "mode-race" ["Shift+R"] => Window::Choose(Choice::Race),
}

controls! { PROBLEMS "problem":
    NEXT_PROBLEM "next-problem" ["Shift+P"] => Window::ChooseProblem(None),
}

/// For the tree of a recorded program's calls.
pub const FOLD_CALLS: Control = Control {
    id: "fold-calls",
    keys: &["Shift+V"],
    command: || PanelCommand::FoldCalls.into(),
    ..TREE_FIT
};

/// These four are for another problem than queens.
pub const SAVE_INSTANCE: super::Control = super::Control { id: "save-instance", ..SAVE };
pub const PACE: Group = Group { controls: &[ANIMATE, PAUSE_AT_SOLUTIONS], ..SEARCH };
pub const PLAIN_PANELS: Group = Group {
    controls: &[
        CODE,
        STACK,
        TREE,
        SOLUTIONS,
        CODE_LANGUAGE,
        COPY,
        TREE_ZOOM_IN,
        TREE_ZOOM_OUT,
        TREE_FIT,
        ENLARGE,
    ],
    ..PANELS
};
pub const FILES: Group = Group {
    controls: &[OPEN, SAVE_INSTANCE, EXPORT_PICTURE, COPY_LINK, PASTE_LINK, UNDO_LINK],
    ..GENERAL
};

pub const PAUSE_KEYS: Group =
    Group { controls: &[ANIMATE, PAUSE_AT_SOLUTIONS, BREAKPOINT, CLEAR_BREAKPOINTS], ..SEARCH };

controls! { PANELS "keys-panels":
    CODE "code" ["1"] => Toggle(Switch::Code),
    STACK "stack" ["2"] => Toggle(Switch::Stack),
    TREE "tree" ["3"] => Toggle(Switch::Tree),
    SOLUTIONS "solutions" ["4"] => Toggle(Switch::Solutions),
    ATTACKS "attacks" ["5"] => Toggle(Switch::Attacks),
    HEAT "heat" ["6"] => Toggle(Switch::Heat),
    SYMMETRY "symmetry" ["7"] => Toggle(Switch::Symmetry),
    CODE_LANGUAGE "code-language" ["C"] => Set::CodeLanguage(None),
    FORM "next-form" ["9"] => Set::Form(None),
    COPY "copy" ["Ctrl+C"] => PanelCommand::CopyCode(0),
    TREE_ZOOM_IN "tree-zoom-in" ["Z"] => PanelCommand::ZoomTree(1.4),
    TREE_ZOOM_OUT "tree-zoom-out" ["Shift+Z"] => PanelCommand::ZoomTree(1.0 / 1.4),
    TREE_FIT "tree-fit" ["V"] => PanelCommand::FollowTree,
    ENLARGE "enlarge" ["8"] => PanelCommand::EnlargeNext,
}

controls! { GENERAL "keys-general":
    LARGER "larger" ["N"] => PositionCommand::Resize(1),
    SMALLER "smaller" ["Shift+N"] => PositionCommand::Resize(-1),
    BY_ROWS "by-rows" ["X"] => Toggle(Switch::ByRows),
    EDIT_POSITION "edit-position" ["Shift+T"] => Window::HandPositionTo(ModeName::Try),
    CLEAR_POSITION "clear-position" ["Delete"] => PositionCommand::Clear,
    OPEN "open" ["Ctrl+O"] => PlatformCommand::AskToOpen,
    SAVE "save" ["Ctrl+S"] => Window::SavePosition,
    EXPORT_PICTURE "export-picture" ["Shift+E"] => Window::Export(Exportable::Board, Format::Png),
    COPY_LINK "copy-link" ["Shift+C"] => PanelCommand::CopyLink,
    PASTE_LINK "paste-link" ["Ctrl+V"] => PlatformCommand::AskToPaste,
    UNDO_LINK "undo-link" ["Ctrl+Z", "Backspace"] => Window::TakeLinkBack,
}

controls! { LOOK "keys-look":
    PIECES "pieces" ["P"] => Set::Pieces(None),
    BOARD "board" ["B"] => Set::Board(None),
    LANGUAGE "language" ["L"] => Set::Language(None),
    // A clicker's "start the show" button sends F5.
    FULLSCREEN "fullscreen" ["F", "F11", "F5", "Shift+F5"] => Toggle(Switch::Fullscreen),
    ZOOM_IN "zoom-in" ["+", "=", "Ctrl++", "Ctrl+="] => Set::Zoom(10),
    ZOOM_OUT "zoom-out" ["-", "Ctrl+-"] => Set::Zoom(-10),
    ZOOM_RESET "zoom-reset" ["0", "Ctrl+0"] => Set::Zoom(0),
    REDUCE_MOTION "reduce-motion" ["Shift+A"] => Toggle(Switch::ReduceMotion),
    NEXT_CONTROL "next-control" ["Tab"] repeats => PanelCommand::MoveFocus(Forward),
    PREVIOUS_CONTROL "previous-control" ["Shift+Tab"] repeats => PanelCommand::MoveFocus(Backward),
    HELP "help" ["?", "F1", "？"] => Window::ToggleHelp,
    ESCAPE "escape" ["Esc"] => Window::Escape,
}

controls! { LIST_KEYS "keys-solutions":
    SELECT_NEXT "select-next" ["↓"] repeats => Player::MoveSelection(Forward),
    SELECT_PREVIOUS "select-previous" ["↑"] repeats => Player::MoveSelection(Backward),
    REPLAY "replay" ["Enter"] => Player::ReplaySelected,
    NEXT_SYMMETRY "next-symmetry" ["Y"] => Player::Transform(None),
}

controls! { SQUARE_KEYS "keys-squares":
    LEFT "focus-left" ["←"] repeats => SquareCommand::Move(-1, 0),
    RIGHT "focus-right" ["→"] repeats => SquareCommand::Move(1, 0),
    UP "focus-up" ["↑"] repeats => SquareCommand::Move(0, -1),
    DOWN "focus-down" ["↓"] repeats => SquareCommand::Move(0, 1),
    CHOOSE "choose-square" ["Enter"] => SquareCommand::Choose(None),
}

controls! { NUDGE_KEYS "keys-look":
    NUDGE_LEFT "focus-left" ["←"] repeats => PanelCommand::Nudge(-1.0, 0.0),
    NUDGE_RIGHT "focus-right" ["→"] repeats => PanelCommand::Nudge(1.0, 0.0),
    NUDGE_UP "focus-up" ["↑"] repeats => PanelCommand::Nudge(0.0, -1.0),
    NUDGE_DOWN "focus-down" ["↓"] repeats => PanelCommand::Nudge(0.0, 1.0),
}

controls! { MENU_KEYS "keys-look":
    NEXT_ENTRY "next-control" ["↓", "→"] repeats => PanelCommand::MoveFocus(Forward),
    PREVIOUS_ENTRY "previous-control" ["↑", "←"] repeats => PanelCommand::MoveFocus(Backward),
}

/// The keys that do not go into a box which has none of its own.
pub const BOX_KEYS: Group =
    Group { controls: &[PASTE_LINK, NEXT_CONTROL, PREVIOUS_CONTROL], ..LOOK };

pub fn of_switch(switch: Switch) -> &'static Control {
    match switch {
        Switch::Animate => &ANIMATE,
        Switch::PauseAtSolutions => &PAUSE_AT_SOLUTIONS,
        Switch::Fullscreen => &FULLSCREEN,
        Switch::Solutions => &SOLUTIONS,
        Switch::ByRows => &BY_ROWS,
        Switch::Code => &CODE,
        Switch::Stack => &STACK,
        Switch::Tree => &TREE,
        Switch::Attacks => &ATTACKS,
        Switch::Heat => &HEAT,
        Switch::Symmetry => &SYMMETRY,
        Switch::ReduceMotion => &REDUCE_MOTION,
    }
}

/// [`GENERAL`], for a mode whose boards begin empty.
pub const SIZE_ALONE: Group =
    Group { controls: &[LARGER, SMALLER, OPEN, COPY_LINK, PASTE_LINK, UNDO_LINK], ..GENERAL };
