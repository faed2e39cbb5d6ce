//! What a student can do with her program, besides playing it.

use crate::model::{Control, Group, Job, OwnCommand, PlatformCommand, keys};
use queens_judge::assignment::Assignment;
use queens_judge::check::Expect;
use queens_judge::explain::{Options, Program, Submission, Topic};
use std::sync::Arc;

#[derive(Clone)]
pub enum ProgramCommand {
    /// Shows it, and does not run it.
    Open(Program),
    /// The same, for a text that is already among the drafts.
    Restore(Program),
    /// Reads a recording.
    Watch(Arc<Job>),
    /// What the command line says about the file that it has opened.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has no command line"))]
    Begin {
        options: Options,
        step: u64,
        runs: bool,
    },
    ChangedOnDisk(Program),
    /// From now on her program is tested by it. If she has none yet, she is given its starter.
    TakeAssignment(Arc<Assignment>),
    LeaveAssignment,
    OpenStarter(Program),
    ToggleTask,
    /// A student's program, for her teacher. It is run at once, up to its wrong step.
    Visit(Box<Submission>, Arc<Assignment>),
    /// Runs it or, while it runs, stops it.
    Run,
    ToggleEditing,
    SetText(String),
    /// Runs it again with no size chosen.
    AllSizes,
    ToggleOptions,
    SetOption(RunOption),
    GoToMistake,
    AskForHelp,
    ToggleComparison,
    TakeChange,
    UndoChange,
    ToggleStride,
    MoveLine(isize),
    /// The line at that index, or else the keyboard's.
    ToggleBreakpoint(Option<usize>),
    SaveProgram,
    SaveRecording,
    BringBack,
}

/// What `queens explain` takes as flags.
#[derive(Clone)]
pub enum RunOption {
    Problem(Option<Topic>),
    Instance(String),
    Expect(Option<Expect>),
    Input(String),
    Call(String),
    Board(String),
    Seconds(u32),
}

impl OwnCommand for ProgramCommand {}

controls! { KEYS "mode-program":
    RUN "run-program" ["Ctrl+Enter"] => ProgramCommand::Run,
    GO_TO_MISTAKE "go-to-mistake" ["J"] => ProgramCommand::GoToMistake,
    HINT "next-hint" ["H"] => ProgramCommand::AskForHelp,
    COMPARE "compare-runs" ["Shift+H"] => ProgramCommand::ToggleComparison,
    TAKE "take-change" ["Y"] => ProgramCommand::TakeChange,
    UNDO "undo-change" ["Ctrl+Z"] => ProgramCommand::UndoChange,
    ALL_SIZES "all-sizes" ["Shift+J"] => ProgramCommand::AllSizes,
    OPTIONS "run-options" ["F3"] => ProgramCommand::ToggleOptions,
TASK "show-task" ["F4"] => ProgramCommand::ToggleTask,
    EDIT "edit-program" ["F2"] => ProgramCommand::ToggleEditing,
    STRIDE "by-board" ["M"] => ProgramCommand::ToggleStride,
    LINE_UP "line-up" ["↑"] repeats => ProgramCommand::MoveLine(-1),
    LINE_DOWN "line-down" ["↓"] repeats => ProgramCommand::MoveLine(1),
    STOP_AT_LINE "stop-at-line" ["Enter"] => ProgramCommand::ToggleBreakpoint(None),
    OPEN "open-program" ["Ctrl+O"] => PlatformCommand::AskToOpen,
    SAVE "save-program" ["Ctrl+S"] => ProgramCommand::SaveProgram,
    SAVE_RECORDING "save-recording" ["Ctrl+Shift+S"] => ProgramCommand::SaveRecording,
    BRING_BACK "bring-back" ["Shift+F2"] => ProgramCommand::BringBack,
}

pub const LEAVE_ASSIGNMENT: Control = Control {
    id: "leave-assignment",
    keys: &[],
    command: || ProgramCommand::LeaveAssignment.into(),
    ..TASK
};

/// The keys that do not go into her text.
pub const EDITOR_KEYS: Group =
    Group { controls: &[RUN, EDIT, TASK, OPEN, SAVE, keys::PASTE_LINK, keys::ESCAPE], ..KEYS };
/// The same for a box among the options.
pub const OPTION_KEYS: Group = Group {
    controls: &[RUN, OPTIONS, keys::PASTE_LINK, keys::NEXT_CONTROL, keys::PREVIOUS_CONTROL],
    ..KEYS
};
pub const PANEL_KEYS: Group = Group {
    controls: &[
        keys::CODE,
        keys::STACK,
        keys::TREE,
        keys::SOLUTIONS,
        keys::ATTACKS,
        keys::COPY,
        keys::TREE_ZOOM_IN,
        keys::TREE_ZOOM_OUT,
        keys::TREE_FIT,
        keys::ENLARGE,
    ],
    ..keys::PANELS
};
/// The same for another problem than queens.
pub const CALL_KEYS: Group = Group {
    controls: &[
        keys::CODE,
        keys::STACK,
        keys::TREE,
        keys::COPY,
        keys::TREE_ZOOM_IN,
        keys::TREE_ZOOM_OUT,
        keys::TREE_FIT,
        keys::FOLD_CALLS,
        keys::ENLARGE,
    ],
    ..keys::PANELS
};

pub const FILE_KEYS: Group =
    Group { controls: &[keys::EXPORT_PICTURE, keys::PASTE_LINK], ..keys::GENERAL };

pub const GENERAL_KEYS: Group = Group {
    controls: &[keys::LARGER, keys::SMALLER, keys::BY_ROWS, keys::EXPORT_PICTURE, keys::PASTE_LINK],
    ..keys::GENERAL
};
