//! The mode, what to search, and how it looks.

use super::icons::Icon;
use super::menus::{self, Previews};
use super::theme::{BODY, sans};
use super::widgets::{Face, row};
use super::{View, export_menu, text};
use crate::command::{Command, Pick};
use crate::modes::Mode;
use crate::settings::Method;
use bevy_egui::egui::{Align, Rect, Ui};
use queens_present::Named;

/// The room for the size's menu, for its two buttons, and for a choice folded into a menu.
const SIZE_WIDTH: f32 = 110.0;
const RESIZERS_WIDTH: f32 = 80.0;
const FOLDED_WIDTH: f32 = 112.0;
/// The room for all on the right, when Export has its name.
const MENUS_WIDTH: f32 = 440.0;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, previews: &mut Previews) {
    let (words, settings) = (view.words, view.settings);
    let has_search = matches!(view.session.kind(), Mode::Watch | Mode::Predict);
    let right = &mut row(ui, rect, Align::Max);
    view.icon_button(right, "help", Icon::Help, Face::Raised);
    view.icon_button(right, "fullscreen", Icon::Fullscreen, Face::Raised);
    let (modes, methods) =
        (width_of::<Mode>(ui, view, "mode"), width_of::<Method>(ui, view, "method"));
    if modes + methods + RESIZERS_WIDTH + SIZE_WIDTH + MENUS_WIDTH <= rect.width() {
        view.menu(right, "export", &words.get("export"), export_menu::show);
    } else {
        view.icon_menu(right, "export", Icon::Export, export_menu::show);
    }
    let language = view.menu(right, "language", settings.language.own_name(), menus::languages);
    view.tip(language, "language");
    view.menu(right, "style", &words.get("style"), |view, ui| menus::styles(view, ui, previews));
    if has_search {
        view.menu(right, "panels", &words.get("panels"), menus::panels);
    }

    // As the window narrows, the least needed controls fold away first.
    let room = right.min_rect().left() - rect.left() - SIZE_WIDTH;
    let left = &mut row(ui, rect, Align::Min);
    choice(left, view, "mode", view.modes.mode(), Command::Mode, modes + FOLDED_WIDTH <= room);
    left.add_space(10.0);
    let has_resizers = modes + methods + RESIZERS_WIDTH <= room;
    if has_resizers {
        view.icon_button(left, "smaller", Icon::Minus, Face::Raised);
    }
    view.menu(left, "size", &format!("N = {}", settings.size), menus::board);
    if has_resizers {
        view.icon_button(left, "larger", Icon::Plus, Face::Raised);
    }
    if view.session.kind() == Mode::Watch {
        left.add_space(10.0);
        choice(
            left,
            view,
            "method",
            settings.method,
            |method| Command::Method(Pick::This(method)),
            modes + methods <= room,
        );
    }
}

fn width_of<T: Named>(ui: &Ui, view: &View, kind: &str) -> f32 {
    let label = |choice: &T| view.words.get(&format!("{kind}-{}", choice.name()));
    T::ALL.iter().map(|choice| text::width(ui.painter(), &label(choice), &sans(BODY)) + 24.0).sum()
}

/// A row of buttons if they fit, and otherwise a menu.
fn choice<T: Named>(
    ui: &mut Ui,
    view: &mut View,
    kind: &str,
    chosen: T,
    command: fn(T) -> Command,
    fits: bool,
) {
    let id_of = |choice: T| format!("{kind}-{}", choice.name());
    let entries = |view: &mut View, ui: &mut Ui| {
        for &choice in T::ALL {
            let (id, is_chosen) = (id_of(choice), choice == chosen);
            let button = match fits {
                true => view.text_button(
                    ui,
                    &id,
                    &view.words.get(&id),
                    Face::Raised.or_chosen(is_chosen),
                ),
                false => view.entry(
                    ui,
                    &id,
                    &view.words.get(&id),
                    140.0,
                    Face::Bare.or_chosen(is_chosen),
                ),
            };
            view.on_click(&button, command(choice));
            view.tip(button, if kind == "mode" { &id } else { kind });
        }
    };
    if fits {
        entries(view, ui);
    } else {
        view.menu(ui, kind, &view.words.get(&id_of(chosen)), entries);
    }
}
