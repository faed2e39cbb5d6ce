//! Drop-down menus, and the contents of those in the top bar.

use super::icons::Icon;
use super::theme::{BODY, SMALL, bold, sans};
use super::widgets::{CONTROL_HEIGHT, Face};
use super::{View, text};
use crate::command::{Command, Pick};
use crate::settings::Switch;
use bevy_egui::egui::{
    self, Align2, Color32, ColorImage, Popup, PopupCloseBehavior, Rect, Response, TextureHandle,
    Ui, Vec2, pos2, vec2,
};
use queens_core::Size;
use queens_present::art::Pixmap;
use queens_present::{Language, Named};
use std::collections::HashMap;

pub const MENU_WIDTH: f32 = 290.0;
const PREVIEW: f32 = 64.0;
const PREVIEWS_A_ROW: usize = 5;

/// The pictures in the style menu, by the name of their control.
#[derive(Default)]
pub struct Previews(HashMap<String, TextureHandle>);

impl View<'_> {
    /// A button that opens a menu. The menu stays open until an entry calls `ui.close()`.
    pub fn menu(
        &mut self,
        ui: &mut Ui,
        name: &str,
        label: &str,
        contents: impl FnOnce(&mut Self, &mut Ui),
    ) -> Response {
        let height = CONTROL_HEIGHT.min(ui.max_rect().height() - 4.0);
        let font = sans(if height < CONTROL_HEIGHT { SMALL } else { BODY });
        let size = vec2(text::width(ui.painter(), label, &font) + 36.0, height);
        let button = self.plate(ui, name, size, Face::Raised);
        let rect = button.rect.shrink2(vec2(10.0, 0.0));
        ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, label, font, self.theme.text);
        Icon::Chevron.paint(
            ui.painter(),
            rect.right_center() - vec2(4.0, 0.0),
            11.0,
            self.theme.muted,
        );
        self.drop_down(button, contents)
    }

    /// The same, where there is room only for an icon. The message `name` is its tip.
    pub fn icon_menu(
        &mut self,
        ui: &mut Ui,
        name: &str,
        icon: Icon,
        contents: impl FnOnce(&mut Self, &mut Ui),
    ) -> Response {
        let button = self.icon_plate(ui, name, icon, Face::Raised);
        self.drop_down(button, contents).on_hover_text(self.words.get(name))
    }

    fn drop_down(
        &mut self,
        button: Response,
        contents: impl FnOnce(&mut Self, &mut Ui),
    ) -> Response {
        Popup::menu(&button)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .gap(4.0)
            .layout(egui::Layout::top_down(egui::Align::Min))
            .show(|ui| {
                let tallest = ui.ctx().content_rect().height() - 80.0;
                egui::ScrollArea::vertical()
                    .max_height(tallest)
                    .min_scrolled_height(tallest)
                    .show(ui, |ui| contents(self, ui));
            });
        button
    }

    /// One line of a menu, which closes the menu when it is clicked.
    pub fn entry(
        &mut self,
        ui: &mut Ui,
        name: &str,
        label: &str,
        width: f32,
        face: Face,
    ) -> Response {
        let response = self.plate(ui, name, vec2(width, 30.0), face);
        let start = response.rect.left_center() + vec2(10.0, 0.0);
        ui.painter().text(start, Align2::LEFT_CENTER, label, sans(BODY), self.ink(face));
        if response.clicked() {
            ui.close();
        }
        response
    }

    /// A line of a menu that does what the shortcut `id` does.
    pub fn shortcut_entry(&mut self, ui: &mut Ui, id: &str) {
        let width = ui.min_rect().width().max(MENU_WIDTH);
        let response = self.entry(ui, id, &self.words.get(id), width, Face::Bare);
        self.key_hint(ui, response.rect, id);
        self.on_click(&response, crate::shortcuts::named(id).command.clone());
    }

    fn heading(&self, ui: &mut Ui, id: &str, width: f32) -> Rect {
        let (_, line) = ui.allocate_space(vec2(width, 26.0));
        let start = line.left_center() + vec2(6.0, 0.0);
        ui.painter().text(
            start,
            Align2::LEFT_CENTER,
            self.words.get(id),
            bold(SMALL),
            self.theme.muted,
        );
        line
    }
}

pub fn board(view: &mut View, ui: &mut Ui) {
    sizes(view, ui);
    ui.add_space(6.0);
    for id in ["edit-position", "clear-position", "open", "save"] {
        view.shortcut_entry(ui, id);
    }
}

fn sizes(view: &mut View, ui: &mut Ui) {
    view.heading(ui, "size", 200.0);
    let sizes: Vec<Size> = (1..).map_while(|n| Size::new(n).ok()).collect();
    for line in sizes.chunks(8) {
        ui.horizontal(|ui| {
            for &size in line {
                let face = Face::Bare.or_chosen(size == view.settings.size);
                let cell = view.plate(
                    ui,
                    &format!("size-{size}"),
                    vec2((MENU_WIDTH + 4.0) / 8.0 - 4.0, 32.0),
                    face,
                );
                ui.painter().text(
                    cell.rect.center(),
                    Align2::CENTER_CENTER,
                    size,
                    sans(BODY),
                    view.ink(face),
                );
                view.on_click(&cell, Command::SetSize(size));
                if cell.clicked() {
                    ui.close();
                }
            }
        });
    }
}

