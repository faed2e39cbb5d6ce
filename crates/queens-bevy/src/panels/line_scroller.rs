//! A scrolling column of equal lines that keeps some of them in view.

use bevy_egui::egui::{Id, Rect, ScrollArea, Ui, UiBuilder, vec2};
use std::ops::RangeInclusive;

pub struct LineScroller {
    pub id: Id,
    pub rect: Rect,
    pub count: usize,
    pub height: f32,
}

impl LineScroller {
    /// How many whole lines are in view at once.
    pub fn capacity(&self) -> usize {
        ((self.rect.height() / self.height) as usize).max(1)
    }

    /// Calls `draw` with each line in view. It scrolls to `wanted` only when that or the room
    /// changes, so that the other lines can be read at leisure.
    pub fn show(
        &self,
        ui: &mut Ui,
        wanted: Option<RangeInclusive<usize>>,
        mut draw: impl FnMut(&Ui, usize, Rect),
    ) {
        let capacity = self.capacity();
        let rect = self.rect.with_max_y(self.rect.top() + capacity as f32 * self.height);
        let seen = (wanted.clone(), rect, self.count);
        let (seen_before, offset) =
            ui.data(|data| data.get_temp(self.id)).unwrap_or(((None, Rect::NOTHING, 0), 0.0_f32));

        let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        if let Some(wanted) = wanted.filter(|_| seen != seen_before) {
            let top = ((offset / self.height).round() as usize)
                .min(*wanted.start())
                .max((wanted.end() + 1).saturating_sub(capacity));
            area = area.vertical_scroll_offset(
                top.min(self.count.saturating_sub(capacity)) as f32 * self.height,
            );
        }
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).id_salt(self.id));
        ui.set_clip_rect(rect);
        let scrolled = area.show(ui, |ui| {
            let (_, page) = ui.allocate_space(vec2(rect.width(), self.height * self.count as f32));
            for index in 0..self.count {
                let line = Rect::from_min_size(
                    page.min + vec2(0.0, self.height * index as f32),
                    vec2(page.width(), self.height),
                );
                if rect.intersects(line.shrink(1.0)) {
                    draw(ui, index, line);
                }
            }
        });
        ui.data_mut(|data| data.insert_temp(self.id, (seen, scrolled.state.offset.y)));
    }
}
