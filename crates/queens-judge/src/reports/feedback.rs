//! A page for each student, in a zip that her platform hands back.

use super::sheet::Sheets;
use crate::assignment::{Audience, rounded};
use crate::class::Student;
use maud::html;
use queens_present::art::Styles;
use queens_present::{Fill, Language, Named, Words};
use std::collections::HashSet;
use std::io::{self, Cursor, Write};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// The zip's comment, by which it is known again.
const SIGNATURE: &str = "queens check --feedback";

pub fn is_our_feedback(file: &[u8]) -> bool {
    ZipArchive::new(Cursor::new(file)).is_ok_and(|zip| zip.comment() == SIGNATURE.as_bytes())
}

/// The pages open in `language`.
pub fn feedback(class: &[Student], language: Language) -> io::Result<Vec<u8>> {
    let all =
        Vec::from_iter(Language::ALL.iter().map(|language| Words::new(*language, Fill::Columns)));
    let mut languages = Vec::from_iter(&all);
    languages.sort_by_key(|words| words.language() != language);
    let sheets =
        Sheets { languages: &languages, audience: Audience::Student, styles: Styles::built_in() };
    let (mut zip, mut taken) = (ZipWriter::new(Cursor::new(Vec::new())), HashSet::new());
    zip.set_comment(SIGNATURE)?;
    for student in class {
        let stem = stem(student);
        let mut names = (1..).map(|number| {
            if number == 1 { format!("{stem}.html") } else { format!("{stem}-{number}.html") }
        });
        let name = names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(page(student, &sheets, &all).as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn stem(student: &Student) -> String {
    let safe = |name: &str| {
        name.replace(|c: char| "/\\:*?\"<>|".contains(c), "_").trim_start_matches('.').to_owned()
    };
    match &student.origin {
        Some(origin) => {
            origin
                .prefix
                .strip_suffix('/')
                .map_or(safe(&origin.prefix), |folder| safe(folder) + "/")
                + "feedback"
        }
        None => safe(student.own_name()),
    }
}

fn page(student: &Student, sheets: &Sheets, all: &[Words]) -> String {
    let title = |words: &Words| {
        student
            .assignment
            .as_ref()
            .map_or(words.get("assignment-untitled"), |assignment| assignment.heading(words))
    };
    let score = student.points().zip(student.assignment.as_ref());
    let body = html! {
        @for words in all {
            @let name = words.language().name();
            input.language type="radio" name="language" id=(name) checked[words.language() == sheets.languages[0].language()];
        }
        main {
            nav { @for words in all { @let name = words.language().name(); label for=(name) lang=(name) { (words.language().own_name()) } } }
            header.hers {
                div { h1 { (sheets.say(title)) } p { (student.own_name()) } }
                @match score {
                    Some((score, assignment)) => p.score.(student.standing()) { b { (rounded(score)) } " / " (rounded(assignment.most())) },
                    None => (sheets.result(student)),
                }
            }
            @if student.share().is_none() { p { (sheets.word("feedback-review")) } }
            (sheets.work(student))
        }
    };
    sheets.page(&title(sheets.languages[0]), body)
}
