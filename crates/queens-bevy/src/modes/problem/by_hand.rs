//! Try, for any problem: the student makes the search's choices herself.

use super::commands::{self, ProblemCommand};
use crate::model::*;
use crate::modes::mode::{Context, Mode};
use crate::ui::arrangement::Cut::Above;
use crate::ui::{BODY, Face, Parts, Regions, Text, View, board_pointer, bold, choices, sans};
use bevy_egui::egui::{Ui, vec2};
use queens_course::homework::{Move, Task};
use queens_present::Words;
use queens_present::problems::{Advice, Attempt, Instance};
use serde_json::{Value, json};

pub struct ByHand {
    attempt: Attempt,
    advice: Option<Advice>,
    task: Option<Task>,
}

impl ByHand {
    pub fn new(instance: &Instance) -> Self {
        Self { attempt: Attempt::new(instance), advice: None, task: None }
    }

    /// Homework that has been solved stays solved.
    fn is_closed(&self) -> bool {
        self.task.as_ref().is_some_and(|task| task.first_open().is_none())
    }

    fn has_hints(&self) -> bool {
        self.task.as_ref().is_none_or(|task| task.rules.has_hints)
    }

    fn change(&mut self, change: impl FnOnce(&mut Attempt)) {
        if !self.is_closed() {
            change(&mut self.attempt);
            self.advice = None;
            self.task
                .iter_mut()
                .for_each(|task| task.play(0, Move::Choices(self.attempt.made().into())));
        }
    }
}

impl Mode for ByHand {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Other(self.attempt.instance().clone())
    }

    fn set_puzzle(&mut self, puzzle: Puzzle, _: &mut Context) {
        // Homework keeps its own instance.
        let own = self.task.as_ref().map(|_| self.attempt.instance());
        own.or(puzzle.instance())
            .map(Attempt::new)
            .into_iter()
            .for_each(|new| self.change(|attempt| *attempt = new));
    }

    fn frames(&mut self, _: &Settings, words: &Words) -> Vec<Frame> {
        vec![Frame::of_problem(self.attempt.shown(), self.attempt.sentence(words))]
    }

    fn keys(&self) -> Vec<&'static Group> {
        let others = [&keys::PROBLEMS, &keys::FILES, &keys::LOOK]
            .into_iter()
            .filter(|_| self.task.is_none());
        [&commands::TRY_KEYS, &commands::NUMBER_KEYS].into_iter().chain(others).collect()
    }

    fn parts(&self, _: &Settings) -> Parts {
        Parts { is_of_a_problem: true, side_width: Some(400.0), ..Parts::PLAIN }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        let (words, theme, is_tall) = (view.words, view.theme, layout.card.height() > 330.0);
        board_pointer::describe_board(ui, view);
        let mut room = if is_tall {
            view.card(ui, layout.card, &words.get("attempt-title")).body.shrink(6.0)
        } else {
            layout.card
        };
        if is_tall {
            let how = Text::new(words.get("attempt-how"), sans(BODY), theme.muted);
            room.min.y =
                how.paragraph(ui.painter(), room.with_max_y(room.top() + 70.0)).bottom() + 12.0;
        }
        let line = view.room.touchable(if is_tall { 40.0 } else { 30.0 });
        let rows = view
            .frame
            .search
            .as_ref()
            .map_or(1, |search| search.levels_and_width()[1].div_ceil(4).clamp(1, 3));
        let (options, rest) =
            Above.at(room, (room.height() - line - 50.0).min(62.0 * rows as f32).max(line));
        let (tools, rest) = Above.at(rest, line);
        let offered =
            view.frame.search.as_ref().map(|search| search.offered(words)).unwrap_or_default();
        let advised =
            if let Some(Advice::Choose(number)) = self.advice { Some(number) } else { None };
        let spots = view.scene.map_or(&[][..], |scene| &scene.choices);
        spots
            .iter()
            .filter(|(_, number)| Some(*number) == advised)
            .for_each(|(area, _)| choices::outline(ui, view, *area, 4.0));
        let chosen = choices::buttons(ui, view, options, &offered, advised)
            .or(choices::on_the_scene(ui, view, spots));
        chosen.inspect(|number| view.send(ProblemCommand::Choose(*number)));
        match (self.is_closed(), self.has_hints()) {
            (true, _) => {}
            (_, true) => view.buttons(
                ui,
                tools,
                [&commands::TAKE_BACK, &commands::CLEAR, &commands::HINT],
                Face::Raised,
            ),
            (_, false) => {
                view.buttons(ui, tools, [&commands::TAKE_BACK, &commands::CLEAR], Face::Raised)
            }
        }
        let advice = self
            .advice
            .map(|advice| self.attempt.advice_in_words(advice, words))
            .unwrap_or_default();
        view.announce(ui, "verdict", rest, &advice);
        Text::new(advice, bold(20.0), theme.accent)
            .paragraph(ui.painter(), rest.shrink2(vec2(4.0, 0.0)));
    }

    fn handle(&mut self, command: &ModeCommand, _: &mut Context) {
        match command.get() {
            Some(ProblemCommand::Choose(number)) => {
                self.change(|attempt| _ = attempt.choose(number))
            }
            Some(ProblemCommand::TakeBack) => self.change(|attempt| _ = attempt.take_back()),
            Some(ProblemCommand::Hint) if self.has_hints() && !self.cancel() => {
                self.task.iter_mut().for_each(|task| task.play(0, Move::Hint));
                self.advice = Some(self.attempt.advice());
            }
            _ => {}
        }
    }

    fn describe(&self, _: &mut ViewSpec) -> &'static [Key] {
        &[]
    }

    fn cancel(&mut self) -> bool {
        self.advice.take().is_some()
    }

    fn take_task(&mut self, task: Task, _: usize) {
        let last = task.items[0]
            .moves()
            .rev()
            .find_map(|made| if let Move::Choices(all) = made { Some(all) } else { None });
        last.and_then(|all| self.attempt.clone().with(all))
            .into_iter()
            .for_each(|resumed| self.attempt = resumed);
        self.task = Some(task);
    }

    fn task(&self) -> Option<&Task> {
        self.task.as_ref()
    }

    fn report(&self) -> Value {
        json!({"made": self.attempt.made(), "solved": self.attempt.is_solved(), "advice": self.advice.map(|advice| format!("{advice:?}"))})
    }
}
