//! The temporary folder of one program.
//!
//! | folder | holds | who may write |
//! |---|---|---|
//! | `tools` | our own helpers | nobody |
//! | `build` | a copy of her files, and the compiled program | the compiler |
//! | `work` | a fresh copy of her files, for each run | her program |
//! | `streams`, `home` | its input and output, and what libraries keep | both |

use crate::failure::Failure;
use crate::process::{self, TemporaryFolder};
use crate::trial::{File, Trial};
use std::borrow::Cow;
use std::fs;
use std::io::{self, Read, Write};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, SystemTime};

/// Bytes: more than a compiler writes for one program.
const ROOM: u64 = 16 << 20;
/// The date of our copies, so that any other shows that a file was written.
pub const LONG_AGO: Duration = Duration::from_secs(1_000_000_000);

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub confines: bool,
    /// Bytes, for her program.
    pub memory: u64,
}

pub struct Workspace<'a> {
    pub folder: TemporaryFolder,
    pub others: Vec<File>,
    pub settings: Settings,
    pub stop: &'a AtomicBool,
}

/// A path of hers that stays in its folder, and that every system takes.
pub fn safe(name: &str) -> String {
    let parts = name.split('/').filter(|part| !matches!(*part, "" | "." | ".."));
    let safe = |part: &str| {
        let part = part.replace(|c: char| c.is_control() || "\\:*?\"'<>|".contains(c), "_");
        part[part.ceil_char_boundary(part.len().saturating_sub(200))..].to_owned()
    };
    Vec::from_iter(parts.map(safe)).join("/")
}

pub fn failure(error: io::Error) -> Failure {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    match error.kind() {
        StorageFull | QuotaExceeded | FileTooLarge => Failure::NoRoom(error),
        _ => Failure::NotStarted(error),
    }
}

impl<'a> Workspace<'a> {
    pub fn new(others: &[File], settings: Settings, stop: &'a AtomicBool) -> Result<Self, Failure> {
        settings.confines.then(process::check_confinement).transpose()?;
        Ok(Self {
            folder: TemporaryFolder::new().map_err(failure)?,
            others: others.into(),
            settings,
            stop,
        })
    }

    pub fn path(&self, name: &str) -> String {
        self.folder.path(name).to_string_lossy().into()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        let mut file = self.folder.create(name).map_err(failure)?;
        file.write_all(bytes.as_ref())
            .and_then(|()| file.set_modified(SystemTime::UNIX_EPOCH + LONG_AGO))
            .map_err(failure)
    }

    pub fn write_tools(&self, files: &[(&str, &str)]) -> Result<(), Failure> {
        files.iter().try_for_each(|(name, text)| self.write(&format!("tools/{name}"), text))
    }

    pub fn empty(&self, name: &str) -> Result<(), Failure> {
        self.folder.empty(name).map_err(failure)
    }

    /// Fills that folder with her files, as `adapt` leaves their text.
    pub fn lay_out(
        &self,
        folder: &str,
        trial: &Trial,
        adapt: impl Fn(&str) -> String,
    ) -> Result<(), Failure> {
        self.empty(folder)?;
        for File { name, bytes, is_part } in &self.others {
            let adapted = is_part.then(|| adapt(&String::from_utf8_lossy(bytes)));
            self.write(
                &format!("{folder}/{}", safe(name)),
                adapted.as_ref().map_or(&bytes[..], |text| text.as_bytes()),
            )?;
        }
        self.write(&format!("{folder}/{}", safe(&trial.name)), adapt(&trial.source))
    }

    /// The text of one of her files, which is told by its name in a trial.
    pub fn source<'t>(&'t self, trial: &'t Trial, name: &str) -> Cow<'t, str> {
        let other = self.others.iter().find(|file| file.name == name);
        other.map_or(Cow::from(&trial.source), |file| String::from_utf8_lossy(&file.bytes))
    }

    pub fn parts(&self) -> impl Iterator<Item = String> {
        self.others.iter().filter(|file| file.is_part).map(|file| safe(&file.name))
    }

    /// What is not a plain file is empty.
    pub fn bytes(&self, name: &str, most: usize) -> Vec<u8> {
        let (path, mut bytes) = (self.folder.path(name), Vec::new());
        if path.symlink_metadata().is_ok_and(|file| file.is_file()) {
            _ = fs::File::open(path)
                .and_then(|file| file.take(most as u64).read_to_end(&mut bytes));
        }
        bytes
    }

    pub fn read(&self, name: &str, most: usize) -> String {
        String::from_utf8_lossy(&self.bytes(name, most)).into()
    }

    pub fn check_room(&self) -> Result<(), Failure> {
        let written = self
            .folder
            .create("room")
            .and_then(|mut file| io::copy(&mut io::repeat(1).take(ROOM), &mut file));
        _ = fs::remove_file(self.folder.path("room"));
        written.map(drop).map_err(Failure::NoRoom)
    }
}
