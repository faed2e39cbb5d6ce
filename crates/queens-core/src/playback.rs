//! The playhead: one displayed cursor, moved by a worker, by undoing, or by a seek.

use crate::timeline::Timeline;
use crate::worker::{Job, Narrate, Progress, Skim, Worker};
use crate::{Algorithm, Cursor, Event, Goal, Pauses, Position};
use std::vec;

/// Why the playhead stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// A seek reached its goal.
    Arrived,
    /// Play met one of its [`Pauses`].
    Paused,
    /// There is no step further that way.
    OutOfSteps,
    /// The worker went away before the search was done.
    Failed,
}

/// A search that can be played, rewound and sought in. The solver runs ahead on a worker thread,
/// and blocks whenever the playhead stands still.
pub struct Playback {
    algorithm: Algorithm,
    cursor: Cursor,
    timeline: Timeline,
    run: Run,
}

enum Run {
    Idle,
    Events { worker: Box<Worker<Narrate>>, batch: vec::IntoIter<Event> },
    Travel { worker: Box<Worker<Skim>>, goal: Goal, pauses: Box<Pauses> },
}

impl Playback {
    /// A search at step 0.
    pub fn new(position: impl Into<Position>, algorithm: Algorithm) -> Self {
        let cursor = Cursor::new(position);
        Self { algorithm, timeline: Timeline::new(&cursor), cursor, run: Run::Idle }
    }

    /// Where the playhead is.
    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// The furthest that the playhead has been.
    pub fn frontier(&self) -> &Cursor {
        self.timeline.frontier()
    }

    /// The steps of the explored solutions: all of them, or an even sample of many thousands.
    pub fn solution_steps(&self) -> impl Iterator<Item = u64> {
        self.timeline.solution_steps()
    }

    /// The algorithm that makes the next event.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// Hands the search to `algorithm`, from the playhead and not from where the worker had got to.
    pub fn set_algorithm(&mut self, algorithm: Algorithm) {
        self.algorithm = algorithm;
        if let Run::Travel { goal, pauses, .. } = std::mem::replace(&mut self.run, Run::Idle) {
            self.travel(self.skim(goal, *pauses));
        }
    }

    /// Moves up to `steps` forward, showing each event to `watch`. Ends any travel.
    pub fn play(
        &mut self,
        steps: u64,
        pauses: &Pauses,
        mut watch: impl FnMut(Event),
    ) -> Option<Stop> {
        for _ in 0..steps {
            if self.cursor.is_done() {
                break;
            }
            let Some(event) = self.next_event() else {
                self.run = Run::Idle;
                return Some(Stop::Failed);
            };
            self.cursor.apply(&event);
            self.timeline.record(&self.cursor);
            watch(event);
            if pauses.stop_at(&self.cursor) {
                return Some(Stop::Paused);
            }
        }
        self.cursor.is_done().then_some(Stop::OutOfSteps)
    }

    /// Moves up to `steps` back, showing each undone event to `watch`. Ends any travel.
    pub fn rewind(
        &mut self,
        steps: u64,
        pauses: &Pauses,
        mut watch: impl FnMut(Event),
    ) -> Option<Stop> {
        self.run = Run::Idle;
        for _ in 0..steps {
            let Some(event) = self.cursor.undo() else { break };
            watch(event);
            if pauses.stop_at(&self.cursor) {
                return Some(Stop::Paused);
            }
        }
        (self.cursor.step() == 0).then_some(Stop::OutOfSteps)
    }

    /// Goes to `goal`, or to the end if the search never reaches it. A short seek stops within this
    /// call; for a long one it returns `None`, and the playhead travels on through [`Self::poll`].
    pub fn seek(&mut self, goal: Goal) -> Option<Stop> {
        let nearest = self.timeline.nearest(&goal);
        if goal.is_reached(&self.cursor) || nearest.step() > self.cursor.step() {
            self.cursor = nearest;
        }
        self.run = Run::Idle;
        if goal.is_reached(&self.cursor) {
            return Some(Stop::Arrived);
        }
        let mut job = self.skim(goal, Pauses::default());
        if job.next_batch().is_some_and(|progress| self.follow(progress)) {
            return Some(self.outcome(&goal));
        }
        self.travel(job);
        None
    }

    /// Sets off at full speed, until one of `pauses` or the end. The playhead travels through
    /// [`Self::poll`].
    pub fn sprint(&mut self, pauses: &Pauses) {
        self.travel(self.skim(Goal::Step(u64::MAX), pauses.clone()));
    }

    /// Whether a seek or a sprint is under way.
    pub fn is_travelling(&self) -> bool {
        matches!(self.run, Run::Travel { .. })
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
            self.run = Run::Idle;
        }
    }

    /// The cursor at an explored `goal`, leaving the playhead alone. Replays at most `budget` steps
    /// and takes them off it; if they are too few, a later call goes on from there.
    pub fn look_up(&self, goal: Goal, budget: &mut u64) -> Option<Cursor> {
        self.timeline.look_up(&goal, budget)
    }

    fn next_event(&mut self) -> Option<Event> {
        loop {
            if let Run::Events { worker, batch } = &mut self.run {
                match batch.next() {
                    Some(event) => return Some(event),
                    None => *batch = worker.wait()?.into_iter(),
                }
            } else {
                let job = Narrate { algorithm: self.algorithm, cursor: self.cursor.clone() };
                let worker = Box::new(Worker::start(job));
                self.run = Run::Events { worker, batch: Default::default() };
            }
        }
    }

    fn skim(&self, goal: Goal, pauses: Pauses) -> Skim {
        Skim {
            algorithm: self.algorithm,
            cursor: self.cursor.clone(),
            goal,
            pauses,
            stopped: false,
        }
    }

    fn travel(&mut self, job: Skim) {
        let (goal, pauses) = (job.goal, Box::new(job.pauses.clone()));
        self.run = Run::Travel { worker: Box::new(Worker::start(job)), goal, pauses };
    }

    fn catch_up(
        &mut self,
        receive: impl Fn(&mut Worker<Skim>) -> Option<Vec<Progress>>,
    ) -> Option<Stop> {
        let Run::Travel { worker, goal, .. } = &mut self.run else { return None };
        let goal = *goal;
        let stop = match receive(worker) {
            Some(batches) => {
                batches.into_iter().any(|batch| self.follow(batch)).then(|| self.outcome(&goal))?
            }
            None => Stop::Failed,
        };
        self.run = Run::Idle;
        Some(stop)
    }

    /// Returns whether the travel has stopped.
    fn follow(&mut self, mut progress: Progress) -> bool {
        progress.cursors.iter().for_each(|cursor| self.timeline.record(cursor));
        if let Some(latest) = progress.cursors.pop() {
            self.cursor = latest;
        }
        progress.stopped
    }

    fn outcome(&self, goal: &Goal) -> Stop {
        if goal.is_reached(&self.cursor) {
            Stop::Arrived
        } else if self.cursor.is_done() {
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
        let silent = Skim { stopped: true, ..playback.skim(Goal::END, Pauses::default()) };
        playback.travel(silent);
        assert_eq!(playback.wait(), Some(Stop::Failed));
        assert_eq!(playback.play(3, &Pauses::default(), |_| {}), None);
        assert_eq!(playback.cursor().step(), 3);
    }
}
