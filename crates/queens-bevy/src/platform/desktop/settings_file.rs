//! The settings file, and the drafts beside it.

use crate::app::Storage;
use queens_present::{LARGEST_FILE, read_file, write_whole};
use std::io;
use std::{fmt, fs, path::PathBuf};

pub struct SettingsFile(pub PathBuf);

impl SettingsFile {
    pub fn named(name: &str) -> Self {
        Self(dirs::config_dir().unwrap_or_default().join("queens").join(name))
    }
}

impl Storage for SettingsFile {
    fn read(&self) -> io::Result<Vec<u8>> {
        let bytes = read_file(&self.0)?;
        if bytes.len() > LARGEST_FILE { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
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
