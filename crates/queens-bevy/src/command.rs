//! Everything that can be asked of the visualizer. Buttons, keys and tests all send these.

use crate::activities::Act;
use crate::exporting::Exportable;
use crate::modes::Mode;
use crate::notice::Notice;
use crate::session::Direction;
use crate::settings::{Method, Switch};
use bevy::prelude::*;
use queens_core::{Algorithm, Goal, Size, Symmetry};
use queens_present::export::Format;
use queens_present::{Language, Notation};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Command {
    /// Starts or stops play in that direction.
    Play(Direction),
    Step(Direction),
    Reset,
    Seek(Goal),
    Jump(Jump),
    /// On the square in hand.
    ToggleBreakpoint,
    ClearBreakpoints,
    /// Closes or cancels the thing on top.
    Escape,
    ToggleHelp,
    Remark(Notice),
    DismissNotice(Notice),

    Mode(Mode),
    Act(Act),
    /// Takes the position to that mode: to the search, or to the student's hands.
    HandPositionTo(Mode),
    ClearPosition,
    /// A clicker's button, in a lesson.
    Click(Direction),
    TurnScene(Direction),
    OpenLink(String),
    OpenFile {
        name: String,
        bytes: Vec<u8>,
    },
    Export(Exportable, Format),
    /// These four are the platform's to carry out.
    Save {
        name: String,
        bytes: Vec<u8>,
    },
    AskToOpen,
    AskToSave,
    AskToPaste,

    /// Rows of the solutions list count from 1.
    Select(u64),
    MoveSelection(Direction),
    ReplaySelected,
    /// Shows that symmetry of the selected solution, or else the next one.
    Transform(Option<Symmetry>),

    Toggle(Switch),
    SetSize(Size),
    Resize(isize),
    SetSpeed(f32),
    ScaleSpeed(f32),
    /// By that many percent; 0 restores the normal size.
    Zoom(i32),
    Method(Pick<Method>),
    Language(Pick<Language>),
    Notation(Pick<Notation>),
    Pieces(Pick<String>),
    Board(Pick<String>),

    Panel(PanelCommand),
}

/// A menu names its choice, and a key takes the next.
#[derive(Clone, Debug, PartialEq)]
pub enum Pick<T> {
    This(T),
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Jump {
    Solution(Direction),
    Backtrack(Direction),
    Over,
    Out,
}

/// What concerns only the inside of one panel, which reads it for itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PanelCommand {
    TypeStep,
    /// That listing, or else the first in view.
    CopyCode(Option<Algorithm>),
    CopyLink,
    FollowTree,
    ZoomTreeIn,
    ZoomTreeOut,
}
