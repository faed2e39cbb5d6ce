//! Several strategies on one timeline, all allowed the same number of checks.

use super::run::StrategyRun;
use super::step::Step;
use crate::board::Queens;
use crate::playback::Run;
use crate::search::{Event, Phase, Progress};

/// Each step gives everyone just enough checks for someone to take a step.
#[derive(Clone)]
pub struct Race {
    entrants: Vec<StrategyRun>,
    /// Each entrant one step on, to know what that step costs.
    ahead: Vec<StrategyRun>,
    checks: u64,
    progress: Progress,
}

impl Race {
    pub fn new(entrants: Vec<StrategyRun>) -> Self {
        let mut ahead = entrants.clone();
        ahead.iter_mut().for_each(StrategyRun::take_step);
        Self { entrants, ahead, checks: 0, progress: Progress::default() }
    }

    pub fn entrants(&self) -> &[StrategyRun] {
        &self.entrants
    }

    /// What everyone has been allowed so far.
    pub fn checks(&self) -> u64 {
        self.checks
    }

    /// What one entrant has used. One that is still running is in the middle of a step.
    pub fn checks_of(&self, entrant: &StrategyRun) -> u64 {
        if entrant.progress().is_done() { entrant.work().checks } else { self.checks }
    }

    /// Those who have solved it with the fewest checks, once no one can catch them up.
    pub fn winners(&self) -> Vec<&StrategyRun> {
        let solvers = self.entrants.iter().filter(|it| it.solutions() > 0);
        let Some(fewest) = solvers.clone().map(|it| it.work().checks).min() else {
            return Vec::new();
        };
        // Some steps cost no checks, so another may yet solve it with just as many.
        let will_tie = |ahead: &StrategyRun| {
            let mut run = ahead.clone();
            while run.work().checks <= fewest && run.solutions() == 0 && !run.progress().is_done() {
                run.take_step();
            }
            run.work().checks <= fewest && run.solutions() > 0
        };
        let mut others = self.entrants.iter().zip(&self.ahead).filter(|it| it.0.solutions() == 0);
        let is_settled = !others.any(|(_, ahead)| will_tie(ahead));
        solvers.filter(|it| is_settled && it.work().checks == fewest).collect()
    }

    fn next_checks(&self) -> Option<u64> {
        let running = self.entrants.iter().zip(&self.ahead).filter(|it| !it.0.progress().is_done());
        running.map(|(_, ahead)| ahead.work().checks).min()
    }
}

impl Run for Race {
    type Solver = ();

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn event(&self) -> Option<Event> {
        None
    }

    fn take_step(&mut self) {
        let Some(checks) = self.next_checks() else {
            return self.progress.record(Phase::Done, Queens::EMPTY);
        };
        let mut phase = Phase::Other;
        for (entrant, ahead) in self.entrants.iter_mut().zip(&mut self.ahead) {
            if !entrant.progress().is_done() && ahead.work().checks == checks {
                entrant.take_step();
                ahead.run_to(entrant.step() + 1);
                phase = if entrant.latest() == Step::Solution { Phase::Solution } else { phase };
            }
        }
        self.checks = checks;
        self.progress.record(phase, Queens::EMPTY);
    }
}
