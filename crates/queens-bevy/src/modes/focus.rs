//! Choosing a square with the keyboard or the pointer.

use crate::model::{ModeCommand, SquareCommand};
use queens_core::{Size, Square};
use queens_present::Fill;
use queens_present::art::Mark;

/// The square that the keyboard is on. There is none until an arrow key is pressed.
#[derive(Clone, Copy, Default)]
pub struct Focus(Option<Square>);

impl Focus {
    /// Returns the square, if the command chooses one.
    pub fn handle(&mut self, command: &ModeCommand, size: Size, fill: Fill) -> Option<Square> {
        match command.get()? {
            SquareCommand::Choose(clicked) => {
                // A click puts the keyboard's marker away.
                self.0.take_if(|_| clicked.is_some());
                clicked.or(self.0).filter(|square| size.contains(*square))
            }
            SquareCommand::Leave => self.0.take().and(None),
            SquareCommand::Move(across, down) => {
                let (cols, rows) = fill.orient(across, down);
                let moved =
                    |number: usize, by| number.saturating_add_signed(by).clamp(1, size.get());
                let next = |it: Square| {
                    Square::numbered(moved(it.col.number(), cols), moved(it.row.number(), rows))
                };
                self.0 = self.0.map_or(size.squares().next(), next);
                None
            }
        }
    }

    pub fn sign(self, size: Size) -> Option<(Mark, Square)> {
        self.0.filter(|square| size.contains(*square)).map(|square| (Mark::Focus, square))
    }
}
