//! What a run has left in its workspace, as the events of a recording.

use super::start::Ran;
use super::workspace::{LONG_AGO, Workspace, safe};
use crate::recording::LARGEST_RECORDING;
use crate::trial::Trial;
use serde_json::json;
use std::time::SystemTime;
use walkdir::WalkDir;

const MOST_WRITTEN_FILES: usize = 8;

impl Workspace<'_> {
    /// A recorder's events, without the last if it was cut off, and with an end.
    pub fn events(&self, ran: &Ran) -> String {
        // The header, which holds the source, needs its room too.
        let mut events = self.read("streams/events", LARGEST_RECORDING - (16 << 20));
        events.truncate(events.rfind('\n').map_or(0, |end| end + 1));
        if !events.lines().next_back().is_some_and(|last| last.starts_with("[\"end\"")) {
            events +=
                &format!("[\"cut\"]\n{}", ran.status.clone().err().unwrap_or_default().event());
        }
        events
    }

    /// The events for all that a plain run has read, printed and written.
    pub fn streams(&self, ran: &Ran, trial: &Trial) -> String {
        let work = self.folder.path("work");
        let is_written = |entry: &walkdir::DirEntry| {
            let date = entry.metadata().ok().and_then(|file| file.modified().ok());
            entry.file_type().is_file() && date != Some(SystemTime::UNIX_EPOCH + LONG_AGO)
        };
        let files =
            WalkDir::new(&work).sort_by_file_name().into_iter().flatten().filter(is_written);
        let texts = files.take(MOST_WRITTEN_FILES).filter_map(|entry| {
            let name = entry.path().strip_prefix(&work).ok()?.to_str()?.replace('\\', "/");
            let bytes = self.bytes(&format!("work/{name}"), trial.output);
            // It may add to the answers that she has handed in with it.
            let before = self.others.iter().find(|file| safe(&file.name) == name);
            let added = before
                .and_then(|file| bytes.strip_prefix(&file.bytes[..]))
                .filter(|it| !it.is_empty());
            String::from_utf8(added.unwrap_or(&bytes).into()).ok()
        });
        let written = texts.map(|text| json!(["written", text]));
        let events = [json!(["out", ran.output])].into_iter().chain(written);
        String::from_iter(events.map(|event| format!("{event}\n"))) + &ran.reading
    }
}
