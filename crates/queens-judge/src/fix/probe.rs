//! One run that a variant must pass: a board of some size, or a test.

use super::bench::Pause;
use super::failed::Failed;
use super::resize::{Resize, can_shrink};
use crate::assignment::Test;
use crate::chapter::Case;
use crate::explain::plain::{Runs, Start};
use crate::explain::recording::Header;
use queens_run::Trial;

/// Ten solutions show better than two how close a variant comes, so 5 is first.
const SMALL: [usize; 3] = [5, 4, 6];

const MOST_TESTS: usize = 16;

/// The work on a board grows fourfold with its size. That of 5 has some 250 tries.
fn like_a_board(case: &Case) -> usize {
    let instance = case.instance();
    let tries = instance.effort().nodes * instance.start().levels_and_width()[1] as u64;
    (5..10).find(|size| 1 << (2 * size - 2) >= 2 * tries).unwrap_or(10)
}

#[derive(Clone)]
pub struct Probe {
    /// That of its largest board, or of one that takes as much work.
    pub size: usize,
    pub header: Header,
    pub trial: Trial,
    pub test: Option<Test>,
    pub resize: Option<Resize>,
}

impl Failed {
    fn probe(&self, size: usize, test: Option<Test>) -> Probe {
        let mut no_run = |_: &Trial| Err(Pause::Over);
        let mut runs = Runs::new(&self.submission, &self.options, &mut no_run);
        (runs.prompt, runs.expect) = (self.header.prompt.clone(), self.header.expect);
        let Trial { call, alone, arguments, .. } = &self.trial;
        let start = Start {
            call: call.clone(),
            is_alone: *alone,
            is_sized: true,
            takes_argument: !arguments.is_empty(),
        };
        let (header, trial) = match self.attempt.as_ref().zip(test.as_ref()) {
            Some(((attempt, _), test)) => attempt.plan(&runs, test),
            None => runs.plan(&start, size),
        };
        let resize =
            self.own_size().filter(|own| *own != size).map(|from| Resize { from, to: size });
        let call = trial
            .call
            .as_ref()
            .map(|call| resize.map_or(call.clone(), |resize| resize.numbers(call)));
        Probe {
            size,
            header,
            trial: Trial { call, recorded: self.file.path(), ..trial },
            test,
            resize,
        }
    }

    /// `None` if no test of the assignment is a pattern for one of that size.
    pub(super) fn probe_at(&self, size: usize) -> Option<Probe> {
        let test = match &self.attempt {
            Some((attempt, _)) => Some(
                attempt
                    .assignment
                    .tests
                    .iter()
                    .find_map(|test| test.at_size(size, &attempt.assignment.task))?,
            ),
            None => None,
        };
        Some(self.probe(size, test))
    }

    /// For another problem than queens: the run that has failed, and then the others.
    pub(super) fn tests(&self) -> Vec<Probe> {
        let mut no_run = |_: &Trial| Err(Pause::Over);
        let mut runs = Runs::new(&self.submission, &self.options, &mut no_run);
        runs.prompt = self.header.prompt.clone();
        let probe = |(header, trial): (Header, Trial), test| {
            let size =
                header.exercise.as_ref().map_or(SMALL[2], |exercise| like_a_board(&exercise.case));
            Probe {
                size,
                header,
                trial: Trial { recorded: self.file.path(), ..trial },
                test,
                resize: None,
            }
        };
        let Some((attempt, failed)) = &self.attempt else {
            let all = [(self.header.clone(), self.trial.clone())]
                .into_iter()
                .chain(self.other_tests.clone());
            return all.map(|planned| probe(planned, None)).collect();
        };
        let tests = &attempt.assignment.tests;
        let order = [*failed].into_iter().chain((0..tests.len()).filter(|place| place != failed));
        order
            .map(|place| probe(attempt.plan(&runs, &tests[place]), Some(tests[place].clone())))
            .collect()
    }

    /// The small boards, and then the run that has failed unless it is one of them.
    pub(super) fn probes(&self) -> (Vec<Probe>, Option<Probe>) {
        if !self.is_of_queens() {
            let mut tests = self.tests();
            tests.truncate((tests.len() - 1).clamp(1, MOST_TESTS));
            return (tests, None);
        }
        let own_size = self.own_size();
        let takes_size =
            own_size.is_none() && (self.attempt.is_some() || self.header.size.is_some());
        let is_resized = own_size.is_some_and(|size| size > 6 && can_shrink(&self.file, size));
        let small = Vec::from_iter(
            SMALL
                .iter()
                .filter(|_| takes_size || is_resized)
                .filter_map(|size| self.probe_at(*size)),
        );
        let test =
            self.attempt.as_ref().map(|(attempt, place)| attempt.assignment.tests[*place].clone());
        let size = test
            .as_ref()
            .and_then(|test| test.cases.iter().map(|case| case.size()).max())
            .or(own_size)
            .or(self.header.size);
        let is_new = small.iter().all(|probe| Some(probe.size) != size)
            || test.as_ref().is_some_and(|test| test.plain_size().is_none());
        let own = size
            .or(test.as_ref().map(|_| SMALL[2]))
            .filter(|_| is_new)
            .map(|size| self.probe(size, test));
        (small, own)
    }
}
