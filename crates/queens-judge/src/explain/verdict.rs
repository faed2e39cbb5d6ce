//! Decides what may be said of one run.
//!
//! The verdict comes from the answers. Printed text can be misread, so before it counts against a
//! program, the recording must bear it out, or it must leave no doubt by itself.

use super::answers::{Answers, Outcome};
use super::board::{self, Search};
use super::diagnosis::{self, Evidence};
use super::explanation::{Diagnosis, Explanation, Sentence, Verdict};
use super::recording::Recording;
use super::source::has_word;
use crate::check::{Expect, Mistake};
use queens_core::{Position, Queens, Size};
use queens_run::{How, ProgramLanguage};

pub fn explain(recording: &Recording) -> (Explanation, Search) {
    let answers = Answers::of(recording);
    let found = answers.size.and_then(|size| board::find(recording, size));
    let board = found.as_ref().map(|search| search.board.clone());
    let search = found.unwrap_or_else(|| Search::empty(answers.size.unwrap_or_default()));
    let (verdict, mut diagnosis) = decide(&Evidence::new(recording, &answers, &search));
    let (verdict, diagnosis) = match doubt(recording) {
        Some(doubt) if verdict != Verdict::Right && recording.ending.how != How::Compile => {
            (Verdict::Unknown, doubt.into())
        }
        _ => {
            let unfound = recording
                .header
                .board
                .as_ref()
                .filter(|_| board.is_none() && recording.steps.len() > 2);
            diagnosis.sentences.extend(
                unfound.map(|name| Sentence::new("explain-not-a-board").with("name", name)),
            );
            (verdict, diagnosis)
        }
    };
    let gives = (verdict == Verdict::Right).then_some(match answers.outcome {
        Outcome::Unique => Expect::Unique,
        Outcome::Count => Expect::Count,
        Outcome::One => Expect::One,
        _ => Expect::All,
    });
    let solutions = match answers.outcome {
        Outcome::Count => answers.total.unwrap_or(0),
        Outcome::WrongCount(count) => count,
        _ => answers.marking.correct as u64,
    };
    (
        Explanation {
            verdict,
            size: answers.size,
            board,
            fill: search.fill,
            solutions,
            gives,
            diagnosis,
        },
        search,
    )
}

/// Whether a run with these answers needs no closer look.
pub fn is_right(recording: &Recording, outcome: Outcome) -> bool {
    // What comes after the answers may ask for another size, or draw them in a window.
    let is_excused = recording.wants_more_input || recording.ending.how == How::Needs;
    outcome.is_right() && (recording.ending.how == How::Finished || is_excused)
}

/// Why a failure may be our fault, or nobody's.
fn doubt(recording: &Recording) -> Option<Sentence> {
    let (program, ending) = (&recording.header.program, &recording.ending);
    let failed_line = ending.line.and_then(|line| program.code().get(line as usize).copied());
    let misread = failed_line.is_some_and(|it| has_word(it, "input stdin argv"))
        && ending.message.starts_with(['V', 'I', 'E']);
    Some(match ending.how {
        How::Needs => Sentence::new("explain-needs").with("what", &ending.message),
        How::Call => Sentence::new("explain-call-failed").with("error", &ending.message),
        _ if recording.wants_more_input
            || misread
            || program.reads() > 1
            || program.says(&["argv[2]"]) =>
        {
            Sentence::new("explain-more-input")
        }
        _ if ending.message.starts_with("AssertionError") && recording.header.size.is_some() => {
            Sentence::new("explain-call-failed").with("error", &ending.message)
        }
        _ if program.uses("tkinter pygame turtle") => Sentence::new("explain-window"),
        _ if program.uses("rand randint randrange shuffle choice sample randomize") => {
            Sentence::new("explain-random")
        }
        _ => return None,
    })
}

