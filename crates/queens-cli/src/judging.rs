//! How a program is started and judged. `explain` and `check` take the same flags.

use crate::assignment_file;
use crate::flags::choice;
use crate::outcome::{Failure, english};
use clap::builder::RangedU64ValueParser;
use queens_judge::assignment::Assignment;
use queens_judge::chapter::{About, Case, Variant};
use queens_judge::check::Expect;
use queens_judge::explain::{Confinement, Options, Topic};
use queens_present::problems::ProblemName;
use queens_present::{Decoder, Named, Phrase, Words, read_file};
use std::path::PathBuf;
use std::sync::Arc;

/// clap prints `{n}` as a line break, unless a style that does nothing stands inside it.
const INPUT_HELP: &str =
    "What it reads, in which {\x1b[0mn} is the size and \\n ends a line [default: {\x1b[0mn}]";

#[derive(clap::Args)]
#[command(next_help_heading = "What was asked")]
pub struct Judging {
    /// Test it as this assignment says: its file, or the page that was made of it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "all", "expect", "base", "call", "input", "problem", "instance", "from", "colours", "variant"])]
    pub assignment: Option<PathBuf>,
    /// The problem that it solves, such as subsets or sudoku, or other [default: told from a program; queens for output]
    #[arg(long, value_name = "NAME", value_parser = |name: &str| Topic::try_from(name.to_owned()).map_err(|names| format!("it is one of: {names}")))]
    problem: Option<Topic>,
    /// The only instance to try, such as "5 10 12 = 22" [default: several small ones]
    #[arg(long, value_name = "TEXT", requires = "problem", conflicts_with_all = ["from", "size"], allow_hyphen_values = true)]
    instance: Option<String>,
    /// The same from a file
    #[arg(long, value_name = "FILE", requires = "problem", conflicts_with = "size")]
    from: Option<PathBuf>,
    /// The number of colours in that instance [default: 3]
    #[arg(long, value_name = "K", requires = "problem")]
    colours: Option<u8>,
    /// The way in which the problem was set [default: that which fits its answers]
    #[arg(long, requires = "problem", value_parser = choice::<Variant>(), ignore_case = true)]
    variant: Option<Variant>,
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
    /// The instance that was asked for, if any, once it is known to be one of the problem's.
    fn instance(&self, about: &About, decoder: Decoder) -> Result<Option<String>, Failure> {
        let lacks = |flag: &str| {
            Phrase::new("problem-lacks").with("problem", about.problem.name()).with("part", flag)
        };
        let flags = [
            ("--base", self.base.is_some()),
            ("--colours", self.colours.is_some() && about.problem != ProblemName::Colouring),
            ("--expect unique", self.expect == Some(Expect::Unique)),
            ("--size", self.size.is_some_and(|size| (about.of_size)(size).is_none())),
            (
                &format!("--variant {}", self.variant.unwrap_or_default().name()),
                !about.variants().contains(&self.variant.unwrap_or_default()),
            ),
        ];
        if let Some((flag, _)) = flags.iter().find(|(_, is_given)| *is_given) {
            return Err(lacks(flag).into());
        }
        let read = |path: &PathBuf| {
            let bytes = read_file(path).map_err(|why| Failure::in_file(path, why))?;
            decoder
                .decode_small(&bytes)
                .map(|file| file.text)
                .map_err(|why| Failure::in_file(path, why.text(&english())))
        };
        let text = self
            .from
            .as_ref()
            .map(read)
            .transpose()?
            .or(self.instance.clone())
            .or(self.size.and_then(about.of_size));
        let text = match (text, self.colours) {
            (None, Some(_)) => {
                return Err(Failure::Input("--colours needs --instance or --from".into()));
            }
            (text, colours) => text.map(|text| {
                colours
                    .map_or(text.clone(), |count| format!("{}\ncolours {count}", text.trim_end()))
            }),
        };
        match text.as_ref().map(|text| Case::read(about.problem, text, Variant::Plain)) {
            Some(Err(why)) => Err(match &self.from {
                Some(path) => Failure::in_file(path, why.text(&english())),
                None => Failure::Input(format!("--instance: {}", why.text(&english()))),
            }),
            _ => Ok(text),
        }
    }

    pub fn options(&self, usual: Confinement, decoder: Decoder) -> Result<Options, Failure> {
        let about = self.problem.and_then(Topic::about);
        let instance = about.map(|about| self.instance(about, decoder)).transpose()?.flatten();
        // The instance of queens is their N.
        let size = self
            .instance
            .as_ref()
            .filter(|_| self.problem == Some(Topic::QUEENS))
            .map(|text| crate::board::size(text));
        let size = size.transpose().map_err(|why| Failure::Input(format!("--instance: {why}")))?;
        let of_others = [
            ("--instance", self.instance.is_some() && size.is_none()),
            ("--from", self.from.is_some()),
            ("--colours", self.colours.is_some()),
            ("--variant", self.variant.is_some()),
        ];
        if let Some((flag, _)) = of_others.iter().find(|(_, is_given)| *is_given && about.is_none())
        {
            return Err(Phrase::new("problem-lacks")
                .with("problem", self.problem.unwrap_or_default().name())
                .with("part", flag)
                .into());
        }
        let (Running { call, input, command, board, unconfined, seconds, memory }, others) =
            (&self.running, Options::default());
        Ok(Options {
            problem: self.problem,
            instance,
            variant: self.variant,
            size: self.size.or(size).filter(|_| about.is_none()),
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
        })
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
            ("--problem", is_recording && self.problem.is_some()),
            ("--size", is_recording && self.size.is_some()),
            ("--expect", is_recording && self.expect.is_some()),
            ("--all", is_recording && self.all),
            ("--base", is_recording && self.base.is_some()),
        ];
        flags.into_iter().find(|(_, is_given)| *is_given).map(|(flag, _)| flag)
    }
}
