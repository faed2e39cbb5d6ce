//! A slide has all that its scene shows, and its code can be read from the back of a room.

use super::*;
use crate::lesson::text_of;
use queens_present::art::Styles;
use queens_present::export::drawing::Item;
use queens_present::view::ReadyLesson;
use queens_present::{CodeLanguage, Fill, Language, Named, Words};

/// The text of each page, once it is seen that none is off the page and no code is under 14 pt.
fn texts(lesson: &str, language: Language) -> Vec<String> {
    let (styles, mut sources) = (Styles::built_in(), Sources::default());
    let mut studio = Studio::new(
        Words::new(language, Fill::Columns),
        styles.piece_set("classic"),
        styles.board("contrast"),
    );
    let lesson = CheckedLesson::new(lesson.into(), &mut sources);
    assert_eq!(lesson.mistakes, []);
    let text = |page: &Drawing| {
        let texts = page.items.iter().filter_map(|item| {
            let Item::Text { text, start: [x, y], style } = item else { return None };
            assert!(
                !style.is_code || style.size >= 14.0,
                "{text:?} is {} pt in {:?}",
                style.size,
                page.title
            );
            assert!(
                x + style.width(text) <= page.width && *y <= page.height,
                "{text:?} in {:?}",
                page.title
            );
            Some(text.as_str())
        });
        texts.collect()
    };
    pages(&mut studio, &lesson, &sources, false).unwrap().iter().map(text).collect()
}

fn scene(lines: &str) -> Vec<String> {
    texts(
        &format!("Queens lesson 2\n[scene]\ntext: A sentence.\n{}", lines.replace("; ", "\n")),
        Language::English,
    )
}

#[test]
fn code_is_never_small_however_much_a_scene_shows() {
    for (&lesson, &language) in ReadyLesson::ALL
        .iter()
        .flat_map(|it| Language::ALL.iter().map(move |language| (it, language)))
    {
        assert!(texts(text_of(lesson), language).len() > 17);
    }
    for code in CodeLanguage::ALL.iter().map(|it| it.name()) {
        let all = scene(&format!("size: 12; step: 3000; algorithm: both; panels: code,stack,tree; solutions: true; code: {code}")).concat();
        assert!(
            ["Recursive", "Iterative", "Search tree", "Solutions"]
                .iter()
                .all(|it| all.contains(it)),
            "{all}"
        );
        assert!(scene(&format!("mode: bug; bug: marks-never-undone; code: {code}")).len() >= 2);
    }
    let long =
        format!("text: ```; {}text: ```", "text: for row in range(8): print(row)\n".repeat(60));
    assert_eq!(scene(&long).concat().matches("range").count(), 60);
}

#[test]
fn a_slide_has_what_its_scene_is_about() {
    for (lines, page, part) in [
        ("form: masks; step: 9", 0, "flat="),
        ("from-zero: true; panels: code; step: 1", 0, "Try column 0, row 0"),
        ("by-rows: true; panels: code", 0, "Q[row]"),
        ("step: solution 92; solutions: true; overlays: symmetry", 0, "Class 10"),
        ("mode: predict; questions: 1", 0, "Is column 2, row 2 safe?"),
        ("mode: program", 0, "def solve(n):"),
        ("size: 4; panels: tree; play-until: end", 1, "Done: 2 solutions"),
        ("strategy: mrv; panels: code", 0, "strike("),
    ] {
        let pages = scene(lines);
        assert!(pages[page].contains(part), "{lines}: {pages:?}");
    }
}
