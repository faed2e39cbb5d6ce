//! Find the bug for another problem than queens: a recorded program plays, and the student blames a line.

use super::commands::BugCommand;
use super::programs::recordings;
use crate::model::*;
use crate::modes::program::{Playing, change_of, listing};
use queens_core::{Bug, Goal};
use queens_judge::explain::{DiffLine, Explained, Explanation, Fix, Help};
use queens_present::problems::{Instance, ProblemName};
use queens_present::{Listing, Named};
use std::collections::HashMap;
use std::sync::Arc;

/// The wrong step, and then a question.
pub const HINTS: usize = 2;

pub struct Recorded {
    pub instance: Instance,
    /// A link numbers these programs as it does those for queens.
    pub bug: Bug,
    /// All that is known of the run that is played.
    explained: Explained,
    pub playing: Playing,
    pub listing: Arc<Listing>,
    pub change: (Vec<DiffLine>, Arc<Listing>),
    /// The programs whose fix is on show, and whether the student found each.
    pub found: HashMap<Bug, bool>,
    pub is_mended: bool,
    pub hints: usize,
    /// The line that the keyboard is on, and the one last blamed in vain.
    pub focus: Option<usize>,
    pub missed: Option<usize>,
}

/// The run, with no more of its cause than that.
fn limited(explained: &Explained, help: Help) -> Explained {
    let mut explained = explained.clone();
    explained.explanation.limit_to(help);
    explained
}

impl Recorded {
    /// `None` if there is no such program.
    pub fn new(problem: ProblemName, bug: Bug, is_mended: bool) -> Option<Self> {
        let all = recordings(problem)?;
        let [faulty, mended] =
            [all.faulty.get(bug_number(bug) - 1)?, all.mended].map(Explained::shipped);
        let fix = Fix::between(faulty.program(), &mended.program().source);
        let (change, explained) =
            (change_of(&fix, faulty.program()), if is_mended { mended } else { faulty });
        let playing = Playing::new(limited(&explained, Help::Verdict));
        Some(Self {
            instance: playing.0.run().search()?.instance,
            bug,
            listing: listing(explained.program()),
            explained,
            playing,
            change,
            found: HashMap::from_iter(is_mended.then_some((bug, false))),
            is_mended,
            hints: 0,
            focus: None,
            missed: None,
        })
    }

    pub fn explanation(&self) -> &Explanation {
        &self.explained.explanation
    }

    /// What ends the ids of its messages.
    pub fn name(&self) -> String {
        format!("{}-{}", self.instance.problem().name(), bug_number(self.bug))
    }

    pub fn is_found(&self) -> bool {
        self.found.contains_key(&self.bug)
    }

    /// What has been found is kept.
    fn restart(&mut self, bug: Bug, is_mended: bool) {
        if let Some(new) = Self::new(self.instance.problem(), bug, is_mended) {
            *self = Self { found: std::mem::take(&mut self.found), ..new };
        }
    }

    /// A line that the change takes away, or one beside a line that it only adds.
    fn is_to_blame(&self, index: usize) -> bool {
        let lines = &self.change.0;
        let Some(place) = lines.iter().position(|line| line.number == Some(index as u32 + 1))
        else {
            return false;
        };
        let is_beside_new =
            lines[place.saturating_sub(1)..].iter().take(3).any(|line| line.number.is_none());
        lines[place].is_removed || (is_beside_new && lines.iter().all(|line| !line.is_removed))
    }

    pub fn hide_hints(&mut self) -> bool {
        let was_shown = self.found.remove(&self.bug).is_some() || self.hints > 0;
        if was_shown {
            self.restart(self.bug, false);
        }
        was_shown
    }

    pub fn carry_out(&mut self, command: BugCommand) {
        match command {
            BugCommand::Program(bug) => self
                .restart(bug.unwrap_or(Bug::ALL[bug_number(self.bug) % BUGS_OF_A_PROBLEM]), false),
            BugCommand::Hint if self.is_found() => _ = self.hide_hints(),
            BugCommand::RunMended if self.is_found() => {
                self.restart(self.bug, true);
                self.playing.0.toggle_play(Direction::Forward);
            }
            _ if self.is_found() => {}
            BugCommand::RunMended => {}
            BugCommand::MoveLine(by) => {
                let moved = self.focus.map_or(0, |line| line.saturating_add_signed(by));
                self.focus = Some(moved.min(self.listing.lines().len() - 1));
            }
            BugCommand::Blame(clicked) => match clicked.or(self.focus) {
                Some(line) if self.is_to_blame(line) => _ = self.found.insert(self.bug, true),
                line => self.missed = line,
            },
            BugCommand::Hint if self.hints == HINTS => _ = self.found.insert(self.bug, false),
            BugCommand::Hint => {
                (self.hints, self.missed) = (self.hints + 1, None);
                self.playing = Playing::new(limited(&self.explained, Help::Step));
                self.playing.0.seek(Goal::Step(self.playing.wrong_step().unwrap_or(0)));
            }
        }
    }
}
