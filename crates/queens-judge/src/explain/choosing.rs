//! Decides which problem a program is judged on. It is judged on none that it is not seen to be for.

use super::explained::Explained;
use super::explanation::Verdict;
use super::guesses::Guesses;
use super::investigation;
use super::options::Options;
use super::other_problem::Inquiry;
use super::plain::{Runs, Start};
use super::recording::Header;
use super::steps;
use super::submission::Submission;
use super::topic::{Names, Topic};
use crate::chapter::{About, about};
use queens_present::Phrase;
use queens_present::problems::ProblemName;
use queens_run::{ProgramLanguage, Trial};

/// What a program that asks for a number is given.
const USUAL_NUMBER: usize = 4;

type Run<'a, E> = &'a mut dyn FnMut(&Trial) -> Result<String, E>;

/// `run` returns the events of a trial, as a recorder writes them.
pub fn investigate<E: From<Phrase>>(
    submission: &Submission,
    options: &Options,
    mut run: impl FnMut(&Trial) -> Result<String, E>,
) -> Result<Explained, E> {
    if submission.program.language == ProgramLanguage::Other && options.command.is_none() {
        return Err(Phrase::new("program-other-language").into());
    }
    let mut explained =
        Choice { submission, options, names: Names::of(submission), run: &mut run }.explain()?;
    options.doubt.iter().for_each(|doubt| explained.allow_for_misreading(doubt));
    Ok(explained)
}

struct Choice<'a, E> {
    submission: &'a Submission,
    options: &'a Options,
    names: Names,
    run: Run<'a, E>,
}

impl<E: From<Phrase>> Choice<'_, E> {
    fn explain(&mut self) -> Result<Explained, E> {
        let all = Vec::from_iter(ProblemName::others().filter_map(about));
        let entry = self.names.entry(&all).map(|entry| entry.about);
        let named = Vec::from_iter(
            entry.into_iter().chain(
                self.names
                    .problems()
                    .into_iter()
                    .filter(|own| entry.is_none_or(|entry| entry.problem != own.problem)),
            ),
        );
        let others = Vec::from_iter(
            all.into_iter().filter(|about| named.iter().all(|own| own.problem != about.problem)),
        );
        let is_of_queens = self.options.size.is_some()
            || self.names.are_of_queens()
            || (entry.is_none() && self.names.suggest_queens() && named.is_empty());
        match self.options.problem {
            Some(told) if let Some(about) = told.about() => {
                return self
                    .as_one_of(vec![about], Vec::new())?
                    .map_or_else(|| self.unjudged(told), Ok);
            }
            Some(Topic::Other) => return self.unjudged(Topic::Other),
            None if !is_of_queens => {}
            _ => return self.as_queens(),
        }
        // A file on queens may have a function for their permutations, or for the colours of its squares.
        let is_apart = |about: &&About| {
            ![ProblemName::Permutations, ProblemName::Subsets, ProblemName::Colouring]
                .contains(&about.problem)
        };
        if entry.is_some()
            || named.iter().any(is_apart)
            || (!named.is_empty() && !self.names.suggest_queens())
        {
            let other = self.as_one_of(named, others)?;
            let may_be_queens = entry.is_none()
                && (self.names.suggest_a_board() || other.is_none())
                && !other.as_ref().is_some_and(Explained::has_a_verdict);
            let queens = may_be_queens.then(|| self.as_queens()).transpose()?;
            // Queens may be sifted out of all the permutations.
            let sifts = self.names.suggest_both_diagonals()
                && !self
                    .names
                    .problems()
                    .iter()
                    .any(|about| about.problem != ProblemName::Permutations);
            return queens
                .filter(|queens| {
                    queens.is_right()
                        || (sifts && self.names.suggest_diagonals() && queens.has_a_verdict())
                })
                .or(other)
                .map_or_else(|| self.unjudged(Topic::Other), Ok);
        }
        let queens = self.as_queens()?;
        let is_told_a_board = self.options.expect.is_some()
            || self.options.base.is_some()
            || self.options.board.is_some();
        let has_a_board = queens.explanation.board.is_some() || queens.has_given_boards();
        let seems_so = has_a_board && (is_told_a_board || self.names.suggest_a_board());
        if queens.is_right()
            || (self.names.suggest_queens() && (named.is_empty() || has_a_board))
            || (seems_so && queens.has_given_boards())
        {
            return Ok(queens);
        }
        if let Some(other) = self.as_one_of(named, others)? {
            return Ok(other);
        }
        let is_near = queens.explanation.board.is_some() && self.names.suggest_diagonals();
        // What does not search may be a table of queens.
        let has_answers = queens.has_given_boards() || queens.explanation.solutions > 0;
        let may_be_a_table = queens.recording.header.unsearched.is_some()
            || (has_answers && !self.names.has_recursion());
        // A crash may come before there is any board.
        let has_the_test = self.names.suggest_both_diagonals()
            && (queens.explanation.verdict == Verdict::Crashed || has_a_board);
        let is_seen = (seems_so || is_near) && queens.has_a_verdict();
        if is_seen
            || has_the_test
            || is_told_a_board
            || may_be_a_table
            || self.names.suggest_queens()
        {
            Ok(queens)
        } else {
            self.unjudged(Topic::Other)
        }
    }

    fn as_queens(&mut self) -> Result<Explained, E> {
        investigation::of_queens(Runs::new(self.submission, self.options, self.run))
    }

    fn as_one_of(
        &mut self,
        likely: Vec<&'static About>,
        unlikely: Vec<&'static About>,
    ) -> Result<Option<Explained>, E> {
        let runs = &mut Runs::new(self.submission, self.options, self.run);
        let guesses = Guesses {
            options: self.options,
            language: self.submission.program.language,
            names: &self.names,
            likely,
            unlikely,
        };
        Inquiry { runs, guesses }.explain()
    }

    /// It is played as it is started, with a number if it wants one.
    fn unjudged(&mut self, problem: Topic) -> Result<Explained, E> {
        let mut runs = Runs::new(self.submission, self.options, self.run);
        let entry =
            runs.outline.entry.clone().filter(|_| !runs.outline.is_script).map(|entry| entry.call);
        let start = Start {
            call: self.options.call.clone().or(entry),
            is_sized: true,
            takes_argument: runs.outline.takes_argument,
            ..Start::default()
        };
        let (header, trial) = runs.plan(&start, self.options.size.unwrap_or(USUAL_NUMBER));
        let header = Header { problem, ..header };
        let survey = runs.make(&header, Trial { surveys: true, ..trial.clone() })?;
        let plain = if survey.has_finished() { runs.make(&header, trial)? } else { survey };
        // What we have typed may be only the start of what it reads, and so the cause of its failure.
        let may_want_more =
            !plain.has_finished() && plain.recording.has_read && self.options.input.is_none();
        let held = may_want_more
            .then(|| runs.make_with(&plain, plain.trial.input.clone(), true))
            .transpose()?;
        steps::explain(
            &mut runs,
            &held.filter(|held| held.recording.wants_more_input).unwrap_or(plain),
        )
    }
}
