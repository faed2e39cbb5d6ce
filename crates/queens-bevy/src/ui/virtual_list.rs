//! Scrolls a list of any length, drawing only the rows in view. egui's own scroll offset is an
//! `f32`, which cannot tell one row from the next among millions.

use super::view::View;
use bevy_egui::egui::{Rect, Sense, Ui, vec2};

const BAR_WIDTH: f32 = 12.0;

/// Returns each row in view, counted from 1, with its place. A newly selected row is
/// scrolled into view.
pub fn rows(ui: &Ui, view: &mut View, rect: Rect, (count, height): (u64, f32)) -> Vec<(u64, Rect)> {
    let selected = view.frame.playhead.selection;
    let in_view = f64::from(rect.height() / height);
    let last_top = (count as f64 - in_view).max(0.0);
    let mut top = view.memory.run.list_top.unwrap_or(last_top);

    let mut pulled = ui.interact(rect, ui.id().with("list-drag"), Sense::DRAG).drag_delta().y;
    if ui.rect_contains_pointer(rect) {
        pulled += ui.input(|input| input.smooth_scroll_delta.y);
    }
    top -= f64::from(pulled / height);
    let mut is_held = selected.is_some() && view.memory.run.list_top.is_some() && pulled == 0.0;
    if let Some(row) = selected.filter(|_| selected != view.memory.run.revealed_row) {
        top = top.max(row as f64 - in_view).min(row as f64 - 1.0);
        is_held = true;
    }
    view.memory.run.revealed_row = selected;

    let (list, bar) = rect.split_left_right_at_x(rect.right() - BAR_WIDTH);
    if last_top > 0.0 {
        let thumb =
            (bar.height() * (in_view / count as f64) as f32).max(24.0).min(bar.height() * 0.9);
        let travel = bar.height() - thumb;
        let response = view.sense(ui, "list-bar", bar, Sense::CLICK | Sense::DRAG);
        if let Some(pointer) = response.interact_pointer_pos() {
            top = last_top * f64::from((pointer.y - bar.top() - thumb / 2.0) / travel);
            is_held = false;
        }
        let offset = travel * (top / last_top).clamp(0.0, 1.0) as f32;
        let thumb = Rect::from_min_size(bar.min + vec2(3.0, offset), vec2(BAR_WIDTH - 5.0, thumb));
        let colour = if response.hovered() { view.theme.muted } else { view.theme.line };
        ui.painter().rect_filled(thumb, 4, colour);
    }
    top = top.clamp(0.0, last_top);
    // Selecting a row stops the list following its end, until it is scrolled there again: the
    // row must not move away between the two clicks of a double-click.
    view.memory.run.list_top = (top < last_top || is_held).then_some(top);

    let rows = top as u64 + 1..=count.min((top + in_view).ceil() as u64);
    rows.map(|row| {
        let y = ((row - 1) as f64 - top) as f32 * height;
        (row, Rect::from_min_size(list.min + vec2(0.0, y), vec2(list.width(), height)))
    })
    .collect()
}
