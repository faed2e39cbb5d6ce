//! Chooses the runs for any problem but queens: how to give the program an instance, and which run to explain.
//!
//! A way of giving is only a guess until the program gets an instance right by it, or is seen to search that instance.

use super::explained::Explained;
use super::giving::Giving;
use super::guesses::Guesses;
use super::own_instance;
use super::plain::{Plain, Runs};
use super::recording::Header;
use super::steps;
use super::suite::Suite;
use super::topic::Topic;
use crate::chapter::{About, Case, ENTRIES, Exercise, Flaw, Graded, Variant};
use crate::check::Mistake;
use queens_present::Phrase;
use queens_present::problems::ProblemName;
use queens_run::{How, Tree, Trial, parse};
use std::collections::HashSet;

/// Guesses that may meet a limit, before guessing is given up.
const MOST_LIMITS: usize = 2;
/// Of the ways that fail the first test, so many get all the tests.
const MOST_FINISHED: usize = 3;

pub struct Inquiry<'r, 'a, E> {
    pub runs: &'r mut Runs<'a, E>,
    pub guesses: Guesses<'r>,
}

/// Whether it raises an error of its own where there is no solution.
fn refuses(plain: &Plain) -> bool {
    let (recording, case) = (&plain.recording, &plain.exercise().case);
    let program = &recording.header.program;
    let is_raised = |tree: Tree| {
        tree.root().descendants().any(|node| {
            node.is("raise_statement throw_statement")
                && Some(node.line() as u32) == recording.ending.line
        })
    };
    recording.ending.how == How::Crashed
        && case.has_solution() == Some(false)
        && parse(program.language, &program.source).is_some_and(is_raised)
}

impl<E: From<Phrase>> Inquiry<'_, '_, E> {
    /// `None` if nothing shows that it solves one of them.
    pub fn explain(&mut self) -> Result<Option<Explained>, E> {
        let options = self.runs.options;
        let entry = self
            .guesses
            .names
            .entry(&self.guesses.likely)
            .filter(|_| options.call.is_none() && options.input.is_none());
        let by_entry = entry.map_or(Vec::new(), |entry| self.guesses.by_entry(entry));
        let calls = self.guesses.calls();
        let is_called =
            !by_entry.is_empty() || options.call.is_some() || !self.runs.outline.is_script;
        let first = by_entry.first().or(calls.first().filter(|_| is_called));
        let (header, trial) = self.bare();
        let entry = first.and_then(|suite| {
            let case =
                Case::read(suite.about.problem, suite.form.tests[0].1, Variant::Plain).ok()?;
            Some(suite.giving.call(header.program.language, &case)?.call)
        });
        let survey = self.runs.make(&header, Trial { surveys: true, entry, ..trial.clone() })?;
        if !matches!(survey.recording.ending.how, How::Finished | How::Call) {
            return (!self.guesses.likely.is_empty())
                .then(|| steps::explain(self.runs, &survey))
                .transpose();
        } else if !by_entry.is_empty() {
            return self.best_of(by_entry, None);
        } else if is_called {
            return self.best_of(calls, None);
        }
        let unfed = self.runs.make(&header, Trial { holds_input: true, ..trial })?;
        if unfed.recording.wants_more_input && !self.has_own_instance(&unfed) {
            let with_a_number = options
                .input
                .is_none()
                .then(|| self.runs.make_with(&unfed, "3\n".into(), true))
                .transpose()?;
            let with_a_number = with_a_number.filter(|plain| !plain.recording.wants_more_input);
            let reads_on = with_a_number.is_none();
            self.runs.prompt = Some(unfed.recording.output).filter(|prompt| !prompt.is_empty());
            // One that is done after a line is given none of the longer inputs.
            let mut inputs = self.guesses.inputs();
            let is_long = |suite: &Suite| matches!(&suite.giving, Giving::Input(text) if text.contains('\n') || text == "{grid}");
            inputs
                .retain(|suite| reads_on || self.guesses.is_likely(suite.about) || !is_long(suite));
            let by_input = self.best_of(inputs, None)?;
            self.runs.prompt = None;
            return match (by_input, with_a_number) {
                (Some(explained), _) => Ok(Some(explained)),
                // It may read only a number of colours, or a target, and have the rest written into it.
                (None, Some(plain)) if plain.has_finished() => self.on_its_own(plain, calls),
                (None, _) => self.best_of(calls, None),
            };
        }
        if self.runs.outline.takes_argument
            && (unfed.recording.ending.how == How::Crashed
                || unfed.recording.output.lines().count() < 3)
        {
            let on_a_line = |suite: Suite| match &suite.giving {
                Giving::Input(text)
                    if !text.contains('\n') && self.guesses.is_likely(suite.about) =>
                {
                    Some(Suite { giving: Giving::Arguments(text.clone()), ..suite })
                }
                _ => None,
            };
            let suites = self.guesses.inputs().into_iter().filter_map(on_a_line).collect();
            if let Some(explained) = self.best_of(suites, None)?.filter(Explained::has_a_verdict) {
                return Ok(Some(explained));
            }
        }
        self.on_its_own(unfed, calls)
    }

