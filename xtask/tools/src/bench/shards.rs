//! What shards cost against the whole, and N = 22 by samples.

use super::peer::Peer;
use super::timing::{Cost, Running, published, spread};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// In each round of N = 22: so many of our shards, a stretch of the whole, and one of a peer's parts.
const SHARDS_A_ROUND: u32 = 5;
const UNITS_A_ROUND: u64 = 50;
const SHARDS: u32 = 1_000;
const PEER_PARTS: u32 = 2_000;
/// One of so many parts takes no more than the start-up that every part repeats.
const EMPTY_PARTS: u32 = 2_000_000;

pub fn table(queens: &Path, peers: &[Peer], rounds: u32) -> Result<()> {
    println!("| work | the whole | the shards | against the whole | slowest over mean |");
    println!("|---|---|---|---|---|");
    for (n, shards, rounds) in [(18, 16, rounds), (20, 64, 1)] {
        let round = |_| {
            let (whole, _) = count(queens, n, "1/1")?;
            let parts = (1..=shards).map(|number| count(queens, n, &format!("{number}/{shards}")));
            let (seconds, counts): (Vec<f64>, Vec<u64>) = parts.collect::<Result<_>>()?;
            ensure!(Some(counts.iter().sum()) == published(n), "the shards of {n} do not add up");
            Ok(figures(whole, &seconds, shards))
        };
        let all: Vec<[f64; 4]> = (0..rounds).map(round).collect::<Result<_>>()?;
        let medians = std::array::from_fn(|at| spread(all.iter().map(|it| it[at]))[1]);
        row(&format!("count {n} in {shards}"), medians);
    }
    sampled(queens, peers, rounds)
}

fn sampled(queens: &Path, peers: &[Peer], rounds: u32) -> Result<()> {
    let peers = Vec::from_iter(peers.iter().filter(|it| it.has_parts()));
    let folder = tempfile::tempdir()?;
    let journal = folder.path().join("22.txt");
    let (mut shards, mut stretches, mut theirs) = (Vec::new(), 0.0, vec![0.0; peers.len()]);
    for round in 0..rounds {
        for taken in round * SHARDS_A_ROUND..(round + 1) * SHARDS_A_ROUND {
            let number = 1 + taken * SHARDS / (rounds * SHARDS_A_ROUND);
            shards.push(count(queens, 22, &format!("{number}/{SHARDS}"))?.0);
        }
        stretches += stretch(queens, &journal, u64::from(round + 1) * UNITS_A_ROUND)?.cpu;
        for (peer, seconds) in peers.iter().zip(&mut theirs) {
            let part = |parts| {
                let mut command = peer.command(22, round * PEER_PARTS / rounds, parts)?;
                anyhow::Ok(Running::start(&mut command, false)?.finish()?.0.cpu)
            };
            *seconds += (part(PEER_PARTS)? - part(EMPTY_PARTS)?) * f64::from(PEER_PARTS)
                / f64::from(rounds);
        }
    }
    let [_, found] = checkpoint(&journal).context("the count left no checkpoint")?;
    let whole = stretches * published(22).context("no published count")? as f64 / found as f64;
    let figures @ [_, in_shards, ..] = figures(whole, &shards, SHARDS);
    row(&format!("count 22 in {SHARDS}, by {} of them", shards.len()), figures);
    for (peer, seconds) in peers.iter().zip(theirs) {
        let [as_whole, as_shards] = [whole, in_shards].map(|ours| seconds / ours);
        println!(
            "\n{peer} takes {seconds:.0} s at 22: {as_whole:.1}× the whole, {as_shards:.1}× the shards"
        );
    }
    Ok(())
}

/// The row of `shards` of which some, or all, took these `seconds`.
fn figures(whole: f64, seconds: &[f64], shards: u32) -> [f64; 4] {
    let mean = seconds.iter().sum::<f64>() / seconds.len() as f64;
    let (all, [_, _, slowest]) = (mean * f64::from(shards), spread(seconds.iter().copied()));
    [whole, all, all / whole, slowest / mean]
}

fn row(work: &str, [whole, shards, ratio, slowest]: [f64; 4]) {
    println!("| {work} | {whole:.2} s | {shards:.2} s | {ratio:.2}× | {slowest:.2}× |");
}

fn command(queens: &Path, n: usize) -> Command {
    let mut command = Command::new(queens);
    command.args(["count", &n.to_string(), "--threads", "1"]);
    command
}

/// Its seconds and its result.
fn count(queens: &Path, n: usize, shard: &str) -> Result<(f64, u64)> {
    let (cost, printed) =
        Running::start(command(queens, n).args(["--shard", shard]), true)?.finish()?;
    Ok((cost.cpu, printed.trim().parse()?))
}

/// Goes on with the whole of N = 22 until that many units are recorded.
fn stretch(queens: &Path, journal: &Path, units: u64) -> Result<Cost> {
    let mut running = Running::start(command(queens, 22).arg("--resume").arg(journal), false)?;
    while checkpoint(journal).is_none_or(|it| it[0] < units) {
        ensure!(running.child.try_wait()?.is_none(), "the count of 22 has failed");
        std::thread::sleep(Duration::from_millis(10));
    }
    running.child.kill()?;
    Ok(running.wait()?.0)
}

/// The units that are done, and their solutions.
fn checkpoint(journal: &Path) -> Option<[u64; 2]> {
    let text = std::fs::read_to_string(journal).ok()?;
    let mut numbers = text.lines().last()?.split(' ').map_while(|it| it.parse().ok());
    Some([numbers.next()?, numbers.next()?])
}
