//! The style and language of an export, and its art at the sizes that it needs.

use crate::art::look::Art;
use crate::art::typesetting::Type;
use crate::art::{BoardStyle, Palette, PieceSet, Pixmap, Rgb, Svg};
use crate::text::Words;
use queens_core::Size;
use resvg::tiny_skia::{FilterQuality, PixmapPaint, Transform};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

pub struct Studio {
    pub words: Words,
    pub palette: Palette,
    pieces: PieceSet,
    board: BoardStyle,
    pub(super) label_colour: Rgb,
    rasters: Mutex<HashMap<(Art, u32), Arc<Pixmap>>>,
}

impl Studio {
    /// In the board's own colours, as the window is.
    pub fn new(words: Words, pieces: &PieceSet, board: &BoardStyle) -> Self {
        let (pieces, board, palette) = (pieces.clone(), board.clone(), board.palette);
        let label_colour = board.label_colour();
        Self { words, palette, pieces, label_colour, board, rasters: Mutex::default() }
    }

    /// With white around the board, for print and for light slides.
    pub fn on_white(self) -> Self {
        Self { palette: Palette::ON_WHITE, ..self }
    }

    pub fn in_black_and_white(self) -> Self {
        Self { palette: Palette::BLACK_AND_WHITE, ..self }
    }

    pub fn text(&self, size: f32) -> Type {
        Type {
            language: self.words.language(),
            size,
            is_bold: false,
            is_code: false,
            colour: self.palette.text,
        }
    }

    /// A board has no one drawing: it is put together from several.
    pub(super) fn svg(&self, art: Art) -> Option<Svg> {
        match art {
            Art::Board(..) | Art::Colour(_) => None,
            Art::Queen => Some(self.pieces.queen.clone()),
            Art::Trial => Some(self.pieces.trial.clone()),
            Art::Clash => Some(self.pieces.clash.clone()),
            Art::Mark(mark) => Some(mark.svg()),
        }
    }

    /// `art` as a square of that many pixels.
    pub(super) fn raster(&self, art: Art, side: f32) -> Arc<Pixmap> {
        let side = (side.round() as u32).max(1);
        let draw = || match (art, self.svg(art)) {
            (Art::Board(size, frame), _) => self.board(size, frame, side),
            (_, svg) => svg.unwrap_or_else(|| self.pieces.queen.clone()).icon(side),
        };
        let mut rasters = self.rasters.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        rasters.entry((art, side)).or_insert_with(|| self.inked(draw()).into()).clone()
    }

    /// In black and white, whatever has a colour is printed solid.
    fn inked(&self, mut pixmap: Pixmap) -> Pixmap {
        if self.palette == Palette::BLACK_AND_WHITE {
            for [red, green, blue, _] in pixmap.data_mut().as_chunks_mut().0 {
                [*red, *green, *blue] = [*red.min(green).min(blue); 3];
            }
        }
        pixmap
    }

    fn board(&self, size: Size, frame: u8, side: u32) -> Pixmap {
        // A board is drawn in whole pixels to a square, and then brought to the size asked for.
        let (n, frame) = (size.get() as f32, f32::from(frame) / 100.0);
        let cell = (side as f32 * (1.0 - 2.0 * frame) / n).ceil().clamp(8.0, 512.0);
        let margin = (cell * n * frame / (1.0 - 2.0 * frame)).round();
        let picture = self.board.picture(size, cell as u32, margin as u32);
        let by = side as f32 / picture.width() as f32;
        let mut fitted = crate::art::blank(side, side);
        let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
        fitted.draw_pixmap(0, 0, picture.as_ref(), &paint, Transform::from_scale(by, by), None);
        fitted
    }
}
