//! Buttons, switches and cards in our own look.

use super::focus::{Role, describe};
use super::icons::Icon;
use super::text::{Text, smallest, width};
use super::theme::{BODY, ROUNDING, SMALL, bold, sans};
use super::view::View;
use crate::model::Panel;
use crate::model::{Command, Control, Keyboard, SettingsCommand, Switch, keys, owner_of};
use bevy_egui::egui::accesskit::Action;
use bevy_egui::egui::{
    Align, Align2, Color32, Label, Layout, Rect, Response, ScrollArea, Sense, StrokeKind, Ui,
    UiBuilder, Vec2, pos2, vec2,
};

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
    pub fn card(&mut self, ui: &mut Ui, rect: Rect, title: &str) -> Card {
        self.card_with(ui, rect, title, |_, _| {})
    }

    /// `buttons` go at the right end of the title's line.
    pub fn card_with(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        title: &str,
        buttons: impl FnOnce(&mut View, &mut Ui),
    ) -> Card {
        ui.painter().rect_filled(rect, ROUNDING, self.theme.surface);
        let (header, body) =
            rect.split_top_bottom_at_y(rect.top() + self.room.touchable(TITLE_HEIGHT));
        let header = header.with_min_x(rect.left() + 10.0).with_max_x(rect.right() - 4.0);
        let end = &mut row(ui, header, Align::Max);
        buttons(self, end);
        let header = header.with_max_x(end.min_rect().left() - 4.0);
        self.write_down(ui, title, header, title);
        let title = Text::new(title, bold(BODY), self.theme.text).left(ui.painter(), header);
        let body = body.shrink2(vec2(5.0, 0.0)).with_max_y(rect.bottom() - 5.0);
        Card { header: header.with_min_x(title.right() + 10.0), body }
    }

    /// Takes the room for a line of buttons in a form.
    pub fn line(&self, ui: &mut Ui) -> Rect {
        ui.allocate_space(vec2(ui.available_width(), self.room.touchable(30.0))).1
    }

    /// The button that enlarges a panel or, where panels take turns, shows the next.
    pub fn enlarge_button(&mut self, ui: &mut Ui, panel: Panel) {
        let arrangement = &self.memory.arrangement;
        let (is_crowded, is_enlarged) = (arrangement.is_crowded, self.settings.is_enlarged);
        let (id, icon) = match (is_crowded, is_enlarged) {
            (true, _) => ("next-panel", Icon::Panels),
            (_, true) => ("enlarge", Icon::Shrink),
            _ => ("enlarge", Icon::Enlarge),
        };
        let face = if is_crowded { Face::Raised } else { Face::Bare };
        let name = format!("enlarge-{panel:?}").to_lowercase();
        let name = if is_crowded { id } else { &name };
        let button = self.icon_plate(ui, name, &self.words.get(id), icon, face);
        if is_crowded {
            self.on_click(&button, (keys::ENLARGE.command)());
        } else {
            self.on_click(&button, SettingsCommand::Front(panel, !is_enlarged));
        }
        self.tip(button, &Control { id, ..keys::ENLARGE });
    }

    /// Takes room for a button and paints its background. `label` is for a screen reader.
    pub fn plate(
        &mut self,
        ui: &mut Ui,
        name: &str,
        label: &str,
        size: Vec2,
        face: Face,
    ) -> Response {
        let (_, rect) = ui.allocate_space(size.max(Vec2::splat(self.room.least)));
        self.plate_in(ui, rect, name, label, face)
    }

    pub fn plate_in(
        &mut self,
        ui: &Ui,
        rect: Rect,
        name: &str,
        label: &str,
        face: Face,
    ) -> Response {
        let response = self.sense_button(ui, name, label, rect);
        if face == Face::Chosen {
            describe(&response, Role::Button, label, |node| node.set_toggled(true.into()));
        }
        let theme = self.theme;
        let (plain, hovered) = match face {
            Face::Bare => (None, theme.wash(theme.text, 0.14)),
            Face::Raised => (Some(theme.raised), theme.wash(theme.text, 0.2)),
            Face::Chosen | Face::Main => {
                (Some(theme.accent), theme.accent.lerp_to_gamma(theme.text, 0.2))
            }
        };
        if let Some(fill) = response.hovered().then_some(hovered).or(plain) {
            let edge = if face == Face::Raised { theme.wash(theme.text, 0.2) } else { fill };
            ui.painter().rect(rect, ROUNDING - 1, fill, (1.0, edge), StrokeKind::Inside);
        }
        response
    }

    pub fn ink(&self, face: Face) -> Color32 {
        if matches!(face, Face::Chosen | Face::Main) {
            self.theme.on_accent
        } else {
            self.theme.text
        }
    }

    /// Sends `command` if the control was clicked.
    pub fn on_click(&mut self, response: &Response, command: impl Into<Command>) {
        if response.clicked() {
            self.send(command);
        }
    }

    /// Gives a button the tip and the command of `control`.
    pub fn bind(&mut self, response: Response, control: &Control) {
        self.on_click(&response, (control.command)());
        self.tip(response, control);
    }

    pub fn tip(&self, response: Response, control: &Control) -> Response {
        response.on_hover_ui(|ui| {
            let (name, keys) = (self.words.get(control.id), self.keys_of(control).join(", "));
            let text = if keys.is_empty() { name } else { format!("{name}  ({keys})") };
            ui.add(Label::new(text).extend());
        })
    }

    /// The keys to show for it, without those that another control has taken.
    pub fn keys_of(&self, control: &Control) -> Vec<String> {
        let is_shown = |key: &&&str| {
            (!key.starts_with("Ctrl+") || **key == control.keys[0])
                && owner_of(key, self.keys).is_some_and(|owner| owner.keys == control.keys)
        };
        let shown = control.keys.iter().take(2).filter(is_shown);
        shown.map(|key| key.replace("Space", &self.words.get("key-space"))).collect()
    }

    pub fn icon_button(&mut self, ui: &mut Ui, control: &Control, icon: Icon, face: Face) {
        let response = self.icon_plate(ui, control.id, &self.words.get(control.id), icon, face);
        self.bind(response, control);
    }

    pub fn icon_plate(
        &mut self,
        ui: &mut Ui,
        name: &str,
        label: &str,
        icon: Icon,
        face: Face,
    ) -> Response {
        let height = CONTROL_HEIGHT.min(ui.max_rect().height() - 4.0).max(20.0);
        let response = self.plate(ui, name, label, vec2(height + 4.0, height), face);
        icon.paint(
            ui.painter(),
            response.rect.center(),
            response.rect.height().min(38.0) * 0.5,
            self.ink(face),
        );
        response
    }

    pub fn text_button(&mut self, ui: &mut Ui, name: &str, label: &str, face: Face) -> Response {
        let size = vec2(width(ui.painter(), label, &sans(BODY)) + 20.0, CONTROL_HEIGHT);
        let response = self.plate(ui, name, label, size, face);
        Text::new(label, sans(BODY), self.ink(face)).centre(ui.painter(), response.rect);
        response
    }

    pub fn button_in(
        &mut self,
        ui: &Ui,
        rect: Rect,
        id: &str,
        label: &str,
        face: Face,
    ) -> Response {
        let response = self.plate_in(ui, rect, id, label, face);
        let font = sans(if rect.height() > 36.0 { BODY + 2.0 } else { BODY });
        if rect.height() >= 40.0 && width(ui.painter(), label, &sans(SMALL)) > rect.width() - 8.0 {
            let lines = Text::new(label, sans(SMALL), self.ink(face))
                .wrapped(ui.painter(), rect.width() - 16.0);
            ui.painter().galley(rect.center() - lines.size() / 2.0, lines, self.ink(face));
        } else {
            Text::new(label, font, self.ink(face)).centre(ui.painter(), rect.shrink(4.0));
        }
        response
    }

    /// Shares `line` between the buttons of those controls.
    pub fn buttons<const N: usize>(&mut self, ui: &Ui, line: Rect, all: [&Control; N], face: Face) {
        for (tile, control) in Self::tiles::<N>(line).into_iter().zip(all) {
            let button = self.button_in(ui, tile, control.id, &self.words.get(control.id), face);
            self.bind(button, control);
        }
    }

    pub fn tiles<const N: usize>(line: Rect) -> [Rect; N] {
        const GAP: f32 = 7.0;
        let pitch = (line.width() + GAP) / N as f32;
        let first = line.with_max_x(line.left() + pitch - GAP);
        std::array::from_fn(|index| first.translate(vec2(pitch * index as f32, 0.0)))
    }

    /// A switch and its label, as wide as they need or else that `wide`, with the key at the end.
    pub fn switch(&mut self, ui: &mut Ui, switch: Switch, wide: Option<f32>) {
        let control = keys::of_switch(switch);
        let response = self.toggle(ui, control.id, self.settings.is_on(switch), wide);
        if wide.is_some() {
            self.key_hint(ui, response.rect, control);
            self.on_click(&response, SettingsCommand::Toggle(switch));
        } else {
            self.bind(response, control);
        }
    }

    /// The look of a switch, with the message `id` as its label.
    pub fn toggle(&mut self, ui: &mut Ui, id: &str, is_on: bool, wide: Option<f32>) -> Response {
        let (label, theme) = (self.words.get(id), self.theme);
        let needed = width(ui.painter(), &label, &sans(BODY)) + 54.0;
        let response = self.plate(ui, id, &label, vec2(wide.unwrap_or(needed), 30.0), Face::Bare);
        let rect = response.rect;
        describe(&response, Role::Switch, &label, |node| node.set_toggled(is_on.into()));
        let track =
            Rect::from_center_size(pos2(rect.left() + 23.0, rect.center().y), vec2(34.0, 19.0));
        let (fill, knob) =
            if is_on { (theme.accent, theme.on_accent) } else { (theme.line, theme.text) };
        ui.painter().rect_filled(track, 10, fill);
        let slide = ui.ctx().animate_bool(response.id, is_on);
        ui.painter().circle_filled(track.center() + vec2(15.0 * (slide - 0.5), 0.0), 6.5, knob);
        Text::new(label, sans(BODY), theme.text)
            .left(ui.painter(), rect.with_min_x(track.right() + 8.0));
        response
    }

    /// The control's first key, at the right end of a menu's line.
    pub fn key_hint(&self, ui: &Ui, line: Rect, control: &Control) {
        // A phone has no keys.
        let key =
            self.keys_of(control).into_iter().find(|_| self.room.least == 0.0).unwrap_or_default();
        let end = line.right_center() - vec2(8.0, 0.0);
        ui.painter().text(end, Align2::RIGHT_CENTER, key, sans(SMALL), self.theme.muted);
    }

    /// A slider's track, filled to `part`. Returns where the pointer holds it or a key has moved it,
    /// if either does. A screen reader is given the message `name`, and `value`.
    pub fn slider(
        &mut self,
        ui: &Ui,
        name: &str,
        rect: Rect,
        part: f32,
        value: &str,
    ) -> Option<f32> {
        const KNOB: f32 = 8.0;
        const NUDGE: f32 = 0.04;
        let response = self.sense(ui, name, rect.expand2(vec2(KNOB, 0.0)), Sense::click_and_drag());
        describe(&response, Role::Slider, &self.words.get(name), |node| {
            node.set_value(value);
            node.set_numeric_value((100.0 * part).round().into());
            node.remove_action(Action::Click);
            node.add_action(Action::Increment);
            node.add_action(Action::Decrement);
        });
        self.add_stop(name, &response, Keyboard::Area(&keys::NUDGE_KEYS));
        let nudge = self.nudge(&response);
        let track = Rect::from_center_size(rect.center(), vec2(rect.width(), 5.0));
        let knob = track.lerp_inside(vec2(part.clamp(0.0, 1.0), 0.5));
        ui.painter().rect_filled(track, 3, self.theme.line);
        ui.painter().rect_filled(track.with_max_x(knob.x), 3, self.theme.accent);
        ui.painter().circle(knob, KNOB, self.theme.accent, (2.0, self.theme.surface));
        let moves = response.clicked()
            || ui.input(|input| input.pointer.any_pressed() || input.pointer.delta() != Vec2::ZERO);
        let held = response.interact_pointer_pos().filter(|_| moves);
        let nudged = (nudge != Vec2::ZERO).then_some(part + NUDGE * (nudge.x - nudge.y));
        Some(held.map(|at| (at.x - rect.left()) / rect.width()).or(nudged)?.clamp(0.0, 1.0))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Bare,
    Raised,
    Chosen,
    /// The one to press next. It looks chosen.
    Main,
}

