//! Each problem's plain search, against a textbook program in C that makes the same choices.

use super::timing::{Entrant, race, spread};
use anyhow::{Context, Result};
use std::path::Path;
use std::process::Command;
use xshell::{Shell, cmd};

/// These are the instances that `textbook.c` has.
fn instances() -> Vec<(&'static str, String)> {
    let joined = |all: &mut dyn Iterator<Item = String>| Vec::from_iter(all).join(" ");
    let numbers = |count: u32| joined(&mut (1..=count).map(|number| number.to_string()));
    let band = |count: u32, reach: u32| {
        joined(&mut (0..count).flat_map(|one| {
            (1..=reach).map(move |by| format!("{}-{}", one + 1, (one + by) % count + 1))
        }))
    };
    vec![
        ("permutations", numbers(11)),
        ("subsets", numbers(27)),
        ("subset-sum", format!("{} = 248", numbers(31))),
        (
            "knapsack",
            format!(
                "{} <= 12001",
                joined(&mut (1..=24).map(|item| format!("{0}:{0}", 1_000 + 2 * item)))
            ),
        ),
        ("maze", "6x6".into()),
        (
            "sudoku",
            "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
                .into(),
        ),
        ("colouring", format!("{} colours 5", band(16, 2))),
        ("hamilton", band(17, 3)),
        ("knights-tour", "5 r1c1".into()),
    ]
}

pub fn table(sh: &Shell, queens: &Path, rounds: u32) -> Result<()> {
    let folder = sh.create_temp_dir()?;
    let textbook = folder.path().join("textbook");
    cmd!(sh, "gcc -std=c11 -O2 -Wall -Wextra -pedantic -Werror -o {textbook} xtask/tools/src/bench/textbook.c").run()?;
    println!("| problem | nodes | ours | C | ours over C |\n|---|---|---|---|---|");
    for (problem, instance) in instances() {
        let nodes = cmd!(sh, "{textbook} {problem}")
            .read()?
            .parse()
            .context("the textbook program's count of nodes")?;
        let (mut ours, mut theirs) = (Command::new(queens), Command::new(&textbook));
        ours.args(["stats", "--problem", problem, "--instance", &instance]);
        theirs.arg(problem);
        // Both must print the same number of nodes, which shows that they make the same choices.
        let costs = race(
            &mut [ours, theirs].map(|command| Entrant { command, answer: Some(nodes) }),
            rounds,
        )?;
        let [_, ratio, _] =
            spread(costs[0].iter().zip(&costs[1]).map(|(ours, theirs)| ours.cpu / theirs.cpu));
        let [ours, theirs] = [0, 1].map(|side| spread(costs[side].iter().map(|cost| cost.cpu))[1]);
        println!(
            "| {problem} | {} | {ours:.2} s | {theirs:.2} s | {ratio:.1}× |",
            queens_present::grouped(nodes)
        );
    }
    Ok(())
}
