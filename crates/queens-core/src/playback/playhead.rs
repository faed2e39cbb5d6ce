//! The playhead: one displayed state of a run, moved by a worker, by going back, or by a seek.

use super::breakpoints::Breakpoints;
use super::jobs::{FastForward, InnerLoop, SendEvents};
use super::run::Run;
use super::timeline::Timeline;
use super::worker::{Job, Worker};
use crate::board::Position;
use crate::search::{Algorithm, Cursor, Event, Goal};
use std::{mem, vec};

/// Going back by replay keeps this many states, so that the next steps back cost nothing.
const TRAIL: u64 = 4096;

/// Why the playhead stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// A seek reached its goal.
    Arrived,
    /// Play met one of its [`Breakpoints`].
    Paused,
    /// There is no step further that way.
    OutOfSteps,
    /// The worker went away before the run was done.
    Failed,
}

/// A run that can be played, rewound and sought in, in bounded memory. A clone of it runs ahead on
/// a worker thread, and blocks whenever the playhead stands still.
pub struct Playback<R: Run = Cursor> {
    solver: R::Solver,
    cursor: R,
    timeline: Timeline<R>,
    activity: Activity<R>,
    inner_loop: InnerLoop<R>,
}

enum Activity<R: Run> {
    Idle,
    Play { worker: Box<Worker<SendEvents<R>>>, batch: vec::IntoIter<Option<Event>> },
    Rewind { trail: Vec<R> },
    Travel { worker: Box<Worker<FastForward<R>>>, goal: Goal, breakpoints: Box<Breakpoints> },
}

impl Playback {
    /// The teaching solvers' search, at step 0.
    pub fn new(position: impl Into<Position>, algorithm: Algorithm) -> Self {
        #[inline(never)]
        fn compiled_in_this_crate(start: Cursor) -> Playback {
            Playback::of(start)
        }
        Self { solver: algorithm, ..compiled_in_this_crate(Cursor::new(position)) }
    }

    /// The algorithm that makes the next event.
    pub fn algorithm(&self) -> Algorithm {
        self.solver
    }

    /// Hands the search to `algorithm`, from the playhead and not from where the worker had got to.
    pub fn set_algorithm(&mut self, algorithm: Algorithm) {
        self.solver = algorithm;
        if let Activity::Travel { goal, breakpoints, .. } =
            mem::replace(&mut self.activity, Activity::Idle)
        {
            self.travel(self.fast_forward(self.cursor.clone(), goal, *breakpoints));
        }
    }
}

impl<R: Run> Playback<R> {
    /// Any run, which must be at step 0.
    pub fn of(start: R) -> Self {
        let (timeline, inner_loop) = (Timeline::new(&start), FastForward::take_steps);
        Self {
            solver: Default::default(),
            cursor: start,
            timeline,
            activity: Activity::Idle,
            inner_loop,
        }
    }

    /// Where the playhead is.
    pub fn cursor(&self) -> &R {
        &self.cursor
    }

    /// The furthest that the playhead has been.
    pub fn frontier(&self) -> &R {
        self.timeline.frontier()
    }

    /// The steps of the explored solutions: all of them, or an even sample of many thousands.
    pub fn solution_steps(&self) -> impl Iterator<Item = u64> {
        self.timeline.solution_steps()
    }

    /// Moves up to `steps` forward, showing each event to `watch`. Ends any travel.
    pub fn play(
        &mut self,
        steps: u64,
        breakpoints: &Breakpoints,
        watch: impl FnMut(Event),
    ) -> Option<Stop> {
        let stop = self.follow_events(steps, breakpoints, watch);
        self.timeline.extend_to(&self.cursor);
        stop
    }

    fn follow_events(
        &mut self,
        steps: u64,
        breakpoints: &Breakpoints,
        mut watch: impl FnMut(Event),
    ) -> Option<Stop> {
        for _ in 0..steps {
            if self.cursor.progress().is_done() {
                break;
            }
            let Some(event) = self.next_event() else {
                self.activity = Activity::Idle;
                return Some(Stop::Failed);
            };
            self.cursor.follow(event);
            self.timeline.record(&self.cursor);
            event.into_iter().for_each(&mut watch);
            if breakpoints.stop_at(&self.cursor) {
                return Some(Stop::Paused);
            }
        }
        self.cursor.progress().is_done().then_some(Stop::OutOfSteps)
    }

    /// Moves up to `steps` back, showing each undone event to `watch`. Ends any travel.
    pub fn rewind(
        &mut self,
        steps: u64,
        breakpoints: &Breakpoints,
        mut watch: impl FnMut(Event),
    ) -> Option<Stop> {
        if !matches!(self.activity, Activity::Rewind { .. }) {
            self.activity = Activity::Idle;
        }
        for _ in 0..steps.min(self.cursor.progress().step()) {
            self.cursor.event().into_iter().for_each(&mut watch);
            self.step_back();
            if breakpoints.stop_at(&self.cursor) {
                return Some(Stop::Paused);
            }
        }
        (self.cursor.progress().step() == 0).then_some(Stop::OutOfSteps)
    }

    /// Goes to `goal`, or to the end if the run never reaches it. A short seek stops within this
    /// call; for a long one it returns `None`, and the playhead travels on through [`Self::poll`].
    pub fn seek(&mut self, goal: Goal) -> Option<Stop> {
        let nearest = self.timeline.nearest(&goal);
        if goal.is_reached_by(self.cursor.progress())
            || nearest.progress().step() > self.cursor.progress().step()
        {
            self.cursor = nearest;
        }
        self.activity = Activity::Idle;
        if goal.is_reached_by(self.cursor.progress()) {
            return Some(Stop::Arrived);
        }
        let mut job = self.fast_forward(self.cursor.clone(), goal, Breakpoints::default());
        if job.next_batch().is_some_and(|batch| self.follow(batch)) {
            return Some(self.outcome(&goal));
        }
        self.travel(job);
        None
    }

