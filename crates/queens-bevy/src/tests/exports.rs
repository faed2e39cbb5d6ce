//! The Export menu.

use super::*;
use crate::app::{Exporting, formats};
use queens_present::Words;
use queens_present::export::Format;

impl Headless {
    /// The name and the contents of the file that `command` hands to the platform.
    pub fn save_by(&mut self, command: impl Into<Command>) -> (String, Vec<u8>) {
        self.send(command);
        self.run_until(|app| app.saved().is_some());
        self.saved().unwrap()
    }

    fn saved(&self) -> Option<(String, Vec<u8>)> {
        self.get::<Messages<Command>>().iter_current_update_messages().find_map(|it| match it {
            Command::Platform(
                PlatformCommand::Save(name, bytes) | PlatformCommand::SaveLesson(name, bytes, _),
            ) => Some((name.clone(), bytes.clone())),
            _ => None,
        })
    }

    fn is_exporting(&self) -> bool {
        self.get::<Exporting>()
            .sentence(&Words::new(Language::English, Default::default()))
            .is_some()
    }
}

#[test]
fn each_entry_hands_a_file_of_its_format_to_the_platform() {
    let mut app = start("size=4");
    app.send(Set::Board(Some("contrast".into())));
    app.settle_after(Seek(Goal::Step(55)));
    for &what in Exportable::ALL {
        if what == Exportable::Chart {
            assert_eq!(formats(what, &*app.get::<Modes>().mode), []);
            continue;
        }
        assert!(!formats(what, &*app.get::<Modes>().mode).is_empty(), "{what:?}");
        for &format in formats(what, &*app.get::<Modes>().mode) {
            let (name, bytes) = app.save_by(WindowCommand::Export(what, format));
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
            app.update();
            app.update();
        }
    }
}

#[test]
fn too_much_is_refused_and_escape_cancels() {
    let mut app = start("size=12");
    app.settle_after(WindowCommand::Export(Exportable::All, Format::Png));
    assert_eq!(app.notices(), ["export-boards"]);
    app.settle_after(set_size(8));
    for (what, format) in [(Exportable::Steps, Format::Gif), (Exportable::All, Format::Png)] {
        app.send(WindowCommand::Export(what, format));
        app.run_until(|app| app.is_exporting());
        app.send(WindowCommand::Escape);
        app.update();
        assert!(!app.is_exporting() && app.saved().is_none());
    }
}

#[test]
fn an_exported_board_has_the_overlays_that_are_on_show() {
    let uses = ["", "attacks", "heat"].map(|overlays| {
        let mut app = start(&format!("size=6&step=500&overlays={overlays}"));
        let (_, svg) = app.save_by(WindowCommand::Export(Exportable::Board, Format::Svg));
        String::from_utf8(svg).unwrap().matches('<').count()
    });
    assert!(uses[1] > uses[0] + 10 && uses[2] > uses[0] + 30, "{uses:?}");
}

#[test]
fn a_strategy_and_a_race_export_their_charts() {
    for (link, what, name, label) in [
        ("strategy=mrv&step=9", Exportable::Board, "queens-8-mrv-board-9.svg", "strikes 7 squares"),
        ("strategy=mrv&step=9", Exportable::Chart, "queens-8-mrv-chart-9.svg", "Squares left"),
        (
            "strategy=mrv,backtracking&step=2000",
            Exportable::Chart,
            "queens-8-chart.svg",
            "MRV wins",
        ),
    ] {
        let saved = start(link).save_by(WindowCommand::Export(what, Format::Svg));
        assert!(saved.0 == name && String::from_utf8(saved.1).unwrap().contains(label), "{name}");
    }
}
