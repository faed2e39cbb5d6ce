//! Where a file's bytes are. A page has no files, and keeps them in memory.

use crate::explain::LARGEST_SOURCE;
use crate::explain::imports::Source;
use queens_present::{Decoder, Phrase, read_up_to};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone)]
pub enum Content {
    /// `-` is standard input.
    File(PathBuf),
    Memory(Arc<[u8]>),
}

pub fn unreadable(cause: impl ToString) -> Phrase {
    Phrase::new("file-unreadable").with("cause", cause)
}

impl Content {
    /// `None` if it has more than `most` bytes.
    pub(super) fn read(&self, most: u64) -> Result<Option<Vec<u8>>, Phrase> {
        let bytes = match self {
            Self::File(path) if path.metadata().is_ok_and(|file| file.len() > most) => {
                return Ok(None);
            }
            Self::File(path) => read_up_to(path, most + 1).map_err(unreadable)?,
            Self::Memory(bytes) => bytes[..bytes.len().min(most as usize + 1)].into(),
        };
        Ok(Some(bytes).filter(|bytes| bytes.len() as u64 <= most))
    }

    pub(super) fn source(&self, name: &str, decoder: Decoder) -> Option<Source> {
        Source::decode(name, self.read(LARGEST_SOURCE as u64).ok()??, decoder)
    }
}
