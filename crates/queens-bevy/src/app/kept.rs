//! A list that outlives the window. Nothing leaves it unless the user says so.

use super::store::{Saver, Storage};
use crate::model::Notice;
use queens_present::Decoder;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::io::ErrorKind;

const VERSION: u64 = 1;

pub trait Keepable: PartialEq + Serialize + DeserializeOwned {
    /// The list's name in its file. With none, the file is a bare list, and each item has its version.
    const LIST: Option<&'static str>;
    /// The id of the warning that it could not be stored.
    const UNSAVED: &'static str;
}

pub struct Kept<T> {
    saver: Option<Saver>,
    /// The newest is last.
    items: Vec<T>,
    /// Whether the storage lacks some of them.
    is_ahead: bool,
}

impl<T> Default for Kept<T> {
    fn default() -> Self {
        Self { saver: None, items: Vec::new(), is_ahead: false }
    }
}

impl<T: Keepable> Kept<T> {
    /// It begins with `first` if nothing has ever been stored there.
    pub fn open(storage: impl Storage, first: impl FnOnce() -> Option<T>) -> Self {
        let is_new = storage.read().is_err_and(|why| why.kind() == ErrorKind::NotFound);
        let items = Vec::from_iter(is_new.then(first).flatten());
        let mut kept =
            Self { saver: Some(Saver::new(Box::new(storage))), is_ahead: !items.is_empty(), items };
        kept.refresh();
        kept
    }

    /// As they were when they were last read or changed.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// Takes in what another window has stored. Returns whether that is damaged.
    pub fn refresh(&mut self) -> bool {
        let bytes = match self.saver.as_ref().map(|it| it.storage.read()) {
            Some(Ok(bytes)) => bytes,
            Some(Err(why)) => return why.kind() != ErrorKind::NotFound,
            None => return false,
        };
        let file = Decoder::default().decode(bytes).ok();
        let stored = file.and_then(|file| serde_json::from_str::<Value>(&file.text).ok());
        let list = stored.and_then(|mut whole| match T::LIST {
            Some(name) => whole.get_mut(name).map(Value::take),
            None => Some(whole),
        });
        let Some(mut stored) = list.and_then(|it| serde_json::from_value::<Vec<T>>(it).ok()) else {
            return true;
        };
        if self.is_ahead {
            stored.retain(|it| !self.items.contains(it));
            stored.append(&mut self.items);
        }
        self.items = stored;
        false
    }

    /// Returns a warning the first time that saving fails.
    pub fn change(&mut self, change: impl FnOnce(&mut Vec<T>)) -> Option<Notice> {
        let is_damaged = self.refresh();
        change(&mut self.items);
        let whole = match T::LIST {
            Some(name) => json!({"version": VERSION, name: self.items}),
            None => json!(self.items),
        };
        let saved = self.saver.as_mut()?.save(&whole.to_string(), is_damaged, T::UNSAVED);
        self.is_ahead = saved.is_err();
        saved.err().flatten()
    }
}
