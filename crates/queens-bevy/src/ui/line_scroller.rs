//! A scrolling column of equal lines that keeps some of them in view.

use bevy_egui::egui::{Id, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use std::ops::{Range, RangeInclusive};

pub struct LineScroller {
    pub id: Id,
    pub rect: Rect,
    pub count: usize,
    /// Of one line. It may be wider than `rect`.
    pub line: Vec2,
    /// Lines across and down that the arrow keys have just asked for.
    pub nudge: Vec2,
}

impl LineScroller {
    /// How many whole lines are in view at once.
    pub fn capacity(&self) -> usize {
        ((self.rect.height() / self.line.y) as usize).max(1)
    }

    /// Calls `draw` with each line in view. It scrolls to `wanted` only when that or the room
    /// changes, so that the other lines can be read at leisure. Returns those wholly in view.
    pub fn show(
        &self,
        ui: &mut Ui,
        wanted: Option<RangeInclusive<usize>>,
        mut draw: impl FnMut(&Ui, usize, Rect),
    ) -> Range<usize> {
        let capacity = self.capacity();
        let rect = self
            .rect
            .with_max_y(self.rect.bottom().min(self.rect.top() + capacity as f32 * self.line.y));
        let seen = (wanted.clone(), rect, self.count);
        let (seen_before, offset) =
            ui.data(|data| data.get_temp(self.id)).unwrap_or(((None, Rect::NOTHING, 0), 0.0_f32));

        let mut area = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0);
        if let Some(wanted) = wanted.filter(|_| seen != seen_before) {
            let top = ((offset / self.line.y).round() as usize)
                .min(*wanted.start())
                .max((wanted.end() + 1).saturating_sub(capacity));
            let last_top = self.count.saturating_sub(capacity);
            area = area.vertical_scroll_offset(top.min(last_top) as f32 * self.line.y);
        }
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).id_salt(self.id));
        ui.set_clip_rect(rect);
        let scrolled = area.show(ui, |ui| {
            let wide = ui.available_width().max(self.line.x);
            let (_, page) = ui.allocate_space(vec2(wide, self.line.y * self.count as f32));
            ui.scroll_with_delta(-self.nudge * self.line.y);
            for index in 0..self.count {
                let top = page.top() + self.line.y * index as f32;
                let line = page.with_min_y(top).with_max_y(top + self.line.y);
                if rect.intersects(line.shrink(1.0)) {
                    draw(ui, index, line);
                }
            }
        });
        ui.data_mut(|data| data.insert_temp(self.id, (seen, scrolled.state.offset.y)));
        let top = (scrolled.state.offset.y / self.line.y).round() as usize;
        top..top + capacity
    }
}