fn decide(evidence: &Evidence) -> (Verdict, Diagnosis) {
    let (recording, answers) = (evidence.recording, evidence.answers);
    if is_right(recording, answers.outcome) {
        return (Verdict::Right, right(recording, answers, answers.outcome).into());
    }
    match recording.ending.how {
        How::Finished | How::Needs | How::Call => {}
        How::Time | How::Output | How::Memory => {
            return (Verdict::Stopped, diagnosis::limit(evidence));
        }
        How::Crashed | How::Recursion | How::Compile => {
            return (Verdict::Crashed, diagnosis::crash(recording));
        }
    }
    let (verdict, mut found) = match answers.outcome {
        Outcome::Faulty | Outcome::Nothing | Outcome::WrongCount(_)
            if !answers.has(|_| true) && evidence.is_first_queen_given() =>
        {
            (Verdict::Unknown, Sentence::new("explain-one-fixed").into())
        }
        _ if answers.size.is_none() => (Verdict::Unknown, unread(evidence)),
        Outcome::OneOfUnknown => one_solution(evidence),
        Outcome::Faulty => faulty_boards(evidence),
        Outcome::WrongCount(count) => wrong_count(evidence, count),
        Outcome::Nothing => no_answer(evidence),
        _ => accuse_if(diagnosis::shared_array(evidence), || unread(evidence)),
    };
    if verdict == Verdict::Wrong {
        found.begin_with(summary(answers));
    }
    (verdict, found)
}

fn accuse_if(
    found: Option<Diagnosis>,
    otherwise: impl FnOnce() -> Diagnosis,
) -> (Verdict, Diagnosis) {
    found.map_or_else(|| (Verdict::Unknown, otherwise()), |found| (Verdict::Wrong, found))
}

fn right(recording: &Recording, answers: &Answers, outcome: Outcome) -> Sentence {
    let mut sizes = recording.header.right.clone();
    sizes.extend(answers.marking.size.filter(|n| !sizes.contains(n)));
    sizes.sort_unstable();
    let id = match outcome {
        Outcome::Unique => "explain-right-unique",
        Outcome::Count => "explain-right-count",
        Outcome::One => "explain-right-one",
        _ => "explain-right-all",
    };
    Sentence::new(id).with("sizes", Vec::from_iter(sizes.iter().map(usize::to_string)).join(", "))
}

fn summary(answers: &Answers) -> Sentence {
    let (n, total, correct) =
        (answers.size.map_or(0, Size::get), answers.total.unwrap_or(0), answers.marking.correct);
    let others = answers.offers.iter().filter(|it| it.fault.is_some()).count();
    let sentence = match answers.outcome {
        Outcome::WrongCount(count) => Sentence::new("explain-wrong-count").with("count", count),
        _ if others > 0 => Sentence::new("explain-gives-others").with("others", others),
        _ => Sentence::new("explain-gives"),
    };
    sentence.with("n", n).with("total", total).with("correct", correct)
}

fn unread(evidence: &Evidence) -> Diagnosis {
    let has_all = !evidence.solutions.is_empty()
        && evidence.solutions.iter().all(|it| evidence.written(it).is_some());
    let is_silent = evidence.recording.output.trim().is_empty() && !evidence.answers.is_returned;
    let mut diagnosis =
        Diagnosis::from(Sentence::new(if is_silent { "explain-silent" } else { "explain-unread" }));
    diagnosis.sentences.extend(has_all.then(|| Sentence::new("explain-board-had-all")));
    diagnosis
}

/// An accusation that rests on the answers alone.
fn from_answers(evidence: &Evidence) -> Diagnosis {
    let (recording, answers) = (evidence.recording, evidence.answers);
    let mistake =
        answers.marking.mistake.and_then(|it| Some((it, diagnosis::what_is_missing(it)?)));
    let is_unrecorded =
        recording.steps.len() <= 2 && recording.header.program.language != ProgramLanguage::Other;
    let why_no_step = match is_unrecorded {
        true => "explain-no-gdb",
        false if evidence.search.attempts.is_empty() => "explain-no-board",
        false => "explain-no-step",
    };
    let sentences =
        mistake.map(|it| it.1).into_iter().chain([why_no_step]).map(Sentence::new).collect();
    Diagnosis { mistake: mistake.map(|it| it.0), sentences, ..Diagnosis::default() }
}

