//! `queens explain`.

use crate::flags::{Encoding, OutputFormat, choice};
use crate::judging::Judging;
use crate::outcome::{Failure, Outcome};
use crate::output::{Output, tell};
use crate::program_file::{self, Opened};
use crate::saving::{Force, save};
use crate::verdict;
use queens_judge::assignment::{Attempt, Audience};
use queens_judge::explain::{
    Confinement, Explained, LARGEST_SIZE, Options, Steps, Verdict, run_and_explain,
};
use queens_present::{Fill, Language, Phrase, Words};
use queens_run::is_a_recording;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

const EXAMPLES: &str = "\
Examples:
  queens explain eight.py
  queens explain homework.cpp --lang zh-TW
  queens explain homework.py --assignment week9.html     its score, test by test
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
        let options = Options { steps, ..self.judging.options(Confinement::WherePossible) };
        let refused = |why: Phrase| Failure::in_file(&self.file, why.text(&words));
        let has_command = options.command.is_some()
            || assignment.as_ref().is_some_and(|assignment| assignment.command.is_some());
        let explained = match (
            program_file::open(&self.file, decoder, has_command).map_err(refused)?,
            assignment,
        ) {
            (Opened::Program(submission, doubt), Some(assignment)) => {
                let program = submission.program.clone();
                let attempt = Attempt::new(assignment, submission, Options { doubt, ..options });
                let tested = attempt
                    .and_then(|attempt| attempt.run(Audience::Student, &stop))
                    .map_err(refused)?;
                self.tell_and_save(tested.unconfined.clone(), tested.explained.as_ref(), &words)?;
                let written = match self.format {
                    OutputFormat::Text => {
                        verdict::write_tests(output, &tested, (&program, Audience::Student), &words)
                    }
                    OutputFormat::Json => {
                        verdict::write_tests_json(output, &tested, Audience::Student, &words)
                    }
                };
                return outcome(written.and_then(|()| output.flush()), tested.results.verdict());
            }
            (Opened::Program(..), _) if options.size > Some(LARGEST_SIZE) => {
                return Err(Failure::Input(format!(
                    "--size: {}",
                    Phrase::new("program-sizes").with("most", LARGEST_SIZE).text(&words)
                )));
            }
            (Opened::Program(submission, doubt), None) => {
                run_and_explain(&submission, &Options { doubt, ..options }, &stop)
            }
            (Opened::Run(bytes), _) => match self.judging.needless(is_a_recording(&bytes)) {
                Some(flag) => Err(Phrase::new("program-needless-flag").with("flag", flag)),
                None => Explained::open(bytes, decoder, &options),
            },
        };
        let explained = explained.map_err(refused)?;
        self.tell_and_save(explained.unconfined.clone(), Some(&explained), &words)?;
        let words = words.filling(explained.explanation.fill);
        let written = match self.format {
            OutputFormat::Text => verdict::write_text(output, &explained, &words),
            OutputFormat::Json => verdict::write_json(output, &explained.explanation, &words),
        };
        outcome(written.and_then(|()| output.flush()), explained.explanation.verdict)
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
