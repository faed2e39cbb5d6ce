//! How long `queens explain` and `check --run` take, against the same programs with nothing watching.

use super::timing::{Entrant, race, spread};
use anyhow::{Result, ensure};
use std::path::Path;
use std::process::Command;
use xshell::{Shell, cmd};

/// Each language, a usual program that reads N, and how its author would build and start it.
const PROGRAMS: [(&str, &str, &str); 6] = [
    ("Python", "passed_down.py", "PYTHON passed_down.py"),
    ("Java", "Statics.java", "javac -d . Statics.java && java school.week9.Statics"),
    ("JavaScript", "lines.mjs", "node lines.mjs"),
    ("C", "array.c", "gcc array.c && ./a.out"),
    ("C++", "containers.cpp", "g++ containers.cpp && ./a.out"),
    ("Pascal", "marks.pas", "fpc marks.pas && ./marks"),
];
const CLASS: usize = 200;
/// For each of those, what is replaced to make it wrong.
const SLIPS: [(&str, &str); 6] = [
    ("len(queens) - col", "len(queens) + col"),
    ("col - other", "col + other"),
    ("length - col", "length + col"),
    ("col - i", "col + i"),
    ("place(row + 1)", "place(row + 2)"),
    ("c[i - j] := false", "c[i + j] := false"),
];

pub fn table(sh: &Shell, queens: &Path, rounds: u32) -> Result<()> {
    let folder = sh.create_temp_dir()?;
    let source = |name: &str| sh.read_file(format!("tests/tests/explain/programs/{name}"));
    let entrant = |program: &Path, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(folder.path());
        Entrant { command, answer: None }
    };
    let medians = |entrants: &mut [Entrant], rounds| {
        let costs = race(entrants, rounds)?;
        anyhow::Ok(Vec::from_iter(
            costs.iter().map(|costs| spread(costs.iter().map(|cost| cost.wall))[1]),
        ))
    };
    // What is on the PATH may be a version manager's slow stand-in.
    let python = cmd!(sh, "python3 -c 'import sys; print(sys.executable)'").read()?;
    println!(
        "| language | `explain` | against building and running it alone | recording N = 8 | lines | with a slip, and its fix | against the right one |\n|---|---|---|---|---|---|---|"
    );
    let mut java_alone = 0.0;
    for ((language, name, alone), (right, wrong)) in PROGRAMS.into_iter().zip(SLIPS) {
        sh.write_file(folder.path().join("wrong").join(name), source(name)?.replace(right, wrong))?;
        let mending = [
            "-c",
            r#""$0" explain "wrong/$1" --format json | grep -q '"patch"'"#,
            &queens.to_string_lossy(),
            name,
        ];
        sh.write_file(folder.path().join(name), source(name)?)?;
        let alone = format!("echo 8 | ({})", alone.replace("PYTHON", &python));
        let recording =
            |size| entrant(queens, &["explain", name, "--size", size, "--save", "a.queens"]);
        let times = medians(
            &mut [
                entrant(queens, &["explain", name]),
                entrant(Path::new("sh"), &["-c", &alone]),
                recording("4"),
                recording("8"),
                entrant(Path::new("sh"), &mending),
            ],
            rounds,
        )?;
        let saved = sh.read_file(folder.path().join("a.queens"))?;
        let lines = saved.lines().filter(|line| line.starts_with(char::is_numeric)).count();
        ensure!(lines > 0 && !saved.contains("[\"cut\"]"), "{name} was not recorded whole");
        // N = 4 has all the same compiling, and next to no steps.
        println!(
            "| {language} | {:.1} s | {:.1}× | {:.1} s | {lines} | {:.1} s | {:.1}× |",
            times[0],
            times[0] / times[1],
            (times[3] - times[2]).max(0.0),
            times[4],
            times[4] / times[0]
        );
        java_alone = if language == "Java" { times[1] } else { java_alone };
    }
    for student in 0..CLASS {
        let name = ["Solution.java", "Statics.java"][student % 2];
        sh.write_file(folder.path().join(format!("class/{student}.java")), source(name)?)?;
    }
    let time = medians(&mut [entrant(queens, &["check", "--run", "--all", "class"])], 1)?[0];
    println!(
        "\n{CLASS} Java programs are marked in {time:.0} s: each in {:.1}× the time to build and run one alone.",
        time / CLASS as f64 / java_alone
    );
    Ok(())
}

/// Classes of three sizes under an assignment of six tests, up to N = 10. Half of the programs have a slip.
pub fn classes(sh: &Shell, queens: &Path) -> Result<()> {
    const SLIPS: [(&str, &str); 5] = [
        ("queens[:]", "queens"),
        ("count = 0", "count = 1"),
        ("if first:", "if True:"),
        ("if first is None", "if True"),
        ("            queens.pop()", "            queens.pop()\n            if count: return"),
    ];
    let folder = sh.create_temp_dir()?;
    let right = sh.read_file("tests/tests/explain/programs/first_and_count.py")?;
    let assignment = sh.read_file("assets/assignments/first-and-count.toml")?;
    sh.write_file(folder.path().join("a.toml"), assignment.replace("size = 9", "size = 10"))?;
    println!("\n| Python programs | seconds | against 60 | memory |\n|---|---|---|---|");
    let mut first = None;
    for count in [60, CLASS, 600] {
        for student in 0..count {
            let text =
                SLIPS.get(student % 10).map_or(right.clone(), |(old, new)| right.replace(old, new));
            sh.write_file(folder.path().join(format!("class/{student}.py")), text)?;
        }
        let mut command = Command::new("sh");
        // Some of them fail, which is status 1.
        let line = "\"$0\" check --run --assignment a.toml class -o report.html --feedback feedback.zip; test $? = 1";
        command.args(["-c", line]).arg(queens).current_dir(folder.path());
        let cost = &race(&mut [Entrant { command, answer: None }], 1)?[0][0];
        println!(
            "| {count} | {:.0} | {:.1}× | {:.0} MB |",
            cost.wall,
            cost.wall / *first.get_or_insert(cost.wall),
            cost.peak_bytes as f64 / 1e6
        );
    }
    Ok(())
}
