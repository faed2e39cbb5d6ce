//! Checks each answer, and the answers against one another.

use super::gather::{Candidate, Flaw};
use super::settle::Answers;
use super::{Fault, Finding, Layout, MOST_KEPT, Missing, Place, Report, mistakes};
use queens_core::{Position, Queens, Size, first_attack};
use std::collections::hash_map::{Entry, HashMap};
use std::ops::ControlFlow;

/// Each different board that the file has, as rows counted from 0, and the first answer with it.
pub type Boards<'a> = HashMap<&'a [u32], usize>;

pub fn judge(answers: &Answers, wants_all: bool) -> Report {
    let (n, candidates) = (answers.size, &answers.candidates);
    let mut report = Report::of(answers);
    let mut note = |index: usize, (line, fault): (Option<u32>, Fault)| {
        report.finding_count += 1;
        let first_line = |index: usize| candidates.get(index).map(|it| it.lines[0]);
        let shares_line =
            [index.wrapping_sub(1), index + 1].map(first_line).contains(&first_line(index));
        // Faults of form are noted before all others, so more are kept than will be shown.
        if report.findings.len() < 2 * MOST_KEPT {
            let line = line.unwrap_or(candidates[index].lines[0]);
            report.findings.push(Finding { line, answer: index + 1, shares_line, fault });
        }
    };

    let (mut rows, mut owners, mut echoes) = (Vec::new(), Vec::new(), 0);
    for (index, candidate) in candidates.iter().enumerate() {
        let start = rows.len();
        match read_board(answers, candidate, &mut rows) {
            Ok(()) => {
                let follows_another = owners.last().is_some_and(|last| {
                    last + 1 == index && candidates[index - 1].layout != candidate.layout
                });
                if follows_another && is_same_or_transposed(&rows[start - n..start], &rows[start..])
                {
                    echoes += 1;
                    rows.truncate(start);
                } else {
                    owners.push(index);
                }
            }
            Err(fault) => {
                rows.truncate(start);
                note(index, fault);
            }
        }
    }

    let (mut boards, mut correct) = (Boards::with_capacity(owners.len()), 0);
    for (board, &index) in rows.chunks(n.max(1)).zip(&owners) {
        let entry = boards.entry(board);
        match (first_attack(board), &entry) {
            (Some((cols, _)), _) => {
                let queens = cols.map(|col| Place { row: board[col] as usize + 1, col: col + 1 });
                note(index, (None, Fault::Attack(queens)));
            }
            (None, Entry::Occupied(first)) => {
                let (answer, line) = (first.get() + 1, candidates[*first.get()].lines[0]);
                note(index, (None, Fault::Repeat { line, answer }));
            }
            (None, Entry::Vacant(_)) => correct += 1,
        }
        entry.or_insert(index);
    }
    report.findings.sort_by_key(|finding| finding.answer);
    report.findings.truncate(MOST_KEPT);
    (report.answers, report.correct) = (candidates.len() - echoes, correct);

    if let Ok(size) = Size::new(n) {
        report.missing = wants_all.then(|| missing(size, &boards, correct));
        if !report.passes() {
            report.mistake = mistakes::recognise(size, answers, &boards, &report);
        }
    }
    report
}

/// Adds the row of each column's queen to `rows`. A fault may name a line of its own.
fn read_board(
    answers: &Answers,
    candidate: &Candidate,
    rows: &mut Vec<u32>,
) -> Result<(), (Option<u32>, Fault)> {
    let (n, values) = (answers.size, &answers.values[candidate.values.clone()]);
    let whole = |fault| Err((None, fault));
    match candidate.flaw.as_deref() {
        // Words after a whole solution are a remark.
        Some(Flaw::Word { numbers, prose, .. })
            if values.len() == n && *numbers <= 1.min(*prose) => {}
        Some(Flaw::Word { text, .. }) => return whole(Fault::NotANumber(excerpt(text))),
        Some(&Flaw::Symbol { text, line }) if candidate.layout.is_drawn() => {
            return Err((Some(line), Fault::NotASquare(excerpt(text))));
        }
        Some(Flaw::Symbol { text, .. }) => return whole(Fault::NotANumber(excerpt(text))),
        Some(&Flaw::RowLength { found, line }) => return Err((Some(line), Fault::Squares(found))),
        Some(&Flaw::RowCount(found)) => return whole(Fault::Rows(found)),
        None if candidate.layout.is_drawn() && candidate.size != n => {
            return whole(Fault::Rows(candidate.size));
        }
        None => {}
    }
    let base = if candidate.layout.is_drawn() { 0 } else { answers.base };
    let index = |value: &i32| match usize::try_from(i64::from(*value) - i64::from(base)) {
        Ok(index) if index < n => Ok(index),
        _ => Err((None, Fault::OffBoard(*value))),
    };
    if matches!(candidate.layout, Layout::List | Layout::Digits) {
        if candidate.size != n {
            return whole(Fault::Numbers(candidate.size));
        }
        return values.iter().try_for_each(|value| index(value).map(|row| rows.push(row as u32)));
    }
    if values.len() != 2 * n {
        return whole(Fault::Queens(values.len() / 2));
    }
    const VACANT: u32 = u32::MAX;
    let start = rows.len();
    rows.resize(start + n, VACANT);
    for [row, col] in values.as_chunks().0 {
        let (row, col) = (index(row)?, index(col)?);
        let other = std::mem::replace(&mut rows[start + col], row as u32);
        if other != VACANT {
            let queens = [other as usize, row].map(|row| Place { row: row + 1, col: col + 1 });
            return whole(Fault::Attack(queens));
        }
    }
    Ok(())
}

fn excerpt(text: &str) -> String {
    crate::printable(text, 24)
}

/// Many programs print each solution twice: as a list, and then as a board.
fn is_same_or_transposed(one: &[u32], other: &[u32]) -> bool {
    one == other || (0..).zip(one).all(|(col, row)| other[*row as usize] == col)
}

pub fn indices(queens: &Queens) -> Vec<u32> {
    queens.rows().iter().map(|row| row.index() as u32).collect()
}

fn missing(size: Size, boards: &Boards, correct: usize) -> Missing {
    let position = Position::from(size);
    let total = position.count();
    let mut missing = Missing { total, count: total - correct as u64, first: Vec::new() };
    let wanted = MOST_KEPT.min(missing.count as usize);
    let _ = position.each_solution(|solution| {
        if missing.first.len() == wanted {
            return ControlFlow::Break(());
        }
        missing.first.extend((!boards.contains_key(&indices(solution)[..])).then_some(*solution));
        ControlFlow::Continue(())
    });
    missing
}
