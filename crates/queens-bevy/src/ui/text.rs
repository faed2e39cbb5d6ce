//! Text that always fits the room that it is given.

use super::fonts::in_one_weight;
use bevy_egui::egui::{Align2, Color32, FontId, Galley, Painter, Rect};
use queens_present::art::fonts::drawable;
use queens_present::art::typesetting::break_lines;
use std::sync::Arc;

pub fn width(painter: &Painter, text: &str, font: &FontId) -> f32 {
    line(painter, text, font).size().x
}

/// With no colour of its own, so that one layout serves for measuring and for drawing.
fn line(painter: &Painter, text: &str, font: &FontId) -> Arc<Galley> {
    painter.layout_no_wrap(text.into(), font.clone(), Color32::PLACEHOLDER)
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

    /// One line, made smaller if it would not fit. Returns where it went.
    pub fn fit(mut self, painter: &Painter, room: Rect, align: Align2) -> Rect {
        self.font = in_one_weight(painter.ctx(), &self.text, self.font);
        let mut galley = line(painter, &self.text, &self.font);
        if galley.size().x > room.width() {
            // Whole sizes only, because each size fills more of the glyph atlas.
            self.font.size = (self.font.size * room.width() / galley.size().x).floor().max(4.0);
            galley = line(painter, &self.text, &self.font);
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
        let lines = break_lines(&self.text, |line| width(painter, line, &font) <= room);
        // A word longer than the room, such as a path, is left for egui to cut.
        painter.layout(lines.join("\n"), font, self.colour, room + 1.0)
    }

    /// Several lines from the top of `room`, made smaller until they fit it. Returns where they went.
    pub fn paragraph(mut self, painter: &Painter, room: Rect) -> Rect {
        let mut lines = self.wrapped(painter, room.width());
        while lines.size().y > room.height() && self.font.size > 8.0 {
            self.font.size -= 1.0;
            lines = self.wrapped(painter, room.width());
        }
        let used = Rect::from_min_size(room.min, lines.size());
        painter.galley(room.min, lines, self.colour);
        used
    }
}
