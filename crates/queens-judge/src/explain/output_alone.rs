//! Output with no program and no steps is judged as `check` judges it.

use super::answers::{Answers, Outcome};
use super::explanation::{Diagnosis, Explanation, Verdict};
use super::options::Options;
use super::recording::{Header, Recording};
use super::sentence::Sentence;
use super::topic::Topic;
use crate::chapter::{About, Case, Exercise};
use crate::check::{self, Asked, Expect, Grade};
use queens_present::Phrase;
use queens_present::problems::Instance;
use queens_run::{Ending, How, first_line};
use serde_json::json;

/// The recording of that output, as the variant and the part that suit it best. With no instance, it has the usual one.
pub fn of_another_problem(
    header: Header,
    about: &About,
    options: &Options,
    output: &str,
) -> Result<String, Phrase> {
    let usual = || Instance::usual(about.problem).map(|usual| usual.written().to_owned());
    let text = options.instance.clone().or_else(usual).unwrap_or_default();
    let case = Case::read(about.problem, &text, options.variant.unwrap_or_default())?;
    let parts = options.expect.map_or(about.parts.into(), |expect| vec![expect.into()]);
    let exercises = parts.into_iter().map(|part| Exercise::new(case.clone(), &[part]));
    let graded = exercises.map(|exercise| (exercise.grade(output, None).share, exercise));
    let exercise = graded
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, exercise)| exercise);
    let header =
        Header { problem: Topic::Problem(about.problem), is_told: true, exercise, ..header };
    Ok(format!(
        "{}{}\n{}",
        first_line(&header),
        json!(["out", output]),
        Ending::of(How::Finished).event()
    ))
}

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
