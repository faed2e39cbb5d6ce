//! The Export menu: a line for each thing, with a button for each of its formats, and the link.

use super::View;
use super::theme::{BODY, SMALL, bold, sans};
use super::widgets::Face;
use crate::command::Command;
use crate::exporting::Exportable;
use bevy_egui::egui::{Align2, Ui, vec2};
use queens_present::Named;

const NAME_WIDTH: f32 = 200.0;
const HEIGHT: f32 = 32.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    for &what in Exportable::ALL {
        let formats = what.formats(view.session);
        if formats.is_empty() {
            continue;
        }
        ui.horizontal(|ui| {
            let id = format!("export-{}", what.name());
            let start =
                ui.allocate_space(vec2(NAME_WIDTH, HEIGHT)).1.left_center() + vec2(10.0, 0.0);
            ui.painter().text(
                start,
                Align2::LEFT_CENTER,
                view.words.get(&id),
                sans(BODY),
                view.theme.text,
            );
            for &format in formats {
                let button = view.plate(
                    ui,
                    &format!("{id}-{}", format.name()),
                    vec2(50.0, HEIGHT),
                    Face::Raised,
                );
                let label = format.name().to_uppercase();
                ui.painter().text(
                    button.rect.center(),
                    Align2::CENTER_CENTER,
                    label,
                    bold(SMALL),
                    view.theme.text,
                );
                view.on_click(&button, Command::Export(what, format));
                if button.clicked() {
                    ui.close();
                }
            }
        });
        ui.add_space(2.0);
    }
    ui.separator();
    view.shortcut_entry(ui, "copy-link");
}
