//! Deals out pieces that are as large as they can be, since meeting in the middle pays best on those.
//! A shard may then get only one or two, so they are weighed: the heaviest goes to the lightest shard.

use crate::fast::estimate;
use crate::fast::pieces::BEST_UNCUT;
use crate::fast::symmetric::Orbit;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// The pieces are dealt into heaps, and one heap again, so that memory does not grow with K.
const MOST_HEAPS: u64 = 1_024;
/// The most of a heap's share that one piece may weigh: where a cut slows it, and where it does not.
const HEAVIEST: [f64; 2] = [1.25, 1.0 / 16.0];
/// However the weights fall, there are then enough.
const MOST_PIECES_A_HEAP: usize = 200;

/// What falls to shard `index` of `count`.
pub fn deal(
    mut pieces: Vec<Orbit>,
    most_open: usize,
    mut index: u64,
    mut count: u64,
) -> Vec<Orbit> {
    while count > 1 {
        let heaps = count.min(MOST_HEAPS);
        let first_shard = |heap: u64| (heap * count).div_ceil(heaps);
        let shards = |heap: u64| first_shard(heap + 1) - first_shard(heap);
        let (own, mut weighed) = (index * heaps / count, cut(pieces, most_open, heaps));
        weighed.sort_by_key(|it| Reverse(order(it.0)));
        let mut loads = BinaryHeap::from_iter((0..heaps).map(|heap| Reverse((order(0.0), heap))));
        weighed.retain(|(weight, _)| {
            loads.peek_mut().is_some_and(|mut lightest| {
                let Reverse((load, heap)) = *lightest;
                lightest.0.0 = order(f64::from_bits(load) + weight / shards(heap) as f64);
                heap == own
            })
        });
        pieces = weighed.into_iter().map(|it| it.1).collect();
        (index, count) = (index - first_shard(own), shards(own));
    }
    pieces
}

/// Splits whichever piece is most overweight, until none is. Each comes with its weight.
fn cut(mut parts: Vec<Orbit>, most_open: usize, heaps: u64) -> Vec<(f64, Orbit)> {
    let (mut pieces, mut total, mut number) = (BTreeMap::new(), 0.0, 0);
    loop {
        for part in parts.drain(..) {
            let (weight, open) = (weight(&part, most_open), part.branch.open_count());
            // The least share of a heap that it fits into.
            let share = match open {
                0 => 0.0,
                _ => weight / HEAVIEST[usize::from(!(BEST_UNCUT..=most_open).contains(&open))],
            };
            pieces.insert((order(share), number), (weight, part));
            (total, number) = (total + weight, number + 1);
        }
        let is_enough = pieces.len() >= MOST_PIECES_A_HEAP * heaps as usize;
        match pieces.last_entry() {
            Some(last) if !is_enough && last.key().0 > order(total / heaps as f64) => {
                let (weight, piece) = last.remove();
                total = (total - weight).max(0.0);
                piece.split(&mut parts);
            }
            _ => return pieces.into_values().collect(),
        }
    }
}

/// Roughly the seconds that it takes, by a fit to the units of N = 17 to 22. Square roots are exact too.
fn weight(piece: &Orbit, most_open: usize) -> f64 {
    let (solutions, open) = (estimate::solutions(&piece.branch), piece.branch.open_count());
    let by_kernel = 3e-8 * (solutions * solutions.sqrt()).sqrt();
    if open < BEST_UNCUT {
        return by_kernel;
    }
    // Each column doubles the sets of rows, and costs more than that where the piece must be split.
    let doubled = (0..open).fold(2e-11, |it, col| it * if col < most_open { 2.0 } else { 3.5 });
    let uneven_halves = if open.min(most_open) % 2 == 1 { 1.6 } else { 1.0 };
    let weight = by_kernel.min(doubled * uneven_halves * solutions.sqrt());
    if open > most_open { weight / f64::from(piece.symmetry_count()) } else { weight }
}

/// Numbers that are not negative have the order of their bits.
fn order(number: f64) -> u64 {
    number.to_bits()
}
