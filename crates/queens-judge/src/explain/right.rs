//! What is said of a program whose answers are right: just what it gives, and at which sizes.

use super::answers::Answers;
use super::diagnosis::Evidence;
use super::explanation::{Diagnosis, Verdict};
use super::recording::{Recording, Remark};
use super::sentence::Sentence;
use crate::check::Expect;
use crate::task::Part;
use queens_core::Size;
use queens_present::Phrase;
use queens_run::How;

pub fn right(recording: &Recording, answers: &Answers) -> Diagnosis {
    let mut sizes = recording.header.right.clone();
    sizes.extend(answers.marking.size.filter(|n| !sizes.contains(n)));
    sizes.sort_unstable();
    let said = match sizes[..] {
        [2 | 3] => Sentence::new("explain-right-none"),
        _ => Sentence::new("explain-right").with_parts("gives", &gives(recording, answers)),
    };
    let mut sentences = vec![said.with("sizes", sizes_text(sizes))];
    sentences.extend(of_other_sizes(&recording.header.remarks));
    let remarks = answers.marking.left_out.iter().filter(|remark| remark.id == "check-two-empties");
    sentences.extend(remarks.cloned().map(Sentence::from));
    sentences.extend((recording.ending.how == How::Time).then(|| Sentence::new("explain-goes-on")));
    Diagnosis { sentences, ..Diagnosis::default() }
}

pub fn gives(recording: &Recording, answers: &Answers) -> Vec<Part> {
    let known =
        [&recording.header.gives, &answers.parts].into_iter().find(|parts| !parts.is_empty());
    // Otherwise two of its searches have each given them all.
    known.cloned().unwrap_or(vec![Part::All])
}

/// Right answers may still not be those that the user has asked for, nor come from a search.
pub fn as_asked(evidence: &Evidence, mut found: Diagnosis) -> (Verdict, Diagnosis) {
    let (header, n) = (&evidence.recording.header, evidence.answers.size.map_or(0, Size::get));
    let is_given = |expect: &Expect| {
        n < 4 || Part::from(*expect).is_among(&gives(evidence.recording, evidence.answers))
    };
    if let Some(asked) = header.stated.size.filter(|asked| *asked != n) {
        return (
            Verdict::Wrong,
            Sentence::new("check-other-size").with("other", n).with("n", asked).into(),
        );
    } else if let Some(unsearched) = header.unsearched {
        found.sentences.insert(0, Phrase::from(unsearched).into());
    } else if let Some(expect) = header.stated.expect.filter(|expect| !is_given(expect)) {
        found
            .sentences
            .insert(1, Sentence::new("explain-not-as-asked").with_parts("asked", &[expect.into()]));
    } else {
        return (Verdict::Right, found);
    }
    (Verdict::Unknown, found)
}

fn sizes_text(sizes: impl IntoIterator<Item = usize>) -> String {
    Vec::from_iter(sizes.into_iter().map(|size| size.to_string())).join(", ")
}

/// Sizes that go wrong alike share a sentence.
fn of_other_sizes(remarks: &[Remark]) -> impl Iterator<Item = Sentence> {
    let groups = remarks.chunk_by(|one, next| (one.how, one.line) == (next.how, next.line));
    groups.map(|group| {
        let Remark { how, line, error, size } = &group[0];
        let id = match how {
            How::Finished => "explain-remark-wrong",
            How::Crashed | How::Recursion => "explain-remark-crash",
            _ => "explain-remark-endless",
        };
        Sentence::new(id)
            .with("sizes", sizes_text(group.iter().map(|remark| remark.size)))
            .with("n", size)
            .with("line", line.map_or("none".into(), |line| line.to_string()))
            .with("error", error)
    })
}
