//! Cuts Noto Sans CJK down to the characters that we, and teachers, are likely to write.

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

pub const REGULAR_FONTS: &str = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";
const BOLD_FONTS: &str = "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc";

/// What the programs write besides their messages.
const IN_CODE: &str = "繁體简体中文←→↑↓↗↘−×·…≤≥≠✓";

struct Region {
    name: &'static str,
    /// Its place in the font collection.
    face: usize,
    locale: &'static str,
    /// A national character set, and the codes of its punctuation and its commonly used characters.
    encoding: &'static Encoding,
    common: [RangeInclusive<u16>; 2],
}

pub fn generate(assets: &Path) -> Result<Vec<Generated>> {
    let (tc, sc) = ([0xA140..=0xA1DF, 0xA440..=0xC67E], [0xA1A1..=0xA1BF, 0xB0A1..=0xD7F9]);
    let regions = [
        Region { name: "tc", face: 3, locale: "zh-TW", encoding: BIG5, common: tc },
        Region { name: "sc", face: 2, locale: "zh-CN", encoding: GBK, common: sc },
    ];
    let [regular, bold] = [REGULAR_FONTS, BOLD_FONTS]
        .map(|path| fs::read(path).with_context(|| format!("reading {path}")));
    let (regular, bold) = (regular?, bold?);

    let mut generated = Vec::new();
    for region in regions {
        let mut ours: String = (' '..='~').chain('\u{a0}'..='ÿ').chain(IN_CODE.chars()).collect();
        for locale in ["en", region.locale] {
            ours += &fs::read_to_string(assets.join(format!("locales/{locale}.ftl")))?;
        }
        for lesson in entries(&assets.join("lessons"))? {
            let tag = |line: &&str| {
                line.contains(" en:") || line.contains(&format!(" {}:", region.locale))
            };
            ours.extend(fs::read_to_string(lesson)?.lines().filter(tag));
        }
        let mut all = ours.clone();
        for listing in [entries(&assets.join("listings"))?, entries(&assets.join("bugs"))?].concat()
        {
            all += &fs::read_to_string(listing)?;
        }
        let common: String = ('！'..='～').collect::<String>() + &region.common_characters();
        for (weight, collection, needed, wanted) in
            [("regular", &regular, &all, common.as_str()), ("bold", &bold, &ours, "")]
        {
            let name = format!("fonts/sans-{}-{weight}.otf", region.name);
            let font = cut(collection, region.face, needed, wanted).context(name.clone())?;
            generated.push((name, font));
        }
    }
    Ok(generated)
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
