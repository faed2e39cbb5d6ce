//! Marks a class: the output first, which tells the size, and then the programs.

use super::archive::{Unpacked, unreadable};
use super::checked::{Checked, Mark, Student};
use super::students::{self, HandedIn, Kind, Work};
use super::submissions::Programs;
use super::{files, program};
use crate::check::{self, Asked, Grade, LARGEST_ANSWERS_FILE, Marking, as_text};
use crate::explain::{LARGEST_SOURCE, Options, Program, Verdict};
use crate::score::Score;
use queens_present::{Decoder, Language, Phrase, read_up_to};
use queens_run::{ProgramLanguage, language_of};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Scores a text if it is a result of homework, or should have been one.
pub type Scorer<'a> = dyn Fn(&str) -> Option<Result<Score, Phrase>> + Sync + 'a;

pub struct Marker<'a> {
    pub asked: Asked,
    pub decoder: Decoder,
    pub language: Language,
    /// How programs are run, if they are.
    pub running: Option<Options>,
    /// Whether each path is one student's, and not a class's.
    pub is_one_each: bool,
    pub scorer: &'a Scorer<'a>,
    /// Is told the part of the programs that has been run.
    pub progress: &'a (dyn Fn(f64) + Sync),
}

/// A program, and the doubt about its file's encoding.
type Source = (Program, Option<Phrase>);

/// A file's mark as output, and the program in it if that is what should be marked.
struct Draft<'a> {
    student: &'a HandedIn,
    work: &'a Work,
    mark: Mark,
    program: Option<Source>,
}

impl Marker<'_> {
    pub fn mark(&self, paths: &[PathBuf]) -> Result<Vec<Student>, Phrase> {
        let (unpacked, mut class) = (Unpacked::default(), Vec::new());
        for argument in files::find(paths, &unpacked, self.decoder)? {
            match self.is_one_each {
                true => class.push(students::one(argument)),
                false => class.extend(students::many(argument)),
            }
        }
        students::tell_apart(&mut class);

        // One at a time, because each may take a large part of the memory.
        let mut drafts = Vec::from_iter(class.iter().flat_map(|student| self.drafts(student)));
        if let Some(options) = &self.running {
            self.run_programs(&mut drafts, options);
        }
        if self.asked.size.is_none() && class.len() > 1 {
            usual_size(&drafts)
                .inspect(|size| drafts.iter_mut().for_each(|it| self.hold_to(*size, it)));
        }
        let mut drafts = drafts.into_iter().peekable();
        let student = |handed_in: &HandedIn| {
            let own = std::iter::from_fn(|| {
                drafts.next_if(|draft| std::ptr::eq(draft.student, handed_in))
            });
            let files = own
                .map(|draft| Checked { name: draft.work.name.clone(), mark: draft.mark })
                .collect();
            Student { name: handed_in.name.clone(), moodle: handed_in.moodle.clone(), files }
        };
        let mut class = Vec::from_iter(class.iter().map(student));
        doubt_shared_numbers(&mut class);
        Ok(class)
    }

    fn drafts<'a>(&self, student: &'a HandedIn) -> Vec<Draft<'a>> {
        let programs = Programs::of(student, self.decoder);
        let own = Vec::from_iter(student.files.iter().filter(|work| !programs.is_member(work)));
        // Two files with one name can seem to serve each other.
        let own = if own.is_empty() { student.files.iter().collect() } else { own };
        own.into_iter().map(|work| self.draft(student, work)).collect()
    }

    fn draft<'a>(&self, student: &'a HandedIn, work: &'a Work) -> Draft<'a> {
        let (mark, program) = match (&work.content, work.kind) {
            (Err(why), Kind::Folder) => (Mark::Unmarked(why.clone()), None),
            (Err(why), _) => (Mark::Unread(why.clone()), None),
            (Ok(path), _) => self.read(work, path).unwrap_or_else(|why| (Mark::Unread(why), None)),
        };
        Draft { student, work, mark, program }
    }

    fn read(&self, work: &Work, path: &Path) -> Result<(Mark, Option<Source>), Phrase> {
        let file = self.decoder.decode(read(path)?);
        let doubt = file.as_ref().map_or_else(|why| Some(why.clone()), |file| file.doubt.clone());
        if let Some(score) = (self.scorer)(file.as_ref().map_or("", |file| &file.text)) {
            let mark = score.map_or_else(
                |why| Mark::Unmarked(why.and(doubt)),
                |score| Mark::Homework(score.into(), None),
            );
            return Ok((mark, None));
        }
        let file = file?;
        let program = match work.kind {
            Kind::Program => Program::read(&work.own_name, &file.text)?,
            Kind::Output if file.text.len() <= LARGEST_SOURCE => {
                Program::read("", &as_text(file.text.clone()))?
            }
            _ => None,
        };
        let marking = check::mark(file, self.asked);
        // A list of solutions may be saved as `answers.py`, and output may follow a pasted program.
        let is_code =
            |it: &Program| work.kind == Kind::Program && language_of(&it.source, false).is_some();
        let is_output =
            |it: &Program| !is_code(it) && marking.as_ref().is_ok_and(|it| it.correct > 0);
        Ok(match program.filter(|it| !is_output(it)) {
            Some(program) => (Mark::Unmarked(Phrase::new("check-not-run")), Some((program, doubt))),
            None => (Mark::Output(marking?.into()), None),
        })
    }

    /// A student at a time on each core, so that an autograder's one submission needs the memory of one.
    fn run_programs(&self, drafts: &mut [Draft], options: &Options) {
        let count = drafts.iter().filter(|it| it.program.is_some()).count();
        // In a mixed class, the command is for the language that we do not know.
        let is_other = |(program, _): &Source| program.language == ProgramLanguage::Other;
        let has_other = drafts.iter().filter_map(|draft| draft.program.as_ref()).any(is_other);
        let for_known =
            Options { command: options.command.clone().filter(|_| !has_other), ..options.clone() };
        let queue = Mutex::new(drafts.chunk_by_mut(|a, b| std::ptr::eq(a.student, b.student)));
        let done = AtomicUsize::new(0);
        (self.progress)(0.0);
        let work = || {
            while let Some(own) = queue.lock().ok().and_then(|mut it| it.next()) {
                let programs = Programs::of(own[0].student, self.decoder);
                for draft in own {
                    let Some(source) = draft.program.take() else { continue };
                    let options = if is_other(&source) { options } else { &for_known };
                    draft.mark = self.run(source, draft.work, &programs, options);
                    (self.progress)(
                        (done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / count as f64,
                    );
                }
            }
        };
        thread::scope(|scope| {
            (0..thread::available_parallelism().map_or(1, usize::from).min(count))
                .for_each(|_| _ = scope.spawn(work));
        });
    }

    fn run(
        &self,
        (program, doubt): Source,
        work: &Work,
        programs: &Programs,
        options: &Options,
    ) -> Mark {
        if program.language == ProgramLanguage::Other && options.command.is_none() {
            return Mark::Unmarked(Phrase::new("program-other-language"));
        }
        // Only its text, and not its name, may say that it is a program.
        let is_guess = work.kind != Kind::Program;
        let submission = programs.submission(program);
        let options = Options { doubt, ..options.clone() };
        match submission
            .and_then(|submission| program::run(&submission, options, self.asked, self.language))
        {
            Ok(mut ran) => {
                if is_guess && ran.verdict == Verdict::Crashed {
                    ran.doubt(Phrase::new("check-doubt-program"));
                }
                Mark::Program(ran.into())
            }
            Err(why) => Mark::Unread(why),
        }
    }

    /// Nobody said that this is the size, so one who solved another does not fail for it.
    fn hold_to(&self, size: usize, draft: &mut Draft) {
        let other_size =
            |other| Phrase::new("check-class-size").with("other", other).with("n", size);
        let own_size = solved_size(&draft.mark);
        match (&mut draft.mark, &draft.work.content) {
            (Mark::Output(marking), Ok(path)) if marking.size != Some(size) => {
                let asked = Asked { size: Some(size), ..self.asked };
                let again = read(path)
                    .and_then(|bytes| check::mark(self.decoder.decode(bytes)?, asked))
                    .ok();
                let is_better =
                    |it: &Marking| path != "-" && (it.grade == Grade::Passed || own_size.is_none());
                match (again.filter(is_better), own_size) {
                    (Some(again), _) => **marking = again,
                    (_, Some(other)) if marking.grade == Grade::Passed => {
                        (marking.grade, marking.reasons) = (Grade::Review, vec![other_size(other)]);
                    }
                    _ => {}
                }
            }
            (Mark::Program(ran), _) if ran.grade == Grade::Passed => {
                own_size.filter(|own| *own != size).inspect(|own| ran.doubt(other_size(*own)));
            }
            _ => {}
        }
    }
}

