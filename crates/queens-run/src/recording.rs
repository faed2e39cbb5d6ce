//! One run of a program in any language. `docs/recordings.md` has the format.

use crate::failure::Failure;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::HashMap;

const VERSION: u64 = 1;
const MARK: &str = "queens-recording";
/// Bytes.
pub const LARGEST_RECORDING: usize = 128 << 20;
/// The recorders stop here.
pub const MOST_LINES: u32 = 1_000_000;
const MOST_CALLS_DEEP: u32 = 1_000;

pub fn is_a_recording(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(80)]).replace('\0', "");
    start.contains(&format!("\"{MARK}\""))
}

/// `header` is whatever the caller wants to keep with the events, as an object.
pub fn first_line(header: &impl Serialize) -> String {
    // The mark must come first, wherever its name sorts.
    format!("{{\"{MARK}\":{VERSION},{}\n", &json!(header).to_string()[1..])
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum How {
    Finished,
    Crashed,
    Recursion,
    Compile,
    #[default]
    Time,
    Output,
    Memory,
    /// It needs something that is not there.
    Needs,
    /// Our call of it failed.
    Call,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ending {
    pub how: How,
    pub line: Option<u32>,
    pub message: String,
}

impl Ending {
    /// The message of [`How::Needs`] for a program that is written in it.
    pub const PYTHON_2: &str = "Python 2";
    /// The message of [`How::Time`] for a program that was asleep.
    pub const ASLEEP: &str = "asleep";

    pub fn of(how: How) -> Self {
        Self { how, ..Self::default() }
    }

    pub fn saying(how: How, message: impl Into<String>) -> Self {
        Self { how, line: None, message: message.into() }
    }

    /// A `void main` ends with any status, so only a signal or a fault is a crash.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn of_status(status: std::process::ExitStatus) -> Self {
        let how = if status.code() >= Some(0) { How::Finished } else { How::Crashed };
        Self::saying(how, if status.success() { String::new() } else { status.to_string() })
    }

    pub fn event(&self) -> String {
        format!("{}\n", json!(["end", self.how, self.line, self.message]))
    }

    pub fn is_limit(&self) -> bool {
        matches!(self.how, How::Time | How::Output | How::Memory)
    }
}

/// What its own tools show of a program. They are never saved as events.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Facts {
    /// Whether it may count on what LeetCode imports.
    pub is_leetcode: bool,
    /// Whether it has no use for installed packages.
    pub needs_only_library: bool,
    /// Whether its failure to compile may be for want of her own compiler or libraries.
    pub may_compile_elsewhere: bool,
    pub outside: Option<Outside>,
}

/// The first time that it reached outside an array.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outside {
    pub file: String,
    pub line: u32,
    /// These are given where they are certain.
    pub array: Option<String>,
    pub index_and_length: Option<(i64, u64)>,
}

/// An index into the names.
pub type Name = u32;

/// A line that is about to run. Step 0 and the last step have line 0.
#[derive(Clone, Copy, Default)]
pub struct Step {
    pub line: u32,
    pub call: u32,
    /// How many bytes have been printed before it.
    pub printed: u32,
}

/// Call 0 holds the global variables.
#[derive(Default)]
pub struct Call {
    pub function: Name,
    pub caller: u32,
    pub depth: u32,
    /// The first step in it, and the first after it.
    pub start: usize,
    pub end: usize,
    changes: Vec<u32>,
}

/// A variable's new value. The line of the step before has given it.
#[derive(Clone, Copy)]
pub struct Change {
    pub step: u32,
    pub call: u32,
    pub name: Name,
    pub value: u32,
}

