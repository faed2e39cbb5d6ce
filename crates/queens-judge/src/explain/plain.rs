//! Plain runs: the unchanged program, with real streams and no recorder. The verdict comes from these.

use super::answers::is_right;
use super::answers::{Answers, Outcome};
use super::options::{LARGEST_SIZE, Options, USUAL_SECONDS};
use super::program::{LEETCODE, Program};
use super::recording::{Header, Recording, Remark, Stated, worded};
use super::source::words;
use super::submission::Submission;
use crate::check::Expect;
use queens_present::Phrase;
use queens_run::{Ending, How, Outline, Trial, first_line};

/// Bytes. The boards of N = 12 take 4 MB.
const MOST_OUTPUT: usize = 8 << 20;
/// So many of the latest runs need not be made twice.
const REMEMBERED: usize = 4;
/// The search is looked for in so many of her files.
const MOST_FILES: usize = 4;

/// How the program is started.
#[derive(Clone, Default)]
pub struct Start {
    pub call: Option<String>,
    pub is_alone: bool,
    /// Whether it takes its size from us, and whether as an argument.
    pub is_sized: bool,
    pub takes_argument: bool,
}

pub struct Plain {
    pub trial: Trial,
    /// It has no steps. Its output ends with the answers that were written to files.
    pub recording: Recording,
    /// How many bytes of that were printed.
    pub printed: usize,

    pub answers: Answers,
}

impl Plain {
    pub fn is_right(&self) -> bool {
        is_right(&self.recording, self.answers.outcome)
    }

    /// Whether nothing in it is wrong, though it may be meant to give more.
    pub fn is_sound(&self) -> bool {
        let has_ended = matches!(self.recording.ending.how, How::Finished | How::Needs);
        self.is_right() || (self.answers.outcome == Outcome::OneOfUnknown && has_ended)
    }

    /// Reads its answers again, now that its prompt is known.
    pub fn take_prompt(&mut self, prompt: Option<String>) {
        if prompt.is_some() {
            self.recording.header.prompt = prompt;
            self.answers = Answers::of(&self.recording);
        }
    }

    pub fn has_finished(&self) -> bool {
        self.recording.ending.how == How::Finished && !self.recording.wants_more_input
    }
}

pub struct Runs<'a, E> {
    pub submission: &'a Submission,
    pub options: &'a Options,
    /// Returns the events of a trial, as a recorder writes them.
    pub run: &'a mut dyn FnMut(&Trial) -> Result<String, E>,
    pub outline: Outline,
    /// The sizes that have passed.
    pub right: Vec<usize>,
    /// For another problem, the instances.
    pub passed: Vec<String>,
    pub remarks: Vec<Remark>,
    pub expect: Option<Expect>,
    pub prompt: Option<String>,
    is_patient: bool,
    made: Vec<(Trial, String)>,
}

impl<'a, E: From<Phrase>> Runs<'a, E> {
    pub fn new(
        submission: &'a Submission,
        options: &'a Options,
        run: &'a mut dyn FnMut(&Trial) -> Result<String, E>,
    ) -> Self {
        // A program shows by itself whether it gives one of the others.
        let expect = options.expect.filter(|expect| matches!(expect, Expect::All | Expect::One));
        let outline = submission.outline();
        Self {
            submission,
            options,
            run,
            outline,
            right: Vec::new(),
            passed: Vec::new(),
            remarks: Vec::new(),
            expect,
            prompt: None,
            is_patient: false,
            made: Vec::new(),
        }
    }

    pub fn plan(&self, start: &Start, size: usize) -> (Header, Trial) {
        let (program, options) = (&self.submission.program, self.options);
        let only_number = |text: &String| match Vec::from_iter(
            words(text).filter_map(|word| word.parse().ok()),
        )[..]
        {
            [n @ 4..=LARGEST_SIZE] => Some(n),
            _ => None,
        };
        let given = || {
            options
                .size
                .filter(|n| *n >= 4)
                .or_else(|| only_number(start.call.as_ref().or(options.input.as_ref())?))
        };
        let has_parts = self.submission.sources().nth(1).is_some();
        let header = Header {
            is_told: options.problem.is_some(),
            program: program.clone(),
            main: has_parts.then(|| program.name.clone()),
            size: if start.is_sized { Some(size) } else { given() },
            has_own_size: !start.is_sized && given().is_some(),
            call: start.call.clone(),
            prompt: self.prompt.clone(),
            board: options.board.clone(),
            expect: self.expect,
            stated: Stated { size: options.size, expect: options.expect, base: options.base },
            ..Header::default()
        };
        let input = options.input.as_deref().unwrap_or("{n}").replace("{n}", &size.to_string());
        let trial = Trial {
            name: program.path(),
            recorded: program.path(),
            source: program.source.clone(),
            size: header.size.or(self.outline.size.filter(|_| start.call.is_some())),
            input: input.replace("\\n", "\n") + "\n",
            arguments: Vec::from_iter(start.takes_argument.then(|| size.to_string())),
            call: start.call.clone(),
            entries: &LEETCODE,
            command: options.command.clone(),
            alone: start.is_alone,
            seconds: options.seconds.unwrap_or(USUAL_SECONDS),
            patient: self.is_patient,
            output: MOST_OUTPUT,
            ..Trial::default()
        };
        (header, trial)
    }

    /// The files that its search is looked for in, the likeliest first.
    pub fn searchable(&self) -> Vec<Program> {
        let mut files =
            Vec::from_iter(self.submission.sources().skip(self.submission.has_driver.into()));
        if files.len() > 1 {
            files.sort_by_cached_key(|file| !file.outline().is_recursive);
        }
        files.truncate(MOST_FILES);
        files
    }

    /// One that falls asleep with answers still to give is run again, and waited for.
    pub fn make(&mut self, header: &Header, trial: Trial) -> Result<Plain, E> {
        let plain = self.once(header, trial)?;
        if plain.recording.ending.message != Ending::ASLEEP
            || plain.is_right()
            || plain.trial.patient
        {
            return Ok(plain);
        }
        self.is_patient = true;
        self.once(header, Trial { patient: true, ..plain.trial })
    }

    /// The same run, with other input.
    pub fn make_with(
        &mut self,
        plain: &Plain,
        input: String,
        holds_input: bool,
    ) -> Result<Plain, E> {
        self.make(&plain.recording.header, Trial { input, holds_input, ..plain.trial.clone() })
    }

    pub fn make_again(&mut self, plain: &Plain) -> Result<Plain, E> {
        self.made.clear();
        self.once(&plain.recording.header, plain.trial.clone())
    }

    fn once(&mut self, header: &Header, trial: Trial) -> Result<Plain, E> {
        let events = match self.made.iter().position(|(made, _)| *made == trial) {
            Some(place) => self.made.remove(place).1,
            None => (self.run)(&trial)?,
        };
        let mut recording = Recording::parse(&(first_line(header) + &events)).map_err(worded)?;
        // That one may have listed its solutions already.
        recording.header.exercise = header.exercise.clone();
        self.made.insert(0, (trial.clone(), events));
        self.made.truncate(REMEMBERED);

        let printed = recording.output.len();
        recording.output += &Answers::in_files(&recording);
        Ok(Plain { trial, answers: Answers::of(&recording), recording, printed })
    }
}
