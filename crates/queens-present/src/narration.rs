//! One plain sentence for each step: what happened, and why.

use crate::{Fill, Words};
use queens_core::{Conflict, Content, Cursor, Event, Line, Square};

impl Words {
    /// The sentence for the step that `cursor` is at.
    pub fn narrate(&self, cursor: &Cursor) -> String {
        self.narrate_knowing(cursor, None)
    }

    /// The same, where it may be known how many solutions there are in all.
    pub fn narrate_knowing(&self, cursor: &Cursor, total: Option<u64>) -> String {
        let n = cursor.size().get();
        let position = cursor.position();
        if let Some(conflict) = position.conflict() {
            return self.with("say-hopeless", [("conflict", self.conflict(conflict).into())]);
        }
        let sentence = match cursor.event() {
            None => self.get(if position.is_empty() { "say-start" } else { "say-start-position" }),
            Some(
                event @ (Event::Try(square) | Event::Place(square) | Event::Backtrack(square)),
            ) if position.content(square) == Content::Queen => {
                let id = match event {
                    Event::Try(_) => "say-fixed-try",
                    Event::Place(_) => "say-fixed-place",
                    _ => "say-fixed-backtrack",
                };
                self.with(id, [("square", self.square(square).into())])
            }
            Some(Event::Try(square)) => {
                self.with("say-try", [("square", self.square(square).into())])
            }
            Some(Event::Clash(square, attack)) => self.with(
                match attack.line {
                    Line::Row => "say-clash-straight",
                    Line::Diagonal | Line::Antidiagonal => "say-clash-diagonal",
                },
                [
                    ("square", self.square(square).into()),
                    ("attacker", self.lane(attack.attacker.col.number()).into()),
                ],
            ),
            Some(Event::Place(square)) => {
                self.with("say-place", [("square", self.square(square).into())])
            }
            Some(Event::Solution { index, .. }) => {
                let values = [("index", index.into()), ("total", total.unwrap_or(0).into())];
                let name = if total.is_some() { "solution-of" } else { "solution-alone" };
                self.with("say-solution", [("solution", self.with(name, values).into())])
            }
            Some(Event::Backtrack(square)) => self.with(
                if square.col.number() == n { "say-look-further" } else { "say-backtrack" },
                [
                    ("square", self.square(square).into()),
                    ("next", self.lane(square.col.number() + 1).into()),
                ],
            ),
            Some(Event::Done) => {
                let totals = cursor.counters();
                self.with(
                    match totals.solutions {
                        0 if position.is_empty() => "say-no-solution",
                        0 => "say-no-completion",
                        _ => "say-done",
                    },
                    [
                        ("n", n.into()),
                        ("solutions", totals.solutions.into()),
                        ("tries", totals.tries.into()),
                        ("clashes", totals.clashes.into()),
                        ("backtracks", totals.backtracks.into()),
                    ],
                )
            }
        };
        capitalised(sentence)
    }

    /// "the queen on column 1, row 2 and the queen on column 4, row 5 share a diagonal."
    pub fn conflict(&self, conflict: Conflict) -> String {
        self.conflict_naming(conflict, |queen| {
            self.with("queen-at", [("square", self.square(queen).into())])
        })
    }

    /// The same, with other names for the two queens.
    pub fn conflict_naming(&self, conflict: Conflict, name: impl Fn(Square) -> String) -> String {
        let (same_column, same_row) = self.fill().orient("share-column", "share-row");
        let id = match conflict.line {
            None => same_column,
            Some(Line::Row) => same_row,
            Some(Line::Diagonal | Line::Antidiagonal) => "share-diagonal",
        };
        let [one, other] = conflict.queens.map(name);
        self.with(id, [("one", one.into()), ("other", other.into())])
    }

    /// "column 4, row 3".
    pub fn square(&self, square: Square) -> String {
        let across = if self.fill() == Fill::Columns { "row" } else { "column" };
        let slot = self.with(across, [("number", square.row.number().into())]);
        self.with(
            "square",
            [("lane", self.lane(square.col.number()).into()), ("slot", slot.into())],
        )
    }

    /// "column 4": one of the lines that the search fills.
    pub(crate) fn lane(&self, number: usize) -> String {
        let along = if self.fill() == Fill::Columns { "column" } else { "row" };
        self.with(along, [("number", number.into())])
    }
}

fn capitalised(mut sentence: String) -> String {
    if let Some(initial) = sentence.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    sentence
}
