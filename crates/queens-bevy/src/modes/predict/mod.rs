//! Predict: a round of questions about the real search, or about another strategy.

mod commands;
mod panel;
mod state;
mod topic;

pub use commands::PredictCommand;

use super::kind::Kind;
use super::mode::{Clicker, Context, Mode};
use super::problem::Searching;
use super::problem::commands::ProblemCommand;
use super::strategy::Running;
use super::watch::Search;
use crate::model::*;
use crate::player::Play;
use crate::ui::panels::Clicks;
use crate::ui::{Chooser, Parts, Regions, View, board_pointer, panels};
use bevy_egui::egui::Ui;
use queens_core::{Goal, Position};
use queens_course::homework::{Move, Task};
use queens_course::predict::{Answer, USUAL_ROUND};
use queens_present::Words;
use serde_json::{Value, json};
use state::Round;
use topic::Topic;

/// The seconds that the search may take to reach a question.
const TO_A_QUESTION: f32 = 3.0;

pub const KIND: Kind = Kind {
    arrange: Settings::close_panels,
    new: |view, position| {
        let length = view.questions.unwrap_or(USUAL_ROUND);
        match view.is_of_backtracking() {
            true if let Some(instance) = view.instance() => {
                Box::new(Predict::new(Searching::new(&instance, view.step), length))
            }
            true => Box::new(Predict::new(Search::new(position, view.step), length)),
            false => Box::new(Predict::new(Running::new(view, position), length)),
        }
    },
};

struct Predict<T: Topic> {
    topic: T,
    round: Round<T::Question>,
    /// The round as it was before each move, so that a clicker can take it back.
    history: Vec<Round<T::Question>>,
    task: Option<Task>,
}

impl<T: Topic> Predict<T> {
    fn new(mut topic: T, length: usize) -> Self {
        topic.player_mut().finish_seek();
        Self {
            round: Round::new(topic.player().run(), length),
            topic,
            history: Vec::new(),
            task: None,
        }
    }

    fn carry_out(&mut self, command: PredictCommand) {
        let (player, before) = (self.topic.player_mut(), self.round.clone());
        match (command, player.motion()) {
            (PredictCommand::Answer(answer), _) => {
                if let Some(task) =
                    self.task.as_mut().filter(|_| before.asking(player.run()).is_some())
                {
                    task.play(before.answered, Move::Predict(answer));
                }
                self.round.answer(answer, player.run());
            }
            // Someone who will not wait for the search to reach the question is taken there.
            (PredictCommand::Proceed, Motion::PlayingTo { step, .. })
                if self.round.verdict.is_none() =>
            {
                player.seek(Goal::Step(step));
            }
            // In homework it neither gives an answer up nor begins another round.
            (PredictCommand::Proceed, _) if self.task.is_some() && before.verdict.is_none() => {}
            (PredictCommand::Proceed, _) => {
                self.round.proceed(player.run());
                self.task.as_ref().inspect(|task| self.round.recall(task));
            }
        }
        if self.round.answered < before.answered {
            self.history.clear();
        } else if (self.round.answered, self.round.verdict) != (before.answered, before.verdict) {
            self.history.push(before);
        }
        self.follow_round();
    }

