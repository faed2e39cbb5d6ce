//! Controls as the keyboard and a screen reader meet them: their order, their ring and their names.

use super::view::{Stop, View};
use crate::model::{Direction, Group, Keyboard, PanelCommand, keys};
use bevy_egui::egui::accesskit::{Action, Live, Node, Rect as Bounds};
use bevy_egui::egui::{
    CursorIcon, FocusDirection, Id, Order, Popup, Rect, Response, Sense, StrokeKind, Ui, Vec2, vec2,
};

pub use bevy_egui::egui::accesskit::Role;

fn place(node: &mut Node, rect: Rect, role: Role) {
    let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
    node.set_bounds(Bounds { x0, y0, x1, y1 });
    node.set_role(role);
}

/// Tells a screen reader what a control is. `more` adds its state.
pub fn describe(response: &Response, role: Role, label: &str, more: impl FnOnce(&mut Node)) {
    response.ctx.accesskit_node_builder(response.id, |node| {
        place(node, response.rect, role);
        node.set_label(label);
        if response.sense.senses_click() {
            node.add_action(Action::Click);
        }
        more(node);
    });
}

impl View<'_> {
    /// Makes `rect` answer the pointer, under a name by which tests find it.
    pub fn sense(&mut self, ui: &Ui, name: &str, rect: Rect, sense: Sense) -> Response {
        self.memory.targets.push((name.into(), rect));
        ui.interact(rect, ui.layer_id().id.with(name), sense)
            .on_hover_cursor(CursorIcon::PointingHand)
    }

    /// The same, for a button that Tab reaches.
    pub fn sense_button(&mut self, ui: &Ui, name: &str, label: &str, rect: Rect) -> Response {
        let response = self.sense(ui, name, rect, Sense::click());
        describe(&response, Role::Button, label, |_| {});
        self.add_stop(name, &response, Keyboard::Button);
        response
    }

    pub fn add_stop(&mut self, name: &str, response: &Response, keyboard: Keyboard) {
        if has_focus(response) && self.memory.focused.as_deref() != Some(name) {
            response.scroll_to_me(None);
        }
        self.stops.push(Stop { name: name.into(), response: response.clone(), keyboard });
    }

    /// Lets Tab reach a part of a panel, which then has those keys. `says` is what it holds.
    pub fn key_area(
        &mut self,
        ui: &Ui,
        (name, rect): (&str, Rect),
        keys: &'static Group,
        (label, says): (&str, &str),
    ) -> Response {
        let response = ui.interact(rect, Id::new((name, "keys")), Sense::FOCUSABLE);
        describe(&response, Role::ScrollView, label, |node| node.set_description(says));
        self.add_stop(name, &response, Keyboard::Area(keys));
        response
    }

    /// How far the arrow keys, or a screen reader, have just moved that control.
    pub fn nudge(&self, response: &Response) -> Vec2 {
        let by_keys = self.asked.iter().map(|asked| match *asked {
            PanelCommand::Nudge(across, down) if has_focus(response) => vec2(across, down),
            _ => Vec2::ZERO,
        });
        let asked =
            |action| response.ctx.input(|it| it.num_accesskit_action_requests(response.id, action));
        let by_reader = asked(Action::Increment) as f32 - asked(Action::Decrement) as f32;
        by_keys.fold(vec2(by_reader, 0.0), |sum, it| sum + it)
    }

    /// Text that a screen reader speaks whenever it changes.
    pub fn announce(&self, ui: &Ui, name: &str, rect: Rect, text: &str) {
        self.write_down(ui, name, rect, text);
        ui.ctx().accesskit_node_builder(Id::new((name, "text")), |it| it.set_live(Live::Polite));
    }

    /// Text that a screen reader can find.
    pub fn write_down(&self, ui: &Ui, name: &str, rect: Rect, text: &str) {
        ui.ctx().accesskit_node_builder(Id::new((name, "text")), |node| {
            place(node, rect, Role::Label);
            node.set_value(text);
        });
    }
}

/// Unlike egui's own, this holds while the window is behind another.
pub fn has_focus(response: &Response) -> bool {
    response.ctx.memory(|memory| memory.has_focus(response.id))
}

/// egui would move the focus too, when Tab or an arrow reaches a text that has only just been given it.
pub fn begin(ui: &Ui) {
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
}

/// Moves the focus and draws its ring, once all is drawn. Returns what has it.
pub fn finish(ui: &Ui, view: &mut View) -> Keyboard {
    let mut stops = std::mem::take(&mut view.stops);
    // An open menu, or the sheet of keys, keeps the focus within it.
    let is_on_top = |stop: &Stop| stop.response.layer_id.order == Order::Foreground;
    let is_covered = stops.iter().any(is_on_top);
    let had_focus = stops.iter().any(|stop| has_focus(&stop.response));
    stops.retain(|stop| !is_covered || is_on_top(stop));
    // Rows are drawn from either end, and read from the left.
    let centre = |stop: &Stop| stop.response.rect.center();
    for row in stops.chunk_by_mut(|a, b| (centre(a).y - centre(b).y).abs() < 4.0) {
        row.sort_by(|a, b| centre(a).x.total_cmp(&centre(b).x));
    }

    let before = stops.iter().position(|stop| has_focus(&stop.response));
    let mut now = before.or((had_focus && is_covered).then_some(0));
    for asked in view.asked.iter().filter(|_| !stops.is_empty()) {
        let (count, last) = (stops.len(), stops.len() - 1);
        now = match asked {
            PanelCommand::MoveFocus(Direction::Forward) => Some((now.unwrap_or(last) + 1) % count),
            PanelCommand::MoveFocus(Direction::Backward) => Some((now.unwrap_or(0) + last) % count),
            _ => now,
        };
    }
    view.memory.focused = before.map(|index| stops[index].name.clone());
    view.memory.end_stops = [stops.first(), stops.last()].map(|it| it.map(|it| it.name.clone()));
    let is_in_menu = Popup::is_any_open(ui.ctx());
    let Some(Stop { response, keyboard, .. }) = now.map(|index| &stops[index]) else {
        return if is_in_menu { Keyboard::Button } else { Keyboard::Free };
    };
    if now != before {
        response.request_focus();
    }
    let painter = ui.ctx().layer_painter(response.layer_id);
    for stroke in [(5.0, view.theme.background), (2.5, view.theme.text)] {
        let ring = response.interact_rect.expand(1.0);
        painter.rect_stroke(ring, 7, stroke, StrokeKind::Middle);
    }
    match keyboard {
        Keyboard::Button if is_in_menu => Keyboard::Area(&keys::MENU_KEYS),
        keyboard => *keyboard,
    }
}
