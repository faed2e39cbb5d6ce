//! Saving.

use std::io::{self, Write};
use std::path::Path;

/// Writes the file whole or not at all.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // A device or a pipe is written to, never replaced.
    if existing.is_some_and(|file| !file.is_file()) {
        return std::fs::write(path, bytes);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    folder.metadata()?;
    let mut draft =
        tempfile::Builder::new().make_in(folder, |name| std::fs::File::create_new(name))?;
    draft.write_all(bytes)?;
    draft.persist(&path)?;
    Ok(())
}
