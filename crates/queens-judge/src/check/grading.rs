//! Gives the grade. A wrong mark is worse than none, so what is not certain needs a look.

use super::asked::{Asked, Expect};
use super::classic::{self, Boards};
use super::findings::Missing;
use super::judge::Judge;
use super::limits::{LARGEST_COMPLETE, MOST_KEPT};
use super::marking::{Grade, Marking};
use super::mistake::Mistake;
use super::numbering::Index;
use super::remarks::{Remarks, Total};
use super::sorting::{Aside, Reason};
use queens_core::{Position, Size};
use queens_present::Phrase;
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

/// `guess` says that the file's encoding is one.
pub fn grade(
    mut judge: Judge,
    remarks: &Remarks,
    aside: Aside,
    asked: Asked,
    guess: Option<Phrase>,
) -> Marking {
    if judge.marking.answers == 0 && asked.expect == Some(Expect::Count) {
        judge.marking.size = asked.size.or(remarks.size);
    }
    let size =
        judge.marking.size.filter(|n| *n <= LARGEST_COMPLETE).and_then(|n| Size::new(n).ok());
    let position = size.map(Position::from);
    if let Some(position) = position.as_ref().filter(|_| asked.expect == Some(Expect::All)) {
        judge.marking.missing = Some(missing(position, &judge.boards, judge.marking.correct));
    }
    (judge.marking.passed_over, judge.marking.passed_over_count) =
        (remarks.lines.clone(), remarks.count);

    let doubt = (judge.marking.answers > 0).then(|| doubt(&judge, remarks, &aside)).flatten();
    judge.marking.may_be_misread =
        doubt.is_some() || (judge.marking.answers == 0 && remarks.drawing.is_some());

    let mistake = position.as_ref().and_then(|it| mistake(&judge, it));
    let (grade, reason) = match judge.marking.answers {
        0 => without_answers(position.as_ref(), remarks, asked),
        _ if mistake == Some(Mistake::OneArrayShared) => (Grade::Failed, None),
        _ => doubt.map_or_else(|| with_answers(&judge, position.as_ref(), remarks, asked), review),
    };
    let is_understood = is_understood(&judge, remarks, asked, mistake);
    let (grade, reason) = match guess {
        Some(guess) if grade != Grade::Passed && !is_understood => review(guess),
        _ => (grade, reason),
    };
    let mistake = mistake.filter(|_| grade == Grade::Failed && reason.is_none());
    let left_out = aside.reasons.into_iter().filter_map(|(reason, (line, count))| {
        let id = match reason {
            Reason::OtherSize => "check-left-other-size",
            Reason::Progress => "check-left-progress",
            Reason::Empty => "check-left-empty",
            Reason::Number => "check-left-number",
            Reason::Heading => "check-left-heading",
            Reason::Doubtful => return None,
        };
        Some(Phrase::new(id).with("line", line).with("count", count))
    });
    let last_index = judge.reading.index == Index::Last && judge.marking.answers > 0;
    let left_out = left_out.chain(last_index.then(|| Phrase::new("check-left-index")));
    let empties = judge.reading.way.two_empties().filter(|_| judge.marking.symbols.is_some());
    let empties = empties
        .map(|[one, other]| Phrase::new("check-two-empties").with("one", one).with("other", other));
    let left_out = left_out.chain(empties).collect();
    Marking { grade, reasons: reason.into_iter().collect(), left_out, mistake, ..judge.marking }
}

/// An attack or a repeat among boards that are well read is a fault, whatever else is there.
fn has_firm_fault(judge: &Judge) -> bool {
    judge.marking.finding_count > judge.damaged && judge.marking.correct > 0
}

/// Whether what was read could not have come of decoding a right file wrongly.
fn is_understood(judge: &Judge, remarks: &Remarks, asked: Asked, mistake: Option<Mistake>) -> bool {
    let has_count = || {
        asked.expect == Some(Expect::Count) && remarks.totals.iter().any(|total| total.is_worded)
    };
    match judge.marking.answers {
        0 => remarks.has_crashed || has_count(),
        // What seems to be missing may be on a line that was garbled.
        _ if judge.marking.finding_count == 0 => !remarks.has_foreign,
        _ if mistake.is_some() => true,
        // A garbled label can swallow the first number of each list, and leave a smaller board.
        _ if judge.damaged == 0 => judge.marking.correct > 0 || asked.size.is_some(),
        _ => has_firm_fault(judge),
    }
}

