//! Decides what may be said of one run.
//!
//! The verdict comes from the answers. Printed text can be misread, so before it counts against a
//! program, the recording must bear it out, or it must leave no doubt by itself.

use super::answers::{Answers, Outcome, is_leetcode};
use super::board::{self, Search};
use super::diagnosis::{self, Evidence, with_outside};
use super::explanation::{Diagnosis, Explanation, Sentence, Verdict};
use super::recording::{Doubt, Recording};
use super::right::{as_asked, gives, right};
use crate::check::{Expect, Mistake};
use queens_core::{Position, Queens, Size};
use queens_present::Phrase;
use queens_run::{Ending, How, ProgramLanguage};

pub fn explain(recording: &Recording) -> (Explanation, Search) {
    let answers = Answers::of(recording);
    let found = answers.size.and_then(|size| board::find(recording, size));
    let board = found.as_ref().map(|search| search.board.clone());
    let search = found.unwrap_or_else(|| Search::empty(answers.size.unwrap_or_default()));
    let evidence = Evidence::new(recording, &answers, &search);
    let (verdict, mut diagnosis) = match (decide(&evidence), doubt(&evidence)) {
        ((verdict, _), Some(doubt)) if verdict != Verdict::Right => (Verdict::Unknown, doubt),
        ((Verdict::Right, found), _) => as_asked(&evidence, found),
        (decided, _) => decided,
    };
    let Recording { header, steps, .. } = recording;

    let unrecorded =
        [(header.has_other_steps, "explain-other-steps"), (header.has_no_copy, "explain-no-copy")];
    diagnosis
        .sentences
        .extend(unrecorded.iter().find(|(is_so, _)| *is_so).map(|(_, id)| Sentence::new(id)));
    let unfound = header.board.as_ref().filter(|_| board.is_none() && steps.len() > 2);
    diagnosis
        .sentences
        .extend(unfound.map(|name| Sentence::new("explain-not-a-board").with("name", name)));
    if header.main.is_some() && diagnosis.line.is_some() {
        diagnosis
            .sentences
            .push(Sentence::new("explain-in-file").with("name", &header.program.name));
    }
    let gives = if verdict == Verdict::Right { gives(recording, &answers) } else { Vec::new() };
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
    // After its answers it may ask for another size, draw them in a window, or keep its own open.
    let is_excused = matches!(recording.ending.how, How::Finished | How::Needs | How::Time);
    outcome.is_right() && (is_excused || recording.wants_more_input)
}

