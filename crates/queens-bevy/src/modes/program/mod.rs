//! My program: a student's own program is run, recorded and played, with its first wrong step marked.

mod card;
mod commands;
mod help;
mod help_frames;
mod helping;
pub mod indenting;
mod options;
mod playing;
mod source;
mod state;
mod task;
mod testing;

pub use commands::{OPTIONS, ProgramCommand};
pub use help_frames::{change_of, show_change};
pub use playing::Playing;
pub use state::listing;

use super::kind::Kind;
use super::mode::{Clicker, Context, Mode};
use crate::model::*;
use crate::player::Play;
use crate::ui::arrangement::Cut::Above;
use crate::ui::panels::{self, Clicks};
use crate::ui::{Parts, Regions, View, board_pointer, calls, transport};
use bevy_egui::egui::Ui;
use queens_core::{Goal, Queens};
use queens_judge::explain::{Help, LARGEST_SIZE, Topic};
use queens_present::art::BoardPicture;
use queens_present::{Named, Words};
use serde_json::{Value, json};
use state::{MyProgram, Origin};
use std::mem::take;

/// The seconds that a lesson's click takes to play to the wrong step.
const TO_THE_MISTAKE: f32 = 12.0;

pub const KIND: Kind = Kind {
    arrange: Settings::close_panels,
    new: |view, _| {
        let mut mode = MyProgram::new();
        mode.tell_players(PlayerCommand::Seek(Goal::Step(view.step)));
        mode.commands.extend(view.is_own.then(|| DraftRequest::Resume(view.clone().into()).into()));
        Box::new(mode)
    },
};

