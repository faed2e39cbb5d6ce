//! Another program that counts, as `--peer` gives it.

use anyhow::{Context, Result};
use std::fmt;
use std::process::Command;

#[derive(Clone)]
pub struct Peer(String);

impl From<String> for Peer {
    fn from(line: String) -> Self {
        Self(line)
    }
}

impl Peer {
    /// Whether it can count a part of a board.
    pub fn has_parts(&self) -> bool {
        self.0.contains("{parts}")
    }

    /// It is started directly, so that no shell's time is counted against it.
    pub fn command(&self, n: usize, part: u32, parts: u32) -> Result<Command> {
        let line = if self.0.contains("{n}") { self.0.clone() } else { format!("{self} {{n}}") };
        let line = line.replace("{n}", &n.to_string()).replace("{part}", &part.to_string());
        let words = shlex::split(&line.replace("{parts}", &parts.to_string()))
            .with_context(|| format!("--peer {:?} has an unclosed quote", self.0))?;
        let (program, arguments) = words.split_first().context("--peer needs a command")?;
        let mut command = Command::new(program);
        command.args(arguments);
        Ok(command)
    }
}

impl fmt::Display for Peer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
