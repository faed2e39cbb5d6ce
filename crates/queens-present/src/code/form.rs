//! The ways in which textbooks write the same search.

use super::code_language::CodeLanguage;
use queens_core::{Algorithm, Square};

named_enum! {
    /// How a program keeps track of its queens. The search is the same.
    #[derive(Default)]
    Form:
    /// It looks at each earlier queen.
    #[default] Scan = "scan",
    /// Three arrays say which rows and diagonals are taken.
    Marks = "marks",
    /// Three numbers have a bit for each attacked row, and shift from column to column.
    Masks = "masks",
    /// The iterative program pushes and pops their rows.
        Stack = "stack",
    /// Choose, explore, un-choose, as for every other problem.
    Template = "template",
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CodeStyle {
    pub language: CodeLanguage,
    pub form: Form,
    pub counts_from_zero: bool,
}

impl From<CodeLanguage> for CodeStyle {
    fn from(language: CodeLanguage) -> Self {
        Self { language, ..Self::default() }
    }
}

impl Form {
    /// The only algorithm that has this form, unless both do.
    pub fn algorithm(self) -> Option<Algorithm> {
        match self {
            Self::Scan => None,
            Self::Marks | Self::Masks | Self::Template => Some(Algorithm::Recursive),
            Self::Stack => Some(Algorithm::Iterative),
        }
    }

    /// This form if that algorithm has it, or else the plain one.
    pub fn of(self, algorithm: Algorithm) -> Self {
        if self.algorithm() == Some(algorithm) { self } else { Self::Scan }
    }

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
