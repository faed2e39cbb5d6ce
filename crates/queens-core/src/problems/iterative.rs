//! Backtracking with no recursion, for any problem: the path remembers which choice each level has
//! reached, so it does the job of the call stack. Each turn of the loop is one step, so it can be
//! paused, cloned and played.

use super::problem::Problem;
use crate::playback::Run;
use crate::search::{Phase, Progress};
use std::sync::Arc;

/// As [`Run::SOLUTION_GAP`]. Subsets have a solution in every seven steps.
pub const SOLUTION_GAP: u64 = 1 << 13;

pub struct Walk<P: Problem> {
    pub problem: Arc<P>,
    pub state: P::State,
    progress: Progress,
    /// What each number in the path stands for.
    pub choices: Vec<P::Choice>,
    /// For each level of the path in turn, why each of its choices so far was refused, if it was.
    pub tested: Vec<Option<P::Conflict>>,
    /// The kind of the step before the latest.
    pub before: Phase,
}

impl<P: Problem> Run for Walk<P> {
    type Solver = ();
    const SOLUTION_GAP: u64 = SOLUTION_GAP;

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn take_step(&mut self) {
        self.before = self.progress.phase;
        self.progress.phase = match self.progress.phase {
            Phase::Other | Phase::Place if self.problem.is_solution(&self.state) => {
                self.problem.keep(&mut self.state);
                Phase::Solution
            }
            Phase::Other | Phase::Place => self.try_choice(0),
            Phase::Try => self.test(),
            Phase::Clash | Phase::Backtrack => {
                self.choices.pop();
                let next = self.progress.path.pop().map_or(0, |number| number + 1);
                self.try_choice(next)
            }
            Phase::Solution => self.go_back(),
            Phase::Done => return,
        };
        self.progress.tally(|counter| *counter += 1);
    }
}

impl<P: Problem> Walk<P> {
    fn try_choice(&mut self, number: usize) -> Phase {
        let Some(choice) = self.problem.choices(&self.state).nth(number) else {
            // The root's are kept, to be seen at the end.
            self.tested
                .truncate(self.tested.len() - if self.choices.is_empty() { 0 } else { number });
            return self.go_back();
        };
        self.choices.push(choice);
        self.progress.path.push(number);
        Phase::Try
    }

    fn test(&mut self) -> Phase {
        let choice = self.choices[self.choices.len() - 1];
        let conflict = self.problem.conflict(&self.state, choice);
        self.tested.push(conflict);
        if conflict.is_some() {
            return Phase::Clash;
        }
        self.problem.apply(&mut self.state, choice);
        Phase::Place
    }

    fn go_back(&mut self) -> Phase {
        let Some(&choice) = self.choices.last() else { return Phase::Done };
        self.problem.undo(&mut self.state, choice);
        Phase::Backtrack
    }

    /// At step 0.
    pub fn new(problem: Arc<P>, state: P::State) -> Self {
        let (progress, choices, tested) = Default::default();
        Self { problem, state, progress, choices, tested, before: Phase::Other }
    }

    /// Tries the choice of that number as a person would, without those before it. Such a walk is to be
    /// looked at, and not played on. Returns whether there is such a choice.
    pub fn choose(&mut self, number: usize) -> bool {
        let is_open = !self.problem.is_solution(&self.state);
        let choice = self.problem.choices(&self.state).nth(number).filter(|_| is_open);
        choice.is_some_and(|choice| self.make(number, choice))
    }

    /// The same for a choice that this search might not offer here, such as a digit for another cell.
    pub fn make(&mut self, number: usize, choice: P::Choice) -> bool {
        let is_open = matches!(self.progress.phase, Phase::Other | Phase::Place);
        if is_open {
            self.tested.resize(self.tested.len() + number, None);
            self.choices.push(choice);
            self.progress.path.push(number);
            self.progress.phase = Phase::Try;
            self.take_step();
        }
        is_open
    }
}

impl<P: Problem> Clone for Walk<P> {
    fn clone(&self) -> Self {
        let (problem, state) = (self.problem.clone(), self.state.clone());
        Self { problem, state, choices: self.choices.clone(), tested: self.tested.clone(), ..*self }
    }
}
