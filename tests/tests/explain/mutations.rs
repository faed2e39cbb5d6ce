//! Seeded one-line changes to right programs, judged again here by brute force.
//!
//! `MUTATIONS=600 SEED=2 cargo test mutations -- --nocapture` prints the rates of a larger sample.

use super::*;
use std::time::Instant;

/// How a program shows its answers.
#[derive(Clone, Copy)]
enum Shows {
    Rows { first: usize },
    Grid { queen: char, empty: char },
    Count,
}

/// Each program, and what must be added to make it read N and print.
const PROGRAMS: [(&str, Shows, &str); 12] = [
    ("passed_down.py", Shows::Rows { first: 0 }, ""),
    ("in_place_from_one.py", Shows::Rows { first: 1 }, ""),
    ("write_then_test.py", Shows::Rows { first: 0 }, "print(queens(int(input())))"),
    (
        "letters.py",
        Shows::Grid { queen: 'Q', empty: '.' },
        "print(Solution().solveNQueens(int(input())))",
    ),
    ("zeros_and_ones.py", Shows::Grid { queen: '1', empty: '0' }, ""),
    ("field.py", Shows::Rows { first: 0 }, "print(all_solutions(int(input())))"),
    ("generator.py", Shows::Rows { first: 0 }, "print(list(queens(int(input()))))"),
    ("bit_masks.py", Shows::Count, ""),
    ("permutations.py", Shows::Rows { first: 0 }, ""),
    ("iterative.py", Shows::Rows { first: 0 }, ""),
    ("array.c", Shows::Rows { first: 0 }, ""),
    ("marks.pas", Shows::Rows { first: 1 }, ""),
];

const SLIPS: [(&str, &str); 24] = [
    (" + ", " - "),
    (" - ", " + "),
    (" == ", " != "),
    (" < ", " <= "),
    (" >= ", " > "),
    (" and ", " or "),
    (" or ", " and "),
    ("True", "False"),
    ("False", "True"),
    ("true", "false"),
    ("false", "true"),
    ("abs(", "("),
    (" + 1", ""),
    (" - 1", ""),
    (" + 1", " + 2"),
    ("range(n)", "range(n - 1)"),
    ("range(n)", "range(1, n)"),
    ("not ", ""),
    ("[:]", ""),
    ("list(", "("),
    ("continue", "break"),
    (" << ", " >> "),
    ("= 0", "= 1"),
    (" | ", " & "),
];

/// Every program that one slip, or one lost statement, makes of `text`, with the line's number.
fn mutations(text: &str, is_python: bool) -> Vec<(usize, String)> {
    let (lines, mut all) = (Vec::from_iter(text.lines()), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        let slips = SLIPS.iter().flat_map(|(old, new)| {
            line.match_indices(old)
                .map(move |(at, _)| [&line[..at], new, &line[at + old.len()..]].concat())
        });
        let is_statement = line.starts_with("      ")
            && !line.ends_with([':', '{', '}'])
            && (is_python || line.ends_with(';'));
        let lost =
            is_statement.then(|| line.replace(line.trim(), if is_python { "pass" } else { ";" }));
        for new in slips.chain(lost) {
            let mut changed = lines.clone();
            changed[index] = &new;
            all.push((index + 1, changed.join("\n") + "\n"));
        }
    }
    all
}

fn brute_force(n: usize, rows: Vec<usize>) -> Vec<Vec<usize>> {
    if rows.len() == n {
        let is_safe = (0..n).all(|a| (0..a).all(|b| rows[a].abs_diff(rows[b]) != a - b));
        return Vec::from_iter(is_safe.then_some(rows));
    }
    let unused = (0..n).filter(|row| !rows.contains(row));
    unused.flat_map(|row| brute_force(n, [&rows[..], &[row]].concat())).collect()
}

fn shows_just(solutions: &[Vec<usize>], output: &str, shows: Shows) -> bool {
    let (n, words) = (solutions[0].len(), output.split(|c: char| !c.is_ascii_digit() && c != '-'));
    let mut boards: Vec<Vec<usize>> = match shows {
        Shows::Count => return output.trim() == solutions.len().to_string(),
        Shows::Rows { first } => {
            let numbers = words.filter_map(|it| it.parse::<isize>().ok());
            Vec::from_iter(numbers.map(|it| (it as usize).wrapping_sub(first)))
                .chunks(n)
                .map(Vec::from)
                .collect()
        }
        Shows::Grid { queen, empty } => {
            let cells = Vec::from_iter(output.chars().filter(|c| [queen, empty].contains(c)));
            let place = |line: &[char]| match Vec::from_iter(
                (0..line.len()).filter(|at| line[*at] == queen),
            )[..]
            {
                [only] => only,
                _ => n,
            };
            cells.chunks(n * n).map(|board| board.chunks(n).map(place).collect()).collect()
        }
    };
    boards.sort();
    boards == solutions
}

