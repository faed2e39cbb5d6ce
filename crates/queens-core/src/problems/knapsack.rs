//! The most valuable items that fit in a knapsack, by branch and bound. A solution is any that beats
//! all before it, so the last is the best.

use super::problem::Problem;
use super::subsets::{Decided, Decision};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    /// As it was given, from 1.
    pub number: usize,
    /// At least 1.
    pub weight: u64,
    pub value: u64,
}

pub struct Knapsack {
    /// Those worth most for their weight come first.
    pub items: Vec<Item>,
    pub capacity: u64,
    cuts_by_bound: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Load {
    pub decided: Decided,
    pub weight: u64,
    pub value: u64,
    /// The value to beat.
    pub best: Option<u64>,
}

#[derive(Clone, Copy)]
pub enum Cut {
    /// It would weigh this much.
    Heavy(u64),
    /// It could be worth no more than this, which does not beat the best.
    Bound(u64),
}

impl Knapsack {
    pub fn new(mut items: Vec<Item>, capacity: u64, cuts_by_bound: bool) -> Self {
        items.sort_by(|one, other| (other.value * one.weight).cmp(&(one.value * other.weight)));
        Self { items, capacity, cuts_by_bound }
    }

    /// The most that `load` could come to be worth, if a part of an item could be taken.
    pub fn bound(&self, load: &Load) -> u64 {
        let (mut room, mut value) = (self.capacity.saturating_sub(load.weight), load.value);
        for item in &self.items[load.decided.next..] {
            if item.weight > room {
                return value + item.value * room / item.weight;
            }
            (room, value) = (room - item.weight, value + item.value);
        }
        value
    }

    /// The value of the last solution, found with no search: for each room, the best that fits in it.
    pub fn best_value(&self) -> u64 {
        let mut best = vec![0; self.capacity as usize + 1];
        for item in &self.items {
            for room in (item.weight as usize..best.len()).rev() {
                best[room] = best[room].max(best[room - item.weight as usize] + item.value);
            }
        }
        best[self.capacity as usize]
    }
}

impl Problem for Knapsack {
    type State = Load;
    type Choice = Decision;
    type Conflict = Cut;

    fn start(&self) -> Load {
        Load::default()
    }

    fn choices<'a>(&'a self, load: &Load) -> impl Iterator<Item = Decision> + use<'a> {
        load.decided.decisions(self.items.len())
    }

    fn conflict(&self, load: &Load, decision: Decision) -> Option<Cut> {
        let mut after = *load;
        self.apply(&mut after, decision);
        if after.weight > self.capacity {
            return Some(Cut::Heavy(after.weight));
        }
        let best = load.best.filter(|_| self.cuts_by_bound)?;
        Some(self.bound(&after)).filter(|bound| *bound <= best).map(Cut::Bound)
    }

    fn apply(&self, load: &mut Load, decision: Decision) {
        if decision == Decision::Take {
            let item = self.items[load.decided.next];
            (load.weight, load.value) = (load.weight + item.weight, load.value + item.value);
        }
        load.decided.push(decision);
    }

    fn undo(&self, load: &mut Load, decision: Decision) {
        load.decided.pop();
        if decision == Decision::Take {
            let item = self.items[load.decided.next];
            (load.weight, load.value) = (load.weight - item.weight, load.value - item.value);
        }
    }

    fn is_solution(&self, load: &Load) -> bool {
        load.decided.next == self.items.len() && Some(load.value) > load.best
    }

    fn keep(&self, load: &mut Load) {
        load.best = Some(load.value);
    }
}
