//! Lets a textbook solver resume from any cursor without knowing that it does.
//!
//! The solver always starts on the empty board. The first time it enters each column it is told
//! to begin at the cursor's row, so it walks straight down to the cursor, and the events of that
//! walk, which the listener has already had, are held back.

use super::cursor::Cursor;
use super::event::Event;
use super::progress::Phase;
use crate::board::{MAX_SIZE, Queens};
use std::{mem, ops::ControlFlow};

pub trait Sink<B>: FnMut(Event) -> ControlFlow<B> {}
impl<B, F: FnMut(Event) -> ControlFlow<B>> Sink<B> for F {}

pub struct Reporter<S> {
    sink: S,
    /// One longer than the board, for the column past its right edge.
    first_rows: [usize; MAX_SIZE + 1],
    events_to_hold_back: usize,
    solutions: u64,
}

impl<S> Reporter<S> {
    pub fn new(from: &Cursor, sink: S) -> Self {
        let mut first_rows = [0; MAX_SIZE + 1];
        for square in from.path().squares() {
            first_rows[square.col.index()] = square.row.index();
        }
        let standing = from.queens().len();
        // The walk tries and places each standing queen; the phase says what else has happened.
        let mut events_to_hold_back = 2 * standing;
        let mut solutions = from.counters().solutions;
        match from.progress.phase {
            Phase::Try => events_to_hold_back += 1,
            Phase::Solution => {
                events_to_hold_back += 1;
                solutions -= 1;
            }
            Phase::Clash | Phase::Backtrack => first_rows[standing] += 1,
            Phase::Other | Phase::Place | Phase::Done => {}
        }
        Self { sink, first_rows, events_to_hold_back, solutions }
    }

    /// The row at which to begin `col`: the top one, except on the walk down to the cursor.
    #[inline]
    pub fn first_row(&mut self, col: usize) -> usize {
        mem::take(&mut self.first_rows[col])
    }

    #[inline]
    pub fn event<B>(&mut self, event: Event) -> ControlFlow<B>
    where
        S: Sink<B>,
    {
        if self.events_to_hold_back > 0 {
            self.events_to_hold_back -= 1;
            return ControlFlow::Continue(());
        }
        (self.sink)(event)
    }

    pub fn solution<B>(&mut self, queens: &Queens) -> ControlFlow<B>
    where
        S: Sink<B>,
    {
        self.solutions += 1;
        self.event(Event::Solution { index: self.solutions, queens: *queens })
    }
}
