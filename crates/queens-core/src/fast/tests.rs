//! The parts of boards too large to count whole, where the diagonals no longer fit in a word.

use super::branch::Branch;
use super::counting::Tally;
use super::halves::{Meeter, pays, surplus};
use super::kernel::Counter;
use super::lanes::Instructions;
use super::listing::Lister;
use super::search::FastSearch;
use super::symmetric::Orbit;
use crate::board::{Col, Content, Position, Queens, Row, Size, Square, set_bits};
use crate::large_board::random_solution;
use fastrand::Rng;

/// The plainest search that there is: it knows no diagonals, only whether two queens attack.
fn plainly(position: &Position, queens: Queens, solutions: &mut Vec<Queens>) {
    if queens.len() == position.size().get() {
        return solutions.push(queens);
    }
    for row in position.size().rows() {
        let square = Square { col: Col::at(queens.len()), row };
        if position.allows(square) && queens.squares().all(|queen| !queen.attacks(square)) {
            queens.with(row).into_iter().for_each(|more| plainly(position, more, solutions));
        }
    }
}

/// A solution with all but `open` of its queens fixed, anywhere on the board.
fn part_of(n: usize, open: usize, rng: &mut Rng) -> Position {
    let rows = random_solution(n as u32, rng.u64(..)).unwrap();
    let mut queens: Vec<Square> =
        (0..n).map(|col| Square { col: Col::at(col), row: Row::at(rows[col] as usize) }).collect();
    rng.shuffle(&mut queens);
    // Half of the time both edges are open, which makes the window slide furthest.
    if rng.bool() {
        queens.sort_by_key(|queen| ![0, n - 1].contains(&queen.col.index()));
    }
    Position::from(Size::new(n).unwrap())
        .with(queens[open..].iter().map(|it| (*it, Content::Queen)))
}

#[test]
fn parts_of_large_boards_are_counted_and_listed_as_a_plain_search_does() {
    let (mut rng, mut found) = (Rng::with_seed(18), 0);
    for n in 17..=32 {
        for open in (0..=14).chain([12, 13, 14]).filter(|open| n > 20 || *open < 14) {
            let (position, mut expected) = (part_of(n, open, &mut rng), Vec::new());
            plainly(&position, Queens::EMPTY, &mut expected);
            found += expected.len();
            let branch = Branch::of(&position).unwrap();
            for instructions in Instructions::available() {
                let case = format!("{} for {position:?}", instructions.name());
                assert_eq!(
                    Counter::new(instructions).count(&branch),
                    expected.len() as u64,
                    "{case}"
                );
                let search = FastSearch::new(position.clone()).instructions(instructions);
                let mut listed = Vec::new();
                for prefix in super::listing::Prefixes::new(Some(branch.clone())) {
                    Lister::new(&search).list(&prefix, &mut listed);
                }
                assert_eq!(listed, expected, "{case}");
            }
        }
    }
    assert!(found > 10_000, "the parts must have solutions to miss: {found}");
}

#[test]
fn the_branches_that_a_large_count_really_meets_are_counted_as_a_plain_search_does() {
    const FOR_EACH_SIZE: usize = 8;
    let (mut rng, mut found) = (Rng::with_seed(28), 0);
    for n in 18..=28 {
        let whole = Position::from(Size::new(n).unwrap());
        let mut parts = Vec::new();
        Orbit::of(&whole).unwrap().split(&mut parts);
        // Every way to fill the cross is stood for once.
        let mut unreduced = Vec::from_iter(Orbit::of(&whole).map(Orbit::alone));
        while unreduced.iter().any(|it| cross_is_open(&it.branch)) {
            for part in std::mem::take(&mut unreduced) {
                if cross_is_open(&part.branch) {
                    part.split(&mut unreduced)
                } else {
                    unreduced.push(part)
                }
            }
        }
        assert_eq!(parts.iter().map(|part| part.weight).sum::<u64>(), unreduced.len() as u64);

        rng.shuffle(&mut parts);
        let mut compared = 0;
        while compared < FOR_EACH_SIZE {
            let part = parts.pop().expect("more branches than are compared");
            if part.branch.open_count() > 12 {
                let older = parts.len();
                part.split(&mut parts);
                rng.shuffle(&mut parts[older..]);
                continue;
            }
            let filled = set_bits(whole.size().all_rows() & !part.branch.open);
            let queens =
                filled.map(|col| Square::at(col, part.branch.queens().rows()[col].index()));
            let mut expected = Vec::new();
            plainly(
                &whole.clone().with(queens.map(|it| (it, Content::Queen))),
                Queens::EMPTY,
                &mut expected,
            );
            for instructions in Instructions::available() {
                assert_eq!(Counter::new(instructions).count(&part.branch), expected.len() as u64);
            }
            (compared, found) = (compared + 1, found + expected.len());
        }
    }
    assert!(found > 100, "the branches must have solutions to miss: {found}");
}

