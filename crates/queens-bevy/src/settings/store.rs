//! Remembers settings. Nothing that goes wrong here costs more than a warning.

use super::{Settings, as_text};
use crate::modes::Modes;
use crate::notice::Notice;
use crate::platform::Shelf;
use crate::session::Session;
use bevy::prelude::*;
use queens_present::decode_text;
use serde_json::{Map, Value};
use std::io;

const VERSION: u64 = 1;

/// Only what the user changes is written, over what was read. So a flag is not remembered, the
/// language follows the system until one is chosen, and a later release's settings survive.
#[derive(Resource)]
pub struct Store {
    shelf: Shelf,
    stored: Map<String, Value>,
    /// The file is set aside before the first save, in case it can be mended by hand.
    damaged: bool,
    warned: bool,
}

impl Store {
    /// Applies what is stored to `settings`.
    pub fn open(shelf: Shelf, settings: &mut Settings) -> (Self, Option<Notice>) {
        let mut store = Self { shelf, stored: Map::new(), damaged: false, warned: false };
        let warning = match store.shelf.read().and_then(|bytes| parse(&bytes)) {
            Ok(stored) => {
                let known = settings.fields();
                let mut refused = Vec::new();
                for (name, value) in &stored {
                    let name = name.trim().to_lowercase();
                    if known.contains_key(&name) && settings.set(&name, &as_text(value)).is_err() {
                        refused.push(name);
                    }
                }
                store.stored = stored;
                (!refused.is_empty()).then(|| {
                    store.notice("settings-partly-unreadable").with("names", refused.join(", "))
                })
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => {
                store.damaged = true;
                Some(store.notice("settings-unreadable").with("cause", error))
            }
        };
        (store, warning)
    }

    fn notice(&self, id: &'static str) -> Notice {
        Notice::warning(id).with("path", &self.shelf)
    }

    /// Returns a warning the first time that saving fails.
    fn save_changes(&mut self, before: &Settings, now: &Settings) -> Option<Notice> {
        let before = before.fields();
        for (name, value) in now.fields().into_iter().filter(|(name, new)| before[name] != *new) {
            self.stored.retain(|spelling, _| !spelling.trim().eq_ignore_ascii_case(&name));
            self.stored.insert(name, value);
        }
        self.stored.entry("version").or_insert(VERSION.into());
        let text = format!("{:#}\n", Value::Object(self.stored.clone()));
        match self.shelf.write(&text, self.damaged) {
            Ok(()) => {
                self.damaged = false;
                None
            }
            Err(error) => (!std::mem::replace(&mut self.warned, true))
                .then(|| self.notice("settings-unsaved").with("cause", error)),
        }
    }
}

fn parse(bytes: &[u8]) -> io::Result<Map<String, Value>> {
    let text = decode_text(bytes).ok_or(io::ErrorKind::InvalidData)?;
    Ok(serde_json::from_str(&text)?)
}

pub fn plugin(app: &mut App) {
    let mut saved = app.world().resource::<Modes>().own_settings(app.world().resource());
    let save = move |(settings, modes): (Res<Settings>, Res<Modes>),
                     mut store: ResMut<Store>,
                     mut session: ResMut<Session>| {
        let now = modes.own_settings(&settings);
        if now != saved {
            session.notices.extend(store.save_changes(&saved, &now));
            saved = now;
        }
    };
    app.add_systems(Update, save.in_set(crate::Stage::Ingest));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Switch;
    use queens_present::Language;
    use std::fs;

    /// Every setting of format 1, none at its default. Later releases must read this whole.
    const VERSION_1: &str = r#"{"version": 1, "size": 6, "algorithm": "both", "speed": 12.5,
        "lang": "zh-CN", "pieces": "ink", "board": "paper", "code": "java", "zoom": 120,
        "panels": ["code", "stack", "tree"], "overlays": ["attacks", "heat", "symmetry"],
        "animate": false, "pause-at-solutions": true, "fullscreen": true, "solutions": false,
        "by-rows": true}"#;

    struct Opened {
        folder: tempfile::TempDir,
        store: Store,
        settings: Settings,
        warning: Option<&'static str>,
    }

    fn open(bytes: &[u8]) -> Opened {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.json");
        fs::write(&path, bytes).unwrap();
        let mut settings = Settings::new(Language::English);
        let (store, warning) = Store::open(Shelf::at(path), &mut settings);
        Opened { folder, store, settings, warning: warning.map(|notice| notice.phrase.id) }
    }

    impl Opened {
        fn change(&mut self) -> Option<&'static str> {
            let before = self.settings.clone();
            self.settings.turn(Switch::Tree, !before.is_on(Switch::Tree));
            self.store.save_changes(&before, &self.settings).map(|notice| notice.phrase.id)
        }

        fn file(&self, name: &str) -> Vec<u8> {
            fs::read(self.folder.path().join(name)).unwrap()
        }
    }

    #[test]
    fn format_1_opens_whole_however_an_editor_saved_it() {
        let mut expected = parse(VERSION_1.as_bytes()).unwrap();
        expected.remove("version");
        let utf16 =
            format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let shouted =
            VERSION_1.replace("size", "Size").replace("both", "BOTH").replace('\n', "\r\n");
        for bytes in
            [VERSION_1.into(), format!("\u{feff}{VERSION_1}").into(), utf16, shouted.into()]
        {
            let bytes: Vec<u8> = bytes;
            let opened = open(&bytes);
            let mut fields = opened.settings.fields();
            fields.retain(|name, _| expected.contains_key(name));
            assert_eq!((fields, opened.warning), (expected.clone(), None));
        }
    }

    #[test]
    fn only_changes_are_written_and_unknown_settings_are_kept() {
        let mut opened = open(br#"{"size": 99, "board": "night", "future": [1]}"#);
        assert_eq!(opened.warning, Some("settings-partly-unreadable"));
        assert_eq!((opened.settings.size.get(), opened.settings.board.as_str()), (8, "night"));
        assert_eq!(opened.change(), None);
        let expected =
            br#"{"size":99, "board":"night", "future":[1], "panels":["tree"], "version":1}"#;
        assert_eq!(parse(&opened.file("settings.json")).unwrap(), parse(expected).unwrap());
    }

    #[test]
    fn a_damaged_file_gives_the_defaults_and_is_kept() {
        for damaged in [&b"{\"size\": 6,"[..], b"", b"[]", b"\xff\x00\xfe"] {
            let mut opened = open(damaged);
            assert_eq!(opened.warning, Some("settings-unreadable"));
            assert_eq!(opened.settings, Settings::new(Language::English));
            assert_eq!([opened.change(), opened.change()], [None, None]);
            assert_eq!(opened.file("settings.damaged.json"), damaged);
            assert!(parse(&opened.file("settings.json")).is_ok());
        }
    }

    #[test]
    fn a_read_only_file_is_left_alone_with_one_warning() {
        let mut opened = open(VERSION_1.as_bytes());
        let path = opened.folder.path().join("settings.json");
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!([opened.change(), opened.change()], [Some("settings-unsaved"), None]);
        assert_eq!(opened.file("settings.json"), VERSION_1.as_bytes());
    }
}
