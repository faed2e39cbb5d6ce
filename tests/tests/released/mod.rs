//! What the docs show keeps working, and what users have stored opens. A file in `files` is never
//! changed, and a command only with its step in CHANGELOG.md.

mod command_line;

#[cfg(target_os = "linux")]
mod stored;

use std::path::PathBuf;

/// A file as a released version wrote it or read it.
fn file(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/released/files").join(name)
}
