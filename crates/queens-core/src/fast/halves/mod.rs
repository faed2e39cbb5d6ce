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
mod room;

use super::branch::Branch;
use super::estimate;
use super::lanes::{Abreast, Instructions, Lanes, WithLanes};
use layout::{Half, Layout};
use lists::{Lists, extend, sets_of};
use pairs::{List, Pairs};

pub use layout::surplus;
pub use room::{LEAST_MEMORY, MOST_MEMORY};

/// The most open columns of a branch. Each set of its rows has an entry in a table.
pub const MOST_OPEN: usize = 18;
/// With fewer, the lists are always too short to pay.
pub const FEWEST_OPEN: usize = 14;
/// The [`solutions_a_set`] from which this is quicker than the kernel, for each lane of a vector. It
/// was measured on thousands of branches from N = 17 to 26. Up to N = 19, 15 or 40 does as well.
const BREAK_EVEN: f64 = 25.0;

/// Whether to count it so. Each set of rows costs some time, however few ways it has.
pub fn pays(branch: &Branch, instructions: Instructions) -> bool {
    branch.open_count() >= FEWEST_OPEN
        && solutions_a_set(branch) >= BREAK_EVEN * instructions.lanes() as f64
}

/// Roughly how many solutions it has for each set of rows that its left half may take.
fn solutions_a_set(branch: &Branch) -> f64 {
    let open = branch.open_count();
    let sets = (0..open / 2).fold(1, |sets, taken| sets * (open - taken) / (taken + 1));
    estimate::solutions(branch) / sets as f64
}

/// One thread's tables, which are kept from branch to branch.
#[derive(Clone)]
pub struct Meeter {
    /// For each half, the ways to fill all of its columns but the last.
    halves: [Lists; 2],
    spare: Lists,
}

struct Meeting<'a> {
    meeter: &'a mut Meeter,
    instructions: Instructions,
    layout: &'a Layout,
    count: &'a mut Option<u64>,
}

impl Meeter {
    /// It keeps within that many bytes.
    pub fn new(memory: usize) -> Self {
        let lists = || Lists::new(room::most_ways(memory));
        Self { halves: [lists(), lists()], spare: lists() }
    }

    /// `None` if too many diagonals cross its middle, or its tables would be too large.
    pub fn count(&mut self, branch: &Branch, instructions: Instructions) -> Option<u64> {
        let (layout, mut count) = (Layout::of(branch)?, None);
        instructions.run(Meeting {
            meeter: self,
            instructions,
            layout: &layout,
            count: &mut count,
        });
        count
    }
}

impl WithLanes for Meeting<'_> {
    #[inline(always)]
    fn run<L: Lanes, const ABREAST: usize>(self, lanes: L) {
        // Narrow vectors go in twos, or else the loops' own steps would be most of the work.
        *self.count = match (L::COUNT < 8, self.layout.bits > 32) {
            (false, false) => self.meeter.meet::<_, 1>(lanes, self.instructions, self.layout),
            (false, true) => self.meeter.meet::<_, 2>(lanes, self.instructions, self.layout),
            (true, false) => {
                self.meeter.meet::<_, 1>(Abreast::<_, 2>(lanes), self.instructions, self.layout)
            }
            (true, true) => {
                self.meeter.meet::<_, 2>(Abreast::<_, 2>(lanes), self.instructions, self.layout)
            }
        };
    }
}

impl Meeter {
    /// `WORDS` hold the diagonals of a half that is being filled.
    #[inline(always)]
    fn meet<L: Lanes, const WORDS: usize>(
        &mut self,
        lanes: L,
        instructions: Instructions,
        layout: &Layout,
    ) -> Option<u64> {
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
        let (mut pairs, mut count) = (Pairs::new(lanes, instructions, layout), 0);
        let (mut words, [left, right]) =
            ([Vec::<u32>::new()], halves.each_ref().map(|it| it.0.last()));
        for set in sets_of(halves[0].0.len(), *rows) {
            let start = words[0].as_ptr().align_offset(64) % L::COUNT;
            let end = extend::<L, WORDS, 1>(lanes, &self.halves[0], left?, set, &mut words, start);
            if end > start {
                let lefts = List::closed(lanes, &mut words[0], start..end);
                let (others, start) = (set ^ all, lefts.next_start());
                let end = extend::<L, WORDS, 1>(
                    lanes,
                    &self.halves[1],
                    right?,
                    others,
                    &mut words,
                    start,
                );
                let rights = List::closed(lanes, &mut words[0], start..end);
                count += pairs.count(&mut words[0], [lefts, rights], set);
            }
        }
        Some(count)
    }
}
