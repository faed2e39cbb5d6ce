//! Cuts the Noto Sans fonts down to the characters that we, and teachers, are likely to write.

use crate::workspace::{Generated, entries};
use allsorts::binary::read::ReadScope;
use allsorts::font::{Font, MatchingPresentation};
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use anyhow::{Context, Result, ensure};
use encoding_rs::{BIG5, Encoding, GBK};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::{fs, path::Path};
use xtask::packages::{MATH_FONT, REGULAR_FONTS};

const BOLD_FONTS: &str = "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc";

/// Accented Latin, Greek, Cyrillic, quotation marks, raised and lowered characters, and `№`.
const EUROPEAN: &[RangeInclusive<char>] = &[
    '²'..='³',
    '¹'..='¹',
    'Ā'..='ſ',
    'Ǎ'..='ǜ',
    'Ș'..='ț',
    'Ά'..='ϵ',
    'Ѐ'..='џ',
    'ᴬ'..='ᵥ',
    '‐'..='›',
    '⁰'..='ₜ',
    '€'..='€',
    'ℓ'..='™',
];
/// Letter-like signs, arrows, operators, and floors and ceilings.
const MATHEMATICAL: &[RangeInclusive<char>] =
    &['ℂ'..='ℵ', '←'..='↙', '⇐'..='⇔', '∀'..='⋯', '⌈'..='⌋', '⟨'..='⟩'];
/// Noto Sans CJK has these: Roman numerals, circled numbers, and bullets.
const NUMBERED: &[RangeInclusive<char>] = &['Ⅰ'..='ⅻ', '①'..='⑳', '■'..='□', '○'..='●', '★'..='☆'];

/// What the programs write besides their messages.
const IN_CODE: &str = "繁體简体中文←→↑↓↗↘−×·…≤≥≠✓\u{2002}";

struct Region {
    name: &'static str,
    /// Its place in the font collection.
    face: usize,
    locale: &'static str,
    /// A national character set, and the codes of its punctuation and its commonly used characters.
    encoding: &'static Encoding,
    common: [RangeInclusive<u16>; 2],
    /// Marks that Noto Sans CJK draws full-width, and that this region writes only in English.
    narrow: &'static str,
}

pub fn generate(assets: &Path, locales: &[std::path::PathBuf]) -> Result<Vec<Generated>> {
    let (tc, sc) = ([0xA140..=0xA1DF, 0xA440..=0xC67E], [0xA1A1..=0xA1BF, 0xB0A1..=0xD7F9]);
    let regions = [
        Region {
            name: "tc", face: 3, locale: "zh-TW", encoding: BIG5, common: tc, narrow: "‘’“”"
        },
        Region {
            name: "sc", face: 2, locale: "zh-CN", encoding: GBK, common: sc, narrow: "‘’"
        },
    ];
    let read = |path: &str| fs::read(path).with_context(|| format!("reading {path}"));
    let (regular, bold) = (read(REGULAR_FONTS)?, read(BOLD_FONTS)?);

    let mut generated = Vec::new();
    for (name, source, ranges) in [
        ("regular", "-Regular", EUROPEAN),
        ("bold", "-Bold", EUROPEAN),
        ("math", "Math-Regular", MATHEMATICAL),
    ] {
        let font = read(&MATH_FONT.replace("Math-Regular", source))?;
        generated.push((format!("fonts/sans-{name}.ttf"), cut(&font, 0, "", &characters(ranges))?));
    }
    let european = characters(EUROPEAN);
    for region in regions {
        let mut ours: String = (' '..='~').chain('\u{a0}'..='ÿ').chain(IN_CODE.chars()).collect();
        for (folder, locale) in
            locales.iter().flat_map(|folder| ["en", region.locale].map(|locale| (folder, locale)))
        {
            ours += &fs::read_to_string(folder.join(format!("{locale}.ftl")))?;
        }
        for lesson in entries(&assets.join("lessons"))? {
            let tag = |line: &&str| {
                line.contains(" en:") || line.contains(&format!(" {}:", region.locale))
            };
            ours.extend(fs::read_to_string(lesson)?.lines().filter(tag));
        }
        let mut all = ours.clone();
        let listings =
            ["listings", "bugs", "bugs/chapter"].map(|folder| entries(&assets.join(folder)));
        for listing in listings
            .into_iter()
            .collect::<Result<Vec<_>>>()?
            .concat()
            .iter()
            .filter(|path| path.is_file())
        {
            all += &fs::read_to_string(listing)?;
        }
        let common =
            characters(&['！'..='～']) + &characters(NUMBERED) + &region.common_characters();
        for (weight, collection, needed, wanted) in
            [("regular", &regular, &all, common), ("bold", &bold, &ours, characters(NUMBERED))]
        {
            let name = format!("fonts/sans-{}-{weight}.otf", region.name);
            let is_european = |c: char| c.is_alphanumeric() && european.contains(c);
            let own =
                |text: &str| text.replace(|c| region.narrow.contains(c) || is_european(c), "");
            let font =
                cut(collection, region.face, &own(needed), &own(&wanted)).context(name.clone())?;
            generated.push((name, font));
        }
    }
    Ok(generated)
}

fn characters(ranges: &[RangeInclusive<char>]) -> String {
    ranges.iter().cloned().flatten().collect()
}

impl Region {
    fn common_characters(&self) -> String {
        let codes = self.common.iter().cloned().flatten().map(u16::to_be_bytes);
        // GBK puts rare characters into the gaps of GB 2312, whose second byte is from A1.
        let codes = codes.filter(|[_, second]| self.encoding != GBK || *second >= 0xA1);
        codes
            .filter_map(|code| {
                let text = self.encoding.decode_without_bom_handling_and_without_replacement(&code);
                text.map(String::from)
            })
            .collect()
    }
}

/// A font with every character of `needed`, and those of `wanted` that the face has.
fn cut(collection: &[u8], face: usize, needed: &str, wanted: &str) -> Result<Vec<u8>> {
    let file = ReadScope::new(collection).read::<FontData>()?;
    let mut font = Font::new(file.table_provider(face)?)?;
    let mut glyph = |c: char| font.lookup_glyph_index(c, MatchingPresentation::NotRequired, None).0;
    let missing: String = needed.chars().filter(|c| !c.is_control() && glyph(*c) == 0).collect();
    ensure!(missing.is_empty(), "Noto Sans CJK has no glyph for {missing:?}");

    // Glyph 0 stands for a missing character, and must come first.
    let glyphs: BTreeSet<u16> =
        needed.chars().chain(wanted.chars()).map(glyph).chain([0]).collect();
    let glyphs: Vec<u16> = glyphs.into_iter().collect();
    Ok(subset(&file.table_provider(face)?, &glyphs, &SubsetProfile::Minimal, CmapTarget::Unicode)?)
}

#[test]
fn a_character_that_the_font_lacks_is_named() {
    let error = cut(&fs::read(REGULAR_FONTS).unwrap(), 3, "后🦀", "").unwrap_err().to_string();
    assert!(error.contains('🦀') && !error.contains('后'), "{error}");
}
