//! Names for moments in a run.

use super::path::Path;
use super::progress::{Counters, Phase, Progress};

/// A moment in the search. Once a cursor has reached a goal, every later cursor has too, so any
/// goal can be found by a binary search of checkpoints and a short run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Enter(Path),
    /// The clash or backtrack that finishes this node and all below it.
    Leave(Path),
}

impl Goal {
    /// The last step.
    pub const END: Self = Self::Leave(Path::EMPTY);

    /// Whether a run is at this moment or after it.
    #[inline]
    pub fn is_reached_by(&self, progress: &Progress) -> bool {
        let counters = &progress.counters;
        match self {
            Self::Step(step) => counters.steps >= *step,
            Self::Solution(index) => counters.solutions >= *index,
            Self::Class(index) => counters.classes >= *index,
            Self::Backtrack(index) => counters.backtracks >= *index,
            Self::Enter(node) | Self::Leave(node) => self.is_node_reached(node, progress),
        }
    }

    fn is_node_reached(&self, node: &Path, progress: &Progress) -> bool {
        let path = &progress.path;
        if let Some((here, there)) = path.fork(node) {
            return here > there;
        }
        // One of the two lies on the way to the other.
        let finished = matches!(progress.phase, Phase::Clash | Phase::Backtrack | Phase::Done);
        let entering = matches!(self, Self::Enter(_));
        if path.len() > node.len() {
            entering
        } else if path.len() == node.len() && entering {
            progress.phase != Phase::Try
        } else {
            finished
        }
    }
}

/// A goal that depends on where a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    /// The first solution after it.
    NextSolution,
    /// The last solution before it, or else step 0.
    PreviousSolution,
    /// The first backtrack after it.
    NextBacktrack,
    /// The last backtrack before it, or else step 0.
    PreviousBacktrack,
    /// The end of all that follows from the choice being tried or just made; else the next step.
    Over,
    /// The return of the current call: the backtrack in its caller, or the end of the search.
    Out,
}

impl Jump {
    /// Where it leads.
    pub fn goal(self, from: &Progress) -> Goal {
        let Progress { counters, phase, path } = *from;
        let (Counters { solutions, backtracks, .. }, is) = (counters, |it| u64::from(phase == it));
        match (self, phase) {
            (Self::NextSolution, _) => Goal::Solution(solutions + 1),
            (Self::PreviousSolution, _) => Goal::Solution(solutions - is(Phase::Solution)),
            (Self::NextBacktrack, _) => Goal::Backtrack(backtracks + 1),
            (Self::PreviousBacktrack, _) => Goal::Backtrack(backtracks - is(Phase::Backtrack)),
            // A solution is reported by a call of its own, below the last choice.
            (Self::Over, Phase::Try | Phase::Place) | (Self::Out, Phase::Solution) => {
                Goal::Leave(path)
            }
            (Self::Over, _) => Goal::Step(counters.steps + 1),
            (Self::Out, _) => Goal::Leave(path.first(path.len().saturating_sub(1))),
        }
    }
}
