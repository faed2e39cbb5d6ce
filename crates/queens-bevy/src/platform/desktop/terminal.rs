//! Messages for the user outside the window, and reports for the tests.

use crate::model::{Appearance, Notice, Popups};
use bevy::prelude::*;
use queens_present::{printable_lines, write_whole};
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

/// Warnings are also worth a line in the terminal, where they can be copied.
pub fn echo(popups: Res<Popups>, appearance: Res<Appearance>, mut echoed: Local<Vec<Notice>>) {
    for notice in popups.notices.iter().filter(|notice| notice.is_warning) {
        if !echoed.contains(notice) {
            warn(&notice.text(&appearance.words));
            echoed.push(notice.clone());
        }
    }
}

fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "queens-viz: {}", printable_lines(message.trim_end()));
}

pub fn show_help(text: &str) -> Result<(), String> {
    #[cfg(windows)]
    message_box(rfd::MessageLevel::Info, text);
    match write!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}

/// Where the end-to-end tests want their reports, if they are running.
pub fn probe() -> Option<impl Fn(&str) + Send + Sync + 'static> {
    let path = PathBuf::from(std::env::var_os("QUEENS_PROBE")?);
    Some(move |report: &str| {
        // Windows will not replace a file while the test is reading it.
        let write = || write_whole(&path, report.as_bytes());
        if let Err(error) = (0..100).fold(write(), |result, _| result.or_else(|_| write())) {
            warn(&format!("QUEENS_PROBE: {error}"));
        }
    })
}
