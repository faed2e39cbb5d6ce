//! A seeded class is marked by us and by a plain judge that shares no code with ours.

use super::*;
use std::io::Write;
use std::process::Stdio;

const SIZES_AND_POINTS: [(usize, u64); 6] = [(1, 1), (3, 1), (4, 1), (6, 1), (8, 2), (7, 4)];

/// Slips in the search, and in what is printed.
const SLIPS: [(&str, &str); 22] = [
    ("count = 0", "count = 1"),
    ("count += 1", "count += 2"),
    ("count += 1", "count = 1"),
    ("queens[:]", "queens"),
    ("queens[:]", "queens[::-1]"),
    ("queens[:]", "queens[1:]"),
    ("if first is None", "if True"),
    ("if first is None", "if count == 2"),
    ("abs(col - other)", "col - other"),
    ("col != other and ", ""),
    ("row - above", "1"),
    ("range(n)", "range(1, n)"),
    ("range(n)", "range(min(n, 6))"),
    ("range(n)", "reversed(range(n))"),
    ("== n:", "== n - 1:"),
    ("col + 1 for", "col for"),
    ("if first:", "if True:"),
    ("print(\"No solution\")", "pass"),
    ("print(count)", "print(count // 2)"),
    ("print(count)", "count and print(count)"),
    ("int(input())", "max(4, int(input()))"),
    ("            queens.pop()", "            queens.pop()\n            if count: return"),
];

fn solutions(n: usize, queens: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    if queens.len() == n {
        return found.push(queens.clone());
    }
    for col in 1..=n {
        if queens
            .iter()
            .rev()
            .zip(1..)
            .all(|(other, apart)| *other != col && other.abs_diff(col) != apart)
        {
            queens.push(col);
            solutions(n, queens, found);
            queens.pop();
        }
    }
}

/// As an online judge would: by the exit status, and word by word.
fn passes(python: &str, program: &str, n: usize) -> bool {
    let mut found = Vec::new();
    solutions(n, &mut Vec::new(), &mut found);
    let first = found
        .first()
        .map_or("No solution".into(), |first| format!("{first:?}").replace(['[', ']', ','], ""));
    let mut child = Command::new(python)
        .args(["-S", "-c", program])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    writeln!(child.stdin.take().unwrap(), "{n}").unwrap();
    let ran = child.wait_with_output().unwrap();
    ran.status.success()
        && String::from_utf8_lossy(&ran.stdout).split_whitespace().eq(format!(
            "{first} {}",
            found.len()
        )
        .split_whitespace())
}

#[test]
fn no_score_differs_from_a_plain_judges() {
    let count = std::env::var("STUDENTS").map_or(SLIPS.len(), |count| count.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(9);
    let program = |student: usize| {
        let second = random.choice(SLIPS).filter(|_| student >= SLIPS.len());
        [SLIPS[student % SLIPS.len()]]
            .into_iter()
            .chain(second)
            .fold(source("first_and_count.py"), |text, (old, new)| text.replacen(old, new, 1))
    };
    let programs = Vec::from_iter((0..count).map(program));
    let add = |folder: Folder, (student, text): (usize, &String)| {
        folder.and(&format!("c/{student:04}.py"), text)
    };
    let folder = programs
        .iter()
        .enumerate()
        .fold(Folder::with("a.toml", &WEEK_9.replace("size = 9", "size = 7")), add);
    let report: Value =
        serde_json::from_str(&folder.run("check --run --assignment a.toml c --format json").out)
            .unwrap();
    // What is on the PATH may be a version manager's slow stand-in.
    let python =
        run(Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"])).out;
    let mut differences = Vec::new();
    for (student, text) in programs.iter().enumerate() {
        let score: u64 = SIZES_AND_POINTS
            .iter()
            .filter(|(n, _)| passes(&python, text, *n))
            .map(|(_, points)| points)
            .sum();
        let file = &report["files"][student];
        differences.extend(
            (file["score"] != score).then(|| {
                format!("{score}, and we gave {}: {}\n{text}", file["score"], file["tests"])
            }),
        );
    }
    assert!(
        differences.is_empty(),
        "{} of {count}:\n{}",
        differences.len(),
        differences.join("\n")
    );
}
