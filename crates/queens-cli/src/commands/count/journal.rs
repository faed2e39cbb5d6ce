//! The file of `count --resume`: a line that says what is counted, and then a line for each checkpoint.
//!
//! It is only ever added to. Each checkpoint stands alone and has a checksum, so one that is torn is
//! passed over and the one before it is used.

use crate::counted::{Subject, VERSION};
use crate::outcome::{Failure, shown};
use crate::output::tell;
use queens_core::Checkpoint;
use serde::{Deserialize, Serialize};
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

const FORMAT: &str = "queens-count";
const WRITE_EVERY: Duration = Duration::from_secs(1);
/// A count that has just been killed keeps its lock until its memory has been given back.
const WAIT_FOR_LOCK: Duration = Duration::from_secs(3);
/// Twice the header of a board with something on every square.
const LONGEST_LINE: u64 = 16_000;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    #[serde(flatten)]
    subject: Subject,
}

pub struct Journal {
    file: File,
    name: String,
    header: String,
    /// That of the count's first run.
    pub version: u32,
    pub latest: Checkpoint,
    written: (Checkpoint, Instant),
    has_failed: bool,
}

fn header(version: u32, subject: &Subject) -> String {
    let header = Header { format: FORMAT.into(), version, subject: subject.clone() };
    serde_json::to_string(&header).unwrap_or_default()
}

/// With the header in its checksum, so that a line from another file does not count.
fn line(header: &str, Checkpoint { units, count }: Checkpoint) -> String {
    format!(
        "{units} {count} {:08x}",
        crc32fast::hash(format!("{header}{units} {count}").as_bytes())
    )
}

impl Journal {
    /// A file that is not this count's is left as it is.
    pub fn open(path: &Path, subject: &Subject) -> Result<Self, Failure> {
        let name = shown(path);
        let refused = |why: String| Failure::in_file(path, why);
        // Opening a pipe would wait for ever.
        if path.metadata().is_ok_and(|it| !it.is_file()) {
            return Err(refused("it is not a file".into()));
        }
        let file = File::options().read(true).append(true).create(true).open(path);
        let file = file.map_err(|why| refused(why.to_string()))?;
        // Some network file systems have no locks. Two counts would then only repeat each other.
        let began = Instant::now();
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if began.elapsed() > WAIT_FOR_LOCK {
                return Err(refused("another count is using it".into()));
            }
            std::thread::sleep(WAIT_FOR_LOCK / 100);
        }
        let (version, latest) = read(&file, subject).map_err(|why| refused(why.to_string()))?;
        Ok(Self {
            file,
            name,
            header: header(version, subject),
            version,
            latest,
            written: (latest, Instant::now()),
            has_failed: false,
        })
    }

    pub fn record(&mut self, checkpoint: Checkpoint) {
        self.latest = checkpoint;
        if self.written.1.elapsed() >= WRITE_EVERY {
            self.write();
        }
    }

    /// A full disk does not end the count, which is worth more than its record.
    pub fn write(&mut self) {
        if std::mem::replace(&mut self.written, (self.latest, Instant::now())).0 == self.latest {
            return;
        }
        // The line break comes first, to end a line that was torn.
        let text = format!("\n{}", line(&self.header, self.latest));
        let failure =
            self.file.write_all(text.as_bytes()).and_then(|()| self.file.sync_data()).err();
        let had_failed = std::mem::replace(&mut self.has_failed, failure.is_some());
        if let Some(why) = failure.filter(|_| !had_failed) {
            tell(format!("{}: {why}; the count goes on, but is not being recorded", self.name));
        }
    }
}

/// Its version and its furthest checkpoint. A header that is missing or torn is completed.
fn read(mut file: &File, subject: &Subject) -> io::Result<(u32, Checkpoint)> {
    let mut reader = BufReader::new(file);
    let mut next_line = || {
        let mut bytes = Vec::new();
        let length = reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        io::Result::Ok((length > 0).then(|| String::from_utf8_lossy(&bytes).into_owned()))
    };
    let first = next_line()?.unwrap_or_default();
    let headers = (1..=VERSION).rev().map(|version| (version, header(version, subject)));
    for (version, header) in headers.clone() {
        if let Some(rest) = header.strip_prefix(&first) {
            return file.write_all(rest.as_bytes()).map(|()| (version, Checkpoint::default()));
        }
    }
    let first = first.trim_start_matches('\u{feff}').trim_end();
    let Some((version, header)) = headers.into_iter().find(|it| it.1 == first) else {
        let why = match serde_json::from_str::<Header>(first).ok().filter(|it| it.format == FORMAT)
        {
            Some(it) if it.version > VERSION => "it needs a newer version of queens".into(),
            Some(it) => format!("it records another count: {}", it.subject),
            None => "it is not a file that `count --resume` wrote".into(),
        };
        return Err(io::Error::other(why));
    };
    let mut latest = Checkpoint::default();
    while let Some(text) = next_line()? {
        let mut numbers = text.split(' ').map_while(|it| it.parse().ok());
        let checkpoint =
            numbers.next().zip(numbers.next()).map(|(units, count)| Checkpoint { units, count });
        latest = checkpoint
            .filter(|it| it.units > latest.units && line(&header, *it) == text.trim_end())
            .unwrap_or(latest);
    }
    Ok((version, latest))
}
