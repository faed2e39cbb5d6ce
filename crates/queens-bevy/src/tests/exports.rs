//! The Export menu.

use super::*;
use crate::exporting::{Exportable, Exporting};
use bevy::ecs::message::Messages;
use queens_present::export::Format;
use queens_present::{Named, Words};

impl Headless {
    fn saved(&self) -> Option<(String, Vec<u8>)> {
        self.get::<Messages<Command>>().iter_current_update_messages().find_map(|it| match it {
            Command::Save { name, bytes } => Some((name.clone(), bytes.clone())),
            _ => None,
        })
    }

    fn is_exporting(&self) -> bool {
        self.get::<Exporting>().sentence(&Words::new(Language::English, default())).is_some()
    }
}

#[test]
fn each_entry_hands_a_file_of_its_format_to_the_platform() {
    let mut app = Headless::new(settings(4));
    app.send(Command::Board(crate::command::Pick::This("contrast".into())));
    app.settle_after(Command::Seek(Goal::Step(55)));
    for &what in Exportable::ALL {
        for &format in what.formats(app.session()) {
            app.send(Command::Export(what, format));
            app.run_until(|app| app.saved().is_some());
            let (name, bytes) = app.saved().unwrap();
            let start: &[u8] = match format {
                Format::Png => b"\x89PNG",
                Format::Svg => b"<svg",
                Format::Pdf => b"%PDF",
                Format::Gif => b"GIF89a",
                Format::Dot => b"digraph",
            };
            assert!(bytes.starts_with(start) && name.ends_with(format.name()), "{name}");
            if (what, format) == (Exportable::Board, Format::Svg) {
                assert_eq!(name, "queens-4-board-55.svg");
                assert!(String::from_utf8(bytes).unwrap().contains("<title>Try column 4, row 3"));
            }
            app.frame();
            app.frame();
        }
    }
}

#[test]
fn too_much_is_refused_and_escape_cancels() {
    let mut app = Headless::new(settings(12));
    app.settle_after(Command::Export(Exportable::All, Format::Png));
    assert_eq!(app.notices(), ["export-boards"]);
    app.send(Command::Export(Exportable::Steps, Format::Gif));
    app.run_until(Headless::is_exporting);
    app.send(Command::Escape);
    app.frame();
    assert!(!app.is_exporting() && app.saved().is_none());
}
