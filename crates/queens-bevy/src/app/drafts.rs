//! Keeps the programs that were typed or pasted into the window, so that none is lost.

use super::store::{Saver, Storage};
use crate::model::Notice;
use bevy::prelude::Resource;
use queens_judge::explain::Program;
use queens_present::{Decoder, LARGEST_FILE};
use serde_json::{Value, json};
use std::io;

const VERSION: u64 = 1;
const MOST: usize = 20;

/// The newest is last.
#[derive(Resource, Default)]
pub struct Drafts {
    saver: Option<Saver>,
    programs: Vec<Program>,
}

impl Drafts {
    pub fn kept_in(storage: impl Storage) -> Self {
        Self { saver: Some(Saver::new(Box::new(storage))), ..Self::default() }
    }

    /// Adds those that another window, or an earlier start, has stored. Returns whether they are damaged.
    fn read(&mut self) -> bool {
        let bytes = match self.saver.as_ref().map(|it| it.storage.read()) {
            Some(Ok(bytes)) => bytes,
            other => {
                return other
                    .is_some_and(|it| it.is_err_and(|it| it.kind() != io::ErrorKind::NotFound));
            }
        };
        let stored = Decoder::default().decode(bytes).ok();
        let stored = stored.and_then(|file| serde_json::from_str::<Value>(&file.text).ok());
        let stored = stored.and_then(|mut it| {
            serde_json::from_value::<Vec<Program>>(it.get_mut("programs")?.take()).ok()
        });
        let Some(mut stored) = stored else { return true };
        stored.retain(|it| !self.programs.contains(it));
        self.programs.splice(..0, stored);
        false
    }

    /// `now` takes the place of `before`. Returns a warning the first time that saving fails.
    pub fn keep(&mut self, before: Option<Program>, now: Program) -> Option<Notice> {
        let is_damaged = self.read();
        // A text that has lost most of itself in one stroke is kept beside what is left.
        let before = before.filter(|it| it.source.len() < 2 * now.source.len() + 20);
        self.programs.retain(|it| *it != now && Some(it) != before.as_ref());
        self.programs.push(now);
        let text = loop {
            let text = json!({"version": VERSION, "programs": self.programs}).to_string();
            if self.programs.len() == 1
                || (self.programs.len() <= MOST && text.len() <= LARGEST_FILE)
            {
                break text;
            }
            self.programs.remove(0);
        };
        self.saver.as_mut()?.save(&text, is_damaged, "draft-unsaved")
    }

    /// The one before `shown`, going round.
    pub fn before(&mut self, shown: &Program) -> Option<Program> {
        self.read();
        let place = self.programs.iter().position(|it| it == shown).unwrap_or(0);
        self.programs[..place].last().or(self.programs.last()).filter(|it| *it != shown).cloned()
    }
}