pub fn languages(view: &mut View, ui: &mut Ui) {
    for &language in Language::ALL {
        let face = Face::Bare.or_chosen(language == view.settings.language);
        let name = format!("language-{}", language.name());
        let entry = view.entry(ui, &name, language.own_name(), 130.0, face);
        view.on_click(&entry, Command::Language(Pick::This(language)));
    }
}

pub fn panels(view: &mut View, ui: &mut Ui) {
    let panels = Switch::PANELS.into_iter().chain([Switch::Solutions]);
    panels.for_each(|panel| view.switch(ui, panel, Some(MENU_WIDTH)));
    view.heading(ui, "overlays", MENU_WIDTH);
    Switch::OVERLAYS.into_iter().for_each(|overlay| view.switch(ui, overlay, Some(MENU_WIDTH)));
    view.heading(ui, "board", MENU_WIDTH);
    view.switch(ui, Switch::ByRows, Some(MENU_WIDTH));
}

pub fn styles(view: &mut View, ui: &mut Ui, previews: &mut Previews) {
    let (styles, settings) = (view.styles, view.settings);
    let names: Vec<&str> = styles.piece_sets().iter().map(|set| set.name.as_str()).collect();
    let draw = |name: &str, side| styles.piece_set(name).queen.icon(side);
    if let Some(name) = gallery(view, ui, previews, ("pieces", &names, &settings.pieces), draw) {
        view.commands.push(Command::Pieces(Pick::This(name)));
    }
    let names: Vec<&str> = styles.boards().iter().map(|board| board.name.as_str()).collect();
    let draw = |name: &str, side: u32| {
        let two_by_two = Size::new(2).unwrap_or_default();
        styles.board(name).picture(two_by_two, side * 2 / 5, side / 10)
    };
    if let Some(name) = gallery(view, ui, previews, ("board", &names, &settings.board), draw) {
        view.commands.push(Command::Board(Pick::This(name)));
    }

    view.heading(ui, "zoom", 200.0);
    ui.allocate_ui_with_layout(
        vec2(200.0, 36.0),
        egui::Layout::left_to_right(egui::Align::Center),
        |ui| {
            view.icon_button(ui, "zoom-out", Icon::Minus, Face::Raised);
            let reset =
                view.text_button(ui, "zoom-reset", &format!("{}%", settings.zoom), Face::Bare);
            view.bind(reset, "zoom-reset");
            view.icon_button(ui, "zoom-in", Icon::Plus, Face::Raised);
        },
    );
}

/// Pictures of the styles of one kind. Returns the name of one that is clicked.
fn gallery(
    view: &mut View,
    ui: &mut Ui,
    previews: &mut Previews,
    (kind, names, chosen): (&str, &[&str], &str),
    draw: impl Fn(&str, u32) -> Pixmap,
) -> Option<String> {
    let tile = vec2(PREVIEW + 16.0, PREVIEW + 34.0);
    let heading = view.heading(ui, kind, (tile.x + 4.0) * PREVIEWS_A_ROW as f32 - 4.0);
    view.key_hint(ui, heading, kind);
    // A multiple of ten, so that a board's squares and frame add up to it.
    let side = (PREVIEW * ui.pixels_per_point() / 10.0).ceil() as u32 * 10;
    let mut clicked = None;
    for line in names.chunks(PREVIEWS_A_ROW) {
        ui.horizontal(|ui| {
            for &name in line {
                let id = format!("{kind}-{name}");
                let face = Face::Bare.or_chosen(name == chosen);
                let response = view.plate(ui, &id, tile, face);
                previews.0.retain(|_, texture| texture.size()[0] == side as usize);
                let texture = previews.0.entry(id.clone()).or_insert_with(|| {
                    let pixmap = draw(name, side);
                    let image =
                        ColorImage::from_rgba_premultiplied([side as usize; 2], pixmap.data());
                    ui.ctx().load_texture(&id, image, egui::TextureOptions::LINEAR)
                });
                let picture =
                    Rect::from_min_size(response.rect.min + vec2(8.0, 7.0), Vec2::splat(PREVIEW));
                let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                ui.painter().image(texture.id(), picture, whole, Color32::WHITE);
                let label = view.words.find(&id).unwrap_or_else(|| name.into());
                let room = response.rect.shrink(2.0).with_min_y(picture.bottom());
                text::fitted(
                    ui.painter(),
                    room,
                    Align2::CENTER_CENTER,
                    &label,
                    sans(SMALL),
                    view.ink(face),
                );
                if response.clicked() {
                    clicked = Some(name.into());
                }
            }
        });
    }
    clicked
}
