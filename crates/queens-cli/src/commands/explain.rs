//! `queens explain`.

use crate::flags::{Encoding, OutputFormat, choice};
use crate::judging::Judging;
use crate::outcome::{Failure, Outcome, shown};
use crate::output::{Output, tell};
use crate::program_file::{self, Opened};
use crate::saving::{Force, save};
use crate::verdict;
use queens_judge::assignment::{Attempt, Audience, Tested};
use queens_judge::explain::{
    Confinement, Explained, LARGEST_SIZE, Options, Steps, Verdict, run_and_explain,
};
use queens_judge::explain::{Explanation, Fix, Help, Program};
use queens_judge::fix::Failed;
use queens_present::{Fill, Language, Phrase, Words};
use queens_run::is_a_recording;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

const EXAMPLES: &str = "\
Examples:
  queens explain eight.py
  queens explain homework.cpp --lang zh-TW
  queens explain rat.java --problem maze                  where that cannot be told from it
  queens explain homework.py --assignment week9.html     its score, test by test
  queens explain eight.py --fix --write mended.py         the change that makes it right
  queens explain solver.py --call 'solve(N, [])'
  queens explain eight.py --save eight.queens     for queens-viz or queens render
  queens explain eight.rs --command 'rustc {file} -o a && ./a'
  go run . | queens explain -                     with steps, if it prints: @board 2 4 1

It runs Python, Java, JavaScript, C, C++ and Pascal, and any other language by --command.
A program is confined: away from your files and the network.
Exit status: 0 right, 1 any other verdict, 2 it could not be started.";

/// Run a program, and say that it is right or where it goes wrong
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Explain {
    /// A program, its folder or zip, a recording, or its output; - is standard input
    #[arg(value_name = "PROGRAM", default_value = "-")]
    file: PathBuf,
    /// Save the recording
    #[arg(long, value_name = "RECORDING")]
    save: Option<PathBuf>,
    /// Show the change that makes it right, and not only its line
    #[arg(long)]
    fix: bool,
    /// Save a mended copy
    #[arg(long, value_name = "FILE", requires = "fix")]
    write: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    encoding: Encoding,
    /// Sentences, or one JSON object
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: OutputFormat,
    /// The language of the sentences [default: the system's]
    #[arg(long, value_parser = choice::<Language>(), ignore_case = true)]
    lang: Option<Language>,
    #[command(flatten)]
    judging: Judging,
}

