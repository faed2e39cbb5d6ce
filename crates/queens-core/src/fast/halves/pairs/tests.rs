//! Lists of every length that changes how they are counted.

use super::{Layout, List, Pairs, make_room};
use crate::fast::halves::layout::Half;
use crate::fast::lanes::{Instructions, Lanes, WithLanes};
use fastrand::Rng;

struct Case<'a> {
    instructions: Instructions,
    layout: &'a Layout,
    lists: &'a [Vec<u32>; 2],
    expected: u64,
}

impl WithLanes for Case<'_> {
    fn run<L: Lanes, const ABREAST: usize>(self, lanes: L) {
        // What lies past a list must be of no account.
        let (mut words, mut start) = (vec![u32::MAX; 10_000], 3);
        let lists = self.lists.each_ref().map(|list| {
            let range = start..start + list.len();
            make_room(&mut words, range.end);
            words[range.clone()].copy_from_slice(list);
            let list = List::closed(lanes, &mut words, range);
            start = list.next_start();
            list
        });
        let count =
            Pairs::new(lanes, self.instructions, self.layout).count(&mut words, lists, 0x5555);
        let (name, lengths) = (self.instructions.name(), lists.map(|it| it.len));
        assert_eq!(count, self.expected, "{name}, {lengths:?} of {} bits", self.layout.shared);
    }
}

#[test]
fn pairs_are_counted_as_by_trying_each() {
    const LENGTHS: [usize; 10] = [0, 1, 15, 17, 64, 65, 249, 300, 513, 1_100];
    let (mut rng, mut found) = (Rng::with_seed(29), 0);
    for shared in (1..=32).chain([26, 27, 28, 32]) {
        let takers = [(); 2]
            .map(|()| std::array::from_fn(|bit| if bit < shared { rng.u32(..1 << 18) } else { 0 }));
        let halves = [(); 2].map(|()| Half(Vec::new()));
        let layout = Layout { rows: 18, halves, shared, bits: shared, takers };
        let lengths = if shared % 3 == 2 {
            [1_100, 600]
        } else {
            [(); 2].map(|()| LENGTHS[rng.usize(..LENGTHS.len())])
        };
        let lists = lengths.map(|len| {
            Vec::from_iter((0..len).map(|_| (rng.u32(..) & rng.u32(..)) >> (32 - shared)))
        });
        let apart = |one: &u32| lists[1].iter().filter(|other| one & **other == 0).count() as u64;
        let expected = lists[0].iter().map(apart).sum();
        for instructions in Instructions::available() {
            instructions.run(Case { instructions, layout: &layout, lists: &lists, expected });
        }
        found += expected;
    }
    assert!(found > 1_000_000, "{found}");
}