#[derive(Default)]
pub struct Recording<Header> {
    pub header: Header,
    pub steps: Vec<Step>,
    pub calls: Vec<Call>,
    pub changes: Vec<Change>,
    pub names: Vec<String>,
    /// Each different value once, as JSON. Parsed, they would take twenty times the room.
    values: Vec<Box<str>>,
    pub output: String,
    pub result: Option<Value>,
    /// What it wrote elsewhere than to its output. This and `facts` are never saved.
    pub written: Vec<String>,
    pub facts: Facts,
    pub has_read: bool,
    pub wants_more_input: bool,
    /// Whether the program went on after the last line that was recorded.
    pub is_cut: bool,
    pub ending: Ending,
}

impl<Header: Default + DeserializeOwned> Recording<Header> {
    pub fn parse(text: &str) -> Result<Self, Failure> {
        let lines = (1..).zip(text.lines().map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty());
        let first = lines.next().and_then(|(_, line)| serde_json::from_str::<Value>(line).ok());
        let first = first.ok_or(Failure::Damaged(1))?;
        if first[MARK].as_u64().ok_or(Failure::Damaged(1))? > VERSION {
            return Err(Failure::Newer);
        }
        let mut reader =
            Reader::new(serde_json::from_value(first).map_err(|_| Failure::Damaged(1))?);
        for (number, line) in lines {
            reader.event(line).ok_or(Failure::Damaged(number))?;
            if reader.recording.steps.len() > 2 * MOST_LINES as usize {
                return Err(Failure::TooLong(2 * MOST_LINES as usize));
            }
        }
        reader.finish().ok_or(Failure::Unfinished)
    }
}

impl<Header> Recording<Header> {
    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn call_at(&self, step: usize) -> &Call {
        &self.calls[self.steps[step].call as usize]
    }

    /// That call, its caller, and so on to call 0.
    pub fn callers(&self, call: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(call), |it| (*it > 0).then(|| self.calls[*it as usize].caller))
    }

    pub fn value(&self, change: &Change) -> Value {
        serde_json::from_str(&self.values[change.value as usize]).unwrap_or_default()
    }

    pub fn number(&self, change: &Change) -> Option<i64> {
        self.values[change.value as usize].parse().ok()
    }

    pub fn is_container(&self, change: &Change) -> bool {
        self.values[change.value as usize].starts_with(['[', '{', '"'])
    }

    /// The latest change of each variable of a call, in the order of their first.
    pub fn variables(&self, call: u32, step: usize) -> Vec<&Change> {
        let changes =
            self.calls[call as usize].changes.iter().map(|it| &self.changes[*it as usize]);
        let mut latest: Vec<&Change> = Vec::new();
        for change in changes.take_while(|change| change.step as usize <= step) {
            match latest.iter_mut().find(|it| it.name == change.name) {
                Some(earlier) => *earlier = change,
                None => latest.push(change),
            }
        }
        latest
    }

    /// One of a call's variables, as it is at that step.
    pub fn variable(&self, call: u32, name: Name, step: usize) -> Option<&Change> {
        let (all, change) =
            (&self.calls[call as usize].changes, |place: &u32| &self.changes[*place as usize]);
        all[..all.partition_point(|place| change(place).step as usize <= step)]
            .iter()
            .map(change)
            .rfind(|change| change.name == name)
    }

    /// What a name means at each of the first `count` steps: its value in the innermost call that
    /// has one. With a `function`, other functions' variables of that name are passed over.
    pub fn history(
        &self,
        function: Option<Name>,
        name: Name,
        count: usize,
    ) -> Vec<Option<&Change>> {
        let call = |change: &Change| &self.calls[change.call as usize];
        let is_wanted =
            |it: &&Change| it.name == name && function.is_none_or(|own| own == call(it).function);
        let early = self.changes.iter().take_while(|it| (it.step as usize) < count);
        let (mut changes, mut stack) = (early.filter(is_wanted).peekable(), Vec::<&Change>::new());
        let meaning = |step: usize| {
            while let Some(change) = changes.next_if(|it| it.step as usize <= step) {
                match stack.binary_search_by_key(&change.call, |it| it.call) {
                    Ok(place) => stack[place] = change,
                    Err(place) => stack.insert(place, change),
                }
            }
            stack.retain(|it| step < call(it).end);
            stack.last().copied()
        };
        (0..count).map(meaning).collect()
    }
}

