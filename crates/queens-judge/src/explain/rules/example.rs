//! How each rule is tested alone, on a small change to one right program.

use super::ruling::Rule;
use crate::explain::answers::Answers;
use crate::explain::board::{self, Search};
use crate::explain::diagnosis::Evidence;
use crate::explain::topic::Topic;
use crate::explain::{Options, Program, Steps, run_and_explain};
use queens_present::{Fill, Language, Words};
use queens_run::ProgramLanguage;

const RIGHT: &str = "n = int(input())
q, used, found = [], set(), []
def safe(row, col):
    return col not in used and all(abs(col - c) != row - r for r, c in enumerate(q))
def place(row):
    if row == n:
        found.append(q[:])
        return
    for col in range(n):
        if safe(row, col):
            q.append(col)
            used.add(col)
            place(row + 1)
            used.remove(col)
            q.pop()
place(0)
for board in found: print(*board)
";
pub const PRINTING: &str = "for board in found: print(*board)";

/// What the rule says of the program with those replacements, in English.
pub fn said(rule: Rule, replacements: &[(&str, &str)]) -> Option<String> {
    let source = replacements.iter().fold(RIGHT.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replacen(old, new, 1)
    });
    let program = Program::unnamed(ProgramLanguage::Python, &source).unwrap();
    let options = Options {
        problem: Some(Topic::QUEENS),
        steps: Steps::All,
        seconds: Some(600),
        ..Options::default()
    };
    let recording = run_and_explain(&program.into(), &options, &false.into()).unwrap().recording;
    let answers = Answers::of(&recording);
    let search = answers
        .size
        .and_then(|size| board::find(&recording, size))
        .unwrap_or(Search::empty(answers.size.unwrap_or_default()));
    let ruling = rule(&Evidence::new(&recording, &answers, &search))?;
    let words = Words::new(Language::English, Fill::Rows);
    let sentences =
        ruling.diagnosis.sentences.iter().map(|sentence| sentence.text(&search.speech, &words));
    Some(format!(
        "{:?} {:?} line {:?}: {}",
        ruling.verdict,
        ruling.diagnosis.mistake,
        ruling.diagnosis.line,
        Vec::from_iter(sentences).join(" ")
    ))
}

/// It must say that of the changed program.
#[track_caller]
pub fn assert_says(rule: Rule, replacements: &[(&str, &str)], expected: &str) {
    let said = said(rule, replacements).unwrap_or("nothing".into());
    assert!(expected.split('…').all(|part| said.contains(part)), "{said}");
}

#[test]
fn only_one_rule_applies_to_a_right_program() {
    let applying = Vec::from_iter(
        super::list::RULES.iter().filter_map(|rule| said(*rule, &[("int(input())", "6")])),
    );
    assert!(applying.len() == 1 && applying[0].starts_with("Right"), "{applying:?}");
}
