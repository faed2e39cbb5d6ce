//! Turns a listing that counts from 1 into one that counts from 0. The tests run every result.

use super::code_language::CodeLanguage;

/// Where two of these begin at one place, the longer is taken.
const CHANGES: &[(&str, &str)] = &[
    // Arrays.
    ("Q[1..N]", "Q[0..N-1]"),
    ("array[1..N]", "array[0..N - 1]"),
    ("* (N + 1)", "* N"),
    ("N + 1", "N"),
    ("q[N]", "q[N - 1]"),
    ("Q[N]", "Q[N - 1]"),
    ("q[1:]", "q"),
    ("q[1]", "q[0]"),
    ("q[2..]", "q[1..]"),
    ("i - 1", "i"),
    ("(row - 1)", "row"),
    // Loops.
    ("range(1, ", "range("),
    ("row ← 1 to N", "row ← 0 to N - 1"),
    ("row := 1 to N", "row := 0 to N - 1"),
    ("1 to N - 1", "0 to N - 2"),
    ("1 to col", "0 to col"),
    ("1..=N", "0..N"),
    ("1..col", "0..col"),
    ("i = 1", "i = 0"),
    ("i < N", "i < N - 1"),
    (" <= N", " < N"),
    // The first column and row, and the ones past the last.
    ("place(1", "place(0"),
    ("&mut q, 1", "&mut q, 0"),
    ("&mut m, 1", "&mut m, 0"),
    ("(1, 1)", "(0, 0)"),
    ("col + 1, 1", "col + 1, 0"),
    ("col = 1", "col = 0"),
    ("col := 1", "col := 0"),
    ("col ← 1", "col ← 0"),
    ("col == 1", "col == 0"),
    ("row = 1", "row = 0"),
    ("row = 1, 1", "row = 0, 0"),
    ("row := 1", "row := 0"),
    ("row ← 1", "row ← 0"),
    (" > N", " == N"),
    // The picture of a position. Pascal's strings always count from 1.
    ("[row - 1]", "[row]"),
    ("[col - 1]", "[col]"),
    ("charAt(row - 1)", "charAt(row)"),
    ("charAt(col - 1)", "charAt(col)"),
    ("] = 'x'", " + 1] = 'x'"),
];

/// The other strategies mark an empty column with a row that is not on the board.
pub const OF_STRATEGIES: &[(&str, &str)] = &[
    ("Q[i] > 0", "Q[i] ≥ 0"),
    ("and q[i]", "and q[i] >= 0"),
    ("Q[col] ← 0", "Q[col] ← -1"),
    ("q[col] = 0", "q[col] = -1"),
    ("q[1:] = [0]", "q[:] = [-1]"),
    ("q[1:] =", "q[:] ="),
    ("← 1 to N do", "← 0 to N - 1 do"),
    ("col ← 1 to N do", "col ← 0 to N - 1 do"),
    ("← 2 to N do", "← 1 to N - 1 do"),
    ("col ← 1 to K", "col ← 0 to K - 1"),
    ("K + 1", "K"),
    ("1 to j", "0 to j"),
    ("of 1..N", "of 0..N-1"),
    ("random(1, N)", "random(0, N - 1)"),
    ("randint(1, N)", "randint(0, N - 1)"),
    ("A to cut", "A before cut"),
];

pub fn from_zero(
    mut line: &str,
    language: CodeLanguage,
    more: &[(&'static str, &'static str)],
) -> String {
    let mut changed = String::new();
    while let Some(first) = line.chars().next() {
        let fitting = CHANGES.iter().chain(more).filter(|(from, _)| line.starts_with(from));
        let same = &line[..first.len_utf8()];
        let (from, to) = fitting.max_by_key(|(from, _)| from.len()).map_or((same, same), |it| *it);
        (changed, line) = (changed + to, &line[from.len()..]);
    }
    match language {
        CodeLanguage::Pseudocode | CodeLanguage::Pascal => changed.replace("==", "="),
        _ => changed,
    }
}
