//! `queens explain`.

use crate::flags::{Encoding, Limits, OutputFormat, choice, choice_among};
use crate::outcome::{Failure, Outcome};
use crate::output::{Output, tell};
use crate::saving::{Force, save};
use clap::builder::RangedU64ValueParser;
use queens_core::Square;
use queens_judge::check::Expect;
use queens_judge::class::open_submission;
use queens_judge::explain::*;
use queens_present::{Fill, Language, Named, Phrase, Words, printable, read_up_to};
use queens_run::{LARGEST_RECORDING, ProgramLanguage, is_a_recording};
use serde_json::json;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

const EXAMPLES: &str = "\
Examples:
  queens explain eight.py
  queens explain homework.cpp --lang zh-TW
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
    /// The size of the board [default: 4 to 8, where the program takes one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(4..=LARGEST_SIZE as u64))]
    size: Option<usize>,
    /// The call that starts it, in which N is the size [default: found in the file]
    #[arg(long, value_name = "EXPRESSION", conflicts_with = "command")]
    call: Option<String>,
    /// What it reads, in which {n} is the size and \n ends a line [default: {n}]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,
    /// The variable that is its board [default: found in the run]
    #[arg(long, value_name = "VARIABLE")]
    board: Option<String>,
    /// Whether it should give all solutions or one [default: judged from the program]
    #[arg(long, value_parser = choice_among(Expect::OF_PROGRAMS), ignore_case = true)]
    expect: Option<Expect>,
    #[command(flatten)]
    limits: Limits,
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
}

impl Explain {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        let language = self.lang.unwrap_or_else(Language::of_system);
        let words = Words::new(language, Fill::Columns);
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
        let refused = |why: Phrase| Failure::in_file(&self.file, why.text(&words));
        let explained = self.explain(&words).map_err(refused)?;
        explained.unconfined.iter().for_each(|why| {
            tell(why.clone().and(Some(Phrase::new("confine-went-on"))).text(&words))
        });
        self.save.iter().try_for_each(|path| save(&[(path, explained.text.as_bytes())]))?;

        let words = Words::new(language, explained.explanation.fill);
        let written = match self.format {
            OutputFormat::Text => write_text(output, &explained, &words),
            OutputFormat::Json => write_json(output, &explained.explanation, &words),
        };
        // A reader that leaves early, as `head` does, must not turn a wrong program into a right one.
        match written.and_then(|()| output.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ if explained.explanation.verdict == Verdict::Right => Ok(Outcome::Success),
            _ => Ok(Outcome::Failed),
        }
    }

    fn explain(&self, words: &Words) -> Result<Explained, Phrase> {
        let [call, input, board] = [&self.call, &self.input, &self.board].map(Clone::clone);
        let steps = if self.save.is_some() { Steps::All } else { Steps::Some };
        let options = self.limits.options(Confinement::WherePossible);
        let options =
            Options { size: self.size, call, input, board, expect: self.expect, steps, ..options };
        let decoder = self.encoding.decoder(words.language());
        let is_zip = self.file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
        let (submission, doubt) = if is_zip || self.file.is_dir() {
            open_submission(&self.file, decoder)?
        } else {
            let unreadable = |error| Phrase::new("file-unreadable").with("cause", error);
            let bytes = read_up_to(&self.file, LARGEST_RECORDING as u64 + 1).map_err(unreadable)?;
            let name = self.file.file_name().unwrap_or_default().to_string_lossy();
            let is_program = options.command.is_some() || ProgramLanguage::of_name(&name).is_some();
            let is_output =
                !is_program && (bytes.len() > LARGEST_SOURCE || Explained::can_open(&name, &bytes));
            if is_output || is_a_recording(&bytes) {
                return Explained::open(bytes, decoder, &options);
            }
            let file = decoder.decode_small(&bytes)?;
            let program = match Program::read(&name, &file.text)? {
                Some(program) => program,
                None if is_program => Program {
                    name: name.into(),
                    ..Program::unnamed(ProgramLanguage::Other, &file.text)?
                },
                None => return Explained::open(bytes, decoder, &options),
            };
            (with_its_imports(program, &self.file, decoder), file.doubt)
        };
        run_and_explain(&submission, &Options { doubt, ..options }, &AtomicBool::new(false))
    }
}

fn write_json(output: &mut Output, explanation: &Explanation, words: &Words) -> io::Result<()> {
    let Explanation { verdict, size, board, solutions, diagnosis, .. } = explanation;
    let fields = [
        ("verdict", json!(verdict.name())),
        ("size", json!(size.map(|it| it.get()))),
        ("board", json!(board)),
        ("solutions", json!(solutions)),
        ("mistake", json!(diagnosis.mistake.map(Named::name))),
        ("line", json!(diagnosis.line)),
        ("step", json!(diagnosis.step)),
        ("message", json!(explanation.message(words))),
    ];
    writeln!(output, "{{{}}}", fields.map(|(key, value)| format!("\"{key}\":{value}")).join(","))
}

fn write_text(output: &mut Output, explained: &Explained, words: &Words) -> io::Result<()> {
    let Explained { explanation, .. } = explained;
    writeln!(output, "{}", words.get(&format!("verdict-{}", explanation.verdict.name())))?;
    for sentence in &explanation.diagnosis.sentences {
        writeln!(output, "{}", sentence.text(words))?;
    }
    let number = explanation.diagnosis.line.unwrap_or(0) as usize;
    if let Some((_, line)) = (1..).zip(explained.program().source.lines()).find(|it| it.0 == number)
    {
        writeln!(output, "\n{number:>4} | {}", printable(line.trim(), 200))?;
    }
    if let (Some(scene), Some(size)) = (explanation.diagnosis.scene, explanation.size) {
        let symbol = |square: Square| match Some(words.fill().transpose_square(square)) {
            square if square == scene.square => " ?",
            square if scene.queens.squares().any(|queen| Some(queen) == square) => " Q",
            square if square == scene.lifted => " x",
            _ => " .",
        };
        let numbers = size.cols().map(|col| format!(" {}", col.number() % 10));
        writeln!(output, "\n    {}", String::from_iter(numbers))?;
        for row in size.rows() {
            let symbols = size.cols().map(|col| symbol(Square { col, row }));
            writeln!(output, "{:>4}{}", row.number(), String::from_iter(symbols))?;
        }
        let legend =
            [(scene.square, "explain-legend-square"), (scene.lifted, "explain-legend-lifted")];
        legend
            .iter()
            .filter(|it| it.0.is_some())
            .try_for_each(|(_, id)| writeln!(output, "     {}", words.get(id)))?;
    }
    let notes = explained.notes(words);
    if notes.is_empty() { Ok(()) } else { writeln!(output, "\n{notes}") }
}
