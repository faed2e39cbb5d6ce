//! `queens check`.

use crate::flags::{Encoding, choice};
use crate::judging::Judging;
use crate::outcome::{Failure, Outcome, english, shown};
use crate::output::{Output, tell};
use crate::saving::{Force, save};
use crate::{lesson_file, progress};
use queens_course::homework;
use queens_judge::assignment::Assignment;
use queens_judge::check::{Asked, Grade};
use queens_judge::class::{Input, Mark, Marker, Platform, Reading, Roll, Student};
use queens_judge::explain::{Confinement, Options, check_confinement};
use queens_judge::reports::{ReportFormat, Worksheet, feedback, is_our_feedback};
use queens_present::{Decoder, Fill, Language, Phrase, Words, read_up_to};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const EXAMPLES: &str = "\
Examples:
  python3 eight.py | queens check --all
  queens check --all --size 8 class           one row for each student in a folder
  queens check --all --run moodle.zip -o report.html
  queens check --all moodle.zip --moodle Grades.csv -o filled.csv
  queens check --run --assignment week9.toml moodle.zip --feedback feedback.zip
  queens check --homework week9.txt results -o marks.csv
  queens check answers.txt --format json

It reads lists, strings of digits, pairs of coordinates, grids and JSON, with or without labels,
in UTF-8, UTF-16, Big5 or GBK. A file may have 1 GiB and 20,000,000 answers.";

/// Say what is wrong with the solutions that a program printed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_group("running", |group| group.requires("run")))]
#[command(mut_arg("assignment", |flag| flag.requires("run")))]
pub struct Check {
    /// Files, or folders or zips of them; - or none is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Run the programs, confined, as `queens explain` does
    #[arg(long)]
    run: bool,

    /// Mark result files of this homework: its lesson, or the page that was made of it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["all", "expect", "size", "base", "run", "assignment", "problem"])]
    homework: Option<PathBuf>,
    #[command(flatten)]
    encoding: Encoding,
    /// The kind of report [default: text, or what the name after --output ends in]
    #[arg(long, value_parser = choice::<ReportFormat>(), ignore_case = true)]
    format: Option<ReportFormat>,
    /// Fill in this grading worksheet of Moodle's, and write it as the report
    #[arg(long, value_name = "WORKSHEET", conflicts_with = "format")]
    moodle: Option<PathBuf>,
    /// The same for the gradebook that Canvas exports
    #[arg(long, value_name = "GRADEBOOK", conflicts_with_all = ["format", "moodle"])]
    canvas: Option<PathBuf>,
    /// Its column to fill in [default: that with the assignment's title, or the only one]
    #[arg(long, value_name = "TITLE", requires = "canvas")]
    column: Option<String>,
    /// Write a page for each student, in a zip for her platform
    #[arg(long, value_name = "FILE.zip")]
    feedback: Option<PathBuf>,
    /// With --format gradescope: the full score [default: the assignment's, or 1]
    #[arg(long)]
    points: Option<u32>,
    /// Save the report, and print the table
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// The language of the sentences [default: the system's]
    #[arg(long, value_parser = choice::<Language>(), ignore_case = true)]
    lang: Option<Language>,
    #[command(flatten)]
    judging: Judging,
}

impl Check {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        let words = Words::new(self.lang.unwrap_or_else(Language::of_system), Fill::Columns);
        let decoder = self.encoding.decoder(words.language());
        let assignment = self.judging.read_assignment(decoder, &words)?;
        let worksheet = self.worksheet(decoder, assignment.as_deref())?;
        let homework = self
            .homework
            .as_deref()
            .map(|path| read_homework(path, decoder, &words))
            .transpose()?;
        let format =
            self.format.or(self.output.as_deref().and_then(ReportFormat::of)).unwrap_or_default();
        if self.points.is_some() && format != ReportFormat::Gradescope {
            return Err(Failure::Input("--points is for --format gradescope".into()));
        }
        // Whether a filled worksheet is ours shows only beside the new one.
        self.check_outputs(&|old| worksheet.is_some() || format.is_ours(old))?;

