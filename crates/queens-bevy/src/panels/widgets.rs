//! Buttons, switches and cards in our own look. None takes the keyboard's focus: each has a key.

use super::icons::Icon;
use super::theme::{BODY, ROUNDING, SMALL, bold, sans};
use super::{View, text};
use crate::command::Command;
use crate::settings::Switch;
use crate::shortcuts::{self, Shortcut};
use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, Label, Layout, Rect, Response, Sense, StrokeKind, Ui,
    UiBuilder, Vec2, pos2, vec2,
};
use queens_present::Named;

pub const CONTROL_HEIGHT: f32 = 32.0;
const TITLE_HEIGHT: f32 = 30.0;

/// A row of controls in `rect`, from the left or from the right.
pub fn row(ui: &mut Ui, rect: Rect, from: Align) -> Ui {
    let layout = match from {
        Align::Max => Layout::right_to_left(Align::Center),
        _ => Layout::left_to_right(Align::Center),
    };
    let mut row = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    row.spacing_mut().item_spacing.x = 4.0;
    row
}

pub struct Card {
    /// The part of the title's line that the title leaves free.
    pub header: Rect,
    pub body: Rect,
}

impl View<'_> {
    pub fn card(&self, ui: &Ui, rect: Rect, title: &str) -> Card {
        ui.painter().rect_filled(rect, ROUNDING, self.theme.surface);
        let (header, body) = rect.split_top_bottom_at_y(rect.top() + TITLE_HEIGHT);
        let header = header.with_min_x(rect.left() + 10.0).with_max_x(rect.right() - 4.0);
        let title = text::fitted(
            ui.painter(),
            header,
            Align2::LEFT_CENTER,
            title,
            bold(BODY),
            self.theme.text,
        );
        let body = body.shrink2(vec2(5.0, 0.0)).with_max_y(rect.bottom() - 5.0);
        Card { header: header.with_min_x(title.right() + 10.0), body }
    }

    /// Makes `rect` answer the pointer, under a name by which tests find it.
    pub fn sense(&mut self, ui: &Ui, name: &str, rect: Rect, sense: Sense) -> Response {
        self.targets.push((name.into(), rect));
        ui.interact(rect, ui.layer_id().id.with(name), sense)
            .on_hover_cursor(CursorIcon::PointingHand)
    }

    /// Takes room for a button and paints its background.
    pub fn plate(&mut self, ui: &mut Ui, name: &str, size: Vec2, face: Face) -> Response {
        let (_, rect) = ui.allocate_space(size);
        self.plate_in(ui, rect, name, face)
    }

    fn plate_in(&mut self, ui: &Ui, rect: Rect, name: &str, face: Face) -> Response {
        let response = self.sense(ui, name, rect, Sense::CLICK);
        let theme = self.theme;
        let (plain, hovered) = match face {
            Face::Bare => (None, theme.wash(theme.text, 0.14)),
            Face::Raised => (Some(theme.raised), theme.wash(theme.text, 0.2)),
            Face::Chosen => (Some(theme.accent), theme.accent.lerp_to_gamma(theme.text, 0.2)),
        };
        if let Some(fill) = response.hovered().then_some(hovered).or(plain) {
            let edge = if face == Face::Raised { theme.wash(theme.text, 0.2) } else { fill };
            ui.painter().rect(rect, ROUNDING - 1, fill, (1.0, edge), StrokeKind::Inside);
        }
        response
    }

    pub fn ink(&self, face: Face) -> Color32 {
        if face == Face::Chosen { self.theme.on_accent } else { self.theme.text }
    }

    /// Sends `command` if the control was clicked.
    pub fn on_click(&mut self, response: &Response, command: Command) {
        if response.clicked() {
            self.commands.push(command);
        }
    }

    /// Gives a control the tip and the command of the shortcut `id`.
    pub fn bind(&mut self, response: Response, id: &str) {
        self.on_click(&response, shortcuts::named(id).command.clone());
        self.tip(response, id);
    }

    pub fn tip(&self, response: Response, id: &str) -> Response {
        response.on_hover_ui(|ui| {
            let keys = self.keys_of(shortcuts::named(id)).join(", ");
            ui.add(Label::new(format!("{}  ({keys})", self.words.get(id))).extend());
        })
    }

    pub fn keys_of(&self, shortcut: &Shortcut) -> Vec<String> {
        let shown = shortcut
            .keys
            .iter()
            .take(2)
            .filter(|key| !key.starts_with("Ctrl+") || **key == shortcut.keys[0]);
        shown.map(|key| key.replace("Space", &self.words.get("key-space"))).collect()
    }

    pub fn icon_button(&mut self, ui: &mut Ui, id: &str, icon: Icon, face: Face) {
        let response = self.icon_plate(ui, id, icon, face);
        self.bind(response, id);
    }

    pub fn icon_plate(&mut self, ui: &mut Ui, name: &str, icon: Icon, face: Face) -> Response {
        let height = CONTROL_HEIGHT.min(ui.max_rect().height() - 4.0).max(20.0);
        let response = self.plate(ui, name, vec2(height + 4.0, height), face);
        icon.paint(ui.painter(), response.rect.center(), height * 0.5, self.ink(face));
        response
    }

    pub fn text_button(&mut self, ui: &mut Ui, name: &str, label: &str, face: Face) -> Response {
        let size = vec2(text::width(ui.painter(), label, &sans(BODY)) + 20.0, CONTROL_HEIGHT);
        let response = self.plate(ui, name, size, face);
        ui.painter().text(
            response.rect.center(),
            Align2::CENTER_CENTER,
            label,
            sans(BODY),
            self.ink(face),
        );
        response
    }

    pub fn button_in(
        &mut self,
        ui: &Ui,
        rect: Rect,
        name: &str,
        label: &str,
        face: Face,
    ) -> Response {
        let response = self.plate_in(ui, rect, name, face);
        let font = sans(if rect.height() > 36.0 { BODY + 2.0 } else { BODY });
        text::fitted(
            ui.painter(),
            rect.shrink(4.0),
            Align2::CENTER_CENTER,
            label,
            font,
            self.ink(face),
        );
        response
    }

    /// Shares `line` between the buttons of those shortcuts.
    pub fn shortcut_buttons<const N: usize>(
        &mut self,
        ui: &Ui,
        line: Rect,
        ids: [&str; N],
        face: Face,
    ) {
        for (tile, id) in Self::tiles::<N>(line).into_iter().zip(ids) {
            let button = self.button_in(ui, tile, id, &self.words.get(id), face);
            self.bind(button, id);
        }
    }

    pub fn tiles<const N: usize>(line: Rect) -> [Rect; N] {
        const GAP: f32 = 7.0;
        let pitch = (line.width() + GAP) / N as f32;
        std::array::from_fn(|index| {
            Rect::from_min_size(
                line.min + vec2(pitch * index as f32, 0.0),
                vec2(pitch - GAP, line.height()),
            )
        })
    }

    /// A switch and its label, as wide as they need or else `width`, with the key at the end.
    pub fn switch(&mut self, ui: &mut Ui, switch: Switch, width: Option<f32>) {
        let (id, theme) = (switch.name(), self.theme);
        let label = self.words.get(id);
        let needed = text::width(ui.painter(), &label, &sans(BODY)) + 54.0;
        let response = self.plate(ui, id, vec2(width.unwrap_or(needed), 30.0), Face::Bare);
        let (rect, is_on) = (response.rect, self.settings.is_on(switch));
        let track =
            Rect::from_center_size(pos2(rect.left() + 23.0, rect.center().y), vec2(34.0, 19.0));
        let (fill, knob) =
            if is_on { (theme.accent, theme.on_accent) } else { (theme.line, theme.text) };
        ui.painter().rect_filled(track, 10, fill);
        let slide = ui.ctx().animate_bool(response.id, is_on);
        ui.painter().circle_filled(track.center() + vec2(15.0 * (slide - 0.5), 0.0), 6.5, knob);
        ui.painter().text(
            track.right_center() + vec2(8.0, 0.0),
            Align2::LEFT_CENTER,
            label,
            sans(BODY),
            theme.text,
        );
        if width.is_some() {
            self.key_hint(ui, rect, id);
            self.on_click(&response, Command::Toggle(switch));
        } else {
            self.bind(response, id);
        }
    }

    /// The shortcut's first key, at the right end of a menu's line.
    pub fn key_hint(&self, ui: &Ui, line: Rect, id: &str) {
        let key = &self.keys_of(shortcuts::named(id))[0];
        let end = line.right_center() - vec2(8.0, 0.0);
        ui.painter().text(end, Align2::RIGHT_CENTER, key, sans(SMALL), self.theme.muted);
    }

    /// A slider's track, filled to `part`. Returns where the pointer holds it, if it does.
    pub fn slider(&mut self, ui: &Ui, name: &str, rect: Rect, part: f32) -> Option<f32> {
        const KNOB: f32 = 8.0;
        let response =
            self.sense(ui, name, rect.expand2(vec2(KNOB, 0.0)), Sense::CLICK | Sense::DRAG);
        let track = Rect::from_center_size(rect.center(), vec2(rect.width(), 5.0));
        let knob = track.lerp_inside(vec2(part.clamp(0.0, 1.0), 0.5));
        ui.painter().rect_filled(track, 3, self.theme.line);
        ui.painter().rect_filled(track.with_max_x(knob.x), 3, self.theme.accent);
        ui.painter().circle(knob, KNOB, self.theme.accent, (2.0, self.theme.surface));
        let moves = response.clicked()
            || ui.input(|input| input.pointer.any_pressed() || input.pointer.delta() != Vec2::ZERO);
        let held = response.interact_pointer_pos().filter(|_| moves)?;
        Some(((held.x - rect.left()) / rect.width()).clamp(0.0, 1.0))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Bare,
    Raised,
    Chosen,
}

impl Face {
    /// `Chosen` if it is, and otherwise this.
    pub fn or_chosen(self, is_chosen: bool) -> Self {
        if is_chosen { Self::Chosen } else { self }
    }
}
