//! Keeps each student's progress in homework, so that it survives closing.

use super::kept::{Keepable, Kept};
use super::store::Storage;
use crate::model::Notice;
use bevy::prelude::Resource;
use queens_course::homework::Record;

#[derive(Resource, Default)]
pub struct Progress(Kept<Record>);

impl Keepable for Record {
    const LIST: Option<&'static str> = None;
    const UNSAVED: &'static str = "progress-unsaved";
}

impl Progress {
    pub fn kept_in(storage: impl Storage) -> Self {
        Self(Kept::open(storage, || None))
    }

    pub fn all(&mut self) -> Vec<Record> {
        self.0.refresh();
        self.0.items().to_vec()
    }

    /// Returns a warning the first time that saving fails.
    pub fn keep(&mut self, mut record: Record) -> Option<Notice> {
        self.0.change(|all| {
            while let Some(place) = all.iter().rposition(|it| it.is_same_paper(&record)) {
                record.add_missing(all.remove(place));
            }
            all.push(record);
        })
    }
}
