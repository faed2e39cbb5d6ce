//! As much of a long text as a reader needs.

use queens_present::printable;

const MOST_LINES: usize = 24;
/// Of those, how many are its last, which often have the count.
const LAST_LINES: usize = 4;
/// Characters.
const LONGEST_LINE: usize = 160;

/// Its start and its end, made safe to show.
pub fn excerpt(text: &str) -> String {
    let line = |line: &str| {
        let mark = if line.chars().nth(LONGEST_LINE).is_some() { "…" } else { "" };
        printable(line, LONGEST_LINE) + mark
    };
    let mut lines =
        Vec::from_iter(text.trim_end().lines().skip_while(|line| line.trim().is_empty()));
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES - LAST_LINES - 1..lines.len() - LAST_LINES, ["…"]);
    }
    Vec::from_iter(lines.into_iter().map(line)).join("\n")
}
