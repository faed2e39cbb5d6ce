//! An answer on the board, with what is wrong with it.

use super::findings::{Fault, Layout, Place};
use super::marking::{Marking, Offer};
use queens_core::{Conflict, Content, Position, Queens, Size, Square};
use queens_present::Fill;
use queens_present::art::BoardPicture;

impl Marking {
    /// `None` if its board is too large to draw.
    pub fn picture(&self, offer: &Offer, fill: Fill) -> Option<BoardPicture> {
        let size = Size::new(self.size?).ok()?;
        let square = |Place { row, col }| {
            Square::numbered(col, row)
                .filter(|it| size.contains(*it))
                .map(|it| fill.transpose_square(it))
        };
        let place = |[row, col]: &[i32; 2]| {
            let number = |index: &i32| Some(usize::try_from(*index).ok()? + 1);
            Some(Place { row: number(row)?, col: number(col)? })
        };
        let queens = offer.squares.iter().filter_map(place).filter_map(square);
        let position = Position::from(size).with(queens.map(|it| (it, Content::Queen)));
        let attackers = match offer.fault {
            Some(Fault::Attack(places)) => Vec::from_iter(places.into_iter().filter_map(square)),
            _ => Vec::new(),
        };
        let conflicts = Conflict::among(&attackers).collect();
        Some(BoardPicture {
            has_locks: false,
            conflicts,
            ..BoardPicture::new(position, Queens::EMPTY, None)
        })
    }

    /// The first answer that is wrong, or else the first solution that is missing.
    pub fn first_picture(&self) -> Option<BoardPicture> {
        let missing = || Some(Offer::of_solution(self.missing.as_ref()?.first.first()?));
        self.picture(&self.first_wrong.clone().or_else(missing)?, Fill::Columns)
    }
}

impl Offer {
    /// A solution that is on no line of the file.
    pub fn of_solution(solution: &Queens) -> Self {
        let squares =
            solution.squares().map(|it| [it.row.index() as i32, it.col.index() as i32]).collect();
        Self { number: 0, lines: [0; 2], layout: Layout::List, squares, fault: None }
    }
}
