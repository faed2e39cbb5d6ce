//! Text that always fits the room that it is given.

use super::fonts::in_one_weight;
use super::inline_code;
use bevy_egui::egui::cache::FramePublisher;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Align2, Color32, FontId, Galley, Id, Painter, Rect};
use queens_present::art::fonts::drawable;
use queens_present::art::typesetting::break_lines;
use std::sync::Arc;

/// Logical pixels. What does not fit at this size is cut short, scrolled or left out.
const SMALLEST: f32 = 11.0;

/// The same in points.
pub fn smallest(painter: &Painter) -> f32 {
    (SMALLEST / painter.ctx().zoom_factor()).ceil()
}

pub fn width(painter: &Painter, text: &str, font: &FontId) -> f32 {
    line(painter, text, font).size().x
}

/// With no colour of its own, so that one layout serves for measuring and for drawing.
fn line(painter: &Painter, text: &str, font: &FontId) -> Arc<Galley> {
    painter.layout_job(inline_code::job(text, font, Color32::PLACEHOLDER))
}

/// With a line break wherever it needs one. Finding them takes a layout for each word, so they are
/// kept while the text is on show.
fn broken(painter: &Painter, text: &str, font: &FontId, room: f32) -> Arc<str> {
    type Kept = FramePublisher<Id, Arc<str>>;
    let whole = width(painter, text, font);
    if whole <= room {
        return text.into();
    }
    // Its whole width tells when the fonts or the zoom have changed.
    let (key, context) = (Id::new((text, font, [room, whole].map(f32::to_bits))), painter.ctx());
    let kept = context.memory_mut(|memory| memory.caches.cache::<Kept>().get(&key).cloned());
    let lines = kept.unwrap_or_else(|| {
        break_lines(text, |line| width(painter, line, font) <= room).join("\n").into()
    });
    context.memory_mut(|memory| memory.caches.cache::<Kept>().set(key, lines.clone()));
    lines
}

pub struct Text {
    text: String,
    font: FontId,
    colour: Color32,
}

impl Text {
    pub fn new(text: impl ToString, font: FontId, colour: Color32) -> Self {
        let text = text.to_string();
        Self { text: if text.is_ascii() { text } else { drawable(&text) }, font, colour }
    }

    /// What stands between backticks is set as code.
    pub fn with_code(self) -> Self {
        Self { text: inline_code::marked(&self.text), ..self }
    }

    /// One line, made smaller and then cut short if it would not fit. Returns where it went.
    pub fn fit(self, painter: &Painter, room: Rect, align: Align2) -> Rect {
        self.fit_above(smallest(painter), painter, room, align)
    }

    pub fn left_unshrunk(self, painter: &Painter, room: Rect) -> Rect {
        self.fit_above(f32::MAX, painter, room, Align2::LEFT_CENTER)
    }

    fn fit_above(mut self, least: f32, painter: &Painter, room: Rect, align: Align2) -> Rect {
        self.font = in_one_weight(painter.ctx(), &self.text, self.font);
        let mut galley = line(painter, &self.text, &self.font);
        if galley.size().x > room.width() {
            // Whole sizes only, because each size fills more of the glyph atlas.
            let fitting = (self.font.size * room.width() / galley.size().x).floor();
            self.font.size = fitting.max(least).min(self.font.size);
            let mut job = inline_code::job(&self.text, &self.font, Color32::PLACEHOLDER);
            job.break_on_newline = false;
            job.wrap = TextWrapping::truncate_at_width(room.width().max(0.0) + 2.0);
            galley = painter.layout_job(job);
        }
        let place = align.anchor_size(align.pos_in_rect(&room), galley.size());
        painter.galley(place.min, galley, self.colour);
        place
    }

    pub fn left(self, painter: &Painter, room: Rect) -> Rect {
        self.fit(painter, room, Align2::LEFT_CENTER)
    }

    pub fn centre(self, painter: &Painter, room: Rect) -> Rect {
        self.fit(painter, room, Align2::CENTER_CENTER)
    }

    pub fn right(self, painter: &Painter, room: Rect) -> Rect {
        self.fit(painter, room, Align2::RIGHT_CENTER)
    }

    /// Several lines. egui would let one begin with Chinese punctuation, so the breaks are made here.
    pub fn wrapped(&self, painter: &Painter, room: f32) -> Arc<Galley> {
        let font = in_one_weight(painter.ctx(), &self.text, self.font.clone());
        // A word longer than the room, such as a path, is left for egui to cut.
        let mut job =
            inline_code::job(&broken(painter, &self.text, &font, room), &font, self.colour);
        job.wrap.max_width = room + 1.0;
        painter.layout_job(job)
    }

    /// Several lines from the top of `room`, made smaller and then cut short to fit it. Returns where they went.
    pub fn paragraph(mut self, painter: &Painter, room: Rect) -> Rect {
        let mut lines = self.wrapped(painter, room.width());
        while lines.size().y > room.height() && self.shrink(smallest(painter)) {
            lines = self.wrapped(painter, room.width());
        }
        if lines.size().y > room.height() + 4.0 {
            let mut job = LayoutJob::clone(&lines.job);
            let fitting = lines.rows.iter().filter(|row| row.max_y() <= room.height() + 4.0);
            job.wrap.max_rows = fitting.count().max(1);
            lines = painter.layout_job(job);
        }
        let used = Rect::from_min_size(room.min, lines.size());
        painter.galley(room.min, lines, self.colour);
        used
    }

    /// By one size, unless it is at the `least`. Returns whether it did.
    pub(super) fn shrink(&mut self, least: f32) -> bool {
        let can = self.font.size > least;
        self.font.size -= f32::from(can);
        can
    }
}
