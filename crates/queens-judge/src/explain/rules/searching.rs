//! The rules for a search that goes wrong, as its recording shows.

use super::ruling::Ruling;
use crate::check::{Expect, Mistake};
use crate::explain::answers::{Outcome, last_number};
use crate::explain::diagnosis::{self, Evidence};
use crate::explain::explanation::Diagnosis;

pub fn stops_early(evidence: &Evidence) -> Option<Ruling> {
    let stop = match evidence.answers.outcome {
        Outcome::WrongCount(1) => diagnosis::stops_early(evidence),
        _ => diagnosis::stops_after_right_boards(evidence).filter(|_| evidence.wants_all()),
    };
    stop.map(|stop| match evidence.answers.marking.correct {
        0 | 1 => stop,
        _ => Diagnosis { mistake: Some(Mistake::SkipsSafeSquare), ..stop },
    })
    .map(Ruling::wrong)
}

pub fn keeps_an_attacked_queen(evidence: &Evidence) -> Option<Ruling> {
    let count = match evidence.answers.outcome {
        Outcome::Faulty => None,
        Outcome::WrongCount(count) => Some(count),
        _ => return None,
    };
    diagnosis::attacked_queen(evidence, count).map(Ruling::wrong)
}

/// Its last line is a number, and its search has reached just so many full boards, of which some are wrong.
pub fn counts_wrong_boards_below_its_debugging(evidence: &Evidence) -> Option<Ruling> {
    let Evidence { recording, answers, .. } = evidence;
    let is_unread = answers.marking.correct == 0
        && !answers.is_returned
        && !recording.is_cut
        && recording.header.size.is_some();
    let count =
        last_number(recording).filter(|count| is_unread && Some(*count) != answers.total)?;
    Some(Ruling {
        count: Some(count),
        ..Ruling::wrong(diagnosis::attacked_queen(evidence, Some(count))?)
    })
}

/// Stale marks may leave it no square to go back to, and are then the cause.
pub fn never_goes_back(evidence: &Evidence) -> Option<Ruling> {
    let found = diagnosis::never_goes_back(evidence)?;
    let skipped = passes_over_a_square(evidence)?;
    (skipped.diagnosis.mistake != Some(Mistake::MarksNeverUndone)).then(|| Ruling::wrong(found))
}

pub fn passes_over_a_square(evidence: &Evidence) -> Option<Ruling> {
    let Evidence { recording, answers, .. } = evidence;
    let is_stale = |found: &Diagnosis| found.mistake == Some(Mistake::MarksNeverUndone);
    let goes_on = || diagnosis::stops_early(evidence).is_none();
    let found = match answers.outcome {
        // A search that goes on after its one solution wants them all.
        Outcome::OneOfUnknown if diagnosis::went_on(evidence) => {
            diagnosis::passed_over(evidence, true).filter(is_stale)
        }
        Outcome::Faulty
            if answers.lacks_some()
                && (answers.marking.correct == 0 || answers.expect != Some(Expect::One)) =>
        {
            // What could not be read may be the mirror images of a search of half the board.
            let is_clear = evidence.is_understood() || !evidence.had_a_solution();
            diagnosis::passed_over(evidence, false).filter(|found| {
                (is_clear || is_stale(found))
                    && (goes_on() || diagnosis::is_before_the_last_solution(evidence, found))
            })
        }
        Outcome::WrongCount(count)
            if Some(count) < answers.total || recording.header.size.is_some() =>
        {
            diagnosis::passed_over(evidence, false)
        }
        Outcome::Nothing if goes_on() => diagnosis::passed_over(evidence, !evidence.says_none()),
        _ => None,
    };
    found.map(Ruling::wrong)
}

/// Whether it should have placed a queen, and its answers show that something is amiss.
fn has_failed_unseen(evidence: &Evidence) -> bool {
    match evidence.answers.outcome {
        Outcome::Faulty => evidence.are_boards_certain(),
        Outcome::WrongCount(_) => true,
        Outcome::Nothing => {
            evidence.was_asked() || evidence.says_none() || evidence.recording.header.call.is_none()
        }
        _ => false,
    }
}

pub fn refuses_every_square(evidence: &Evidence) -> Option<Ruling> {
    diagnosis::every_square_refused(evidence)
        .filter(|_| has_failed_unseen(evidence))
        .map(Ruling::wrong)
}

pub fn never_begins(evidence: &Evidence) -> Option<Ruling> {
    let is_certain = evidence.answers.outcome != Outcome::Nothing
        || evidence.was_asked()
        || evidence.says_none();
    diagnosis::never_called(evidence)
        .filter(|_| has_failed_unseen(evidence) && is_certain)
        .map(Ruling::wrong)
}

#[cfg(target_os = "linux")]
#[test]
fn examples() {
    use super::example::{PRINTING, assert_says};
    let (keeping, one_diagonal) = ("found.append(q[:])", ("abs(col - c)", "col - c"));
    assert_says(stops_early, &[(keeping, "print([q]); exit()")], "Wrong Some(StopsAtFirst)…line 7");
    assert_says(keeps_an_attacked_queen, &[one_diagonal], "Some(OneDiagonalOnly)…accepted `row = ");
    assert_says(passes_over_a_square, &[one_diagonal], "nothing");
    assert_says(
        passes_over_a_square,
        &[("used.remove(col)", "pass")],
        "Some(MarksNeverUndone)…`col not in used`…`used` still holds",
    );
    assert_says(
        never_goes_back,
        &[("place(row + 1)", "return place(row + 1)")],
        "Some(NeverBacktracks) line None",
    );
    let debugging = [
        one_diagonal,
        ("    if row == n", "    print('at', row)\n    if row == n"),
        (PRINTING, "print(len(found))"),
    ];
    assert_says(counts_wrong_boards_below_its_debugging, &debugging, "Wrong Some(OneDiagonalOnly)");
    assert_says(
        refuses_every_square,
        &[("return col not in", "col not in")],
        "Some(RefusesEverySquare)…`safe` returned nothing",
    );
    assert_says(never_begins, &[("return col not in", "col not in")], "nothing");
    assert_says(
        never_begins,
        &[("place(0)\n", "")],
        "Some(NoSearch)…`place` is never called…no other line",
    );
    assert_says(
        never_begins,
        &[("place(0)\n", "def main():\n    place(0)\n    main()\n")],
        "`main` is never called…line 18 is inside it",
    );
    assert_says(
        never_begins,
        &[("place(0)\n", "if n < 0:\n    place(0)\n")],
        "`place` is never called…line 17 is never reached",
    );
}