    /// One that waits for a key has by then printed its answers.
    fn has_own_instance(&self, unfed: &Plain) -> bool {
        let is_an_answer = |line: &&str| {
            line.matches(|c: char| c.is_ascii_digit()).count() > 2
                && !line.contains(char::is_alphabetic)
        };
        self.runs.options.input.is_none()
            && unfed.recording.output.lines().filter(is_an_answer).count() > 2
    }

    /// A run with no instance.
    fn bare(&self) -> (Header, Trial) {
        let (header, trial) = self.runs.plan(&Default::default(), 0);
        let problem =
            self.guesses.likely.first().map_or(Topic::Other, |about| Topic::Problem(about.problem));
        (
            Header { problem, size: None, has_own_size: false, ..header },
            Trial { size: None, input: String::new(), entries: &ENTRIES, ..trial },
        )
    }

    /// Whether it has read all of its input and no more, but for what it asks after any run.
    fn was_fed(&mut self, suite: &Suite, plain: &Plain) -> Result<bool, E> {
        let Giving::Input(_) = suite.giving else {
            return Ok(plain.recording.ending.how != How::Call);
        };
        if self.runs.options.input.is_some() {
            return Ok(!plain.recording.wants_more_input);
        }
        let mut waits = |plain: &Plain, input: &str| {
            Ok::<_, E>(self.runs.make_with(plain, input.into(), true)?.recording.wants_more_input)
        };
        let (input, first) = (&plain.trial.input, suite.first());
        let shorter = input
            .trim_end()
            .rsplit_once('\n')
            .map_or(String::new(), |(rest, _)| format!("{rest}\n"));
        let is_enough = plain.recording.ending.is_limit()
            || !waits(plain, input)?
            || (first.is_right()
                && waits(first, &first.trial.input)?
                && !plain.recording.wants_more_input);
        Ok(is_enough && waits(plain, &shorter)?)
    }

