//! Recognises the output of the classic mistakes.

use super::judge::{Boards, indices};
use super::settle::Answers;
use super::{Mistake, Report};
use queens_core::{Bug, FaultySearch, FaultyStep, Position, Size, Symmetry};
use std::ops::ControlFlow;

/// On a larger board the faulty programs print more than a file may hold.
const LARGEST: usize = 14;

/// The mistake that gives exactly these answers, in a file that has not passed.
pub fn recognise(
    size: Size,
    answers: &Answers,
    boards: &Boards,
    report: &Report,
) -> Option<Mistake> {
    if size.get() > LARGEST || report.answers == 0 {
        return None;
    }
    let position = Position::from(size);
    let mut lists = answers.candidates.iter().map(|it| &answers.values[it.values.clone()]);
    let first = lists.next();
    if lists.all(|list| Some(list) == first) && report.answers as u64 == position.count() {
        return Some(Mistake::OneArrayShared).filter(|_| report.answers > 1);
    }
    if boards.len() != report.answers {
        return None;
    }
    let bugs = [Bug::NoDiagonalTest, Bug::OneDiagonalOnly, Bug::MarksNeverUndone];
    // The student may have forgotten the other diagonal, or have filled rows and not columns.
    let views = [Symmetry::Identity, Symmetry::FlipTopBottom, Symmetry::FlipDiagonal];
    let bug =
        bugs.into_iter().find(|bug| views.iter().any(|view| prints(size, *bug, *view, boards)));
    let is_sound = report.finding_count == 0;
    bug.map(Mistake::Bug).or_else(|| is_sound.then(|| shortfall(&position, boards))?)
}

fn prints(size: Size, bug: Bug, view: Symmetry, boards: &Boards) -> bool {
    let mut printed = FaultySearch::new(size, Some(bug)).filter_map(|step| match step {
        FaultyStep::Print(queens) => Some(indices(&view.apply(&queens))),
        _ => None,
    });
    let count =
        printed.try_fold(0, |count, rows| boards.contains_key(&rows[..]).then_some(count + 1));
    count == Some(boards.len())
}

/// Why a file of correct solutions might lack the others.
fn shortfall(position: &Position, boards: &Boards) -> Option<Mistake> {
    let is_there = |solution: &_| boards.contains_key(&indices(solution)[..]);
    if boards.len() == 1 {
        let first = position.each_solution(|first| ControlFlow::Break(*first)).break_value()?;
        let has_first = is_there(&first) || is_there(&Symmetry::FlipDiagonal.apply(&first));
        return has_first.then_some(Mistake::StopsAtFirst);
    }
    let has_one_of_each = boards.len() as u64 == position.count_classes()
        && position
            .each_solution(|solution| {
                match position.class(solution).iter().any(|it| is_there(&it.1)) {
                    true => ControlFlow::Continue(()),
                    false => ControlFlow::Break(()),
                }
            })
            .is_continue();
    has_one_of_each.then_some(Mistake::OneOfEachClass)
}
