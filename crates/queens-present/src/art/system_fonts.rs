//! The fonts installed on this computer. They are listed only when a character needs one.

use crate::text::Language;
use fontdb::{Database, FaceInfo, ID, Style, Weight};
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

/// Its name, its file and its place in that file.
type Loaded = (&'static str, &'static [u8], u32);

#[derive(Default)]
struct Installed {
    database: Database,
    chosen: HashMap<(Language, char), Option<ID>>,
    /// A font is read once, and kept until the program ends.
    loaded: HashMap<ID, Option<Loaded>>,
}

static INSTALLED: LazyLock<Mutex<Installed>> = LazyLock::new(|| {
    let mut installed = Installed::default();
    installed.database.load_system_fonts();
    installed.into()
});

/// The most suitable font that `has` the character.
pub fn find(
    language: Language,
    character: char,
    has: impl Fn(&[u8], u32) -> bool,
) -> Option<Loaded> {
    let Installed { database, chosen, loaded } = &mut *INSTALLED.lock().ok()?;
    let id = (*chosen.entry((language, character)).or_insert_with(|| {
        let mut fonts = Vec::from_iter(database.faces());
        fonts.sort_by_cached_key(|font| unsuitability(font, language));
        fonts.iter().map(|it| it.id).find(|id| database.with_face_data(*id, &has) == Some(true))
    }))?;
    *loaded.entry(id).or_insert_with(|| {
        database.with_face_data(id, |data, index| {
            (&*format!("system-{id}").leak(), &*data.to_vec().leak(), index)
        })
    })
}

/// Upright, of normal weight, and like our own: with no serifs, and in the language's own forms.
fn unsuitability(font: &FaceInfo, language: Language) -> impl Ord + use<> {
    let name = &font.post_script_name;
    let liked: &[&str] = match language {
        Language::Simplified => &["NotoSansCJKsc", "YaHei", "PingFangSC", "Sans"],
        _ => &["NotoSansCJKtc", "JhengHei", "PingFangTC", "Sans"],
    };
    let place = liked.iter().position(|it| name.contains(it)).unwrap_or(liked.len());
    // macOS has a font that draws a box for every character.
    let is_boxes = name.contains("LastResort");
    (
        is_boxes,
        font.style != Style::Normal,
        font.weight.0.abs_diff(Weight::NORMAL.0),
        place,
        name.clone(),
    )
}