fn cross_is_open(branch: &Branch) -> bool {
    (branch.open | branch.free) & (1 << (branch.n / 2) | 1 << ((branch.n - 1) / 2)) != 0
}

#[test]
fn halves_count_what_the_kernel_counts_however_the_diagonals_fall() {
    let (mut rng, mut met, mut found) = (Rng::with_seed(20), 0, 0);
    let mut meeter = Meeter::new(FastSearch::MOST_MEMORY);
    for round in 0..120 {
        // A few are large enough for long lists, and for diagonals that need a second word.
        let (n, open) = if round % 20 == 0 {
            (17 + round / 20, 15)
        } else {
            (rng.usize(12..=32), rng.usize(2..=12))
        };
        let blocks = (0..rng.usize(..6)).map(|_| Square::at(rng.usize(..n), rng.usize(..n)));
        let blocks = Vec::from_iter(blocks.map(|it| (it, Content::Blocked)));
        let position = part_of(n, open, &mut rng);
        let position = position
            .clone()
            .with(blocks.into_iter().filter(|it| position.content(it.0) == Content::Empty));
        let Some(branch) = Branch::of(&position) else { continue };
        let expected = Counter::new(Instructions::available()[0]).count(&branch);
        for instructions in Instructions::available() {
            let Some(count) = meeter.count(&branch, instructions) else { continue };
            assert_eq!(count, expected, "{} for {position:?}", instructions.name());
            (met, found) = (met + 1, found + count);
        }
    }
    assert!(met > 150 && found > 100_000, "{met} branches were met, with {found} solutions");
}

#[test]
fn splitting_by_the_furthest_queen_stands_for_every_solution_once() {
    for n in [4, 6, 8, 10, 12] {
        let (position, mut parts) = (Position::from(Size::new(n).unwrap()), Vec::new());
        Orbit::of(&position).unwrap().split_by_furthest(&mut parts);
        let mut counter = Counter::new(Instructions::available()[0]);
        assert_eq!(
            parts.iter().map(|it| it.weight * counter.count(&it.branch)).sum::<u64>(),
            position.count()
        );
    }
}

#[test]
fn a_branch_with_too_many_diagonals_for_a_word_is_counted_as_the_kernel_counts_it() {
    let search = FastSearch::new(Size::new(22).unwrap());
    let (mut rng, mut parts, mut compared) =
        (Rng::with_seed(22), Vec::from_iter(search.whole()), 0);
    while compared < 2 {
        let part = parts.pop().expect("more branches than are compared");
        if part.branch.open_count() > 16 {
            let older = parts.len();
            part.split(&mut parts);
            rng.shuffle(&mut parts[older..]);
        } else if (2..=4).contains(&surplus(&part.branch).len())
            && pays(&part.branch, search.instructions)
        {
            let expected = Counter::new(search.instructions).count(&part.branch);
            assert_eq!(Tally::new(&search).count(&part), part.weight * expected);
            let rest = surplus(&part.branch).into_iter().try_fold(part.branch, Branch::without);
            assert_eq!(surplus(&rest.unwrap()), []);
            compared += 1;
        }
    }
}
