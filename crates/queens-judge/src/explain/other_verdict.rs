//! What may be said of one run for any problem but queens, or for none that we know.

use super::answers::{Answers, is_right};
use super::board::Search;
use super::diagnosis::{self, Evidence, with_outside};
use super::explanation::{Diagnosis, Explanation, Verdict};
use super::recording::Recording;
use super::rules;
use super::sentence::Sentence;
use super::topic::Topic;
use crate::chapter::{Exercise, Flaw, Graded, Trail, wrong_step};
use crate::task::Part;
use queens_core::Phase;
use queens_run::How;

pub fn explain(recording: &Recording) -> (Explanation, Option<Trail>) {
    let (header, answers) = (&recording.header, Answers::of(recording));
    let judged = header.exercise.as_ref().zip(answers.graded.as_ref());
    let trail = judged.map(|(exercise, graded)| {
        Trail::find(recording, &exercise.case, graded, header.board.as_deref())
    });
    let search = Search::empty(Default::default());
    let evidence = Evidence::new(recording, &answers, &search);
    let has_searched = recording.calls.iter().any(|call| call.depth > 2);
    let ending = recording.ending.how;
    let (verdict, mut diagnosis) = match (judged.zip(trail.as_ref()), ending) {
        (Some(((exercise, graded), _)), _) if is_right(recording, answers.outcome) => {
            (Verdict::Right, right(recording, exercise, graded))
        }
        _ if recording.wants_more_input => {
            (Verdict::Unknown, unjudged(recording, "explain-other-input"))
        }
        (Some(((exercise, _), _)), How::Time) if header.is_slow => {
            (Verdict::Unknown, about("explain-may-be-slow", exercise).into())
        }
        _ if let Some(excuse) = rules::excuse(&evidence) => (Verdict::Unknown, excuse),
        // What we have typed in may be what it has failed on.
        (None, _)
            if recording.has_read
                && !has_searched
                && !header.is_told
                && ending != How::Finished =>
        {
            (Verdict::Unknown, unjudged(recording, "explain-other-input"))
        }
        (_, How::Crashed | How::Recursion | How::Compile) => {
            (Verdict::Crashed, with_outside(header, diagnosis::crash(recording)))
        }
        (_, How::Time | How::Output | How::Memory) => {
            (Verdict::Stopped, diagnosis::limit(&evidence))
        }
        (Some(((exercise, graded), trail)), _)
            if graded.is_sure || finds_nothing(recording, graded, trail) =>
        {
            (Verdict::Wrong, wrong(recording, exercise, graded, trail))
        }
        (Some(_), _) => (Verdict::Unknown, unjudged(recording, "explain-other-unread")),
        (None, _) if header.problem == Topic::Other => (
            Verdict::Unknown,
            unjudged(
                recording,
                if header.is_told { "explain-unjudged" } else { "explain-which-problem" },
            ),
        ),
        (None, _) => (Verdict::Unknown, unjudged(recording, "explain-no-instance")),
    };
    if let (Some((exercise, _)), Verdict::Crashed | Verdict::Stopped) = (judged, verdict) {
        diagnosis.sentences.push(about("explain-instance", exercise));
    }
    let is_unproved = header.is_unproved && verdict != Verdict::Unknown;
    let (verdict, mut diagnosis) = match is_unproved {
        true => (
            Verdict::Unknown,
            unjudged(
                recording,
                if header.is_told { "explain-no-instance" } else { "explain-unproved" },
            ),
        ),
        false => (verdict, diagnosis),
    };
    if verdict == Verdict::Unknown
        && header.problem == Topic::Other
        && !header.is_told
        && diagnosis.sentences.iter().all(|own| own.is("explain-other-input explain-call-failed"))
    {
        diagnosis.sentences.insert(0, Sentence::new("explain-which-problem"));
    }
    let assumed = judged.filter(|_| verdict != Verdict::Unknown && !header.is_told);
    diagnosis.sentences.extend(assumed.map(|(exercise, _)| about("explain-assumed", exercise)));
    let explanation = Explanation {
        verdict,
        topic: if verdict == Verdict::Unknown && !header.is_told && !header.is_slow {
            Topic::Other
        } else {
            header.problem
        },
        instance: judged.map(|(exercise, _)| exercise.case.on_one_line()),
        size: None,
        board: trail.as_ref().and_then(|trail| trail.name.clone()),
        fill: search.fill,
        speech: search.speech.clone(),
        solutions: judged.map_or(0, |(_, graded)| {
            graded
                .count
                .filter(|_| graded.answers.is_empty())
                .map_or(graded.correct as u64, i64::unsigned_abs)
        }),
        gives: judged
            .filter(|_| verdict == Verdict::Right)
            .map_or(Vec::new(), |(exercise, graded)| gives(exercise, graded)),
        diagnosis,
    };
    (explanation, trail)
}

