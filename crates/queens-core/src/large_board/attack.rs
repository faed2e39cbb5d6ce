//! The rule of attack for a board of any size, in time proportional to the size.

use crate::board::Line;

/// The first two queens that attack each other, as their columns, and the line between them.
///
/// `rows` has the row of the queen in each column. Rows and columns count from 0.
///
/// ```
/// use queens_core::{Line, first_attack};
///
/// assert_eq!(first_attack(&[1, 3, 0, 2]), None);
/// assert_eq!(first_attack(&[0, 2, 4, 1, 3, 5]), Some(([0, 5], Line::Diagonal)));
/// ```
pub fn first_attack(rows: &[u32]) -> Option<([usize; 2], Line)> {
    let n = rows.len();
    let height = rows.iter().max().map_or(0, |lowest| *lowest as usize + 1);
    // Every line of the board has a number of its own.
    let lines = |col: usize| {
        let row = rows[col] as usize;
        [
            (Line::Row, row),
            (Line::Diagonal, height + row + n - col),
            (Line::Antidiagonal, 2 * height + n + row + col),
        ]
    };
    let mut taken = vec![0u64; (3 * height + 2 * n).div_ceil(64)];
    let mut take = |(_, number): (Line, usize)| {
        let (word, bit) = (&mut taken[number / 64], 1 << (number % 64));
        std::mem::replace(word, *word | bit) & bit != 0
    };
    let attacked = (0..n).find(|col| lines(*col).into_iter().any(&mut take))?;
    (0..attacked).find_map(|col| {
        let shared = lines(col).into_iter().find(|line| lines(attacked).contains(line))?;
        Some(([col, attacked], shared.0))
    })
}
