//! Backtracking in one loop: the array `q` remembers which row each column has reached, so it
//! does the job of the recursive solver's call stack.
//!
//! Each `?` lets the listener stop the search.

use super::event::Event;
use super::reporter::{Reporter, Sink};
use crate::board::{Position, Queens, Square};
use std::ops::ControlFlow;

pub fn solve<B>(board: &Position, report: &mut Reporter<impl Sink<B>>) -> ControlFlow<B> {
    let mut q = Queens::EMPTY;
    let mut col = 0;
    let mut row = report.first_row(col);
    loop {
        if col == board.size().get() {
            report.solution(&q)?;
        }
        if let Some(next) = board.rows_from(col, row).next() {
            row = next;
            let square = Square::at(col, row);
            report.event(Event::Try(square))?;
            if let Some(attack) = board.attack_on(&q, square) {
                report.event(Event::Clash(square, attack))?;
                row += 1;
            } else {
                q.push(square.row);
                report.event(Event::Place(square))?;
                col += 1;
                row = report.first_row(col);
            }
        } else if let Some(lifted) = q.pop() {
            report.event(Event::Backtrack(lifted))?;
            col -= 1;
            row = lifted.row.index() + 1;
        } else {
            return report.event(Event::Done);
        }
    }
}
