//! The ways in which students' programs print their solutions.

use super::Rows;

/// Writes the solution of that number, counted from 1.
type Style = fn(usize, &Rows) -> String;

pub fn join(rows: &Rows, base: usize, separator: &str) -> String {
    Vec::from_iter(rows.iter().map(|row| (row - 1 + base).to_string())).join(separator)
}

fn pairs(rows: &Rows, write: fn(usize, usize) -> String, separator: &str) -> String {
    Vec::from_iter((1..).zip(rows).map(|(col, row)| write(*row, col))).join(separator)
}

fn grid(
    rows: &Rows,
    [empty, queen, between]: [&str; 3],
    line: fn(usize, String) -> String,
) -> Vec<String> {
    let cells = |row| Vec::from_iter(rows.iter().map(|at| if *at == row { queen } else { empty }));
    (1..=rows.len()).map(|row| line(row, cells(row).join(between))).collect()
}

fn plain_grid(rows: &Rows, symbols: [&str; 3]) -> String {
    grid(rows, symbols, |_, line| line + "\n").concat()
}

/// Each with what goes before the first solution, between two, and after the last.
#[rustfmt::skip]
pub const STYLES: &[([&str; 3], Style)] = &[
    (["", "\n", "\n"], |_, q| join(q, 1, " ")),
    (["", "\n\n", ""], |_, q| join(q, 0, ",") + ","),
    (["N = 6\n", "\r\n", "\r\nTime: 0.013 s\r\n"], |_, q| join(q, 1, "\t")),
    (["2026-12-25 10:30:00\n", "\n", "\nNodes: 15720\n"], |_, q| join(q, 1, "; ")),
    (["Homework 3, by 41023\n", "\n", "\nFound them in 12 ms\n"], |_, q| join(q, 1, "-")),
    (["", "\n", ""], |_, q| join(q, 1, " -> ")),
    (["", "\n", ""], |_, q| join(q, 1, "，")),
    (["", "\n", ""], |_, q| format!("|{}|", join(q, 1, "|"))),
    (["", "\n", "\n"], |_, q| format!("({})", join(q, 0, ", "))),
    (["", "\n", "\n"], |_, q| format!("{{{}}}", join(q, 1, ","))),
    (["", "\n", "\n"], |_, q| format!("[{}.]", join(q, 0, ". "))),
    (["", "\n", "\n"], |_, q| format!("[{}.0]", join(q, 0, ".0, "))),
    (["", "\n", "\n"], |_, q| join(q, 1, ".000000 ") + ".000000"),
    (["", "\n", "\n"], |_, q| Vec::from_iter(q.iter().map(|row| format!("{:.18e}", *row as f64).replace('e', "e+0"))).join(" ")),
    (["", "\n", "\n"], |_, q| format!("[1] {}", join(q, 1, " "))),
    (["", "\n", "\n"], |_, q| format!("['{}']", join(q, 1, "', '"))),
    (["", "; ", "\n"], |_, q| join(q, 1, " ")),
    (["", "\n\n", "\n"], |_, q| join(q, 1, "\n")),
    (["Enter N (4-12): ", "\n", "\n0.0123 s\nTime: 0.000123 s\n"], |_, q| format!("[{}]", join(q, 0, ", "))),
    (["11012345 王小明\nB10901234\n113/03/05\n", "\n", "\n[Done] exited with code=0 in 0.123 seconds\n"], |_, q| join(q, 1, " ")),
    (["", "\n", "\n"], |_, q| format!("[np.int64({})]", join(q, 0, "), np.int64("))),
    (["", "  ", "\n"], |i, q| format!("第{i}組: {}", join(q, 1, " "))),
    (["", "\n", "\n"], |i, q| format!("第{i}种解法{}", join(q, 1, " "))),
    (["", "\n\n", "\n"], |_, q| pairs(q, |r, c| format!("Queen {c} is placed at row {r} column {c}"), "\n")),
    (["", "\n\n", "\n"], |_, q| pairs(q, |r, c| format!("皇后{c}放在第{r}行第{c}列"), "\n")),
    (["學號：11012345\nEnter N: ", "....................\n", "請按任意鍵繼續 . . .\n"], |_, q| plain_grid(q, [".", "Q", " "])),
    (["", "", ""], |i, q| format!("No. {}\n{}", 99 + i, plain_grid(q, ["0", "1", " "]))),
    (["", "\n", ""], |_, q| grid(q, ["0", "1", "\t"], |row, line| format!("{row}\t{line}\n\n")).concat()),
    (["", "\n", "\n"], |i, q| format!("Solution {i}: {}", join(q, 1, " "))),
    (["", "\n", "\n"], |i, q| format!("Solution #{i} = [{}] (valid)", join(q, 0, ", "))),
    (["", "\n", "\n"], |i, q| format!("Solution {i} {}", join(q, 1, " "))),
    (["", "\n", "\n"], |i, q| format!("No. {i}\n{}", join(q, 1, " "))),
    (["", "\n", "\n"], |i, q| format!("{i}. {}", join(q, 1, " "))),
    (["", "\n", "\n"], |i, q| format!("{i:3}) {}  ok", join(q, 1, " "))),
    (["", "\n", "\n"], |i, q| format!("{i},{}", join(q, 0, ","))),
    (["八皇后問題\n", "\n", "\n共 {total} 組解\n"], |i, q| format!("第 {i} 組解：{} ", join(q, 1, " "))),
    (["", "\n", "\n"], |i, q| format!("第{i}种解法 {}", join(q, 1, "、"))),
    (["[", ", ", "]"], |_, q| format!("[{}]", join(q, 0, ", "))),
    (["{\n \"n\": 6,\n \"solutions\": [\n", ",\n", "\n ]\n}"], |_, q| format!("  [\n   {}\n  ]", join(q, 0, ",\n   "))),
    (["", "\n", "\n"], |_, q| pairs(q, |r, c| format!("({r},{c})"), " ")),
    (["", "\n", "\n"], |i, q| format!("Solution {i}: [{}]", pairs(q, |r, c| format!("({}, {})", r - 1, c - 1), ", "))),
    (["[", ",", "]"], |_, q| format!("[{}]", pairs(q, |r, c| format!("[{r},{c}]"), ","))),
    (["[", ",", "]"], |_, q| format!("[{}]", pairs(q, |r, c| format!("{{\"row\": {r}, \"col\": {c}}}"), ","))),
    (["", "\n", "\n"], |_, q| pairs(q, |r, c| format!("{r},{c}"), " ")),
    (["", "\n", "\n"], |_, q| pairs(q, |r, c| format!("r{r}c{c}"), " ")),
    (["", "\n", "\n"], |_, q| pairs(q, |r, c| format!("Q[{c}]={r}"), " ")),
    (["", "\n", "\n"], |_, q| format!("{{{}}}", pairs(q, |r, c| format!("{c}: {r}"), ", "))),
    (["", "\n", "\n"], |_, q| pairs(q, |r, c| format!("{}{r}", char::from(b'a' + c as u8 - 1)), " ")),
    (["", "\n", "\n"], |_, q| pairs(q, |r, c| format!("{r} {c}"), "\n")),
    (["", "\n\n", "\n"], |_, q| pairs(q, |r, c| format!("Queen {c}: row {r}, column {c}"), "\n")),
    (["", "\n", "\n"], |i, q| format!("Solution {i}\n{}", pairs(q, |r, c| format!("Queen {c} at ({r}, {c})"), "\n"))),
    (["", "", ""], |_, q| plain_grid(q, [".", "Q", ""])),
    (["", "\n", "{total}\n"], |_, q| plain_grid(q, ["0", "1", ""])),
    (["", "----\n", ""], |_, q| plain_grid(q, ["-", "Q", " "])),
    (["", "\n", ""], |_, q| plain_grid(q, ["O", "X", " "])),
    (["", "\n", ""], |_, q| plain_grid(q, ["0", "8", " "])),
    (["", "\n", ""], |_, q| plain_grid(q, ["□", "■", ""])),
    (["", "\n", ""], |_, q| plain_grid(q, ["口", "后", ""])),
    (["", "\n", ""], |_, q| plain_grid(q, ["⬜", "👑", ""])),
    (["", "\n", ""], |_, q| plain_grid(q, ["False", "True", " "])),
    (["", "\n", ""], |_, q| plain_grid(q, ["", "Q", ","])),
    (["", "\n", ""], |_, q| plain_grid(q, ["[ ]", "[Q]", ""])),
    (["", "\n", ""], |_, q| plain_grid(q, [" ", "Q", ""])),
    (["", "", ""], |i, q| format!("Solution {i}:\n{}", grid(q, [" ", "*", " "], |_, line| format!("  {line}\n")).concat())),
    (["", "\n", ""], |_, q| plain_grid(q, ["\u{3000}", "后", ""])),
    (["", "", ""], |i, q| format!("No. {i}\n{}", plain_grid(q, ["0", "1", " "]))),
    (["", "\n", ""], |i, q| format!("Solution {i}: {}\n{}", join(q, 0, " "), plain_grid(q, ["_", "Q", " "]))),
    (["", "\n", ""], |_, q| grid(q, [" ", "Q", " | "], |_, line| format!("+---+---+\n| {line} |\n")).concat() + "+---+---+\n"),
    (["", "\n", ""], |_, q| format!("  {}\n", join(&(1..=q.len()).collect(), 1, " ")) + &grid(q, [".", "Q", " "], |row, line| format!("{row} {line}\n")).concat()),
    (["", "\n", ""], |_, q| grid(q, ["0", "1", ", "], |_, line| format!("[{line}]\n")).concat()),
    (["", "\n", ""], |_, q| format!("[{}]", grid(q, ["0", "1", " "], |_, line| format!("[{line}]")).join("\n "))),
    (["[", ",", "]"], |_, q| format!("[{}]", grid(q, ["0", "1", ","], |_, line| format!("[{line}]")).join(","))),
    (["[", ",", "]"], |_, q| format!("[{}]", grid(q, [".", "Q", ""], |_, line| format!("\"{line}\"")).join(","))),
    (["[", ", ", "]"], |_, q| format!("[{}]", grid(q, [".", "Q", ""], |_, line| line).join(", "))),
    (["", "\n", ""], |_, q| format!("[{}]", grid(q, ["'.'", "'Q'", ", "], |_, line| format!("[{line}]")).join(", "))),
    (["[\n", ",\n", "\n]"], |_, q| format!(" [\n{}\n ]", grid(q, [".", "Q", ""], |_, line| format!("  \"{line}\"")).join(",\n"))),
    (["[\n", ",\n", "\n]"], |_, q| format!(" [\n{}\n ]", grid(q, ["0", "1", ",\n   "], |_, line| format!("  [\n   {line}\n  ]")).join(",\n"))),
];

#[rustfmt::skip]
pub const DIGIT_STYLES: &[([&str; 3], Style)] = &[
    (["", "\n", "\nTotal: {total}\n"], |_, q| join(q, 1, "")),
    (["8\n", "\n", "\n"], |_, q| join(q, 0, "")),
    (["", " ", "\n"], |_, q| join(q, 1, "")),
    (["", "\n", "\n"], |i, q| format!("{i}: {}", join(q, 1, ""))),
    (["[", ", ", "]"], |_, q| format!("\"{}\"", join(q, 0, ""))),
];

pub fn written(([before, between, after], style): &([&str; 3], Style), answers: &[Rows]) -> String {
    let texts = Vec::from_iter((1..).zip(answers).map(|(index, rows)| style(index, rows)));
    let after = after.replace("{total}", &answers.len().to_string());
    format!("{before}{}{after}", texts.join(between))
}
