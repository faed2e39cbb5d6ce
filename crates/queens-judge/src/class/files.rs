//! Finds every file under the arguments. What cannot be opened is kept, with the reason.

use super::archive::{self, Unpacked};
use super::content::{Content, unreadable};

use queens_present::{Decoder, Phrase, printable};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// What systems, editors and tools leave in a folder, besides names that begin with a dot.
const CLUTTER: [&str; 9] = [
    "desktop.ini",
    "thumbs.db",
    "ehthumbs.db",
    "icon\r",
    "$recycle.bin",
    "__macosx",
    "__pycache__",
    "node_modules",
    "venv",
];

/// A file, a folder or a zip, as the user has named it.
#[derive(Clone)]
pub struct Input {
    pub name: PathBuf,
    pub content: Content,
}

impl From<PathBuf> for Input {
    fn from(path: PathBuf) -> Self {
        Self { content: Content::File(path.clone()), name: path }
    }
}

/// One argument, and the files under it in the order of their names.
pub struct Argument {
    pub name: String,
    pub files: Vec<File>,
}

pub struct File {
    /// Its path below the argument. A folder has an entry of its own, whose last part is empty.
    pub parts: Vec<String>,
    pub content: Result<Content, Phrase>,
}

impl File {
    pub fn is_folder(&self) -> bool {
        self.parts.last().is_some_and(String::is_empty)
    }
}

fn is_clutter(name: &[u8]) -> bool {
    let is_listed = CLUTTER.iter().any(|it| name.eq_ignore_ascii_case(it.as_bytes()));
    is_listed || name.starts_with(b".") || name.starts_with(b"~$") || name.ends_with(b"~")
}

pub fn find(
    paths: &[Input],
    unpacked: &Unpacked,
    decoder: Decoder,
) -> Result<Vec<Argument>, Phrase> {
    let mut found = Vec::from_iter(paths.iter().map(|path| under(path, unpacked)));
    for files in &mut found {
        files.sort_by(|a, b| a.0.cmp(&b.0));
        files.dedup_by(|a, b| a.0 == b.0 && a.0.last().is_some_and(Vec::is_empty));
    }
    // One name is too short to tell Big5 from GBK, so they are decoded together.
    let arguments = paths.iter().map(|it| it.name.as_os_str().as_encoded_bytes());
    let parts = found.iter().flatten().flat_map(|it| &it.0).map(Vec::as_slice);
    let names = decoder.file_names(&Vec::from_iter(arguments.chain(parts)));
    let mut names = names.iter().map(|name| printable(name, usize::MAX));
    let arguments = Vec::from_iter(names.by_ref().take(paths.len()));

    let mut all = Vec::new();
    for (name, found) in arguments.into_iter().zip(found) {
        let file = |(parts, content): archive::Entry| File {
            parts: names.by_ref().take(parts.len()).collect(),
            content,
        };
        let files = Vec::from_iter(found.into_iter().map(file));
        if files.iter().all(File::is_folder) {
            return Err(Phrase::new("check-no-files").with("path", name));
        }
        all.push(Argument { name, files });
    }
    Ok(all)
}

fn under(Input { name, content }: &Input, unpacked: &Unpacked) -> Vec<archive::Entry> {
    let mut entries = Vec::new();
    if let Content::File(argument) = content
        && argument.is_dir()
    {
        let walk = WalkDir::new(argument).follow_links(true).into_iter();
        let wanted = walk
            .filter_entry(|it| it.depth() == 0 || !is_clutter(it.file_name().as_encoded_bytes()));
        entries.extend(wanted.map(|entry| in_folder(argument, entry)));
    } else {
        entries.push((Vec::new(), Ok(content.clone())));
    }
    let mut files = Vec::new();
    for (parts, content) in entries
        .into_iter()
        .flat_map(|it| archive::open(it, name.as_os_str().as_encoded_bytes(), unpacked))
    {
        // A student who has handed in only clutter keeps her folder.
        let clutter = parts.iter().position(|part| is_clutter(part));
        let folders = 1..clutter.map_or(parts.len(), |place| place + 1);
        let folder = |depth| [&parts[..depth], &[Vec::new()]].concat();
        files.extend(folders.map(|depth| (folder(depth), Err(Phrase::new("check-empty-folder")))));
        if clutter.is_none() && !parts.last().is_some_and(Vec::is_empty) {
            files.push((parts, content));
        }
    }
    files
}

fn in_folder(folder: &Path, entry: walkdir::Result<walkdir::DirEntry>) -> archive::Entry {
    let parts = |path: &Path| {
        let parts = path.strip_prefix(folder).unwrap_or(path).iter();
        Vec::from_iter(parts.map(|it| it.as_encoded_bytes().to_vec()))
    };
    match entry {
        Ok(entry) if entry.file_type().is_file() => {
            (parts(entry.path()), Ok(Content::File(entry.into_path())))
        }
        Ok(entry) if entry.file_type().is_dir() => (
            [parts(entry.path()), vec![Vec::new()]].concat(),
            Err(Phrase::new("check-empty-folder")),
        ),
        // Reading a pipe or a device might never end.
        Ok(entry) => (parts(entry.path()), Err(Phrase::new("file-not-text"))),
        Err(error) => {
            let cause = error
                .io_error()
                .map_or("a link leads to its own folder".into(), ToString::to_string);
            (parts(error.path().unwrap_or(folder)), Err(unreadable(cause)))
        }
    }
}
