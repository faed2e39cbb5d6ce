//! What a count is of, as `count --format json` says it. `sum` and `count --resume` compare these.

use crate::flags::OutputFormat;
use crate::output::Output;
use queens_core::{Content, Position, Shard};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::io::{self, Write};

/// Of a part, and of a file of `count --resume`. It also stands for the way in which the core cuts
/// shards and units of work, so parts of different versions do not add up.
pub const VERSION: u32 = 2;

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Subject {
    size: usize,
    place: Vec<String>,
    block: Vec<String>,
    unique: bool,
    /// Counted from 1.
    pub shard: u32,
    pub shards: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Counted {
    pub version: u32,
    #[serde(flatten)]
    pub subject: Subject,
    pub count: u64,
    /// Of the rest. Version 1 was released without one.
    #[serde(skip_serializing_if = "Option::is_none")]
    checksum: Option<String>,
}

impl Counted {
    pub fn new(version: u32, subject: Subject, count: u64) -> Self {
        let bare = Self { version, subject, count, checksum: None };
        let hash = crc32fast::hash(&serde_json::to_vec(&bare).unwrap_or_default());
        Self { checksum: Some(format!("{hash:08x}")), ..bare }
    }

    /// Why it cannot be trusted.
    pub fn damage(&self) -> Option<&'static str> {
        let intact = Self::new(self.version, self.subject.clone(), self.count);
        match &self.checksum {
            None if self.version == 1 => None,
            None => Some("its checksum is missing"),
            own => (*own != intact.checksum)
                .then_some("it has been changed: its checksum does not match"),
        }
    }

    pub fn print(&self, format: OutputFormat, output: &mut Output) -> io::Result<()> {
        match format {
            OutputFormat::Text => write!(output, "{}", self.count)?,
            OutputFormat::Json => output.json(self)?,
        }
        writeln!(output)
    }
}

impl Subject {
    pub fn new(position: &Position, unique: bool, shard: Shard) -> Self {
        let squares = |content| position.squares_with(content).map(|it| it.to_string()).collect();
        let [shard, shards] = shard.numbers();
        Self {
            size: position.size().get(),
            place: squares(Content::Queen),
            block: squares(Content::Blocked),
            unique,
            shard,
            shards,
        }
    }

    /// Without the number of its own part.
    pub fn family(&self) -> Self {
        Self { shard: 0, ..self.clone() }
    }
}

/// As the command that counts it.
impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "count {}", self.size)?;
        for (flag, squares) in [("place", &self.place), ("block", &self.block)] {
            if !squares.is_empty() {
                write!(f, " --{flag} {}", queens_present::printable(&squares.join(","), 200))?;
            }
        }
        write!(f, "{}", if self.unique { " --unique" } else { "" })?;
        match (self.shard, self.shards) {
            (_, 1) => Ok(()),
            (0, shards) => write!(f, " --shard I/{shards}"),
            (shard, shards) => write!(f, " --shard {shard}/{shards}"),
        }
    }
}
