//! What a student can do besides watching. Each activity belongs to one session.

pub mod hunt;
pub mod practice;
pub mod quiz;

use bevy::math::{IVec2, Vec2};
use hunt::Hunt;
use practice::Practice;
use queens_core::{Bug, Size, Square};
use queens_present::Fill;
use queens_present::art::Mark;
use queens_present::quiz::Answer;
use quiz::Quiz;

pub enum Activity {
    Watch,
    Try(Box<Practice>),
    Predict(Box<Quiz>),
    Bug(Box<Hunt>),
}

/// A command for the activity under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// A click on that square, or else Enter on the keyboard's square.
    Choose(Option<Square>),
    /// By squares across and down the screen.
    MoveFocus(IVec2),

    /// The tool that blocks squares, the one that places queens, or else the other one.
    UseBlocks(Option<bool>),
    Block(Square),
    /// A queen is being dragged, and is at that place on the board.
    Carry(Square, Vec2),
    /// She is let go on a square, or off the board.
    Drop(Option<Square>),
    Undo,
    Redo,
    Hint,

    Answer(Answer),
    Proceed,

    /// That program, or else the next.
    Program(Option<Bug>),
    MoveLine(isize),
    /// That line, or else the keyboard's.
    Blame(Option<usize>),
    ShowFix,
    RunMended,
}

/// The square that the keyboard is on. There is none until an arrow key is pressed.
#[derive(Clone, Copy, Default)]
pub struct Focus(Option<Square>);

impl Focus {
    fn move_by(&mut self, by: IVec2, size: Size, fill: Fill) {
        let (cols, rows) = fill.orient(by.x as isize, by.y as isize);
        let moved = |number: usize, by| number.saturating_add_signed(by).clamp(1, size.get());
        self.0 = match self.0 {
            Some(square) => {
                Square::numbered(moved(square.col.number(), cols), moved(square.row.number(), rows))
            }
            None => size.squares().next(),
        };
    }

    /// The square that a choice means. A click puts the keyboard's marker away.
    fn choose(&mut self, clicked: Option<Square>, size: Size) -> Option<Square> {
        if clicked.is_some() {
            self.0 = None;
        }
        clicked.or(self.0).filter(|square| size.contains(*square))
    }

    fn sign(self, size: Size) -> Option<(Mark, Square)> {
        self.0.filter(|square| size.contains(*square)).map(|square| (Mark::Focus, square))
    }
}
