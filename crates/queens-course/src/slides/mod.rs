//! A lesson as a PDF of 16:9 pages: one for each moment at which its clicker would stop to ask or to tell.

pub(crate) mod moments;
pub(crate) mod packing;
mod page;
mod pictures;
#[cfg(test)]
mod tests;

use crate::lesson::{CheckedLesson, Sources};
use moments::{Moment, Stage};
use page::Slide;
use queens_present::Phrase;
use queens_present::export::Studio;
use queens_present::export::drawing::Drawing;
use queens_present::export::formats::pdf;

/// `has_notes` puts a page of them after each scene that has any. If the studio's words fill rows or
/// count from 0, so does every scene.
pub fn slides(
    mut studio: Studio,
    lesson: &CheckedLesson,
    sources: &Sources,
    has_notes: bool,
) -> Result<Vec<u8>, Phrase> {
    let pages = pages(&mut studio, lesson, sources, has_notes)?;
    pdf::write(&studio, &pages)
}

fn pages(
    studio: &mut Studio,
    lesson: &CheckedLesson,
    sources: &Sources,
    has_notes: bool,
) -> Result<Vec<Drawing>, Phrase> {
    let (mut pages, mut stage) = (Vec::new(), Stage::new(&studio.words));
    for (number, scene) in (1..).zip(&lesson.scenes) {
        studio.words = stage.words_of(scene);
        let (language, mut moments) =
            (studio.words.language(), stage.moments(scene, &studio.words)?);
        let notes = Some(scene.notes.get(language)).filter(|it| has_notes && !it.is_empty());
        moments.extend(notes.map(|notes| {
            Moment::of_text(format!("**{}**\n\n{notes}", studio.words.get("scene-notes")))
        }));
        let slide = Slide { studio, sources, title: scene.title.get(language), number };
        pages.extend(moments.iter().flat_map(|moment| slide.pages(moment)));
    }
    Ok(pages)
}