/// A search that goes on after its one solution wants them all.
fn one_solution(evidence: &Evidence) -> (Verdict, Diagnosis) {
    let stop = diagnosis::stops_early(evidence);
    let is_solved = |it: &_| evidence.written(it).is_some();
    let went_on =
        stop.is_none() && evidence.solutions.iter().any(is_solved) && !evidence.recording.is_cut;
    let skipped = went_on.then(|| diagnosis::passed_over(evidence, true)).flatten();
    let found = skipped.filter(|it| it.mistake == Some(Mistake::MarksNeverUndone));
    accuse_if(found.or_else(|| diagnosis::shared_array(evidence).filter(|_| went_on)), || {
        let mut diagnosis = Diagnosis { mistake: None, ..stop.unwrap_or_default() };
        diagnosis.begin_with(right(evidence.recording, evidence.answers, Outcome::One));
        diagnosis.sentences.push(Sentence::new("explain-one-or-all"));
        diagnosis
    })
}

fn faulty_boards(evidence: &Evidence) -> (Verdict, Diagnosis) {
    let (recording, answers) = (evidence.recording, evidence.answers);
    let (marking, is_leetcode) = (&answers.marking, recording.header.program.is_leetcode());
    // A program that prints its board as it goes shows unfinished boards, and the same ones again.
    let may_be_a_trace = !answers.is_returned
        && !answers.lacks_some()
        && (answers.has_malformed() || answers.has_attack() && answers.has_repeat());
    let may_want_one =
        answers.expect != Some(Expect::All) && !answers.is_returned && marking.correct == 1;
    let is_cluttered = may_want_one && (answers.has_malformed() || answers.has_repeat());
    if may_be_a_trace || is_cluttered {
        return (Verdict::Unknown, Sentence::new("explain-extra-boards").into());
    }
    let wants_all = answers.expect == Some(Expect::All) || answers.is_returned;
    if recording.header.size.is_none() && completes_one_queen(evidence) {
        return (Verdict::Unknown, Sentence::new("explain-one-fixed").into());
    }
    let stop = diagnosis::stops_early(evidence);
    let goes_on = stop.is_none();
    let stop =
        stop.filter(|_| answers.lacks_some() && !answers.has_attack() && !answers.has_malformed());
    if stop.is_some() && marking.correct > 0 {
        let stop = stop.filter(|_| wants_all).map(|stop| match marking.correct {
            1 => stop,
            _ => Diagnosis { mistake: Some(Mistake::SkipsSafeSquare), ..stop },
        });
        return accuse_if(stop, || {
            Sentence::new("explain-some-only").with("correct", marking.correct).into()
        });
    }
    let is_understood = marking.correct > 0 || !answers.has_malformed() || answers.is_returned;
    let lacking = || {
        let wanted_more = marking.correct == 0 || answers.expect != Some(Expect::One);
        // What could not be read may be the mirror images of a search of half the board.
        let found_none = evidence.solutions.iter().all(|it| evidence.written(it).is_none());
        let is_clear = |it: &Diagnosis| {
            is_understood || found_none || it.mistake == Some(Mistake::MarksNeverUndone)
        };
        let skipped = diagnosis::passed_over(evidence, false)
            .filter(|it| wanted_more && goes_on && is_clear(it));
        skipped.or_else(|| diagnosis::lost_result(evidence).filter(|_| wants_all && is_understood))
    };
    let found = diagnosis::shared_array(evidence)
        .filter(|_| answers.lacks_some() && (marking.correct == 0 || answers.has_repeat()));
    let found = found.or_else(|| diagnosis::attacked_queen(evidence));
    let found = found.or_else(|| answers.lacks_some().then(lacking).flatten());
    let found = found.or_else(|| diagnosis::repeat(evidence));
    let only_repeats = !answers.lacks_some() && !answers.has_attack() && !answers.has_malformed();
    if found.is_none()
        && only_repeats
        && !answers.is_returned
        && !evidence.search.attempts.is_empty()
    {
        return (Verdict::Right, right(recording, answers, Outcome::All).into());
    }
    let is_classic = answers.marking.mistake.and_then(diagnosis::what_is_missing).is_some()
        && marking.answers > 1;
    let is_plain = !answers.has_malformed()
        && !answers.has_repeat()
        && marking.correct > 0
        && evidence.search.attempts.is_empty()
        && (wants_all || marking.correct > 1 && answers.has_attack());
    let is_sure =
        is_leetcode || is_classic || is_plain || (answers.is_returned && marking.correct > 0);
    let found = found.or_else(|| {
        is_sure.then(|| diagnosis::no_queen(evidence).unwrap_or_else(|| from_answers(evidence)))
    });
    accuse_if(found, || unread(evidence))
}

