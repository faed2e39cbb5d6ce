//! Backtracking by recursion: the call stack remembers which row each column has reached.
//!
//! Each `?` lets the listener stop the search, and the calls then simply return.

use super::event::Event;
use super::reporter::{Reporter, Sink};
use crate::board::{Position, Queens, Square};
use std::ops::ControlFlow;

pub fn solve<B>(board: &Position, report: &mut Reporter<impl Sink<B>>) -> ControlFlow<B> {
    let mut q = Queens::EMPTY;
    place(board, 0, &mut q, report)?;
    report.event(Event::Done)
}

/// Finds every way to fill the columns from `col` on, given the queens `q` to their left.
fn place<B>(
    board: &Position,
    col: usize,
    q: &mut Queens,
    report: &mut Reporter<impl Sink<B>>,
) -> ControlFlow<B> {
    if col == board.size().get() {
        return report.solution(q);
    }
    for row in board.rows_from(col, report.first_row(col)) {
        let square = Square::at(col, row);
        report.event(Event::Try(square))?;
        if let Some(attack) = board.attack_on(q, square) {
            report.event(Event::Clash(square, attack))?;
        } else {
            q.push(square.row);
            report.event(Event::Place(square))?;
            place(board, col + 1, q, report)?;
            q.pop();
            report.event(Event::Backtrack(square))?;
        }
    }
    ControlFlow::Continue(())
}