impl Explain {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        let words = Words::new(self.lang.unwrap_or_else(Language::of_system), Fill::Columns);
        self.check_files()?;
        let (decoder, stop) = (self.encoding.decoder(words.language()), AtomicBool::new(false));
        let assignment = self.judging.read_assignment(decoder, &words)?;
        let steps = if self.save.is_some() { Steps::All } else { Steps::Some };
        let options =
            Options { steps, ..self.judging.options(Confinement::WherePossible, decoder)? };
        let refused = |why: Phrase| Failure::in_file(&self.file, why.text(&words));
        let has_command = options.command.is_some()
            || assignment.as_ref().is_some_and(|assignment| assignment.command.is_some());
        let (explained, failed) = match (
            program_file::open(&self.file, decoder, has_command).map_err(refused)?,
            assignment,
        ) {
            (Opened::Program(submission, doubt), Some(assignment)) => {
                if self.fix && assignment.help < Help::Fix {
                    return Err(Failure::Input(format!("--fix: {}", words.get("fix-withheld"))));
                }
                let program = submission.program.clone();
                let attempt = Attempt::new(assignment, submission, Options { doubt, ..options })
                    .map_err(refused)?;
                let tested = attempt.run(Audience::Student, &stop).map_err(refused)?;
                return self.of_tests(output, (&attempt, &program), tested, &words);
            }
            (Opened::Program(..), _) if options.size > Some(LARGEST_SIZE) => {
                return Err(Failure::Input(format!(
                    "--size: {}",
                    Phrase::new("program-sizes").with("most", LARGEST_SIZE).text(&words)
                )));
            }
            (Opened::Program(submission, doubt), None) => {
                let options = Options { doubt, ..options };
                let explained = run_and_explain(&submission, &options, &stop).map_err(refused)?;
                let failed = Failed::of(&submission, &options, &explained);
                (explained, failed)
            }
            (Opened::Run(bytes), _) => match self
                .judging
                .needless(is_a_recording(&bytes))
                .or(self.fix.then_some("--fix"))
            {
                Some(flag) => {
                    return Err(refused(Phrase::new("program-needless-flag").with("flag", flag)));
                }
                None => (Explained::open(bytes, decoder, &options).map_err(refused)?, None),
            },
        };
        self.of_run(output, explained, failed, &words)
    }

    fn of_run(
        &self,
        output: &mut Output,
        mut explained: Explained,
        failed: Option<Failed>,
        words: &Words,
    ) -> Result<Outcome, Failure> {
        self.tell_and_save(explained.unconfined.clone(), Some(&explained), words)?;
        let (words, is_text) =
            (&words.filling(explained.explanation.fill), matches!(self.format, OutputFormat::Text));
        let first = explained.explanation.seen(words).into_iter().next();
        let mut written = if is_text {
            verdict::write_verdict(output, &explained.explanation, words)
                .and_then(|()| output.flush())
        } else {
            Ok(())
        };
        let fix = failed.as_ref().and_then(|failed| failed.mend(&AtomicBool::new(false)));
        fix.into_iter().for_each(|mended| explained.explanation.take_fix(mended.fix));
        let explanation = &explained.explanation;
        written = written.and_then(|()| match is_text {
            true => {
                verdict::write_cause(output, &explained, first.as_ref(), words).and_then(|()| {
                    self.write_last(output, explanation, (failed.is_some(), None), words)
                })
            }
            false => verdict::write_json(output, explanation, words),
        });
        let outcome = outcome(written.and_then(|()| output.flush()), explanation.verdict);
        self.save_fix(explanation.diagnosis.fix.as_ref(), words).and(outcome)
    }

    fn of_tests(
        &self,
        output: &mut Output,
        (attempt, program): (&Attempt, &Program),
        mut tested: Tested,
        words: &Words,
    ) -> Result<Outcome, Failure> {
        self.tell_and_save(tested.unconfined.clone(), tested.explained.as_ref(), words)?;
        let (audience, help, is_text) =
            (Audience::Student, attempt.assignment.help, matches!(self.format, OutputFormat::Text));
        let mut written = if is_text {
            verdict::write_tests(output, &tested.results, (program, audience), words)
                .and_then(|()| output.flush())
        } else {
            Ok(())
        };
        let failed = Failed::of_attempt(attempt, &tested)
            .filter(|_| attempt.assignment.has_use_for_a_fix(false));
        failed
            .as_ref()
            .and_then(|failed| failed.mend(&AtomicBool::new(false)))
            .into_iter()
            .for_each(|mended| tested.take_fix(mended.fix));
        let cause = tested
            .explained
            .as_ref()
            .and_then(|explained| tested.results.cause(&explained.explanation, audience));
        written = written.and_then(|()| match is_text {
            true => verdict::write_cause_of_test(output, &tested, audience, words).and_then(|()| {
                cause.iter().try_for_each(|cause| {
                    self.write_last(
                        output,
                        cause,
                        (failed.is_some() && help >= Help::Line, Some(help)),
                        words,
                    )
                })
            }),
            false => verdict::write_tests_json(output, &tested, audience, words),
        });
        let outcome = outcome(written.and_then(|()| output.flush()), tested.results.verdict());
        self.save_fix(cause.as_ref().and_then(|cause| cause.diagnosis.fix.as_ref()), words)
            .and(outcome)
    }

    /// The change, how to ask for it, or that none was found. `help` is the assignment's.
    fn write_last(
        &self,
        output: &mut Output,
        explanation: &Explanation,
        (has_searched, help): (bool, Option<Help>),
        words: &Words,
    ) -> io::Result<()> {
        let diagnosis = &explanation.diagnosis;
        let id = match &diagnosis.fix {
            Some(fix) if self.fix => return verdict::write_fix(output, fix, help.is_some(), words),
            Some(_) => "fix-ask",
            None if !has_searched
                || !diagnosis.changes.is_empty()
                || explanation.verdict == Verdict::Unknown =>
            {
                return Ok(());
            }
            None if diagnosis.line.is_some() => "fix-none-with-line",
            None => "fix-none",
        };
        writeln!(output, "\n{}", words.get(id))
    }

    fn save_fix(&self, fix: Option<&Fix>, words: &Words) -> Result<(), Failure> {
        let Some(path) = &self.write else { return Ok(()) };
        match fix {
            Some(fix) => save(&[(path, fix.source.as_bytes())])
                .map(|()| tell(Phrase::new("fix-written").with("name", shown(path)).text(words))),
            None => {
                tell(words.get("fix-nothing-to-write"));
                Ok(())
            }
        }
    }

    fn check_files(&self) -> Result<(), Failure> {
        if self.file == *"-" && io::IsTerminal::is_terminal(&io::stdin()) {
            return Err(Failure::Input("explain needs a program, or its output piped in".into()));
        }
        if let Some(path) = &self.save {
            let [recording, program] = [path, &self.file].map(|file| file.canonicalize().ok());
            if recording.is_some() && recording == program {
                return Err(Failure::in_file(path, "--save would replace the program"));
            }
            self.force.check(&[path], &is_a_recording)?;
        }
        if let Some(path) = &self.write {
            // Not even --force may write over her program, or over a file in the folder that she has named.
            let [copy, program] = [path, &self.file].map(|file| file.canonicalize().ok());
            if copy.zip(program).is_some_and(|(copy, program)| copy.starts_with(program))
                || self.save.as_ref() == Some(path)
            {
                return Err(Failure::in_file(
                    path,
                    "--write would replace the program or its recording",
                ));
            }
            self.force.check(&[path], &|_| false)?;
        }
        Ok(())
    }

    fn tell_and_save(
        &self,
        unconfined: Option<Phrase>,
        explained: Option<&Explained>,
        words: &Words,
    ) -> Result<(), Failure> {
        unconfined
            .into_iter()
            .for_each(|why| tell(why.and(Some(Phrase::new("confine-went-on"))).text(words)));
        match (&self.save, explained) {
            (Some(path), Some(explained)) => save(&[(path, explained.text.as_bytes())]),
            (Some(path), None) => Err(Failure::in_file(path, words.get("assignment-all-hidden"))),
            (None, _) => Ok(()),
        }
    }
}

/// A reader that leaves early, as `head` does, must not turn a wrong program into a right one.
fn outcome(written: io::Result<()>, verdict: Verdict) -> Result<Outcome, Failure> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if verdict == Verdict::Right { Outcome::Success } else { Outcome::Failed }),
    }
}
