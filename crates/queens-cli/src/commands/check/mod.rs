//! `queens check`.

mod json;
mod text;

use super::Outcome;
use crate::arguments::choice;
use crate::failure::Failure;
use crate::output::{Output, shown};
use clap::builder::RangedU64ValueParser;
use queens_present::check::{Expectations, LARGEST_ANSWERS_FILE, Report, check};
use queens_present::{Fill, Language, Phrase, Words, read_up_to};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  python3 eight.py | queens check --all
  queens check --all --size 8 class/*.txt     one row for each student
  queens check --all --size 8 class           the same, for every file in the folder
  queens check answers.txt --format json

It reads lists, strings of digits, pairs of coordinates, grids in any two symbols and JSON, with or
without labels, in UTF-8, UTF-16, Big5 or GBK. A file may have 1 GiB and 20,000,000 answers.";

/// Say what is wrong with the solutions that a program printed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// Files, or folders of them; - or none is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Require every solution, and list those that are missing (N up to 16)
    #[arg(long)]
    all: bool,
    /// The size of the board [default: that of most answers]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=super::one::LARGEST.into()))]
    size: Option<usize>,
    /// The number of the first row, 0 or 1 [default: that of most answers]
    #[arg(long, value_parser = clap::value_parser!(i32).range(0..=1), allow_negative_numbers = true)]
    base: Option<i32>,
    /// Sentences or a table, or one JSON object
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// The language of the sentences [default: the system's]
    #[arg(long, value_parser = choice::<Language>(), ignore_case = true)]
    lang: Option<Language>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

/// A file's name, safe to show, and its report or why it has none.
type Checked = (String, Result<Report, Phrase>);

impl Check {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        let words = Words::new(self.lang.unwrap_or_else(Language::of_system), Fill::Columns);
        let expected = Expectations { size: self.size, base: self.base, wants_all: self.all };
        let checked: Vec<Checked> = (self.paths()?.iter())
            .map(|path| (shown(path), read(path).and_then(|bytes| check(bytes, expected))))
            .collect();
        let written = match (self.format, &checked[..]) {
            (Format::Json, _) => json::write(output, &checked, &words),
            (Format::Text, [(_, Ok(report))]) => text::report(output, report, &words),
            (Format::Text, [(_, Err(_))]) => Ok(()),
            (Format::Text, _) => text::table(output, &checked, &words),
        };
        // A reader that leaves early, as `head` does, must not turn a failed check into a pass.
        match written.and_then(|()| io::Write::flush(output)) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
            _ => {}
        }
        let unread = checked.iter().filter_map(|(name, report)| {
            Some(format!("{name}: {}", report.as_ref().err()?.text(&words)))
        });
        let unread: Vec<String> = unread.collect();
        if !unread.is_empty() {
            return Err(Failure::Input(unread.join("\nqueens: ")));
        }
        Ok(if checked.iter().all(passes) { Outcome::Success } else { Outcome::Failed })
    }

    /// A folder stands for the files in it, because Windows' shells do not expand `*`.
    fn paths(&self) -> Result<Vec<PathBuf>, Failure> {
        if self.files.is_empty() && io::stdin().is_terminal() {
            return Err(Failure::Input(
                "check needs a file, or a program's output piped in".into(),
            ));
        }
        let mut paths = Vec::from_iter(self.files.is_empty().then(|| "-".into()));
        for path in &self.files {
            let Ok(entries) = path.read_dir() else {
                paths.push(path.clone());
                continue;
            };
            let shown_entries =
                entries.flatten().filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
            let mut files =
                Vec::from_iter(shown_entries.map(|it| it.path()).filter(|it| it.is_file()));
            if files.is_empty() {
                return Err(Failure::Input(format!("{}: the folder has no files", shown(path))));
            }
            files.sort();
            paths.extend(files);
        }
        Ok(paths)
    }
}

fn passes((_, report): &Checked) -> bool {
    report.as_ref().is_ok_and(Report::passes)
}

fn read(path: &Path) -> Result<Vec<u8>, Phrase> {
    let too_large = Err(Phrase::new("check-too-large"));
    if path.metadata().is_ok_and(|file| file.len() > LARGEST_ANSWERS_FILE) {
        return too_large;
    }
    match read_up_to(path, LARGEST_ANSWERS_FILE + 1) {
        Ok(bytes) if bytes.len() as u64 > LARGEST_ANSWERS_FILE => too_large,
        read => read.map_err(|error| Phrase::new("file-unreadable").with("cause", error)),
    }
}
