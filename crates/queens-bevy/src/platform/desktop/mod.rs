//! On a desktop there is a command line, a terminal and a file system.

mod arguments;
mod benchmark;
pub mod files;
mod icon;
mod preflight;
mod screenshot;
mod shelf;

pub use arguments::launch;
pub use shelf::Shelf;

use queens_present::write_whole;
use std::io::{self, Write};
use std::path::PathBuf;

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
