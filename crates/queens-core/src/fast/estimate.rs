//! Guesses how many solutions a branch has, without searching it.
//!
//! Shards are dealt by these figures, so they must be the same on every machine and in every release.
//! Only the four operations are used, which IEEE 754 makes exact.

use super::branch::{Branch, Rank};
use crate::board::set_bits;

/// As many as it would have if its queens' attacks were unrelated.
pub fn solutions(branch: &Branch) -> f64 {
    let (n, open) = (branch.n as f64, branch.open_count() as f64);
    let mut estimate = 1.0;
    for (place, col) in set_bits(branch.open).enumerate() {
        estimate *= ((place + 1) * branch.choice_count(Rank::Col(col))) as f64 / open;
        for earlier in set_bits(branch.open).take(place) {
            estimate *= 1.0 - 2.0 * (n - (col - earlier) as f64) / (n * (n - 1.0));
        }
    }
    // A row with fewer squares than the others is harder to fill than the columns alone suggest.
    let squares = |row| branch.choice_count(Rank::Row(row)) as f64;
    let mean = set_bits(branch.free).map(squares).sum::<f64>() / open;
    set_bits(branch.free).fold(estimate, |estimate, row| estimate * squares(row) / mean)
}