/// Whether it gives just the solutions that have a queen on some one square, as puzzles often ask.
fn completes_one_queen(evidence: &Evidence) -> bool {
    let (offers, solutions) = (&evidence.answers.offers, &evidence.solutions);
    let is_fixed = |square: &[i32; 2]| {
        let has_it = |it: &&Queens| {
            it.squares().any(|it| [it.row.index() as i32, it.col.index() as i32] == *square)
        };
        offers.iter().all(|it| it.fault.is_none() && it.squares.contains(square))
            && solutions.iter().filter(has_it).count() == offers.len()
    };
    offers.len() > 1 && offers[0].squares.iter().any(is_fixed)
}

fn wrong_count(evidence: &Evidence, count: u64) -> (Verdict, Diagnosis) {
    let (header, answers) = (&evidence.recording.header, evidence.answers);
    let is_a_total = |n| Size::new(n).is_ok_and(|size| Position::from(size).count() == count);
    // A size that was only guessed from the source may be the wrong one.
    if header.size.is_none() && (4..=12).any(is_a_total) {
        return (Verdict::Unknown, unread(evidence));
    }
    let is_short = Some(count) < answers.total;
    let found = diagnosis::attacked_queen(evidence);
    let found = found.or_else(|| diagnosis::stops_early(evidence).filter(|_| count == 1));
    let found = found.or_else(|| {
        diagnosis::passed_over(evidence, false).filter(|_| is_short || header.size.is_some())
    });
    let found = found.or_else(|| diagnosis::no_queen(evidence));
    let is_sure =
        header.size.is_some() && (answers.is_returned || evidence.search.attempts.is_empty());
    let lost = || diagnosis::lost_result(evidence).filter(|_| is_sure || count == 0);
    accuse_if(found.or_else(lost).or_else(|| is_sure.then(|| from_answers(evidence))), || {
        unread(evidence)
    })
}

fn no_answer(evidence: &Evidence) -> (Verdict, Diagnosis) {
    let (recording, answers) = (evidence.recording, evidence.answers);
    let (header, printed) = (&recording.header, recording.output.trim());
    let says_none = answers.is_returned
        || header.program.is_leetcode()
        || ["[]", "None"].iter().any(|it| printed.ends_with(it));
    let found = diagnosis::stops_early(evidence)
        .is_none()
        .then(|| diagnosis::passed_over(evidence, !says_none))
        .flatten();
    let found = found.or_else(|| {
        diagnosis::lost_result(evidence).filter(|_| says_none && !is_kept_elsewhere(evidence))
    });
    let was_asked = header.size.is_some()
        && (says_none
            || header.call.is_none()
                && header.program.uses("print printf cout write writeln puts putchar"));
    let found = found.or_else(|| diagnosis::no_queen(evidence).filter(|_| was_asked || says_none));
    let is_sure = was_asked
        && evidence.search.attempts.is_empty()
        && (says_none || recording.steps.len() <= 2);
    accuse_if(found.or_else(|| is_sure.then(|| from_answers(evidence))), || unread(evidence))
}

/// Whether a function that returns nothing has left its solutions where its caller can find them.
fn is_kept_elsewhere(evidence: &Evidence) -> bool {
    let recording = evidence.recording;
    let stored = evidence.solutions.iter().find_map(|it| evidence.stored(evidence.written(it)?));
    let outlives = stored
        .is_some_and(|(_, it)| it.call == 0 || recording.names[it.name as usize].contains('.'));
    outlives
        && !evidence.answers.is_returned
        && !recording.header.program.is_leetcode()
        && recording.header.call.is_some()
}
