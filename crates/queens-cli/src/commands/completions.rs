//! `queens completions`.

use crate::outcome::Outcome;
use crate::output::Output;
use std::io::{self, Write};

const EXAMPLES: &str = "\
Examples:
  source <(queens completions bash)
  queens completions fish > ~/.config/fish/completions/queens.fish";

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut program: clap::Command, output: &mut Output) -> io::Result<Outcome> {
        // The generator panics if it cannot write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "queens", &mut script);
        output.write_all(&script).map(|()| Outcome::Success)
    }
}
