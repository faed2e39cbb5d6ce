//! Every order of some items, which are known by their places.

use super::problem::Problem;

pub struct Permutations {
    /// At most 20, so that their orders can be counted in 64 bits.
    pub count: usize,
}

#[derive(Clone, Default)]
pub struct Order {
    pub items: Vec<usize>,
    used: [bool; Permutations::MOST],
}

/// The item is in the order already.
#[derive(Clone, Copy)]
pub struct Used;

impl Permutations {
    pub const MOST: usize = 20;
}

impl Problem for Permutations {
    type State = Order;
    type Choice = usize;
    type Conflict = Used;

    fn start(&self) -> Order {
        Order::default()
    }

    fn choices<'a>(&'a self, _: &Order) -> impl Iterator<Item = usize> + use<'a> {
        0..self.count
    }

    fn conflict(&self, order: &Order, item: usize) -> Option<Used> {
        order.used[item].then_some(Used)
    }

    fn apply(&self, order: &mut Order, item: usize) {
        order.items.push(item);
        order.used[item] = true;
    }

    fn undo(&self, order: &mut Order, item: usize) {
        order.items.pop();
        order.used[item] = false;
    }

    fn is_solution(&self, order: &Order) -> bool {
        order.items.len() == self.count
    }
}
