//! Unpacks zips. Entries are written under numbers, so no name can lead out of the folder.

use super::content::{Content, unreadable};
use queens_present::{Phrase, grouped};
use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use zip::ZipArchive;

const MOST_ENTRIES: usize = 20_000;
const DEEPEST_PATH: usize = 32;
/// Bytes: one entry, all of a zip, and all of a zip that a student has put into it.
const LARGEST_ENTRY: u64 = 256 << 20;
const LARGEST_ZIP: u64 = if cfg!(target_family = "wasm") { 512 << 20 } else { 4 << 30 };
const LARGEST_INNER_ZIP: u64 = 64 << 20;

/// The parts of a path, not yet decoded, and where the content is. A folder's last part is empty.
pub type Entry = (Vec<Vec<u8>>, Result<Content, Phrase>);

/// A temporary folder, which is made when it is first needed and removed with this.
#[derive(Default)]
pub struct Unpacked {
    #[cfg(not(target_family = "wasm"))]
    folder: std::sync::OnceLock<std::io::Result<queens_run::TemporaryFolder>>,
    #[cfg(not(target_family = "wasm"))]
    count: std::sync::atomic::AtomicU64,
}

fn is_zip(name: &[u8]) -> bool {
    name.last_chunk().is_some_and(|end: &[u8; 4]| end.eq_ignore_ascii_case(b".zip"))
}

/// What is in a zip, under its path. Any other file is returned as it is.
/// `argument` names an entry that has no path of its own.
pub fn open(entry: Entry, argument: &[u8], into: &Unpacked) -> Vec<Entry> {
    match &entry.1 {
        Ok(content) if is_zip(entry.0.last().map_or(argument, |name| name)) => {
            under(entry.0, into.unpack(content, &mut { LARGEST_ZIP }, true))
        }
        _ => vec![entry],
    }
}

fn under(parts: Vec<Vec<u8>>, inside: Result<Vec<Entry>, Phrase>) -> Vec<Entry> {
    match inside {
        Ok(entries) => {
            let itself = (vec![Vec::new()], Err(Phrase::new("check-empty-folder")));
            let entries = entries.into_iter().chain([itself]);
            entries.map(|(rest, content)| ([parts.clone(), rest].concat(), content)).collect()
        }
        Err(cause) => vec![(parts, Err(cause))],
    }
}

impl Unpacked {
    /// Takes what it writes from `room`.
    fn unpack(&self, zip: &Content, room: &mut u64, is_outer: bool) -> Result<Vec<Entry>, Phrase> {
        match zip {
            Content::File(path) => {
                self.entries(BufReader::new(File::open(path).map_err(unreadable)?), room, is_outer)
            }
            Content::Memory(bytes) => self.entries(Cursor::new(bytes), room, is_outer),
        }
    }

    fn entries(
        &self,
        file: impl Read + Seek,
        room: &mut u64,
        is_outer: bool,
    ) -> Result<Vec<Entry>, Phrase> {
        let mut zip = ZipArchive::new(file).map_err(unreadable)?;
        if zip.len() > MOST_ENTRIES {
            return Err(Phrase::new("check-zip-entries").with("most", grouped(MOST_ENTRIES as u64)));
        }
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let parts = parts_of(zip.by_index_raw(index).map_err(unreadable)?.name_raw());
            let content =
                zip.by_index(index).map_err(unreadable).and_then(|entry| match entry.is_file() {
                    true => self.write(entry.size(), entry, room),
                    false => Err(Phrase::new("file-not-text")),
                });
            match content {
                Ok(inner) if is_outer && parts.last().is_some_and(|name| is_zip(name)) => {
                    let given = LARGEST_INNER_ZIP.min(*room);
                    let mut left = given;
                    entries.extend(under(parts, self.unpack(&inner, &mut left, false)));
                    *room -= given - left;
                }
                content => entries.push((parts, content)),
            }
        }
        Ok(entries)
    }

    fn write(&self, size: u64, entry: impl Read, room: &mut u64) -> Result<Content, Phrase> {
        if size > LARGEST_ENTRY.min(*room) {
            return Err(Phrase::new("check-zip-size"));
        }
        *room -= size;
        // The size that an entry declares may be false.
        let mut entry = entry.take(size + 1);
        let content = self.keep(&mut entry)?;
        if entry.limit() == 0 { Err(Phrase::new("check-zip-size")) } else { Ok(content) }
    }

    #[cfg(not(target_family = "wasm"))]
    fn keep(&self, entry: &mut impl Read) -> Result<Content, Phrase> {
        let folder = self
            .folder
            .get_or_init(queens_run::TemporaryFolder::new)
            .as_ref()
            .map_err(unreadable)?;
        let name = self.count.fetch_add(1, std::sync::atomic::Ordering::Relaxed).to_string();
        std::io::copy(entry, &mut folder.create(&name).map_err(unreadable)?).map_err(unreadable)?;
        Ok(Content::File(folder.path(&name)))
    }

    #[cfg(target_family = "wasm")]
    fn keep(&self, entry: &mut impl Read) -> Result<Content, Phrase> {
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(Content::Memory(bytes.into()))
    }
}

fn parts_of(name: &[u8]) -> Vec<Vec<u8>> {
    // Some Windows tools write backslashes, but in Big5 that byte may be half of a character.
    let is_unicode = str::from_utf8(name).is_ok();
    let is_separator = |byte: &u8| *byte == b'/' || is_unicode && *byte == b'\\';
    let parts =
        name.splitn(DEEPEST_PATH, is_separator).filter(|it| !matches!(*it, b"" | b"." | b".."));
    let of_folder = name.last().is_some_and(is_separator).then(Vec::new);
    parts.map(Vec::from).chain(of_folder).collect()
}
