//! One plain sentence for each step: what happened, and why.

use super::fill::Fill;
use super::words::{Words, grouped, power};
use queens_core::{Attack, Conflict, Content, Counters, Cursor, Event, Line, Square};

impl Words {
    /// How many of the Nᴺ boards begin with a clash at that depth, and so are never looked at.
    pub fn ruled_out(&self, n: usize, depth: usize) -> String {
        let open = n.saturating_sub(depth);
        let count = match (n as u64).checked_pow(open as u32) {
            Some(count) if open < 2 => grouped(count),
            Some(count) => format!("{} = {}", power(n, open), grouped(count)),
            None => power(n, open),
        };
        self.with("tree-rules-out", [("count", count.into())])
    }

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
        let about = |square, usual, if_fixed| {
            self.about(
                if position.content(square) == Content::Queen { if_fixed } else { usual },
                square,
            )
        };
        capitalised(match cursor.event() {
            None => self.get(if position.is_empty() { "say-start" } else { "say-start-position" }),
            Some(Event::Try(square)) => about(square, "say-try", "say-fixed-try"),
            Some(Event::Place(square)) => about(square, "say-place", "say-fixed-place"),
            Some(Event::Clash(square, Attack { attacker, line })) => {
                let id =
                    if line == Line::Row { "say-clash-straight" } else { "say-clash-diagonal" };
                let attacker = self.lane(attacker.col.number()).into();
                self.with(id, [("square", self.square(square).into()), ("attacker", attacker)])
            }
            Some(Event::Solution { index, .. }) => {
                let values = [("index", index.into()), ("total", total.unwrap_or(0).into())];
                let name = if total.is_some() { "solution-of" } else { "solution-alone" };
                self.with("say-solution", [("solution", self.with(name, values).into())])
            }
            Some(Event::Backtrack(square)) => {
                let id = match position.content(square) {
                    Content::Queen => "say-fixed-backtrack",
                    _ if square.col.number() == n => "say-look-further",
                    _ => "say-backtrack",
                };
                let next = self.lane(square.col.number() + 1).into();
                self.with(id, [("square", self.square(square).into()), ("next", next)])
            }
            Some(Event::Done) => {
                let Counters { solutions, tries, clashes, backtracks, .. } = cursor.counters();
                let id = match solutions {
                    0 if position.is_empty() => "say-no-solution",
                    0 => "say-no-completion",
                    _ => "say-done",
                };
                let names = ["n", "solutions", "tries", "clashes", "backtracks"];
                let counts = [n as u64, solutions, tries, clashes, backtracks];
                self.with(id, names.into_iter().zip(counts.map(Into::into)))
            }
        })
    }

    /// A message whose one value is `$square`.
    pub fn about(&self, id: &str, square: Square) -> String {
        self.with(id, [("square", self.square(square).into())])
    }

    /// "the queen on column 1, row 2 and the queen on column 4, row 5 share a diagonal."
    pub fn conflict(&self, conflict: Conflict) -> String {
        self.conflict_naming(conflict, |queen| self.about("queen-at", queen))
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
        self.numbered_square(square.col.number(), square.row.number())
    }

    pub(crate) fn numbered_square(&self, col: usize, row: usize) -> String {
        let (lane, slot) = (self.lane(col), self.slot(row));
        self.with("square", [("lane", lane.into()), ("slot", slot.into())])
    }

    /// "row 6": one of the places along such a line.
    pub fn slot(&self, number: usize) -> String {
        let across = if self.fill() == Fill::Columns { "row" } else { "column" };
        self.with(across, [("number", self.number(number).into())])
    }

    /// "column 4": one of the lines that the search fills.
    pub fn lane(&self, number: usize) -> String {
        let along = if self.fill() == Fill::Columns { "column" } else { "row" };
        self.with(along, [("number", self.number(number).into())])
    }
}

pub fn capitalised(mut sentence: String) -> String {
    if let Some(initial) = sentence.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    sentence
}
