//! What a student can do with a faulty program, besides playing it.

use crate::model::{Group, OwnCommand, PlayerCommand, keys};
use queens_core::{Bug, Jump};

#[derive(Clone, Copy)]
pub enum BugCommand {
    /// That program, or else the next.
    Program(Option<Bug>),
    MoveLine(isize),
    /// That line, or else the keyboard's.
    Blame(Option<usize>),
    /// The next hint, then the fix, and then none again.
    Hint,
    RunMended,
}

impl OwnCommand for BugCommand {}

controls! { KEYS "mode-bug":
    NEXT_PRINT "next-print" ["Shift+→"] repeats => PlayerCommand::Jump(Jump::NextSolution),
    PREVIOUS_PRINT "previous-print" ["Shift+←"] repeats => PlayerCommand::Jump(Jump::PreviousSolution),
    LINE_UP "line-up" ["↑"] repeats => BugCommand::MoveLine(-1),
    LINE_DOWN "line-down" ["↓"] repeats => BugCommand::MoveLine(1),
    BLAME "blame" ["Enter"] => BugCommand::Blame(None),
    HINT "bug-hint" ["H"] => BugCommand::Hint,
    RUN_MENDED "run-mended" ["G"] => BugCommand::RunMended,
    NEXT_BUG "next-bug" ["K"] => BugCommand::Program(None),
}

pub const PANEL_KEYS: Group = Group {
    controls: &[keys::STACK, keys::ATTACKS, keys::CODE_LANGUAGE, keys::COPY],
    ..keys::PANELS
};

/// These three are for another problem than queens.
pub const RECORDED_KEYS: Group =
    Group { controls: &[LINE_UP, LINE_DOWN, BLAME, HINT, RUN_MENDED, NEXT_BUG], ..KEYS };

pub const RECORDED_PANEL_KEYS: Group =
    Group { controls: &[keys::STACK, keys::COPY], ..keys::PANELS };

pub const LINK_KEYS: Group = Group {
    controls: &[
        keys::OPEN,
        keys::EXPORT_PICTURE,
        keys::COPY_LINK,
        keys::PASTE_LINK,
        keys::UNDO_LINK,
    ],
    ..keys::GENERAL
};

pub const TASK_KEYS: Group = Group {
    controls: &[NEXT_PRINT, PREVIOUS_PRINT, LINE_UP, LINE_DOWN, BLAME, HINT, RUN_MENDED],
    ..KEYS
};
