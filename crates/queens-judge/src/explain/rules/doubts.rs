//! The rules for answers that look wrong, and may be meant as they are.

use super::ruling::Ruling;
use crate::check::Expect;
use crate::explain::answers::Outcome;
use crate::explain::diagnosis::{self, Evidence};
use crate::explain::explanation::Verdict;
use crate::explain::sentence::Sentence;
use queens_core::{Position, Queens, Size};
use queens_run::ProgramLanguage;

/// N = 4, 5 and 6 have one or two classes, which is also what a search that stops early counts.
pub fn counts_too_few_classes(evidence: &Evidence) -> Option<Ruling> {
    let Evidence { recording, answers, .. } = evidence;
    let is_thin = answers.outcome == Outcome::Unique
        && answers.offers.is_empty()
        && answers.marking.size < Some(7);
    (is_thin && recording.header.right.len() < 2).then(|| Ruling::unread(evidence))
}

pub fn has_no_size(evidence: &Evidence) -> Option<Ruling> {
    evidence.answers.size.is_none().then(|| match evidence.recording.header.program.language {
        ProgramLanguage::Other => Ruling::unknown("explain-no-size"),
        _ => Ruling::unread(evidence),
    })
}

/// Puzzles often ask for the solutions that have a queen on one square.
pub fn has_a_fixed_queen(evidence: &Evidence) -> Option<Ruling> {
    let (Evidence { answers, solutions, .. }, offers) = (evidence, &evidence.answers.offers);
    let lacks_only =
        matches!(answers.outcome, Outcome::Faulty | Outcome::Nothing | Outcome::WrongCount(_))
            && !answers.has(|_| true);
    let is_fixed = |square: &[i32; 2]| {
        let has_it = |solution: &&Queens| {
            solution
                .squares()
                .any(|own| [own.row.index() as i32, own.col.index() as i32] == *square)
        };
        offers.iter().all(|offer| offer.squares.contains(square))
            && solutions.iter().filter(has_it).count() == offers.len()
    };
    let completes_one = || {
        answers.outcome == Outcome::Faulty
            && evidence.recording.header.size.is_none()
            && offers.len() > 1
            && offers[0].squares.iter().any(is_fixed)
    };
    (lacks_only && (evidence.is_first_queen_given() || completes_one())).then(|| {
        let mut ruling = Ruling::unknown("explain-one-fixed");
        ruling.diagnosis.may_be_mended = !answers.has_any();
        ruling
    })
}

/// A program that prints its board as it goes shows unfinished boards, and the same ones again.
pub fn may_show_its_progress(Evidence { answers, .. }: &Evidence) -> Option<Ruling> {
    let may_be_a_trace = !answers.lacks_some()
        && (answers.has_malformed() || answers.has_attack() && answers.has_repeat());
    let may_want_one = answers.expect != Some(Expect::All) && answers.marking.correct == 1;
    let is_cluttered = may_want_one && (answers.has_malformed() || answers.has_repeat());
    (answers.outcome == Outcome::Faulty && !answers.is_returned && (may_be_a_trace || is_cluttered))
        .then(|| {
            let mut ruling = Ruling::unknown("explain-extra-boards");
            ruling.diagnosis.may_be_mended = true;
            ruling
        })
}

/// A size that was only guessed from the source may be the wrong one.
pub fn may_count_another_size(evidence: &Evidence) -> Option<Ruling> {
    let Outcome::WrongCount(count) = evidence.answers.outcome else { return None };
    let is_a_total = |n| Size::new(n).is_ok_and(|size| Position::from(size).count() == count);
    (evidence.recording.header.size.is_none()
        && evidence.answers.marking.correct == 0
        && (4..=12).any(is_a_total))
    .then(|| Ruling::unread(evidence))
}

/// A bare number may count its steps, as it must if the search has ended at its first solution.
pub fn may_count_other_things(evidence: &Evidence) -> Option<Ruling> {
    let Outcome::WrongCount(count) = evidence.answers.outcome else { return None };
    let is_bare = evidence.answers.marking.correct > 0 && !evidence.answers.is_count_worded;
    (is_bare
        && (diagnosis::counts_other_things(evidence, count)
            || diagnosis::stops_early(evidence).is_some()))
    .then(|| {
        Ruling::of(Verdict::Unknown, Sentence::new("explain-bare-number").with("count", count))
    })
}

/// It gives the first few solutions of its search, and nobody has asked for them all.
pub fn may_mean_to_stop(evidence: &Evidence) -> Option<Ruling> {
    let stop = diagnosis::stops_after_right_boards(evidence).filter(|_| !evidence.wants_all());
    stop.map(|_| {
        Ruling::of(
            Verdict::Unknown,
            Sentence::new("explain-some-only").with("correct", evidence.answers.marking.correct),
        )
    })
}

#[cfg(target_os = "linux")]
#[test]
fn examples() {
    use super::example::{PRINTING, assert_says};
    let (keeping, own_size) = ("found.append(q[:])", ("int(input())", "8"));
    assert_says(
        counts_too_few_classes,
        &[("int(input())", "6"), (PRINTING, "print(1)")],
        "Unknown",
    );
    assert_says(has_no_size, &[("int(input())", "2 + 3"), (PRINTING, "")], "Unknown…no answer");
    assert_says(
        has_a_fixed_queen,
        &[own_size, ("place(0)", "q.append(0)\nused.add(0)\nplace(1)")],
        "Unknown…one particular square",
    );
    assert_says(
        may_show_its_progress,
        &[("q.pop()", "print((q + [-1] * n)[:n]); q.pop()")],
        "Unknown…progress",
    );
    assert_says(may_count_another_size, &[own_size, (PRINTING, "print(40)")], "Unknown");
    assert_says(
        may_count_other_things,
        &[own_size, (keeping, "print(*q); print(876); exit()")],
        "Unknown…876",
    );
    assert_says(
        may_mean_to_stop,
        &[(keeping, "found.append(print(*q))\n        if len(found) == 3: exit()"), (PRINTING, "")],
        "Unknown…3 right solutions",
    );
}