        let inputs = Vec::from_iter(self.paths()?.into_iter().map(Input::from));
        let options = self.judging.options(Confinement::Required, decoder)?;
        let running = self.run.then(|| running(options.clone(), &words)).transpose()?;
        let Options { size, base, expect, command, .. } = options.clone();
        let reading = Reading {
            asked: Asked { size, base, expect, most_offers: 0 },
            has_command: command.is_some()
                || assignment.as_ref().is_some_and(|assignment| assignment.command.is_some()),
            other_problem: Some(options)
                .filter(|options| options.problem.is_some_and(|problem| problem.about().is_some())),
            assignment,
            scorer: Some(&|text| homework::score(text, homework.as_ref(), &words)),
        };
        // Until the programs run, it may be waiting for what somebody types.
        let bar = OnceLock::new();
        let progress = &|part| {
            bar.get_or_init(progress::show);
            progress::set(part);
        };
        // An autograder is given one student's files.
        let roll = Roll::open(&inputs, decoder, format == ReportFormat::Gradescope)?;
        let class = Marker { reading, running, progress }.mark(&roll);
        drop((bar, roll));

        if let Some(path) = &self.feedback {
            save(&[(path, &feedback(&class, words.language())?)])?;
        }
        let filled =
            worksheet.map(|worksheet| self.fill(&worksheet, &class, &words)).transpose()?;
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

    fn worksheet(
        &self,
        decoder: Decoder,
        assignment: Option<&Assignment>,
    ) -> Result<Option<Worksheet>, Failure> {
        let sheets = [(&self.moodle, Platform::Moodle), (&self.canvas, Platform::Canvas)];
        let Some((Some(path), platform)) = sheets.into_iter().find(|(path, _)| path.is_some())
        else {
            return Ok(None);
        };
        let refused = |why: Phrase| Failure::in_file(path, why.text(&english()));
        let bytes =
            read_up_to(path, Worksheet::LARGEST + 1).map_err(|why| Failure::in_file(path, why))?;
        let mut sheet = Worksheet::read(bytes, decoder, Some(platform)).map_err(refused)?;
        sheet
            .doubt
            .iter()
            .for_each(|doubt| tell(format!("{}: {}", shown(path), doubt.text(&english()))));
        sheet
            .choose_column(
                self.column.as_deref(),
                assignment.map_or("", |assignment| &assignment.title),
            )
            .map_err(refused)?;
        Ok(Some(sheet))
    }

    fn fill(
        &self,
        worksheet: &Worksheet,
        class: &[Student],
        words: &Words,
    ) -> Result<Vec<u8>, Failure> {
        let filled = worksheet.fill(class, words)?;
        self.check_outputs(&|old| worksheet.has_become(old, &filled))?;
        filled.remarks.iter().for_each(tell);
        Ok(filled.bytes)
    }

    fn paths(&self) -> Result<Vec<PathBuf>, Failure> {
        if self.files.is_empty() && io::stdin().is_terminal() {
            let advice = "check needs a file, or a program's output piped in";
            return Err(Failure::Input(advice.into()));
        }
        Ok(if self.files.is_empty() { vec!["-".into()] } else { self.files.clone() })
    }

    /// A report must not replace what is marked, nor be marked itself the next time.
    fn check_outputs(&self, is_our_report: &dyn Fn(&[u8]) -> bool) -> Result<(), Failure> {
        let mut places = Vec::new();
        for (path, is_ours) in [(&self.output, is_our_report), (&self.feedback, &is_our_feedback)] {
            let Some(path) = path else { continue };
            let place = self.force.check(&[path], is_ours)?.remove(0);
            let holds_it =
                |input: &&PathBuf| input.canonicalize().is_ok_and(|real| place.starts_with(real));
            if let Some(input) = self
                .files
                .iter()
                .chain(&self.homework)
                .chain(&self.judging.assignment)
                .find(holds_it)
            {
                return Err(Failure::in_file(
                    path,
                    format!("save the report outside {}, which is being checked", shown(input)),
                ));
            } else if places.contains(&place) {
                return Err(Failure::in_file(path, "the files need different names"));
            }
            places.push(place);
        }
        Ok(())
    }
}

fn running(options: Options, words: &Words) -> Result<Options, Failure> {
    match check_confinement() {
        Err(why) if options.confinement == Confinement::Required => {
            Err(Failure::Input(why.and(Some(Phrase::new("confine-refused"))).text(words)))
        }
        _ => Ok(options),
    }
}

fn read_homework(
    path: &Path,
    decoder: Decoder,
    words: &Words,
) -> Result<homework::Assignment, Failure> {
    let (lesson, _, mistakes) = lesson_file::read(path, decoder, words)?;
    let why = if lesson.opens {
        format!("{}: {}", shown(path), words.get("homework-is-not"))
    } else {
        mistakes
    };
    homework::Assignment::new(lesson.into()).ok_or(Failure::Input(why))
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
