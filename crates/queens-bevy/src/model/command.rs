//! Everything that can be asked of the visualizer, grouped by what carries it out. Buttons, keys and
//! tests all send these.

use super::draft::Draft;
use super::job::Job;
use super::notice::{Notice, Offer};
use super::settings::SettingsCommand;
use bevy::prelude::*;
use queens_core::strategies::Strategy;
use queens_core::{Goal, Jump, Size, Square, Symmetry};
use queens_course::homework::Record;
use queens_course::lesson::{CheckedLesson, Sources};
use queens_judge::assignment::Assignment;
use queens_judge::class::Input;
use queens_judge::explain::{Program, Submission};
use queens_present::Phrase;
use queens_present::export::Format;
use queens_present::named_enum;
use queens_present::problems::ProblemName;
use queens_present::view::{Key, ModeName, ReadyLesson, ViewSpec};
use std::collections::HashMap;
use std::{any::Any, path::Path, path::PathBuf, sync::Arc};

macro_rules! commands {
    ($($owner:ident($command:ty),)+) => {
        #[derive(Message, Clone)]
        pub enum Command {
            $($owner($command),)+
        }

        $(impl From<$command> for Command {
            fn from(command: $command) -> Self {
                Self::$owner(command)
            }
        })+
    };
}

commands! {
    Player(PlayerCommand),
    Settings(SettingsCommand),
    Position(PositionCommand),
    Mode(ModeCommand),
    Window(WindowCommand),
    Panel(PanelCommand),
    Platform(PlatformCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

#[derive(Clone, Copy)]
pub enum PlayerCommand {
    /// Starts or stops play in that direction.
    Play(Direction),
    Pause,
    Step(Direction),
    Seek(Goal),
    Jump(Jump),
    /// On that square, or else the one in hand.
    ToggleBreakpoint(Option<Square>),
    ClearBreakpoints,
    /// Rows of the solutions list count from 1.
    Select(u64),
    MoveSelection(Direction),
    ReplaySelected,
    /// Shows that symmetry of the selected solution, or else the next one.
    Transform(Option<Symmetry>),
}

#[derive(Clone, Copy)]
pub enum PositionCommand {
    SetSize(Size),
    Resize(isize),
    Clear,
    /// Begins again from the same position.
    Reset,
}

#[derive(Clone, Copy)]
pub enum SquareCommand {
    /// A click on that square, or else Enter on the keyboard's square.
    Choose(Option<Square>),
    /// By squares across and down the screen.
    Move(isize, isize),
    /// The keyboard has gone to another control.
    Leave,
}

impl OwnCommand for SquareCommand {}

/// For a mode that runs strategies.
#[derive(Clone, Copy)]
pub enum SetupCommand {
    /// Begins again with that value in its view.
    Set(Key, u64),
    MoveSeed(i64),
}

impl OwnCommand for SetupCommand {}

impl SetupCommand {
    /// The view to begin again from, if the command calls for one.
    pub fn change(self, before: &ViewSpec) -> Option<ViewSpec> {
        let mut view = ViewSpec { step: 0, ..before.clone() };
        match self {
            Self::Set(key, value) => view.set(key, &value.to_string()).ok()?,
            Self::MoveSeed(by) => {
                let first = before.strategies.iter().find(|it| it.is_random())?;
                view.seed =
                    Some(before.setup(*first, Size::default()).seed.checked_add_signed(by)?);
            }
        }
        (view.large_size.is_none() || view.strategies == [Strategy::MinConflicts]).then_some(view)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    One(Strategy),
    Next,
    Race,
}

/// One of a mode's own commands, whose type only that mode knows.
#[derive(Clone)]
pub struct ModeCommand(Arc<dyn Any + Send + Sync>);

/// The type of some of a mode's own commands.
pub trait OwnCommand: Any + Clone + Send + Sync {}

impl<T: OwnCommand> From<T> for Command {
    fn from(command: T) -> Self {
        Self::Mode(command.into())
    }
}

impl<T: OwnCommand> From<T> for ModeCommand {
    fn from(command: T) -> Self {
        Self(Arc::new(command))
    }
}

impl ModeCommand {
    pub fn get<T: OwnCommand>(&self) -> Option<T> {
        self.0.downcast_ref().cloned()
    }
}

#[derive(Clone)]
pub enum WindowCommand {
    SwitchTo(ModeName),
    Choose(Choice),
    /// That problem, or else the next.
    ChooseProblem(Option<ProblemName>),
    Lesson(LessonRequest),
    /// Takes the position to that mode: to the search, or to the student's hands.
    HandPositionTo(ModeName),
    /// A link, or any other text that was pasted.
    OpenLink(String),
    TakeLinkBack,
    /// Its name and its contents.
    OpenFile(String, Vec<u8>),
    /// A class's zip, or its folder.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page knows no paths"))]
    OpenClass(Input),

    /// It has been read with the files that are beside it.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page knows no paths"))]
    OpenAssignment(AssignmentFile),
    /// Runs a student's program as the assignment says, and goes to its wrong step.
    Visit(Box<Submission>, Arc<Assignment>),
    /// The program's file has these contents now.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page cannot watch a file"))]
    FileChanged(String, Vec<u8>),
    Draft(DraftRequest),
    SavePosition,
    Export(Exportable, Format),
    ExportSlides(Arc<CheckedLesson>, Box<Sources>),
    /// Closes or cancels the thing on top.
    Escape,
    ToggleHelp,
    /// Turns the screen black, or back on.
    Blank,
    Notify(Notice),
    Dismiss(Notice),
    Accept(Offer),
}

#[derive(Clone)]
pub enum DraftRequest {
    /// The second takes the place of the first.
    Keep(Option<Box<Draft>>, Draft),
    Open(Draft),
    AskToForget(Draft),
    /// Opens the program that was kept before this one.
    Earlier(Program),
    /// Opens her latest program or lesson, at that view.
    Resume(Box<ViewSpec>),
    /// That mode shows one of ours, and she may want her own.
    Offer(ModeName),
}

impl From<DraftRequest> for Command {
    fn from(request: DraftRequest) -> Self {
        WindowCommand::Draft(request).into()
    }
}

#[derive(Clone)]
pub enum LessonRequest {
    Ready(ReadyLesson),
    New,
    /// Makes a scene of what is shown, in any mode.
    AddView,

    /// A student's, which has just changed, and then the wish to be told all that is kept.
    KeepProgress(Record),
    RecallProgress,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page knows no paths"))]
    File {
        file: LessonFile,
        is_change: bool,
    },
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page knows no paths"))]
    Saved(LessonFile),
}

/// With its contents when it was last read or written.
#[derive(Clone)]
pub struct LessonFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

#[derive(Clone)]
pub struct AssignmentFile {
    pub name: String,
    pub text: String,
    /// The error has every mistake.
    pub read: Result<Arc<Assignment>, Vec<Phrase>>,
}

impl AssignmentFile {
    /// `others` are the files that have been dropped with it.
    pub fn read(name: &str, text: &str, others: &HashMap<String, String>) -> Self {
        let other = |path: &str| {
            others
                .get(path.rsplit(['/', '\\']).next().unwrap_or(path))
                .cloned()
                .ok_or(Phrase::new("class-drop-it-too"))
        };
        Self {
            name: name.into(),
            text: text.into(),
            read: Assignment::read(text, &other).map(Arc::new),
        }
    }
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

named_enum!(Exportable: Board = "board", Steps = "steps", Chart = "chart", Tree = "tree", All = "all", Unique = "unique");

/// What needs egui, and so waits until the panels are drawn.
#[derive(Message, Clone, Copy)]
pub enum PanelCommand {
    TypeStep,
    /// The listing at that place in the frame.
    CopyCode(usize),
    CopyLink,
    FollowTree,
    ZoomTree(f32),
    /// Folds the calls that have returned, or unfolds them.
    FoldCalls,
    MoveFocus(Direction),
    /// Moves what has the focus, across and down: a slider, a divider, or a panel's contents.
    Nudge(f32, f32),
    /// Gives each panel in turn the whole side, and then none.
    EnlargeNext,
}

#[derive(Message, Clone)]
pub enum PlatformCommand {
    /// A file's name and its contents.
    Save(String, Vec<u8>),
    /// The same, and the file that it may take the place of without a question.
    SaveLesson(
        String,
        Vec<u8>,
        #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page only downloads"))]
        Option<LessonFile>,
    ),
    /// A file's name, a packed lesson, and that lesson's folder.
    SavePage(
        String,
        String,
        #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page copies itself"))]
        Option<PathBuf>,
    ),
    /// The text, and the id of the remark that says so once it is on the clipboard.
    Copy(String, &'static str),
    AskToOpen,
    AskToPaste,
    Explain(Arc<Job>),
}
