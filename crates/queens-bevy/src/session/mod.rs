//! The live search, and how it is being played.

mod activity;
mod interlude;
mod selection;

pub use interlude::Interlude;

use crate::activities::{Activity, hunt::Pace};
use crate::feed::SolverEvent;
use crate::notice::Notice;
use crate::settings::{SPEEDS, Settings, Switch};
use bevy::prelude::*;
use queens_core::{Cursor, Goal, Pauses, Playback, Position, Stop};
use queens_present::grouped;
use std::sync::atomic::{AtomicU64, Ordering};

/// Up to this size the whole search takes milliseconds, so its timeline is complete from the start.
const LARGEST_EXPLORED_AT_ONCE: usize = 10;
/// Rewinding has no worker, so at full speed it takes this many steps in each frame.
const FULL_SPEED_REWIND: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Paused,
    Playing(Direction),
    /// Playing to a step, for a quiz or a lesson, at that many steps a second.
    Touring {
        to: u64,
        speed: f32,
    },
    /// A seek that takes more than one frame.
    Seeking {
        goal: Goal,
        from: u64,
    },
}

#[derive(Resource)]
pub struct Session {
    activity: Activity,
    playback: Playback,
    /// Different for each search begun, so that panels know when to forget.
    search_number: u64,
    motion: Motion,
    /// The part of a step that time has paid for.
    credit: f32,
    pauses: Pauses,
    /// While there is one, the live search stands still behind it.
    interlude: Option<Interlude>,
    selection: Option<u64>,
    lists_classes: bool,
    pub shows_help: bool,
    pub notices: Vec<Notice>,
    /// What has happened since the feed last took it.
    pub happened: Vec<SolverEvent>,
}

