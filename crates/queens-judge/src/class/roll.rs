//! A class's work, opened and read. Output is marked at once, and programs wait to be run.

use super::archive::Unpacked;
use super::checked::{Checked, Mark, Student};
use super::content::Content;
use super::files::{self, Input};
use super::program::Ran;
use super::students::{self, HandedIn, Kind, Work};
use super::submissions::Programs;
use crate::assignment::Assignment;
use crate::check::{self, Asked, LARGEST_ANSWERS_FILE, as_text};
use crate::explain::{Explained, LARGEST_SOURCE, Options, Program, Submission, Verdict};
use crate::score::Score;
use queens_present::{Decoded, Decoder, Phrase};
use queens_run::{ProgramLanguage, language_of};
use std::sync::Arc;

/// Files with these endings are no programs, even where a command might run any language.
const DATA: [&str; 9] = ["txt", "csv", "json", "html", "htm", "in", "out", "log", "dat"];

/// Scores a text if it is a result of homework, or should have been one.
pub type Scorer<'a> = dyn Fn(&str) -> Option<Result<Score, Phrase>> + Sync + 'a;

pub struct Roll {
    pub(super) handed_in: Vec<HandedIn>,
    decoder: Decoder,
    _unpacked: Unpacked,
}

/// What the files are taken for.
#[derive(Clone, Default)]
pub struct Reading<'a> {
    pub asked: Asked,
    /// With these, output is for the problem that they name, and not for queens.
    pub other_problem: Option<Options>,
    /// With one, only programs are marked.
    pub assignment: Option<Arc<Assignment>>,
    /// Whether a language that we do not know can be run. One who has no other program may then have it in any file.
    pub has_command: bool,
    pub scorer: Option<&'a Scorer<'a>>,
}

/// A program that is yet to be run.
#[derive(Clone)]
pub struct Waiting {
    /// Her place in the class, and its place among her files.
    pub student: usize,
    pub file: usize,
    pub program: Program,
    /// It says that the file's encoding is a guess.
    pub doubt: Option<Phrase>,
    /// Whether only its text, and not its name, says that it is a program.
    is_guess: bool,
}

impl Waiting {
    pub fn mark(&self, mut ran: Ran) -> Mark {
        if self.is_guess && ran.verdict == Verdict::Crashed {
            ran.doubt(Phrase::new("check-doubt-program"));
        }
        Mark::Program(ran.into())
    }
}

/// A file's mark as it stands, and the program in it if that is what should be marked.
type Read = (Mark, Option<(Program, Option<Phrase>)>);

impl Roll {
    /// `is_one_each` says that each input is one student's, and not a class's.
    pub fn open(inputs: &[Input], decoder: Decoder, is_one_each: bool) -> Result<Self, Phrase> {
        let (unpacked, mut handed_in) = (Unpacked::default(), Vec::new());
        for argument in files::find(inputs, &unpacked, decoder)? {
            match is_one_each {
                true => handed_in.push(students::one(argument)),
                false => handed_in.extend(students::many(argument)),
            }
        }
        students::tell_apart(&mut handed_in);
        Ok(Self { handed_in, decoder, _unpacked: unpacked })
    }

    /// Of students.
    pub fn count(&self) -> usize {
        self.handed_in.len()
    }

