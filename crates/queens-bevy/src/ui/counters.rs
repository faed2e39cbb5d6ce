//! A row of counts: the search's tries, clashes, backtracks and solutions, or any others.

use super::text::{Text, width};
use super::theme::{BODY, ROUNDING, SMALL, bold, sans};
use super::view::View;
use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};
use queens_present::{brief, grouped};

pub fn show(ui: &Ui, view: &View, rect: Rect) {
    let (theme, so_far) = (view.theme, view.frame.playhead.now.counters());
    let counters = [
        ("tries", so_far.tries, theme.text),
        ("clashes", so_far.clashes, theme.danger),
        ("backtracks", so_far.backtracks, theme.routine),
        ("solutions", so_far.solutions, theme.success),
    ];
    show_these(ui, view, rect, &counters);
}

/// Each has the id of its name, its count and its colour.
pub fn show_these(ui: &Ui, view: &View, rect: Rect, counters: &[(&str, u64, Color32)]) {
    let (painter, theme, tiles) = (ui.painter(), view.theme, counters.len() as f32);
    let (size, onward) = match rect.height() > rect.width() {
        true => (vec2(rect.width(), rect.height().min(380.0) / tiles), vec2(0.0, 1.0)),
        false => (vec2(rect.width() / tiles, rect.height().min(90.0)), vec2(1.0, 0.0)),
    };
    let whole = Rect::from_center_size(rect.center(), size + (tiles - 1.0) * size * onward);
    painter.rect_filled(whole, ROUNDING, theme.surface);
    let has_one_line = counters.iter().all(|(id, count, _)| {
        let name = width(painter, &view.words.get(id), &sans(SMALL - 2.0));
        name + width(painter, &brief(*count), &bold(SMALL)).max(28.0) + 24.0 <= size.x
    });
    for (place, &(id, count, colour)) in counters.iter().enumerate() {
        let tile = Rect::from_min_size(whole.min + size * onward * place as f32, size);
        let (tile, label) = (tile.shrink2(vec2((size.x * 0.06).min(9.0), 4.0)), view.words.get(id));
        view.write_down(ui, id, tile, &format!("{label} {}", grouped(count)));
        if tile.height() > 40.0 {
            let (number, name) = tile.split_top_bottom_at_y(tile.center().y + 8.0);
            Text::new(grouped(count), bold(26.0), colour).fit(
                painter,
                number,
                Align2::CENTER_BOTTOM,
            );
            Text::new(&label, sans(BODY), theme.muted).fit(painter, name, Align2::CENTER_TOP);
        } else if !has_one_line {
            let (number, name) = tile.expand2(vec2(2.0, 3.0)).split_top_bottom_at_fraction(0.55);
            let is_long = width(painter, &grouped(count), &bold(SMALL)) > number.width();
            Text::new(if is_long { brief(count) } else { grouped(count) }, bold(SMALL), colour)
                .centre(painter, number);
            Text::new(&label, sans(SMALL - 3.0), theme.muted).centre(painter, name);
        } else {
            let name = tile.with_max_x(tile.left() + tile.width() * 0.62);
            let name = Text::new(&label, sans(SMALL), theme.muted).left(painter, name);
            let room = tile.with_min_x(name.right() + 6.0);
            let is_long = width(painter, &grouped(count), &bold(BODY - 3.0)) > room.width();
            let number = if is_long { brief(count) } else { grouped(count) };
            Text::new(&number, bold(BODY), colour).left(painter, room);
        }
    }
}
