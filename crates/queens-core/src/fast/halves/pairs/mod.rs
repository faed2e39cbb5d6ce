//! Counts the pairs, of a word from each of two lists, that have no bit in common.
//!
//! The words of one list that have some bit need meet only those of the other that lack it. So long
//! lists are split by the bits that both are likeliest to have, and what is left is counted in the
//! cheapest of three ways. Those count the pairs that clash, so that a list can be filled up with zeros.

mod direct;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod permuted;
mod table;
#[cfg(test)]
mod tests;

use super::layout::Layout;
use super::room::make_room;
use crate::fast::lanes::{Instructions, Lanes, MOST_LANES};
use std::ops::Range;
use table::Table;

/// With a shorter list, a split costs more than it saves.
const SHORTEST_SPLIT: usize = 250;

/// Where some words lie. Zeros follow them.
#[derive(Clone, Copy)]
pub struct List {
    start: usize,
    len: usize,
}

impl List {
    /// Writes the zeros.
    #[inline(always)]
    pub fn closed<L: Lanes>(lanes: L, words: &mut [u32], range: Range<usize>) -> Self {
        for zeros in words[range.end..][..MOST_LANES].chunks_exact_mut(L::COUNT) {
            lanes.store(zeros, lanes.splat(0));
        }
        Self { start: range.start, len: range.len() }
    }

    /// Where another list may begin.
    pub fn next_start(self) -> usize {
        self.start + self.room()
    }

    /// For it and its zeros, in whole lines of the cache.
    fn room(self) -> usize {
        self.len.next_multiple_of(16) + MOST_LANES
    }

    /// With zeros up to a `multiple`.
    #[inline(always)]
    fn of(self, words: &[u32], multiple: usize) -> &[u32] {
        &words[self.start..][..self.len.next_multiple_of(multiple)]
    }
}

/// Two lists that are still to meet.
struct Task {
    lists: [List; 2],
    /// How many bits they have been split by.
    depth: usize,
    /// The first word that no waiting task needs.
    free: usize,
}

pub struct Pairs<'a, L: Lanes> {
    lanes: L,
    layout: &'a Layout,
    table: Table<L>,
    #[cfg(target_arch = "x86_64")]
    permuted: Option<permuted::Permuted>,
    tasks: Vec<Task>,
}

impl<'a, L: Lanes> Pairs<'a, L> {
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub fn new(lanes: L, instructions: Instructions, layout: &'a Layout) -> Self {
        Self {
            lanes,
            layout,
            table: Table::new(lanes, layout.shared),
            #[cfg(target_arch = "x86_64")]
            permuted: instructions.vbmi().map(|it| permuted::Permuted::new(it, layout.shared)),
            tasks: Vec::new(),
        }
    }

    /// The lists are of the left half, which has the rows in `set`, and of the right.
    #[inline(always)]
    pub fn count(&mut self, words: &mut Vec<u32>, lists: [List; 2], set: u32) -> u64 {
        let (mut count, mut heats, mut bits, mut known) = (0, [0; 32], [0; 32], 0);
        let mut next = Some(Task { lists, depth: 0, free: lists[1].next_start() });
        while let Some(Task { lists: [a, b], depth, free }) =
            next.take().or_else(|| self.tasks.pop())
        {
            let [short, long] = if a.len <= b.len { [a, b] } else { [b, a] };
            let Some([one, other]) =
                self.worth_splitting(short, long).filter(|_| depth < self.layout.shared)
            else {
                count += short.len as u64 * long.len as u64 - self.clashes(words, short, long);
                continue;
            };
            if known == 0 {
                heats = self.heats(set);
            }
            if known == depth {
                let hottest = heats.iter().fold(0, |most, it| most.max(*it)) % 32;
                (bits[depth], heats[hottest as usize], known) = (1 << hottest, 0, depth + 1);
            }
            let starts = [free, free + one.room(), free + 2 * one.room()];
            let free = starts[2] + other.room();
            make_room(words, free);
            let having = self.sifted::<true>(words, one, bits[depth], starts[0]);
            let lacking = self.sifted::<false>(words, one, bits[depth], starts[1]);
            let others_lacking = self.sifted::<false>(words, other, bits[depth], starts[2]);
            self.tasks.push(Task { lists: [lacking, other], depth: depth + 1, free });
            next = Some(Task { lists: [having, others_lacking], depth: depth + 1, free });
        }
        count
    }

