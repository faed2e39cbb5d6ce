//! Checkpoints of the explored search, in bounded memory. Events are never kept: N = 16 has tens
//! of billions.

use crate::cursor::Phase;
use crate::worker::break_if;
use crate::{Algorithm, Cursor, Goal};
use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The steps between checkpoints, until they have to be thinned.
pub const CHECKPOINT_GAP: u64 = 1 << 14;
/// Holds every solution up to N = 12, in under 6 MB.
const CAPACITY: usize = 1 << 14;
const LATEST_SOLUTIONS: usize = 64;
const LOOKUPS: usize = 2048;

/// Evenly spaced cursors. When full, it drops every second one and doubles its spacing.
struct Thinned {
    cursors: VecDeque<Cursor>,
    gap: u64,
    next: u64,
}

impl Thinned {
    fn new(gap: u64) -> Self {
        Self { cursors: VecDeque::new(), gap, next: gap }
    }

    fn offer(&mut self, position: u64, cursor: &Cursor) {
        if position < self.next {
            return;
        }
        if self.cursors.len() == CAPACITY {
            let mut keep = false;
            self.cursors.retain(|_| {
                keep = !keep;
                keep
            });
            self.gap *= 2;
        }
        self.cursors.push_back(cursor.clone());
        self.next = (position / self.gap + 1) * self.gap;
    }
}

/// Every list here is in order of step.
pub struct Timeline {
    start: Cursor,
    frontier: Cursor,
    checkpoints: Thinned,
    solutions: Thinned,
    /// So that a list that follows a fast search never waits for its newest rows.
    latest_solutions: VecDeque<Cursor>,
    /// Where recent lookups ended, finished or not. Only a cache, so looking up needs no `&mut`.
    lookups: Mutex<VecDeque<Cursor>>,
}

impl Timeline {
    pub fn new(start: &Cursor) -> Self {
        Self {
            start: start.clone(),
            frontier: start.clone(),
            checkpoints: Thinned::new(CHECKPOINT_GAP),
            solutions: Thinned::new(1),
            latest_solutions: VecDeque::new(),
            lookups: Mutex::default(),
        }
    }

    pub fn frontier(&self) -> &Cursor {
        &self.frontier
    }

    pub fn solution_steps(&self) -> impl Iterator<Item = u64> {
        self.solutions.cursors.iter().map(Cursor::step)
    }

    pub fn record(&mut self, cursor: &Cursor) {
        if cursor.step() <= self.frontier.step() {
            return;
        }
        self.frontier.clone_from(cursor);
        self.checkpoints.offer(cursor.step(), cursor);
        if cursor.phase() == Phase::Solved {
            self.solutions.offer(cursor.counters().solutions, cursor);
            if self.latest_solutions.len() == LATEST_SOLUTIONS {
                self.latest_solutions.pop_front();
            }
            self.latest_solutions.push_back(cursor.clone());
        }
    }

    /// The stored cursor nearest to `goal` that is not past it.
    pub fn nearest(&self, goal: &Goal) -> Cursor {
        let lookups = self.lookups();
        let lists =
            [&self.checkpoints.cursors, &self.solutions.cursors, &self.latest_solutions, &lookups];
        let neighbours = lists.into_iter().flat_map(|list| {
            let first_reached = list.partition_point(|cursor| !goal.is_reached(cursor));
            list.range(first_reached.saturating_sub(1)..).take(2)
        });
        neighbours
            .chain([&self.frontier])
            .filter(|cursor| !goal.is_reached(cursor) || goal.is_at(cursor))
            .max_by_key(|cursor| cursor.step())
            .unwrap_or(&self.start)
            .clone()
    }

    fn lookups(&self) -> MutexGuard<'_, VecDeque<Cursor>> {
        self.lookups.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Replays towards an explored `goal` for at most `budget` steps, and remembers how far it got.
    pub fn look_up(&self, goal: &Goal, budget: &mut u64) -> Option<Cursor> {
        if !goal.is_reached(&self.frontier) {
            return None;
        }
        let mut cursor = self.nearest(goal);
        if !goal.is_reached(&cursor) && *budget > 0 {
            let _ = Algorithm::Iterative.advance(&mut cursor, |cursor, _| {
                *budget -= 1;
                break_if(*budget == 0 || goal.is_reached(cursor))
            });
            let mut lookups = self.lookups();
            if lookups.len() == LOOKUPS {
                lookups.clear();
            }
            let place = lookups.partition_point(|kept| kept.step() < cursor.step());
            lookups.insert(place, cursor.clone());
        }
        goal.is_reached(&cursor).then_some(cursor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_a_bounded_and_even_spread() {
        let cursor = Cursor::new(crate::Size::default());
        let mut list = Thinned::new(1);
        for position in 1..=16 * CAPACITY as u64 {
            list.offer(position, &cursor);
            assert!(list.cursors.len() <= CAPACITY);
        }
        assert!(list.cursors.len() >= CAPACITY / 2);
        assert!((16..=32).contains(&list.gap), "{}", list.gap);
    }
}
