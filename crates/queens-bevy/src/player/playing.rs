//! Moves a playhead with time.

use super::replay::Replay;
use crate::model::{Direction, Motion, Notice, SPEEDS, Settings, Switch};
use queens_core::{Breakpoints, Event, Goal, Playback, Run, Stop};
use queens_present::grouped;
use std::sync::atomic::{AtomicU64, Ordering};

/// Rewinding has no worker, so at full speed it takes this many steps in each frame.
const FULL_SPEED_REWIND: u64 = 100_000;

pub struct Player<R: Run> {
    pub playback: Playback<R>,
    pub breakpoints: Breakpoints,
    /// If there is one, each step goes on until it holds.
    pub stride: Option<fn(&R) -> bool>,
    pub(super) run_number: u64,
    pub(super) motion: Motion,
    /// The part of the next step's time that has passed.
    credit: f32,
    pub(super) list: SolutionList,
    pub(super) news: News,
}

#[derive(Default)]
pub(super) struct SolutionList {
    pub selection: Option<u64>,
    /// Whether each row is a symmetry class.
    pub has_classes: bool,
    /// While there is one, the run stands still behind it.
    pub replay: Option<Replay>,
}

#[derive(Default)]
pub struct News {
    pub events: Vec<(Event, Direction)>,
    pub notices: Vec<Notice>,
}

impl<R: Run> Player<R> {
    /// A short run is explored at once, so that its timeline is whole from the start.
    pub fn new(mut playback: Playback<R>, is_short: bool) -> Self {
        static RUNS: AtomicU64 = AtomicU64::new(1);
        if is_short {
            playback.seek(Goal::END);
            playback.wait();
            playback.seek(Goal::Step(0));
        }
        let run_number = RUNS.fetch_add(1, Ordering::Relaxed);
        let (breakpoints, motion, credit, list, news) = Default::default();
        Self { playback, breakpoints, stride: None, run_number, motion, credit, list, news }
    }

    /// For a run whose length can be known only by trying it.
    pub fn at_step(start: R, step: u64) -> Self {
        const SHORT: u64 = 100_000;
        let mut trial = start.clone();
        trial.run_to(SHORT);
        let mut player = Self::new(Playback::of(start), trial.progress().is_done());
        player.seek(Goal::Step(step));
        player
    }

    /// The run, at the playhead.
    pub fn run(&self) -> &R {
        self.playback.cursor()
    }

    pub fn step(&self) -> u64 {
        self.run().progress().step()
    }

    pub fn motion(&self) -> Motion {
        self.motion
    }

    pub fn is_replaying(&self) -> bool {
        self.list.replay.is_some()
    }

    /// The step that the playhead is at, or is on its way to.
    pub fn destination(&self) -> u64 {
        match self.motion {
            Motion::Seeking { goal: Goal::Step(step), .. } => step,
            _ => self.step(),
        }
    }

    pub(super) fn stop(&mut self) {
        self.playback.halt();
        (self.motion, self.list.replay) = (Motion::Paused, None);
    }

    fn start(&mut self, motion: Motion) {
        // The first step comes at once, so that the button is seen to work at any speed.
        (self.motion, self.credit) = (motion, 1.0);
    }

    pub fn toggle_play(&mut self, direction: Direction) {
        if let (Some(replay), Direction::Forward) = (&mut self.list.replay, direction) {
            replay.is_paused = !replay.is_paused;
            return;
        }
        let stops = match self.motion {
            Motion::Paused => false,
            Motion::Seeking { .. } | Motion::PlayingTo { .. } => true,
            // The main button stops play either way.
            Motion::Playing(now) => now == direction || direction == Direction::Forward,
        };
        self.stop();
        if !stops {
            if direction == Direction::Forward && self.run().progress().is_done() {
                self.playback.seek(Goal::Step(0));
            }
            self.start(Motion::Playing(direction));
        }
    }

    pub fn take_step(&mut self, direction: Direction) {
        self.stop();
        if direction == Direction::Forward && self.run().progress().is_done() {
            self.tell_the_end();
        }
        let stop = self.take_steps(direction, 1);
        self.note(stop);
    }

