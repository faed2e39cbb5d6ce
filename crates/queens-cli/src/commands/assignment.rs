//! `queens assignment`.

use crate::flags::{Encoding, choice};
use crate::lesson_file::is_page;
use crate::outcome::{Failure, Outcome, shown};
use crate::output::{Output, tell};
use crate::program_file::{self, Opened};
use crate::saving::{Force, save};
use crate::{assignment_file, verdict};
use queens_course::lesson::page;
use queens_judge::assignment::{self, Attempt, Audience, Ready, rounded};
use queens_judge::explain::{Options, Verdict};
use queens_present::{Fill, Language, Phrase, Words};
use queens_run::ProgramLanguage;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

const EXAMPLES: &str = "\
Examples:
  queens assignment new week9.toml                       one to start from, with comments
  queens assignment check week9.toml --solution mine.py  its mistakes, and your own score
  queens assignment export week9.toml -o week9.html      the page to hand out
  queens check --run --assignment week9.toml moodle.zip --feedback feedback.zip";

/// Write, check or hand out an assignment: what a program must print, and its tests
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Assignment {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Write a ready one, with comments, to give as it is or to change
    New {
        /// The file to write [default: standard output]
        #[arg(value_name = "FILE")]
        file: Option<PathBuf>,
        /// The same
        #[arg(short, long, value_name = "FILE", conflicts_with = "file")]
        output: Option<PathBuf>,
        /// A whole program, a function to complete, or an online judge's several cases
        #[arg(long, value_name = "NAME", value_parser = choice::<Ready>(), ignore_case = true, default_value = "first-and-count")]
        ready: Ready,
        #[command(flatten)]
        force: Force,
    },
    /// List every mistake, or else the task and its tests; exit 2 for a mistake, and 1 if the solution fails
    Check {
        #[command(flatten)]
        file: File,
        /// Run your own solution against it: a file, a folder or a zip
        #[arg(long, value_name = "PROGRAM")]
        solution: Option<PathBuf>,
    },
    /// Make the page to hand out, or the file; neither has the hidden tests
    Export {
        #[command(flatten)]
        file: File,
        /// The .html or .toml to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        #[command(flatten)]
        force: Force,
        /// queens.html, from the web bundle [default: one beside the assignment or this program]
        #[arg(long, value_name = "FILE")]
        page: Option<PathBuf>,
    },
}

#[derive(clap::Args)]
struct File {
    /// The assignment
    #[arg(value_name = "FILE")]
    path: PathBuf,
    #[command(flatten)]
    encoding: Encoding,
    /// The language of the sentences [default: the system's]
    #[arg(long, value_parser = choice::<Language>(), ignore_case = true)]
    lang: Option<Language>,
}

impl File {
    fn read(&self) -> Result<(assignment::Assignment, Words), Failure> {
        let words = Words::new(self.lang.unwrap_or_else(Language::of_system), Fill::Columns);
        Ok((
            assignment_file::read(&self.path, self.encoding.decoder(words.language()), &words)?,
            words,
        ))
    }
}

impl Assignment {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        match self.action {
            Action::New { file, output: named, ready, force } => match file.or(named) {
                Some(path) => {
                    force.check(&[&path], &|old| old == ready.text().as_bytes())?;
                    save(&[(&path, ready.text().as_bytes())])?;
                }
                None => output.write_all(ready.text().as_bytes())?,
            },
            Action::Check { file, solution } => return check(&file, solution.as_deref(), output),
            Action::Export { file, output, force, page } => {
                export(&file, &output, force, page.as_deref())?
            }
        }
        Ok(Outcome::Success)
    }
}

fn check(file: &File, solution: Option<&Path>, output: &mut Output) -> Result<Outcome, Failure> {
    let (assignment, words) = file.read()?;
    let hidden = assignment.tests.iter().filter(|test| test.is_hidden).count();
    let figures = [
        ("count", assignment.tests.len().into()),
        ("hidden", hidden.into()),
        ("most", rounded(assignment.most()).to_string().into()),
    ];
    let sound = format!("{}: {}\n", shown(&file.path), words.with("assignment-sound", figures));
    let Some(path) = solution else {
        let language =
            assignment.starters.first().map_or(ProgramLanguage::Python, |starter| starter.language);
        writeln!(
            output,
            "{sound}\n{}\n",
            queens_present::printable_lines(&assignment.wording(language, &words).join("\n\n"))
        )?;
        for (place, test) in assignment.tests.iter().enumerate() {
            let brief = |text: &str| {
                Vec::from_iter(text.lines().take(4).chain(text.lines().nth(4).map(|_| "…")))
                    .join(" ⏎ ")
            };
            let [given, expected] = assignment.shown(test, language).map(|(_, text)| brief(&text));
            writeln!(
                output,
                "{:>4}  {}:  {given}  →  {expected}",
                rounded(test.points).to_string(),
                Audience::Teacher.name_of(test, place, &words)
            )?;
        }
        return Ok(Outcome::Success);
    };
    let refused = |why: Phrase| Failure::in_file(path, why.text(&words));
    let opened = program_file::open(
        path,
        file.encoding.decoder(words.language()),
        assignment.command.is_some(),
    );
    let Opened::Program(submission, doubt) = opened.map_err(refused)? else {
        return Err(refused(Phrase::new("check-no-program")));
    };
    let program = submission.program.clone();
    let attempt =
        Attempt::new(Arc::new(assignment), submission, Options { doubt, ..Options::default() });
    let tested = attempt
        .and_then(|attempt| attempt.run(Audience::Teacher, &AtomicBool::new(false)))
        .map_err(refused)?;
    tested
        .unconfined
        .iter()
        .for_each(|why| tell(why.clone().and(Some(Phrase::new("confine-went-on"))).text(&words)));
    writeln!(output, "{sound}")?;
    verdict::write_tests(output, &tested.results, (&program, Audience::Teacher), &words)?;
    verdict::write_cause_of_test(output, &tested, Audience::Teacher, &words)?;
    Ok(if tested.results.verdict() == Verdict::Right { Outcome::Success } else { Outcome::Failed })
}

fn export(file: &File, output: &Path, force: Force, named: Option<&Path>) -> Result<(), Failure> {
    let is_toml = output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
    if !is_page(output) && (!is_toml || named.is_some()) {
        return Err(Failure::in_file(
            output,
            "the name must end in .html or, without --page, in .toml",
        ));
    } else if output
        .canonicalize()
        .is_ok_and(|real| file.path.canonicalize().is_ok_and(|own| own == real))
    {
        return Err(Failure::in_file(
            output,
            "that would replace the assignment, and lose its hidden tests",
        ));
    }
    let is_ours = |old: &[u8]| {
        let text = String::from_utf8_lossy(old);
        text.starts_with(assignment::Assignment::HANDOUT)
            || page::packed_in(&text).and_then(assignment::Assignment::unpack).is_some()
    };
    force.check(&[output], &is_ours)?;
    let (assignment, words) = file.read()?;
    let bytes = match is_toml {
        true => assignment.handout().map(String::into_bytes),
        false => assignment
            .pack(words.language())
            .and_then(|packed| page::put_into_file(named, file.path.parent(), &packed)),
    };
    save(&[(output, &bytes.map_err(|why| Failure::in_file(&file.path, why.text(&words)))?)])?;
    if !is_toml {
        tell(words.get("assignment-exported"));
    }
    Ok(())
}