    /// Sets off at full speed, until one of `breakpoints` or the end. The playhead travels through
    /// [`Self::poll`].
    pub fn sprint(&mut self, breakpoints: &Breakpoints) {
        self.travel(self.fast_forward(
            self.cursor.clone(),
            Goal::Step(u64::MAX),
            breakpoints.clone(),
        ));
    }

    /// Whether a seek or a sprint is under way.
    pub fn is_travelling(&self) -> bool {
        matches!(self.activity, Activity::Travel { .. })
    }

    /// Brings the playhead up to a travelling worker, without waiting for it.
    pub fn poll(&mut self) -> Option<Stop> {
        self.catch_up(Worker::ready)
    }

    /// Waits until the travel under way, if any, has stopped.
    pub fn wait(&mut self) -> Option<Stop> {
        let mut stop = None;
        while self.is_travelling() {
            stop = self.catch_up(|worker| Some(vec![worker.wait()?]));
        }
        stop
    }

    /// Cancels any travel. The playhead stays where it is.
    pub fn halt(&mut self) {
        if self.is_travelling() {
            self.activity = Activity::Idle;
        }
    }

    /// The state at an explored `goal`, leaving the playhead alone. Replays at most `budget` steps
    /// and takes them off it; if they are too few, a later call goes on from there.
    pub fn look_up(&self, goal: Goal, budget: &mut u64) -> Option<R> {
        let is_reached = |state: &R| goal.is_reached_by(state.progress());
        let mut state = is_reached(self.frontier()).then(|| self.timeline.nearest(&goal))?;
        if !is_reached(&state) && *budget > 0 {
            let from = state.progress().step();
            let mut job = self.fast_forward(state, goal, Breakpoints::default());
            (self.inner_loop)(&mut job, *budget);
            state = job.run;
            *budget -= state.progress().step() - from;
            self.timeline.remember(&state);
        }
        is_reached(&state).then_some(state)
    }

    fn step_back(&mut self) {
        if self.cursor.take_back() {
            return;
        }
        let now = self.cursor.progress().step();
        let mut trail = match mem::replace(&mut self.activity, Activity::Idle) {
            Activity::Rewind { trail } if !trail.is_empty() => trail,
            _ => {
                let first = self.look_up(Goal::Step(now.saturating_sub(TRAIL)), &mut { u64::MAX });
                let next = |state: &R| {
                    let mut state = state.clone();
                    state.take_step();
                    (state.progress().step() < now).then_some(state)
                };
                std::iter::successors(first, next).collect()
            }
        };
        if let Some(before) = trail.pop() {
            (self.cursor, self.activity) = (before, Activity::Rewind { trail });
        }
    }

    fn next_event(&mut self) -> Option<Option<Event>> {
        loop {
            if let Activity::Play { worker, batch } = &mut self.activity {
                match batch.next() {
                    Some(event) => return Some(event),
                    None => *batch = worker.wait()?.into_iter(),
                }
            } else {
                let job = SendEvents { solver: self.solver, run: self.cursor.clone() };
                let worker = Box::new(Worker::start(job));
                self.activity = Activity::Play { worker, batch: Default::default() };
            }
        }
    }

    fn fast_forward(&self, run: R, goal: Goal, breakpoints: Breakpoints) -> FastForward<R> {
        let Self { solver, inner_loop, .. } = *self;
        FastForward { solver, run, goal, breakpoints, stopped: false, inner_loop }
    }

    fn travel(&mut self, job: FastForward<R>) {
        let (goal, breakpoints) = (job.goal, Box::new(job.breakpoints.clone()));
        self.activity =
            Activity::Travel { worker: Box::new(Worker::start(job)), goal, breakpoints };
    }

    fn catch_up(
        &mut self,
        receive: impl Fn(&mut Worker<FastForward<R>>) -> Option<Vec<(Vec<R>, bool)>>,
    ) -> Option<Stop> {
        let Activity::Travel { worker, goal, .. } = &mut self.activity else { return None };
        let goal = *goal;
        let stop = match receive(worker) {
            Some(batches) => {
                batches.into_iter().any(|batch| self.follow(batch)).then(|| self.outcome(&goal))?
            }
            None => Stop::Failed,
        };
        self.activity = Activity::Idle;
        Some(stop)
    }

    /// Returns whether the travel has stopped.
    fn follow(&mut self, (mut states, stopped): (Vec<R>, bool)) -> bool {
        states.iter().for_each(|state| self.timeline.record(state));
        if let Some(latest) = states.pop() {
            self.timeline.extend_to(&latest);
            self.cursor = latest;
        }
        stopped
    }

    fn outcome(&self, goal: &Goal) -> Stop {
        if goal.is_reached_by(self.cursor.progress()) {
            Stop::Arrived
        } else if self.cursor.progress().is_done() {
            Stop::OutOfSteps
        } else {
            Stop::Paused
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worker_that_goes_away_before_done_is_a_failure_and_play_can_go_on() {
        let mut playback = Playback::new(crate::Size::default(), Algorithm::Recursive);
        let job = playback.fast_forward(playback.cursor.clone(), Goal::END, Breakpoints::default());
        let silent = FastForward { stopped: true, ..job };
        playback.travel(silent);
        assert_eq!(playback.wait(), Some(Stop::Failed));
        assert_eq!(playback.play(3, &Breakpoints::default(), |_| {}), None);
        assert_eq!(playback.cursor().step(), 3);
    }
}
