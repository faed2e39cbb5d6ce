//! Every subset of some items: each in turn is taken, and then left.

use super::problem::Problem;
use std::convert::Infallible;

pub struct Subsets {
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    Take,
    Leave,
}

/// What has become of the first few items.
#[derive(Clone, Copy, Default)]
pub struct Decided {
    /// The place of the next item.
    pub next: usize,
    /// A bit for each item.
    taken: u64,
}

impl Decided {
    /// So that subsets can be counted in 64 bits.
    pub const MOST: usize = 60;

    pub fn has_taken(self, item: usize) -> bool {
        self.taken >> item & 1 == 1
    }

    pub fn taken(self) -> impl Iterator<Item = usize> {
        (0..self.next).filter(move |item| self.has_taken(*item))
    }

    /// There is nothing to decide once all `count` items have had their turn.
    #[inline]
    pub(super) fn decisions(self, count: usize) -> impl Iterator<Item = Decision> {
        let decision = |number| if number == 0 { Decision::Take } else { Decision::Leave };
        (0..if self.next < count { 2 } else { 0 }).map(decision)
    }

    #[inline]
    pub(super) fn push(&mut self, decision: Decision) {
        self.taken |= u64::from(decision == Decision::Take) << self.next;
        self.next += 1;
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        self.next -= 1;
        self.taken &= !(1 << self.next);
    }
}

impl Problem for Subsets {
    type State = Decided;
    type Choice = Decision;
    type Conflict = Infallible;

    fn start(&self) -> Decided {
        Decided::default()
    }

    fn choices<'a>(&'a self, decided: &Decided) -> impl Iterator<Item = Decision> + use<'a> {
        decided.decisions(self.count)
    }

    fn conflict(&self, _: &Decided, _: Decision) -> Option<Infallible> {
        None
    }

    fn apply(&self, decided: &mut Decided, decision: Decision) {
        decided.push(decision);
    }

    fn undo(&self, decided: &mut Decided, _: Decision) {
        decided.pop();
    }

    fn is_solution(&self, decided: &Decided) -> bool {
        decided.next == self.count
    }
}
