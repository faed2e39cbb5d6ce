//! What a debugger would show of each listing. It follows from the cursor alone, so it is right
//! however the cursor got there.

use super::listing::{Landmark, Listing};
use crate::text::Words;
use queens_core::{Algorithm, Cursor, Event, Run};

/// The current line of a listing, and its variables. Numbers count from 1, as the listings do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProgramState {
    pub line: Landmark,
    /// `col`, where it exists.
    pub col: Option<usize>,
    /// `row`, where it exists and has a meaning.
    pub row: Option<usize>,
    /// What `safe` has just answered.
    pub safe: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    /// Its argument.
    pub col: usize,
    /// Its loop variable. The call past the last column has no loop.
    pub row: Option<usize>,
}

impl ProgramState {
    /// As a listing has it that counts as those words do.
    pub fn numbered(self, words: &Words) -> Self {
        let [col, row] = [self.col, self.row].map(|it| it.map(|number| words.number(number)));
        Self { col, row, ..self }
    }

    /// The template has a line of its own for a backtrack.
    pub fn line_in(self, listing: &Listing, cursor: &Cursor) -> Landmark {
        if listing.is_template() { Landmark::of(cursor.progress().phase()) } else { self.line }
    }

    pub fn of(algorithm: Algorithm, cursor: &Cursor) -> Self {
        let square = cursor.path().last();
        let (col, row) = (square.map(|s| s.col.number()), square.map(|s| s.row.number()));
        let at = |line, col, row| Self { line, col, row, safe: None };
        let verdict = |line, safe| Self { line, col, row, safe: Some(safe) };
        match (cursor.event(), algorithm) {
            (None | Some(Event::Done), Algorithm::Recursive) => at(Landmark::Start, None, None),
            (None, Algorithm::Iterative) => at(Landmark::Start, Some(1), None),
            (Some(Event::Done), Algorithm::Iterative) => at(Landmark::Done, Some(1), None),
            (Some(Event::Try(_)), _) => at(Landmark::Try, col, row),
            (Some(Event::Clash(..)), Algorithm::Recursive) => verdict(Landmark::Try, false),
            (Some(Event::Clash(..)), Algorithm::Iterative) => verdict(Landmark::Next, false),
            (Some(Event::Place(_)), _) => verdict(Landmark::Place, true),
            (Some(Event::Solution { .. }), _) => at(Landmark::Solution, col.map(|n| n + 1), None),
            // The callee has returned, so the line is the caller's.
            (Some(Event::Backtrack(_)), Algorithm::Recursive) => at(Landmark::Call, col, row),
            (Some(Event::Backtrack(_)), Algorithm::Iterative) => at(Landmark::Resume, col, None),
        }
    }
}

impl Call {
    /// As a listing has it that counts as those words do.
    pub fn numbered(self, words: &Words) -> Self {
        Self { col: words.number(self.col), row: self.row.map(|row| words.number(row)) }
    }
    /// The recursive program's stack at `cursor`, outermost call first.
    pub fn stack(cursor: &Cursor) -> Vec<Self> {
        let path = cursor.path();
        let looping = path.squares();
        let mut stack: Vec<Self> =
            looping.map(|s| Self { col: s.col.number(), row: Some(s.row.number()) }).collect();
        if let Some(Event::Solution { .. }) = cursor.event() {
            stack.push(Self { col: stack.len() + 1, row: None });
        }
        stack
    }
}
