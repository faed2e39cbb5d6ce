//! Positions as people write them: lists of squares, and grids in files. All of it is as seen on
//! the page; [`Fill::transpose`](crate::Fill::transpose) turns that into what the core searches.

mod grid;
mod lines;

pub use grid::{read_grid, write_grid};

use crate::text::{Phrase, narrow};
use queens_core::{Content, Position, Square};

/// Reads squares such as `r3c2` or `C2R3`, with commas or spaces between them.
pub fn parse_squares(text: &str) -> Result<Vec<Square>, Phrase> {
    let text = text.chars().map(narrow).collect::<String>().to_lowercase();
    let square = |word: &str| {
        let (row, col) = match word.split_at_checked(1)? {
            ("r", rest) => rest.split_once('c')?,
            ("c", rest) => rest.split_once('r').map(|(col, row)| (row, col))?,
            _ => return None,
        };
        Square::numbered(col.parse().ok()?, row.parse().ok()?)
    };
    let words = text.split([',', ';', ' ']).filter(|word| !word.is_empty());
    words
        .map(|word| square(word).ok_or_else(|| Phrase::new("not-a-square").with("text", word)))
        .collect()
}

/// `position` with more queens and blocked squares on it.
pub fn add_squares(
    position: Position,
    place: &[Square],
    block: &[Square],
) -> Result<Position, Phrase> {
    let changes = [(place, Content::Queen), (block, Content::Blocked)];
    let mut changes =
        changes.into_iter().flat_map(|(squares, kind)| squares.iter().map(move |s| (*s, kind)));
    changes.try_fold(position, |position, (square, content)| {
        if !position.size().contains(square) {
            Err(Phrase::new("square-off-board").with("square", square).with("n", position.size()))
        } else if ![Content::Empty, content].contains(&position.content(square)) {
            Err(Phrase::new("square-placed-and-blocked").with("square", square))
        } else {
            Ok(position.with([(square, content)]))
        }
    })
}