    /// One file at a time, because each may take a large part of the memory.
    pub fn read(&self, reading: &Reading) -> (Vec<Student>, Vec<Waiting>) {
        let (mut class, mut waiting) = (Vec::new(), Vec::new());
        for (student, handed_in) in self.handed_in.iter().enumerate() {
            let (programs, all) =
                (Programs::of(handed_in, self.decoder), || handed_in.files.iter().enumerate());
            let own = Vec::from_iter(all().filter(|(_, work)| !programs.is_member(work)));
            // Two files with one name can seem to serve each other.
            let own = if own.is_empty() { all().collect() } else { own };
            let has_program = handed_in.files.iter().any(|work| work.kind == Kind::Program);
            let reading =
                &Reading { has_command: reading.has_command && !has_program, ..reading.clone() };
            let mut files = Vec::new();
            for (file, (place, work)) in own.into_iter().enumerate() {
                let (mark, program) = match (&work.content, work.kind) {
                    (Err(why), Kind::Folder) => (Mark::Unmarked(why.clone()), None),
                    (Err(why), _) => (Mark::Unread(why.clone()), None),
                    (Ok(content), _) => self
                        .read_one(work, content, reading)
                        .unwrap_or_else(|why| (Mark::Unread(why), None)),
                };
                let is_guess = work.kind != Kind::Program;
                waiting.extend(program.map(|(program, doubt)| Waiting {
                    student,
                    file,
                    program,
                    doubt,
                    is_guess,
                }));
                files.push(Checked { name: work.name.clone(), mark, work: place });
            }
            let (name, origin) = (handed_in.name.clone(), handed_in.origin.clone());
            class.push(Student {
                name,
                origin,
                files,
                assignment: reading.assignment.clone(),
                given: None,
            });
        }
        (class, waiting)
    }

    pub(super) fn text_of(&self, content: &Content) -> Result<Result<Decoded, Phrase>, Phrase> {
        Ok(self
            .decoder
            .decode(content.read(LARGEST_ANSWERS_FILE)?.ok_or(Phrase::new("check-too-large"))?))
    }

    fn read_one(&self, work: &Work, content: &Content, reading: &Reading) -> Result<Read, Phrase> {
        let no_program = || Ok((Mark::Unmarked(Phrase::new("check-no-program")), None));
        if reading.assignment.is_some() && work.kind == Kind::Other {
            return no_program();
        }
        let file = self.text_of(content)?;
        let doubt = file.as_ref().map_or_else(|why| Some(why.clone()), |file| file.doubt.clone());
        if let Some(score) =
            reading.scorer.and_then(|scorer| scorer(file.as_ref().map_or("", |file| &file.text)))
        {
            let mark = score.map_or_else(
                |why| Mark::Unmarked(why.and(doubt)),
                |score| Mark::Homework(score.into(), None),
            );
            return Ok((mark, None));
        }
        let file = file?;
        let ending = work.own_name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase());
        let is_for_the_command =
            reading.has_command && ending.is_some_and(|ending| !DATA.contains(&&*ending));
        let program = match work.kind {
            Kind::Program => Program::read(&work.own_name, &file.text)?,
            Kind::Output if is_for_the_command => Some(Program {
                name: work.own_name.clone(),
                ..Program::unnamed(ProgramLanguage::Other, &file.text)?
            }),
            Kind::Output if file.text.len() <= LARGEST_SOURCE => {
                Program::read("", &as_text(file.text.clone()))?
            }
            _ => None,
        };
        let waits =
            |program| Ok((Mark::Unmarked(Phrase::new("check-not-run")), Some((program, doubt))));
        if reading.assignment.is_some() {
            return program.map_or_else(no_program, waits);
        }
        if let Some(options) = &reading.other_problem {
            let of_output = || {
                let explained = Explained::of_output(&file.text, options)?;
                Ok((
                    Mark::Program(
                        Ran::explained(&Program::default().into(), explained)
                            .without_sources()
                            .into(),
                    ),
                    None,
                ))
            };
            return program.map_or_else(of_output, waits);
        }
        let marking = check::mark(file, reading.asked);
        // A list of solutions may be saved as `answers.py`, and output may follow a pasted program.
        let is_code = |program: &Program| {
            work.kind == Kind::Program && language_of(&program.source, false).is_some()
        };
        let is_output = |program: &Program| {
            !is_code(program) && marking.as_ref().is_ok_and(|marking| marking.correct > 0)
        };
        match program.filter(|program| !is_output(program)) {
            Some(program) => waits(program),
            None => Ok((Mark::Output(marking?.into()), None)),
        }
    }

    /// With her other files, and nobody else's.
    pub fn submission(&self, waiting: &Waiting) -> Result<Submission, Phrase> {
        Programs::of(&self.handed_in[waiting.student], self.decoder)
            .submission(waiting.program.clone())
    }
}
