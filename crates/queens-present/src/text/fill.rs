//! Whether the search is shown filling columns or rows.

use queens_core::{Position, Square, Symmetry};

named_enum! {
    /// How the search is told: filling columns, as the core does, or transposed to fill rows.
    #[derive(Default)]
    Fill: #[default] Columns = "columns", Rows = "rows"
}

impl Fill {
    /// Turns the core's (column, row) into (across, down) on the page, and back.
    pub fn orient<T>(self, col: T, row: T) -> (T, T) {
        match self {
            Self::Columns => (col, row),
            Self::Rows => (row, col),
        }
    }

    /// What a symmetry of the core's board looks like on the page.
    pub fn show(self, symmetry: Symmetry) -> Symmetry {
        match (self, symmetry) {
            (Self::Rows, Symmetry::QuarterTurn) => Symmetry::ThreeQuarterTurn,
            (Self::Rows, Symmetry::ThreeQuarterTurn) => Symmetry::QuarterTurn,
            (Self::Rows, Symmetry::FlipLeftRight) => Symmetry::FlipTopBottom,
            (Self::Rows, Symmetry::FlipTopBottom) => Symmetry::FlipLeftRight,
            _ => symmetry,
        }
    }

    /// Turns the core's square into the one on the page, and back.
    pub fn transpose_square(self, square: Square) -> Square {
        let (col, row) = self.orient(square.col.number(), square.row.number());
        Square::numbered(col, row).unwrap_or(square)
    }

    /// Turns the core's position into the one on the page, and back.
    pub fn transpose(self, position: &Position) -> Position {
        let squares = position.size().squares();
        Position::from(position.size())
            .with(squares.map(|s| (self.transpose_square(s), position.content(s))))
    }
}