/// Runs it with none of the product's code. `None` if it uses up its processor time at some size.
fn is_right(name: &str, text: &str, shows: Shows, truth: &[Vec<Vec<usize>>]) -> Option<bool> {
    let folder = Folder::with(name, text);
    let shell =
        |script: &str| run(Command::new("sh").args(["-c", script]).current_dir(folder.0.path()));
    let (build, start) = match name.rsplit('.').next() {
        Some("py") => ("true".into(), format!("python3 {name}")),
        Some("c") => (format!("gcc {name} -o a"), "./a".into()),
        _ => (format!("fpc {name} -oa"), "./a".into()),
    };
    let gives = |solutions: &Vec<Vec<usize>>| {
        let ran = shell(&format!(
            "ulimit -f 9999; ulimit -S -t 3; ulimit -v 999999; echo {} | {start} > out && cat out",
            solutions[0].len()
        ));
        const OUT_OF_TIME: i32 = 128 + 24;
        (ran.code != OUT_OF_TIME).then(|| ran.code == 0 && shows_just(solutions, &ran.out, shows))
    };
    if shell(&build).code != 0 {
        return Some(false);
    }
    truth.iter().map(gives).find(|given| *given != Some(true)).unwrap_or(Some(true))
}

#[test]
fn verdicts_agree_with_brute_force_and_a_fix_works_at_the_changed_line() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let truth = Vec::from_iter((4..=8).map(|n| brute_force(n, Vec::new())));
    let mut all = Vec::new();
    for (name, shows, ending) in PROGRAMS {
        assert_eq!(is_right(name, &(source(name) + ending), shows, &truth), Some(true), "{name}");
        let changed = mutations(&source(name), name.ends_with(".py"));
        all.extend(changed.into_iter().map(|(line, text)| (name, shows, ending, line, text)));
    }
    fastrand::Rng::with_seed(setting("SEED", 1) as u64).shuffle(&mut all);
    all.truncate(setting("MUTATIONS", 40));

    let [mut agreed, mut wrong, mut fixed, mut blamed, mut as_one] = [0; 5];
    let (mut falsehoods, mut times) = (Vec::new(), Vec::new());
    for (name, shows, ending, line, text) in &all {
        let judged_as =
            |text: &str, shows| is_right(name, &format!("{text}\n{ending}"), shows, &truth);
        let outcome = judged_as(text, *shows);
        let start = Instant::now();
        let (found, is_right) = (
            explain(name, text, if outcome.is_none() { "--seconds 1" } else { "" }),
            outcome == Some(true),
        );
        times.extend((!is_right).then(|| (name.ends_with(".py"), start.elapsed())));
        let about = format!(
            "{name}:{line} {} => {} {} {}",
            text.lines().nth(line - 1).unwrap().trim(),
            found["line"],
            found["message"],
            found["fix"]["patch"]
        );
        // Nothing says that it must give them all, so one solution is right, as one.
        let gives_less = found["verdict"] == "right"
            && !is_right
            && !found["gives"].to_string().contains("all")
            && !found["gives"].to_string().contains("count");
        let is_decided = found["verdict"] != "unknown";
        // Nor does anything say where its rows are counted from.
        let other_base = if let Shows::Rows { first } = shows {
            Shows::Rows { first: 1 - first }
        } else {
            *shows
        };
        let is_false = |text: &str| {
            [*shows, other_base].into_iter().all(|shows| judged_as(text, shows) == Some(false))
        };
        let mended = found["fix"]["source"].as_str();
        if (is_decided && !gives_less && (found["verdict"] == "right") != is_right)
            || mended.is_some_and(is_false)
        {
            falsehoods.push(about);
            continue;
        }
        agreed += usize::from(is_decided);
        as_one += usize::from(gives_less);
        if !is_right && !gives_less {
            (wrong, fixed, blamed) = (
                wrong + 1,
                fixed + usize::from(mended.is_some()),
                blamed + usize::from(found["line"] == *line),
            );
            if mended.is_none() || found["line"] != *line {
                println!("{about}");
            }
        }
    }
    println!(
        "{agreed} of {} verdicts agree, and the rest are unknown; {as_one} are right as one solution",
        all.len()
    );
    println!(
        "of {wrong} wrong programs, {fixed} have a fix that works, and {blamed} have the changed line blamed"
    );
    times.sort();
    for own in times.chunk_by(|one, next| one.0 == next.0) {
        println!(
            "the median for a verdict and its search is {:.1?} in {}",
            own[own.len() / 2].1,
            if own[0].0 { "Python" } else { "C and Pascal" }
        );
    }
    assert!(falsehoods.is_empty(), "false verdicts or fixes: {falsehoods:#?}");
    assert!(
        100 * agreed >= 90 * all.len() && 100 * fixed >= 85 * wrong && 100 * blamed >= 75 * wrong
    );
}
