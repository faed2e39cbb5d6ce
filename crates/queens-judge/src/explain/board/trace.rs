//! Follows the board through a recording: each square tried, and each queen placed and lifted.

use super::loops::{Boards, Index, Loops, gains};
use crate::explain::recording::Recording;
use crate::explain::speech::Speech;
use queens_core::{Phase, Queens, Row, Size, Square};
use queens_present::Fill;
use queens_run::Change;
use std::collections::HashSet;

/// One square tried, given the queens to its left.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub path: Queens,
    pub start: usize,
    /// The call whose loop it belongs to.
    pub call: u32,
    /// The step at which the board first shows it. Some programs write a square before they test it.
    pub written: Option<usize>,
}

/// A step at which the board changes.
#[derive(Clone, Copy)]
pub struct Moment {
    pub step: usize,
    pub phase: Phase,
    /// As [`queens_core::Progress::path`].
    pub path: Queens,
}

impl Moment {
    pub fn queens(&self) -> Queens {
        let in_hand = matches!(self.phase, Phase::Try | Phase::Clash | Phase::Backtrack);
        self.path.first(self.path.len().saturating_sub(in_hand.into()))
    }
}

pub struct Search {
    pub size: Size,
    pub board: String,
    /// Otherwise it is a loop's variable, and the last column may never show.
    pub is_variable: bool,
    pub fill: Fill,
    pub speech: Speech,
    pub attempts: Vec<Attempt>,
    /// The first is at step 0.
    pub moments: Vec<Moment>,
}

impl Search {
    pub fn empty(size: Size) -> Self {
        let moments = vec![Moment { step: 0, phase: Phase::Other, path: Queens::EMPTY }];
        let (board, fill, speech, attempts) = Default::default();
        Self { size, board, is_variable: false, fill, speech, attempts, moments }
    }

    pub fn moment_at(&self, step: usize) -> usize {
        self.moments.partition_point(|it| it.step <= step) - 1
    }

    /// The first step after `step` at which those queens no longer all stand.
    pub fn lifted(&self, queens: &Queens, step: usize) -> Option<usize> {
        let mut later = self.moments[self.moment_at(step) + 1..].iter();
        later.find(|it| !it.queens().rows().starts_with(queens.rows())).map(|it| it.step)
    }

    /// Follows the first `count` steps.
    pub(super) fn trace(
        recording: &Recording,
        size: Size,
        (boards, loops): (&Boards, Loops),
        count: usize,
    ) -> Self {
        let index = |of: Index, change: &Change| of.counting.index(recording.number(change)?);
        let columns =
            loops.column.map(|it| (it, recording.history(Some(it.function), it.name, count)));
        let column_at = |step: usize| {
            let (of, history) = columns.as_ref()?;
            index(*of, history[step]?).filter(|col| *col <= size.get())
        };
        let rows = loops.row.map(|it| (it, recording.history(Some(it.function), it.name, count)));
        let row_tried_at = |step: usize| {
            let (of, history) = rows.as_ref()?;
            let change = history[step].filter(|it| it.step as usize == step)?;
            Some((size.rows().nth(index(*of, change)?)?, change.call))
        };
        let last_write = boards.last().map_or(0, |(step, _)| *step);
        let mut tracer = Tracer::new(size, loops.column.is_some());
        let (mut changes, mut writing_lines) = (boards.iter().peekable(), HashSet::new());
        for step in 1..count {
            let (before, now) = (column_at(step - 1), column_at(step));
            let line = recording.steps[step - 1].line;
            match changes.next_if(|(at, _)| *at <= step) {
                Some((_, board)) => {
                    writing_lines.extend(tracer.change(board, before).then_some(line))
                }
                None if writing_lines.contains(&line) => tracer.rewrite(),
                None => {}
            }
            // A search that returns its first solution leaves the board as it is.
            let is_over = step > last_write && tracer.queens().len() == size.get();
            if now != before && !is_over {
                tracer.move_to(before, now);
            }
            let call =
                columns.as_ref().and_then(|(_, history)| history[step - 1]).map(|it| it.call);
            let has_returned = |it: &Attempt| step >= recording.calls[it.call as usize].end;
            let gives_up = now != before || tracer.search.attempts.last().is_some_and(has_returned);
            let tried = row_tried_at(step).filter(|_| !is_over);
            tracer.settle(
                step,
                call.unwrap_or(recording.steps[step - 1].call),
                gives_up || tried.is_some(),
            );
            tried.inspect(|(row, call)| tracer.try_row(step, *call, now, *row));
        }
        tracer.search
    }
}

