//! Puts a student's files together into programs. Each gets her other files, and nobody else's.

use super::archive::Unpacked;
use super::files;
use super::students::{self, HandedIn, Kind, Work};
use crate::explain::imports::{MOST_FILES, Project, Source, is_named_main, is_source, projects};
use crate::explain::{Program, Submission};
use queens_present::{Decoder, LARGEST_FILE, Phrase};
use queens_run::File;
use std::path::Path;

/// Bytes, of all the files that are copied for each run. A larger data file is left out.
const LARGEST_SUBMISSION: usize = 32 << 20;
const LARGEST_DATA: u64 = 1 << 20;

/// Her sources, and the programs that they make.
pub struct Programs<'a> {
    student: &'a HandedIn,
    sources: Vec<Source>,
    projects: Vec<Project>,
}

impl<'a> Programs<'a> {
    pub fn of(student: &'a HandedIn, decoder: Decoder) -> Self {
        let files = student
            .files
            .iter()
            .filter(|work| student.files.len() > 1 && is_source(&work.own_name));
        let read = |work: &Work| work.content.as_ref().ok()?.source(&work.own_name, decoder);
        let sources = Vec::from_iter(files.take(MOST_FILES).filter_map(read));
        Self { student, projects: projects(&sources), sources }
    }

    /// Whether that file only serves another, and so has no mark of its own.
    pub fn is_member(&self, work: &Work) -> bool {
        let is_it = |place: &usize| self.sources[*place].name == work.own_name;
        self.projects.iter().any(|project| project.members.iter().any(is_it))
    }

    pub fn submission(&self, program: Program) -> Result<Submission, Phrase> {
        let project =
            self.projects.iter().find(|project| self.sources[project.main].name == program.name);
        let mut others = project.map_or(Vec::new(), |project| project.files(&self.sources));
        let is_data = |work: &&Work| {
            work.kind == Kind::Output && work.own_name != program.name && !is_source(&work.own_name)
        };
        let data = |work: &Work| {
            let bytes = work.content.as_ref().ok()?.read(LARGEST_DATA).ok()??;
            Some(File { name: work.own_name.clone(), bytes, is_part: false })
        };
        let mut bytes: usize = others.iter().map(|file| file.bytes.len()).sum();
        for file in self.student.files.iter().filter(is_data).filter_map(data) {
            bytes += file.bytes.len();
            others.push(file);
            if others.len() > MOST_FILES || bytes > LARGEST_SUBMISSION {
                return Err(Phrase::new("program-too-many-files")
                    .with("files", MOST_FILES)
                    .with("most", LARGEST_SUBMISSION >> 20));
            }
        }
        Ok(Submission { program, others, has_driver: false })
    }
}

/// The one program in a folder or a zip, and the doubt about its encoding.
pub fn open(path: &Path, decoder: Decoder) -> Result<(Submission, Option<Phrase>), Phrase> {
    let unpacked = Unpacked::default();
    let student =
        students::one(files::find(&[path.to_path_buf().into()], &unpacked, decoder)?.remove(0));
    let programs = Programs::of(&student, decoder);
    let mut mains = Vec::from_iter(
        student.files.iter().filter(|work| work.kind == Kind::Program && !programs.is_member(work)),
    );
    if mains.iter().any(|work| is_named_main(&work.own_name)) {
        mains.retain(|work| is_named_main(&work.own_name));
    }
    let [main] = mains[..] else {
        let damage = student
            .files
            .iter()
            .find_map(|work| work.content.clone().err())
            .filter(|_| mains.is_empty());
        let names = Vec::from_iter(mains.iter().map(|work| &*work.own_name)).join(", ");
        return Err(damage.unwrap_or(
            Phrase::new(if mains.is_empty() { "program-none" } else { "program-several" })
                .with("names", names),
        ));
    };
    let file = decoder.decode(
        main.content.clone()?.read(LARGEST_FILE as u64)?.ok_or(Phrase::new("file-too-large"))?,
    )?;
    let program =
        Program::read(&main.own_name, &file.text)?.ok_or(Phrase::new("program-unrecognised"))?;
    Ok((programs.submission(program)?, file.doubt))
}
