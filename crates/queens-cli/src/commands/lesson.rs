//! `queens lesson`.

use crate::flags::{Encoding, choice};
use crate::lesson_file::{self, is_page};
use crate::look::Look;
use crate::outcome::{Failure, Outcome, shown};
use crate::output::Output;
use crate::saving::{Force, save};
use queens_course::homework::Assignment;
use queens_course::lesson::page;
use queens_course::slides::slides;
use queens_present::export::Format;
use queens_present::{Fill, Language, Words};
use std::io::Write;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  queens lesson check week9.txt                      every mistake, with its line
  queens lesson export week9.txt -o slides.pdf --white
  queens lesson export homework.txt -o homework.html  a page that opens straight into it";

/// Check a lesson, or make slides or a web page of it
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
    /// Make a PDF with a 16:9 page for each scene, each answer and each scene's end, or a web page
    Export {
        #[command(flatten)]
        file: File,
        /// The .pdf or .html to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        #[command(flatten)]
        force: Force,
        /// Keep the speaker notes: on pages of their own, or in a web page that is no homework
        #[arg(long)]
        notes: bool,
        /// queens.html, from the web bundle [default: one beside the lesson or this program]
        #[arg(long, value_name = "FILE")]
        page: Option<PathBuf>,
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

impl Lesson {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        match self.action {
            Action::Check { file, lang } => {
                let words = Words::new(lang.unwrap_or_else(Language::of_system), Fill::Columns);
                let decoder = file.encoding.decoder(words.language());
                let (lesson, _, mistakes) = lesson_file::read(&file.path, decoder, &words)?;
                if !mistakes.is_empty() {
                    return Err(Failure::Input(mistakes));
                }
                let verdict = words.with("lesson-sound", [("count", lesson.scenes.len().into())]);
                writeln!(output, "{}: {verdict}", shown(&file.path))?;
                if let Some(assignment) = Assignment::new(lesson.into()) {
                    writeln!(
                        output,
                        "{}\n{}",
                        assignment.summary(&words),
                        assignment.tasks_text(&words)
                    )?;
                }
            }
            Action::Export { file, output, force, notes, page: named, look } => {
                if Format::of(&output) != Some(Format::Pdf) && !is_page(&output) {
                    return Err(Failure::in_file(&output, "the name must end in .pdf or .html"));
                }
                if is_page(&output) && (look.by_rows || look.from_zero) {
                    let why = "a web page shows each scene as it is written: give the scenes by-rows or from-zero";
                    return Err(Failure::in_file(&output, why));
                } else if is_page(&output) {
                    let is_ours =
                        |old: &[u8]| page::packed_in(&String::from_utf8_lossy(old)).is_some();
                    force.check(&[&output], &is_ours)?;
                } else {
                    force.check_pictures(&[&output])?;
                }
                let studio = look.studio(Fill::Columns)?;
                let decoder = file.encoding.decoder(studio.words.language());
                let (lesson, sources) = lesson_file::read_fit(&file.path, decoder, &studio.words)?;
                let bytes = if is_page(&output) {
                    let packed = page::pack(&lesson, &sources, studio.words.language(), notes);
                    page::put_into_file(named.as_deref(), sources.folder(), &packed)?
                } else {
                    slides(studio, &lesson, &sources, notes)?
                };
                save(&[(&output, &bytes)])?;
            }
        }
        Ok(Outcome::Success)
    }
}
