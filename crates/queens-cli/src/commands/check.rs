//! `queens check`.

use crate::flags::{Encoding, Limits, choice};
use crate::outcome::{Failure, Outcome, english, shown};
use crate::output::{Output, tell};
use crate::saving::{Force, save};
use crate::{lesson_file, progress};
use clap::builder::RangedU64ValueParser;
use queens_course::homework::{self, Assignment};
use queens_judge::check::{Asked, Expect, Grade};
use queens_judge::class::{Mark, Marker, Student};
use queens_judge::explain::{Confinement, Options, check_confinement};
use queens_judge::reports::{GradeSheet, ReportFormat};
use queens_present::{Decoder, Fill, Language, Phrase, Words, encode_like, read_up_to};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const EXAMPLES: &str = "\
Examples:
  python3 eight.py | queens check --all
  queens check --all --size 8 class           one row for each student in a folder
  queens check --all --run moodle.zip -o report.html
  queens check --all moodle.zip --moodle Grades.csv -o filled.csv
  queens check --homework week9.txt results -o marks.csv
  queens check answers.txt --format json

It reads lists, strings of digits, pairs of coordinates, grids and JSON, with or without labels,
in UTF-8, UTF-16, Big5 or GBK. A file may have 1 GiB and 20,000,000 answers.";

/// Say what is wrong with the solutions that a program printed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_group("limits", |it| it.requires("run")))]
pub struct Check {
    /// Files, or folders or zips of them; - or none is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Require every solution, and list those that are missing (N up to 16)
    #[arg(long, conflicts_with = "expect")]
    all: bool,
    /// What was asked for: every solution, one, one of each symmetry class, or their number
    #[arg(long, value_parser = choice::<Expect>(), ignore_case = true)]
    expect: Option<Expect>,
    /// The size of the board [default: the one that most of the class solved]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=super::one::LARGEST.into()))]
    size: Option<usize>,
    /// The number of the first row, 0 or 1 [default: that of most answers]
    #[arg(long, value_parser = clap::value_parser!(i32).range(0..=1), allow_negative_numbers = true)]
    base: Option<i32>,
    /// Run the programs, confined, as `queens explain` does
    #[arg(long)]
    run: bool,
    #[command(flatten)]
    limits: Limits,
    /// Mark result files of this homework: its lesson, or the page that was made of it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["all", "expect", "size", "base", "run"])]
    homework: Option<PathBuf>,
    #[command(flatten)]
    encoding: Encoding,
    /// The kind of report [default: text, or what the name after --output ends in]
    #[arg(long, value_parser = choice::<ReportFormat>(), ignore_case = true)]
    format: Option<ReportFormat>,
    /// Fill in this grading worksheet, and write it as the report
    #[arg(long, value_name = "WORKSHEET", conflicts_with = "format")]
    moodle: Option<PathBuf>,
    /// With --format gradescope: the score of a pass, or of homework that is all right
    #[arg(long, default_value_t = 1)]
    points: u32,
    /// Save the report, and print the table
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// The language of the sentences [default: the system's]
    #[arg(long, value_parser = choice::<Language>(), ignore_case = true)]
    lang: Option<Language>,
}

impl Check {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        let words = Words::new(self.lang.unwrap_or_else(Language::of_system), Fill::Columns);
        let decoder = self.encoding.decoder(words.language());
        let worksheet = self.moodle.as_deref().map(|it| grade_sheet(it, decoder)).transpose()?;
        let homework =
            self.homework.as_deref().map(|it| assignment(it, decoder, &words)).transpose()?;
        let format =
            self.format.or(self.output.as_deref().and_then(ReportFormat::of)).unwrap_or_default();
        // Whether a filled worksheet is ours shows only beside the new one.
        self.check_output(&|old| worksheet.is_some() || format.is_ours(old))?;

        let paths = self.paths()?;
        let running = self.run.then(|| self.running(&words)).transpose()?;
        let expect = self.expect.or(self.all.then_some(Expect::All));
        let asked = Asked { size: self.size, base: self.base, expect, most_offers: 0 };
        // Until the programs run, it may be waiting for what somebody types.
        let bar = OnceLock::new();
        let marker = Marker {
            asked,
            decoder,
            language: words.language(),
            running,
            // An autograder is given one student's files.
            is_one_each: format == ReportFormat::Gradescope,
            scorer: &|text| homework::score(text, homework.as_ref(), &words),
            progress: &|part| {
                bar.get_or_init(progress::show);
                progress::set(part);
            },
        };
        let class = marker.mark(&paths)?;
        drop(bar);

