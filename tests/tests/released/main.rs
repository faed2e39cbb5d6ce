//! What has been released keeps working. Nothing here is ever changed to suit new code: a later
//! release only adds to it.

mod command_line;

#[cfg(target_os = "linux")]
mod stored;

use std::path::PathBuf;

/// A file as users of commit 3eba53c have it.
fn file(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/released/files").join(name)
}