    /// The list to be split in two, and then the other.
    #[inline(always)]
    fn worth_splitting(&self, short: List, long: List) -> Option<[List; 2]> {
        if short.len < SHORTEST_SPLIT {
            return None;
        }
        // It is the list whose tables are made that is split, so that none is made twice.
        #[cfg(target_arch = "x86_64")]
        if self.permuted.is_some() {
            return Some([short, long]);
        }
        (long.len > 2 * Table::<L>::BLOCK).then_some([long, short])
    }

    /// For each bit, roughly how often both lists have it, and below that its index.
    #[inline(always)]
    fn heats(&self, set: u32) -> [u32; 32] {
        let (lanes, mut takers) = (self.lanes, self.layout.takers);
        for (takers, rows) in takers.iter_mut().zip([set, !set]) {
            for takers in takers.chunks_exact_mut(L::COUNT) {
                let counts = lanes.bits_set(lanes.and(lanes.load(takers), lanes.splat(rows)));
                lanes.store(takers, counts);
            }
        }
        let mut heats = [0; 32];
        for (bit, heat) in heats.iter_mut().enumerate() {
            *heat = (takers[0][bit] * takers[1][bit]) << 5 | bit as u32;
        }
        heats
    }

    /// The words of `list` that have `bit`, or else those that lack it, written from `start` on.
    #[inline(always)]
    fn sifted<const HAS: bool>(
        &self,
        words: &mut [u32],
        list: List,
        bit: u32,
        start: usize,
    ) -> List {
        let (lanes, (before, after)) = (self.lanes, words.split_at_mut(start));
        let (from, mut len) = (list.of(before, L::COUNT), 0u32);
        for vector in from.chunks_exact(L::COUNT) {
            let vector = lanes.load(vector);
            let common = lanes.and(vector, lanes.splat(bit));
            let chosen = if HAS { lanes.nonzero(common) } else { lanes.zero(common) };
            lanes.pack(&mut after[len as usize..len as usize + L::COUNT], vector, chosen);
            len += lanes.count(chosen) as u32;
        }
        let zeros = if HAS { 0 } else { from.len() - list.len };
        List::closed(lanes, words, start..start + len as usize - zeros)
    }

    #[inline(always)]
    fn clashes(&mut self, words: &[u32], short: List, long: List) -> u64 {
        let directly = cheaper([long, short], direct::cost::<L>);
        #[cfg(target_arch = "x86_64")]
        if let Some(permuted) = &mut self.permuted
            && let (cost, [one, other]) = cheaper([short, long], permuted::cost)
            && cost < directly.0
        {
            return permuted
                .clashes(one.of(words, permuted::ONES), other.of(words, permuted::OTHERS));
        }
        match (directly, cheaper([long, short], Table::<L>::cost)) {
            ((least, _), (cost, [one, other])) if cost < least => {
                self.table.clashes(one.of(words, 1), other.of(words, table::GROUP))
            }
            ((_, [one, other]), _) => {
                direct::clashes(self.lanes, one.of(words, L::COUNT), other.of(words, 1))
            }
        }
    }
}

/// The order of two lists that costs less, and its cost.
#[inline(always)]
fn cheaper([a, b]: [List; 2], cost: impl Fn(usize, usize) -> usize) -> (usize, [List; 2]) {
    let (as_given, swapped) = (cost(a.len, b.len), cost(b.len, a.len));
    if swapped < as_given { (swapped, [b, a]) } else { (as_given, [a, b]) }
}
