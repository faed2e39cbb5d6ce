//! Remembers settings. Nothing that goes wrong here costs more than a warning.

use super::modes::Modes;
use crate::model::{Key, Notice, Popups, Settings, Stage, ViewSpec, as_text};
use bevy::prelude::*;
use queens_present::{Decoder, Named};
use serde_json::{Map, Value};
use std::{fmt::Display, io};

const VERSION: u64 = 1;

/// Where the platform keeps the settings. It displays as its name.
pub trait Storage: Display + Send + Sync + 'static {
    fn read(&self) -> io::Result<Vec<u8>>;
    fn write(&self, text: &str, keep_old_as_damaged: bool) -> io::Result<()>;
}

/// A storage whose failure is told only once.
pub struct Saver {
    pub storage: Box<dyn Storage>,
    has_warned: bool,
}

impl Saver {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, has_warned: false }
    }

    /// The first failure has that `warning`.
    pub fn save(
        &mut self,
        text: &str,
        keep_old_as_damaged: bool,
        warning: &'static str,
    ) -> Result<(), Option<Notice>> {
        self.storage.write(text, keep_old_as_damaged).map_err(|error| {
            let warning = Notice::warning(warning).with("path", &self.storage).with("cause", error);
            (!std::mem::replace(&mut self.has_warned, true)).then_some(warning)
        })
    }
}

/// Only what the user changes is written, over what is stored at that moment. So a flag is not
/// remembered, the language follows the system until one is chosen, and the settings of another
/// window or a later release survive.
pub struct Store {
    saver: Saver,
}

impl Store {
    /// Also returns what is stored.
    pub fn open(storage: Box<dyn Storage>) -> (Self, ViewSpec, Option<Notice>) {
        let store = Self { saver: Saver::new(storage) };
        let mut view = ViewSpec::default();
        let warning = match store.read() {
            Ok(stored) => {
                let known =
                    stored.iter().filter_map(|(name, value)| Some((stored_key(name)?, value)));
                let refused = known.filter(|(key, value)| {
                    view.set(*key, &as_text(value)).is_err() || view.large_size.take().is_some()
                });
                let refused: Vec<&str> = refused.map(|(key, _)| key.name()).collect();

                (!refused.is_empty()).then(|| {
                    store.notice("settings-partly-unreadable").with("names", refused.join(", "))
                })
            }
            Err(error) => Some(store.notice("settings-unreadable").with("cause", error)),
        };
        (store, view, warning)
    }

    fn read(&self) -> io::Result<Map<String, Value>> {
        match self.saver.storage.read() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Map::new()),
            bytes => {
                let file = Decoder::default().decode(bytes?).or(Err(io::ErrorKind::InvalidData))?;
                Ok(serde_json::from_str(&file.text)?)
            }
        }
    }

    fn notice(&self, id: &'static str) -> Notice {
        Notice::warning(id).with("path", &self.saver.storage)
    }

    /// Returns a warning the first time that saving fails.
    fn save_changes(&mut self, before: &ViewSpec, now: &ViewSpec) -> Option<Notice> {
        // A damaged file is set aside, in case it can be mended by hand.
        let (is_damaged, mut stored) = self.read().map_or((true, Map::new()), |it| (false, it));
        for &key in Key::ALL.iter().filter(|key| before.get(**key) != now.get(**key)) {
            stored.retain(|spelling, _| stored_key(spelling) != Some(key));
            stored.insert(key.name().into(), now.get(key));
        }
        stored.entry("version").or_insert(VERSION.into());
        let text = format!("{:#}\n", Value::Object(stored));
        self.saver.save(&text, is_damaged, "settings-unsaved").err().flatten()
    }

    pub fn add_to(mut self, app: &mut App) {
        let own = |modes: &Modes, settings: &Settings| {
            let (settings, watched) = modes.own(settings);
            settings.view(watched.size())
        };
        let (mut saved, mut links_opened) =
            (own(app.world().resource(), app.world().resource()), 0);
        let save = move |modes: Res<Modes>, settings: Res<Settings>, mut popups: ResMut<Popups>| {
            let before = std::mem::replace(&mut saved, own(&modes, &settings));
            let is_from_link =
                std::mem::replace(&mut links_opened, modes.links_opened) != links_opened;
            if before != saved && !is_from_link {
                popups.notices.extend(self.save_changes(&before, &saved));
            }
        };
        app.add_systems(Update, save.in_set(Stage::Play));
    }
}

/// A view has more keys than are remembered.
fn stored_key(name: &str) -> Option<Key> {
    use Key::{Algorithm, ByRows, Code, Lang, Overlays, Panels, Size, Solutions};
    let also_in_links = [Size, Algorithm, Panels, Overlays, Solutions, ByRows, Code, Lang];
    Key::from_name(name)
        .ok()
        .filter(|key| also_in_links.contains(key) || Key::shareable(name).is_none())
}