    /// `own` is an instance that it has solved by itself.
    fn best_of(&mut self, suites: Vec<Suite>, own: Option<&Case>) -> Result<Option<Explained>, E> {
        let (is_a_guess, mut limits, mut failed) = (suites.len() > 2, 0, Vec::new());
        let mut suites = suites.into_iter();
        while let Some(mut suite) = suites.next() {
            if limits >= MOST_LIMITS || !suite.begin(self.runs, is_a_guess)? {
                continue;
            }
            let (first, is_likely) = (suite.first(), self.guesses.is_likely(suite.about));
            limits += usize::from(first.recording.ending.is_limit() && !first.is_right());
            if first.is_telling() || (first.is_right() && is_likely) {
                suite.finish(self.runs)?;
                if suite.first().is_telling() || suite.passes() == suite.plains.len() {
                    let suite = self.or_a_better_layout(suite, suites)?;
                    return self.conclude(suite, own);
                }
            }
            failed.extend(is_likely.then_some(suite));
        }
        // To say nothing where there is no solution shows little.
        let correct =
            |plain: &Plain| plain.answers.graded.as_ref().is_some_and(|graded| graded.correct > 0);
        let rank = |suite: &Suite| {
            (
                suite.plains.iter().filter(|plain| correct(plain)).count(),
                suite.plains.iter().map(Plain::share).sum::<f32>(),
            )
        };
        let sort = |all: &mut Vec<Suite>| {
            all.sort_by(|one, other| {
                rank(other).partial_cmp(&rank(one)).unwrap_or(std::cmp::Ordering::Equal)
            })
        };
        sort(&mut failed);
        let mut finished = Vec::new();
        for mut suite in failed {
            if finished.len() < MOST_FINISHED
                && (suite.is_entry || self.was_fed(&suite, suite.first())?)
            {
                if suite.plains.len() == 1 {
                    suite.finish(self.runs)?;
                }
                finished.push(suite);
            }
        }
        sort(&mut finished);
        finished.into_iter().next().map_or(Ok(None), |suite| self.conclude(suite, own))
    }

    /// A wrong layout may get one instance right by chance, where a later one gets them all right.
    fn or_a_better_layout(
        &mut self,
        suite: Suite,
        later: impl Iterator<Item = Suite>,
    ) -> Result<Suite, E> {
        let is_a_rival = |other: &Suite| {
            suite.passes() < suite.plains.len()
                && std::ptr::eq(other.form, suite.form)
                && matches!(other.giving, Giving::Input(_))
        };
        for mut other in later.filter(is_a_rival) {
            if other.begin(self.runs, true)? && other.first().is_telling() {
                other.finish(self.runs)?;
                if other.passes() == other.plains.len() && other.passes() >= suite.plains.len() {
                    return Ok(other);
                }
            }
        }
        Ok(suite)
    }

    fn conclude(&mut self, mut suite: Suite, own: Option<&Case>) -> Result<Option<Explained>, E> {
        let mut is_understood = suite.is_entry || suite.first().is_telling();
        if let (Some(own), Giving::Call(_, Some(function)), false) =
            (own, &suite.giving, is_understood)
        {
            is_understood = function.is_alone
                && suite.run(self.runs, own.text())?.is_some_and(|plain| plain.is_telling());
        }
        let told = self
            .runs
            .options
            .instance
            .as_ref()
            .map(|text| suite.run(self.runs, text))
            .transpose()?;
        let tests = match told {
            Some(None) => return Ok(None),
            Some(Some(only)) => {
                suite.plains.push(only);
                suite.plains.len() - 1..suite.plains.len()
            }
            None => 0..suite.plains.len(),
        };
        // A function with a size that is fixed outside it can be held only to instances of that size.
        let is_free = suite.is_entry
            || self.runs.outline.size.is_none()
            || !matches!(&suite.giving, Giving::Call(_, Some(function)) if !function.is_alone);
        let size = |case: &Case| ["n", "rows", "cols"].map(|name| case.holes().get(name).cloned());
        let is_fair = |case: &Case| is_free || size(case) == size(&suite.first().exercise().case);
        let (mut fair, mut failed) = (Vec::new(), None);
        for plain in &suite.plains[tests] {
            let is_slow = plain.may_be_slow() && !fair.is_empty();
            if plain.is_right() {
                fair.push(plain);
            } else if !is_slow
                && (suite.is_entry || !refuses(plain))
                && is_fair(&plain.exercise().case)
                && (failed.is_some() || suite.is_entry || self.was_fed(&suite, plain)?)
            {
                fair.push(plain);
                failed = failed.or(Some(plain));
            }
        }
        self.runs.passed = fair
            .iter()
            .filter(|plain| plain.is_right())
            .map(|plain| plain.exercise().case.on_one_line())
            .collect();
        let mut tests = Vec::from_iter(
            fair.iter().map(|plain| (plain.recording.header.clone(), plain.trial.clone())),
        );
        let Some(failed) = failed else {
            return fair.first().map(|plain| steps::explain(self.runs, plain)).transpose();
        };
        if own.is_some() && !is_understood {
            return Ok(None);
        }
        let may_shrink = self.runs.options.instance.is_none();
        let smaller = suite.shrink(self.runs, failed, |case| may_shrink && is_fair(case))?;
        let smaller = match smaller {
            Some(plain) if suite.is_entry || self.was_fed(&suite, &plain)? => Some(plain),
            _ => None,
        };
        let shown = smaller.as_ref().unwrap_or(failed);
        tests.retain(|(_, trial)| *trial != shown.trial);
        let mut explained = steps::explain(self.runs, shown)?;
        // On so small an instance, her path may never have held anything. A larger one shows where it is.
        if explained.explanation.board.is_none()
            && shown.has_finished()
            && shown.trial != suite.first().trial
        {
            let name = steps::explain(self.runs, suite.first())?.explanation.board;
            let named = explained
                .clone()
                .with_header(|header| header.board = header.board.take().or(name))?;
            explained = if named.explanation.board.is_some() { named } else { explained };
        }
        let explained = match suite.is_entry
            || !self.may_be_another_task(suite.about)
                && (is_understood || self.is_seen_to_fail(&explained, failed)?)
        {
            true => explained,
            false => explained.with_header(|header| header.is_unproved = true)?,
        };
        Ok(Some(Explained { other_tests: tests, ..explained }))
    }

