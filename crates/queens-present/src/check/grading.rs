//! Gives the grade. A wrong mark is worse than none, so what is not certain needs a look.

use super::judge::Judge;
use super::limits::{LARGEST_COMPLETE, MOST_KEPT};
use super::marking::{Cause, Expect, Grade, Marking, Task};
use super::mistakes::{self, Boards};
use super::numbering::Index;
use super::remarks::{Remarks, Total};
use super::report::Missing;
use super::sorting::{Aside, Reason};
use crate::text::Phrase;
use queens_core::{Position, Size};
use std::ops::ControlFlow;

/// Characters. With no more than a sentence or two unread, a file surely has no solution.
const FEW_WORDS: usize = 120;

type Verdict = (Grade, Option<Phrase>);

fn failed(why: Phrase) -> Verdict {
    (Grade::Failed, Some(why))
}

fn review(why: Phrase) -> Verdict {
    (Grade::Review, Some(why))
}

pub fn grade(mut judge: Judge, remarks: &Remarks, aside: Aside, task: Task) -> Marking {
    if judge.report.answers == 0 && task.expect == Some(Expect::Count) {
        judge.report.size = task.size.or(remarks.size);
    }
    let size = judge.report.size.filter(|n| *n <= LARGEST_COMPLETE).and_then(|n| Size::new(n).ok());
    let position = size.map(Position::from);
    if let Some(position) = position.as_ref().filter(|_| task.expect == Some(Expect::All)) {
        judge.report.missing = Some(missing(position, &judge.boards, judge.report.correct));
    }
    (judge.report.passed_over, judge.report.passed_over_count) =
        (remarks.lines.clone(), remarks.count);

    let cause = position.as_ref().and_then(|it| cause(&judge, it));
    let (grade, reason) = match judge.report.answers {
        0 => without_answers(position.as_ref(), remarks, task),
        _ if cause == Some(Cause::OneArrayShared) => (Grade::Failed, None),
        _ => doubt(&judge, remarks, &aside)
            .map_or_else(|| with_answers(&judge, position.as_ref(), remarks, task), review),
    };
    let cause = cause.filter(|_| grade == Grade::Failed && reason.is_none());
    let left_out = aside.reasons.into_iter().filter_map(|(reason, (line, count))| {
        let id = match reason {
            Reason::OtherSize => "check-left-other-size",
            Reason::Progress => "check-left-progress",
            Reason::Empty => "check-left-empty",
            Reason::Number => "check-left-number",
            Reason::Doubtful => return None,
        };
        Some(Phrase::new(id).with("line", line).with("count", count))
    });
    let last_index = judge.reading.index == Index::Last && judge.report.answers > 0;
    let left_out = left_out.chain(last_index.then(|| Phrase::new("check-left-index"))).collect();
    let Judge { mut report, offers, first_wrong, .. } = judge;
    report.mistake = cause.and_then(Cause::released);
    Marking {
        report,
        grade,
        reasons: reason.into_iter().collect(),
        left_out,
        cause,
        offers,
        first_wrong,
    }
}

/// Why the file may have been misread.
fn doubt(judge: &Judge, remarks: &Remarks, aside: &Aside) -> Option<Phrase> {
    let (report, reading) = (&judge.report, judge.reading);
    let is_a_guess =
        report.correct == 0 && (reading.way.is_loose() || reading.index != Index::None);
    // An attack or a repeat among boards that are well read is a fault, whatever else is there.
    let has_firm_fault = report.finding_count > judge.damaged && report.correct > 0;
    if is_a_guess {
        Some(Phrase::new("check-doubt-guess"))
    } else if 2 * judge.damaged > report.answers as u64
        && (report.answers > 2 || remarks.length > FEW_WORDS)
    {
        Some(
            Phrase::new("check-doubt-damaged")
                .with("count", judge.damaged)
                .with("answers", report.answers),
        )
    } else if has_firm_fault {
        None
    } else if let Some([first, last]) = remarks.drawing {
        Some(Phrase::new("check-doubt-drawing").with("first", first).with("last", last))
    } else {
        aside
            .reasons
            .get(&Reason::Doubtful)
            .map(|(line, _)| Phrase::new("check-doubt-line").with("line", line))
    }
}

