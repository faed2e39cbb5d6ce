//! Chooses the runs to make for queens: how to start the program, at which sizes, and which one to explain.

use super::answers::{Outcome, last_number};
use super::explained::Explained;
use super::explanation::Verdict;
use super::options::Steps;
use super::plain::{Plain, Runs, Start};
use super::program::LEETCODE;
use super::searching::{self, Passed};
use super::source::has_word;
use super::{other_input, other_sizes, steps};
use crate::check::Expect;
use crate::task::Part;
use queens_present::Phrase;
use queens_run::{Entry, How, Trial};
use std::ops::RangeInclusive;

const SIZES: RangeInclusive<usize> = 4..=8;

pub fn of_queens<E: From<Phrase>>(runs: Runs<E>) -> Result<Explained, E> {
    let size = runs.options.size.unwrap_or(0).max(*SIZES.start());
    Investigation { runs, size }.begin()
}

struct Investigation<'a, E> {
    runs: Runs<'a, E>,
    /// The first to try.
    size: usize,
}

impl<E: From<Phrase>> Investigation<'_, E> {
    fn begin(mut self) -> Result<Explained, E> {
        let options = self.runs.options;
        let asked = Start { call: options.call.clone(), ..Start::default() };
        let (header, trial) = self.runs.plan(&asked, self.size);
        let entry = self.entry();
        let likely = entry.as_ref().and_then(|entry| entry.call.clone());
        let survey = self.runs.make(&header, Trial { surveys: true, entry: likely, ..trial })?;
        if !survey.has_finished() {
            return steps::explain(&mut self.runs, &survey);
        } else if let Some(call) = &options.call {
            return self.through_sizes(&Start { is_sized: has_word(call, "n"), ..asked });
        } else if options.command.as_ref().is_some_and(|command| command.contains("{n}")) {
            return self.through_sizes(&Start { is_sized: true, ..asked });
        }
        let script = Start::default();
        if let Some(entry) = entry.as_ref().filter(|_| !self.runs.outline.is_script) {
            return self.through_sizes(entry);
        }
        let first = self.run(&script, self.size)?;
        let takes_argument = self.takes_argument(&first)?;
        if takes_argument || self.reads_size(&first)? {
            return self.through_sizes(&Start { is_sized: true, takes_argument, ..script });
        }
        let first = other_input::settle(&mut self.runs, first)?;
        match entry.filter(|_| options.input.is_none()) {
            Some(entry) => self.as_script_and_by_call(first, &entry),
            None => self.explain(first, None),
        }
    }

    /// `largest` is a run at another size that says more of whether it searches.
    fn explain(&mut self, mut plain: Plain, largest: Option<Passed>) -> Result<Explained, E> {
        let passed = Vec::from_iter(largest.into_iter().chain(passed(&plain)));
        plain.recording.header.unsearched = searching::unsearched(&mut self.runs, &passed)?;
        steps::explain(&mut self.runs, &plain)
    }

    fn run(&mut self, start: &Start, size: usize) -> Result<Plain, E> {
        let (header, trial) = self.runs.plan(start, size);
        self.runs.make(&header, trial)
    }

    fn entry(&self) -> Option<Start> {
        let Entry { call, is_alone } = self.runs.outline.entry.clone()?;
        // A function that reads a global size works at no other.
        let is_free = is_alone || LEETCODE.iter().any(|name| call.contains(name));
        let own_size = self.runs.outline.size.filter(|_| !is_free);
        let call = own_size.map_or(call.clone(), |n| call.replace("N)", &format!("{n})")));
        Some(Start {
            is_sized: call.contains("N)"),
            call: Some(call),
            is_alone: is_alone && self.runs.outline.is_script,
            takes_argument: false,
        })
    }

    /// Whether it does better with the size as its argument than `first` did with none.
    fn takes_argument(&mut self, first: &Plain) -> Result<bool, E> {
        let is_slow = first.recording.ending.is_limit() && first.answers.has_any();
        if !self.runs.outline.takes_argument || is_slow || first.trial.patient {
            return Ok(false);
        }
        let with = self
            .run(&Start { is_sized: true, takes_argument: true, ..Start::default() }, self.size)?;
        let differs = !with.answers.are_same(&first.answers);
        Ok(match first.answers.has_any() {
            // Then it has a size of its own, for when it is given none.
            true => {
                differs
                    && with.answers.has_any()
                    && with.answers.size != first.answers.size
                    && !first.recording.has_read
            }
            false => {
                differs
                    || with.recording.ending != first.recording.ending
                    || !first.recording.has_read
            }
        })
    }

    /// Whether what it reads is N, and not only a key to go on. This also finds its prompt.
    fn reads_size(&mut self, first: &Plain) -> Result<bool, E> {
        let Plain { recording, answers, .. } = first;
        let has_own_size = answers.marking.correct > 0 && answers.marking.size != Some(self.size);
        // One that opens `/dev/stdin` reads without our seeing it.
        let may_read = recording.has_read || !(has_own_size || recording.ending.is_limit());
        if !may_read || self.runs.options.input.as_ref().is_some_and(|input| !input.contains("{n}"))
        {
            return Ok(false);
        }
        let unfed = self.runs.make_with(first, String::new(), true)?;
        let has_asked = unfed.recording.wants_more_input;
        if !has_asked && !recording.has_read
            || unfed.answers.has_any() && unfed.answers.are_same(answers)
        {
            return Ok(false);
        }
        if first.is_right() && answers.marking.size != Some(self.size) {
            return Ok(!self.run(&Start::default(), self.size + 1)?.answers.are_same(answers));
        }
        self.runs.prompt =
            Some(unfed.recording.output).filter(|prompt| has_asked && !prompt.is_empty());
        Ok(true)
    }

    /// The file runs by itself. That is the program; our call only adds other sizes to it.
    fn as_script_and_by_call(&mut self, script: Plain, entry: &Start) -> Result<Explained, E> {
        let by_call = self.through_sizes(entry)?;
        if script.recording.output.trim().is_empty() && script.has_finished() {
            return Ok(by_call);
        }
        let passed = std::mem::take(&mut self.runs.right).len();
        self.runs.remarks.clear();
        match by_call.explanation.verdict {
            Verdict::Right if script.is_right() || script.recording.ending.is_limit() => {
                Ok(by_call)
            }
            Verdict::Right => {
                let script = steps::explain(&mut self.runs, &script)?;
                let fails = matches!(script.explanation.verdict, Verdict::Wrong | Verdict::Crashed);
                Ok(if fails { script } else { by_call })
            }
            Verdict::Unknown => self.explain(script, None),
            // Our call is a guess, and it has not worked once.
            verdict if passed == 0 && (script.is_sound() || verdict == Verdict::Crashed) => {
                self.explain(script, None)
            }
            _ => Ok(by_call),
        }
    }

    fn through_sizes(&mut self, start: &Start) -> Result<Explained, E> {
        let (mut shown, mut largest, mut gives) = (None::<Plain>, None, Vec::new());
        let mut unread = None;
        for size in self.runs.options.size.map_or(SIZES, |size| size..=size) {
            let plain = self.run(start, size)?;
            let plain = other_input::settle(&mut self.runs, plain)?;
            let marking = &plain.answers.marking;
            if !start.is_sized {
                return self.explain(plain, None);
            } else if marking.size != Some(size) && marking.correct > 0 && shown.is_none() {
                return self.through_sizes(&Start { is_sized: false, ..start.clone() });
            }
            let has_changed =
                shown.as_ref().is_some_and(|before| gives_other_things(before, &plain));
            if has_changed && self.runs.expect.is_none() {
                (self.runs.expect, self.runs.right) = (Some(Expect::All), Vec::new());
                return self.through_sizes(start);
            }
            if !plain.is_sound() {
                let explained = steps::explain(&mut self.runs, &plain)?;
                let is_slow = plain.recording.ending.how == How::Time
                    && explained.explanation.diagnosis.step.is_none();
                match explained.explanation.verdict {
                    Verdict::Right => {}
                    Verdict::Stopped if is_slow && self.runs.right.len() > 1 => break,
                    // Its count is right below lines that we cannot read. A larger board may show more.
                    Verdict::Unknown
                        if last_number(&plain.recording)
                            .is_some_and(|count| Some(count) == plain.answers.total) =>
                    {
                        unread = unread.or(Some(explained));
                        continue;
                    }
                    _ => return Ok(explained),
                }
            }
            self.runs.right.push(size);
            (largest, gives) = (passed(&plain), at_both_sizes(&gives, &plain.answers.parts));
            // One that shows three and counts the rest shows all two of N = 4.
            let says_more = |before: &Plain| {
                before.answers.outcome == Outcome::All && plain.answers.outcome == Outcome::Count
            };
            shown = shown.filter(|before| !says_more(before)).or(Some(plain));
        }
        if let Some(unread) = unread {
            return Ok(unread);
        }
        let mut shown = shown.expect("a size has passed");
        // Each run of one that never ends, or that sleeps, takes long.
        if self.runs.options.size.is_none()
            && self.runs.options.steps != Steps::None
            && !shown.recording.ending.is_limit()
            && !shown.trial.patient
        {
            other_sizes::try_them(&mut self.runs, start)?;
        }
        shown.recording.header.gives = gives;
        self.explain(shown, largest)
    }
}

