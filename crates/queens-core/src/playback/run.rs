//! What [`Playback`](crate::Playback) needs of the thing that it plays.

use crate::search::{Algorithm, Cursor, Event, Phase, Progress};
use std::ops::ControlFlow;

/// Anything that goes step by step, as a value. A clone must go on exactly as the
/// original does, so a random generator belongs inside it.
pub trait Run: Clone + Send + Sync + 'static {
    /// Chooses among several ways to take the same steps. Most runs have one, and use `()`.
    type Solver: Copy + Default + Send + Sync;

    /// In steps, for a run whose solutions may come too thick for a clone of each to be kept.
    const SOLUTION_GAP: u64 = 0;

    /// How far it has got.
    fn progress(&self) -> &Progress;

    /// The latest step, if a board of queens shows it.
    fn event(&self) -> Option<Event> {
        None
    }

    /// The line of source that it is at, if play can be paused at one.
    fn line(&self) -> Option<u32> {
        None
    }

    /// Takes one step. It is not called once the run is done.
    fn take_step(&mut self);

    /// Takes steps, and shows each to `go_on`, until that returns `false` or the run is done.
    fn run_while(&mut self, _: Self::Solver, mut go_on: impl FnMut(&Self, Option<Event>) -> bool) {
        while !self.progress().is_done() {
            self.take_step();
            if !go_on(self, self.event()) {
                return;
            }
        }
    }

    /// Goes on to that step, or to the end.
    fn run_to(&mut self, step: u64) {
        if self.progress().step() < step {
            self.run_while(Default::default(), |run, _| run.progress().step() < step);
        }
    }

    /// The first step of that kind, unless there is none within a moment's search.
    fn first_step_of(mut self, phase: Phase) -> Option<u64> {
        const FARTHEST: u64 = 2_000_000;
        let is_before =
            |run: &Self| run.progress().phase() != phase && run.progress().step() < FARTHEST;
        if is_before(&self) {
            self.run_while(Default::default(), |run, _| is_before(run));
        }
        (self.progress().phase() == phase).then(|| self.progress().step())
    }

    /// Takes the step that a worker, running ahead on a clone, has reported.
    fn follow(&mut self, _reported: Option<Event>) {
        self.take_step();
    }

    /// Goes one step back, if that needs no history. Otherwise a checkpoint is replayed.
    fn take_back(&mut self) -> bool {
        false
    }
}

impl Run for Cursor {
    type Solver = Algorithm;

    #[inline]
    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn event(&self) -> Option<Event> {
        Self::event(self)
    }

    fn take_step(&mut self) {
        self.run_while(Algorithm::Iterative, |_, _| false);
    }

    fn run_while(
        &mut self,
        solver: Algorithm,
        mut go_on: impl FnMut(&Self, Option<Event>) -> bool,
    ) {
        let _ = solver.advance(self, |cursor, event| match go_on(cursor, Some(event)) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        });
    }

    fn follow(&mut self, reported: Option<Event>) {
        reported.iter().for_each(|event| self.apply(event));
    }

    fn take_back(&mut self) -> bool {
        self.undo().is_some()
    }
}
