//! Checkpoints of the explored run, in bounded memory. Events are never kept: N = 16 has tens
//! of billions.

use super::jobs::{CHECKPOINT_GAP, is_solution_to_keep};
use super::run::Run;
use crate::search::Goal;
use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Holds every solution up to N = 12, in under 15 MB.
const CAPACITY: usize = 1 << 14;
const LATEST_SOLUTIONS: usize = 64;
const LOOKUPS: usize = 2048;

/// Evenly spaced states. When full, it drops every second one and doubles its spacing.
struct Thinned<R> {
    states: VecDeque<R>,
    /// Of each, so that a frame can list them without a visit to every state.
    steps: Vec<u64>,
    gap: u64,
    next: u64,
}

impl<R: Run> Thinned<R> {
    fn new(gap: u64) -> Self {
        Self { states: VecDeque::new(), steps: Vec::new(), gap, next: gap }
    }

    fn offer(&mut self, position: u64, state: &R) {
        if position < self.next {
            return;
        }
        if self.states.len() == CAPACITY {
            let mut keep = false;
            self.states.retain(|_| {
                keep = !keep;
                keep
            });
            self.steps = self.steps.iter().copied().step_by(2).collect();
            self.gap *= 2;
        }
        self.states.push_back(state.clone());
        self.steps.push(step_of(state));
        self.next = (position / self.gap + 1) * self.gap;
    }
}

/// Every list here is in order of step.
pub struct Timeline<R> {
    start: R,
    frontier: R,
    checkpoints: Thinned<R>,
    solutions: Thinned<R>,
    /// So that a list that follows a fast search never waits for its newest rows.
    latest_solutions: VecDeque<R>,
    /// Where recent lookups ended, finished or not. Only a cache, so looking up needs no `&mut`.
    lookups: Mutex<VecDeque<R>>,
}

impl<R: Run> Timeline<R> {
    pub fn new(start: &R) -> Self {
        Self {
            start: start.clone(),
            frontier: start.clone(),
            checkpoints: Thinned::new(CHECKPOINT_GAP),
            solutions: Thinned::new(1),
            latest_solutions: VecDeque::new(),
            lookups: Mutex::default(),
        }
    }

    pub fn frontier(&self) -> &R {
        &self.frontier
    }

    pub fn solution_steps(&self) -> impl Iterator<Item = u64> {
        self.solutions.steps.iter().copied()
    }

    /// For the last of the states that were recorded. A copy for each would cost more than its step.
    pub fn extend_to(&mut self, state: &R) {
        if step_of(state) > step_of(&self.frontier) {
            self.frontier.clone_from(state);
        }
    }

    pub fn record(&mut self, state: &R) {
        if step_of(state) <= step_of(&self.frontier) {
            return;
        }
        self.checkpoints.offer(step_of(state), state);
        if is_solution_to_keep(state, self.latest_solutions.back()) {
            self.solutions.offer(state.progress().counters.solutions, state);
            if self.latest_solutions.len() == LATEST_SOLUTIONS {
                self.latest_solutions.pop_front();
            }
            self.latest_solutions.push_back(state.clone());
        }
    }

    /// The stored state nearest to `goal` that is not past it.
    pub fn nearest(&self, goal: &Goal) -> R {
        let is_reached = |state: &R| goal.is_reached_by(state.progress());
        let is_first_to_reach = |state: &R| {
            let mut before = state.clone();
            before.take_back() && !is_reached(&before)
        };
        let lookups = self.lookups();
        let lists =
            [&self.checkpoints.states, &self.solutions.states, &self.latest_solutions, &lookups];
        let neighbours = lists.into_iter().flat_map(|list| {
            let first_reached = list.partition_point(|state| !is_reached(state));
            list.range(first_reached.saturating_sub(1)..).take(2)
        });
        neighbours
            .chain([&self.frontier])
            .filter(|state| !is_reached(state) || is_first_to_reach(state))
            .max_by_key(|state| step_of(*state))
            .unwrap_or(&self.start)
            .clone()
    }

    fn lookups(&self) -> MutexGuard<'_, VecDeque<R>> {
        self.lookups.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Remembers where a lookup ended.
    pub fn remember(&self, state: &R) {
        let mut lookups = self.lookups();
        if lookups.len() == LOOKUPS {
            lookups.clear();
        }
        let place = lookups.partition_point(|kept| step_of(kept) < step_of(state));
        lookups.insert(place, state.clone());
    }
}

fn step_of(state: &impl Run) -> u64 {
    state.progress().step()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_a_bounded_and_even_spread() {
        let cursor = crate::Cursor::new(crate::Size::default());
        let mut list = Thinned::new(1);
        for position in 1..=16 * CAPACITY as u64 {
            list.offer(position, &cursor);
            assert!(list.states.len() <= CAPACITY);
        }
        assert!(list.states.len() >= CAPACITY / 2);
        assert!((16..=32).contains(&list.gap), "{}", list.gap);
    }
}
