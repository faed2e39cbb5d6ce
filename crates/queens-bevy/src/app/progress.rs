//! Keeps each student's progress in homework, so that it survives closing.

use super::store::{Saver, Storage};
use crate::model::Notice;
use bevy::prelude::Resource;
use queens_course::homework::Record;
use queens_present::LARGEST_FILE;
use std::io::ErrorKind;

/// A list of result files, each of which has its version. The latest is last.
#[derive(Resource, Default)]
pub struct Progress {
    saver: Option<Saver>,
}

impl Progress {
    pub fn kept_in(storage: impl Storage) -> Self {
        Self { saver: Some(Saver::new(Box::new(storage))) }
    }

    /// `None` if it is damaged.
    fn read(&self) -> Option<Vec<Record>> {
        match self.saver.as_ref()?.storage.read() {
            Err(error) if error.kind() == ErrorKind::NotFound => Some(Vec::new()),
            bytes => serde_json::from_slice(&bytes.ok()?).ok(),
        }
    }

    pub fn all(&self) -> Vec<Record> {
        self.read().unwrap_or_default()
    }

    /// Returns a warning the first time that saving fails.
    pub fn keep(&mut self, mut record: Record) -> Option<Notice> {
        let (is_damaged, mut all) = self.read().map_or((true, Vec::new()), |all| (false, all));
        if let Some(place) = all.iter().position(|it| it.is_same_paper(&record)) {
            record.add_missing(all.remove(place));
        }
        all.push(record);
        let text = loop {
            let text = serde_json::to_string(&all).ok()?;
            if text.len() <= LARGEST_FILE || all.len() == 1 {
                break text;
            }
            all.remove(0);
        };
        self.saver.as_mut()?.save(&text, is_damaged, "progress-unsaved")
    }
}
