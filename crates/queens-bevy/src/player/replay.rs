//! Shows a solution again: choice by choice, or being turned or flipped into another.

use crate::model::{Frame, Settings, Switch};
use queens_core::{Event, Path, Position, Progress, Symmetry};
use queens_present::art::BoardPicture;
use queens_present::{Named, Words};

const LAST_PAUSE: f32 = 1.6;
const TURN_DELAY: f32 = 0.6;
const TURN_SECONDS: f32 = 1.4;
const TURN_PAUSE: f32 = 2.2;

#[derive(Clone, Copy)]
pub struct Replay {
    index: u64,
    solution: Path,
    /// With none, the queens are placed one by one.
    pub symmetry: Option<Symmetry>,
    /// One for each queen placed, and one more for the solution.
    steps: usize,
    seconds: f32,
    pub is_paused: bool,
}

impl Replay {
    pub fn new(found: Progress, symmetry: Option<Symmetry>) -> Self {
        let (index, solution) = (found.counters().solutions, found.path());
        Self { index, solution, symmetry, steps: 0, seconds: 0.0, is_paused: false }
    }

    pub fn pass_time(&mut self, seconds: f32) -> Option<Event> {
        self.seconds += seconds;
        // About four seconds in all, but never too quick to follow, unless that would take minutes.
        let count = self.solution.len() as f32;
        let a_step = (4.0 / count).clamp(0.2, 0.6).min(12.0 / count);
        if self.symmetry.is_some() || self.steps > self.solution.len() || self.seconds < a_step {
            return None;
        }
        (self.steps, self.seconds) = (self.steps + 1, 0.0);
        self.event()
    }

    pub fn is_over(&self) -> bool {
        match self.symmetry {
            None => self.steps > self.solution.len() && self.seconds > LAST_PAUSE,
            Some(_) => self.seconds > TURN_DELAY + TURN_SECONDS + TURN_PAUSE,
        }
    }

    fn event(&self) -> Option<Event> {
        match self.steps > self.solution.len() {
            true => Some(Event::Solution { index: self.index, queens: self.solution.queens() }),
            false => self.solution.first(self.steps).square().map(Event::Place),
        }
    }

    /// Takes the board and the sentence over.
    pub fn show_in(&self, frame: &mut Frame, settings: &Settings, words: &Words) {
        let (position, index) = (frame.board.position.clone(), ("index", self.index.into()));
        frame.overlays = Default::default();
        if let Some(search) = &mut frame.search {
            *search = search.instance.following(self.solution.first(self.steps));
            frame.sentence = words.with("any-replay", [index]);
            return;
        }
        let solution = self.solution.queens();
        let Some(symmetry) = self.symmetry else {
            let queens = solution.first(self.steps);
            frame.board = BoardPicture::new(position, queens, self.event());
            let values =
                [index, ("placed", queens.len().into()), ("n", self.solution.len().into())];
            frame.sentence = words
                .with(if queens.is_empty() { "say-replay-start" } else { "say-replay" }, values);
            return;
        };
        let part = ((self.seconds - TURN_DELAY) / TURN_SECONDS).clamp(0.0, 1.0);
        let part = if settings.is_on(Switch::ReduceMotion) { part.floor() } else { part };
        let turned = symmetry.apply(&solution);
        let queens = if part < 1.0 { solution } else { turned };
        frame.board = BoardPicture::new(Position::from(position.size()), queens, None);
        frame.playhead.turn = Some((symmetry, part));
        let name = words.get(&format!("symmetry-{}", words.fill().show(symmetry).name()));
        frame.sentence = words.with(
            "say-symmetry",
            [("symmetry", name.into()), ("rows", words.numbers(turned).into())],
        );
    }
}
