//! What a check found, and the words for it.

use crate::text::{Named, Words, grouped};
use queens_core::{Bug, Queens};
use std::fmt;

/// How solutions are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    /// `2 4 1 3`.
    List,
    /// `2413`.
    Digits,
    /// `(2,1) (4,2) (1,3) (3,4)`.
    Pairs,
    /// A board in two symbols.
    Grid,
    /// `2Q1/Q3/3Q/1Q2`.
    Fen,
}

named!(Layout { List = "list", Digits = "digits", Pairs = "pairs", Grid = "grid", Fen = "fen" });

impl Layout {
    /// Whether it shows the board, so that it does not count from 0 or from 1.
    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Grid | Self::Fen)
    }
}

/// A square of a board of any size, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl Place {
    /// What two queens that attack each other share: `row`, `column` or `diagonal`.
    pub fn shared_with(self, other: Self) -> &'static str {
        match (self.row == other.row, self.col == other.col) {
            (_, true) => "column",
            (true, _) => "row",
            _ => "diagonal",
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.col)
    }
}

/// What is wrong with one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// These two queens attack each other.
    Attack([Place; 2]),
    /// It is a solution, but an earlier answer gave it.
    Repeat {
        /// That answer's line.
        line: u32,
        /// That answer, counted from 1.
        answer: usize,
    },
    /// It has this number, which is no row of the board.
    OffBoard(i32),
    /// It has this many numbers.
    Numbers(usize),
    /// It has this many queens.
    Queens(usize),
    /// Its grid has this many rows.
    Rows(usize),
    /// A row of its grid has this many squares.
    Squares(usize),
    /// It has this among its numbers.
    NotANumber(String),
    /// It has this in its grid.
    NotASquare(String),
}

/// A fault, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Counted from 1.
    pub line: u32,
    /// Counted from 1.
    pub answer: usize,
    /// Whether the line has other answers too.
    pub shares_line: bool,
    /// What is wrong.
    pub fault: Fault,
}

/// The solutions that a file lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missing {
    /// How many the board has.
    pub total: u64,
    /// How many of them the file lacks.
    pub count: u64,
    /// The first of those.
    pub first: Vec<Queens>,
}

/// A classic mistake that gives exactly the file's answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// One of those that "Find the bug" shows.
    Bug(Bug),
    /// Each solution was stored as the same array, and not as a copy.
    OneArrayShared,
    /// The search ends at its first solution.
    StopsAtFirst,
    /// Turns and flips are left out.
    OneOfEachClass,
}

impl Mistake {
    /// Its name, which never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bug(bug) => bug.name(),
            Self::OneArrayShared => "one-array-shared",
            Self::StopsAtFirst => "stops-at-first",
            Self::OneOfEachClass => "one-of-each-class",
        }
    }

    /// What the student did.
    pub fn text(self, words: &Words) -> String {
        words.get(&format!("mistake-{}", self.name()))
    }
}

/// All that there is to say about one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The name of its encoding.
    pub encoding: &'static str,
    /// The ways in which it writes solutions.
    pub layouts: Vec<Layout>,
    /// The empty square and the queen of its grids.
    pub symbols: Option<[String; 2]>,
    /// Whether the first number of each list was taken to be no row.
    pub drops_index: bool,
    /// N, if the file or the teacher tells it.
    pub size: Option<usize>,
    /// The number of the first row, if it writes any solution in numbers.
    pub base: Option<i32>,
    /// The first of the lines that have text and no answer.
    pub passed_over: Vec<u32>,
    /// How many such lines there are.
    pub passed_over_count: u64,
    /// How many solutions it offers.
    pub answers: usize,
    /// How many different, correct ones there are among them.
    pub correct: usize,
    /// The first findings.
    pub findings: Vec<Finding>,
    /// How many there are.
    pub finding_count: u64,
    /// Known only if every solution was asked for.
    pub missing: Option<Missing>,
    /// Known only if it has not passed.
    pub mistake: Option<Mistake>,
}

impl Report {
    /// Whether it has a solution, no finding, and all that was asked for.
    pub fn passes(&self) -> bool {
        let is_complete = self.missing.as_ref().is_none_or(|missing| missing.count == 0);
        self.correct > 0 && self.finding_count == 0 && is_complete
    }

    /// "lists counted from 0; N = 6; UTF-8".
    pub fn reading(&self, words: &Words) -> String {
        let [empty, queen] = self.symbols.clone().unwrap_or_default();
        let layout = |layout: &Layout| {
            let base = ("base", self.base.unwrap_or(1).into());
            let values = [base, ("empty", empty.as_str().into()), ("queen", queen.as_str().into())];
            let is_by_place = *layout == Layout::Grid && empty.is_empty();
            words.with(
                &format!("check-as-{}", if is_by_place { "places" } else { layout.name() }),
                values,
            )
        };
        let mut parts: Vec<String> = self.layouts.iter().map(layout).collect();
        parts
            .extend((self.drops_index && self.answers > 0).then(|| words.get("check-as-numbered")));
        parts.extend(self.size.map(|size| format!("N = {}", grouped(size as u64))));
        parts.push(self.encoding.into());
        parts.join(&words.get("check-separator"))
    }

    /// "line 4: r1c1 and r6c6 share a diagonal."
    pub fn describe(&self, finding: &Finding, words: &Words) -> String {
        let n = self.size.unwrap_or(0);
        let place = |line: u32, answer: usize| {
            let id = if finding.shares_line { "check-answer" } else { "check-line" };
            words.with(id, [("line", line.to_string().into()), ("answer", answer.into())])
        };
        let here = ("place", place(finding.line, finding.answer).into());
        let count = |id, found: &usize| {
            words.with(id, [here.clone(), ("found", found.into()), ("n", n.into())])
        };
        let quote = |id, text: &String| words.with(id, [here.clone(), ("text", text.into())]);
        match &finding.fault {
            Fault::Attack([one, other]) => {
                let names = [("one", one.to_string().into()), ("other", other.to_string().into())];
                let id = match one == other {
                    true => "check-twice".into(),
                    false => format!("check-share-{}", one.shared_with(*other)),
                };
                quote("check-at", &words.with(&id, names))
            }
            Fault::Repeat { line, answer } => quote("check-repeat", &place(*line, *answer)),
            Fault::OffBoard(value) => {
                let base = self.base.unwrap_or(1) as usize;
                let value = if value.abs() == i32::MAX { "…".into() } else { value.to_string() };
                let [first, last] = [("first", base.into()), ("last", (base + n - 1).into())];
                words.with("check-off-board", [here.clone(), ("text", value.into()), first, last])
            }
            Fault::Numbers(found) => count("check-numbers", found),
            Fault::Queens(found) => count("check-queens", found),
            Fault::Rows(found) => count("check-rows", found),
            Fault::Squares(found) => count("check-squares", found),
            Fault::NotANumber(text) => quote("check-not-a-number", text),
            Fault::NotASquare(text) => quote("check-not-a-square", text),
        }
    }
}
