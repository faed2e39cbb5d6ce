//! The two things that a worker does for a playhead.

use super::breakpoints::Breakpoints;
use super::run::Run;
use super::worker::Job;
use crate::search::{Event, Goal, Phase};

/// The steps between checkpoints, until they have to be thinned.
pub const CHECKPOINT_GAP: u64 = 1 << 14;

/// Whether `run` is at a solution that is worth a clone, when `kept` was the last.
#[inline]
pub fn is_solution_to_keep<R: Run>(run: &R, kept: Option<&R>) -> bool {
    const ALWAYS_KEPT: u64 = 1 << 10;
    let now = run.progress();
    let is_apart = |kept: &R| now.step().abs_diff(kept.progress().step()) >= R::SOLUTION_GAP;
    now.phase == Phase::Solution
        && (now.counters.solutions <= ALWAYS_KEPT || kept.is_none_or(is_apart))
}

/// Every event, for a run that is being watched.
#[derive(Clone)]
pub struct SendEvents<R: Run> {
    pub solver: R::Solver,
    pub run: R,
}

impl<R: Run> Job for SendEvents<R> {
    type Batch = Vec<Option<Event>>;
    const BACKLOG: usize = 8;

    fn next_batch(&mut self) -> Option<Self::Batch> {
        const EVENTS: usize = 512;
        let mut batch = Vec::with_capacity(EVENTS);
        self.run.run_while(self.solver, |_, event| {
            batch.push(event);
            batch.len() < EVENTS
        });
        (!batch.is_empty()).then_some(batch)
    }
}

/// Checkpoints, solutions and the latest state, for a run at full speed.
#[derive(Clone)]
pub struct FastForward<R: Run> {
    pub solver: R::Solver,
    pub run: R,
    pub goal: Goal,
    pub breakpoints: Breakpoints,
    pub stopped: bool,
    /// Always [`Self::take_steps`]. As a pointer, it is compiled where the playback is made and not
    /// where it is used, so the teaching solvers get this crate's optimisation.
    pub inner_loop: InnerLoop<R>,
}

pub type InnerLoop<R> = fn(&mut FastForward<R>, u64) -> Vec<R>;

impl<R: Run> FastForward<R> {
    /// Takes at least one step and at most `steps`. Returns the states worth keeping, the latest last.
    pub fn take_steps(&mut self, steps: u64) -> Vec<R> {
        let last_step = self.run.progress().step().saturating_add(steps);
        let mut kept = Vec::<R>::new();
        self.run.run_while(self.solver, |run, _| {
            let now = run.progress();
            self.stopped =
                self.goal.is_reached_by(now) || self.breakpoints.stop_at(run) || now.is_done();
            let is_last = self.stopped || now.step() == last_step;
            if is_last || is_solution_to_keep(run, kept.last()) || now.step() % CHECKPOINT_GAP == 0
            {
                kept.push(run.clone());
            }
            !is_last
        });
        self.stopped |= self.run.progress().is_done();
        kept
    }
}

impl<R: Run> Job for FastForward<R> {
    /// With whether it has stopped.
    type Batch = (Vec<R>, bool);
    /// Enough that the worker is not held up by a slow frame.
    const BACKLOG: usize = 256;

    fn next_batch(&mut self) -> Option<Self::Batch> {
        // Under a millisecond's work, so that cancelling is prompt.
        (!self.stopped).then(|| ((self.inner_loop)(self, 4 * CHECKPOINT_GAP), self.stopped))
    }
}