    pub fn seek(&mut self, goal: Goal) {
        self.stop();
        self.news.events.clear();
        self.motion = Motion::Seeking { goal, from: self.step() };
        let stop = self.playback.seek(goal);
        self.note(stop);
    }

    /// Waits for a seek that is known to be short.
    pub fn finish_seek(&mut self) {
        let stop = self.playback.wait();
        self.note(stop);
    }

    /// Plays on to `step`, past any breakpoint, quickly enough to be there in that many seconds.
    pub fn play_to(&mut self, step: u64, seconds: f32) {
        const SLOWEST: f32 = 4.0;
        self.stop();
        if step > self.step() {
            let speed = (step - self.step()) as f32 / seconds;
            self.start(Motion::PlayingTo { step, speed: speed.clamp(SLOWEST, *SPEEDS.end()) });
        }
    }

    pub fn change_breakpoints(&mut self, change: impl FnOnce(&mut Breakpoints)) {
        change(&mut self.breakpoints);
        // A sprint has its own copy, and sets off again on the next frame.
        self.halt_sprint();
    }

    /// Returns whether it was moving.
    pub(super) fn move_playhead(&mut self, seconds: f32, settings: &Settings) -> bool {
        let stop = match self.motion {
            Motion::Paused => return false,
            Motion::PlayingTo { step, speed } => {
                let steps = self.steps_due(seconds * speed).min(step - self.step());
                let watch = |event| self.news.events.push((event, Direction::Forward));
                let stop = self.playback.play(steps, &Breakpoints::default(), watch);
                stop.or((self.step() == step).then_some(Stop::Arrived))
            }
            Motion::Playing(direction) if settings.is_on(Switch::Animate) => {
                self.halt_sprint();
                let steps = self.steps_due(seconds * settings.speed);
                (steps > 0).then(|| self.take_steps(direction, steps)).flatten()
            }
            Motion::Playing(Direction::Backward) => {
                self.playback.rewind(FULL_SPEED_REWIND, &self.breakpoints, |_| {})
            }
            Motion::Playing(Direction::Forward) if !self.playback.is_travelling() => {
                self.playback.sprint(&self.breakpoints);
                None
            }
            Motion::Playing(Direction::Forward) | Motion::Seeking { .. } => self.playback.poll(),
        };
        self.note(stop);
        true
    }

    fn steps_due(&mut self, more: f32) -> u64 {
        let due = self.credit + more;
        self.credit = due.fract();
        due as u64
    }

    fn halt_sprint(&mut self) {
        if matches!(self.motion, Motion::Playing(_)) {
            self.playback.halt();
        }
    }

    #[must_use]
    fn take_steps(&mut self, direction: Direction, mut steps: u64) -> Option<Stop> {
        let Some(is_a_step) = self.stride else { return self.move_by(direction, steps) };
        while steps > 0 {
            if let Some(stop) = self.move_by(direction, 1) {
                return Some(stop);
            }
            steps -= u64::from(is_a_step(self.run()));
        }
        None
    }

    #[must_use]
    fn move_by(&mut self, direction: Direction, steps: u64) -> Option<Stop> {
        let watch = |event| self.news.events.push((event, direction));
        match direction {
            Direction::Forward => self.playback.play(steps, &self.breakpoints, watch),
            Direction::Backward => self.playback.rewind(steps, &self.breakpoints, watch),
        }
    }

    fn note(&mut self, stop: Option<Stop>) {
        let Some(stop) = stop else { return };
        match (stop, self.motion) {
            (Stop::Failed, _) => self.news.notices.push(Notice::warning("solver-failed")),
            (Stop::OutOfSteps, Motion::Seeking { goal: Goal::Step(_), .. }) => self.tell_the_end(),
            (Stop::OutOfSteps, Motion::Seeking { .. }) => {
                self.news.notices.push(Notice::remark("no-more"))
            }
            _ => {}
        }
        self.motion = Motion::Paused;
    }

    fn tell_the_end(&mut self) {
        self.news.notices.push(Notice::remark("past-the-end").with("total", grouped(self.step())));
    }
}