fn passed(plain: &Plain) -> Option<Passed> {
    let size = plain
        .answers
        .size
        .map(|size| size.get())
        .filter(|n| SIZES.start() <= n && plain.is_sound())?;
    Some(Passed::new(plain, size, plain.answers.total, &plain.answers.parts))
}

/// A larger size shows more, but solutions that were not the first at a smaller one are first only by chance.
fn at_both_sizes(smaller: &[Part], larger: &[Part]) -> Vec<Part> {
    let were_others = smaller.iter().any(|part| matches!(part, Part::Any(_)));
    let weakened = |part: &Part| match *part {
        Part::First(count) if were_others => Part::Any(count),
        part => part,
    };
    larger.iter().map(weakened).collect()
}

/// One solution, or one of each class, at one size and more at another: it was meant to give them all.
fn gives_other_things(before: &Plain, now: &Plain) -> bool {
    let gives_one =
        |plain: &Plain| matches!(plain.answers.outcome, Outcome::One | Outcome::OneOfUnknown);
    match before.answers.outcome {
        Outcome::Unique => {
            before.answers.offers.is_empty() && now.answers.outcome != Outcome::Unique
        }
        _ => {
            gives_one(now) != gives_one(before)
                && now.answers.marking.correct > usize::from(gives_one(before))
        }
    }
}
