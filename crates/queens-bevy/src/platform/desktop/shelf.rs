//! The settings file.

use super::write_whole;
use std::io::{self, Read};
use std::{fmt, fs, path::PathBuf};

/// A thousand times what we write.
const LARGEST_FILE: u64 = 1 << 20;

pub struct Shelf(PathBuf);

impl Shelf {
    pub fn usual() -> Self {
        Self::at(dirs::config_dir().unwrap_or_default().join("queens").join("settings.json"))
    }

    pub fn at(path: PathBuf) -> Self {
        Self(path)
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if fs::File::open(&self.0)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64
            > LARGEST_FILE
        {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(bytes)
    }

    pub fn write(&self, text: &str, keep_old_as_damaged: bool) -> io::Result<()> {
        self.0.parent().map_or(Ok(()), fs::create_dir_all)?;
        if keep_old_as_damaged {
            fs::copy(&self.0, self.0.with_extension("damaged.json"))?;
        }
        write_whole(&self.0, text.as_bytes())
    }
}

impl fmt::Display for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}