    fn may_be_another_task(&self, about: &About) -> bool {
        self.runs.options.problem.is_none() && self.guesses.names.suggest_a_lookalike(about)
    }

    /// Whether it was seen to search the instance that it was meant to. A number alone may answer another question.
    fn is_seen_to_fail(&mut self, explained: &Explained, unshrunk: &Plain) -> Result<bool, E> {
        let is_told = self.runs.options.problem.is_some();
        let graded = unshrunk.answers.graded.as_ref();
        let is_a_number = graded.is_some_and(|graded| {
            matches!(graded.flaw, Some(Flaw::Count(_) | Flaw::Value(_))) && graded.correct == 0
        });
        let has_some_right = graded.is_some_and(|graded| graded.correct > 1);
        let searches = is_told || self.guesses.names.has_recursion();
        let has_a_path = |explained: &Explained| searches && explained.explanation.board.is_some();
        let is_stated = self.runs.options.call.is_some() || self.runs.options.input.is_some();
        let is_seen = has_a_path(explained)
            || (is_told && (has_some_right || is_stated))
            || has_a_path(&steps::explain(self.runs, unshrunk)?);
        // With nothing right, what was read as an answer may be a trace, or a student's number, unless her path has held it.
        let has_a_stray = |graded: &Graded| match &graded.flaw {
            Some(Flaw::Invalid(answer)) => {
                answer.moves.as_ref().is_none_or(|moves| !moves.is_empty())
            }
            _ => false,
        };
        let is_stray = graded.is_some_and(|graded| graded.correct == 0 && has_a_stray(graded))
            && explained.explanation.diagnosis.mistake != Some(Mistake::BreaksARule);
        Ok(is_seen && (is_told || !is_a_number) && (is_stated || !is_stray))
    }

