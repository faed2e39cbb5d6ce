//! Names for moments in a run.

use super::cursor::Cursor;
use super::progress::{Counters, Phase, Progress};
use crate::board::Queens;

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
        Jump::NextSolution.goal(&cursor.progress)
    }

    /// The last solution before `cursor`, or else step 0.
    pub fn previous_solution(cursor: &Cursor) -> Self {
        Jump::PreviousSolution.goal(&cursor.progress)
    }

    /// The first backtrack after `cursor`.
    pub fn next_backtrack(cursor: &Cursor) -> Self {
        Jump::NextBacktrack.goal(&cursor.progress)
    }

    /// The last backtrack before `cursor`, or else step 0.
    pub fn previous_backtrack(cursor: &Cursor) -> Self {
        Jump::PreviousBacktrack.goal(&cursor.progress)
    }

    /// The end of all that follows from the square being tried or just taken; else the next step.
    pub fn step_over(cursor: &Cursor) -> Self {
        Jump::Over.goal(&cursor.progress)
    }

    /// The return of the current call: the backtrack in its caller, or the end of the search.
    pub fn step_out(cursor: &Cursor) -> Self {
        Jump::Out.goal(&cursor.progress)
    }

    /// Whether `cursor` is at this moment or after it.
    #[inline]
    pub fn is_reached(&self, cursor: &Cursor) -> bool {
        self.is_reached_by(&cursor.progress)
    }

    #[inline]
    pub(crate) fn is_reached_by(&self, progress: &Progress) -> bool {
        let counters = &progress.counters;
        match self {
            Self::Step(step) => counters.steps >= *step,
            Self::Solution(index) => counters.solutions >= *index,
            Self::Class(index) => counters.classes >= *index,
            Self::Backtrack(index) => counters.backtracks >= *index,
            Self::Enter(node) | Self::Leave(node) => self.is_node_reached(node, progress),
        }
    }

    fn is_node_reached(&self, node: &Queens, progress: &Progress) -> bool {
        let path = &progress.path;
        if let Some((here, there)) = path.rows().iter().zip(node.rows()).find(|(a, b)| a != b) {
            return here > there;
        }
        // One of the two lies on the way to the other.
        let finished = matches!(progress.phase, Phase::Clashed | Phase::Lifted | Phase::Done);
        let entering = matches!(self, Self::Enter(_));
        if path.len() > node.len() {
            entering
        } else if path.len() == node.len() && entering {
            progress.phase != Phase::Trying
        } else {
            finished
        }
    }
}

/// A goal that depends on where a run stands. [`Goal`]'s functions of the same names say what each is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "see above")]
pub enum Jump {
    NextSolution,
    PreviousSolution,
    NextBacktrack,
    PreviousBacktrack,
    Over,
    Out,
}

impl Jump {
    /// Where it leads.
    pub fn goal(self, from: &Progress) -> Goal {
        let Progress { counters, phase, path } = *from;
        let (Counters { solutions, backtracks, .. }, is) = (counters, |it| u64::from(phase == it));
        match (self, phase) {
            (Self::NextSolution, _) => Goal::Solution(solutions + 1),
            (Self::PreviousSolution, _) => Goal::Solution(solutions - is(Phase::Solved)),
            (Self::NextBacktrack, _) => Goal::Backtrack(backtracks + 1),
            (Self::PreviousBacktrack, _) => Goal::Backtrack(backtracks - is(Phase::Lifted)),
            // A solution is reported by a call of its own, past the last column.
            (Self::Over, Phase::Trying | Phase::Placed) | (Self::Out, Phase::Solved) => {
                Goal::Leave(path)
            }
            (Self::Over, _) => Goal::Step(counters.steps + 1),
            (Self::Out, _) => Goal::Leave(path.first(path.len().saturating_sub(1))),
        }
    }
}