/// Why the file may have been misread.
fn doubt(judge: &Judge, remarks: &Remarks, aside: &Aside) -> Option<Phrase> {
    let (marking, reading) = (&judge.marking, judge.reading);
    let is_a_guess =
        marking.correct == 0 && (reading.way.is_loose() || reading.index != Index::None);

    if is_a_guess {
        Some(Phrase::new("check-doubt-guess"))
    } else if 2 * judge.damaged > marking.answers as u64
        && (marking.answers > 2 || remarks.length > FEW_WORDS)
    {
        Some(
            Phrase::new("check-doubt-damaged")
                .with("count", judge.damaged)
                .with("answers", marking.answers),
        )
    } else if has_firm_fault(judge) {
        None
    } else if let Some([first, last]) = remarks.drawing {
        Some(Phrase::new("check-doubt-drawing").with("first", first).with("last", last))
    } else {
        let line = aside.reasons.get(&Reason::Doubtful).map(|(line, _)| *line);
        let line = line.or_else(|| left_over(judge, aside));
        line.map(|line| Phrase::new("check-doubt-line").with("line", line))
    }
}

/// Where all were asked for, only some of a smaller board's solutions are no run of their own.
fn left_over(judge: &Judge, aside: &Aside) -> Option<u32> {
    let mut smaller =
        aside.other_sizes.range(..judge.reading.size).filter(|_| judge.marking.missing.is_some());
    let is_partial =
        |n: usize, count: u64| Size::new(n).is_ok_and(|size| count < Position::from(size).count());
    smaller.find(|(n, (_, count))| is_partial(**n, *count)).map(|(_, (line, _))| *line)
}

fn with_answers(
    judge: &Judge,
    position: Option<&Position>,
    remarks: &Remarks,
    asked: Asked,
) -> Verdict {
    let (marking, correct) = (&judge.marking, judge.marking.correct as u64);
    if let Some(other) = judge.other_size.filter(|_| correct == 0) {
        return failed(
            Phrase::new("check-other-size").with("other", other).with("n", judge.reading.size),
        );
    } else if !marking.passes() {
        return (Grade::Failed, None);
    }
    match (asked.expect, position) {
        (Some(Expect::Count), Some(position)) => return count(position.count(), remarks),
        (Some(Expect::Unique), Some(position)) => match classic::classes(position, &judge.boards) {
            (there, 0) if there == correct => {}
            (there, 0) => {
                return failed(
                    Phrase::new("check-classes-twice").with("count", correct).with("total", there),
                );
            }
            (there, lacking) => {
                return failed(
                    Phrase::new("check-classes-missing")
                        .with("count", lacking)
                        .with("total", there + lacking),
                );
            }
        },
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

fn without_answers(position: Option<&Position>, remarks: &Remarks, asked: Asked) -> Verdict {
    let has_none = position.is_some_and(|it| it.size().get() < 4 && it.count() == 0);
    let says_zero = remarks.says_none || remarks.totals.last().is_some_and(|it| it.count == 0);
    match (asked.expect, position) {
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
fn mistake(judge: &Judge, position: &Position) -> Option<Mistake> {
    let (marking, size) = (&judge.marking, position.size());
    if size.get() > classic::LARGEST || marking.answers == 0 || marking.passes() {
        None
    } else if judge.common_values.is_some()
        && marking.answers > 1
        && marking.answers as u64 == position.count()
    {
        Some(Mistake::OneArrayShared)
    } else if marking.finding_count == 0 {
        classic::shortfall(position, &judge.boards)
    } else if marking.finding_count == judge.repeats {
        (marking.correct as u64 == position.count()).then_some(Mistake::RepeatsSolutions)
    } else {
        (judge.boards.len() == marking.answers)
            .then(|| classic::faulty_test(size, &judge.boards))?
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
        missing.first.extend((!classic::has(boards, solution)).then_some(*solution));
        ControlFlow::Continue(())
    });
    missing
}
