//! What to search and how it looks.

use super::View;
use super::icons::Icon;
use super::menus::{self, Previews};
use super::widgets::{Face, row};
use crate::command::{Command, Pick};
use crate::settings::Method;
use bevy_egui::egui::{Align, Rect, Ui};
use queens_present::Named;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, previews: &mut Previews) {
    let (words, settings) = (view.words, view.settings);
    let left = &mut row(ui, rect, Align::Min);
    view.icon_button(left, "smaller", Icon::Minus, Face::Raised);
    view.menu(left, "size", &format!("N = {}", settings.size), menus::sizes);
    view.icon_button(left, "larger", Icon::Plus, Face::Raised);
    left.add_space(if rect.width() > 900.0 { 16.0 } else { 2.0 });
    for &method in Method::ALL {
        let id = format!("method-{}", method.name());
        let face = Face::Raised.or_chosen(method == settings.method);
        let button = view.text_button(left, &id, &words.get(&id), face);
        view.on_click(&button, Command::Method(Pick::This(method)));
        view.tip(button, "method");
    }

    let right = &mut row(ui, rect, Align::Max);
    view.icon_button(right, "help", Icon::Help, Face::Raised);
    view.icon_button(right, "fullscreen", Icon::Fullscreen, Face::Raised);
    view.icon_button(right, "copy-link", Icon::Link, Face::Raised);
    let language = view.menu(right, "language", settings.language.own_name(), menus::languages);
    view.tip(language, "language");
    view.menu(right, "style", &words.get("style"), |view, ui| menus::styles(view, ui, previews));
    view.menu(right, "panels", &words.get("panels"), menus::panels);
}
