//! Names for moments in the search.

use crate::cursor::Phase;
use crate::{Cursor, Event, Queens};

/// A moment in the search. Once a cursor has reached a goal, every later cursor has too, so any
/// goal can be found by a binary search of checkpoints and a short run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// That step.
    Step(u64),
    /// That solution, counted from 1.
    Solution(u64),
    /// The first solution of that symmetry class, counted from 1.
    Class(u64),
    /// That backtrack, counted from 1.
    Backtrack(u64),
    /// The clash or placement that makes this node of the search tree.
    Enter(Queens),
    /// The clash or backtrack that finishes this node and all below it.
    Leave(Queens),
}

impl Goal {
    /// The last step.
    pub const END: Self = Self::Leave(Queens::EMPTY);

    /// The first solution after `cursor`.
    pub fn next_solution(cursor: &Cursor) -> Self {
        Self::Solution(cursor.counters().solutions + 1)
    }

    /// The last solution before `cursor`, or else step 0.
    pub fn previous_solution(cursor: &Cursor) -> Self {
        Self::Solution(cursor.counters().solutions - u64::from(cursor.phase() == Phase::Solved))
    }

    /// The first backtrack after `cursor`.
    pub fn next_backtrack(cursor: &Cursor) -> Self {
        Self::Backtrack(cursor.counters().backtracks + 1)
    }

    /// The last backtrack before `cursor`, or else step 0.
    pub fn previous_backtrack(cursor: &Cursor) -> Self {
        Self::Backtrack(cursor.counters().backtracks - u64::from(cursor.phase() == Phase::Lifted))
    }

    /// The end of all that follows from the square being tried or just taken; else the next step.
    pub fn step_over(cursor: &Cursor) -> Self {
        match cursor.event() {
            Some(Event::Try(_) | Event::Place(_)) => Self::Leave(*cursor.path()),
            _ => Self::Step(cursor.step() + 1),
        }
    }

    /// The return of the current call: the backtrack in its caller, or the end of the search.
    pub fn step_out(cursor: &Cursor) -> Self {
        let path = *cursor.path();
        match cursor.phase() {
            // A solution is reported by a call of its own, past the last column.
            Phase::Solved => Self::Leave(path),
            _ => Self::Leave(path.first(path.len().saturating_sub(1))),
        }
    }

    /// Whether `cursor` is at this moment or after it.
    #[inline]
    pub fn is_reached(&self, cursor: &Cursor) -> bool {
        let counters = cursor.counters();
        match self {
            Self::Step(step) => counters.steps >= *step,
            Self::Solution(index) => counters.solutions >= *index,
            Self::Class(index) => counters.classes >= *index,
            Self::Backtrack(index) => counters.backtracks >= *index,
            Self::Enter(node) | Self::Leave(node) => self.is_node_reached(node, cursor),
        }
    }

    fn is_node_reached(&self, node: &Queens, cursor: &Cursor) -> bool {
        let path = cursor.path();
        if let Some((here, there)) = path.rows().iter().zip(node.rows()).find(|(a, b)| a != b) {
            return here > there;
        }
        // One of the two lies on the way to the other.
        let finished = matches!(cursor.phase(), Phase::Clashed | Phase::Lifted | Phase::Done);
        let entering = matches!(self, Self::Enter(_));
        if path.len() > node.len() {
            entering
        } else if path.len() == node.len() && entering {
            cursor.phase() != Phase::Trying
        } else {
            finished
        }
    }

    /// Whether `cursor` is at this very moment.
    pub(crate) fn is_at(&self, cursor: &Cursor) -> bool {
        self.is_reached(cursor) && {
            let mut before = cursor.clone();
            before.undo().is_none() || !self.is_reached(&before)
        }
    }
}
