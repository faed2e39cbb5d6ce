//! The numbers that stand outside a program's boards, and whether they give the count.

use crate::check::Statement;

/// From here on, a number is not the count by chance.
const NO_ACCIDENT: u64 = 10;

/// A line with numbers in it.
pub struct Claim {
    pub numbers: Vec<u64>,
    pub is_worded: bool,
    pub is_bare: bool,
    counts_solutions: bool,
    counts_other_things: bool,
}

#[derive(Debug, PartialEq)]
pub enum Counted {
    Right,
    Wrong(u64),
    Absent,
    Unsure,
}

/// Without the numbers that only label what follows, as in `Case 2: 92`.
pub fn without_labels(line: &str) -> String {
    let unlabelled = |piece: &str| match piece.strip_suffix(':') {
        Some(label) => {
            label.trim_end().trim_end_matches(|c: char| c.is_ascii_digit()).to_owned() + "#:"
        }
        None => piece.into(),
    };
    line.split_inclusive(':').map(unlabelled).collect()
}

impl Claim {
    /// `None` if it has no whole number, or is about another size than `n`.
    pub fn of(line: &str, n: usize) -> Option<Self> {
        let is_negative = line.trim().parse::<i64>().is_ok_and(i64::is_negative);
        if is_negative
            || (Statement::of(line).size.is_some_and(|size| size != n) && !line.contains(':'))
        {
            return None;
        }
        let (statement, is_bare) =
            (Statement::of(&without_labels(line)), line.trim().parse::<u64>().is_ok());
        let mut numbers = Vec::from_iter(statement.numbers.iter().flatten().copied());
        // `8 has 92 solutions`.
        if numbers.len() == 2 && numbers.contains(&(n as u64)) {
            numbers.remove(usize::from(numbers[0] != n as u64));
        }
        let Statement { counts_solutions, counts_other_things, .. } = statement;
        let is_worded = numbers.len() == 1 && counts_solutions && !counts_other_things;
        (!numbers.is_empty()).then_some(Self {
            numbers,
            is_worded,
            is_bare,
            counts_solutions,
            counts_other_things,
        })
    }

    /// The number that it surely offers as a count.
    pub fn count(&self) -> Option<u64> {
        (self.is_worded || self.is_bare).then(|| self.numbers[0])
    }

    pub(super) fn may_count(&self, n: usize) -> bool {
        let only_names_size = self.numbers == [n as u64] && !self.is_bare && n > 1;
        self.counts_solutions || !(self.counts_other_things || only_names_size)
    }
}

/// Any number that is `right` will do.
pub fn judge(lines: &[String], n: usize, right: &[u64]) -> Counted {
    let mut claims = Vec::from_iter(lines.iter().filter_map(|line| Claim::of(line, n)));
    if claims.len() > 1 && claims[0].is_bare && claims[0].numbers == [n as u64] {
        claims.remove(0);
    }
    let is_right = |claim: &Claim| claim.numbers.iter().any(|number| right.contains(number));
    let worded =
        Vec::from_iter(claims.iter().filter(|claim| claim.is_worded).filter_map(Claim::count));
    let sure =
        if worded.is_empty() { claims.iter().filter_map(Claim::count).collect() } else { worded };
    let is_running =
        sure.windows(2).all(|pair| pair[1] == pair[0] || pair[1] == pair[0] + 1 && sure[0] <= 1);
    let others = Vec::from_iter(claims.iter().filter(|claim| claim.may_count(n)));
    let is_telling = |claim: &Claim| {
        claim.counts_solutions
            || (claim.numbers.len() == 1 && (claim.may_count(n) || claim.numbers[0] >= NO_ACCIDENT))
    };
    match sure.last() {
        Some(last) if right.contains(last) && is_running => Counted::Right,
        None if claims.iter().any(|claim| is_right(claim) && is_telling(claim))
            && others.iter().all(|claim| is_right(claim) || claim.counts_other_things) =>
        {
            Counted::Right
        }
        // Two bare numbers, of which one is wrong.
        Some(_) if claims.iter().all(|claim| claim.is_bare) && sure.len() > 1 => {
            Counted::Wrong(*sure.iter().rfind(|count| !right.contains(count)).unwrap_or(&sure[0]))
        }
        _ if claims
            .iter()
            .any(|claim| is_right(claim) && (sure.is_empty() || is_telling(claim))) =>
        {
            Counted::Unsure
        }
        Some(last) => Counted::Wrong(*last),
        None => match others[..] {
            [only] if only.numbers.len() == 1 => Counted::Wrong(only.numbers[0]),
            _ => Counted::Absent,
        },
    }
}

#[test]
fn the_count_is_told_from_the_numbers_around_it() {
    use Counted::{Absent, Right, Unsure, Wrong};
    for (text, counted) in [
        ("92", Right),
        ("8\n92", Right),
        ("Case 3: 92", Right),
        ("For N = 8: 92 ways\nTime: 93 ms", Right),
        ("8 has 92 solutions", Right),
        ("Distinct solutions: 92\nNodes: 2057", Right),
        ("共 92 組解\n再來一次？(1/0)", Right),
        ("93", Wrong(93)),
        ("-92", Absent),
        ("92\n93", Wrong(93)),
        ("Answer = 93", Wrong(93)),
        ("Total: 93\nTime: 0.92 s", Wrong(93)),
        ("Done\nTime: 3 ms", Absent),
        ("Total: 93\nValid boards: 92", Unsure),
    ] {
        assert_eq!(
            judge(&Vec::from_iter(text.lines().map(String::from)), 8, &[92]),
            counted,
            "{text}"
        );
    }
}
