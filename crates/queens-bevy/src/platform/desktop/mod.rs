//! On a desktop there is a command line, a terminal and a file system.

mod arguments;
mod benchmark;
pub mod files;
mod icon;
mod own_styles;
mod preflight;
mod screenshot;
mod shelf;

pub use arguments::launch;
pub use shelf::Shelf;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn report_failure(message: &str) {
    warn(message);
    #[cfg(windows)]
    message_box(rfd::MessageLevel::Error, message);
}

/// The Windows program has no console to write to.
#[cfg(windows)]
fn message_box(level: rfd::MessageLevel, text: &str) {
    rfd::MessageDialog::new().set_level(level).set_title("Queens").set_description(text).show();
}

/// What comes before the `#` of a link: the web version, wherever the reader keeps it.
pub fn page_address() -> String {
    "queens.html".into()
}

pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "queens-viz: {}", message.trim_end());
}

fn show_help(text: &str) -> Result<(), String> {
    #[cfg(windows)]
    message_box(rfd::MessageLevel::Info, text);
    match write!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}

/// Writes the file whole or not at all.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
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

/// Where the end-to-end tests want their reports, if they are running.
fn probe() -> Option<impl Fn(&str) + Send + Sync + 'static> {
    let path = PathBuf::from(std::env::var_os("QUEENS_PROBE")?);
    Some(move |report: &str| {
        // Windows will not replace a file while the test is reading it.
        let write = || write_whole(&path, report.as_bytes());
        if let Err(error) = (0..100).fold(write(), |result, _| result.or_else(|_| write())) {
            warn(&format!("QUEENS_PROBE: {error}"));
        }
    })
}
