//! One solution for a board of any size, in time proportional to the size. Rows count from 0.

use fastrand::Rng;

/// The row of each column's queen in the classic staircase of knight's moves, or `None` where there
/// is no solution. It takes no memory.
///
/// ```
/// let rows: Vec<u32> = queens_core::constructed_solution(6).unwrap().collect();
/// assert_eq!(rows, [1, 3, 5, 0, 2, 4]);
/// ```
pub fn constructed_solution(n: u32) -> Option<impl Iterator<Item = u32>> {
    // Counting from 1: the even rows, then the odd. Where N is 2 or 3 more than a multiple of six,
    // two queens of those stairs share a diagonal, and moving the first few mends it.
    let every_other = move |first: u32| (first..=n).step_by(2);
    let (evens, between, odds, last): (_, &[u32], _, &[u32]) = match n % 6 {
        2 => (2, &[3, 1], 7, &[5]),
        3 => (4, &[2], 5, &[1, 3]),
        _ => (2, &[], 1, &[]),
    };
    let numbers = every_other(evens)
        .chain(between.iter().copied())
        .chain(every_other(odds))
        .chain(last.iter().copied());
    has_solution(n).then(|| numbers.map(|number| number - 1))
}

fn has_solution(n: u32) -> bool {
    n == 1 || n >= 4
}

/// A solution found by local search, after Sosič and Gu. A seed always gives the same one, but not
/// every solution is equally likely. It takes four and a half bytes for each queen.
pub fn random_solution(n: u32, seed: u64) -> Option<Vec<u32>> {
    let mut rng = Rng::with_seed(seed);
    has_solution(n).then(|| {
        let mut rows: Vec<u32> = (0..n).collect();
        loop {
            // A `usize` would be drawn differently where it is narrower.
            (1..n).for_each(|col| rows.swap(col as usize, rng.u32(..=col) as usize));
            let mut diagonals = Diagonals::new(rows.len());
            let placed = place_greedily(&mut rows, &mut diagonals);
            if (placed..rows.len()).all(|col| make_room(col, &mut rows, &mut diagonals, &mut rng)) {
                return rows;
            }
        }
    })
}

/// Gives each column the next unused row that is safe, and returns the first column that has none.
/// Whatever the size, that leaves only a few dozen.
fn place_greedily(rows: &mut [u32], diagonals: &mut Diagonals) -> usize {
    // The rows are shuffled, so going round them in turn is as good as drawing lots, and is far
    // kinder to the cache.
    let (n, mut next) = (rows.len(), 0);
    for col in 0..n {
        let Some(found) =
            (next.max(col)..n).chain(col..next).find(|at| diagonals.is_safe(col, rows[*at]))
        else {
            return col;
        };
        rows.swap(col, found);
        diagonals.toggle(col, rows[col]);
        next = found + 1;
    }
    n
}

/// Places the queen of `col` by trading rows with one that stands. A small board can get stuck.
fn make_room(col: usize, rows: &mut [u32], diagonals: &mut Diagonals, rng: &mut Rng) -> bool {
    let row = rows[col];
    if diagonals.is_safe(col, row) {
        diagonals.toggle(col, row);
        return true;
    }
    (0..2 * col.min(100_000)).any(|_| {
        let other = rng.u32(..col as u32) as usize;
        let other_row = rows[other];
        diagonals.toggle(other, other_row);
        let fits = diagonals.is_safe(col, other_row)
            && diagonals.is_safe(other, row)
            && row.abs_diff(other_row) as usize != col - other;
        if fits {
            rows.swap(col, other);
            diagonals.toggle(col, other_row);
        }
        diagonals.toggle(other, rows[other]);
        fits
    })
}

/// A bit for each diagonal that has a queen.
struct Diagonals {
    n: usize,
    taken: Vec<u64>,
}

impl Diagonals {
    fn new(n: usize) -> Self {
        Self { n, taken: vec![0; n / 16 + 1] }
    }

    fn through(&self, col: usize, row: u32) -> [usize; 2] {
        [col + row as usize, 3 * self.n + col - row as usize]
    }

    fn is_safe(&self, col: usize, row: u32) -> bool {
        let [rising, falling] =
            self.through(col, row).map(|bit| self.taken[bit / 64] >> (bit % 64));
        (rising | falling) & 1 == 0
    }

    fn toggle(&mut self, col: usize, row: u32) {
        for bit in self.through(col, row) {
            self.taken[bit / 64] ^= 1 << (bit % 64);
        }
    }
}
