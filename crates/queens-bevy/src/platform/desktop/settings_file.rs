//! The settings file, and the drafts beside it.

use crate::app::Storage;
use queens_present::{read_up_to, write_whole};
use std::io;
use std::{fmt, fs, path::PathBuf};

/// Bytes: the progress of some hundred thousand students.
const LARGEST: u64 = 256 << 20;

pub struct SettingsFile(pub PathBuf);

impl SettingsFile {
    pub fn named(name: &str) -> Self {
        Self(dirs::config_dir().unwrap_or_default().join("queens").join(name))
    }
}

impl Storage for SettingsFile {
    fn read(&self) -> io::Result<Vec<u8>> {
        let bytes = read_up_to(&self.0, LARGEST + 1)?;
        if bytes.len() as u64 > LARGEST {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            Ok(bytes)
        }
    }

    fn write(&self, text: &str, keep_old_as_damaged: bool) -> io::Result<()> {
        self.0.parent().map_or(Ok(()), fs::create_dir_all)?;
        if keep_old_as_damaged {
            fs::copy(&self.0, self.0.with_extension("damaged.json"))?;
        }
        write_whole(&self.0, text.as_bytes())
    }
}

impl fmt::Display for SettingsFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}