struct Tracer {
    search: Search,
    knows_column: bool,
    board: Vec<u32>,
    /// Each column's newest queen. A grid that is never cleaned has several.
    rows: Vec<Option<Row>>,
    /// The columns from here on hold stale values.
    live: usize,
    shown: Queens,
    in_hand: Option<Square>,
}

impl Tracer {
    fn new(size: Size, knows_column: bool) -> Self {
        let (search, rows, shown) = (Search::empty(size), vec![None; size.get()], Queens::EMPTY);
        Self { search, knows_column, board: Vec::new(), rows, live: 0, shown, in_hand: None }
    }

    fn queens(&self) -> Queens {
        let rows = self.rows.iter().take(self.live).map_while(|row| *row);
        rows.fold(Queens::EMPTY, |queens, row| queens.with(row).unwrap_or(queens))
    }

    /// Returns whether it places a queen.
    fn change(&mut self, board: &[u32], column: Option<usize>) -> bool {
        let (size, gained) = (self.search.size, Vec::from_iter(gains(&self.board, board)));
        for (col, row) in self.rows.iter_mut().enumerate() {
            let has = |row: &Row| board.get(col).is_some_and(|bits| bits >> row.index() & 1 == 1);
            let new = gained.iter().find(|it| it.0 == col).and_then(|it| size.rows().nth(it.1));
            *row = new.or(row.filter(has)).or_else(|| size.rows().find(has));
        }
        let is_in_place = board.len() == self.board.len();
        let is_blank = self.board.is_empty() && gained.iter().all(|it| it.1 == gained[0].1);
        board.clone_into(&mut self.board);
        self.live = match gained[..] {
            [] => return false,
            [(col, _), ..] if self.knows_column && column != Some(col) => return false,
            [(col, _), ..] if self.knows_column => col + 1,
            [(col, _)] if is_in_place => col + 1,
            [_, _, ..] if is_blank => 0,
            _ => size.get(),
        };
        true
    }

    /// A line that places queens has run and changed nothing: the stale value was the same.
    fn rewrite(&mut self) {
        if let Some(square) = self.in_hand.filter(|it| self.rows[it.col.index()] == Some(it.row)) {
            self.live = square.col.number();
        }
    }

    fn move_to(&mut self, before: Option<usize>, now: Option<usize>) {
        self.live = match now {
            None => 0,
            Some(col) if now < before => self.live.min(col + 1),
            Some(col) => col,
        };
    }

    fn add(&mut self, step: usize, phase: Phase, path: Queens) {
        self.search.moments.pop_if(|last| last.step == step);
        self.search.moments.push(Moment { step, phase, path });
    }

    /// Notes what has become of the board, and of the square in hand.
    fn settle(&mut self, step: usize, call: u32, gives_up: bool) {
        let (now, last) = (self.queens(), self.search.moments[self.search.moments.len() - 1]);
        let before = std::mem::replace(&mut self.shown, now);
        if !before.rows().starts_with(now.rows()) {
            match self
                .search
                .attempts
                .last_mut()
                .filter(|it| it.path == now && it.written.is_none())
            {
                Some(attempt) => attempt.written = Some(step),
                None => self.search.attempts.push(Attempt {
                    path: now,
                    start: step - 1,
                    call,
                    written: Some(step),
                }),
            }
            self.in_hand = None;
            return self.add(step, Phase::Place, now);
        }
        if (gives_up || now != before) && self.in_hand.take().is_some() {
            if last.step + 1 < step {
                self.add(step - 1, Phase::Clash, last.path);
            }
            self.add(step, Phase::Other, now);
        }
        if now != before {
            self.add(step, Phase::Backtrack, before.first(now.len() + 1));
        } else if last.phase == Phase::Place
            && now.len() == self.search.size.get()
            && last.step + 1 == step
            && now.are_safe()
        {
            self.add(step, Phase::Solution, now);
        }
    }

    fn try_row(&mut self, step: usize, call: u32, column: Option<usize>, row: Row) {
        let col = if self.knows_column { column } else { Some(self.shown.len()) };
        let Some(col) = col.filter(|col| *col <= self.shown.len() && *col < self.rows.len()) else {
            return;
        };
        let Some(path) = self.shown.first(col).with(row) else { return };
        // A loop may set its variable and write the board in one line.
        if self.search.attempts.last().is_some_and(|it| it.path == path && it.written == Some(step))
        {
            return;
        }
        (self.live, self.shown, self.in_hand) = (col, path.first(col), path.last());
        self.search.attempts.push(Attempt { path, start: step, call, written: None });
        self.add(step, Phase::Try, path);
    }
}
