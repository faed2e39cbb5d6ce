//! The lines that hold no answer: totals, "no solution", and what could not be understood.

use super::limits::MOST_KEPT;
use super::lines::is_prose;

const COUNTING: &str = "solutions total count ways answers arrangements 共 总 總 個解 个解 組解 组解 種解 种解 解法 解的";
/// What programs count besides solutions.
const OTHER_THINGS: &str = "time sec ms μs us ns node step call tri attempt iteration backtrack check placement visit \
    permutation board state test compar unique distinct fundamental symmetr first limit 秒 次 時 时 步 節 节 第 本質 本质 獨立 独立";
const NONE: [&str; 12] = [
    "no solution",
    "not exist",
    "no answer",
    "no valid",
    "not possible",
    "impossible",
    "none",
    "无解",
    "無解",
    "没有解",
    "沒有解",
    "不存在",
];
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
        self.says_none |= NONE.iter().any(|it| line.contains(it));
        self.has_crashed |= CRASH.iter().any(|it| line.contains(it));
        let (mut counts, mut rest) = (Vec::new(), line);
        while let Some(at) = rest.find(|c: char| c.is_ascii_digit()) {
            // In a row of a CSV file a comma ends a number, and elsewhere it parts thousands.
            let within = if rest[..at].ends_with(',') { "." } else { ".," };
            let end = rest[at..]
                .find(|c: char| !c.is_ascii_digit() && !within.contains(c))
                .map_or(rest.len(), |it| at + it);
            let (before, after) = (
                rest[..at].trim_end_matches([' ', '=', ':']),
                rest[end..].trim_start_matches([' ', '-']),
            );
            let value =
                rest[at..end].trim_end_matches(['.', ',']).replace(',', "").parse::<u64>().ok();
            let follows_n = ["n", "size"].contains(
                &before.rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default(),
            );
            let names_board =
                ["queen", "皇后", "x", "×", "*"].iter().any(|it| after.starts_with(it));
            if follows_n || names_board || ["x", "×", "*"].contains(&before.trim()) {
                self.size = value.map(|it| it as usize).or(self.size);
            } else {
                counts.push(value);
            }
            rest = &rest[end..];
        }
        let words = || line.split(|c: char| !c.is_alphabetic());
        let names = |list: &str| {
            list.split(' ').any(|it| {
                if it.is_ascii() {
                    words().any(|word| word.starts_with(it))
                } else {
                    line.contains(it)
                }
            })
        };
        let is_about_n = n == 0 || self.size.is_none_or(|size| size == n);
        if let ([Some(count)], true) =
            (&counts[..], names(COUNTING) && !names(OTHER_THINGS) && is_about_n)
        {
            self.totals.push(Total { line: number, count: *count, is_worded: true });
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