impl Session {
    pub fn new(position: Position, settings: &Settings) -> Self {
        let mut session = Self {
            activity: Activity::Watch,
            playback: Playback::new(position.size(), settings.method.algorithms()[0]),
            search_number: 0,
            motion: Motion::Paused,
            credit: 0.0,
            pauses: Pauses::default(),
            interlude: None,
            selection: None,
            lists_classes: false,
            shows_help: false,
            notices: Vec::new(),
            happened: Vec::new(),
        };
        session.begin(position);
        session.follow(settings);
        session
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn cursor(&self) -> &Cursor {
        self.playback.cursor()
    }

    pub fn search_number(&self) -> u64 {
        self.search_number
    }

    pub fn motion(&self) -> Motion {
        self.motion
    }

    /// The step that the playhead is at, or is on its way to.
    pub fn destination(&self) -> u64 {
        match self.motion {
            Motion::Seeking { goal: Goal::Step(step), .. } => step,
            _ => self.cursor().step(),
        }
    }

    pub fn pauses(&self) -> &Pauses {
        &self.pauses
    }

    pub fn interlude(&self) -> Option<&Interlude> {
        self.interlude.as_ref()
    }

    /// Brings the search into line with the settings, without losing its place if it can be kept.
    pub fn follow(&mut self, settings: &Settings) {
        if self.size() != settings.size {
            self.set_position(settings.size.into());
        }
        let algorithm = settings.method.algorithms()[0];
        if self.playback.algorithm() != algorithm {
            self.playback.set_algorithm(algorithm);
        }
        let at_solutions = settings.is_on(Switch::PauseAtSolutions);
        if self.pauses.at_solutions != at_solutions {
            self.change_pauses(|pauses| pauses.at_solutions = at_solutions);
        }
        if self.lists_classes != settings.is_on(Switch::Symmetry) {
            self.lists_classes = !self.lists_classes;
            self.selection = None;
        }
    }

    /// Stands still, and passes on what belongs to the window and not to one search.
    pub fn hand_over_to(&mut self, next: &mut Self) {
        self.pause();
        if let Activity::Bug(hunt) = &mut self.activity {
            hunt.pace = Pace::Paused;
        }
        next.notices.splice(..0, self.notices.drain(..));
        next.shows_help = self.shows_help;
        next.follow_quiz();
    }

    /// Steps a second, now.
    pub fn speed(&self, settings: &Settings) -> f32 {
        match (&self.activity, self.motion) {
            (Activity::Bug(hunt), _) => hunt.speed(settings.speed),
            _ if self.interlude.is_some() => 0.0,
            (_, Motion::Paused) => 0.0,
            (_, Motion::Touring { speed, .. }) => speed,
            (_, Motion::Playing(_)) if settings.is_on(Switch::Animate) => settings.speed,
            (_, Motion::Playing(_) | Motion::Seeking { .. }) => f32::INFINITY,
        }
    }

    fn begin(&mut self, position: Position) {
        static SEARCHES: AtomicU64 = AtomicU64::new(1);
        let size = position.size();
        self.pause();
        self.playback = Playback::new(position, self.playback.algorithm());
        if size.get() <= LARGEST_EXPLORED_AT_ONCE {
            self.playback.seek(Goal::END);
            self.playback.wait();
            self.playback.seek(Goal::Step(0));
        }
        self.search_number = SEARCHES.fetch_add(1, Ordering::Relaxed);
        self.selection = None;
        self.happened.clear();
    }

    fn pause(&mut self) {
        self.playback.halt();
        self.motion = Motion::Paused;
        self.interlude = None;
    }

    pub fn toggle_play(&mut self, direction: Direction) {
        let stops = match self.motion {
            Motion::Paused => false,
            Motion::Seeking { .. } | Motion::Touring { .. } => true,
            // The main button stops play either way.
            Motion::Playing(now) => now == direction || direction == Direction::Forward,
        };
        self.pause();
        if !stops {
            if direction == Direction::Forward && self.cursor().is_done() {
                self.playback.seek(Goal::Step(0));
            }
            self.motion = Motion::Playing(direction);
            // The first step comes at once, so that the button is seen to work at any speed.
            self.credit = 1.0;
        }
    }

    pub fn step(&mut self, direction: Direction) {
        self.pause();
        if direction == Direction::Forward && self.cursor().is_done() {
            self.tell_past_the_end();
        }
        self.take_steps(direction, 1);
    }

    pub fn seek(&mut self, goal: Goal) {
        self.pause();
        self.happened.clear();
        self.motion = Motion::Seeking { goal, from: self.cursor().step() };
        let stop = self.playback.seek(goal);
        self.note(stop);
    }

    /// Waits for a seek that is known to be short.
    pub fn finish_seek(&mut self) -> &Cursor {
        let stop = self.playback.wait();
        self.note(stop);
        self.cursor()
    }

    /// Plays on to step `to`, quickly enough to be there in that many seconds.
    fn tour(&mut self, to: u64, seconds: f32) {
        const SLOWEST: f32 = 4.0;
        self.pause();
        if to > self.cursor().step() {
            let speed = (to - self.cursor().step()) as f32 / seconds;
            self.motion = Motion::Touring { to, speed: speed.clamp(SLOWEST, *SPEEDS.end()) };
            self.credit = 1.0;
        }
    }

    pub fn change_pauses(&mut self, change: impl FnOnce(&mut Pauses)) {
        change(&mut self.pauses);
        // A sprint has its own copy, and sets off again on the next frame.
        self.halt_sprint();
    }

    pub fn escape(&mut self) {
        if self.shows_help {
            self.shows_help = false;
        } else if self.interlude.is_some() {
            self.interlude = None;
        } else if matches!(self.motion, Motion::Seeking { .. }) {
            self.pause();
        } else {
            self.notices.clear();
        }
    }

    /// Lets `seconds` pass. Returns whether anything is still under way.
    pub fn pass_time(&mut self, seconds: f32, settings: &Settings) -> bool {
        if let Some(interlude) = &mut self.interlude {
            self.happened.extend(interlude.pass_time(seconds));
            if interlude.is_over() {
                self.interlude = None;
            }
            return true;
        }
        match &mut self.activity {
            Activity::Try(practice) => return practice.think(),
            Activity::Bug(hunt) if hunt.pace != Pace::Paused => {
                self.happened.extend(hunt.pass_time(seconds, settings.speed));
                return true;
            }
            _ => {}
        }
        match self.motion {
            Motion::Paused => return false,
            Motion::Touring { to, speed } => {
                let steps = self.steps_paid_for(seconds * speed).min(to - self.cursor().step());
                let watch = |event| {
                    self.happened.push(SolverEvent { event, direction: Direction::Forward })
                };
                let stop = self.playback.play(steps, &Pauses::default(), watch);
                self.note(stop.or((self.cursor().step() == to).then_some(Stop::Arrived)));
            }
            Motion::Playing(direction) if settings.is_on(Switch::Animate) => {
                let steps = self.steps_paid_for(seconds * settings.speed);
                self.halt_sprint();
                if steps > 0 {
                    self.take_steps(direction, steps);
                }
            }
            Motion::Playing(Direction::Backward) => {
                let stop = self.playback.rewind(FULL_SPEED_REWIND, &self.pauses, |_| {});
                self.note(stop);
            }
            Motion::Playing(Direction::Forward) if !self.playback.is_travelling() => {
                self.playback.sprint(&self.pauses);
            }
            Motion::Playing(Direction::Forward) | Motion::Seeking { .. } => {
                let stop = self.playback.poll();
                self.note(stop);
            }
        }
        true
    }

    fn steps_paid_for(&mut self, payment: f32) -> u64 {
        self.credit += payment;
        let steps = self.credit.floor();
        self.credit -= steps;
        steps as u64
    }

    fn halt_sprint(&mut self) {
        if matches!(self.motion, Motion::Playing(_)) {
            self.playback.halt();
        }
    }

    fn take_steps(&mut self, direction: Direction, steps: u64) {
        let watch = |event| self.happened.push(SolverEvent { event, direction });
        let stop = match direction {
            Direction::Forward => self.playback.play(steps, &self.pauses, watch),
            Direction::Backward => self.playback.rewind(steps, &self.pauses, watch),
        };
        self.note(stop);
    }

    fn note(&mut self, stop: Option<Stop>) {
        match (stop, self.motion) {
            (None, _) => return,
            (Some(Stop::Failed), _) => self.notices.push(Notice::warning("solver-failed")),
            (Some(Stop::OutOfSteps), Motion::Seeking { goal: Goal::Step(_), .. }) => {
                self.tell_past_the_end();
            }
            (Some(Stop::OutOfSteps), Motion::Seeking { .. }) => {
                self.notices.push(Notice::remark("no-more"));
            }
            _ => {}
        }
        self.motion = Motion::Paused;
    }

    fn tell_past_the_end(&mut self) {
        let total = grouped(self.cursor().step());
        self.notices.push(Notice::remark("past-the-end").with("total", total));
    }
}
