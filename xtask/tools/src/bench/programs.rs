//! How long `queens explain` takes, against running the same program with nothing watching.

use super::timing::{Entrant, race, spread};
use anyhow::{Result, ensure};
use std::path::Path;
use std::process::Command;
use xshell::{Shell, cmd};

const PROGRAMS: &str = "tests/tests/explain/programs";

pub fn table(sh: &Shell, queens: &Path, rounds: u32) -> Result<()> {
    let folder = sh.create_temp_dir()?;
    let (python, cpp) = (
        sh.read_file(format!("{PROGRAMS}/passed_down.py"))?,
        sh.read_file(format!("{PROGRAMS}/strings.cpp"))?,
    );
    let main = "#include <string>\n#include <vector>\nusing namespace std;\n#include \"a.cpp\"\nint main() { Solution().solveNQueens(6); }";
    let plain = python.replace("int(input(\"N? \"))", "8");
    for (name, text) in
        [("a.py", &*python), ("plain.py", &plain), ("a.cpp", &cpp), ("main.cpp", main)]
    {
        sh.write_file(folder.path().join(name), text)?;
    }
    let entrant = |program: &Path, arguments: &str| {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).current_dir(folder.path());
        Entrant { command, answer: None }
    };
    let interpreter = cmd!(sh, "python3 -c 'import sys; print(sys.executable)'").read()?;
    println!("{}", super::HEADING);
    for (arguments, (rival, its_arguments), against) in [
        ("explain a.py", (&*interpreter, "plain.py"), "Python alone at N = 8"),
        ("explain a.py --size 8 --save a.queens", (&*interpreter, "plain.py"), "the same"),
        ("explain a.cpp --size 6 --save a.queens", ("g++", "-g main.cpp"), "g++ alone"),
    ] {
        let costs = race(
            &mut [entrant(queens, arguments), entrant(Path::new(rival), its_arguments)],
            rounds,
        )?;
        let [ours, theirs] = [0, 1].map(|it| spread(costs[it].iter().map(|cost| cost.wall))[1]);
        let recording = sh.read_file(folder.path().join("a.queens")).unwrap_or_default();
        ensure!(!recording.contains("[\"cut\"]"), "{arguments} did not record the whole run");
        let lines = recording.lines().filter(|line| line.starts_with(char::is_numeric)).count();
        let lines = if lines > 0 { format!(", {lines} lines") } else { String::new() };
        println!(
            "| {arguments}{lines} | {against} | {ours:.2} s | {theirs:.2} s | {:.1}× as long |",
            ours / theirs
        );
    }
    Ok(())
}
