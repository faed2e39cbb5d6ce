//! A plain slip of the fingers, on or just above the line that does not compile.

use crate::changes::change::{Kind, Proposals};
use crate::changes::code::Code;
use crate::check::Mistake;
use queens_run::{Edit, Node};
use std::cmp::Reverse;
use std::ops::Range;

pub const KIND: Kind = Kind {
    name: "slip",
    mistake: Some(Mistake::Slip),
    reasons: &["missing-mark", "extra-mark", "other-word", "wide-marks", "margin"],
    propose,
};

const KEYWORDS: &str = "def for while if elif else return break continue import in not and or class int void bool boolean \
                        static public function const begin end then do procedure";
const TAKEN_FOR: [[&str; 2]; 12] = [
    ["=", "=="],
    ["=", ":="],
    ["==", "="],
    ["=>", ">="],
    ["=<", "<="],
    ["else if", "elif"],
    ["&&", "and"],
    ["||", "or"],
    [",", ";"],
    [";", ":"],
    [")", "]"],
    ["]", ")"],
];

/// The places that its parser could not take as they are. Fewer are better, and then later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Errors {
    pub count: usize,
    first_line: Reverse<usize>,
}

pub fn errors(node: Node) -> Errors {
    let inside = Vec::from_iter(
        node.tokens().into_iter().filter(|part| part.has_error() || part.is_missing()).map(errors),
    );
    match inside.first() {
        Some(first) => Errors {
            count: inside.iter().map(|part| part.count).sum(),
            first_line: first.first_line,
        },
        None if node.has_error() || node.is_missing() => {
            Errors { count: 1, first_line: Reverse(node.line()) }
        }
        None => Errors { count: 0, first_line: Reverse(0) },
    }
}

fn propose(code: &Code, found: &mut Proposals) {
    let source = code.source;
    let mut start = 0;
    let lines = Vec::from_iter(source.split_inclusive('\n').map(|line| {
        start += line.len();
        start - line.len()..start - line.len() + line.trim_end().len()
    }));
    for blamed in found.clues.lines.iter().map(|line| (*line as usize).clamp(1, lines.len().max(1)))
    {
        let written = lines
            .iter()
            .take(blamed)
            .rev()
            .filter(|line| !source[(*line).clone()].trim().is_empty());
        for (above, line) in (0..).zip(written.take(2)) {
            in_line(code, line.clone(), above, found);
        }
    }
    let end = source.trim_end().len();
    found.edit("missing-mark", 12, ["", "}"], [Edit { range: end..end, text: "\n}".into() }]);
    // A Chinese keyboard types these in the place of the plain ones.
    let is_kept = |at: usize| {
        code.root.descendants().flat_map(Node::tokens).any(|node| {
            node.range().contains(&at)
                && (node.kind().ends_with("comment")
                    || node.kind().contains("string") && !node.has_error())
        })
    };
    let wide = source
        .char_indices()
        .filter_map(|(at, letter)| Some((at, letter, narrow(letter)?)))
        .filter(|(at, ..)| !is_kept(*at));
    let wide = Vec::from_iter(wide.take(200));
    if let Some((_, letter, plain)) = wide.first() {
        let edits = wide.iter().map(|(at, letter, plain)| Edit {
            range: *at..at + letter.len_utf8(),
            text: plain.to_string(),
        });
        found.quote("wide-marks", 2, [&letter.to_string(), &plain.to_string()], edits);
    }
    if code.is_python() && source.contains("\n\t") && source.contains("\n ") {
        for width in [4, 8] {
            let tabs = lines
                .iter()
                .map(|line| (line.start, code.margin(line.start)))
                .filter(|(_, margin)| margin.contains('\t'));
            found.edit(
                "margin",
                4,
                ["", ""],
                tabs.map(|(at, margin)| Edit {
                    range: at..at + margin.len(),
                    text: margin.replace('\t', &" ".repeat(width)),
                }),
            );
        }
    }
}

fn narrow(letter: char) -> Option<char> {
    match letter {
        '！'..='～' => char::from_u32(letter as u32 - 0xFEE0),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '【' => Some('['),
        '】' => Some(']'),
        '\u{3000}' | '\u{a0}' => Some(' '),
        _ => None,
    }
}

/// `above` is 1 for the line above the one that is blamed.
fn in_line(code: &Code, line: Range<usize>, above: u32, found: &mut Proposals) {
    let (margin, whole) = (code.margin(line.start), &code.source[line.clone()]);
    let text = whole.split(code.language.comment_mark()).next().unwrap_or(whole).trim_end();
    let mut put = |reason, cost, range: Range<usize>, new: &str| {
        let edit =
            Edit { range: line.start + range.start..line.start + range.end, text: new.into() };
        found.quote(reason, cost + above, [&text[range], new], [edit]);
    };
    for mark in if code.is_python() { [":", ")", "]", "):"] } else { [";", ")", " {", ");"] } {
        put("missing-mark", 3 + mark.len() as u32, text.len()..text.len(), mark);
    }
    if text.matches('"').count() % 2 == 1 {
        put("missing-mark", 6, text.len()..text.len(), "\"");
    }
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    // A bracket is most often missing at the end.
    for (place, (at, letter)) in (0..).zip(text.char_indices().rev().take(200)) {
        let (rest, before) = (&text[at..], text[..at].chars().next_back().unwrap_or(' '));
        if before != ' ' && !is_word(letter) {
            [")", "]", ",", ";", "\""]
                .iter()
                .for_each(|mark| put("missing-mark", 7 + place / 16, at..at, mark));
        }
        if "()[]{};:,.".contains(letter) {
            put("extra-mark", 7 + place / 16, at..at + 1, "");
        }
        for [old, new] in
            TAKEN_FOR.iter().filter(|[old, _]| rest.starts_with(old) && !"=!<>:".contains(before))
        {
            put("other-word", 6, at..at + old.len(), new);
        }
        let word = rest.split(|letter| !is_word(letter)).next().unwrap_or_default();
        let is_near = |keyword: &&str| {
            word != *keyword
                && word.len() > 1
                && !is_word(before)
                && strsim::osa_distance(&word.to_lowercase(), keyword) <= 1
        };
        KEYWORDS.split(' ').filter(is_near).for_each(|keyword| {
            put("other-word", if keyword.len() > 3 { 3 } else { 8 }, at..at + word.len(), keyword)
        });
    }
    let margins = code.source[..line.start]
        .lines()
        .filter(|_| code.is_python())
        .filter(|earlier| !earlier.trim().is_empty())
        .rev()
        .take(30);
    let margins = margins
        .map(|earlier| &earlier[..earlier.len() - earlier.trim_start().len()])
        .flat_map(|own| [own.to_owned(), format!("{own}{}", code.indent())]);
    for other in margins.filter(|other| other != margin && margin.len() <= text.len()) {
        put("margin", 5 + other.len().abs_diff(margin.len()) as u32 / 2, 0..margin.len(), &other);
    }
}

#[test]
fn examples() {
    use queens_run::ProgramLanguage::*;
    super::example::assert_mends(
        &KIND,
        &[
            (Python, "if a == b«¦:»  # same\n    f()"),
            (Python, "if a «=¦==» b: f()"),
            (Python, "if f«（a）：¦(a):» g('（')"),
            (Python, "if a:\n    f()\n«     ¦    »g()"),
            (Python, "«retrun¦return» a"),
            (C, "void f() { g(a[1]«¦)»; }"),
            (Pascal, "begin a «=¦:=» 1 end."),
        ],
    );
}
