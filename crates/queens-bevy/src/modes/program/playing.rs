//! A recording on the player, and its frames.

use crate::model::{Code, Frame, LineMark, Motion, PlayerCommand, Settings, Switch};
use crate::player::{News, Play, Player};
use queens_core::{Goal, Playback, Progress, Run};
use queens_judge::explain::{Explained, Replay};
use queens_present::Words;
use queens_present::tree::Tree;
use std::sync::Arc;

/// A longer value is left to the stack's panel.
const LONGEST_IN_A_LINE: usize = 8;
const LINES_OF_OUTPUT: usize = 500;

pub struct Playing(pub Player<Replay>);

impl Playing {
    pub fn new(explained: Explained) -> Self {
        Self(Player::new(Playback::of(Replay::new(Arc::new(explained))), true))
    }

    /// The same run, at the same step, now that more is known of it.
    pub fn carrying_on(before: &Self, explained: Explained) -> Self {
        let mut new = Self::new(explained);
        (new.0.breakpoints, new.0.stride) = (before.0.breakpoints.clone(), before.0.stride);
        new.0.seek(Goal::Step(before.0.destination()));
        new.0.finish_seek();
        if let Motion::Playing(direction) = before.0.motion() {
            new.0.toggle_play(direction);
        }
        new
    }

    pub fn explained(&self) -> &Explained {
        &self.0.run().explained
    }

    /// Whether it has a board, or another problem's picture.
    pub fn is_drawn(&self) -> bool {
        self.explained().is_drawn()
    }

    pub fn wrong_step(&self) -> Option<u64> {
        self.explained().explanation.diagnosis.step.map(|step| step as u64)
    }

    /// `code` is her program, with no line running.
    pub fn frame(&self, mut code: Code, settings: &Settings, words: &Words) -> Frame {
        let (run, diagnosis) = (self.0.run(), &self.explained().explanation.diagnosis);
        let mut frame = match run.search() {
            Some(search) => Frame::of_problem(search, run.sentence(words)),
            None => Frame::new(run.picture(), run.sentence(words)),
        };
        let (count, index) = (code.listing.lines().len(), |line: u32| line as usize - 1);
        code.line = run.line().map(index).filter(|line| *line < count);
        code.marks
            .extend(self.0.breakpoints.lines().map(|line| (index(line), LineMark::Breakpoint)));
        let deciding = diagnosis.deciding.as_ref().filter(|_| run.is_at_wrong_step());
        code.deciding = deciding.map(|part| (index(part.line), part.columns.clone()));
        frame.stack.deciding = deciding.map(|part| part.values.clone()).unwrap_or_default();
        code.has_failed = run.is_at_wrong_step();
        show_state(run, &mut frame, words);
        let running = frame.stack.scopes.last().into_iter().flat_map(|call| &call.variables);
        let short = running.filter(|(_, value)| value.len() <= LONGEST_IN_A_LINE);
        code.variables =
            short.map(|(name, value)| (name.clone().into(), Some(value.clone()))).collect();
        frame.code = vec![code];

        if !self.explained().is_of_queens() {
            frame.calls = Some(run.clone());
        } else if settings.is_on(Switch::Tree) {
            frame.tree = Tree::of(run);
        }
        let mut frame = self.0.show(frame, settings, words);
        frame.playhead.wrong_step = self.wrong_step();
        frame
    }
}

/// Its calls, its variables and what it has printed.
pub fn show_state(run: &Replay, frame: &mut Frame, words: &Words) {
    frame.stack.scopes = run.stack();
    frame.tag = frame
        .board
        .square_in_hand()
        .and_then(|square| run.explained.explanation.speech.values(square, words));
    frame.output = run.output().lines().rev().take(LINES_OF_OUTPUT).map(String::from).collect();
    frame.output.reverse();
    frame
        .output
        .extend(run.result().map(|value| words.with("program-returns", [("value", value.into())])));
}

/// The player, with the goals that assume our own order of search turned into steps.
impl Play for Playing {
    fn handle(&mut self, command: PlayerCommand) {
        self.0.handle(match command {
            PlayerCommand::Seek(goal) => PlayerCommand::Seek(self.0.run().as_step(goal)),
            PlayerCommand::Jump(jump) => PlayerCommand::Seek(self.0.run().goal_of(jump)),
            command => command,
        });
    }

    fn pass_time(&mut self, seconds: f32, settings: &Settings) -> bool {
        self.0.pass_time(seconds, settings)
    }

    fn take_news(&mut self) -> News {
        self.0.take_news()
    }

    fn cancel(&mut self) -> bool {
        self.0.cancel()
    }

    fn look_up(&self, goal: Goal, budget: &mut u64) -> Option<Progress> {
        self.0.look_up(self.0.run().as_step(goal), budget)
    }

    fn row(&self, row: u64, budget: &mut u64) -> Option<Progress> {
        self.0.row(row, budget)
    }
}
