//! One student's work as HTML: in the report for her teacher, and on the page that she gets back.

use super::sentences;
use crate::assignment::{Audience, Results, rounded};
use crate::check::Grade;
use crate::class::{Checked, Mark, Ran, Student};
use crate::explain::{DiffLine, Explanation, Fix, Program};
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use queens_present::art::Styles;
use queens_present::export::{Export, Format, OfProblem, Options, Studio, Subject};
use queens_present::{Fill, Named, Words, printable};

/// A student's lists are cut here, so that her sheet fits one page.
const MOST_LISTED: usize = 8;
/// Lines shown on each side of the one that is blamed.
const CONTEXT: u32 = 3;
const NO_SCRIPTS: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

pub struct Sheets<'a> {
    /// The first is the page's own language. Every text is there in each, and the style shows one.
    pub languages: &'a [&'a Words],
    pub audience: Audience,
    pub styles: Styles,
}

impl Sheets<'_> {
    pub fn page(&self, title: &str, body: Markup) -> String {
        let page = html! {
            (DOCTYPE)
            html lang=(self.languages[0].language().name()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(NO_SCRIPTS);
                    title { (title) }
                    style { (PreEscaped(include_str!("report.css"))) }
                }
                body { (body) }
            }
        };
        page.into_string() + "\n"
    }

    fn each(&self, markup: impl Fn(&Words) -> Markup) -> Markup {
        match self.languages {
            [only] => markup(only),
            all => {
                html! { @for words in all { span.said lang=(words.language().name()) { (markup(words)) } } }
            }
        }
    }

    /// What stands between backticks is set as code.
    pub fn say(&self, text: impl Fn(&Words) -> String) -> Markup {
        self.each(|words| {
            let text = text(words);
            let is_paired = text.matches('`').count().is_multiple_of(2);
            html! { @for (place, piece) in text.split(|c| c == '`' && is_paired).enumerate() { @if place % 2 == 1 { code { (piece) } } @else { (piece) } } }
        })
    }

    pub fn word(&self, id: &str) -> Markup {
        self.say(|words| words.get(id))
    }

    pub fn result(&self, student: &Student) -> Markup {
        html! { span.result.(student.standing()) { (self.say(|words| student.result(words))) } }
    }

    pub fn work(&self, student: &Student) -> Markup {
        let is_marked = |file: &&Checked| {
            student.assignment.is_none()
                || file.mark.ran().is_some()
                || std::ptr::eq(*file, student.deciding())
        };
        html! {
            @if student.files_disagree() || student.given.is_some() { p.note { (self.say(|words| student.note(self.audience, words))) } }
            @for Checked { name, mark, .. } in student.files.iter().filter(is_marked) {
                @let name = if self.audience == Audience::Teacher { name } else { name.rsplit(['/', '\\']).next().unwrap_or(name) };
                @if mark.ran().is_none() || self.audience == Audience::Teacher { p.file { (name) } }
                @match mark {
                    Mark::Program(ran) => (self.program(ran, student.given.is_some())),
                    _ => (self.output(mark)),
                }
            }
        }
    }

    fn output(&self, mark: &Mark) -> Markup {
        let board = if let Mark::Output(marking) = mark {
            marking.first_picture().filter(|_| marking.grade == Grade::Failed)
        } else {
            None
        };
        let lines = |words: &Words| html! { @for line in sentences::of_file(mark, MOST_LISTED, self.audience, words) { span.line { (line) } } };
        html! { article { div { (self.each(lines)) } (self.picture(board.map(|board| Subject::board(board, None)), None)) } }
    }

    fn program(&self, ran: &Ran, is_settled: bool) -> Markup {
        let cause = ran.cause(self.audience);
        let diagnosis = cause.as_ref().map(|cause| &cause.diagnosis);
        let line = diagnosis.and_then(|diagnosis| diagnosis.line);
        let board = ran.board.as_deref().filter(|_| {
            diagnosis.is_some_and(|diagnosis| diagnosis.scene.is_some())
                && ran.grade != Grade::Passed
        });
        let path = diagnosis
            .and_then(|diagnosis| diagnosis.path.clone())
            .filter(|_| ran.grade != Grade::Passed);
        let path = path.map(|path| OfProblem::Recorded(vec![(path, String::new(), None)]).into());
        let picture = board.map(|board| Subject::board(board.clone(), None)).or(path);
        let is_whole = self.audience == Audience::Student || ran.grade == Grade::Review;
        let doubt =
            ran.results.as_ref().map_or(ran.reason.as_ref(), |results| results.doubt.as_ref());
        let message = |words: &Words| match &ran.results {
            Some(results) => results
                .reasons(ran.explanation.as_ref(), self.audience, words)
                .join(&words.get("between-sentences")),
            None if ran.explanation.is_some() => ran.message(self.audience, words),
            None => String::new(),
        };
        html! {
            @if let Some(doubt) = doubt.filter(|_| !is_settled) { p.note { (self.say(|words| doubt.text(words))) } }
            @if let Some(results) = &ran.results {
                @if !is_settled && results.share_note(self.languages[0]).is_some() { p.note { (self.say(|words| results.share_note(words).unwrap_or_default())) } }
                (self.tests(ran, results))
            }
            @if !message(self.languages[0]).is_empty() {
                article.cause {
                    div {
                        @if let Some((results, place)) = ran.results.as_ref().and_then(|results| Some((results, results.explained_test?))) {
                            p.file { (self.say(|words| words.with("feedback-where", [("name", results.assignment.tests[place].name(place + 1, words).into())]))) }
                        }
                        @if ran.cause_name(self.audience, self.languages[0]).is_some() { h3 { (self.say(|words| capitalised(&ran.cause_name(self.audience, words).unwrap_or_default()))) } }
                        p { (self.say(message)) }
                        @if let Some(fix) = diagnosis.and_then(|diagnosis| diagnosis.fix.as_ref()) {
                            (diff(fix))
                            p { (self.say(|words| [fix.reasons(words), vec![fix.proof(ran.results.is_some()).text(words)]].concat().join(&words.get("between-sentences")))) }
                        } @else if let Some(line) = line { (listing(&ran.sources[0], Some(line), CONTEXT)) }
                    }
                    (self.picture(picture, cause.as_ref()))
                }
            }
            @if is_whole {
                @if !ran.output.is_empty() && ran.grade != Grade::Passed { (self.shown([("test-printed", ran.output.clone())])) }
                @for (place, source) in ran.sources.iter().enumerate() {
                    h3.source { (source.file_name()) }
                    (listing(source, line.filter(|_| place == 0), u32::MAX))
                }
            }
        }
    }

    fn tests(&self, ran: &Ran, results: &Results) -> Markup {
        let is_doubted = ran.grade == Grade::Review && self.audience == Audience::Teacher;
        html! {
            div.tests {
                @for (place, test, result) in results.each() {
                    @let is_open = self.audience.may_see(test) && (is_doubted || !result.has_passed());
                    div.test.(result.verdict.name()) {
                        div.outcome {
                            b { (self.say(|words| self.audience.name_of(test, place, words))) }
                            span { (self.say(|words| result.why.as_ref().filter(|_| is_open).map_or(result.word(words), |why| why.text(words)))) }
                            span.points { (result.score(test).map_or("?".into(), |score| rounded(score).to_string())) " / " (rounded(test.points)) }
                        }
                        // The teacher's sheet should fit one page.
                        @let is_in_full = is_doubted || self.audience == Audience::Student || results.telling_failure() == Some(place);
                        @if is_open && is_in_full && !results.has_not_started { (self.shown(results.shown(place, ran.sources[0].language))) }
                    }
                }
            }
        }
    }

    fn shown<const N: usize>(&self, texts: [(&str, String); N]) -> Markup {
        html! {
            div.shown {
                @for (id, text) in texts {
                    div { small { (self.word(id)) } pre { @if text.is_empty() { i { (self.word("test-nothing")) } } @else { (text) } } }
                }
            }
        }
    }

    fn picture(&self, subject: Option<Subject>, cause: Option<&Explanation>) -> Markup {
        let words = self.languages[0];
        let on_board = || {
            cause.map_or(words.filling(Fill::Columns), |cause| {
                cause.speech.words(&words.filling(cause.fill))
            })
        };
        let image = subject.and_then(|subject| {
            // A board with a texture would add megabytes for each student.
            let (pieces, board) = (
                self.styles.find_pieces("classic").ok()?,
                self.styles.find_board("contrast").ok()?,
            );
            let studio = Studio::new(on_board(), pieces, board).on_white();
            Export::new(studio, subject, Options::from(Format::Svg)).ok()?.finish(|_| {}).ok()
        });
        html! {
            @if let Some(image) = image { img src={ "data:image/svg+xml;base64," (BASE64_STANDARD.encode(image)) } alt=(words.get("report-board")); }
        }
    }
}

fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

/// The lines that a fix takes away and adds, with a few around them.
fn diff(fix: &Fix) -> Markup {
    let lines = fix.merged();
    let is_changed = |line: &DiffLine| line.is_removed || line.number.is_none();
    let is_near = |place: usize| {
        lines[place.saturating_sub(CONTEXT as usize - 1)..]
            .iter()
            .take(2 * CONTEXT as usize - 1)
            .any(is_changed)
    };
    html! {
        pre.listing { @for (_, line) in lines.iter().enumerate().filter(|(place, _)| is_near(*place)) {
            @let mark = line.number.map_or("+".into(), |number| if line.is_removed { format!("− {number}") } else { number.to_string() });
            span.removed[line.is_removed].added[line.number.is_none()] data-line=(mark) { (printable(&line.text.replace('\t', "    "), 400)) "\n" }
        } }
    }
}

/// The lines that are within `reach` of the one that is blamed.
fn listing(program: &Program, blamed: Option<u32>, reach: u32) -> Markup {
    let lines = (1u32..)
        .zip(program.source.lines())
        .filter(|(number, _)| blamed.is_none_or(|line| line.abs_diff(*number) <= reach));
    html! {
        pre.listing { @for (number, text) in lines {
            span.blamed[Some(number) == blamed] data-line=(number) { (printable(&text.replace('\t', "    "), 400)) "\n" }
        } }
    }
}
