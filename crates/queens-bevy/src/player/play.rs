//! What the window asks of a player, whatever it plays.

use super::playing::{News, Player};
use super::replay::Replay;
use crate::model::{Direction, Motion, PlayerCommand, Settings, Switch};
use queens_core::{Goal, Progress, Run, Symmetry};

pub trait Play {
    fn handle(&mut self, command: PlayerCommand);
    /// Lets `seconds` pass. Returns whether anything is still under way.
    fn pass_time(&mut self, seconds: f32, settings: &Settings) -> bool;
    /// What has happened, and what there is to say, since the last call.
    fn take_news(&mut self) -> News;
    /// Ends a replay or a long seek. Returns whether there was one.
    fn cancel(&mut self) -> bool;
    /// As `Playback::look_up`.
    fn look_up(&self, goal: Goal, budget: &mut u64) -> Option<Progress>;
    /// The moment at which a row of the solutions list was found. Rows are not stored.
    fn row(&self, row: u64, budget: &mut u64) -> Option<Progress>;
}

impl<R: Run> Play for Player<R> {
    fn handle(&mut self, command: PlayerCommand) {
        match command {
            PlayerCommand::Play(direction) => self.toggle_play(direction),
            PlayerCommand::Pause => self.stop(),
            PlayerCommand::Step(direction) => self.take_step(direction),
            PlayerCommand::Seek(goal) => self.seek(goal),
            PlayerCommand::Jump(jump) => self.seek(jump.goal(self.run().progress())),
            PlayerCommand::ToggleBreakpoint(square) => {
                if let Some(square) = square.or(self.run().progress().path().square()) {
                    self.change_breakpoints(|breakpoints| breakpoints.toggle_square(square));
                }
            }
            PlayerCommand::ClearBreakpoints => self.change_breakpoints(|it| it.clear()),
            PlayerCommand::Select(row) => self.list.selection = Some(row),
            PlayerCommand::MoveSelection(direction) => {
                self.list.selection = Some(match (self.selected_row(), direction) {
                    (None, Direction::Forward) => 1,
                    (None, Direction::Backward) => self.row_count(),
                    (Some(row), Direction::Forward) => self.row_count().min(row + 1),
                    (Some(row), Direction::Backward) => 1.max(row - 1),
                });
            }
            PlayerCommand::ReplaySelected => self.replay_selected(None),
            PlayerCommand::Transform(symmetry) => {
                let shown = self.list.replay.and_then(|replay| replay.symmetry);
                let mut others = Symmetry::ALL[1..].iter().skip_while(|it| Some(**it) != shown);
                let next = others.nth(1).unwrap_or(&Symmetry::ALL[1]);
                self.replay_selected(symmetry.or(Some(*next)));
            }
        }
    }

    fn pass_time(&mut self, seconds: f32, settings: &Settings) -> bool {
        let at_solutions = settings.is_on(Switch::PauseAtSolutions);
        if self.breakpoints.at_solutions != at_solutions {
            self.change_breakpoints(|breakpoints| breakpoints.at_solutions = at_solutions);
        }
        if self.list.has_classes != settings.is_on(Switch::Symmetry) {
            (self.list.has_classes, self.list.selection) = (!self.list.has_classes, None);
        }
        let Some(replay) = &mut self.list.replay else {
            return self.move_playhead(seconds, settings);
        };
        if replay.is_paused {
            return false;
        }
        self.news.events.extend(replay.pass_time(seconds).map(|it| (it, Direction::Forward)));
        self.list.replay.take_if(|replay| replay.is_over());
        true
    }

    fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    fn cancel(&mut self) -> bool {
        self.list.replay.take().is_some()
            || matches!(self.motion, Motion::Seeking { .. }).then(|| self.stop()).is_some()
    }

    fn look_up(&self, goal: Goal, budget: &mut u64) -> Option<Progress> {
        self.playback.look_up(goal, budget).map(|run| *run.progress())
    }

    fn row(&self, row: u64, budget: &mut u64) -> Option<Progress> {
        let goal = if self.list.has_classes { Goal::Class(row) } else { Goal::Solution(row) };
        self.look_up(goal, budget)
    }
}

impl<R: Run> Player<R> {
    /// The list has the solutions up to the playhead, or the first of each class.
    pub(super) fn row_count(&self) -> u64 {
        let counters = self.run().progress().counters();
        if self.list.has_classes { counters.classes } else { counters.solutions }
    }

    /// Travelling back can take the selected row out of the list.
    pub(super) fn selected_row(&self) -> Option<u64> {
        self.list.selection.filter(|row| (1..=self.row_count()).contains(row))
    }

    /// With no row selected, it is the latest.
    fn replay_selected(&mut self, symmetry: Option<Symmetry>) {
        let row = self.selected_row().or(Some(self.row_count()).filter(|count| *count > 0));
        // It is never further than one gap between checkpoints.
        let found = row.and_then(|row| self.row(row, &mut { u64::MAX }));
        (self.list.selection, self.list.replay) = (row, found.map(|it| Replay::new(it, symmetry)));
    }
}
