//! Output with no program and no steps is judged as `check` judges it.

use super::answers::{Answers, Outcome};
use super::explanation::{Diagnosis, Explanation, Verdict};
use super::recording::Recording;
use super::sentence::Sentence;
use crate::check::{self, Asked, Expect, Grade};

/// What has been `explained` stands where `check` does not go against it, since it says more.
pub fn as_checked(recording: &Recording, explained: Explanation) -> Explanation {
    let header = &recording.header;
    let is_contradicted =
        matches!(Answers::of(recording).outcome, Outcome::WrongCount(_) | Outcome::Untrue);
    let mark = |expect| {
        check::mark(
            recording.output.clone().into(),
            Asked { size: header.size, base: header.stated.base, expect, ..Asked::default() },
        )
        .ok()
    };
    let Some(mut marking) = mark(header.expect).filter(|marking| marking.answers > 0) else {
        return explained;
    };
    // Several solutions are meant to be all of them.
    if header.expect.is_none() && marking.correct > 1 && explained.verdict != Verdict::Right {
        marking = mark(Some(Expect::All)).unwrap_or(marking);
    }
    let verdict = match marking.grade {
        Grade::Passed => Verdict::Right,
        Grade::Failed => Verdict::Wrong,
        Grade::Review => Verdict::Unknown,
    };
    // `check` lets a bare number pass, and a "no solution".
    let has_seen_more =
        explained.verdict == Verdict::Wrong && verdict != Verdict::Wrong && is_contradicted;
    if has_seen_more || (verdict == Verdict::Right && explained.verdict == verdict) {
        return explained;
    }
    let mistake = marking.mistake.filter(|_| verdict == Verdict::Wrong);
    let mut sentences = vec![Sentence::of_marking(marking)];
    sentences.extend((verdict == Verdict::Wrong).then(|| Sentence::new("explain-print-boards")));
    Explanation {
        verdict,
        gives: Vec::new(),
        diagnosis: Diagnosis { mistake, sentences, ..Diagnosis::default() },
        ..explained
    }
}