fn with_answers(
    judge: &Judge,
    position: Option<&Position>,
    remarks: &Remarks,
    task: Task,
) -> Verdict {
    let (report, correct) = (&judge.report, judge.report.correct as u64);
    if let Some(other) = judge.other_size.filter(|_| correct == 0) {
        return failed(
            Phrase::new("check-other-size").with("other", other).with("n", judge.reading.size),
        );
    } else if !report.passes() {
        return (Grade::Failed, None);
    }
    match (task.expect, position) {
        (Some(Expect::Count), Some(position)) => return count(position.count(), remarks),
        (Some(Expect::Unique), Some(position)) => {
            match mistakes::classes(position, &judge.boards) {
                (there, 0) if there == correct => {}
                (there, 0) => {
                    return failed(
                        Phrase::new("check-classes-twice")
                            .with("count", correct)
                            .with("total", there),
                    );
                }
                (there, lacking) => {
                    return failed(
                        Phrase::new("check-classes-missing")
                            .with("count", lacking)
                            .with("total", there + lacking),
                    );
                }
            }
        }
        _ => {}
    }
    // A program may show only a few solutions, and then count them all.
    let agrees = |it: &Total| {
        it.count == correct || position.is_none_or(|position| it.count == position.count())
    };
    let about = |id, it: &Total| {
        Phrase::new(id).with("line", it.line).with("count", it.count).with("correct", correct)
    };
    match remarks.totals[..] {
        [only] if !agrees(&only) && only.is_worded => failed(about("check-wrong-total", &only)),
        [only]
            if !agrees(&only)
                && only.count > 1
                && only.count != judge.reading.size as u64
                && only.count < 100 * correct =>
        {
            review(about("check-doubt-total", &only))
        }
        // Several are a count that is printed as it goes.
        _ => (Grade::Passed, None),
    }
}

fn without_answers(position: Option<&Position>, remarks: &Remarks, task: Task) -> Verdict {
    let has_none = position.is_some_and(|it| it.size().get() < 4 && it.count() == 0);
    let says_zero = remarks.says_none || remarks.totals.last().is_some_and(|it| it.count == 0);
    match (task.expect, position) {
        _ if remarks.has_crashed => failed(Phrase::new("check-crashed")),
        _ if has_none && says_zero => (Grade::Passed, Some(Phrase::new("check-none-is-right"))),
        (_, Some(position)) if has_none && !remarks.totals.is_empty() => {
            count(position.count(), remarks)
        }
        _ if has_none => review(Phrase::new("check-doubt-silent")),
        (Some(Expect::Count), Some(position)) if remarks.count > 0 && !remarks.says_none => {
            count(position.count(), remarks)
        }
        (Some(Expect::Count), None) if !remarks.totals.is_empty() => {
            review(Phrase::new("check-doubt-size"))
        }
        _ if remarks.drawing.is_some() || remarks.length > FEW_WORDS => {
            review(Phrase::new("check-doubt-unread"))
        }
        (None, _) if !remarks.totals.is_empty() && !says_zero => {
            review(Phrase::new("check-only-a-count"))
        }
        _ if !remarks.totals.is_empty() && !says_zero => failed(Phrase::new("check-only-a-count")),
        _ => (Grade::Failed, None),
    }
}

/// The last total in words, or else the last line, must be the number of solutions.
fn count(total: u64, remarks: &Remarks) -> Verdict {
    let about = |id, it: &Total| {
        Phrase::new(id).with("line", it.line).with("count", it.count).with("total", total)
    };
    match remarks.totals.iter().rfind(|it| it.is_worded).or(remarks.totals.last()) {
        Some(given) if given.count == total => {
            (Grade::Passed, Some(about("check-right-count", given)))
        }
        Some(given) if remarks.totals.iter().any(|it| it.count == total) => {
            review(about("check-wrong-count", given))
        }
        Some(given) => failed(about("check-wrong-count", given)),
        None => review(Phrase::new("check-doubt-no-count")),
    }
}

/// The mistake that gives exactly these answers, in a file that has not passed.
fn cause(judge: &Judge, position: &Position) -> Option<Cause> {
    let (report, size) = (&judge.report, position.size());
    if size.get() > mistakes::LARGEST || report.answers == 0 || report.passes() {
        None
    } else if judge.common_values.is_some()
        && report.answers > 1
        && report.answers as u64 == position.count()
    {
        Some(Cause::OneArrayShared)
    } else if report.finding_count == 0 {
        mistakes::shortfall(position, &judge.boards)
    } else if report.finding_count == judge.repeats {
        (report.correct as u64 == position.count()).then_some(Cause::RepeatsSolutions)
    } else {
        (judge.boards.len() == report.answers)
            .then(|| mistakes::faulty_test(size, &judge.boards))?
    }
}

fn missing(position: &Position, boards: &Boards, correct: usize) -> Missing {
    let total = position.count();
    let mut missing = Missing { total, count: total - correct as u64, first: Vec::new() };
    let wanted = MOST_KEPT.min(missing.count as usize);
    let _ = position.each_solution(|solution| {
        if missing.first.len() == wanted {
            return ControlFlow::Break(());
        }
        missing.first.extend((!mistakes::has(boards, solution)).then_some(*solution));
        ControlFlow::Continue(())
    });
    missing
}
