//! Which program is on, and how far the student has got with it.

use super::commands::BugCommand;

use crate::model::{Direction, LineMark, Settings};
use crate::modes::cached::CachedListing;
use crate::modes::focus::Focus;
use crate::player::Player;
use queens_core::{Bug, Playback, Position};
use queens_course::homework::{Move, Outcome, Task};
use queens_present::faulty::FaultyRun;
use queens_present::{CodeLanguage, CodeStyle, Edition, Fill, Landmark, Listing, Named};
use std::{collections::HashMap, sync::Arc};

/// What to watch for, and then where to look. Each begins the id of a message.
pub const HINTS: [&str; 2] = ["watch", "where"];

pub struct FindTheBug {
    pub bug: Bug,
    /// The empty board, and how many solutions it really has.
    pub position: Position,
    pub solutions: u64,
    pub player: Player<FaultyRun>,
    /// The bugs whose fix is on show, and whether the student found each.
    pub found: HashMap<Bug, bool>,
    pub is_mended: bool,
    /// How many of the [`HINTS`] have been asked for.
    pub hints: usize,
    pub choice: LineChoice,
    pub focus: Focus,
    pub task: Option<Task>,
    listing: CachedListing<(CodeStyle, Edition, Fill)>,
}

/// The line that the keyboard is on, and the one last blamed in vain, in that language.
#[derive(Default)]
pub struct LineChoice {
    code_language: CodeLanguage,
    focus: Option<usize>,
    pub missed: Option<usize>,
}

impl FindTheBug {
    pub fn new(position: Position, bug: Bug, is_mended: bool) -> Self {
        let run = FaultyRun::new(position.size(), (!is_mended).then_some(bug));
        let (player, solutions) = (Player::new(Playback::of(run), true), position.count());
        let found = HashMap::from_iter(is_mended.then_some((bug, false)));
        let ((choice, focus), listing) = (Default::default(), CachedListing::EMPTY);
        Self {
            bug,
            position,
            solutions,
            player,
            found,
            is_mended,
            hints: 0,
            choice,
            focus,
            task: None,
            listing,
        }
    }

    /// Begins another run. What has been found is kept, and so are breakpoints on the same board.
    pub fn restart(&mut self, position: Position, bug: Bug, is_mended: bool) {
        let before = std::mem::replace(self, Self::new(position, bug, is_mended));
        (self.found, self.task) = (before.found, before.task);
        self.hints = if bug == before.bug { before.hints } else { 0 };
        if self.position == before.position {
            self.player.breakpoints = before.player.breakpoints;
        }
    }

    pub fn is_found(&self) -> bool {
        self.found.contains_key(&self.bug)
    }

    pub fn show_fix(&mut self) {
        self.found.entry(self.bug).or_insert(false);
    }

    /// In homework, what is on show follows from his moves.
    pub fn follow_task(&mut self) {
        let Some(task) = &self.task else { return };
        let item = &task.items[0];
        self.hints = item.hints().min(HINTS.len());
        self.found
            .extend(task.shows_answer(item).then(|| (self.bug, item.outcome() == Outcome::Right)));
    }

    /// Whether he may still blame lines.
    pub fn is_open(&self) -> bool {
        self.task.as_ref().is_none_or(|task| task.first_open().is_some())
    }

    pub fn has_task_hint(&self) -> bool {
        self.task.as_ref().is_some_and(|it| it.rules.has_hints)
            && self.is_open()
            && self.hints < HINTS.len()
    }

    fn play(&mut self, made: Move) {
        self.task.iter_mut().for_each(|task| task.play(0, made.clone()));
        self.follow_task();
    }

    /// Hides the hints and the fix. Returns whether any was on show.
    pub fn hide_hints(&mut self) -> bool {
        let was_shown =
            (std::mem::take(&mut self.hints) > 0) | self.found.remove(&self.bug).is_some();
        if self.is_mended {
            self.restart(self.position.clone(), self.bug, false);
        }
        was_shown
    }

    pub fn listing(&mut self, settings: &Settings) -> Arc<Listing> {
        let edition = match (self.is_found(), self.is_mended) {
            (false, _) => Edition::Faulty,
            (true, false) => Edition::Corrected,
            (true, true) => Edition::Mended,
        };
        let (code_language, fill) = (settings.code_language, settings.fill());
        if self.choice.code_language != code_language || self.is_found() {
            self.choice = LineChoice { code_language, focus: None, missed: None };
        }
        let style = settings.code_style();
        let make = || Listing::faulty(style, self.bug, edition, self.position.size(), fill);
        self.listing.get((style, edition, fill), make)
    }

    pub fn marks(&self, listing: &Listing) -> Vec<(usize, LineMark)> {
        let changes = (0..listing.lines().len()).filter(|_| self.is_found()).filter_map(|index| {
            let marks = [(Landmark::Bug, LineMark::Removed), (Landmark::Fix, LineMark::Added)];
            Some((index, marks.into_iter().find(|it| listing.is_marked(index, it.0))?.1))
        });
        let LineChoice { focus, missed, .. } = self.choice;
        let chosen = [(focus, LineMark::Focus), (missed, LineMark::Innocent)];
        changes.chain(chosen.into_iter().filter_map(|(line, mark)| Some((line?, mark)))).collect()
    }

    pub fn carry_out(&mut self, command: BugCommand, settings: &Settings) {
        let listing = self.listing(settings);
        match command {
            BugCommand::Blame(_) if !self.is_open() => {}
            BugCommand::Hint if self.has_task_hint() => {
                self.choice.missed = None;
                self.play(Move::Hint);
            }
            BugCommand::Program(_) | BugCommand::Hint if self.task.is_some() => {}
            BugCommand::Program(bug) => {
                self.restart(self.position.clone(), bug.unwrap_or(self.bug.next()), false)
            }
            BugCommand::MoveLine(by) => {
                let moved = self.choice.focus.map_or(0, |line| line.saturating_add_signed(by));
                self.choice.focus = Some(moved.min(listing.lines().len() - 1));
            }
            BugCommand::Blame(clicked) => {
                self.choice.missed = clicked.or(self.choice.focus);
                let Some(line) = self.choice.missed else { return };
                if self.task.is_some() {
                    self.play(Move::Line(line, settings.code_language));
                } else if listing.is_to_blame(line) {
                    self.found.entry(self.bug).or_insert(true);
                }
            }
            BugCommand::Hint if self.is_found() => _ = self.hide_hints(),
            BugCommand::Hint if self.hints == HINTS.len() => self.show_fix(),
            BugCommand::Hint => (self.hints, self.choice.missed) = (self.hints + 1, None),
            BugCommand::RunMended if !self.is_found() => {}
            BugCommand::RunMended => {
                self.restart(self.position.clone(), self.bug, true);
                self.player.toggle_play(Direction::Forward);
            }
        }
    }
}
