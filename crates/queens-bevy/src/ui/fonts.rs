//! Gives egui its fonts, and finds one for any other character that reaches the screen.

use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily, FontId, Id, LayerId, Shape};
use queens_present::Language;
use queens_present::art::fonts::{Font, is_invisible};
use std::collections::HashSet;

/// Where every font's baseline is put, below the middle of the line: digits then look centred.
const BASELINE: f32 = 0.376;
/// A file of noise must not hold a frame up for long.
const MOST_SOUGHT_A_FRAME: usize = 16;

#[derive(Default)]
pub struct Fonts {
    borrowed: Vec<Font>,
    seen: HashSet<char>,
}

pub fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// The regular weight takes the place of a bold that lacks some of the text.
pub fn in_one_weight(context: &Context, text: &str, font: FontId) -> FontId {
    let is_mixed = |language| font.family == bold_family() && !Font::can_be_bold(language, text);
    match !text.is_ascii() && context.data(|it| it.get_temp(Id::NULL)).is_some_and(is_mixed) {
        true => FontId::proportional(font.size),
        false => font,
    }
}

impl Fonts {
    pub fn install(&self, context: &Context, language: Language) {
        let mut definitions = FontDefinitions::empty();
        for (family, first, is_bold) in [
            (FontFamily::Proportional, None, false),
            (bold_family(), None, true),
            (FontFamily::Monospace, Some(Font::CODE), false),
        ] {
            let fonts = first.into_iter().chain(Font::stack(language, is_bold));
            let names = fonts.chain(self.borrowed.iter().copied()).map(|font| {
                let mut data = FontData { index: font.index, ..FontData::from_static(font.data) };
                if font.name != Font::CODE.name {
                    data.tweak.y_offset_factor = BASELINE - font.baseline();
                }
                definitions.font_data.insert(font.name.into(), data.into());
                font.name.into()
            });
            definitions.families.insert(family, names.collect());
        }
        context.set_fonts(definitions);
        context.data_mut(|data| data.insert_temp(Id::NULL, language));
    }

    /// Looks at all the text of this pass. Returns the new characters that no font has, or `None`
    /// if nothing has changed.
    pub fn cover(&mut self, context: &Context, language: Language) -> Option<Vec<char>> {
        let mut layers = context.memory(|memory| Vec::from_iter(memory.layer_ids()));
        layers.push(LayerId::background());
        let mut new = Vec::new();
        context.graphics(|graphics| {
            let shapes = layers.iter().filter_map(|it| graphics.get(*it));
            for shape in shapes.flat_map(|list| list.all_entries()) {
                let Shape::Text(text) = &shape.shape else { continue };
                new.extend(text.galley.text().chars().filter(|c| {
                    !c.is_ascii() && !c.is_control() && !is_invisible(*c) && !self.seen.contains(c)
                }));
            }
        });
        if new.is_empty() {
            return None;
        }
        let (ours, before) = (Font::stack(language, false), self.borrowed.len());
        let (mut missing, mut sought) = (Vec::new(), 0);
        for character in new {
            let has = |font: &Font| font.has(character);
            if sought < MOST_SOUGHT_A_FRAME
                && self.seen.insert(character)
                && !ours.iter().chain(&self.borrowed).chain([&Font::CODE]).any(has)
            {
                sought += 1;
                match Font::find(language, character) {
                    Some(font) => self.borrowed.push(font),
                    None => missing.push(character),
                }
            }
        }
        if self.borrowed.len() > before {
            self.install(context, language);
        }
        (sought > 0).then_some(missing)
    }
}
