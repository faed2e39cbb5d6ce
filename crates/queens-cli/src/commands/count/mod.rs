//! `queens count`.

mod journal;

use crate::board::Board;
use crate::counted::{Counted, Subject, VERSION};
use crate::flags::OutputFormat;
use crate::outcome::{Failure, Outcome, shown};
use crate::output::{Output, tell};
use crate::problem::{self, ProblemFlags};
use crate::processor::Processor;
use crate::progress;
use journal::Journal;
use queens_core::Shard;
use std::path::PathBuf;
use std::sync::Mutex;

const EXAMPLES: &str = "\
Examples:
  queens count 16
  queens count --unique
  queens count --problem maze --instance 5x5
  queens count --place r1c1 --block r5c2
  queens count 22 --resume n22.txt    the same command goes on where it was stopped
  queens count 24 --shard 3/64 --format json > part-3.json    one of 64 parts, for `queens sum`

Each size takes about eight times as long as the one before.";

/// The count of a larger board might not fit in 64 bits.
const LARGEST: usize = 28;

/// Print the number of solutions, for N up to 28
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    #[command(flatten)]
    board: Board,
    /// Leave out the turns and flips of earlier solutions
    #[arg(long)]
    unique: bool,
    /// Count only part I of K, which is the same on every machine
    #[arg(long, value_name = "I/K", allow_hyphen_values = true)]
    shard: Option<Shard>,
    /// The bare number, or JSON that also says what was counted
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: OutputFormat,
    /// Record finished work in this file, and go on from what it has
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    #[command(flatten)]
    processor: Processor,
    #[command(flatten)]
    problem: ProblemFlags,
}

impl Count {
    pub fn run(mut self, output: &mut Output) -> Result<Outcome, Failure> {
        let own = [
            ("--unique", self.unique),
            ("--shard", self.shard.is_some()),
            ("--resume", self.resume.is_some()),
        ];
        if let Some(instance) = self
            .problem
            .instance_beside(&mut self.board, &[&own[..], &self.processor.flags()].concat())?
        {
            return problem::count(&instance, self.format, output);
        }
        let position = self.board.position(queens_present::Language::of_system())?;
        if position.size().get() > LARGEST {
            return Err(Failure::Input(format!(
                "count takes a size from 1 to {LARGEST}: a larger count might not fit in 64 bits"
            )));
        }
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let subject = Subject::new(&position, self.unique, shard);
        let journal =
            self.resume.as_deref().map(|path| Journal::open(path, &subject)).transpose()?;
        let version = journal.as_ref().map_or(VERSION, |it| it.version);
        let cut = if version == 1 { shard.of_version_1() } else { shard };
        if let Some(path) = self.resume.as_deref().filter(|_| cut != shard) {
            tell(format!(
                "{}: it is of version 1, so this part adds up only with others of version 1",
                shown(path)
            ));
        }
        let search = self.processor.counting(position.clone()).unique(self.unique);
        let (start, journal) =
            (journal.as_ref().map(|it| it.latest).unwrap_or_default(), journal.map(Mutex::new));
        // Ctrl-C is left to end the process, so nothing is ever printed but the whole answer.
        let count = search.count_from(cut, start, |done, checkpoint| {
            progress::set(done);
            journal.iter().flat_map(Mutex::lock).for_each(|mut it| it.record(checkpoint));
        });
        journal.iter().flat_map(Mutex::lock).for_each(|mut it| it.write());
        Counted::new(version, subject, count).print(self.format, output)?;
        // An empty shard says nothing about the board, and a scheduler would take it for a failure.
        let has_none = count == 0 && shard == Shard::WHOLE;
        Ok(if has_none { Outcome::none_for(&position) } else { Outcome::Success })
    }
}
