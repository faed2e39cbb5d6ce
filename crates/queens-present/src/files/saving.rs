//! Saving a file whole or not at all.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, fs::File};
use tempfile::NamedTempFile;

/// Writes the file whole or not at all.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Draft::new(path, bytes)?.commit()
}

/// Whether nothing of the user's is lost by writing there. `is_ours` is shown what the file has.
pub fn may_replace(path: &Path, is_ours: &dyn Fn(&[u8]) -> bool) -> bool {
    /// Bytes: more than any file that we write.
    const LARGEST: u64 = 1 << 30;
    match path.metadata().ok().filter(|old| old.is_file()).map(|old| old.len()) {
        None | Some(0) => true,
        Some(length) => length <= LARGEST && fs::read(path).is_ok_and(|old| is_ours(&old)),
    }
}

/// A file that is written but not yet in its place. Dropping it leaves everything as it was.
pub struct Draft<'a> {
    /// With no links or `..` in it.
    pub place: PathBuf,
    bytes: &'a [u8],
    /// A device or a pipe has none: it is written to, never replaced.
    file: Option<NamedTempFile>,
}

impl<'a> Draft<'a> {
    pub fn new(path: &Path, bytes: &'a [u8]) -> io::Result<Self> {
        let existing = path.metadata().ok();
        match &existing {
            Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Some(old) if old.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            Some(old) if !old.is_file() => {
                return Ok(Self { place: path.into(), bytes, file: None });
            }
            _ => {}
        }
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let (folder, name) =
            path.parent().zip(path.file_name()).ok_or(io::ErrorKind::InvalidInput)?;
        let folder = folder.canonicalize()?;
        let mut file = tempfile::Builder::new().make_in(&folder, |name| File::create_new(name))?;
        // FAT, as on a USB stick, has no permissions to keep.
        let _ = existing.map(|old| file.as_file().set_permissions(old.permissions()));
        file.write_all(bytes)?;
        Ok(Self { place: folder.join(name), bytes, file: Some(file) })
    }

    pub fn commit(self) -> io::Result<()> {
        match self.file {
            Some(file) => Ok(file.persist(self.place).map(drop)?),
            None => fs::write(self.place, self.bytes),
        }
    }
}
