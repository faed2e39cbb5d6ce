//! The gaps between panels, which can be dragged.

use super::arrangement::{Cut, Divider, GAP};
use super::focus::{Role, describe};
use super::view::View;
use crate::model::{Keyboard, keys};
use bevy_egui::egui::{CursorIcon, Rect, Sense, Ui, Vec2};

/// Points that either side keeps, and that an arrow key moves.
const LEAST: f32 = 130.0;
const NUDGE: f32 = 24.0;

pub fn show(ui: &Ui, view: &mut View) {
    for Divider { name, cut, whole, part } in view.memory.arrangement.dividers.clone() {
        let (axis, (first, second)) = (cut.axis(), cut.part(whole, part));
        let (mut gap, length) = (whole, whole.size()[axis] - GAP);
        (gap.min[axis], gap.max[axis]) = (first.max[axis], second.min[axis]);
        let target = format!("divider-{name}");
        let cursor =
            if cut == Cut::Beside { CursorIcon::ResizeColumn } else { CursorIcon::ResizeRow };
        // Above a phone's first divider is only the array, so a finger can have that room too.
        let reach = if name.ends_with("board") && cut == Cut::Above {
            view.room.touchable(GAP).min(gap.bottom() - view.squares.bottom()).max(GAP)
        } else {
            GAP
        };
        let held = if cut == Cut::Above { gap.with_min_y(gap.bottom() - reach) } else { gap };
        let response =
            view.sense(ui, &target, held, Sense::click_and_drag()).on_hover_cursor(cursor);
        describe(&response, Role::Splitter, &view.words.get("divider"), |node| {
            node.set_numeric_value((100.0 * part).round().into());
        });
        view.add_stop(&target, &response, Keyboard::Area(&keys::NUDGE_KEYS));

        let mut grip = Vec2::splat(36.0);
        grip[axis] = 3.0;
        let is_active = response.hovered() || response.dragged();
        let colour = if is_active { view.theme.accent } else { view.theme.line };
        ui.painter().rect_filled(Rect::from_center_size(gap.center(), grip), 2, colour);

        let (nudge, least) = (view.nudge(&response), (LEAST / length).min(0.4));
        let held = response.interact_pointer_pos().filter(|_| response.dragged());
        let moved = held.map_or((nudge.x + nudge.y) * NUDGE, |at| at[axis] - gap.center()[axis]);
        let dragged = &mut view.memory.arrangement.dragged;
        if response.clicked()
            && (response.double_clicked() || response.interact_pointer_pos().is_none())
        {
            dragged.remove(&(name, cut));
        } else if moved != 0.0 {
            dragged.insert((name, cut), (part + moved / length).clamp(least, 1.0 - least));
        }
    }
}
