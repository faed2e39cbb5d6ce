//! The selected row of the solutions list, and what can be done with it.

use super::{Direction, Interlude, Session};
use queens_core::{Cursor, Goal, Symmetry};

impl Session {
    /// The list has the solutions up to the playhead, or the first of each class.
    pub fn row_count(&self) -> u64 {
        let counters = self.cursor().counters();
        if self.lists_classes { counters.classes } else { counters.solutions }
    }

    /// The moment at which a row was found. Rows are not stored, but found again when needed.
    pub fn row(&self, row: u64, budget: &mut u64) -> Option<Cursor> {
        let goal = if self.lists_classes { Goal::Class(row) } else { Goal::Solution(row) };
        self.playback.look_up(goal, budget)
    }

    /// Travelling back can take the selected row out of the list.
    pub fn selection(&self) -> Option<u64> {
        self.selection.filter(|row| (1..=self.row_count()).contains(row))
    }

    pub fn select(&mut self, row: u64) {
        self.selection = Some(row);
    }

    pub fn move_selection(&mut self, direction: Direction) {
        let last = self.row_count();
        self.selection = Some(match (self.selection(), direction) {
            (None, Direction::Forward) => 1,
            (None, Direction::Backward) => last,
            (Some(row), Direction::Forward) => last.min(row + 1),
            (Some(row), Direction::Backward) => 1.max(row - 1),
        });
    }

    pub fn replay_selected(&mut self) {
        if let Some(found) = self.selected_or_latest() {
            self.interlude = Some(Interlude::replay(found.counters().solutions, found.queens()));
        }
    }

    pub fn transform_selected(&mut self, symmetry: Option<Symmetry>) {
        let Some(solution) = self.selected_or_latest().map(|found| found.queens()) else { return };
        let shown = self.interlude.as_ref().and_then(Interlude::symmetry);
        let others = || Symmetry::ALL.into_iter().skip(1);
        let next = others().skip_while(|symmetry| Some(*symmetry) != shown).nth(1);
        self.interlude =
            symmetry.or(next).or(others().next()).map(|s| Interlude::transform(solution, s));
    }

    fn selected_or_latest(&mut self) -> Option<Cursor> {
        let row = self.selection().or(Some(self.row_count()).filter(|count| *count > 0))?;
        self.selection = Some(row);
        // It is never further than one gap between checkpoints.
        self.row(row, &mut { u64::MAX })
    }
}
