//! Chooses the runs to make: how to start the program, at which sizes, and which one to record.
//!
//! Recording is slow, so each size is first run plainly, for its answers.

use super::answers::{Answers, Outcome};
use super::explained::Explained;
use super::explanation::{Sentence, Verdict};
use super::options::Options;
use super::program::Program;
use super::recording::{Header, Recording, worded};
use super::source::{LEETCODE, has_word, words};
use super::verdict::is_right;
use crate::check::Expect;
use queens_present::Phrase;
use queens_run::{How, MOST_LINES, ProgramLanguage, Trial, first_line};
use std::ops::RangeInclusive;

const SIZES: RangeInclusive<usize> = 4..=8;
pub const LARGEST_SIZE: usize = 12;
/// Bytes. The boards of N = 12 take 4 MB.
const MOST_OUTPUT: usize = 8 << 20;
/// The lines to record of a run that only has to show its board, of one that does not end, and of a wrong one.
pub(super) const GLIMPSE: u32 = 3_000;
const ENDLESS: u32 = 10_000;
const WRONG: u32 = 300_000;

/// How the program is started.
#[derive(Clone, Default)]
struct Start {
    call: Option<String>,
    is_alone: bool,
    /// Whether it takes its size from us.
    is_sized: bool,
}

/// `run` returns the events of a trial, as a recorder writes them.
pub fn investigate<E: From<Phrase>>(
    program: &Program,
    options: &Options,
    run: impl FnMut(&Trial) -> Result<String, E>,
) -> Result<Explained, E> {
    if program.language == ProgramLanguage::Other {
        return Err(Phrase::new("program-other-language").into());
    }
    let (right, latest) = Default::default();
    let mut explained =
        Investigation { program, options, run, right, latest, expect: options.expect }.begin()?;
    options.doubt.iter().for_each(|doubt| explained.allow_for_misreading(doubt));
    Ok(explained)
}

struct Investigation<'a, Run> {
    program: &'a Program,
    options: &'a Options,
    run: Run,
    /// The sizes that have passed.
    right: Vec<usize>,
    /// The size, the call and the events of the latest plain run, which need not be made twice.
    latest: Option<((usize, Option<String>), String)>,
    expect: Option<Expect>,
}