impl Face {
    /// `Chosen` if it is, and otherwise this.
    pub fn or_chosen(self, is_chosen: bool) -> Self {
        if is_chosen { Self::Chosen } else { self }
    }
}

/// Contents one under another, with a scroll bar if `rect` cannot hold them.
pub fn scrolling(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    ui.set_clip_rect(rect.expand2(vec2(4.0, 0.0)));
    ui.spacing_mut().item_spacing.y = 4.0;
    ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .show(ui, contents);
}

/// A line of small print in a form.
pub fn label(ui: &mut Ui, text: &str, colour: Color32) {
    let lines =
        Text::new(text, sans(SMALL), colour).wrapped(ui.painter(), ui.available_width() - 8.0);
    let (_, rect) = ui.allocate_space(lines.size());
    ui.painter().galley(rect.min, lines, colour);
}

/// Texts that must be read to the end, one under another. They are made smaller to fit `rect`, and
/// scroll if that is not enough. Returns where they end.
pub fn paragraphs<const N: usize>(
    ui: &mut Ui,
    name: &str,
    rect: Rect,
    mut texts: [Text; N],
) -> f32 {
    const GAP: f32 = 4.0;
    let (painter, least) = (ui.painter().clone(), smallest(ui.painter()) + 2.0);
    let (lines, height) = loop {
        let lines = texts.each_ref().map(|text| text.wrapped(&painter, rect.width() - 6.0));
        let height =
            lines.iter().filter(|it| !it.is_empty()).map(|it| it.size().y + GAP).sum::<f32>() - GAP;
        if height <= rect.height()
            || !texts.iter_mut().fold(false, |any, it| it.shrink(least) | any)
        {
            break (lines, height);
        }
    };
    scrolling(ui, name, rect, |ui| {
        for lines in lines.into_iter().filter(|it| !it.is_empty()) {
            let (_, place) = ui.allocate_space(lines.size());
            ui.painter().galley(place.min, lines, Color32::PLACEHOLDER);
        }
    });
    rect.bottom().min(rect.top() + height.max(0.0))
}
