//! One page that needs no other file: the class by mistake, the table, and a sheet for each student.

use super::sentences;
use crate::check::{Fault, Grade};
use crate::class::{Checked, Mark, Student};
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use queens_present::art::{BoardPicture, Styles};
use queens_present::export::{Export, Format, Options, Studio, Subject};

use crate::explain::Verdict;
use queens_present::{Fill, Named, Words};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

/// A student's lists are cut here, so that her sheet fits one page.
const MOST_LISTED: usize = 8;
const NO_SCRIPTS: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

pub fn write(to: &mut dyn Write, class: &[Student], words: &Words) -> io::Result<()> {
    let (title, styles) = (
        sentences::homework(class).map_or(words.get("report-title"), |it| it.title.clone()),
        Styles::built_in(),
    );
    let page = html! {
        (DOCTYPE)
        html lang=(words.language().name()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(NO_SCRIPTS);
                title { (title) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                header { h1 { (title) } p { (sentences::of_class(class, words)) } }
                (by_mistake(class, words))
                (table(class, words))
                @for (index, student) in class.iter().enumerate() {
                    section.sheet #{ "s" (index) } {
                        h2 { (student.name) " " (result(student, words)) }
                        @if student.files_disagree() { p { (student.note(words)) } }
                        @for file in &student.files { (of_file(file, &styles, words)) }
                    }
                }
            }
        }
    };
    writeln!(to, "{}", page.into_string())
}

fn result(student: &Student, words: &Words) -> Markup {
    html! { span.result.(student.grade().map_or("review", Named::name)) { (student.result(words)) } }
}

/// The heading under which a student who has failed is listed.
fn mistake(student: &Student, words: &Words) -> String {
    let id = match (student.mistake(), &student.deciding().mark) {
        (Some(mistake), _) => return mistake.text(words),
        (_, Mark::Program(ran)) if ran.verdict == Verdict::Crashed => "report-crashes",
        (_, Mark::Program(ran)) if ran.verdict == Verdict::Stopped => "report-endless",
        (_, Mark::Output(marking)) => match marking.findings.first().map(|it| &it.fault) {
            Some(Fault::Attack(_)) => "report-attacks",
            Some(Fault::Repeat { .. }) => "mistake-repeats-solutions",
            Some(_) => "report-damaged",
            None if !marking.reasons.is_empty() => "report-other",
            None if marking.answers > 0 => "report-missing",
            None => "report-nothing",
        },
        _ => "report-other",
    };
    words.get(id)
}

fn by_mistake(class: &[Student], words: &Words) -> Markup {
    let (mut groups, mut doubtful) = (BTreeMap::<String, Vec<usize>>::new(), Vec::new());
    for (index, student) in class.iter().enumerate() {
        match (student.score(), student.grade()) {
            (Some(score), _) => {
                let missed = score.tasks.iter().filter(|task| task.is_missed);
                missed.for_each(|task| groups.entry(task.heading.clone()).or_default().push(index));
            }
            (_, Some(Grade::Passed)) => {}
            (_, Some(Grade::Failed)) => {
                groups.entry(mistake(student, words)).or_default().push(index)
            }
            _ => doubtful.push(index),
        }
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, members)| Reverse(members.len()));
    let link = |index: usize| html! { a href={ "#s" (index) } { (class[index].name) } };
    html! {
        @if !groups.is_empty() {
            section #mistakes {
                h2 { (words.get("report-teach-again")) }
                @for (heading, members) in &groups {
                    div.group {
                        b { (members.len()) }
                        div {
                            h3 { (heading) }
                            div.bar style={ "width:" (100 * members.len() / groups[0].1.len()) "%" } {}
                            p.names { @for index in members { (link(*index)) " " } }
                        }
                    }
                }
            }
        }
        @if !doubtful.is_empty() {
            section #review {
                h2 { (words.get("report-review")) }
                dl { @for index in &doubtful { dt { (link(*index)) } dd { (class[*index].note(words)) } } }
            }
        }
    }
}

fn table(class: &[Student], words: &Words) -> Markup {
    let rows = sentences::table(class, "", words);
    html! {
        section #class {
            h2 { (words.get("report-class")) }
            table {
                thead { tr { @for heading in &rows[0] { th { (heading) } } } }
                tbody {
                    @for (index, (student, row)) in class.iter().zip(&rows[1..]).enumerate() {
                        tr {
                            td { a href={ "#s" (index) } { (row[0]) } }
                            td { (result(student, words)) }
                            @for cell in &row[2..] { td { (cell) } }
                        }
                    }
                }
            }
        }
    }
}

fn of_file(Checked { name, mark }: &Checked, styles: &Styles, words: &Words) -> Markup {
    let board = match mark {
        Mark::Output(marking) if marking.grade == Grade::Failed => {
            marking.first_picture().map(|it| (it, Fill::Columns))
        }
        Mark::Program(ran) if ran.grade != Grade::Passed => ran.board.clone(),
        _ => None,
    };
    html! {
        article {
            div {
                p.file { (name) }
                @if let Mark::Program(ran) = mark {
                    @if let Some(mistake) = mark.mistake() { h3 { (mistake.text(words)) } }
                    p { (ran.message) }
                    @if let Some(reason) = &ran.reason { p { (reason.text(words)) } }
                    @if !ran.excerpt.is_empty() {
                        pre { @for (number, text) in &ran.excerpt {
                            span.blamed[Some(*number) == ran.line] { (format!("{number:>3}  {text}\n")) }
                        } }
                    }
                } @else {
                    @for line in sentences::of_file(mark, MOST_LISTED, words) { p.line { (line) } }
                }
            }
            @if let Some(address) = board.and_then(|it| image(it, styles, words)) {
                img src=(address) alt=(words.get("report-board"));
            }
        }
    }
}

fn image((picture, fill): (BoardPicture, Fill), styles: &Styles, words: &Words) -> Option<String> {
    // A board with a texture would add megabytes for each student.
    let (pieces, board) =
        (styles.find_pieces("classic").ok()?, styles.find_board("contrast").ok()?);
    let studio = Studio::new(Words::new(words.language(), fill), pieces, board).on_white();
    let export =
        Export::new(studio, Subject::board(picture, None), Options::from(Format::Svg)).ok()?;
    Some(format!(
        "data:image/svg+xml;base64,{}",
        BASE64_STANDARD.encode(export.finish(|_| {}).ok()?)
    ))
}
