//! A lesson inside a copy of `queens.html`, which then opens straight into it.

use super::checked::{CheckedLesson, Sources};
use super::editing::LessonText;
use super::markdown::picture_names;
use base64::prelude::{BASE64_STANDARD, Engine};
use queens_present::{Language, Named, Phrase};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const VERSION: u32 = 1;
/// What surrounds the lesson in `xtask/web/page.html`.
const SLOT: [&str; 2] = [r#"<script id="lesson" type="text/plain">"#, "</script>"];
/// Bytes.
pub const LARGEST_PAGE: u64 = 200 << 20;

#[derive(Serialize, Deserialize)]
struct Contents {
    version: u32,
    language: String,
    text: String,
    /// PNG files, in base64.
    pictures: BTreeMap<String, String>,
}

/// In base64, so that nothing in it can end its element. Its writer's notes go with it only if she
/// `wants_notes`, and never with homework.
pub fn pack(
    lesson: &CheckedLesson,
    sources: &Sources,
    language: Language,
    wants_notes: bool,
) -> String {
    let (mut text, has_notes) =
        (LessonText::new(&lesson.text), wants_notes && lesson.homework.is_none());
    if !has_notes {
        text.drop_notes();
    }
    let texts = lesson.scenes.iter().flat_map(|scene| {
        let asked = scene.question.iter().flat_map(|it| [&it.text, &it.explanation]);
        asked.chain([&scene.text]).chain(has_notes.then_some(&scene.notes))
    });
    let names =
        texts.flat_map(|text| Language::ALL.iter().flat_map(|it| picture_names(text.get(*it))));
    let pictures = BTreeMap::from_iter(
        names.filter_map(|name| Some((name.clone(), sources.pictures.get(&name)?))),
    );
    let pictures = pictures
        .into_iter()
        .filter_map(|(name, it)| Some((name, BASE64_STANDARD.encode(it.encode_png().ok()?))));
    let contents = Contents {
        version: VERSION,
        language: language.name().into(),
        text: text.to_string(),
        pictures: pictures.collect(),
    };
    BASE64_STANDARD.encode(serde_json::json!(contents).to_string())
}

/// The lesson's text, its pictures, and the language in which it was given.
pub fn unpack(packed: &str) -> Result<(String, Sources, Language), Phrase> {
    let damaged = || Phrase::new("page-lesson-damaged");
    let bytes = BASE64_STANDARD.decode(packed.trim()).map_err(|_| damaged())?;
    let contents: Contents = serde_json::from_slice(&bytes).map_err(|_| damaged())?;
    if contents.version > VERSION {
        return Err(Phrase::new("lesson-newer"));
    }
    let mut sources = Sources::default();
    for (name, png) in contents.pictures {
        sources.pictures.add(&name, &BASE64_STANDARD.decode(png).map_err(|_| damaged())?)?;
    }
    Ok((contents.text, sources, Language::from_name(&contents.language).map_err(|_| damaged())?))
}

/// What comes before the packed lesson, that itself, and what comes after it.
fn split(page: &str) -> Option<[&str; 3]> {
    let (before, rest) = page.split_at(page.find(SLOT[0])? + SLOT[0].len());
    let (packed, after) = rest.split_at(rest.find(SLOT[1])?);
    Some([before, packed, after])
}

pub fn packed_in(page: &str) -> Option<&str> {
    split(page).map(|parts| parts[1]).filter(|it| !it.is_empty())
}

/// It takes the place of any lesson that `page` has.
pub fn put_into(page: &str, packed: &str) -> Result<Vec<u8>, Phrase> {
    let parts = split(page).filter(|_| page.trim_end().ends_with("</html>"));
    let [before, _, after] = parts.ok_or(Phrase::new("page-unfit"))?;
    if (before.len() + packed.len() + after.len()) as u64 > LARGEST_PAGE {
        return Err(Phrase::new("page-too-large").with("most", LARGEST_PAGE >> 20));
    }
    Ok([before, packed, after].concat().into())
}

/// The same with the page that is `named`, or else one in the lesson's `folder`, beside the program, or in the
/// web bundle next to the program's own.
#[cfg(not(target_family = "wasm"))]
pub fn put_into_file(
    named: Option<&std::path::Path>,
    folder: Option<&std::path::Path>,
    packed: &str,
) -> Result<Vec<u8>, Phrase> {
    let program = std::env::current_exe().unwrap_or_default();
    // A Mac's program lies three folders deep in its app.
    let above = Vec::from_iter(program.ancestors().skip(1).take(5));
    let bundle = concat!("queens-", env!("CARGO_PKG_VERSION"), "-web");
    let folders = folder.into_iter().chain(above.first().copied()).map(Into::into);
    let mut usual =
        folders.chain(above.iter().map(|it| it.join(bundle))).map(|it| it.join("queens.html"));
    let path = named
        .map(Into::into)
        .or_else(|| usual.find(|it| it.is_file()))
        .ok_or(Phrase::new("page-missing"))?;
    let bytes = queens_present::read_up_to(&path, LARGEST_PAGE)
        .map_err(|why| Phrase::new("file-unreadable").with("cause", why))?;
    put_into(&String::from_utf8_lossy(&bytes), packed)
}