    fn on_its_own(&mut self, mut plain: Plain, calls: Vec<Suite>) -> Result<Option<Explained>, E> {
        let told = self.runs.options.instance.clone();
        let starts = own_instance::starts(self.runs, &plain)?;
        let is_silent = plain.recording.output.trim().is_empty() && plain.has_finished();
        let mut best = None::<(f32, Exercise, bool)>;
        for about in
            self.guesses.problems().into_iter().filter(|_| !is_silent || !starts.is_empty())
        {
            let held = Vec::from_iter(
                starts
                    .iter()
                    .map(|variables| own_instance::held(about, variables))
                    .filter(|texts| !texts.is_empty()),
            );
            let texts =
                told.clone().map_or(held.first().cloned().unwrap_or_default(), |text| vec![text]);
            let (variants, parts) = self.guesses.asked(about, &about.variants());
            let Some(own) = own_instance::kindest(&mut plain, about, &texts, (&variants, &parts))
            else {
                continue;
            };
            // Nothing else looks like a Sudoku.
            let is_likely = self.guesses.is_likely(about) || about.problem == ProblemName::Sudoku;
            let is_sure = own.is_sure
                && (own.is_telling
                    || told.is_some()
                    || held.iter().all(|texts| texts[0] == held[0][0]));
            if own.is_telling || is_likely {
                let rank = plain.share() + f32::from(own.is_telling);
                best =
                    best.filter(|(most, ..)| *most >= rank).or(Some((rank, own.exercise, is_sure)));
            }
            if own.is_telling && is_likely {
                break;
            }
        }
        let Some((_, exercise, is_sure)) = best else { return self.best_of(calls, None) };
        plain.take_as(exercise.clone());
        plain.recording.header.has_own_instance = true;
        // After its right answers, it may have gone on to a second instance, or to a second method.
        let goes_on = |graded: &Graded| match &graded.flaw {
            Some(Flaw::Invalid(answer)) => graded.correct > 0 && answer.moves.is_none(),
            Some(Flaw::Repeated(_)) => {
                graded
                    .answers
                    .get(graded.correct..)
                    .is_some_and(|rest| rest.len() % graded.correct == 0)
                    && self
                        .guesses
                        .names
                        .functions
                        .iter()
                        .filter(|own| exercise.case.about().is_named_by(&own.name))
                        .count()
                        > 1
                    && graded.answers[..graded.correct]
                        .iter()
                        .map(|answer| &answer.moves)
                        .collect::<HashSet<_>>()
                        .len()
                        == graded.correct
            }
            _ => false,
        };
        let is_sure = is_sure && !plain.answers.graded.as_ref().is_some_and(goes_on);
        let is_read = is_sure
            && plain
                .answers
                .graded
                .as_ref()
                .is_some_and(|graded| graded.is_right() || graded.is_sure);
        let is_settled =
            is_sure && (is_read || !plain.has_finished()) && !plain.recording.ending.is_limit();
        // Its function may take other instances too, which would show more.
        if told.is_none() && (plain.is_right() || !is_settled) {
            let calls = calls
                .into_iter()
                .filter(|suite| suite.about.problem == exercise.case.problem())
                .collect();
            let by_call = self.best_of(calls, Some(&exercise.case).filter(|_| plain.is_right()))?;
            // What it prints by itself was not understood, and may be wrong.
            let is_told_apart = |explained: &Explained| {
                explained.has_a_verdict()
                    && (is_silent || plain.is_right() || !explained.is_right() || !is_read)
            };
            if let Some(by_call) = by_call
                .filter(is_told_apart)
                .filter(|by_call| !(by_call.is_right() && plain.is_right()))
            {
                return Ok(Some(by_call));
            }
        }
        plain.recording.header.is_slow = plain.may_be_slow();
        self.runs.passed.extend(plain.is_right().then(|| exercise.case.on_one_line()));
        let explained = steps::explain(self.runs, &plain)?;
        let is_proved = is_sure
            && (plain.is_right()
                || told.is_some()
                || !self.may_be_another_task(exercise.case.about())
                    && (!plain.has_finished() || self.is_seen_to_fail(&explained, &plain)?));
        Ok(Some(if is_proved {
            explained
        } else {
            explained.with_header(|header| header.is_unproved = true)?
        }))
    }
}
