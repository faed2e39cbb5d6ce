//! What a program says above its first board and below its last, when nobody has told us what to look for.

use crate::check::{Offer, Statement};
use crate::task::Claim;
use queens_core::{Position, Size};

/// The lines that are read on each side.
const ABOVE: usize = 20;
const BELOW: usize = 200;
/// Among more lines than this, a "no solution" may be about one branch of the search.
const FEW_LINES: usize = 3;

pub struct Beside<'a> {
    /// Without the lines about other sizes. With no board, all is below.
    above: Vec<&'a str>,
    below: Vec<&'a str>,
    size: Size,
    total: Option<u64>,
}

impl<'a> Beside<'a> {
    pub fn new(text: &'a str, offers: &[Offer], size: Size, total: Option<u64>) -> Self {
        let first = offers.first().map_or(0, |offer| offer.lines[0] as usize - 1);
        let last = offers.last().map_or(0, |offer| offer.lines[1] as usize);
        let is_about_it = |line: &&str| {
            !line.trim().is_empty() && Statement::of(line).size.is_none_or(|n| n == size.get())
        };
        Self {
            above: text
                .lines()
                .take(first)
                .skip(first.saturating_sub(ABOVE))
                .filter(is_about_it)
                .collect(),
            below: text.lines().skip(last).take(BELOW).filter(is_about_it).collect(),
            size,
            total,
        }
    }

    fn claims(&self, lines: &[&str]) -> impl Iterator<Item = Claim> {
        lines.iter().filter_map(|line| Claim::of(line, self.size.get()))
    }

    /// A count that is neither that of all the solutions, of their classes, nor of the `given` ones.
    pub fn wrong_count(&self, given: usize) -> Option<Claim> {
        let (total, n) = (self.total.filter(|_| given > 0)?, self.size.get() as u64);
        // A bare 1 may only say that it has found one. Above the boards, a number may be their index or her own.
        let may_be_above = |claim: &Claim| {
            claim.is_worded
                || claim
                    .count()
                    .is_some_and(|count| count != n && (2..100 * total).contains(&count))
        };
        let may_be_below = |claim: &Claim| {
            claim.is_worded || claim.count().is_some_and(|count| count != n && count != 1)
        };
        let mut counts = Vec::from_iter(
            self.claims(&self.above)
                .filter(may_be_above)
                .chain(self.claims(&self.below).filter(may_be_below)),
        );
        if counts.iter().any(|claim| claim.is_worded && claim.count() == Some(total)) {
            return None;
        }
        counts.sort_by_key(|claim| claim.is_worded);
        let is_true = |count: u64| {
            [total, given as u64].contains(&count)
                || Position::from(self.size).count_classes() == count
        };
        counts.pop().filter(|claim| !is_true(claim.numbers[0]))
    }

    /// Whether it ends by saying that there is no solution, where there is.
    pub fn denies(&self) -> bool {
        let mut statements = self.below.iter().map(|line| Statement::of(line));
        self.total > Some(0)
            && self.below.len() <= FEW_LINES
            && statements.any(|said| said.denies && said.numbers.is_empty())
    }

    /// Whether the right total is above, and whether it is below.
    pub fn has_total(&self) -> [bool; 2] {
        [&self.above, &self.below].map(|lines| {
            self.claims(lines).any(|claim| self.total.is_some_and(|total| claim.numbers == [total]))
        })
    }
}
