//! Counts solutions with bitboards, and no events.

use crate::board::rows_in;
use crate::position::Squares;
use crate::{Position, Queens, Row};

impl Position {
    /// The number of solutions.
    pub fn count(&self) -> u64 {
        self.count_if(|_| true)
    }

    /// The number of solutions that are not a turn or flip of an earlier one.
    pub fn count_classes(&self) -> u64 {
        self.count_if(|solution| self.is_first_of_class(solution))
    }

    /// Shows each solution to `visit`, in order, until it breaks.
    pub fn each_solution<B>(
        &self,
        mut visit: impl FnMut(&Queens) -> std::ops::ControlFlow<B>,
    ) -> std::ops::ControlFlow<B> {
        crate::Algorithm::Iterative.solve(&crate::Cursor::new(self.clone()), |event| match event {
            crate::Event::Solution { queens, .. } => visit(&queens),
            _ => std::ops::ControlFlow::Continue(()),
        })
    }

    fn count_if(&self, counts: impl Fn(&Queens) -> bool) -> u64 {
        let allowed: Squares = self.allowed();
        let columns = &allowed[..self.size().get()];
        if columns.contains(&0) {
            0
        } else {
            count_from(columns, [0; 3], &mut { Queens::EMPTY }, &counts)
        }
    }
}

/// The three masks are the rows of the next column that are attacked along →, ↘ and ↗.
fn count_from(
    columns: &[u32],
    [level, falling, rising]: [u32; 3],
    queens: &mut Queens,
    counts: &impl Fn(&Queens) -> bool,
) -> u64 {
    let Some((allowed, rest)) = columns.split_first() else { return counts(queens).into() };
    let below = |row: usize| {
        let bit = 1 << row;
        queens.push(Row::at(row));
        let count = count_from(
            rest,
            [level | bit, (falling | bit) << 1, (rising | bit) >> 1],
            queens,
            counts,
        );
        queens.pop();
        count
    };
    rows_in(allowed & !(level | falling | rising)).map(below).sum()
}
