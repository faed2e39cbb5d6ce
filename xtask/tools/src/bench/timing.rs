//! Runs programs turn about, and measures them.

use anyhow::{Context, Result, ensure};
use std::io::Read;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Instant;
use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Cost {
    /// In seconds, the system's share included.
    pub cpu: f64,
    pub wall: f64,
    pub peak_bytes: u64,
}

/// A program, and the number that it must print. With none, its output is thrown away.
pub struct Entrant {
    pub command: Command,
    pub answer: Option<u64>,
}

/// The solutions from N = 15 to 22: OEIS A000170.
pub fn published(n: usize) -> Option<u64> {
    let counts = [
        2_279_184,
        14_772_512,
        95_815_104,
        666_090_624,
        4_968_057_848,
        39_029_188_884,
        314_666_222_712,
        2_691_008_701_644,
    ];
    counts.get(n.checked_sub(15)?).copied()
}

pub struct Running {
    pub child: Child,
    name: String,
    began: Instant,
}

impl Running {
    pub fn start(command: &mut Command, keeps_output: bool) -> Result<Self> {
        let output = if keeps_output { Stdio::piped() } else { Stdio::null() };
        let (name, began) = (format!("{command:?}"), Instant::now());
        let child = command.stdin(Stdio::null()).stdout(output).spawn();
        Ok(Self { child: child.with_context(|| format!("starting {name}"))?, name, began })
    }

    /// With what it printed. It must succeed.
    pub fn finish(mut self) -> Result<(Cost, String)> {
        let mut printed = Vec::new();
        self.child.stdout.take().map(|mut output| output.read_to_end(&mut printed)).transpose()?;
        let name = self.name.clone();
        let (cost, status) = self.wait()?;
        ensure!(status.success(), "{name} failed: {status}");
        Ok((cost, String::from_utf8_lossy(&printed).into()))
    }

    pub fn wait(self) -> Result<(Cost, ExitStatus)> {
        let ended = self.child.wait4()?;
        let (wall, usage) = (self.began.elapsed().as_secs_f64(), ended.rusage);
        let cpu = (usage.utime + usage.stime).as_secs_f64();
        Ok((Cost { cpu, wall, peak_bytes: usage.maxrss }, ended.status))
    }
}

impl Entrant {
    fn run(&mut self) -> Result<Cost> {
        let Self { command, answer } = self;
        let (cost, printed) = Running::start(command, answer.is_some())?.finish()?;
        if let Some(answer) = answer {
            let printed = printed.replace([',', '_', '\''], "");
            let has_answer =
                printed.split(|c: char| !c.is_ascii_digit()).any(|it| it == answer.to_string());
            ensure!(has_answer, "{command:?} did not print the count, {answer}");
        }
        Ok(cost)
    }
}

/// Each entrant's cost in each round. They take turns, so that a busy spell slows all alike.
pub fn race(entrants: &mut [Entrant], rounds: u32) -> Result<Vec<Vec<Cost>>> {
    let mut costs = vec![Vec::new(); entrants.len()];
    for _ in 0..rounds {
        for (entrant, costs) in entrants.iter_mut().zip(&mut costs) {
            costs.push(entrant.run()?);
        }
    }
    Ok(costs)
}

/// The least, the median and the greatest.
pub fn spread(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    [0, values.len() / 2, values.len() - 1].map(|at| values[at])
}

#[cfg(unix)]
#[test]
fn a_peer_that_prints_the_wrong_count_is_refused() {
    let echo = |text: &str| {
        let mut command = Command::new("echo");
        command.arg(text);
        Entrant { command, answer: Some(14_200) }.run()
    };
    assert!(echo("Result: 14,200 in 3 s").is_ok() && echo("142000").is_err());
}
