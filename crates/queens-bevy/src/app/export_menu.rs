//! The Export menu: a line for each thing, with a button for each of its formats, and the link.

use super::exporting;
use crate::model::{Exportable, LessonRequest, WindowCommand, keys};
use crate::modes::Mode;
use crate::ui::{BODY, Face, SMALL, Text, View, bold, sans};
use bevy_egui::egui::{Ui, vec2};
use queens_present::Named;

const NAME_WIDTH: f32 = 200.0;
const HEIGHT: f32 = 32.0;

pub fn show(view: &mut View, ui: &mut Ui, mode: &dyn Mode) {
    for &what in Exportable::ALL {
        let formats = exporting::formats(what, mode);
        if formats.is_empty() {
            continue;
        }
        ui.horizontal(|ui| {
            let id = format!("export-{}", what.name());
            let (_, name) = ui.allocate_space(vec2(
                NAME_WIDTH.min(view.room.screen.width() - 220.0),
                view.room.touchable(HEIGHT),
            ));
            let label = Text::new(view.words.get(&id), sans(BODY), view.theme.text);
            label.left(ui.painter(), name.with_min_x(name.left() + 10.0));
            for &format in formats {
                let name = format!("{id}-{}", format.name());
                let label = format.name().to_uppercase();
                let spoken = format!("{} {label}", view.words.get(&id));
                let button = view.plate(ui, &name, &spoken, vec2(46.0, HEIGHT), Face::Raised);
                Text::new(label, bold(SMALL), view.theme.text).centre(ui.painter(), button.rect);
                view.on_click(&button, WindowCommand::Export(what, format));
                if button.clicked() {
                    ui.close();
                }
            }
        });
        ui.add_space(2.0);
    }
    ui.separator();
    for control in [keys::COPY_LINK, keys::UNDO_LINK] {
        view.control_entry(ui, &control);
    }
    let (label, wide) = (view.words.get("add-scene"), ui.min_rect().width());
    let entry = view.entry(ui, "add-scene", &label, wide, Face::Bare);
    view.on_click(&entry, WindowCommand::Lesson(LessonRequest::AddView));
}
