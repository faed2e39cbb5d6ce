//! Adds the player's part to a frame.

use super::playing::Player;
use crate::model::{Direction, Frame, Motion, Playhead, Settings, Switch};
use queens_core::{Goal, Run};
use queens_present::{Words, grouped};

impl<R: Run> Player<R> {
    /// `frame` is the run at the playhead, as its mode shows it.
    pub fn show(&self, mut frame: Frame, settings: &Settings, words: &Words) -> Frame {
        let squares = frame.board.position.size().squares();
        frame.playhead = Playhead {
            run_number: self.run_number,
            now: *self.run().progress(),
            frontier: *self.playback.frontier().progress(),
            solution_steps: self.playback.solution_steps().collect(),
            wrong_step: None,
            motion: self.motion,
            speed: self.speed(settings),
            seek_progress: self.seek_progress(),
            breakpoints: squares.filter(|square| self.breakpoints.has_square(*square)).collect(),
            rows: self.row_count(),
            selection: self.selected_row(),
            is_replaying: self.is_replaying(),
            replay_is_paused: self.list.replay.is_some_and(|replay| replay.is_paused),
            turn: None,
        };
        if let Some(replay) = self.list.replay {
            replay.show_in(&mut frame, settings, words);
        } else if frame.is_rushing() {
            frame.sentence = self.sentence_at_speed(settings, words);
        }
        frame
    }

    fn speed(&self, settings: &Settings) -> f32 {
        match self.motion {
            _ if self.is_replaying() => 0.0,
            Motion::Paused => 0.0,
            Motion::PlayingTo { speed, .. } => speed,
            Motion::Playing(_) if settings.is_on(Switch::Animate) => settings.speed,
            Motion::Playing(_) | Motion::Seeking { .. } => f32::INFINITY,
        }
    }

    fn seek_progress(&self) -> Option<f32> {
        let Motion::Seeking { goal: Goal::Step(goal), from } = self.motion else { return None };
        // A seek backwards starts from a checkpoint just before its goal.
        let from = if from < goal { from } else { 0 };
        Some(self.step().saturating_sub(from) as f32 / (goal - from).max(1) as f32)
    }

    fn sentence_at_speed(&self, settings: &Settings, words: &Words) -> String {
        match self.motion {
            Motion::PlayingTo { .. } => words.get("say-touring"),
            Motion::Seeking { goal: Goal::Step(goal), .. } => {
                let percent = 100.0 * self.seek_progress().unwrap_or(0.0);
                // A typed step can be too large for the floating-point numbers that messages take.
                let values = [("goal", grouped(goal).into()), ("percent", percent.into())];
                words.with("say-seeking-step", values)
            }
            Motion::Seeking { .. } => words.with("say-seeking", [("step", self.step().into())]),
            Motion::Playing(Direction::Backward) => words.get("say-rewinding"),
            _ if !settings.is_on(Switch::Animate) => words.get("say-full-speed"),
            _ => words.with("say-rushing", [("speed", settings.speed.round().into())]),
        }
    }
}
