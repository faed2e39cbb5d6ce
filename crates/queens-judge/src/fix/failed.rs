//! A program that has failed, and all that a search for its fix must know of that failure.

use crate::assignment::{Attempt, Tested};
use crate::changes::Clues;
use crate::explain::answers::Answers;
use crate::explain::recording::Header;
use crate::explain::{Confinement, Explained, Options, Program, Submission, Topic, Verdict};
use queens_run::{Ending, How, ProgramLanguage, Trial};

/// Bytes. A usual solution has under 3,000, and each change is proposed from the whole text.
const LARGEST: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    /// For one student, who is waiting for nothing else.
    Full,
    /// For each of a class.
    Brief,
}

#[derive(Clone)]
pub struct Failed {
    pub(super) effort: Effort,
    pub(super) submission: Submission,
    pub(super) options: Options,
    /// With the place of the test that has failed.
    pub(super) attempt: Option<(Attempt, usize)>,
    /// The one that is to be changed, as the submission names it, and the name that she knows it by.
    pub(super) file: Program,
    pub(super) name: String,
    pub(super) header: Header,
    pub(super) trial: Trial,
    /// For another problem, with no assignment.
    pub(super) other_tests: Vec<(Header, Trial)>,
    /// That of its answers.
    pub(super) size: Option<usize>,
    pub(super) has_read: bool,
    pub(super) ending: Ending,
    pub(super) clues: Clues,
    pub(super) is_confined: bool,
}

impl Failed {
    /// `None` if there is nothing to mend, or if its failure may be ours.
    pub fn of(submission: &Submission, options: &Options, explained: &Explained) -> Option<Self> {
        Self::new(submission, options, explained, false)
    }

    fn new(
        submission: &Submission,
        options: &Options,
        explained: &Explained,
        has_tests: bool,
    ) -> Option<Self> {
        let Explained { explanation, recording, .. } = explained;
        let (trial, diagnosis) = (explained.trial.clone()?, &explanation.diagnosis);
        // With no answers to hold it to, nothing would prove a fix.
        let can_be_proved = recording.header.problem == Topic::QUEENS
            || recording.header.exercise.is_some()
            || recording.ending.how == How::Compile
            || has_tests;
        let is_failure = can_be_proved
            && (!matches!(explanation.verdict, Verdict::Right | Verdict::Unknown)
                || diagnosis.may_be_mended);
        let mut own = submission.sources().skip(submission.has_driver.into());
        let file = own.find(|file| {
            file.source == explained.program().source && file.source.len() <= LARGEST
        })?;
        let of_step = diagnosis.step.map(|step| recording.steps[step].line);
        let outside = recording.header.outside.as_ref().map(|outside| outside.line);
        (is_failure && trial.command.is_none() && file.language != ProgramLanguage::Other).then(
            || Self {
                effort: Effort::Full,
                submission: submission.clone(),
                options: options.clone(),
                attempt: None,
                file,
                name: explained.program().file_name(),
                header: recording.header.clone(),
                other_tests: explained.other_tests.clone(),
                trial,
                size: Answers::of(recording).size.map(|size| size.get()),
                has_read: recording.has_read,
                ending: recording.ending.clone(),
                clues: Clues {
                    lines: [
                        diagnosis.line,
                        diagnosis.suspect,
                        of_step,
                        recording.ending.line,
                        outside,
                    ]
                    .into_iter()
                    .flatten()
                    .filter(|line| *line > 0)
                    .collect(),
                    has_crashed: outside.is_some()
                        || !matches!(recording.ending.how, How::Finished | How::Time | How::Output),
                },
                is_confined: explained.unconfined.is_none()
                    && options.confinement != Confinement::None,
            },
        )
    }

    pub fn of_attempt(
        attempt: &Attempt,
        Tested { results, explained, unconfined }: &Tested,
    ) -> Option<Self> {
        let failed = Self::new(&attempt.submission, &attempt.options, explained.as_ref()?, true)?;
        let test = results.explained_test.filter(|place| {
            !matches!(results.tests[*place].verdict, Verdict::Right | Verdict::Unknown)
        })?;
        Some(Self {
            attempt: Some((attempt.clone(), test)),
            is_confined: failed.is_confined && unconfined.is_none(),
            ..failed
        })
    }

    /// Its search gives up sooner, so that a class is not held up by a few programs that are far from right.
    pub fn for_a_class(self) -> Self {
        let earns_marks =
            self.attempt.as_ref().is_some_and(|(attempt, _)| attempt.assignment.one_change > 0.0);
        Self { effort: if earns_marks { Effort::Full } else { Effort::Brief }, ..self }
    }

    /// Otherwise there are no boards of other sizes to try it on.
    pub(super) fn is_of_queens(&self) -> bool {
        let has_boards = |(attempt, _): &(Attempt, usize)| {
            attempt.assignment.tests.iter().any(|test| !test.cases.is_empty())
        };
        self.header.problem == Topic::QUEENS && self.attempt.as_ref().is_none_or(has_boards)
    }

    pub(super) fn has_compiled(&self) -> bool {
        self.ending.how != How::Compile
    }

    /// The submission with that text in the place of the file's.
    pub(super) fn with_text(&self, source: &str) -> Submission {
        let edited = Program { source: source.into(), ..self.file.clone() };
        self.submission.clone().with_edited(&edited).unwrap_or(edited.into())
    }

    pub(super) fn attempt_with(&self, source: &str, options: Options) -> Option<Attempt> {
        let mut attempt = self.attempt.as_ref()?.0.clone();
        (attempt.submission, attempt.options) = (self.with_text(source), options);
        Some(attempt)
    }

    /// The size that is written into it, if it takes none from us.
    pub(super) fn own_size(&self) -> Option<usize> {
        let is_sized = match &self.attempt {
            None => self.header.size.is_some() && !self.header.has_own_size,
            Some((attempt, _)) => {
                let mut sizes = attempt.assignment.tests.iter().map(|test| test.plain_size());
                self.has_read
                    || self.trial.call.is_some()
                    || !self.trial.arguments.is_empty()
                    || sizes.any(|size| size != self.size)
            }
        };
        self.size.or(self.file.outline().size).filter(|_| !is_sized)
    }
}