/// Why a failure may be our fault, or nobody's.
fn doubt(evidence: &Evidence) -> Option<Diagnosis> {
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

fn decide(evidence: &Evidence) -> (Verdict, Diagnosis) {
    let (recording, answers) = (evidence.recording, evidence.answers);
    // N = 4, 5 and 6 have one or two classes, which is also what a search that stops early counts.
    let is_thin = answers.outcome == Outcome::Unique
        && answers.offers.is_empty()
        && answers.marking.size < Some(7)
        && recording.header.right.len() < 2;
    if is_thin {
        return (Verdict::Unknown, unread(evidence));
    } else if is_right(recording, answers.outcome) {
        return (Verdict::Right, right(recording, answers));
    }
    let header = &recording.header;
    match recording.ending.how {
        How::Finished | How::Needs | How::Call => {}
        How::Time | How::Output | How::Memory => {
            return (Verdict::Stopped, with_outside(header, diagnosis::limit(evidence)));
        }
        How::Crashed | How::Recursion | How::Compile => {
            return (Verdict::Crashed, with_outside(header, diagnosis::crash(recording)));
        }
    }

    let (verdict, mut found) = match answers.outcome {
        Outcome::Faulty | Outcome::Nothing | Outcome::WrongCount(_)
            if !answers.has(|_| true) && evidence.is_first_queen_given() =>
        {
            (Verdict::Unknown, Sentence::new("explain-one-fixed").into())
        }
        _ if answers.size.is_none() && header.program.language == ProgramLanguage::Other => {
            (Verdict::Unknown, Sentence::new("explain-no-size").into())
        }
        _ if answers.size.is_none() => (Verdict::Unknown, unread(evidence)),
        Outcome::OneOfUnknown if recording.ending.how != How::Call => one_solution(evidence),
        Outcome::Faulty => faulty_boards(evidence),
        Outcome::WrongCount(count) => wrong_count(evidence, count),
        Outcome::Nothing => no_answer(evidence),
        Outcome::Untrue => {
            (Verdict::Wrong, diagnosis::shared_with_the_board(evidence).unwrap_or_default())
        }
        _ => accuse_if(diagnosis::shared_array(evidence), || unread(evidence)),
    };

    if verdict == Verdict::Wrong {
        found = with_outside(header, found);
        found.begin_with(summary(answers, answers.outcome));
    } else if verdict == Verdict::Unknown && header.outside.is_some() {
        found.sentences.extend(with_outside(header, Diagnosis::default()).sentences);
    }
    (verdict, found)
}

fn accuse_if(
    found: Option<Diagnosis>,
    otherwise: impl FnOnce() -> Diagnosis,
) -> (Verdict, Diagnosis) {
    found.map_or_else(|| (Verdict::Unknown, otherwise()), |found| (Verdict::Wrong, found))
}

fn summary(answers: &Answers, outcome: Outcome) -> Sentence {
    let (n, total, correct) =
        (answers.size.map_or(0, Size::get), answers.total.unwrap_or(0), answers.marking.correct);
    let others = answers.offers.iter().filter(|it| it.fault.is_some()).count();
    let sentence = match outcome {
        Outcome::WrongCount(count) => Sentence::new("explain-wrong-count").with("count", count),
        Outcome::Untrue => {
            Phrase::new("explain-at-size").with("n", n).and(answers.untruth.clone()).into()
        }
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
    let why_no_step = match recording.header.program.language {
        _ if recording.steps.len() > 2 && evidence.search.attempts.is_empty() => {
            Some("explain-no-board")
        }
        _ if recording.steps.len() > 2 => Some("explain-no-step"),
        ProgramLanguage::Other => Some("explain-print-boards"),
        _ => None,
    };
    let sentences =
        mistake.map(|it| it.1).into_iter().chain(why_no_step).map(Sentence::new).collect();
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
    if let Some(found) = found.or_else(|| diagnosis::shared_array(evidence).filter(|_| went_on)) {
        return (Verdict::Wrong, found);
    }
    let mut diagnosis = right(evidence.recording, evidence.answers);
    diagnosis.sentences.extend(stop.into_iter().flat_map(|stop| stop.sentences));
    diagnosis.sentences.push(Sentence::new("explain-one-or-all"));
    (Verdict::Right, diagnosis)
}

fn faulty_boards(evidence: &Evidence) -> (Verdict, Diagnosis) {
    let (recording, answers) = (evidence.recording, evidence.answers);
    let (marking, is_leetcode) = (&answers.marking, is_leetcode(recording));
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
    let found = found
        .or_else(|| diagnosis::shared_with_the_board(evidence).filter(|_| marking.answers == 1));
    let found = found.or_else(|| diagnosis::attacked_queen(evidence));
    let found = found.or_else(|| answers.lacks_some().then(lacking).flatten());
    let found = found.or_else(|| diagnosis::repeat(evidence));
    let only_repeats = !answers.lacks_some() && !answers.has_attack() && !answers.has_malformed();
    if found.is_none()
        && only_repeats
        && !answers.is_returned
        && !evidence.search.attempts.is_empty()
    {
        return (Verdict::Right, right(recording, answers));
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
    let has_boards = answers.marking.correct > 0;
    if header.size.is_none() && !has_boards && (4..=12).any(is_a_total) {
        return (Verdict::Unknown, unread(evidence));
    }
    // A bare number may count its steps, as it must if the search has ended at its first solution.
    let may_count_others = !answers.is_count_worded
        && (diagnosis::counts_other_things(evidence, count)
            || (has_boards && diagnosis::stops_early(evidence).is_some()));
    if has_boards && may_count_others {
        return (
            Verdict::Unknown,
            Sentence::new("explain-bare-number").with("count", count).into(),
        );
    }
    let is_short = Some(count) < answers.total;
    let found =
        diagnosis::starts_wrong(evidence, count).or_else(|| diagnosis::attacked_queen(evidence));
    let found = found.or_else(|| diagnosis::stops_early(evidence).filter(|_| count == 1));
    let found = found.or_else(|| {
        diagnosis::passed_over(evidence, false).filter(|_| is_short || header.size.is_some())
    });
    let found = found.or_else(|| diagnosis::no_queen(evidence));
    let is_sure =
        header.size.is_some() && (answers.is_returned || evidence.search.attempts.is_empty());
    let lost = || diagnosis::lost_result(evidence).filter(|_| is_sure || count == 0);
    let has_found_all =
        evidence.solutions.iter().all(|solution| evidence.written(solution).is_some());
    let is_of_solutions = (has_found_all && header.size.is_some())
        || (answers.is_count_worded && !evidence.search.attempts.is_empty());
    let is_miscounted =
        has_boards || (is_of_solutions && !diagnosis::counts_other_things(evidence, count));
    let lost = || lost().filter(|_| !has_boards && is_short);
    accuse_if(
        found.or_else(lost).or_else(|| (is_sure || is_miscounted).then(|| from_answers(evidence))),
        || unread(evidence),
    )
}

fn no_answer(evidence: &Evidence) -> (Verdict, Diagnosis) {
    let (recording, answers) = (evidence.recording, evidence.answers);
    let (header, printed) = (&recording.header, recording.output.trim());
    let says_none = answers.is_returned
        || is_leetcode(recording)
        || ["[]", "None"].iter().any(|it| printed.ends_with(it));
    let found = diagnosis::stops_early(evidence)
        .is_none()
        .then(|| diagnosis::passed_over(evidence, !says_none))
        .flatten();
    let found = found.or_else(|| {
        diagnosis::lost_result(evidence).filter(|_| says_none && !is_kept_elsewhere(evidence))
    });
    let was_asked = header.size.is_some() && (says_none || header.call.is_none());
    let found = found.or_else(|| diagnosis::no_queen(evidence).filter(|_| was_asked || says_none));
    let is_sure = was_asked && evidence.search.attempts.is_empty() && says_none;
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
        && !is_leetcode(recording)
        && recording.header.call.is_some()
}