impl<E: From<Phrase>, Run: FnMut(&Trial) -> Result<String, E>> Investigation<'_, Run> {
    fn begin(mut self) -> Result<Explained, E> {
        let Self { program, options, .. } = self;
        let leetcode =
            LEETCODE.iter().find(|it| program.language == ProgramLanguage::Cpp && program.uses(it));
        let leetcode =
            leetcode.filter(|_| !program.uses("main")).map(|it| format!("Solution().{it}(N)"));
        if let Some(call) = options.call.clone().or(leetcode) {
            let start = Start { is_sized: has_word(&call, "n"), call: Some(call), is_alone: false };
            return self.through_sizes(&start);
        }
        let (script, size) = (Start::default(), options.size.unwrap_or(*SIZES.start()));
        let first = self.plain(&script, size)?;
        let reads_size =
            first.has_read && options.input.as_ref().is_none_or(|it| it.contains("{n}"));
        if reads_size || program.takes_an_argument() {
            return self.through_sizes(&Start { is_sized: true, ..script });
        }
        let Some((call, is_alone)) = first.entry.clone().filter(|_| options.input.is_none()) else {
            return self.explain(&script, size, &first);
        };
        // A function that reads a global size works at no other.
        let own_size = program.fixed_size().filter(|_| !is_alone && !program.is_leetcode());
        let call = own_size.map_or(call.clone(), |n| call.replace("N)", &format!("{n})")));
        let by_call = self.through_sizes(&Start {
            is_sized: call.contains("N)"),
            call: Some(call),
            is_alone,
        })?;
        if first.output.trim().is_empty() && first.ending.how == How::Finished {
            return Ok(by_call);
        }

        // The file also runs by itself. That is the program; our call only adds other sizes to it.
        let passed = std::mem::take(&mut self.right).len();
        let is_script_right = is_right(&first, Answers::of(&first).outcome);
        self.expect = options.expect;
        match by_call.explanation.verdict {
            Verdict::Right if is_script_right || first.ending.is_limit() => Ok(by_call),
            Verdict::Right => {
                let script = self.explain(&script, size, &first)?;
                let fails = matches!(script.explanation.verdict, Verdict::Wrong | Verdict::Crashed);
                Ok(if fails { script } else { by_call })
            }
            Verdict::Unknown => self.explain(&script, size, &first),
            _ if is_script_right && passed == 0 => self.explain(&script, size, &first),
            _ => Ok(by_call),
        }
    }

    fn through_sizes(&mut self, start: &Start) -> Result<Explained, E> {
        let sizes = self.options.size.map_or(SIZES, |size| size..=size);
        let (smallest, mut first, mut gave_one) = (*sizes.start(), None, false);
        for size in sizes {
            let run = self.plain(start, size)?;
            let answers = Answers::of(&run);
            if !start.is_sized
                || (answers.marking.size != Some(size)
                    && answers.marking.correct > 0
                    && first.is_none())
            {
                return self.explain(&Start { is_sized: false, ..start.clone() }, size, &run);
            }
            let gives_one = matches!(answers.outcome, Outcome::One | Outcome::OneOfUnknown);
            let has_changed = first.is_some()
                && gives_one != gave_one
                && answers.marking.correct > usize::from(gave_one);
            if has_changed && self.expect.is_none() {
                // One solution at some sizes and more at others: it was meant to give them all.
                (self.expect, self.right) = (Some(Expect::All), Vec::new());
                return self.through_sizes(start);
            }
            gave_one = gives_one;
            if !is_right(&run, if gives_one { Outcome::One } else { answers.outcome }) {
                let explained = self.explain(start, size, &run)?;
                let is_slow =
                    run.ending.how == How::Time && explained.explanation.diagnosis.line.is_none();
                match explained.explanation.verdict {
                    Verdict::Right => {}
                    Verdict::Stopped if is_slow && self.right.len() > 1 => break,
                    _ => return Ok(explained),
                }
            }
            self.right.push(size);
            first = first.or(Some(run));
        }
        self.explain(start, smallest, &first.unwrap_or_default())
    }

    fn trial(&self, start: &Start, size: usize) -> (Header, Trial) {
        let Self { program, options, .. } = self;
        let only_number = |text: &String| match Vec::from_iter(
            words(text).filter_map(|it| it.parse().ok()),
        )[..]
        {
            [n @ 4..=LARGEST_SIZE] => Some(n),
            _ => None,
        };
        let given = || {
            options.size.or_else(|| only_number(start.call.as_ref().or(options.input.as_ref())?))
        };
        let header = Header {
            program: (*program).clone(),
            size: if start.is_sized { Some(size) } else { given() },
            call: start.call.clone(),
            board: options.board.clone(),
            expect: self.expect,
            right: self.right.clone(),
        };
        let input = options.input.as_deref().unwrap_or("{n}").replace("{n}", &size.to_string());
        let trial = Trial {
            source: program.source.clone(),
            size: header.size.or(program.fixed_size()),
            input: input.replace("\\n", "\n") + "\n",
            arguments: Vec::from_iter(program.takes_an_argument().then(|| size.to_string())),
            call: start.call.clone(),
            entries: &LEETCODE,
            alone: start.is_alone,
            lines: 0,
            stops: false,
            seconds: options.seconds,
            output: MOST_OUTPUT,
            watched: cfg!(target_family = "wasm"),
        };
        (header, trial)
    }

    fn plain(&mut self, start: &Start, size: usize) -> Result<Recording, E> {
        let (header, trial) = self.trial(start, size);
        let asked = (size, trial.call.clone());
        let events = match self.latest.take() {
            Some((made, events)) if made == asked => events,
            _ => (self.run)(&trial)?,
        };
        let recording = Recording::parse(&(first_line(&header) + &events)).map_err(worded)?;
        self.latest = Some((asked, events));
        Ok(recording)
    }

    /// Makes the run `plain` again, and records it.
    fn explain(&mut self, start: &Start, size: usize, plain: &Recording) -> Result<Explained, E> {
        let (header, trial) = self.trial(start, size);
        let (outcome, stops) = (Answers::of(plain).outcome, plain.ending.is_limit());
        let lines = match is_right(plain, outcome) {
            _ if stops => ENDLESS,
            _ if self.options.wants_whole => MOST_LINES,
            true => GLIMPSE,
            false => WRONG,
        };
        let seconds = trial.seconds * if stops { 1 } else { 4 };
        let mut events = (self.run)(&Trial { lines, stops, seconds, ..trial })?;
        // A debugger sees neither a limit that it stopped short of, nor an error that the program reports itself.
        if stops || (plain.ending.how == How::Crashed && plain.ending.line.is_some()) {
            events += &plain.ending.event();
        }
        events.insert_str(0, &first_line(&header));
        let mut explained = Explained::from_text(events)?;
        let again = &explained.recording;
        let differs = again.ending.is_limit() != stops
            || is_right(plain, outcome) != is_right(again, Answers::of(again).outcome);
        if differs {
            explained.explanation.verdict = Verdict::Unknown;
            explained.explanation.diagnosis = Sentence::new("explain-differs").into();
        }
        Ok(explained)
    }
}
