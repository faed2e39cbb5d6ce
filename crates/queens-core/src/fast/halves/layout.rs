//! Where a branch is cut, and which bit stands for each diagonal.
//!
//! Each half is filled from its edge inwards. A diagonal needs a bit only from the first column in
//! which it can be taken to the last, so one bit serves several.

use super::super::branch::{Branch, Rank};
use crate::board::{Square, set_bits};

const DIAGONALS: usize = 128;
/// The bits of the word in which the halves meet.
const MOST_SHARED: usize = u32::BITS as usize;

pub struct Layout {
    /// How many are free. They are numbered from 0, leaving the others out.
    pub rows: usize,
    pub halves: [Half; 2],
    /// The diagonals that both halves can take have the lowest bits.
    pub shared: usize,
    /// How many are used in all.
    pub bits: usize,
    /// For each half and each shared bit, the rows in which a queen can take it.
    pub takers: [[u32; MOST_SHARED]; 2],
}

pub struct Half(pub Vec<Column>);

#[derive(Clone, Default)]
pub struct Column {
    pub allowed: u32,
    /// For each row, the bits that attack its square, and those that a queen there takes.
    pub attacks: [u64; 32],
    pub takes: [u64; 32],
    /// The bits that still matter after this column.
    pub kept: u64,
}

/// The first and the last of a half's columns in which each diagonal has an allowed square.
type Spans = [Option<[usize; 2]>; DIAGONALS];

fn diagonals(col: usize, row: usize) -> [usize; 2] {
    [col + row, 96 + col - row]
}

fn spans(branch: &Branch, cols: &[usize]) -> Spans {
    let mut spans: Spans = [None; DIAGONALS];
    for (place, &col) in cols.iter().enumerate() {
        for diagonal in set_bits(branch.allowed[col]).flat_map(|row| diagonals(col, row)) {
            spans[diagonal].get_or_insert([place; 2])[1] = place;
        }
    }
    spans
}

fn takers(branch: &Branch, cols: &[usize], shared: &[usize]) -> [u32; MOST_SHARED] {
    let mut takers = [0; DIAGONALS];
    for (index, row) in set_bits(branch.free).enumerate() {
        let cols = cols.iter().filter(|col| branch.allowed[**col] >> row & 1 == 1);
        cols.flat_map(|col| diagonals(*col, row)).for_each(|it| takers[it] |= 1 << index);
    }
    std::array::from_fn(|bit| shared.get(bit).map_or(0, |it| takers[*it]))
}

/// The open columns in two halves, each from its edge inwards.
struct Cut {
    cols: [Vec<usize>; 2],
    spans: [Spans; 2],
    /// The diagonals that both halves can take.
    shared: Vec<usize>,
}

impl Cut {
    /// Of the even ones, that which fewest diagonals cross.
    fn of(branch: &Branch) -> Self {
        let open = Vec::from_iter(set_bits(branch.open));
        let [one, other] = [open.len() / 2, open.len().div_ceil(2)].map(|cut| {
            let cols = [open[..cut].to_vec(), open[cut..].iter().rev().copied().collect()];
            let spans = cols.each_ref().map(|cols| spans(branch, cols));
            let is_shared = |it: &usize| spans.iter().all(|spans| spans[*it].is_some());
            Self { cols, shared: (0..DIAGONALS).filter(is_shared).collect(), spans }
        });
        std::cmp::min_by_key(one, other, |it| it.shared.len())
    }
}

/// A few squares without which the shared diagonals would fit in one word. None, if they do.
pub fn surplus(branch: &Branch) -> Vec<Square> {
    let Cut { cols, shared, .. } = Cut::of(branch);
    let mut rarest = Vec::from_iter(shared.iter().map(|diagonal| {
        let [left, right] = cols.each_ref().map(|cols| {
            let squares = cols.iter().flat_map(|col| branch.squares_in(Rank::Col(*col)));
            Vec::from_iter(
                squares.filter(|it| diagonals(it.col.index(), it.row.index()).contains(diagonal)),
            )
        });
        std::cmp::min_by_key(left, right, Vec::len)
    }));
    rarest.sort_by_key(Vec::len);
    let mut squares = rarest[..shared.len().saturating_sub(MOST_SHARED)].concat();
    squares.sort_by_key(|it| (it.col.index(), it.row.index()));
    squares.dedup();
    squares
}

impl Layout {
    /// `None` unless the shared diagonals fit in one word, and each half's in two.
    pub fn of(branch: &Branch) -> Option<Self> {
        let Cut { cols, spans, shared } =
            Some(Cut::of(branch)).filter(|it| it.shared.len() <= MOST_SHARED)?;
        let [left, right] = [0, 1].map(|side| Half::new(branch, &cols[side], spans[side], &shared));
        let ((left, left_bits), (right, right_bits)) = (left?, right?);
        Some(Self {
            rows: branch.open_count(),
            takers: cols.each_ref().map(|cols| takers(branch, cols, &shared)),
            halves: [left, right],
            shared: shared.len(),
            bits: left_bits.max(right_bits),
        })
    }
}

impl Half {
    /// With the number of bits that it uses.
    fn new(
        branch: &Branch,
        cols: &[usize],
        mut spans: Spans,
        shared: &[usize],
    ) -> Option<(Self, usize)> {
        // For each bit, the column from which it is in use.
        let (mut bit_of, mut busy_from) = ([0u64; DIAGONALS], Vec::new());
        for &diagonal in shared {
            let span = spans[diagonal].as_mut()?;
            (span[1], bit_of[diagonal]) = (cols.len(), 1 << busy_from.len());
            busy_from.push(span[0]);
        }
        for last in (1..cols.len()).rev() {
            for (diagonal, span) in spans.iter().enumerate() {
                let Some([first, _]) = span.filter(|it| it[1] == last && it[0] < last) else {
                    continue;
                };
                let bit =
                    busy_from.iter().position(|from| *from >= last).unwrap_or(busy_from.len());
                busy_from.resize(busy_from.len().max(bit + 1), 0);
                (busy_from[bit], bit_of[diagonal]) = (first, 1u64.checked_shl(bit as u32)?);
            }
        }
        let (mut columns, mut in_use, mut width) = (Vec::new(), 0u64, busy_from.len());
        for (place, &col) in cols.iter().enumerate() {
            let bits = |all: &[usize], is_meant: &dyn Fn([usize; 2]) -> bool| {
                all.iter()
                    .filter(|it| spans[**it].is_some_and(is_meant))
                    .fold(0, |bits, it| bits | bit_of[*it])
            };
            let every: [usize; DIAGONALS] = std::array::from_fn(|it| it);
            let mut column = Column {
                kept: bits(&every, &|[first, last]| first < place && place < last),
                ..Column::default()
            };
            for (index, row) in
                set_bits(branch.free).enumerate().filter(|it| branch.allowed[col] >> it.1 & 1 == 1)
            {
                column.allowed |= 1 << index;
                column.attacks[index] = bits(&diagonals(col, row), &|[first, _]| first < place);
                column.takes[index] = bits(&diagonals(col, row), &|[_, last]| place < last);
                // A queen whom nothing can attack must still clash with what fills a list up.
                if column.attacks[index] == 0 {
                    column.attacks[index] = 1u64.checked_shl(in_use.trailing_ones())?;
                    width = width.max(in_use.trailing_ones() as usize + 1);
                }
            }
            in_use = column.takes.iter().fold(column.kept, |bits, it| bits | it);
            columns.push(column);
        }
        Some((Self(columns), width))
    }
}
