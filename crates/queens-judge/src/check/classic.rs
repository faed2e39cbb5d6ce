//! Recognises the output of the classic mistakes.

use super::findings::Layout;
use super::mistake::Mistake;
use queens_core::{Bug, FaultySearch, FaultyTest, Line, Position, Queens, Size, Symmetry};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;

/// On a larger board the faulty programs print more than a file may hold.
pub const LARGEST: usize = 14;

/// The first answer that had a board, and the forms in which it has been shown.
#[derive(Clone, Copy)]
pub struct Seen {
    pub answer: u32,
    pub line: u32,
    pub layout: Layout,
    pub forms: u8,
}

/// Each different board that the file has.
pub type Boards = HashMap<[u32; 4], Seen>;

/// Rows counted from 0, in 128 bits: exactly up to N = 25, and hashed above that.
pub fn key(rows: &[u32]) -> [u32; 4] {
    let hash = |salt: u8| {
        let mut hasher = DefaultHasher::new();
        (salt, rows).hash(&mut hasher);
        u128::from(hasher.finish())
    };
    let bits = match rows.len() {
        ..=25 => rows.iter().fold(0, |bits, row| bits << 5 | u128::from(*row)),
        _ => hash(0) << 64 | hash(1),
    };
    [0, 32, 64, 96].map(|shift| (bits >> shift) as u32)
}

pub fn has(boards: &Boards, queens: &Queens) -> bool {
    boards.contains_key(&key(&Vec::from_iter(queens.rows().iter().map(|row| row.index() as u32))))
}

const TESTS: [(Mistake, FaultyTest); 5] = [
    (Mistake::NoRowTest, FaultyTest::Omits(Line::Row)),
    (Mistake::NoDiagonalTest, FaultyTest::RowsOnly),
    (Mistake::OneDiagonalOnly, FaultyTest::Omits(Line::Diagonal)),
    (Mistake::OneDiagonalOnly, FaultyTest::Omits(Line::Antidiagonal)),
    (Mistake::NeighbourDiagonalOnly, FaultyTest::NeighboursOnly),
];

/// The one faulty test whose search gives just those `count` boards or, with `is_start`, gives them first.
pub fn classic(
    size: Size,
    count: usize,
    is_start: bool,
    is_given: &dyn Fn(&Queens) -> bool,
) -> Option<Mistake> {
    let gives_them = |test| {
        let mut printed = FaultySearch::testing(size, test).printed();
        printed.by_ref().take(count).take_while(is_given).count() == count
            && (is_start || printed.next().is_none())
    };
    let mut fitting = TESTS.into_iter().filter(|(_, test)| gives_them(*test)).map(|it| it.0);
    fitting.next().filter(|first| fitting.all(|other| other == *first))
}

/// The mistake whose program prints exactly these boards, some of which are attacked.
pub fn faulty_test(size: Size, boards: &Boards) -> Option<Mistake> {
    classic(size, boards.len(), false, &|board| has(boards, board))
}

/// Why a file of correct solutions might lack the others.
pub fn shortfall(position: &Position, boards: &Boards) -> Option<Mistake> {
    // The program may fill rows and not columns.
    let is_there = |it: &Queens| has(boards, it) || has(boards, &Symmetry::FlipDiagonal.apply(it));
    let first = position.each_solution(|first| ControlFlow::Break(*first)).break_value()?;
    let stale = FaultySearch::new(position.size(), Some(Bug::MarksNeverUndone));
    let stale = Vec::from_iter(stale.printed());
    let fitting = [
        (Mistake::StopsAtFirst, boards.len() == 1 && is_there(&first)),
        (Mistake::MarksNeverUndone, boards.len() == stale.len() && stale.iter().all(is_there)),
        (
            Mistake::OneOfEachClass,
            boards.len() > 1 && classes(position, boards) == (boards.len() as u64, 0),
        ),
    ];
    let mut fitting = fitting.into_iter().filter(|it| it.1).map(|it| it.0);
    // At N = 5, stale marks leave the first solution alone, and so does stopping there.
    fitting.next().filter(|_| fitting.next().is_none())
}

/// How many symmetry classes have a member among the boards, and how many have none.
pub fn classes(position: &Position, boards: &Boards) -> (u64, u64) {
    let (mut there, mut lacking) = (0, 0);
    let _ = position.each_solution(|solution| {
        let class = position.class(solution);
        if class.iter().all(|it| it.1 >= *solution) {
            *if class.iter().any(|it| has(boards, &it.1)) { &mut there } else { &mut lacking } += 1;
        }
        ControlFlow::<()>::Continue(())
    });
    (there, lacking)
}
