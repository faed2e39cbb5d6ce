//! Why a failure may be our fault, or nobody's. This goes before whatever a rule has said against a program.

use crate::explain::diagnosis::Evidence;
use crate::explain::explanation::Diagnosis;
use crate::explain::recording::{Doubt, Recording};
use crate::explain::sentence::Sentence;
use queens_run::{Ending, How};

pub fn excuse(evidence: &Evidence) -> Option<Diagnosis> {
    let Recording { header, ending, wants_more_input, .. } = evidence.recording;
    let line = ending.line.map_or("none".into(), |line| line.to_string());
    let has_begun = evidence.answers.has_any() || !evidence.search.attempts.is_empty();
    let id = match (ending.how, header.doubt) {
        (How::Needs, _) if ending.message == Ending::PYTHON_2 => {
            let sentence = Sentence::new("explain-python-2").with("line", line);
            return Some(Diagnosis { line: ending.line, ..sentence.into() });
        }
        (How::Needs, _) => "explain-needs",
        (How::Call, _) => "explain-call-failed",
        (_, Some(Doubt::Compiler)) => "explain-compile-here",
        _ if *wants_more_input => "explain-more-input",
        // That explains why two runs differ.
        (_, Some(Doubt::Differs)) if header.outside.is_some() => return None,
        // It has left with a status of failure, as after a line on its usage.
        (How::Finished, _) if !ending.message.is_empty() && !has_begun => "explain-call-failed",
        (_, Some(Doubt::Random)) => "explain-random",
        (_, Some(Doubt::Differs)) => "explain-differs",
        (_, Some(Doubt::File)) => "explain-opens-file",
        _ if is_garbled(evidence) => "explain-unread",
        _ => return None,
    };
    Some(Sentence::new(id).with("line", line).with("error", &ending.message).into())
}

/// In another encoding than UTF-8, a queen and an empty square may come out alike.
fn is_garbled(evidence: &Evidence) -> bool {
    let has_no_board =
        evidence.answers.marking.correct == 0 && evidence.recording.ending.how == How::Finished;
    has_no_board && evidence.recording.output.matches(char::REPLACEMENT_CHARACTER).count() >= 16
}
