//! A page of four exercises for each student, and a page of answers for each of those.

mod exercises;
mod page;

use super::{Studio, formats};
use crate::art::Styles;
use crate::{Fill, Language, Phrase, Words};
use std::ops::RangeInclusive;

/// How many different sheets may be asked for.
pub const VARIANTS: RangeInclusive<u32> = 1..=300;
const LONGEST_TITLE: usize = 80;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8½ × 11 inches.
    Letter,
}

crate::named!(Paper { A4 = "a4", Letter = "letter" });

impl Paper {
    pub(super) fn points(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.276, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

/// What to print.
#[derive(Clone, Debug)]
pub struct Worksheet {
    /// The same seed gives the same exercises, in any language and on any paper.
    pub seed: u64,
    /// Within [`VARIANTS`]. Asking for more leaves the first ones as they were.
    pub variants: u32,
    /// Its size.
    pub paper: Paper,
    /// In place of ours.
    pub title: Option<String>,
}

impl Worksheet {
    /// The PDF of the exercises, and that of their answers.
    pub fn print(&self, language: Language) -> Result<[Vec<u8>; 2], Phrase> {
        let (styles, words) = (Styles::built_in(), Words::new(language, Fill::Columns));
        let studio = Studio::new(words, styles.piece_set("contrast"), styles.board("contrast"));
        let studio = studio.in_black_and_white();
        let title = self.title(&studio)?;
        let sets = exercises::draw(self.seed, self.variants);
        let [sheets, key] = [false, true].map(|is_key| {
            let heading =
                page::Heading { title: &title, seed: self.seed, paper: self.paper, is_key };
            let pages = sets
                .iter()
                .zip(1..)
                .map(|(set, number)| page::page(&studio, &heading, number, set));
            formats::pdf::write(&studio, &pages.collect::<Vec<_>>())
        });
        Ok([sheets?, key?])
    }

    fn title(&self, studio: &Studio) -> Result<String, Phrase> {
        let Some(title) = &self.title else { return Ok(studio.words.get("sheet-title")) };
        if title.chars().count() > LONGEST_TITLE {
            return Err(Phrase::new("sheet-title-long").with("most", LONGEST_TITLE));
        }
        let title = crate::printable(title.trim(), LONGEST_TITLE);
        match studio.text(1.0).glyphs(&title).into_iter().find(|glyph| glyph.id == 0) {
            Some(glyph) => Err(Phrase::new("sheet-title-glyph").with("text", &title[glyph.bytes])),
            None => Ok(title),
        }
    }
}
