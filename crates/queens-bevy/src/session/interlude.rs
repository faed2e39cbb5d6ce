//! Short scenes that borrow the board. Each has a playhead of its own, so the live search is untouched.

use super::Direction;
use crate::feed::SolverEvent;
use queens_core::{Event, Queens, Symmetry};

const REPLAY_PAUSE: f32 = 1.6;
const TURN_DELAY: f32 = 0.6;
const TURN_SECONDS: f32 = 1.4;
const TURN_PAUSE: f32 = 2.2;

#[derive(Clone, Copy, Debug)]
pub enum Interlude {
    /// Places a solution's queens one by one.
    Replay { index: u64, solution: Queens, beats: usize, seconds: f32 },
    /// Turns or flips a solution into another.
    Transform { solution: Queens, symmetry: Symmetry, seconds: f32 },
}

impl Interlude {
    pub fn replay(index: u64, solution: Queens) -> Self {
        Self::Replay { index, solution, beats: 0, seconds: 0.0 }
    }

    pub fn transform(solution: Queens, symmetry: Symmetry) -> Self {
        Self::Transform { solution, symmetry, seconds: 0.0 }
    }

    pub(super) fn pass_time(&mut self, passed: f32) -> Option<SolverEvent> {
        let (Self::Replay { seconds, .. } | Self::Transform { seconds, .. }) = self;
        *seconds += passed;
        let Self::Replay { solution, beats, seconds, .. } = self else { return None };
        // About four seconds in all, but never too quick to follow.
        let beat = (4.0 / solution.len() as f32).clamp(0.2, 0.6);
        if *beats > solution.len() || *seconds < beat {
            return None;
        }
        *beats += 1;
        *seconds = 0.0;
        Some(SolverEvent { event: self.event()?, direction: Direction::Forward })
    }

    pub(super) fn is_over(&self) -> bool {
        match *self {
            Self::Replay { solution, beats, seconds, .. } => {
                beats > solution.len() && seconds > REPLAY_PAUSE
            }
            Self::Transform { seconds, .. } => seconds > TURN_DELAY + TURN_SECONDS + TURN_PAUSE,
        }
    }

    /// The queens on the board, before any [`turn`](Self::turn).
    pub fn queens(&self) -> Queens {
        match *self {
            Self::Replay { solution, beats, .. } => solution.first(beats),
            Self::Transform { solution, .. } if self.turn().is_some() => solution,
            Self::Transform { solution, symmetry, .. } => symmetry.apply(&solution),
        }
    }

    pub fn event(&self) -> Option<Event> {
        match *self {
            Self::Replay { index, solution, beats, .. } if beats > solution.len() => {
                Some(Event::Solution { index, queens: solution })
            }
            Self::Replay { .. } => self.queens().last().map(Event::Place),
            Self::Transform { .. } => None,
        }
    }

    pub fn symmetry(&self) -> Option<Symmetry> {
        match *self {
            Self::Replay { .. } => None,
            Self::Transform { symmetry, .. } => Some(symmetry),
        }
    }

    /// A turn or flip that is not finished, and how far it has got, from 0 to 1.
    pub fn turn(&self) -> Option<(Symmetry, f32)> {
        let Self::Transform { symmetry, seconds, .. } = *self else { return None };
        let progress = ((seconds - TURN_DELAY) / TURN_SECONDS).max(0.0);
        (progress < 1.0).then_some((symmetry, progress))
    }
}