        let filled = worksheet.map(|it| self.fill(&it, &class, decoder, &words)).transpose()?;
        let written = match (&self.output, filled) {
            (Some(path), filled) => {
                let bytes =
                    filled.map_or_else(|| format.as_file(&class, &words, self.points), Ok)?;
                save(&[(path, &bytes)])?;
                ReportFormat::Text.write(output, &class, &words, self.points)
            }
            (None, Some(filled)) => output.write_all(&filled),
            (None, None) => format.write(output, &class, &words, self.points),
        };
        // A reader that leaves early, as `head` does, must not turn a failed check into a pass.
        match written.and_then(|()| output.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => outcome(&class, &words),
        }
    }

    fn fill(
        &self,
        worksheet: &Worksheet,
        class: &[Student],
        decoder: Decoder,
        words: &Words,
    ) -> Result<Vec<u8>, Failure> {
        let filled = worksheet.sheet.fill(class, words);
        let bytes = encode_like(&filled.text, worksheet.encoding, &worksheet.start);
        let is_ours = |old: &[u8]| {
            old == bytes
                || decoder
                    .decode(old.into())
                    .is_ok_and(|old| worksheet.sheet.has_become(old.text, &filled))
        };
        self.check_output(&is_ours)?;
        filled.remarks.iter().for_each(tell);
        Ok(bytes)
    }

    fn running(&self, words: &Words) -> Result<Options, Failure> {
        let options = self.limits.options(Confinement::Required);
        match check_confinement() {
            Err(why) if options.confinement == Confinement::Required => {
                Err(Failure::Input(why.and(Some(Phrase::new("confine-refused"))).text(words)))
            }
            _ => Ok(options),
        }
    }

    fn paths(&self) -> Result<Vec<PathBuf>, Failure> {
        if self.files.is_empty() && io::stdin().is_terminal() {
            let advice = "check needs a file, or a program's output piped in";
            return Err(Failure::Input(advice.into()));
        }
        Ok(if self.files.is_empty() { vec!["-".into()] } else { self.files.clone() })
    }

    /// The report must not replace what is marked, nor be marked itself the next time.
    fn check_output(&self, is_ours: &dyn Fn(&[u8]) -> bool) -> Result<(), Failure> {
        let Some(path) = &self.output else { return Ok(()) };
        let place = self.force.check(&[path], is_ours)?.remove(0);
        let holds_it =
            |input: &&PathBuf| input.canonicalize().is_ok_and(|real| place.starts_with(real));
        self.files.iter().chain(&self.homework).find(holds_it).map_or(Ok(()), |input| {
            let why = format!("save the report outside {}, which is being checked", shown(input));
            Err(Failure::in_file(path, why))
        })
    }
}

/// With what it takes to save it as it came.
struct Worksheet {
    sheet: GradeSheet,
    encoding: &'static str,
    start: Vec<u8>,
}

fn grade_sheet(path: &Path, decoder: Decoder) -> Result<Worksheet, Failure> {
    let refused = |why: String| Failure::in_file(path, why);
    let bytes =
        read_up_to(path, GradeSheet::LARGEST + 1).map_err(|why| refused(why.to_string()))?;
    if bytes.len() as u64 > GradeSheet::LARGEST {
        return Err(refused("a worksheet may have 64 MiB".into()));
    }
    let start = bytes[..bytes.len().min(3)].to_vec();
    let sheet = decoder.decode(bytes).and_then(|file| {
        file.doubt.inspect(|doubt| tell(format!("{}: {}", shown(path), doubt.text(&english()))));
        Ok(Worksheet { sheet: GradeSheet::read(file.text)?, encoding: file.encoding, start })
    });
    sheet.map_err(|why| refused(why.text(&english())))
}

fn assignment(path: &Path, decoder: Decoder, words: &Words) -> Result<Assignment, Failure> {
    let (lesson, _, mistakes) = lesson_file::read(path, decoder, words)?;
    let why = if lesson.opens {
        format!("{}: {}", shown(path), words.get("homework-is-not"))
    } else {
        mistakes
    };
    Assignment::new(lesson.into()).ok_or(Failure::Input(why))
}

fn outcome(class: &[Student], words: &Words) -> Result<Outcome, Failure> {
    let unread = class.iter().map(Student::deciding).filter_map(|file| match &file.mark {
        Mark::Unread(cause) => Some(format!("{}: {}", file.name, cause.text(words))),
        _ => None,
    });
    let unread = Vec::from_iter(unread);
    if !unread.is_empty() {
        return Err(Failure::Input(unread.join("\nqueens: ")));
    }
    let all_pass = class.iter().all(|it| it.grade() == Some(Grade::Passed));
    Ok(if all_pass { Outcome::Success } else { Outcome::Failed })
}