/// The size that it has solved, unless it takes any.
fn solved_size(mark: &Mark) -> Option<usize> {
    match mark {
        Mark::Output(it) if it.correct > 0 || it.grade == Grade::Passed => it.size,
        Mark::Program(ran) if !ran.is_sized && ran.solutions > 0 => ran.size,
        _ => None,
    }
}

/// The size that more than half have solved. A lone `1` has no vote.
fn usual_size(drafts: &[Draft]) -> Option<usize> {
    let mut votes = HashMap::<usize, usize>::new();
    let sizes = drafts.iter().filter_map(|it| solved_size(&it.mark)).filter(|size| *size > 1);
    sizes.for_each(|size| *votes.entry(size).or_default() += 1);
    let all: usize = votes.values().sum();
    votes.into_iter().find(|(_, count)| 2 * count > all).map(|(size, _)| size)
}

fn read(path: &Path) -> Result<Vec<u8>, Phrase> {
    let too_large = Err(Phrase::new("check-too-large"));
    if path.metadata().is_ok_and(|file| file.len() > LARGEST_ANSWERS_FILE) {
        return too_large;
    }
    match read_up_to(path, LARGEST_ANSWERS_FILE + 1) {
        Ok(bytes) if bytes.len() as u64 > LARGEST_ANSWERS_FILE => too_large,
        read => read.map_err(unreadable),
    }
}

/// Two students with one number have had the same variant, and one may have the other's file.
fn doubt_shared_numbers(class: &mut [Student]) {
    let mut owners = HashMap::<String, Vec<(usize, String)>>::new();
    for (place, student) in class.iter().enumerate() {
        for score in student.files.iter().filter_map(|it| it.mark.score()) {
            owners.entry(score.number.clone()).or_default().push((place, student.name.clone()));
        }
    }
    for (place, student) in class.iter_mut().enumerate() {
        for file in &mut student.files {
            if let Mark::Homework(score, doubt) = &mut file.mark {
                let other = owners[&score.number].iter().find(|it| it.0 != place);
                *doubt = other.map(|it| Phrase::new("result-shared-number").with("name", &it.1));
            }
        }
    }
}
