//! The programs in `assets/listings`, made ready to show.

use crate::syntax::{Token, tokens};
use crate::{Fill, Named};
use queens_core::{Algorithm, Size};
use std::ops::RangeInclusive;

/// A language in which both algorithms are written out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are the languages'")]
pub enum Notation {
    #[default]
    Pseudocode,
    Pascal,
    C,
    Java,
    Python,
    Rust,
}

crate::named!(Notation {
    Pseudocode = "pseudocode",
    Pascal = "pascal",
    C = "c",
    Java = "java",
    Python = "python",
    Rust = "rust",
});

/// A line that a listing marks with a trailing comment such as `// @try`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Landmark {
    /// Opens the body of `safe`.
    Safe,
    /// Starts the search.
    Start,
    /// The header of the recursive routine.
    Enter,
    /// The loop.
    Loop,
    /// Tests a square.
    Try,
    /// Stores a queen's row.
    Place,
    /// The recursive call.
    Call,
    /// Prints a solution.
    Solution,
    /// Iterative: moves down a row.
    Next,
    /// Iterative: moves back a column.
    Back,
    /// Iterative: picks a column up where it was left.
    Resume,
    /// Iterative: leaves the loop.
    Done,
}

crate::named!(Landmark {
    Safe = "safe",
    Start = "start",
    Enter = "enter",
    Loop = "loop",
    Try = "try",
    Place = "place",
    Call = "call",
    Solution = "solution",
    Next = "next",
    Back = "back",
    Resume = "resume",
    Done = "done",
});

/// One whole program, for one size and one way of filling the board.
pub struct Listing {
    lines: Vec<Vec<Token>>,
    landmarks: Vec<(Landmark, usize)>,
}

macro_rules! pair {
    ($recursive:literal, $iterative:literal) => {
        [
            ($recursive, include_str!(asset!("listings/", $recursive))),
            ($iterative, include_str!(asset!("listings/", $iterative))),
        ]
    };
}

impl Notation {
    /// The name of the file that holds `algorithm` in this language.
    pub fn file_name(self, algorithm: Algorithm) -> &'static str {
        self.file(algorithm).0
    }

    fn file(self, algorithm: Algorithm) -> (&'static str, &'static str) {
        let [recursive, iterative] = match self {
            Self::Pseudocode => pair!("recursive.txt", "iterative.txt"),
            Self::Pascal => pair!("recursive.pas", "iterative.pas"),
            Self::C => pair!("recursive.c", "iterative.c"),
            Self::Java => pair!("Recursive.java", "Iterative.java"),
            Self::Python => pair!("recursive.py", "iterative.py"),
            Self::Rust => pair!("recursive.rs", "iterative.rs"),
        };
        if algorithm == Algorithm::Recursive { recursive } else { iterative }
    }
}

impl Listing {
    /// Sets the size, takes the markers out, and swaps `col` and `row` if rows are filled.
    pub fn new(notation: Notation, algorithm: Algorithm, size: Size, fill: Fill) -> Self {
        let source = notation.file(algorithm).1.replace("= 8", &format!("= {size}"));
        let (lane, slot) = fill.orient("col", "row");
        let mut listing = Self { lines: Vec::new(), landmarks: Vec::new() };
        for (index, line) in source.lines().enumerate() {
            let marked = ["  // @", "  # @"].iter().find_map(|marker| line.split_once(marker));
            let (code, marker) = marked.unwrap_or((line, ""));
            listing.landmarks.extend(Landmark::from_name(marker).map(|mark| (mark, index)));
            let mut line = tokens(code);
            for token in &mut line {
                match token.text.as_str() {
                    "col" => token.text = lane.into(),
                    "row" => token.text = slot.into(),
                    _ => {}
                }
            }
            listing.lines.push(line);
        }
        listing
    }

    /// The lines, split for colouring.
    pub fn lines(&self) -> &[Vec<Token>] {
        &self.lines
    }

    /// The index of a marked line, if this algorithm has it.
    pub fn line_of(&self, landmark: Landmark) -> Option<usize> {
        self.landmarks.iter().find(|(mark, _)| *mark == landmark).map(|(_, index)| *index)
    }

    /// The lines of the search routine: the paragraph that tests a square.
    pub fn routine(&self) -> RangeInclusive<usize> {
        let inside = self.line_of(Landmark::Try).unwrap_or(0);
        let filled = |lines: &mut dyn Iterator<Item = &Vec<Token>>| {
            lines.take_while(|line| !line.is_empty()).count()
        };
        inside - filled(&mut self.lines[..inside].iter().rev())
            ..=inside + filled(&mut self.lines[inside + 1..].iter())
    }

    /// The program as it is shown.
    pub fn text(&self) -> String {
        let lines = self.lines.iter();
        lines.flat_map(|line| line.iter().map(|token| token.text.as_str()).chain(["\n"])).collect()
    }
}
