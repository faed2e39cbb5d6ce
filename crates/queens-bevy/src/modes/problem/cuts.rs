//! The switches of a problem's cuts, each with the nodes that the search takes with and without it.

use super::commands::{self, ProblemCommand};
use crate::model::{Control, keys};
use crate::ui::menus::MENU_WIDTH;
use crate::ui::{ROUNDING, SMALL, Text, View, row, sans, width};
use bevy_egui::egui::{Align, Rect, Ui, vec2};
use queens_core::problems::Effort;
use queens_present::problems::{Instance, Wanted};
use queens_present::{Named, Words, grouped};

/// The height of each.
pub const LINE: f32 = 33.0;

/// For each cut: the effort without it, and with it.
pub fn efforts(instance: &Instance) -> Vec<[Effort; 2]> {
    let both = |cut| {
        let efforts =
            [instance.with_cuts(instance.cuts().toggled(cut)).effort(), instance.effort()];
        if instance.cuts().has(cut) { efforts } else { [efforts[1], efforts[0]] }
    };
    (0..instance.about().cuts.len()).map(both).collect()
}

fn switch(ui: &mut Ui, view: &mut View, instance: &Instance, cut: usize, wide: Option<f32>) {
    let id = format!("{}-cut-{}", instance.problem().name(), instance.about().cuts[cut].0);
    let toggle = view.toggle(ui, &id, instance.cuts().has(cut), wide);
    view.on_click(&toggle, ProblemCommand::ToggleCut(cut));
    view.tip(toggle, if cut == 0 { &commands::FIRST_CUT } else { &commands::SECOND_CUT });
}

fn compared(instance: &Instance, efforts: [Effort; 2], words: &Words) -> String {
    let [without, with] = efforts.map(|effort| {
        format!("{}{}", grouped(effort.nodes), if effort.is_whole { "" } else { "+" })
    });
    let id =
        if instance.about().wanted == Wanted::First { "nodes-to-first" } else { "nodes-both-ways" };
    words.with(id, [("with", with.into()), ("without", without.into())])
}

pub fn show(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    instance: &Instance,
    efforts: &[[Effort; 2]],
) {
    ui.painter().rect_filled(rect, ROUNDING, view.theme.surface);
    for (cut, efforts) in efforts.iter().enumerate() {
        let place = Rect::from_min_size(
            rect.min + vec2(4.0, cut as f32 * rect.height() / instance.about().cuts.len() as f32),
            vec2(rect.width() - 12.0, rect.height() / instance.about().cuts.len() as f32),
        );
        let line = &mut row(ui, place, Align::Min);
        switch(line, view, instance, cut, None);
        let (room, text) = (
            place.with_min_x(line.min_rect().right() + 6.0),
            compared(instance, *efforts, view.words),
        );
        view.write_down(ui, &format!("nodes-{cut}"), room, &text);
        let is_short = width(ui.painter(), &text, &sans(SMALL)) <= room.width();
        let write = if is_short { Text::right } else { Text::paragraph };
        write(Text::new(text, sans(SMALL), view.theme.muted), ui.painter(), room);
    }
}

/// What the problem's menu offers for an instance, as far as the mode takes it.
pub fn menu(view: &mut View, ui: &mut Ui, instance: &Instance) {
    let groups = view.keys;
    let works = |control: &Control| {
        groups.iter().flat_map(|group| group.controls).any(|own| own.id == control.id)
    };
    ui.add_space(6.0);
    (0..instance.about().cuts.len())
        .filter(|_| works(&commands::FIRST_CUT))
        .for_each(|cut| switch(ui, view, instance, cut, Some(MENU_WIDTH)));
    [commands::RACE, commands::EDIT, keys::OPEN, keys::SAVE_INSTANCE]
        .iter()
        .filter(|control| works(control))
        .for_each(|control| view.control_entry(ui, control));
}
