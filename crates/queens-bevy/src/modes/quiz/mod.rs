//! Predict: a round of questions about the real search.

mod commands;
mod panel;
mod state;

pub use commands::QuizCommand;

use super::kind::Kind;
use super::mode::{Clicker, Context, Mode};
use super::watch::Search;
use crate::model::*;
use crate::player::Play;
use crate::ui::panels::Clicks;
use crate::ui::{Parts, Regions, View, board_pointer, panels};
use bevy_egui::egui::Ui;
use queens_core::{Goal, Position};
use queens_present::Words;
use queens_present::quiz::Answer;
use serde_json::{Value, json};
use state::Quiz;

const USUAL_ROUND: usize = 10;
/// A quiz needs its cursor at once, so it cannot begin further in than a moment's search.
const LATEST_STEP: u64 = 1_000_000;
/// The seconds that the search may take to reach a question.
const TO_A_QUESTION: f32 = 3.0;

pub const KIND: Kind = Kind {
    arrange: |settings| {
        settings.close_panels();
        settings.turn(Switch::Stack, true);
    },
    own_size: None,
    check: |view, _| match view.step {
        0..=LATEST_STEP => Ok(()),
        _ => Err((Key::Step, Fault::NotBetween("0".into(), LATEST_STEP.to_string()))),
    },
    new: |view, position| {
        Box::new(Predict::new(position, view.step, view.questions.unwrap_or(USUAL_ROUND)))
    },
};

struct Predict {
    search: Search,
    quiz: Quiz,
    /// The quiz before each move of this round, so that a clicker can take it back.
    history: Vec<Quiz>,
}

impl Predict {
    fn new(position: Position, step: u64, round: usize) -> Self {
        let mut search = Search::new(position, step);
        search.player.finish_seek();
        Self { quiz: Quiz::new(search.player.run(), round), search, history: Vec::new() }
    }

    fn carry_out(&mut self, command: QuizCommand) {
        let (player, before) = (&mut self.search.player, self.quiz.clone());
        match (command, player.motion()) {
            (QuizCommand::Answer(answer), _) => self.quiz.answer(answer, player.run()),
            // Someone who will not wait for the search to reach the question is taken there.
            (QuizCommand::Proceed, Motion::PlayingTo { step, .. })
                if self.quiz.verdict.is_none() =>
            {
                player.seek(Goal::Step(step));
            }
            (QuizCommand::Proceed, _) => self.quiz.proceed(player.run()),
        }
        if self.quiz.answered < before.answered {
            self.history.clear();
        } else if (self.quiz.answered, self.quiz.verdict) != (before.answered, before.verdict) {
            self.history.push(before);
        }
        self.follow_quiz();
    }

    /// Sends the search on its way to the step that the quiz is at.
    fn follow_quiz(&mut self) {
        let (Some(wanted), player) = (self.quiz.step_wanted(), &mut self.search.player) else {
            return;
        };
        if wanted < player.step() {
            player.seek(Goal::Step(0));
        }
        let is_on_its_way =
            matches!(player.motion(), Motion::PlayingTo { step, .. } if step == wanted);
        if wanted != player.step() && !is_on_its_way {
            player.play_to(wanted, TO_A_QUESTION);
        }
    }
}

impl Mode for Predict {
    fn position(&self) -> &Position {
        self.search.player.run().position()
    }

    fn set_position(&mut self, position: Position, _: &mut Context) {
        *self = Self::new(position, 0, self.quiz.round);
    }

    fn players(&mut self) -> Vec<&mut dyn Play> {
        vec![&mut self.search.player]
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        vec![self.search.frame(settings, words, |frame, cursor| {
            frame.board.signs = self.quiz.signs(cursor);
            // The number of a line means nothing without the listing.
            let calls = frame.stack.calls.iter_mut().flatten();
            calls.for_each(|call| _ = call.resumes_at.take_if(|_| !settings.is_on(Switch::Code)));
        })]
    }

    fn keys(&self) -> Vec<&'static Group> {
        vec![&commands::KEYS, &keys::SQUARE_KEYS, &keys::PANELS, &keys::GENERAL, &keys::LOOK]
    }

    fn parts(&self, _: &Settings) -> Parts {
        Parts { switches: &Switch::BESIDE_THE_BOARD, card_height: Some(210.0), ..Parts::PLAIN }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        let player = &self.search.player;
        board_pointer::on_click(ui, view, SquareCommand::Choose);
        panel::show(ui, view, layout.card, &self.quiz, self.quiz.asking(player.run()));
        let answer = |depth| QuizCommand::Answer(Answer::Call(depth)).into();
        panels::show(ui, view, layout, player, Clicks { call: Some(answer), node: None });
    }

    fn handle(&mut self, command: &ModeCommand, context: &mut Context) {
        let size = self.position().size();
        let chosen = self.quiz.focus.handle(command, size, context.settings.fill());
        let answer = chosen.map(|square| QuizCommand::Answer(Answer::Square(square)));
        answer.or(command.get()).inspect(|command| self.carry_out(*command));
    }

    fn update(&mut self, settings: &Settings) -> bool {
        self.follow_quiz();
        self.search.update(settings)
    }

    fn holds_work(&self) -> bool {
        self.quiz.answered > 0
    }

    fn click(&mut self, direction: Direction, _: Clicker, _: &mut Context) -> bool {
        match direction {
            Direction::Forward if self.quiz.question.is_some() => {
                self.carry_out(QuizCommand::Proceed)
            }
            Direction::Forward => return false,
            Direction::Backward => {
                let Some(before) = self.history.pop() else { return false };
                self.quiz = before;
                self.quiz.step_wanted().inspect(|step| self.search.player.seek(Goal::Step(*step)));
            }
        }
        true
    }

    fn report(&self) -> Value {
        let (Quiz { answered, right, .. }, cursor) = (&self.quiz, self.search.player.run());
        json!({"asking": self.quiz.asking(cursor).is_some(), "answered": answered, "right": right})
    }
}
