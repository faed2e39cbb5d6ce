//! How a program is started and judged. `explain` and `check` take the same flags.

use crate::assignment_file;
use crate::flags::choice;
use crate::outcome::Failure;
use clap::builder::RangedU64ValueParser;
use queens_judge::assignment::Assignment;
use queens_judge::check::Expect;
use queens_judge::explain::{Confinement, Options};
use queens_present::{Decoder, Words};
use std::path::PathBuf;
use std::sync::Arc;

/// clap prints `{n}` as a line break, unless a style that does nothing stands inside it.
const INPUT_HELP: &str =
    "What it reads, in which {\x1b[0mn} is the size and \\n ends a line [default: {\x1b[0mn}]";

#[derive(clap::Args)]
#[command(next_help_heading = "What was asked")]
pub struct Judging {
    /// Test it as this assignment says: its file, or the page that was made of it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "all", "expect", "base", "call", "input"])]
    pub assignment: Option<PathBuf>,
    /// The size of the board [default: several for a program, and for output that of most of the class]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=crate::commands::one::LARGEST.into()))]
    size: Option<usize>,
    /// Require every solution, and list those that are missing (N up to 16)
    #[arg(long, conflicts_with = "expect")]
    all: bool,
    /// Every solution, one, one of each symmetry class, or their number
    #[arg(long, value_parser = choice::<Expect>(), ignore_case = true)]
    expect: Option<Expect>,
    /// The number of the first row, 0 or 1 [default: that of most answers]
    #[arg(long, value_parser = clap::value_parser!(i32).range(0..=1), allow_negative_numbers = true)]
    base: Option<i32>,
    #[command(flatten)]
    running: Running,
}

/// These mean nothing unless a program is run.
#[derive(clap::Args)]
#[group(id = "running")]
#[command(next_help_heading = "Running a program")]
struct Running {
    /// The call that starts it, in which N is the size [default: found in the file]
    #[arg(long, value_name = "EXPRESSION", conflicts_with = "command")]
    call: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = INPUT_HELP)]
    input: Option<String>,
    /// What builds and starts a program in any other language, such as 'rustc {file} -o a && ./a'
    #[arg(long, allow_hyphen_values = true)]
    command: Option<String>,
    /// The variable that is its board [default: found in the run]
    #[arg(long, value_name = "VARIABLE", conflicts_with = "command")]
    board: Option<String>,
    /// Run with all your rights, as you must where the system cannot confine a program
    #[arg(long)]
    unconfined: bool,
    /// The processor time for one run [default: the assignment's, or 5]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=600))]
    seconds: Option<u32>,
    /// The memory for one run [default: 1024]
    #[arg(long, value_name = "MiB", value_parser = clap::value_parser!(u32).range(128..=1 << 20))]
    memory: Option<u32>,
}

impl Judging {
    pub fn options(&self, usual: Confinement) -> Options {
        let (Running { call, input, command, board, unconfined, seconds, memory }, others) =
            (&self.running, Options::default());
        Options {
            size: self.size,
            expect: self.expect.or(self.all.then_some(Expect::All)),
            base: self.base,
            call: call.as_ref().map(|call| call.replace("{n}", "N")),
            input: input.clone(),
            command: command.clone(),
            board: board.clone(),
            confinement: if *unconfined { Confinement::None } else { usual },
            seconds: *seconds,
            memory: memory.unwrap_or(others.memory),
            ..others
        }
    }

    pub fn read_assignment(
        &self,
        decoder: Decoder,
        words: &Words,
    ) -> Result<Option<Arc<Assignment>>, Failure> {
        self.assignment
            .as_ref()
            .map(|path| assignment_file::read(path, decoder, words).map(Arc::new))
            .transpose()
    }

    /// The first flag that would be ignored if nothing were run. A recording has been judged already.
    pub fn needless(&self, is_recording: bool) -> Option<&'static str> {
        let Running { call, input, command, board, .. } = &self.running;
        let flags = [
            ("--assignment", self.assignment.is_some()),
            ("--call", call.is_some()),
            ("--input", input.is_some()),
            ("--command", command.is_some()),
            ("--board", board.is_some()),
            ("--size", is_recording && self.size.is_some()),
            ("--expect", is_recording && self.expect.is_some()),
            ("--all", is_recording && self.all),
            ("--base", is_recording && self.base.is_some()),
        ];
        flags.into_iter().find(|(_, is_given)| *is_given).map(|(flag, _)| flag)
    }
}
