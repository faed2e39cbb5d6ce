//! Backtracking by recursion, for any problem: choose, explore, un-choose.
//!
//! Each `?` lets the listener stop the search, and the calls then simply return.

use super::problem::Problem;
use crate::search::Phase;
use std::ops::ControlFlow;

/// Finds every way to complete `state`. `report` is given each step, with the number of its choice.
pub fn explore<P: Problem, B>(
    problem: &P,
    state: &mut P::State,
    report: &mut impl FnMut(Phase, usize, &P::State) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if problem.is_solution(state) {
        problem.keep(state);
        return report(Phase::Solution, 0, state);
    }
    for (number, choice) in problem.choices(state).enumerate() {
        report(Phase::Try, number, state)?;
        if problem.conflict(state, choice).is_some() {
            report(Phase::Clash, number, state)?;
        } else {
            problem.apply(state, choice);
            report(Phase::Place, number, state)?;
            explore(problem, state, report)?;
            problem.undo(state, choice);
            report(Phase::Backtrack, number, state)?;
        }
    }
    ControlFlow::Continue(())
}
