//! Many runs of one strategy, added up.

use super::run::StrategyRun;
use super::setup::Setup;
use super::step::{Ending, Step};
use crate::playback::Run;
use crate::playback::worker::{Job, Worker};
use std::collections::BTreeMap;

/// The first run has the setup's seed, and each later one the seed after.
#[derive(Clone)]
pub struct Trials {
    current: StrategyRun,
    pub wanted: u64,
    /// The runs that have ended, and those of them that found a solution or met the limit.
    pub runs: u64,
    pub solved: u64,
    pub stopped: u64,
    /// Solutions, placements, checks, moves when solved and moves when not.
    sums: [f64; 5],
    /// For each bin of checks, the runs that were solved and those that were not.
    pub histogram: BTreeMap<u32, [u64; 2]>,
}

impl Trials {
    /// Work differs by powers of ten, so a power of ten is cut into this many equal ratios.
    pub const BINS_A_DECADE: u32 = 10;

    /// `first` must be at step 0.
    pub fn new(first: StrategyRun, wanted: u64) -> Self {
        let (runs, solved, stopped, sums, histogram) = Default::default();
        Self { current: first, wanted, runs, solved, stopped, sums, histogram }
    }

    pub fn setup(&self) -> &Setup {
        self.current.setup()
    }

    pub fn is_done(&self) -> bool {
        self.runs == self.wanted
    }

    /// From 0 to 1. A single run is taken to need all of its limit.
    pub fn part_done(&self) -> f64 {
        let (setup, part) = (self.setup(), self.current.step() as f64 / self.setup().limit as f64);
        match self.is_done() {
            true => 1.0,
            false if setup.strategy.is_random() => (self.runs as f64 + part) / self.wanted as f64,
            false => part,
        }
    }

    /// Does a millisecond's work, or so.
    pub fn work(&mut self) {
        let mut steps = (200_000 / self.setup().size as u64).min(10_000);
        while steps > 0 && !self.is_done() {
            let before = self.current.step();
            self.current.run_to(before + steps);
            steps -= self.current.step() - before;
            if let Step::Done(ending) = self.current.latest() {
                self.add(ending);
                let seed = self.setup().seed.wrapping_add(1);
                self.current = StrategyRun::of_checked(Setup { seed, ..self.setup().clone() });
            }
        }
    }

    fn add(&mut self, ending: Ending) {
        let (run, work) = (&self.current, self.current.work());
        // Without chance every run is the same.
        let times = if run.setup().strategy.is_random() { 1 } else { self.wanted };
        let is_solved = u64::from(run.solutions() > 0);
        self.runs += times;
        self.solved += times * is_solved;
        self.stopped += times * u64::from(ending == Ending::Stopped);
        let moves = [work.moves * is_solved, work.moves * (1 - is_solved)];
        let values = [run.solutions(), work.placements, work.checks, moves[0], moves[1]];
        for (sum, value) in self.sums.iter_mut().zip(values) {
            *sum += value as f64 * times as f64;
        }
        let bin = libm::log10(work.checks.max(1) as f64) * f64::from(Self::BINS_A_DECADE);
        self.histogram.entry(bin as u32).or_default()[1 - is_solved as usize] += times;
    }

    /// Solutions, placements and checks.
    pub fn means(&self) -> [f64; 3] {
        [0, 1, 2].map(|it| self.sums[it] / self.runs.max(1) as f64)
    }

    /// When solved and when stuck, for a local search that has had such runs.
    pub fn mean_moves(&self) -> [Option<f64>; 2] {
        let is_local = self.setup().strategy.is_local();
        [(self.sums[3], self.solved), (self.sums[4], self.runs - self.solved)]
            .map(|(sum, runs)| (is_local && runs > 0).then(|| sum / runs as f64))
    }
}

/// Trials for a window, which must never wait for them. Dropping it ends them.
pub struct BackgroundTrials {
    worker: Worker<Vec<Trials>>,
    /// As far as they have got.
    pub trials: Vec<Trials>,
}

impl Job for Vec<Trials> {
    type Batch = Self;
    const BACKLOG: usize = 64;

    fn next_batch(&mut self) -> Option<Self> {
        self.iter_mut().filter(|it| !it.is_done()).min_by_key(|it| it.runs)?.work();
        Some(self.clone())
    }
}

impl BackgroundTrials {
    pub fn start(trials: Vec<Trials>) -> Self {
        Self { worker: Worker::start(trials.clone()), trials }
    }

    /// Returns whether they are still under way.
    pub fn poll(&mut self) -> bool {
        let Some(mut batches) = self.worker.ready() else { return false };
        batches.pop().into_iter().for_each(|latest| self.trials = latest);
        true
    }
}