struct Reader<'a, Header> {
    recording: Recording<Header>,
    running: u32,
    names: HashMap<&'a str, Name>,
    values: HashMap<&'a str, u32>,
    ending: Option<Ending>,
}

impl<'a, Header: Default> Reader<'a, Header> {
    fn new(header: Header) -> Self {
        let (steps, names) = (vec![Step::default()], vec![String::new()]);
        let calls = vec![Call { end: usize::MAX, ..Call::default() }];
        let recording = Recording { header, steps, names, calls, ..Recording::default() };
        let (names, values) = Default::default();
        Self { recording, running: 0, names, values, ending: None }
    }

    fn name(&mut self, quoted: &'a str) -> Option<Name> {
        if !self.names.contains_key(quoted) {
            self.names.insert(quoted, self.recording.names.len() as Name);
            self.recording.names.push(serde_json::from_str(quoted).ok()?);
        }
        self.names.get(quoted).copied()
    }

    fn step(&mut self, line: u32) {
        let printed = self.recording.output.len() as u32;
        self.recording.steps.push(Step { line, call: self.running, printed });
    }

    fn change(&mut self, call: u32, rest: &'a str) -> Option<()> {
        let (name, value) = rest.split_once(',')?;
        let name = self.name(name)?;
        let Recording { values, changes, calls, steps, .. } = &mut self.recording;
        let value = *self.values.entry(value).or_insert_with(|| {
            values.push(value.trim().into());
            values.len() as u32 - 1
        });
        calls[call as usize].changes.push(changes.len() as u32);
        changes.push(Change { step: steps.len() as u32, call, name, value });
        Some(())
    }

    /// The frequent events are cut apart here, which is far quicker than parsing them whole.
    fn event(&mut self, line: &'a str) -> Option<()> {
        let Some(inside) = line.strip_prefix('[') else {
            return line.parse().ok().map(|line| self.step(line));
        };
        let inside = inside.strip_suffix(']')?;
        let (kind, rest) = inside.split_once(',').unwrap_or((inside, ""));
        let (start, caller) = (self.recording.steps.len(), self.running);
        match kind.trim().trim_matches('"') {
            "set" => self.change(caller, rest)?,
            "global" => self.change(0, rest)?,
            "call" => {
                let (function, calls) = (self.name(rest)?, &mut self.recording.calls);
                let depth =
                    Some(calls[caller as usize].depth + 1).filter(|it| *it < MOST_CALLS_DEEP)?;
                self.running = calls.len() as u32;
                calls.push(Call {
                    function,
                    caller,
                    depth,
                    start,
                    end: usize::MAX,
                    changes: vec![],
                });
            }
            "return" if caller > 0 => {
                let call = &mut self.recording.calls[caller as usize];
                (call.end, self.running) = (start, call.caller);
            }
            "out" => self.recording.output += &serde_json::from_str::<String>(rest).ok()?,
            "result" => self.recording.result = Some(serde_json::from_str(rest).ok()?),
            "written" => self.recording.written.push(serde_json::from_str(rest).ok()?),
            "facts" => self.recording.facts = serde_json::from_str(rest).ok()?,
            "entry" => {}
            "read" => {
                (self.recording.has_read, self.recording.wants_more_input) = (true, rest == "true")
            }
            "cut" => self.recording.is_cut = true,
            "end" => {
                let (how, line, message) = serde_json::from_str(&format!("[{rest}]")).ok()?;
                self.ending = Some(Ending { how, line, message });
            }
            _ => return None,
        }
        Some(())
    }

    fn finish(mut self) -> Option<Recording<Header>> {
        self.recording.ending = self.ending.take()?;
        if self.recording.ending.how == How::Finished {
            self.running = 0;
        }
        self.step(0);
        Some(self.recording)
    }
}
