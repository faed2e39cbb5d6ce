//! The lines that hold no answer: totals, "no solution", and what could not be understood.

use super::limits::MOST_KEPT;
use super::lines::is_prose;
use super::statement::Statement;

const CRASH: [&str; 5] = [
    "traceback (most",
    "exception in thread",
    "segmentation fault",
    "runtime error",
    "syntaxerror",
];
const LONGEST_REMARK: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Total {
    pub line: u32,
    pub count: u64,
    /// Whether words say what it counts.
    pub is_worded: bool,
}

#[derive(Default)]
pub struct Remarks {
    /// The first of those with any text, and how many there are.
    pub lines: Vec<u32>,
    pub count: u64,
    pub totals: Vec<Total>,
    /// The size that the text states, as in `N = 8`.
    pub size: Option<usize>,
    pub says_none: bool,
    pub has_crashed: bool,
    /// The first lines that may be a board: as many as it has rows, with no word in them.
    pub drawing: Option<[u32; 2]>,
    /// How many characters they have, spaces apart.
    pub length: usize,
    /// Whether one that is not ASCII is long enough to be an answer, or a row of one.
    pub has_foreign: bool,
}

impl Remarks {
    pub fn of(text: &str, is_read: impl Fn(u32) -> bool, n: usize) -> Self {
        let (mut found, mut run, mut bare) = (Self::default(), 0, None);
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            let is_other = !is_read(number) && !line.is_empty();
            // Rules and the padding of large cells come up to four together.
            run = if is_other && line.len() >= n.max(4) && !is_prose(line) { run + 1 } else { 0 };
            if run >= n.clamp(5, 8) as u32 && found.drawing.is_none_or(|it| it[1] + 1 == number) {
                found.drawing = Some([number + 1 - run, number]);
            }
            bare = bare.filter(|_| line.is_empty());
            found.says_none |= is_other && line == "[]";
            if !is_other || line.chars().all(|c| "[]{}(), ".contains(c)) {
                continue;
            }
            found.count += 1;
            found.has_foreign |=
                !line.is_ascii() && line.split_whitespace().flat_map(str::chars).count() >= n;
            found.length += line.split_whitespace().map(str::len).sum::<usize>();
            bare = line.parse().ok().map(|count| Total { line: number, count, is_worded: false });
            if found.lines.len() < MOST_KEPT {
                found.lines.push(number);
            }
            if line.len() <= LONGEST_REMARK
                && found.totals.len() < MOST_KEPT
                && line.contains(char::is_alphabetic)
            {
                found.read(number, &line.to_lowercase(), n);
            }
        }
        // Only as the last line is a bare number likely to be the total.
        found.totals.extend(bare);
        found
    }

    fn read(&mut self, number: u32, line: &str, n: usize) {
        let statement = Statement::of(line);
        self.says_none |= statement.may_deny;
        self.has_crashed |= CRASH.iter().any(|it| line.contains(it));
        self.size = statement.size.or(self.size);
        if let Some(count) =
            statement.total().filter(|_| n == 0 || self.size.is_none_or(|size| size == n))
        {
            self.totals.push(Total { line: number, count, is_worded: true });
        }
    }
}

#[test]
fn a_total_is_told_from_other_numbers() {
    let total = |line| Remarks::of(line, |_| false, 8).totals.first().map(|it| it.count);
    for line in [
        "Total: 92",
        "92",
        "Found 92 solutions for N = 8.",
        "8皇后共有92種解法",
        "8-queens: 92 ways",
        "count=92",
    ] {
        assert_eq!(total(line), Some(92), "{line}");
    }
    for line in [
        "Solution 92:",
        "Total time: 12 ms",
        "第 92 組解",
        "Total nodes: 2057",
        "12 unique solutions",
        "N = 4: 2 solutions",
    ] {
        assert_eq!(total(line), None, "{line}");
    }
}
