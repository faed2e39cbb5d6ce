//! Find the bug: a faulty program runs on the board, and the student blames a line.

mod commands;
mod innocence;
mod panel;
mod programs;
mod recorded;
mod recorded_mode;
mod recorded_panel;
mod state;

#[cfg(test)]
pub use commands::BugCommand;

use super::kind::Kind;
use super::mode::{Clicker, Context, Mode};
use crate::model::*;
use crate::player::Play;
use crate::ui::{Parts, Regions, View, board_pointer, transport};
use bevy_egui::egui::Ui;
use queens_core::{Bug, Goal, Run};
use queens_course::homework::Task;
use queens_present::faulty::FaultyRun;
use queens_present::{Named, Words};
use serde_json::{Value, json};
use state::FindTheBug;

/// The wrong boards that a class sees before the clicker shows the fix, and its least steps a second.
const SYMPTOMS_SHOWN: u64 = 3;
const BRISK: f32 = 10.0;

pub const KIND: Kind = Kind {
    arrange: Settings::close_panels,
    new: |view, position| {
        let bug = view.bug.unwrap_or(Bug::ALL[0]);
        if let Some(mut recorded) =
            recorded::Recorded::new(view.request.problem, bug, view.is_mended)
        {
            recorded.tell_players(PlayerCommand::Seek(Goal::Step(view.step)));
            return Box::new(recorded);
        }
        let mut finding = FindTheBug::new(position.size().into(), bug, view.is_mended);
        finding.player.seek(Goal::Step(view.step));
        Box::new(finding)
    },
};

impl Mode for FindTheBug {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Queens(self.position.clone())
    }

    fn set_puzzle(&mut self, puzzle: Puzzle, context: &mut Context) {
        let Puzzle::Queens(position) = puzzle else { return };
        match BUG_SIZES.contains(&position.size().get()) {
            true => self.restart(position.size().into(), self.bug, self.is_mended),
            false => context.notices.push(Notice::remark("bug-sizes")),
        }
    }

    fn players(&mut self) -> Vec<&mut dyn Play> {
        vec![&mut self.player]
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        let (listing, run, size) =
            (self.listing(settings), self.player.run(), self.position.size());
        let mut frame = Frame::new(run.picture(size), run.sentence(words, self.is_mended));
        frame.board.signs.extend(self.focus.sign(size));
        let ((state, calls), marks) = (run.state(), self.marks(&listing));
        let (state, calls) =
            (state.numbered(words), calls.into_iter().map(|it| it.numbered(words)).collect());
        let calls = Some(StackFrame::of(calls, &listing, settings.fill()));
        frame.stack = Stack { levels: size.get() + 1, calls, ..Stack::default() };
        let title = match self.task {
            Some(_) => words.get("mode-bug"),
            None => words.with("bug-title", [("number", bug_number(self.bug).into())]),
        };
        let code = Code::new("bug", listing, state, settings.fill());
        frame.code = vec![Code { title, marks, ..code }];
        vec![self.player.show(frame, settings, words)]
    }

    fn keys(&self) -> Vec<&'static Group> {
        use {commands::*, keys::*};
        if self.task.is_some() {
            return vec![&PLAYING, &TASK_KEYS, &TRAVEL, &PANEL_KEYS, &PAUSE_KEYS];
        }
        vec![&PLAYING, &KEYS, &GENERAL, &TRAVEL, &PANEL_KEYS, &LOOK, &PAUSE_KEYS, &PROBLEMS]
    }

    fn parts(&self, _: &Settings) -> Parts {
        Parts { has_transport: true, switches: ModeName::Bug.switches(), ..Parts::PLAIN }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        board_pointer::on_click(ui, view, PlayerCommand::ToggleBreakpoint);
        panel::show(ui, view, layout.card, self);
        // Green would say that every board printed is a solution.
        let jumps = [&commands::PREVIOUS_PRINT, &commands::NEXT_PRINT];
        transport::show(ui, view, layout, jumps, view.theme.muted);
    }

    fn handle(&mut self, command: &ModeCommand, context: &mut Context) {
        let chosen = self.focus.handle(command, self.position.size(), context.settings.fill());
        chosen.inspect(|_| self.tell_players(PlayerCommand::ToggleBreakpoint(chosen)));
        command.get().inspect(|command| self.carry_out(*command, context.settings));
    }

    fn describe(&self, view: &mut ViewSpec) -> &'static [Key] {
        use Key::*;
        (view.bug, view.is_mended, view.step) =
            (Some(self.bug), self.is_mended, self.player.destination());
        &[Size, Bug, Mended, Step, Panels, Overlays, Code]
    }

    fn click(&mut self, direction: Direction, _: Clicker, context: &mut Context) -> bool {
        let run = FaultyRun::new(self.position.size(), (!self.is_mended).then_some(self.bug));
        let (symptoms, now) = (run.symptoms(SYMPTOMS_SHOWN), self.player.step());
        match (direction, symptoms.iter().find(|step| **step > now)) {
            _ if self.task.is_some() => return false,
            (Direction::Backward, _) if self.hide_hints() => {}
            (Direction::Backward, _) if now == 0 => return false,
            (Direction::Backward, _) => {
                let before = symptoms.iter().rfind(|step| **step < now);
                self.player.seek(Goal::Step(*before.unwrap_or(&0)));
            }
            _ if self.is_found() => return false,
            (_, None) => self.show_fix(),
            (_, Some(&step)) if self.player.motion() != Motion::Paused => {
                self.player.seek(Goal::Step(step))
            }
            (_, Some(&step)) => {
                self.player.play_to(step, (step - now) as f32 / BRISK.max(context.settings.speed))
            }
        }
        true
    }

    /// A fix that the student found is her own, and stays.
    fn cancel(&mut self) -> bool {
        self.player.cancel()
            || (self.found.get(&self.bug) != Some(&true)
                && !self.is_mended
                && self.task.is_none()
                && self.hide_hints())
    }

    fn take_task(&mut self, task: Task, _: usize) {
        self.task = Some(task);
        self.follow_task();
    }

    fn task(&self) -> Option<&Task> {
        self.task.as_ref()
    }

    fn report(&self) -> Value {
        let now = self.player.run().progress();
        let printed = now.counters().solutions;
        json!({"found": self.is_found(), "missed": self.choice.missed, "printed": printed, "over": now.is_done()})
    }
}
