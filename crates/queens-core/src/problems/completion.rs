//! Questions that the search answers in silence.

use super::problem::Problem;
use super::recursive::explore;
use crate::search::{Counters, Phase};
use std::convert::Infallible;
use std::ops::ControlFlow;

/// The work of a search that may have been stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// Calls, the first one included.
    pub nodes: u64,
    pub solutions: u64,
    /// Whether it has ended, or has found all that was wanted.
    pub is_whole: bool,
}

impl Effort {
    /// Searches from `state` until it has `wanted` solutions, or has had `most` nodes.
    pub fn of<P: Problem>(problem: &P, mut state: P::State, wanted: u64, most: u64) -> Self {
        let (mut nodes, mut solutions) = (1, 0);
        let flow = explore(problem, &mut state, &mut |phase, _, _| {
            match phase {
                Phase::Place if nodes >= most => return ControlFlow::Break(false),
                Phase::Place => nodes += 1,
                Phase::Solution => solutions += 1,
                _ => {}
            }
            if solutions == wanted { ControlFlow::Break(true) } else { ControlFlow::Continue(()) }
        });
        Self { nodes, solutions, is_whole: flow.break_value().unwrap_or(true) }
    }
}

/// Whether some solution begins with `state`. It takes its nodes off the `budget`, and is `None` if they are too few.
pub fn can_be_completed<P: Problem>(
    problem: &P,
    state: &P::State,
    budget: &mut u64,
) -> Option<bool> {
    let effort = Effort::of(problem, state.clone(), 1, *budget);
    *budget = budget.saturating_sub(effort.nodes);
    effort.is_whole.then_some(effort.solutions > 0)
}

/// Those of the whole search, and the step of its first solution. `watch` is told them at each placement.
pub fn totals<P: Problem>(problem: &P, mut watch: impl FnMut(Counters)) -> (Counters, Option<u64>) {
    // The other counters follow from these. Keeping them all takes longer than a simple search does.
    let (mut clashes, mut placements, mut backtracks, mut solutions) = (0, 0, 0, 0);
    let counters = |clashes, placements, backtracks, solutions| {
        let tries = clashes + placements;
        let steps = 2 * tries + backtracks + solutions;
        Counters { steps, tries, clashes, placements, backtracks, solutions, classes: 0 }
    };
    let mut first = None;
    _ = explore(problem, &mut problem.start(), &mut |phase, _, _| {
        match phase {
            Phase::Clash => clashes += 1,
            Phase::Backtrack => backtracks += 1,
            Phase::Place => {
                placements += 1;
                watch(counters(clashes, placements, backtracks, solutions));
            }
            Phase::Solution => {
                solutions += 1;
                if solutions == 1 {
                    first = Some(counters(clashes, placements, backtracks, solutions).steps);
                }
            }
            _ => {}
        }
        ControlFlow::<Infallible>::Continue(())
    });
    let mut all = counters(clashes, placements, backtracks, solutions);
    all.count(Phase::Done);
    (all, first)
}

pub fn count<P: Problem>(problem: &P) -> u64 {
    Effort::of(problem, problem.start(), u64::MAX, u64::MAX).solutions
}