impl Mode for MyProgram {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Queens(self.position.clone())
    }

    fn topic(&self) -> Topic {
        self.topic
    }

    /// Only a program that she has already run is run again at another size.
    fn set_puzzle(&mut self, puzzle: Puzzle, context: &mut Context) {
        let Puzzle::Queens(position) = puzzle else { return };
        let n = position.size().get();
        match &self.playing {
            Some(_) if position == self.position => {
                self.tell_players(PlayerCommand::Seek(Goal::Step(0)))
            }
            _ if self.task.is_some() => context.notices.push(Notice::remark("assignment-decides")),
            _ if n > LARGEST_SIZE => {
                context.notices.push(Notice::remark("program-sizes").with("most", LARGEST_SIZE))
            }
            Some(playing) if !playing.explained().is_sized() => {
                context.notices.push(Notice::remark("program-own-size"))
            }
            _ => {
                (self.options.size, self.position) = (Some(n), position.size().into());
                self.playing = None;
                if self.has_run {
                    self.run();
                }
            }
        }
    }

    fn players(&mut self) -> Vec<&mut dyn Play> {
        match &mut self.helping.comparison {
            Some(player) => vec![player],
            None => self.playing.iter_mut().map(|it| it as &mut dyn Play).collect(),
        }
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        let title = if self.program.name.is_empty() {
            words.get("mode-program")
        } else {
            queens_present::printable(&self.program.name, 60)
        };
        let chosen = self.chosen_line.filter(|(_, step)| *step == self.step());
        let marks = Vec::from_iter(chosen.map(|(line, _)| (line, LineMark::Focus)));
        let code =
            Code { title, marks, wraps: true, ..Code::plain("program", self.listing.clone()) };
        if self.helping.comparison.is_some() {
            let mut code = code;
            self.show_help_in(&mut code);
            return self.compared(code, settings, words).unwrap_or_default();
        }
        let mut frame = match &self.playing {
            Some(playing) => playing.frame(code, settings, words),
            None => Frame {
                code: vec![code],
                ..Frame::new(
                    BoardPicture::new(self.position.clone(), Queens::EMPTY, None),
                    if self.job.is_some() { String::new() } else { words.get("run-first") },
                )
            },
        };
        frame.code.iter_mut().for_each(|code| self.show_help_in(code));
        frame
            .board
            .signs
            .extend(self.focus.sign(self.position.size()).filter(|_| self.topic == Topic::QUEENS));
        vec![frame]
    }

    fn keys(&self) -> Vec<&'static Group> {
        use {commands::*, keys::*};
        if self.topic != Topic::QUEENS {
            return vec![&PLAYING, &KEYS, &TRAVEL, &FILE_KEYS, &CALL_KEYS, &LOOK, &PACE];
        }
        vec![&PLAYING, &KEYS, &TRAVEL, &GENERAL_KEYS, &PANEL_KEYS, &LOOK, &PAUSE_KEYS]
    }

    fn parts(&self, _: &Settings) -> Parts {
        let wrong_step = self.playing.as_ref().and_then(|it| it.wrong_step());
        Parts {
            has_transport: true,
            has_output: true,
            is_of_a_problem: self.topic != Topic::QUEENS,
            switches: match (self.topic, self.is_drawn()) {
                (Topic::QUEENS, _) => ModeName::Program.switches(),
                (_, true) => &[Switch::Code, Switch::Stack, Switch::Tree],
                (_, false) => &[Switch::Code, Switch::Stack],
            },
            card_height: (!self.shows_options).then_some(card::HEIGHT),
            // Her lines matter more than the verdict, but at the start and at the wrong step.
            card_folds: self.is_editing
                || self.shown_task().is_some()
                || (![Some(0), wrong_step].contains(&Some(self.step()))
                    && self.helping.asked == Help::Step),
            wants_room: self.shown_task().is_none(),
            side_width: self.helping.comparison.as_ref().map(|_| 520.0),
            ..Parts::PLAIN
        }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        if !self.is_drawn() {
            // The board's sprites lie under the panels.
            ui.painter().rect_filled(layout.board_side.expand(4.0), 0, view.theme.background);
        }
        match self.shown_task() {
            Some(task) => task::show(ui, view, layout.board_side, task, self.program.language),
            None if !self.is_drawn() => calls::show(ui, view, layout.board_side, None),
            None if self.topic != Topic::QUEENS => board_pointer::describe_board(ui, view),
            None => board_pointer::on_click(ui, view, PlayerCommand::ToggleBreakpoint),
        }
        let mut card = layout.card;
        if self.shows_options {
            let form;
            let height =
                if view.room.is_compact { view.room.touchable(36.0) + 8.0 } else { card::HEIGHT };
            (card, form) = Above.at(card, height);
            options::show(ui, view, form, &self.options);
        }
        card::show(ui, view, card, self);
        let travel = |node| PlayerCommand::Seek(Goal::Enter(node)).into();
        for &(panel, rect) in &layout.panels {
            let player = self.playing.as_ref().map(|it| it as &dyn Play);
            match panel {
                Panel::Code(_) => source::show(ui, view, rect, self),
                _ => panels::show_one(
                    ui,
                    view,
                    (panel, rect),
                    player,
                    Clicks { node: Some(travel), call: None },
                ),
            }
        }
        let jumps = [&keys::PREVIOUS_SOLUTION, &keys::NEXT_SOLUTION];
        transport::show(ui, view, layout, jumps, view.theme.success);
    }

    fn handle(&mut self, command: &ModeCommand, context: &mut Context) {
        let chosen = self.focus.handle(command, self.position.size(), context.settings.fill());
        chosen.inspect(|_| self.tell_players(PlayerCommand::ToggleBreakpoint(chosen)));
        command.get().into_iter().for_each(|command| self.carry_out(command));
    }

    fn update(&mut self, _: &Settings) -> bool {
        let step = self.step();
        if std::mem::replace(&mut self.last_step, step) != step && step > 0 {
            self.task.iter_mut().for_each(|task| task.is_shown = false);
        }
        self.collect();
        // What was found, or is being looked for, belongs to a run that is gone.
        if self.playing.is_none() {
            self.helping = Default::default();
        }
        self.collect_fix();
        self.job.is_some() || self.helping.search.is_some()
    }

    fn take_commands(&mut self) -> Vec<Command> {
        if take(&mut self.is_new) && self.is_example && self.job.is_none() {
            self.commands.push(DraftRequest::Offer(ModeName::Program).into());
        }
        take(&mut self.commands)
    }

    /// A link holds no program, so it leads to the example, or to the reader's own latest.
    fn describe(&self, view: &mut ViewSpec) -> &'static [Key] {
        view.step = if self.is_example { self.step() } else { 0 };
        view.is_own = self.origin != Origin::Elsewhere;
        &[Key::Own, Key::Step, Key::Panels, Key::Overlays, Key::Solutions]
    }

    fn click(&mut self, direction: Direction, _: Clicker, _: &mut Context) -> bool {
        let Some((wrong, playing)) =
            self.playing.as_mut().and_then(|it| Some((it.wrong_step()?, it)))
        else {
            return false;
        };
        match direction {
            Direction::Backward if playing.0.step() == 0 => return false,
            Direction::Backward => playing.0.seek(Goal::Step(0)),
            Direction::Forward if playing.0.step() >= wrong => return false,
            Direction::Forward if playing.0.motion() == Motion::Paused => {
                playing.0.play_to(wrong, TO_THE_MISTAKE)
            }
            Direction::Forward => playing.0.seek(Goal::Step(wrong)),
        }
        true
    }

    fn cancel(&mut self) -> bool {
        self.stop_job()
            || take(&mut self.shows_options)
            || self.stop_editing()
            || self.playing.as_mut().is_some_and(Play::cancel)
            || self.put_help_away()
    }

    fn report(&self) -> Value {
        let explanation = self.playing.as_ref().map(|it| &it.explained().explanation);
        json!({
            "name": self.program.name,
            "source": self.program.source,
            "running": self.job.is_some(),
            "editing": self.is_editing,
            "mending": self.helping.search.is_some(),
            "help": self.helping.asked.name(),
            "blamed": explanation.and_then(|it| it.diagnosis.line),
            "comparing": self.helping.comparison.is_some(),
            "task": self.shown_task().is_some(),
            "score": self.task.as_ref().and_then(|task| task.results.as_ref()?.score()),
            "changed": self.on_disk.is_some(),
            "failure": self.failure.as_ref().map(|it| it.id),
            "problem": self.topic.name(),
            "verdict": explanation.map(|it| it.verdict.name()),
            "mistake": explanation.and_then(|it| it.diagnosis.mistake).map(Named::name),
            "wrong-step": explanation.and_then(|it| it.diagnosis.step),
            "line": self.playing.as_ref().and_then(|it| queens_core::Run::line(it.0.run())),
        })
    }
}
