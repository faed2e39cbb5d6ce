//! One page that needs no other file: the class by mistake, the table, and a sheet for each student.

use super::sentences;
use super::sheet::Sheets;
use crate::assignment::Audience::Teacher;
use crate::check::{Fault, Grade};
use crate::class::{Mark, Student};
use crate::explain::Verdict;
use maud::{Markup, html};
use queens_present::Words;
use queens_present::art::Styles;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

pub fn write(to: &mut dyn Write, class: &[Student], words: &Words) -> io::Result<()> {
    let assignment = class.first().and_then(|student| student.assignment.as_ref());
    let title = sentences::homework(class)
        .map(|score| score.title.clone())
        .or(assignment.map(|assignment| assignment.heading(words)));
    let title = title.unwrap_or(words.get("report-title"));
    let sheets = Sheets { languages: &[words], audience: Teacher, styles: Styles::built_in() };
    let top = html! {
        header { h1 { (title) } p { (sentences::of_class(class, words)) } }
        (by_mistake(class, words))
        (by_test(class, words))
        (table(class, &sheets, words))
    };
    // A sheet at a time, since a large class's pictures would take much memory.
    let page = sheets.page(&title, top);
    let (start, end) = page.split_at(page.rfind("</body>").unwrap_or(page.len()));
    to.write_all(start.as_bytes())?;
    for (index, student) in class.iter().enumerate() {
        let sheet = html! {
            section.sheet #{ "s" (index) } {
                h2 { (student.name) " " (sheets.result(student)) @if let Some(points) = student.points_text() { span.points { (points) } } }
                (sheets.work(student))
            }
        };
        to.write_all(sheet.into_string().as_bytes())?;
    }
    to.write_all(end.as_bytes())
}

/// How many have passed each test.
fn by_test(class: &[Student], words: &Words) -> Markup {
    let all = Vec::from_iter(class.iter().filter_map(|student| student.deciding().mark.results()));
    html! {
        @if let Some(any) = all.first() {
            section #tests {
                h2 { (words.get("report-tests")) }
                dl { @for (place, test, _) in any.each() {
                    @let passed = all.iter().filter(|results| results.tests[place].has_passed()).count();
                    dt { (Teacher.name_of(test, place, words)) }
                    dd.share { span.track { span style={ "width:" (100 * passed / all.len()) "%" } {} } (passed) " / " (all.len()) }
                } }
            }
        }
    }
}

/// The heading under which a student who has failed is listed.
fn mistake(student: &Student, words: &Words) -> String {
    if let Some(name) = student.deciding().mark.ran().and_then(|ran| ran.cause_name(Teacher, words))
    {
        return name;
    }
    let id = match (student.mistake(), &student.deciding().mark) {
        (Some(mistake), _) => return mistake.text(words),
        (_, Mark::Program(ran)) if ran.verdict == Verdict::Crashed => "report-crashes",
        (_, Mark::Program(ran)) if ran.verdict == Verdict::Stopped => "report-endless",
        (_, Mark::Program(ran)) if ran.results.is_some() => "report-not-as-asked",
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
    let distance = |index: usize| class[index].deciding().mark.ran()?.distance(Teacher, words);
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
                            p.names { @for index in members { span { (link(*index)) @if let Some(distance) = distance(*index) { " " small { (distance) } } } " " } }
                        }
                    }
                }
            }
        }
        @if !doubtful.is_empty() {
            section #review {
                h2 { (words.get("report-review")) }
                dl { @for index in &doubtful { dt { (link(*index)) } dd { (class[*index].note(Teacher, words)) } } }
            }
        }
    }
}

fn table(class: &[Student], sheets: &Sheets, words: &Words) -> Markup {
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
                            td { (sheets.result(student)) }
                            @for cell in &row[2..] { td { (cell) } }
                        }
                    }
                }
            }
        }
    }
}
