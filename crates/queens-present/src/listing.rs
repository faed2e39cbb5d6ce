//! The programs in `assets/listings`, made ready to show.

use crate::syntax::{Token, tokens};
use crate::{Fill, Named};
use queens_core::{Algorithm, Bug, Position, Size, Square};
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
    /// A faulty line, which the fix takes out.
    Bug,
    /// A line that stays, but at which a student may fairly point.
    Blame,
    /// A line that the fix puts in.
    Fix,
}

/// Which lines of a faulty listing are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// The program with its mistake.
    Faulty,
    /// The faulty lines, and those of the fix.
    Corrected,
    /// The program without its mistake.
    Mended,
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
    Bug = "bug",
    Blame = "blame",
    Fix = "fix",
});

/// One whole program, for one board and one way of filling the board.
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

    /// Adds a picture of the squares that the position rules out, and makes `safe` consult it.
    fn add_position(self, source: &mut Vec<String>, position: &Position, fill: Fill) {
        let [open, close, guard] = match self {
            Self::Pseudocode => {
                ["SHUT = [", "]", "  if SHUT[DOWN][ACROSS] = \"x\" then\n    return false"]
            }
            Self::Pascal => [
                "const SHUT: array[1..N] of string = (",
                ");",
                "  if SHUT[DOWN][ACROSS] = 'x' then\n    Exit(False);",
            ],
            Self::C => [
                "const char *SHUT[] = {",
                "};",
                "  if (SHUT[DOWN - 1][ACROSS - 1] == 'x')\n    return false;",
            ],
            Self::Java => [
                "  static String[] SHUT = {",
                "  };",
                "    if (SHUT[DOWN - 1]\n        .charAt(ACROSS - 1) == 'x')\n      return false;",
            ],
            Self::Python => [
                "SHUT: list[str] = [",
                "]",
                "    if SHUT[DOWN - 1][ACROSS - 1] == \"x\":\n        return False",
            ],
            Self::Rust => [
                "const SHUT: [&[u8]; N] = [",
                "];",
                "    if SHUT[DOWN - 1][ACROSS - 1] == b'x' {\n        return false;\n    }",
            ],
        };
        // The picture is as on screen, whichever way the two names are swapped later.
        let (across, down) = fill.orient("col", "row");
        let guard = guard.replace("DOWN", down).replace("ACROSS", across);
        let body = source.iter().position(|line| line.ends_with("@safe")).unwrap_or(0) + 1;
        source.splice(body..body, guard.lines().map(String::from));

        let size = position.size();
        let picture = size.rows().map(|row| {
            let symbol = |col| {
                if position.allows(fill.transpose_square(Square { col, row })) { '.' } else { 'x' }
            };
            let squares: String = size.cols().map(symbol).collect();
            let comma = if row.number() < size.get() { "," } else { "" };
            match self {
                Self::Pascal => format!("  '{squares}'{comma}"),
                Self::Rust => format!("    b\"{squares}\"{comma}"),
                _ => format!("    \"{squares}\"{comma}"),
            }
        });
        let after_constant = source.iter().position(|line| line.contains("= 8")).unwrap_or(0) + 1;
        source.splice(
            after_constant..after_constant,
            [open.into()].into_iter().chain(picture).chain([close.into()]),
        );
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
    /// The program that searches from `position`, with `col` and `row` swapped if rows are filled.
    pub fn new(notation: Notation, algorithm: Algorithm, position: &Position, fill: Fill) -> Self {
        let mut source: Vec<String> =
            notation.file(algorithm).1.lines().map(String::from).collect();
        if !position.is_empty() {
            notation.add_position(&mut source, position, fill);
        }
        Self::parse(source.iter().map(String::as_str), position.size(), fill)
    }

    /// The pseudocode that has `bug`.
    pub fn with_bug(bug: Bug, edition: Edition, size: Size, fill: Fill) -> Self {
        let source = match bug {
            Bug::NoDiagonalTest => include_str!(asset!("bugs/no-diagonal-test.txt")),
            Bug::OneDiagonalOnly => include_str!(asset!("bugs/one-diagonal-only.txt")),
            Bug::MarksNeverUndone => include_str!(asset!("bugs/marks-never-undone.txt")),
            Bug::InvertedTest => include_str!(asset!("bugs/inverted-test.txt")),
            Bug::NoBaseCase => include_str!(asset!("bugs/no-base-case.txt")),
        };
        let is_shown = |line: &&str| match edition {
            Edition::Faulty => !line.contains("@fix"),
            Edition::Corrected => true,
            Edition::Mended => !line.contains("@bug"),
        };
        Self::parse(source.lines().filter(is_shown), size, fill)
    }

    fn parse<'a>(source: impl Iterator<Item = &'a str>, size: Size, fill: Fill) -> Self {
        let (lane, slot) = fill.orient("col", "row");
        let mut listing = Self { lines: Vec::new(), landmarks: Vec::new() };
        for (index, line) in source.enumerate() {
            let line = line.replace("= 8", &format!("= {size}"));
            let marked = ["  // @", "  # @"].iter().find_map(|marker| line.split_once(marker));
            let (code, markers) = marked.unwrap_or((&line, ""));
            let marks = markers.split('@').filter_map(|name| Landmark::from_name(name).ok());
            listing.landmarks.extend(marks.map(|mark| (mark, index)));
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

    /// Whether the line at `index` is marked so.
    pub fn is_marked(&self, index: usize, landmark: Landmark) -> bool {
        self.landmarks.contains(&(landmark, index))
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
