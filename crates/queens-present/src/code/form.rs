//! The three ways in which textbooks write the test of a square.

use queens_core::Square;

/// How the recursive program knows that a square is attacked. The search is the same.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// It looks at each earlier queen.
    #[default]
    Scan,
    /// Three arrays say which rows and diagonals are taken.
    Marks,
    /// Three numbers have a bit for each attacked row, and shift from column to column.
    Masks,
}

named!(Form { Scan = "scan", Marks = "marks", Masks = "masks" });

impl Form {
    /// What the listings call the rows, the ↘ diagonals and the ↗ diagonals.
    pub const LINES: [&str; 3] = ["flat", "down", "up"];

    /// For each of the [`Self::LINES`], a bit for each row of `col` that the queens before it attack.
    pub fn masks(queens: impl Iterator<Item = Square>, col: usize) -> [u32; 3] {
        queens.take(col).fold([0; 3], |[flat, down, up], queen| {
            let bit = 1 << queen.row.index();
            [flat | bit, (down | bit) << 1, (up | bit) >> 1]
        })
    }
}