/// Silence is an answer, if its search is seen never to reach a solution.
fn finds_nothing(recording: &Recording, graded: &Graded, trail: &Trail) -> bool {
    let is_silent = graded.answers.is_empty() && matches!(graded.flaw, Some(Flaw::Missing(_)));
    is_silent
        && !recording.is_cut
        && trail.name.is_some()
        && trail.moments.iter().all(|moment| moment.phase != Phase::Solution)
}

fn about(id: &'static str, exercise: &Exercise) -> Sentence {
    let case = &exercise.case;

    Sentence::new(id)
        .of_problem(case.problem())
        .with("variant", case.way())
        .with("instance", case.on_one_line())
}

fn unjudged(recording: &Recording, id: &'static str) -> Diagnosis {
    let sentence = Sentence::new(id);
    recording
        .header
        .problem
        .problem()
        .map_or(sentence.clone().with("problem", "other"), |problem| sentence.of_problem(problem))
        .into()
}

fn gives(exercise: &Exercise, graded: &Graded) -> Vec<Part> {
    let is_counted = exercise.parts == [Part::All] && graded.count.is_some();
    exercise.parts.iter().copied().chain(is_counted.then_some(Part::Count)).collect()
}

fn right(recording: &Recording, exercise: &Exercise, graded: &Graded) -> Diagnosis {
    let (header, case) = (&recording.header, &exercise.case);
    let id = match header.passed.len() {
        _ if case.best().is_some() => "explain-right-best",
        _ if exercise.parts.contains(&Part::All) && case.all().is_none() => "explain-right-given",
        0 | 1 => "explain-right-for",
        _ => "explain-right-for-all",
    };
    let said = about(id, exercise)
        .with_parts("gives", &gives(exercise, graded))
        .with("count", header.passed.len().max(1))
        .with("correct", graded.correct);
    let is_only_one = header.has_own_instance && header.passed.len() < 2;
    Diagnosis {
        sentences: [said]
            .into_iter()
            .chain(is_only_one.then(|| Sentence::new("explain-own-instance")))
            .collect(),
        ..Diagnosis::default()
    }
}

fn wrong(recording: &Recording, exercise: &Exercise, graded: &Graded, trail: &Trail) -> Diagnosis {
    let found = wrong_step(trail, graded, !recording.is_cut);
    let found = found.map_or(Diagnosis::default(), |found| Diagnosis {
        mistake: Some(found.mistake),
        suspect: Some(recording.steps[found.step - 1].line).filter(|line| *line > 0),
        step: Some(found.step),
        sentences: vec![Sentence::from(found.says).of_path(found.path.clone())],
        path: Some(found.path.search),
        ..Diagnosis::default()
    });
    let mut diagnosis = with_outside(&recording.header, found);
    let seen =
        queens_present::Phrase::new("explain-for").with("instance", exercise.case.on_one_line());
    diagnosis.begin_with(seen.and(exercise.says(graded)).into());
    diagnosis
}
