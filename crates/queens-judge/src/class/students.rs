//! Says whose each file is. Every file and every folder ends up under some student.

use super::content::Content;
use super::files::{Argument, File};
use super::platforms::{self, Origin, Platform};
use crate::explain::imports::{MOST_FILES, Source, is_named_main, is_source, projects};
use queens_present::{Decoder, Phrase};
use queens_run::ProgramLanguage;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

/// What one student has handed in. It has a file at least.
pub struct HandedIn {
    pub name: String,
    pub origin: Option<Origin>,
    pub files: Vec<Work>,
}

pub struct Work {
    pub name: String,
    /// Its path among her own files, as she had it.
    pub own_name: String,
    pub kind: Kind,
    pub content: Result<Content, Phrase>,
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

/// Her own paths begin after `depth` parts.
fn own_name(argument: &str, file: &File, depth: usize) -> String {
    let last = || {
        Path::new(file.parts.last().map_or(argument, |last| last))
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    };
    file.parts.get(depth..).filter(|own| !own.is_empty()).map_or_else(last, |own| own.join("/"))
}

fn handed_in(
    argument: &str,
    name: String,
    files: &[&File],
    own_name: impl Fn(&File) -> String,
) -> HandedIn {
    let work = |file: &&File| Work {
        name: path(argument, &file.parts),
        own_name: own_name(file),
        kind: kind(file, argument),
        content: file.content.clone(),
    };
    let mut files = Vec::from_iter(files.iter().map(work));
    match files.iter().all(|it| it.kind == Kind::Folder) {
        true => files.truncate(1),
        false => files.retain(|it| it.kind != Kind::Folder),
    }
    HandedIn { name, origin: None, files }
}

/// All of it is one student's.
pub fn one(Argument { name, files }: Argument) -> HandedIn {
    let student =
        Path::new(&name).file_name().map_or(name.clone(), |it| it.to_string_lossy().into());
    handed_in(&name, student, &Vec::from_iter(&files), |file| own_name(&name, file, 0))
}

pub fn many(Argument { name, files }: Argument) -> Vec<HandedIn> {
    let files = Vec::from_iter(&files);
    // Two students are not one because the first imports the second.
    let is_project = || {
        let is_own = |main: &Source| !main.name.trim_start_matches("src/").contains('/');
        main_of_project(&files)
            .filter(is_own)
            .is_some_and(|main| is_named_main(&main.name) || main.is_c())
            && !has_platform_names(&files, 0)
    };
    match files[0].parts.is_empty() && files.len() == 1 || is_project() {
        true => vec![handed_in(&name, name.clone(), &files, |file| own_name(&name, file, 0))],
        false => in_folder(&name, &files, 0),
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

    let on_platform =
        |name: &str| platforms::moodle(name).or(platforms::canvas(name).filter(|_| is_canvas));
    let own_name =
        |file: &File| match on_platform(&part(file)).filter(|_| file.parts.len() == depth + 1) {
            Some((_, flat)) => flat,
            None => own_name(argument, file, depth + 1),
        };
    let (mut students, mut owned) = (Vec::new(), BTreeMap::<_, Vec<&File>>::new());
    for (child, name) in children.into_iter().zip(&names) {
        match on_platform(name) {
            Some((owner, _)) => owned.entry(owner).or_default().extend(child),
            None if is_one_student(argument, child, depth) => {
                let own_path = &child[0].parts[..child[0].parts.len().min(depth + 1)];
                students.push(handed_in(argument, path(argument, own_path), child, own_name));
            }
            None => students.extend(in_folder(argument, child, depth + 1)),
        }
    }
    for (owner, files) in owned {
        let name = if owner.name.is_empty() { &owner.id } else { &owner.name }.clone();
        let platform = if is_canvas { Platform::Canvas } else { Platform::Moodle };
        // Only a file that she has uploaded has a number on Canvas.
        let own =
            files.iter().find(|file| !part(file).ends_with("_text.html")).unwrap_or(&files[0]);
        students.push(HandedIn {
            origin: Some(Origin::new(
                platform,
                owner,
                &part(own),
                own.parts.len() > depth + 1 && !part(own).to_lowercase().ends_with(".zip"),
            )),
            ..handed_in(argument, name, &files, own_name)
        });
    }
    students
}

fn has_platform_names(files: &[&File], depth: usize) -> bool {
    let mut names = files.iter().flat_map(|file| file.parts.iter().skip(depth));
    names.any(|name| platforms::moodle(name).is_some())
}

/// A folder with several outputs or programs may be a whole section, and one with a platform's names is.
fn is_one_student(argument: &str, files: &[&File], depth: usize) -> bool {
    let count = |wanted| files.iter().filter(|it| kind(it, argument) == wanted).count();
    let is_small = count(Kind::Output) <= 1 && count(Kind::Program) <= 1;
    !has_platform_names(files, depth + 1) && (is_small || main_of_project(files).is_some())
}

/// The file that is started, if all the sources are one program of several files, and no other folder
/// stands beside it: that would be another student's.
fn main_of_project(files: &[&File]) -> Option<Source> {
    let named =
        files.iter().map(|file| (file.parts.join("/"), file)).filter(|(name, _)| is_source(name));
    let named =
        Some(Vec::from_iter(named)).filter(|named| (2..=MOST_FILES).contains(&named.len()))?;
    let read = |(name, file): &(String, &&File)| {
        file.content.as_ref().ok()?.source(name, Decoder::default())
    };
    let mut sources = named.iter().map(read).collect::<Option<Vec<_>>>()?;
    let [project] = &projects(&sources)[..] else { return None };
    let depth = sources[project.main].name.matches('/').count();
    let home = &named[project.main].1.parts[..depth];
    let folder = PathBuf::from_iter(home);
    let root = sources[project.main].root(&folder);
    let sources_folder = ["src/main/java", "src"].into_iter().find(|usual| root.ends_with(usual));
    let home =
        &home[..root.iter().count() - sources_folder.map_or(0, |usual| usual.split('/').count())];
    let is_alone = files.iter().all(|file| file.is_folder() || file.parts.starts_with(home));
    (is_alone && !project.members.is_empty()).then(|| sources.swap_remove(project.main))
}

pub fn tell_apart(students: &mut [HandedIn]) {
    let mut counts = HashMap::<String, [usize; 2]>::new();
    students.iter().for_each(|it| counts.entry(it.name.clone()).or_default()[0] += 1);
    for student in
        students.iter_mut().filter(|it| it.files[0].name != it.name || it.name.contains('\u{fffd}'))
    {
        if let Some([_, seen]) = counts.get_mut(&student.name).filter(|it| it[0] > 1) {
            *seen += 1;
            student.name += &format!(
                " ({})",
                student
                    .origin
                    .as_ref()
                    .filter(|origin| origin.platform == Platform::Moodle)
                    .map_or(seen.to_string(), |origin| origin.owner.id.clone())
            );
        }
    }
}
