//! Counts a branch by meeting in the middle.
//!
//! The open columns are cut into a left and a right half. A solution gives some set of rows to the
//! left and the rest to the right, and all that one half needs to know of the other is which of the
//! diagonals that cross the cut it has taken: one word. So for each set of rows, `lists` makes the
//! words of all the ways to fill each half, and `pairs` counts the pairs that have no bit in common,
//! hundreds at a time. `layout` says which bit stands for which diagonal.

mod layout;
mod lists;
mod pairs;

use super::branch::Branch;
use super::lanes::{Abreast, Instructions, Lanes, WithLanes};
use crate::board::set_bits;
use layout::{Half, Layout};
use lists::{Lists, extend, sets_of};
use pairs::Pairs;

/// The most open columns of a branch. Each set of its rows has an entry in a table.
pub const MOST_OPEN: usize = 18;
/// With fewer, the lists are always too short to pay.
pub const FEWEST_OPEN: usize = 14;
/// The [`solutions_a_set`] from which this is quicker than the kernel, for each lane of a vector. It
/// was measured on thousands of branches from N = 17 to 26.
const BREAK_EVEN: f64 = 25.0;

/// Whether to count it so. Each set of rows costs some time, however few ways it has.
pub fn pays(branch: &Branch, instructions: Instructions) -> bool {
    branch.open_count() >= FEWEST_OPEN
        && solutions_a_set(branch) >= BREAK_EVEN * instructions.lanes() as f64
}

/// How many solutions it would have for each set of rows, if its queens' attacks were unrelated.
fn solutions_a_set(branch: &Branch) -> f64 {
    let (n, open) = (branch.n as f64, branch.open_count());
    let mut estimate = 1.0;
    for (place, col) in set_bits(branch.open).enumerate() {
        // Each half takes its rows in any order.
        let orders = if place < open / 2 { place + 1 } else { open - place };
        estimate *= (orders * branch.allowed[col].count_ones() as usize) as f64 / open as f64;
        for earlier in set_bits(branch.open).take(place) {
            estimate *= 1.0 - 2.0 * (n - (col - earlier) as f64) / (n * (n - 1.0));
        }
    }
    estimate
}

/// One thread's tables, which are kept from branch to branch.
#[derive(Clone, Default)]
pub struct Meeter {
    /// For each half, the ways to fill all of its columns but the last.
    halves: [Lists; 2],
    spare: Lists,
}

struct Meeting<'a> {
    meeter: &'a mut Meeter,
    layout: &'a Layout,
    count: &'a mut Option<u64>,
}

impl Meeter {
    /// `None` if too many diagonals cross its middle, or its tables would be too large.
    pub fn count(&mut self, branch: &Branch, instructions: Instructions) -> Option<u64> {
        let (layout, mut count) = (Layout::of(branch)?, None);
        instructions.run(Meeting { meeter: self, layout: &layout, count: &mut count });
        count
    }
}

impl WithLanes for Meeting<'_> {
    #[inline(always)]
    fn run<L: Lanes, const ABREAST: usize>(self, lanes: L) {
        // Narrow vectors go in twos, or else the loops' own steps would be most of the work.
        *self.count = match (L::COUNT < 8, self.layout.bits > 32) {
            (false, false) => self.meeter.meet::<_, 1>(lanes, self.layout),
            (false, true) => self.meeter.meet::<_, 2>(lanes, self.layout),
            (true, false) => self.meeter.meet::<_, 1>(Abreast::<_, 2>(lanes), self.layout),
            (true, true) => self.meeter.meet::<_, 2>(Abreast::<_, 2>(lanes), self.layout),
        };
    }
}

impl Meeter {
    /// `WORDS` hold the diagonals of a half that is being filled.
    #[inline(always)]
    fn meet<L: Lanes, const WORDS: usize>(&mut self, lanes: L, layout: &Layout) -> Option<u64> {
        let Layout { rows, halves, .. } = layout;
        let all = (1 << rows) - 1;
        for (is_right, (lists, Half(columns))) in
            [false, true].into_iter().zip(self.halves.iter_mut().zip(halves))
        {
            // The two take turns, such that the largest level ends up in `lists`.
            let (mut from, mut to) = if columns.len() % 2 == 1 {
                (lists, &mut self.spare)
            } else {
                (&mut self.spare, lists)
            };
            from.begin(*rows);
            for (filled, column) in columns[..columns.len() - 1].iter().enumerate() {
                // The right half's sets will be wanted in falling order, so they are stored in it.
                let (size, flip) =
                    if is_right { (rows - filled - 1, all) } else { (filled + 1, 0) };
                to.fill::<L, WORDS>(
                    lanes,
                    from,
                    column,
                    sets_of(size, *rows).map(|set| set ^ flip),
                )?;
                (from, to) = (to, from);
            }
        }
        let (mut pairs, mut count) = (Pairs::new(lanes, layout.shared), 0);
        let (mut ways, [left, right]) =
            ([[Vec::new()], [Vec::new()]], halves.each_ref().map(|it| &it.0));
        for set in sets_of(left.len(), *rows) {
            let lefts =
                extend::<L, WORDS, 1>(lanes, &self.halves[0], left.last()?, set, &mut ways[0], 0);
            if lefts > 0 {
                let others = set ^ all;
                let rights = extend::<L, WORDS, 1>(
                    lanes,
                    &self.halves[1],
                    right.last()?,
                    others,
                    &mut ways[1],
                    0,
                );
                let [[one], [other]] = &mut ways;
                count += pairs.count([(one, lefts), (other, rights)]);
            }
        }
        Some(count)
    }
}