    /// Sends the search on its way to the step that the round is at.
    fn follow_round(&mut self) {
        let (Some(wanted), player) = (self.round.step_wanted(), self.topic.player_mut()) else {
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

impl<T: Topic> Mode for Predict<T> {
    fn puzzle(&self) -> Puzzle {
        self.topic.puzzle()
    }

    fn set_puzzle(&mut self, puzzle: Puzzle, _: &mut Context) {
        self.topic
            .again(&puzzle)
            .into_iter()
            .for_each(|topic| *self = Self::new(topic, self.round.length));
    }

    fn players(&mut self) -> Vec<&mut dyn Play> {
        vec![self.topic.player_mut()]
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        vec![self.topic.frame(settings, words, &self.round)]
    }

    fn keys(&self) -> Vec<&'static Group> {
        match (self.topic.strategy(), &self.task) {
            (None, None) => {
                return vec![
                    &commands::OPTION_KEYS,
                    T::PANEL_KEYS,
                    &keys::PROBLEMS,
                    &keys::FILES,
                    &keys::LOOK,
                ];
            }
            (None, Some(_)) => return vec![&commands::OPTION_TASK_KEYS, T::PANEL_KEYS],
            (Some(_), Some(_)) => return vec![&commands::TASK_KEYS, &keys::SQUARE_KEYS],
            (Some(_), None) => {}
        }
        vec![
            &commands::KEYS,
            &keys::SQUARE_KEYS,
            T::PANEL_KEYS,
            &keys::GENERAL,
            &keys::LOOK,
            &commands::CHOOSING,
            &keys::PROBLEMS,
        ]
    }

    fn parts(&self, settings: &Settings) -> Parts {
        let chosen = self.topic.strategy();
        let chooser = chosen.map(|_| Chooser {
            offered: PREDICT_TOPICS,
            chosen,
            opens: ModeName::Predict,
            large_size: None,
        });
        let is_alone = match chosen {
            Some(_) => !T::SWITCHES.contains(&Switch::Stack) && !settings.is_on(Switch::Code),
            None => !T::SWITCHES.iter().any(|switch| settings.is_on(*switch)),
        };
        let side_width = is_alone.then_some(400.0);
        Parts {
            switches: T::SWITCHES,
            card_height: Some(if chosen.is_some() { 210.0 } else { 280.0 }),
            is_of_a_problem: chosen.is_none(),
            wants_room: chosen.is_none(),
            side_width,
            chooser,
            ..Parts::PLAIN
        }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        let player = self.topic.player();
        match view.scene {
            Some(_) => board_pointer::describe_board(ui, view),
            None => board_pointer::on_click(ui, view, SquareCommand::Choose),
        }
        let asking = self.round.asking(player.run());
        panel::show(ui, view, layout.card, &self.round, asking, self.task.is_some());
        let answer: fn(usize) -> Command =
            |depth| PredictCommand::Answer(Answer::Call(depth)).into();
        panels::show(
            ui,
            view,
            layout,
            player,
            Clicks { call: view.scene.is_none().then_some(answer), node: None },
        );
    }

    fn handle(&mut self, command: &ModeCommand, context: &mut Context) {
        let size = self.puzzle().position().map(Position::size);
        let square =
            size.and_then(|size| self.round.focus.handle(command, size, context.settings.fill()));
        let answer = match command.get() {
            Some(ProblemCommand::Choose(place)) => Some(Answer::Option(place)),
            _ => square.map(Answer::Square),
        };
        let answer = answer.map(PredictCommand::Answer);
        answer.or(command.get()).inspect(|command| self.carry_out(*command));
    }

    fn update(&mut self, settings: &Settings) -> bool {
        self.follow_round();
        self.topic.update(settings)
    }

    fn describe(&self, view: &mut ViewSpec) -> &'static [Key] {
        use Key::*;
        self.topic.describe(view);
        view.step = self.round.first_step.min(LATEST_PREDICT_STEP);
        view.questions = Some(self.round.length).filter(|it| *it != USUAL_ROUND);
        &[
            Strategy, Size, Seed, Sideways, Restarts, Questions, Algorithm, Step, Panels, Overlays,
            Solutions, Code, Form, Place, Block,
        ]
    }

    fn holds_work(&self) -> bool {
        self.round.answered > 0
    }

    fn click(&mut self, direction: Direction, _: Clicker, _: &mut Context) -> bool {
        let has_next = self.round.verdict.is_some() && self.round.answered < self.round.count;
        match direction {
            _ if self.task.is_some() && !(has_next && direction == Direction::Forward) => {
                return false;
            }
            Direction::Forward if self.round.question.is_some() => {
                self.carry_out(PredictCommand::Proceed)
            }
            Direction::Forward => return false,
            Direction::Backward => {
                let Some(before) = self.history.pop() else { return false };
                self.round = before;
                self.round
                    .step_wanted()
                    .inspect(|step| self.topic.player_mut().seek(Goal::Step(*step)));
            }
        }
        true
    }

    fn take_task(&mut self, task: Task, item: usize) {
        self.round.recall(&task);
        while self.round.verdict.is_some() && self.round.answered <= item {
            self.round.proceed(self.topic.player().run());
            self.round.recall(&task);
        }
        if let Some(step) = self.round.step_wanted() {
            self.topic.player_mut().seek(Goal::Step(step));
            self.topic.player_mut().finish_seek();
        }
        self.task = Some(task);
    }

    fn task(&self) -> Option<&Task> {
        self.task.as_ref()
    }

    fn report(&self) -> Value {
        let (Round { answered, right, .. }, cursor) = (&self.round, self.topic.player().run());
        json!({"asking": self.round.asking(cursor).is_some(), "answered": answered, "right": right})
    }
}
