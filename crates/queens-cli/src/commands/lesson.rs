//! `queens lesson`.

use crate::flags::{Encoding, choice};
use crate::look::Look;
use crate::outcome::{Failure, Outcome};
use crate::output::{Output, check_writable, save, shown, tell};
use queens_present::export::{Format, slides};
use queens_present::lessons::{CheckedLesson, Sources};
use queens_present::{Fill, Language, Words, read_file};
use std::io::Write;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  queens lesson check week9.txt                      every mistake, with its line
  queens lesson export week9.txt -o slides.pdf --white";

/// Check a lesson, or make slides of it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Lesson {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List every mistake; exit 0 if there is none, and otherwise 2
    Check {
        #[command(flatten)]
        file: File,
        /// The language of the messages [default: the system's]
        #[arg(long, value_parser = choice::<Language>(), ignore_case = true)]
        lang: Option<Language>,
    },
    /// Make a PDF with a 16:9 page for each scene, and one for each answer
    Export {
        #[command(flatten)]
        file: File,
        /// The PDF to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// Add a page for each scene's speaker notes
        #[arg(long)]
        notes: bool,
        #[command(flatten)]
        look: Look,
    },
}

#[derive(clap::Args)]
struct File {
    /// The lesson
    #[arg(value_name = "FILE")]
    path: PathBuf,
    #[command(flatten)]
    encoding: Encoding,
}

impl File {
    /// Returns its mistakes too, one to a line.
    fn read(&self, words: &Words) -> Result<(CheckedLesson, Sources, String), Failure> {
        let in_file = |why: String| format!("{}: {why}", shown(&self.path));
        let bytes =
            read_file(&self.path).map_err(|error| Failure::Input(in_file(error.to_string())))?;
        let text = self.encoding.decoder(words.language()).lesson_text(&bytes);
        let text = text.map_err(|why| Failure::Input(in_file(why.text(words))))?;
        let mut sources = Sources::beside(&self.path);
        let lesson = CheckedLesson::new(text, &mut sources);
        let mistakes = Vec::from_iter(lesson.mistakes.iter().map(|it| in_file(it.text(words))));
        Ok((lesson, sources, mistakes.join("\nqueens: ")))
    }
}

impl Lesson {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        match self.action {
            Action::Check { file, lang } => {
                let words = Words::new(lang.unwrap_or_else(Language::of_system), Fill::Columns);
                let (lesson, _, mistakes) = file.read(&words)?;
                if !mistakes.is_empty() {
                    return Err(Failure::Input(mistakes));
                }
                let verdict = words.with("lesson-sound", [("count", lesson.scenes.len().into())]);
                writeln!(output, "{}: {verdict}", shown(&file.path))?;
            }
            Action::Export { file, output, notes, look } => {
                if Format::of(&output) != Some(Format::Pdf) {
                    return Err(Failure::Input(format!(
                        "{}: the name must end in .pdf",
                        shown(&output)
                    )));
                }
                check_writable(&[&output])?;
                let studio = look.studio(Fill::Columns)?;
                let (lesson, sources, mistakes) = file.read(studio.words())?;
                if !lesson.opens {
                    return Err(Failure::Input(mistakes));
                } else if !mistakes.is_empty() {
                    tell(mistakes);
                }
                save(&[(&output, &slides(studio, &lesson, &sources, notes)?)])?;
            }
        }
        Ok(Outcome::Success)
    }
}
