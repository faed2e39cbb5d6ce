//! `cargo xtask bench`: the command line's speed, as ratios measured side by side.

mod peer;
mod problems;
mod programs;
mod shards;
mod timing;

use crate::dist::target::{Builder, Target};
use anyhow::Result;
use peer::Peer;
use queens_core::Instructions;
use std::fmt::Display;
use std::path::Path;
use std::process::Command;
use timing::{Cost, Entrant, published, race, spread};
use xshell::{Shell, cmd};

const HEADING: &str = "| work | against | ours | theirs | ratio |\n|---|---|---|---|---|";

type Clock = fn(&Cost) -> f64;

#[derive(clap::Args)]
pub struct Bench {
    /// Another counter to race, on one thread. An n in braces stands for the size; without it, the size
    /// is added at the end. It must print the count. To be sampled at N = 22, it takes {part}, from 0, of {parts}
    #[arg(long, value_name = "COMMAND")]
    peer: Vec<Peer>,
    /// How often each program runs; five times as often where it takes under a second
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Also count N = 20, once: under a minute, and about seven for each peer
    #[arg(long)]
    long: bool,
    /// Measure shards against the whole instead, and N = 22 by samples
    #[arg(long, conflicts_with_all = ["long", "visualizer", "programs", "strategies", "classes", "problems"])]
    shards: bool,
    /// Measure the visualizer's seeks, frames and memory instead
    #[arg(long, conflicts_with = "peer")]
    visualizer: bool,
    /// Measure `queens explain` instead
    #[arg(long, conflicts_with_all = ["peer", "visualizer"])]
    programs: bool,
    /// Measure the marking of classes under an assignment instead
    #[arg(long, conflicts_with_all = ["peer", "visualizer", "programs", "strategies"])]
    classes: bool,
    /// Measure `queens compare` instead
    #[arg(long, conflicts_with_all = ["peer", "visualizer", "programs"])]
    strategies: bool,
    /// Measure the other problems against textbook programs in C instead
    #[arg(long, conflicts_with_all = ["peer", "visualizer", "programs", "strategies", "classes"])]
    problems: bool,
}

impl Bench {
    pub fn run(self, sh: &Shell) -> Result<()> {
        if self.visualizer {
            let visualizer = Builder::find(sh, Target::HOST)?.build(sh)?.join("queens-viz");
            return Ok(cmd!(sh, "{visualizer} --benchmark").run()?);
        }
        cmd!(sh, "cargo build --locked --release --package=queens-cli --bins --examples").run()?;
        let built = crate::workspace::target_dir(sh)?.join("release");
        if self.shards {
            return shards::table(&built.join("queens"), &self.peer, self.rounds);
        } else if self.classes {
            return programs::classes(sh, &built.join("queens"));
        } else if self.problems {
            xtask::packages::ensure(sh, xtask::packages::LISTINGS)?;
            return problems::table(sh, &built.join("queens"), self.rounds);
        } else if self.programs {
            xtask::packages::ensure(sh, xtask::packages::LISTINGS)?;
            return programs::table(sh, &built.join("queens"), self.rounds);
        }
        if self.strategies { self.climbs(&built) } else { self.table(&built) }
    }

    fn climbs(&self, built: &Path) -> Result<()> {
        let mut entrants = ["hill-climbing --runs 100000", "backtracking --all 10"].map(|flags| {
            let mut command = Command::new(built.join("queens"));
            command.args(["compare", "--strategy"]).args(flags.split(' '));
            Entrant { command, answer: None }
        });
        let costs = race(&mut entrants, self.rounds.saturating_mul(5))?;
        println!("{HEADING}");
        row("100,000 hill climbs at N = 8", "backtracking through N = 10", &costs, 1, |it| it.wall);
        Ok(())
    }

    fn table(&self, built: &Path) -> Result<()> {
        let program = |name: &str, arguments: &str, answer| {
            let mut command = Command::new(built.join(name));
            command.args(arguments.split(' '));
            Entrant { command, answer }
        };
        let count =
            |n: usize, flags: &str| program("queens", &format!("count {n} {flags}"), published(n));
        let peers = |n| -> Result<Vec<Entrant>> {
            let entrant =
                |it: &Peer| Ok(Entrant { command: it.command(n, 0, 1)?, answer: published(n) });
            self.peer.iter().map(entrant).collect()
        };
        let quick = self.rounds.saturating_mul(5);
        let sets = Instructions::available();
        let cores = std::thread::available_parallelism()?;
        println!("{}, {cores} cores; medians, and the range of the ratio\n", sets[0].name());
        println!("{HEADING}");

        let sizes = [(16, quick), (18, self.rounds), (20, self.long.into())];
        for (n, rounds) in sizes.into_iter().filter(|it| it.1 > 0) {
            let mut entrants = vec![count(n, "--threads 1")];
            entrants.extend(peers(n)?);
            let costs = race(&mut entrants, rounds)?;
            let work = format!("count {n}");
            if self.peer.is_empty() {
                let [_, ours, _] = spread(costs[0].iter().map(|cost| cost.cpu));
                println!("| {work} | no --peer was given | {ours:.3} s | | |");
            }
            for (rival, peer) in (1..).zip(&self.peer) {
                row(&work, peer, &costs, rival, |it| it.cpu);
            }
        }
        let costs = race(&mut [count(17, "--threads 2"), count(17, "--threads 1")], quick)?;
        row("count 17, two threads, wall time", "one thread", &costs, 1, |it| it.wall);

        let baseline = program("examples/textbook", "15", published(15));
        let costs =
            race(&mut [program("queens", "solve 15 --threads 1", None), baseline], self.rounds)?;
        row("solve 15, thrown away", "textbook counter", &costs, 1, |it| it.cpu);

        let costs = race(&mut [program("queens", "solve 16", None)], self.rounds)?;
        let [_, _, peak] = spread(costs[0].iter().map(|cost| cost.peak_bytes as f64 / 1e6));
        println!("| solve 16, peak memory | | {peak:.1} MB | | |");

        let with =
            |set: &Instructions| count(16, &format!("--threads 1 --instructions {}", set.name()));
        let costs = race(&mut Vec::from_iter(sets.iter().map(with)), quick)?;
        for (rival, set) in sets.iter().enumerate().skip(1) {
            row("count 16", format!("our own {}", set.name()), &costs, rival, |it| it.cpu);
        }
        if let Some(sse4) = sets.iter().find(|it| it.name() == "sse4") {
            let mut entrants = vec![with(sse4), count(16, "--threads 1 --instructions portable")];
            entrants.extend(peers(16)?);
            let (costs, work) = (race(&mut entrants, quick)?, "count 16 with sse4");
            row(work, "our own portable", &costs, 1, |it| it.cpu);
            for (rival, peer) in (2..).zip(&self.peer) {
                row(work, peer, &costs, rival, |it| it.cpu);
            }
        }
        Ok(())
    }
}

/// The first entrant against the one at `rival`.
fn row(work: &str, against: impl Display, costs: &[Vec<Cost>], rival: usize, seconds: Clock) {
    let (ours, theirs) = (&costs[0], &costs[rival]);
    let [low, ratio, high] =
        spread(ours.iter().zip(theirs).map(|(ours, theirs)| seconds(theirs) / seconds(ours)));
    let [ours, theirs] = [ours, theirs].map(|costs| spread(costs.iter().map(seconds))[1]);
    println!(
        "| {work} | {against} | {ours:.3} s | {theirs:.3} s | {ratio:.2}× ({low:.2} to {high:.2}) |"
    );
}
