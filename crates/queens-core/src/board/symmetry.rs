//! The eight ways to turn or flip a square board.

use super::geometry::Square;
use super::position::Position;
use super::queens::Queens;

/// A turn (clockwise) or a flip of the board. Each maps a solution to a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Leaves the board as it is.
    Identity,
    /// 90°.
    QuarterTurn,
    /// 180°.
    HalfTurn,
    /// 270°.
    ThreeQuarterTurn,
    /// Swaps left and right.
    FlipLeftRight,
    /// Swaps top and bottom.
    FlipTopBottom,
    /// Flips about the ↘ diagonal.
    FlipDiagonal,
    /// Flips about the ↗ diagonal.
    FlipAntidiagonal,
}

impl Symmetry {
    /// The turns, then the flips.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::FlipDiagonal,
        Self::FlipAntidiagonal,
    ];

    /// The image of a whole solution. For any other `Queens` the result has no meaning.
    pub fn apply(self, solution: &Queens) -> Queens {
        Queens::from_squares(solution.squares().map(|square| self.image(square, solution.len())))
    }

    /// Where a square of a board of size `n` lands.
    #[inline]
    pub fn image(self, square: Square, n: usize) -> Square {
        let mirror = |index: usize| n.saturating_sub(index + 1);
        let (col, row) = (square.col.index(), square.row.index());
        match self {
            Self::Identity => square,
            Self::QuarterTurn => Square::at(mirror(row), col),
            Self::HalfTurn => Square::at(mirror(col), mirror(row)),
            Self::ThreeQuarterTurn => Square::at(row, mirror(col)),
            Self::FlipLeftRight => Square::at(mirror(col), row),
            Self::FlipTopBottom => Square::at(col, mirror(row)),
            Self::FlipDiagonal => Square::at(row, col),
            Self::FlipAntidiagonal => Square::at(mirror(row), mirror(col)),
        }
    }
}

impl Position {
    /// Whether `solution` is the first that the search finds of all its turns and flips.
    pub fn is_first_of_class(&self, solution: &Queens) -> bool {
        // Only a queen on an edge can land in the first column, and where she lands nearly always
        // decides the order without the rest of the image.
        let (n, mut edges) = (solution.len(), [Square::at(0, 0); 4]);
        for queen in solution.squares() {
            let (col, row) = (queen.col.index(), queen.row.index());
            for (edge, is_on_it) in
                edges.iter_mut().zip([col == 0, col + 1 == n, row == 0, row + 1 == n])
            {
                *edge = if is_on_it { queen } else { *edge };
            }
        }
        !Symmetry::ALL[1..].iter().any(|symmetry| {
            let lands_lower = |edge: &Square| {
                let image = symmetry.image(*edge, n);
                image.col.index() == 0 && image.row > edges[0].row
            };
            !edges.iter().any(lands_lower) && {
                let image = symmetry.apply(solution);
                image < *solution && self.admits(&image)
            }
        })
    }

    /// The different turns and flips of `solution` that solve this position too, itself first.
    pub fn class(&self, solution: &Queens) -> Vec<(Symmetry, Queens)> {
        let mut members: Vec<(Symmetry, Queens)> = Vec::new();
        for symmetry in Symmetry::ALL {
            let image = symmetry.apply(solution);
            if self.admits(&image) && members.iter().all(|(_, member)| *member != image) {
                members.push((symmetry, image));
            }
        }
        members
    }

    fn admits(&self, solution: &Queens) -> bool {
        solution.squares().all(|square| self.allows(square))
    }
}
