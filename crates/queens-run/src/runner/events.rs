//! What a run has left in its workspace, as the events of a recording.

use super::start::Ran;
use super::workspace::{LONG_AGO, Workspace, safe};
use crate::recording::{Ending, LARGEST_RECORDING, Recording, first_line};
use crate::trial::Trial;
use serde_json::{Value, json};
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
        self.with_output(&events)
    }

    /// What a helper has written of the variants that it has run.
    pub fn screened(&self) -> String {
        self.read("streams/events", LARGEST_RECORDING)
    }

    /// A recorder may say only how many bytes have been printed so far.
    fn with_output(&self, events: &str) -> String {
        let (output, mut done) = (self.bytes("streams/output", 16 << 20), 0);
        let mut pieces = events.split("[\"printed\",");
        let mut whole = pieces.next().unwrap_or_default().to_owned();
        for (count, rest) in pieces.filter_map(|piece| piece.split_once("]\n")) {
            let new =
                count.parse().ok().and_then(|count| output.get(done..count)).unwrap_or_default();
            // The rest of a character, or of a line's end, may be still to come.
            let unfinished = new.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
            let new = &new[..new.len() - unfinished - usize::from(new.ends_with(b"\r"))];
            done += new.len();
            whole += &format!(
                "{}\n{rest}",
                json!(["out", String::from_utf8_lossy(new).replace("\r\n", "\n")])
            );
        }
        whole
    }

    /// What a helper of ours has seen of a run that it did not record. `None` if it has not come to its end.
    pub fn seen(&self) -> Option<Recording<Value>> {
        Recording::parse(
            &(first_line(&json!({"of": "helper"})) + &self.read("streams/events", 64 << 20)),
        )
        .ok()
    }

    /// The events of a plain run, to which a helper may have added its result or its exception.
    pub fn plain_events(&self, ran: &Ran, trial: &Trial, seen: Option<Recording<Value>>) -> String {
        let mut events = self.streams(ran, trial);
        let ending = match (&ran.status, seen) {
            (Err(limit), _) => limit.clone(),
            (Ok(status), None) => Ending::of_status(*status),
            (Ok(_), Some(seen)) => {
                events.extend(seen.result.map(|result| format!("{}\n", json!(["result", result]))));
                events += if seen.wants_more_input { "[\"read\",true]\n" } else { "" };
                seen.ending
            }
        };
        events + &ending.event()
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
