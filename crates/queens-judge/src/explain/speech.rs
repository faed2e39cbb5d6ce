//! Names a square as her program does: by its own variables, counted as it counts.

use queens_core::{Queens, Square};
use queens_present::{Phrase, Words};

#[derive(Clone, Debug, Default)]
pub struct Speech {
    pub counts_from_zero: bool,
    /// The same for the solutions that it prints, where those show it.
    pub prints_from_zero: Option<bool>,
    /// The variables that hold the line being filled and the place along it, each with its first value.
    pub lane: Option<(String, usize)>,
    pub slot: Option<(String, usize)>,
}

impl Speech {
    pub fn words(&self, words: &Words) -> Words {
        words.filling(words.fill()).counting_from_zero(self.counts_from_zero)
    }

    /// `1 3 0 2`, as she would print it.
    pub fn board(&self, queens: Queens, words: &Words) -> String {
        words
            .filling(words.fill())
            .counting_from_zero(self.prints_from_zero.unwrap_or(self.counts_from_zero))
            .numbers(queens)
    }

    fn parts(&self, square: Square) -> (Option<String>, Option<String>) {
        let value = |variable: &Option<(String, usize)>, index: usize| {
            variable.as_ref().map(|(name, first)| format!("{name} = {}", first + index))
        };
        (value(&self.lane, square.col.index()), value(&self.slot, square.row.index()))
    }

    /// `row = 1, col = 0`, or as much of that as she has variables for.
    pub fn values(&self, square: Square, words: &Words) -> Option<String> {
        let (lane, slot) = self.parts(square);
        let (column, row) = words.fill().orient(lane, slot);
        Some(Vec::from_iter(row.into_iter().chain(column)).join(", "))
            .filter(|text| !text.is_empty())
    }

    /// The same in a sentence. What has no variable is said in words.
    pub fn square(&self, square: Square, words: &Words) -> String {
        let words = self.words(words);
        let (lane, slot) = match self.parts(square) {
            (Some(_), Some(_)) => {
                return format!("`{}`", self.values(square, &words).unwrap_or_default());
            }
            (None, None) => return words.square(square),
            parts => parts,
        };
        let lane = lane.map_or(words.lane(square.col.number()), |code| format!("`{code}`"));
        let slot = slot.map_or(words.slot(square.row.number()), |code| format!("`{code}`"));
        words.with("square-in-parts", [("lane", lane.into()), ("slot", slot.into())])
    }

    /// Which variable is which, if any is known.
    pub fn key(&self, words: &Words) -> Option<String> {
        let (column, row) = words.fill().orient(&self.lane, &self.slot);
        let id = match (row, column) {
            (Some(_), Some(_)) => "speech-both",
            (Some(_), None) => "speech-row",
            (None, Some(_)) => "speech-column",
            (None, None) => return None,
        };
        let name = |variable: &Option<(String, usize)>| {
            variable.as_ref().map_or(String::new(), |(name, _)| name.clone())
        };
        Some(
            Phrase::new(id)
                .with("row", name(row))
                .with("column", name(column))
                .with("first", usize::from(!self.counts_from_zero))
                .text(words),
        )
    }
}
