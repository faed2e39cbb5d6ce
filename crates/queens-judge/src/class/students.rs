//! Says whose each file is. Every file and every folder ends up under some student.

use super::files::{Argument, File};
use super::platforms;
use queens_present::Phrase;
use queens_run::ProgramLanguage;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

/// What one student has handed in. It has a file at least.
pub struct HandedIn {
    pub name: String,
    /// Her number in a Moodle assignment.
    pub moodle_id: Option<String>,
    pub files: Vec<Work>,
}

pub struct Work {
    pub name: String,
    pub kind: Kind,
    pub content: Result<PathBuf, Phrase>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Output,
    Program,
    /// A document, a picture, or what comes with a program.
    Other,
    Folder,
}

fn kind(file: &File, argument: &str) -> Kind {
    const OTHERS: &str = "md pdf doc docx odt rtf ppt pptx xls xlsx png jpg jpeg gif exe o obj class jar pyc h hpp toml yml yaml xml sln vcxproj";
    let name = file.parts.last().map_or(argument, String::as_str);
    let lower = name.to_lowercase();
    let (stem, extension) = lower.rsplit_once('.').unwrap_or((&lower, "txt"));
    if file.is_folder() {
        Kind::Folder
    } else if ProgramLanguage::of_name(name).is_some() {
        Kind::Program
    } else if OTHERS.split(' ').any(|it| it == extension)
        || ["readme", "license", "makefile", "requirements"].contains(&stem)
    {
        Kind::Other
    } else {
        Kind::Output
    }
}

fn path(argument: &str, parts: &[String]) -> String {
    let parts = parts.iter().filter(|part| !part.is_empty());
    parts.fold(PathBuf::from(argument), |path, part| path.join(part)).to_string_lossy().into()
}

fn handed_in(argument: &str, name: String, files: &[&File]) -> HandedIn {
    let work = |file: &&File| Work {
        name: path(argument, &file.parts),
        kind: kind(file, argument),
        content: file.content.clone(),
    };
    let mut files = Vec::from_iter(files.iter().map(work));
    match files.iter().all(|it| it.kind == Kind::Folder) {
        true => files.truncate(1),
        false => files.retain(|it| it.kind != Kind::Folder),
    }
    HandedIn { name, moodle_id: None, files }
}

/// All of it is one student's.
pub fn one(Argument { name, files }: Argument) -> HandedIn {
    let own_name =
        Path::new(&name).file_name().map_or(name.clone(), |it| it.to_string_lossy().into());
    handed_in(&name, own_name, &Vec::from_iter(&files))
}

pub fn many(Argument { name, files }: Argument) -> Vec<HandedIn> {
    match &files[..] {
        [file] if file.parts.is_empty() => vec![handed_in(&name, name.clone(), &[file])],
        _ => in_folder(&name, &Vec::from_iter(&files), 0),
    }
}

/// The students among `files`, whose paths have `depth` parts in common.
fn in_folder(argument: &str, files: &[&File], depth: usize) -> Vec<HandedIn> {
    let part = |file: &'_ File| file.parts.get(depth).cloned().unwrap_or_default();
    let is_itself = |file: &&File| file.is_folder() && file.parts.len() == depth + 1;
    let files = Vec::from_iter(files.iter().copied().filter(|it| !is_itself(it)));
    // Two files may have names that are shown alike, and are still two.
    let children =
        Vec::from_iter(files.chunk_by(|a, b| part(a) == part(b) && b.parts.len() > depth + 1));
    let names = Vec::from_iter(children.iter().map(|it| part(it[0])));
    let is_canvas = platforms::is_canvas(&Vec::from_iter(names.iter().map(String::as_str)));

    let (mut students, mut owned) = (Vec::new(), BTreeMap::<_, Vec<&File>>::new());
    for (child, name) in children.into_iter().zip(&names) {
        let owner = platforms::moodle(name).or(platforms::canvas(name).filter(|_| is_canvas));
        match owner {
            Some(owner) => owned.entry(owner).or_default().extend(child),
            None if is_one_student(argument, child, depth) => {
                let own_path = &child[0].parts[..child[0].parts.len().min(depth + 1)];
                students.push(handed_in(argument, path(argument, own_path), child));
            }
            None => students.extend(in_folder(argument, child, depth + 1)),
        }
    }
    students.extend(owned.into_iter().map(|((name, id), files)| HandedIn {
        moodle_id: (!is_canvas).then(|| id.into()),
        ..handed_in(argument, if name.is_empty() { id } else { name }.into(), &files)
    }));
    students
}

/// A folder with several outputs or programs may be a whole section, and one with a platform's names is.
fn is_one_student(argument: &str, files: &[&File], depth: usize) -> bool {
    let count = |wanted| files.iter().filter(|it| kind(it, argument) == wanted).count();
    let mut inner_names = files.iter().flat_map(|it| it.parts.iter().skip(depth + 1));
    count(Kind::Output) <= 1
        && count(Kind::Program) <= 1
        && !inner_names.any(|it| platforms::moodle(it).is_some())
}

pub fn tell_apart(students: &mut [HandedIn]) {
    let mut counts = HashMap::<String, [usize; 2]>::new();
    students.iter().for_each(|it| counts.entry(it.name.clone()).or_default()[0] += 1);
    for student in
        students.iter_mut().filter(|it| it.files[0].name != it.name || it.name.contains('\u{fffd}'))
    {
        if let Some([_, seen]) = counts.get_mut(&student.name).filter(|it| it[0] > 1) {
            *seen += 1;
            student.name +=
                &format!(" ({})", student.moodle_id.clone().unwrap_or(seen.to_string()));
        }
    }
}
