//! Backtracking by recursion: the call stack remembers which row each column has reached.
//!
//! Each `?` lets the listener stop the search, and the calls then simply return.

use super::reporter::{Reporter, Sink};
use crate::{Event, Queens, Square};
use std::ops::ControlFlow;

pub fn solve<B>(n: usize, report: &mut Reporter<impl Sink<B>>) -> ControlFlow<B> {
    let mut q = Queens::EMPTY;
    place(n, 0, &mut q, report)?;
    report.event(Event::Done)
}

/// Finds every way to fill the columns from `col` on, given the queens `q` to their left.
fn place<B>(
    n: usize,
    col: usize,
    q: &mut Queens,
    report: &mut Reporter<impl Sink<B>>,
) -> ControlFlow<B> {
    if col == n {
        return report.solution(q);
    }
    for row in report.first_row(col)..n {
        let square = Square::at(col, row);
        report.event(Event::Try(square))?;
        if let Some(attack) = q.attack_on(square) {
            report.event(Event::Clash(square, attack))?;
        } else {
            q.push(square.row);
            report.event(Event::Place(square))?;
            place(n, col + 1, q, report)?;
            q.pop();
            report.event(Event::Backtrack(square))?;
        }
    }
    ControlFlow::Continue(())
}
