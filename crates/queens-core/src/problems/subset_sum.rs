//! The subsets of some positive numbers that add up to a target.

use super::problem::Problem;
use super::subsets::{Decided, Decision};

pub struct SubsetSum {
    pub items: Vec<u64>,
    pub target: u64,
    /// Whether each cut is made. Neither changes the solutions.
    pub cuts_over: bool,
    pub cuts_short: bool,
}

#[derive(Clone, Copy)]
pub struct Sum {
    pub decided: Decided,
    pub sum: u64,
    /// Of the items that have not had their turn.
    pub rest: u64,
}

/// Each has the sum that it speaks of.
#[derive(Clone, Copy)]
pub enum Cut {
    Over(u64),
    /// Even with all the rest, the sum would be only this.
    Short(u64),
}

impl Problem for SubsetSum {
    type State = Sum;
    type Choice = Decision;
    type Conflict = Cut;

    fn start(&self) -> Sum {
        Sum { decided: Decided::default(), sum: 0, rest: self.items.iter().sum() }
    }

    fn choices<'a>(&'a self, now: &Sum) -> impl Iterator<Item = Decision> + use<'a> {
        now.decided.decisions(self.items.len())
    }

    fn conflict(&self, now: &Sum, decision: Decision) -> Option<Cut> {
        let item = self.items[now.decided.next];
        let sum = now.sum + if decision == Decision::Take { item } else { 0 };
        let most = sum + now.rest - item;
        if self.cuts_over && sum > self.target {
            Some(Cut::Over(sum))
        } else {
            (self.cuts_short && most < self.target).then_some(Cut::Short(most))
        }
    }

    fn apply(&self, now: &mut Sum, decision: Decision) {
        let item = self.items[now.decided.next];
        now.sum += if decision == Decision::Take { item } else { 0 };
        now.rest -= item;
        now.decided.push(decision);
    }

    fn undo(&self, now: &mut Sum, decision: Decision) {
        now.decided.pop();
        let item = self.items[now.decided.next];
        now.sum -= if decision == Decision::Take { item } else { 0 };
        now.rest += item;
    }

    /// The numbers are positive, so no solution lies below another.
    fn is_solution(&self, now: &Sum) -> bool {
        now.sum == self.target
    }
}
