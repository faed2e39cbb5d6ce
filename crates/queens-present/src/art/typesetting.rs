//! Finds the glyphs of a text, measures them and breaks lines. There is no kerning and there are
//! no ligatures: one character is one glyph.

use super::fonts::Font;
use super::palette::Rgb;
use crate::text::Language;
use resvg::tiny_skia::{Path, PathBuilder};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{GlyphId, MetadataProvider};
use std::ops::Range;

/// Glyphs are measured and outlined at this size.
pub const EM: f32 = 1000.0;

#[derive(Clone, Copy)]
pub struct Type {
    pub language: Language,
    pub size: f32,
    pub is_bold: bool,
    pub is_code: bool,
    pub colour: Rgb,
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Left,
    Middle,
    Right,
}

impl Anchor {
    /// How much of a line lies to the left of the anchor.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Middle => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone)]
pub struct Glyph {
    pub font: Font,
    /// 0 if no font has the character.
    pub id: u32,
    /// From the start of the line, and to the next glyph, at size [`EM`].
    pub x: f32,
    pub advance: f32,
    /// Its character in the text.
    pub bytes: Range<usize>,
}

impl Type {
    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn coloured(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn code(self) -> Self {
        Self { is_code: true, ..self }
    }

    /// Not bold, unless all of `text` can be.
    pub fn in_one_weight(self, text: &str) -> Self {
        Self { is_bold: self.is_bold && Font::can_be_bold(self.language, text), ..self }
    }

    /// Made smaller, if need be, so that `text` fits on one line.
    pub fn fitted(self, text: &str, room: f32) -> Self {
        self.sized(self.size * (room / self.width(text)).min(1.0))
    }

    pub fn leading(self) -> f32 {
        1.35 * self.size
    }

    pub fn glyphs(self, text: &str) -> Vec<Glyph> {
        let read = |font: Font| {
            let parsed = font.parsed();
            (font, parsed.charmap(), parsed.glyph_metrics(Size::new(EM), LocationRef::default()))
        };
        let stack = Font::stack(self.language, self.in_one_weight(text).is_bold);
        let fonts =
            Vec::from_iter(self.is_code.then_some(Font::CODE).into_iter().chain(stack).map(read));
        let mut end = 0.0;
        let glyph = |(at, character): (usize, char)| {
            let ours = fonts.iter().find(|font| font.1.map(character).is_some());
            let borrowed =
                ours.is_none().then(|| Font::find(self.language, character)).flatten().map(read);
            let (font, map, metrics) = ours.or(borrowed.as_ref()).unwrap_or(&fonts[0]);
            let id = map.map(character).unwrap_or(GlyphId::NOTDEF);
            let (x, advance) = (end, metrics.advance_width(id).unwrap_or(EM));
            end += advance;
            Glyph { font: *font, id: id.to_u32(), x, advance, bytes: at..at + character.len_utf8() }
        };
        text.char_indices().map(glyph).collect()
    }

    pub fn width(self, text: &str) -> f32 {
        self.glyphs(text).last().map_or(0.0, |last| (last.x + last.advance) * self.size / EM)
    }

    pub fn lines(self, text: &str, room: f32) -> Vec<&str> {
        let style = self.in_one_weight(text);
        break_lines(text, |line| style.width(line) <= room)
    }
}

impl Glyph {
    /// At size [`EM`], with `y` running down from the baseline. A space has none.
    pub fn outline(&self) -> Option<Path> {
        let mut pen = Pen(PathBuilder::new());
        let outline = self.font.parsed().outline_glyphs().get(GlyphId::new(self.id))?;
        outline.draw(Size::new(EM), &mut pen).ok()?;
        pen.0.finish()
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// Fills each line with as much as `fits`, and never begins one with closing punctuation.
pub fn break_lines(text: &str, fits: impl Fn(&str) -> bool) -> Vec<&str> {
    let mut lines = Vec::new();
    let (mut start, mut end) = (0, 0);
    for (opportunity, _) in unicode_linebreak::linebreaks(text) {
        if end > start && !fits(text[start..opportunity].trim_end()) {
            lines.push(text[start..end].trim_end());
            start = end;
        }
        end = opportunity;
    }
    lines.push(&text[start..]);
    lines
}

#[test]
fn no_line_begins_with_closing_punctuation() {
    let lines =
        break_lines("棋盤是空，每欄（一個）！", |line| line.chars().count() <= 4);
    assert_eq!(lines, ["棋盤是", "空，每欄", "（一", "個）！"]);
}
