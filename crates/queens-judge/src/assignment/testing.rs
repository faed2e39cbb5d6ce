//! Runs a program against each test, and explains the failure that tells most.

use super::attempt::Attempt;
use super::outcome::Judge;
use super::results::{Audience, Results, TestResult, Tested};
use super::test::Test;
use crate::check::Expect;
use crate::explain::giving::Giving;
use crate::explain::plain::{Plain, Runs, Start};
use crate::explain::recording::Header;
use crate::explain::searching::{self, Passed};
use crate::explain::{Explained, Help, Steps, Topic, Verdict, steps};
use crate::task::Part;
use queens_present::Phrase;
use queens_run::{How, Trial};

/// More than the solutions of N = 10, for a program that waits for a key after each.
const KEYS: usize = 1_000;

impl Attempt {
    /// `run` returns the events of a trial, as a recorder writes them. For a student, no hidden test is explained.
    pub fn test<E: From<Phrase>>(
        &self,
        audience: Audience,
        mut run: impl FnMut(&Trial) -> Result<String, E>,
    ) -> Result<Tested, E> {
        let mut runs = Runs::new(&self.submission, &self.options, &mut run);
        runs.expect = self.expect();
        Testing { attempt: self, runs, judge: self.judge(None), reads_on: None }.all(audience)
    }

    pub(crate) fn judge(&self, prompt: Option<String>) -> Judge<'_> {
        let Self { assignment, options, submission, .. } = self;
        Judge {
            task: &assignment.task,
            prompt,
            doubt: options.doubt.clone(),
            seconds: options.seconds.unwrap_or(assignment.seconds),
            tells_lines: assignment.help >= Help::Line && submission.sources().nth(1).is_none(),
            writes_lists: false,
        }
    }

    pub(crate) fn expect(&self) -> Option<Expect> {
        let parts = &self.assignment.task.parts;
        let asks_for =
            |part| parts.iter().all(|own| *own == Part::Count || Part::is_among(part, &[*own]));
        [Expect::All, Expect::One]
            .into_iter()
            .find(|expect| asks_for((*expect).into()) && *parts != [Part::Count])
    }

    pub(crate) fn plan<E: From<Phrase>>(&self, runs: &Runs<E>, test: &Test) -> (Header, Trial) {
        if let Some(exercise) = &test.exercise {
            let giving = self
                .options
                .call
                .as_ref()
                .map_or(Giving::Nothing, |call| Giving::written(call, &self.functions));
            let (header, trial) = giving.plan(runs, exercise.clone());
            let arguments = [trial.arguments.clone(), test.arguments.clone()].concat();
            return (
                Header { is_told: true, ..header },
                Trial { input: test.input.clone(), arguments, ..trial },
            );
        }
        let start = Start { call: self.options.call.clone(), is_sized: true, ..Start::default() };
        let (header, trial) = runs.plan(&start, test.size().unwrap_or(0));
        let trial = Trial {
            size: test.size(),
            input: test.input.clone(),
            arguments: test.arguments.clone(),
            ..trial
        };
        let problem = if self.topic == Topic::QUEENS { self.topic } else { Topic::Other };
        let size = if problem == Topic::Other { test.size() } else { test.plain_size() };
        (Header { size, problem, is_told: true, ..header }, trial)
    }

    /// On this machine. Setting `stop` ends the program at once.
    #[cfg(not(target_family = "wasm"))]
    pub fn run(
        &self,
        audience: Audience,
        stop: &std::sync::atomic::AtomicBool,
    ) -> Result<Tested, Phrase> {
        use crate::explain::running::{Halt, with_a_runner};
        let outcome = with_a_runner(&self.submission, &self.options, stop, |runner| {
            let tested = self.test(audience, |trial| runner.run(trial).map_err(Halt::Run))?;
            Ok((tested.results.verdict() == Verdict::Right, tested))
        });
        let (tested, unconfined) = outcome?.expect("no trial was refused");
        Ok(Tested { unconfined, ..tested })
    }
}

struct Testing<'a, E> {
    attempt: &'a Attempt,
    runs: Runs<'a, E>,
    judge: Judge<'a>,
    /// Whether it asks for more than a test's input, once that is known.
    reads_on: Option<bool>,
}

impl<'a, E: From<Phrase>> Testing<'a, E> {
    fn tests(&self) -> &'a [Test] {
        &self.attempt.assignment.tests
    }

    fn all(mut self, audience: Audience) -> Result<Tested, E> {
        let tests = self.tests();
        let (header, trial) = self.attempt.plan(&self.runs, &tests[0]);
        let survey = self.runs.make(&header, Trial { surveys: true, ..trial })?;
        let has_compiled = survey.has_finished();
        // The board of one square is judged by how it writes the others.
        let mut order = Vec::from_iter(0..tests.len());
        order.sort_by_key(|place| tests[*place].size() == Some(1));
        let (mut results, mut passed, mut telling) =
            (vec![None; tests.len()], Vec::new(), None::<(_, usize, Plain)>);
        for place in order {
            let test = &tests[place];
            if !has_compiled {
                results[place] = Some(self.judge.result(test, &survey.recording));
                continue;
            }
            let (plain, result) = self.one(test)?;
            passed.extend(
                result.has_passed().then(|| self.evidence_of_search(test, &plain)).flatten(),
            );
            let rank = worth_explaining(test, &result);
            if audience.may_see(test) && telling.as_ref().is_none_or(|(best, ..)| rank < *best) {
                telling = Some((rank, place, plain));
            }
            results[place] = Some(result);
        }
        let results = Vec::from_iter(results.into_iter().flatten());
        let unjudged = results
            .iter()
            .any(|result| result.verdict == Verdict::Unknown)
            .then(|| Phrase::new("test-unjudged"));
        let doubt = self.unsearched(passed, &results)?.or(unjudged);
        let first_shown = tests.iter().position(|test| !test.is_hidden).unwrap_or(0);
        let telling = if has_compiled {
            telling.map(|(_, place, plain)| (place, plain))
        } else {
            Some((first_shown, survey))
        };
        let mut explained = None;
        if let Some((place, plain)) = &telling {
            explained = self.explain(&tests[*place], &results[*place], plain)?;
        }
        let explained_test = telling.map(|(place, _)| place).filter(|_| explained.is_some());
        let results = Results {
            assignment: self.attempt.assignment.clone(),
            tests: results,
            doubt,
            has_not_started: !has_compiled,
            explained_test,
            is_one_change_away: false,
        };
        Ok(Tested { results, explained, unconfined: None })
    }

    fn one(&mut self, test: &Test) -> Result<(Plain, TestResult), E> {
        let (header, trial) = self.attempt.plan(&self.runs, test);
        let mut plain = self.runs.make(&header, trial)?;
        let has_read = plain.recording.has_read || plain.recording.wants_more_input;
        if self.judge.prompt.is_none() && has_read && !test.input.is_empty() {
            let unfed = self.runs.make_with(&plain, String::new(), true)?.recording;
            self.judge.prompt =
                Some(if unfed.wants_more_input { unfed.output } else { String::new() });
            self.runs.prompt = self.judge.prompt.clone().filter(|prompt| !prompt.is_empty());
            plain.take_prompt(self.runs.prompt.clone());
        }
        let result = self.judge.result(test, &plain.recording);
        if result.has_passed() || !has_read || self.reads_on == Some(false) {
            return Ok((plain, result));
        }
        // At a keyboard the input has no end: it waits where it would ask again, or for a key.
        let held = self.runs.make_with(&plain, test.input.clone(), true)?;
        self.reads_on = Some(held.recording.wants_more_input || self.reads_on.is_some());
        if !held.recording.wants_more_input {
            return Ok((plain, result));
        }
        let entered = self.runs.make_with(&plain, test.input.clone() + &"\n".repeat(KEYS), true)?;
        let mut others =
            [held, entered].map(|other| (self.judge.result(test, &other.recording), other));
        // One that goes round for ever at the input's end is judged by what it had printed by then.
        let has_run_away = plain.recording.ending.is_limit() && !others[0].0.printed.is_empty();
        others.sort_by_key(|(result, _)| !result.has_passed());
        let [(other_result, other), _] = others;
        Ok(if other_result.has_passed() || has_run_away {
            (other, other_result)
        } else {
            (plain, result)
        })
    }

    fn evidence_of_search(&self, test: &'a Test, plain: &Plain) -> Option<(&'a Test, Passed)> {
        let parts = &self.attempt.assignment.task.parts;
        // A position may leave nothing to search.
        let is_of_queens = self.attempt.topic == Topic::QUEENS;
        let open = test
            .cases
            .iter()
            .filter(|case| is_of_queens && case.position.is_empty() && case.size() >= 4);
        let passed = match open.max_by_key(|case| case.size()) {
            Some(case) => Passed::new(plain, case.size(), case.total, parts),
            None if test.cases.iter().all(|case| case.size() >= 4) => Passed::unsized_run(plain),
            None => return None,
        };
        Some((test, passed))
    }

    fn unsearched(
        &mut self,
        mut passed: Vec<(&Test, Passed)>,
        results: &[TestResult],
    ) -> Result<Option<Phrase>, E> {
        let has_passed_all = results.iter().all(TestResult::has_passed);
        passed.retain(|(test, run)| run.size > 0 || (has_passed_all && test.length() > 0));
        let is_hidden = passed.iter().all(|(test, _)| test.is_hidden);
        passed.retain(|(test, _)| test.is_hidden == is_hidden);
        passed.sort_by_key(|(test, run)| (run.size, test.length()));
        let mut ends = Vec::from_iter(
            [passed.last(), passed.first()].into_iter().flatten().map(|(_, run)| run.clone()),
        );
        ends.truncate(passed.len());
        let found = searching::unsearched(&mut self.runs, &ends)?;
        Ok(found.map(|found| match is_hidden || found.size == 0 {
            true => Phrase::new("test-unsearched").with("steps", found.steps),
            false => found.into(),
        }))
    }

    /// A cause is kept only where the answers are wrong whatever was asked.
    fn explain(
        &mut self,
        test: &Test,
        result: &TestResult,
        plain: &Plain,
    ) -> Result<Option<Explained>, E> {
        let has_ended_badly =
            !matches!(plain.recording.ending.how, How::Finished | How::Needs | How::Call);
        let has_wrong_answers = test.is_explainable() && !plain.is_sound();
        let has_failed = !matches!(result.verdict, Verdict::Right | Verdict::Unknown);
        let has_cause = has_failed && (has_ended_badly || has_wrong_answers);
        if !has_failed && self.attempt.options.steps != Steps::All {
            return Ok(None);
        }
        let mut explained = steps::explain(&mut self.runs, plain)?;
        let is_drivers = self.attempt.submission.has_driver
            && *explained.program() == self.attempt.submission.program;
        let explanation = &mut explained.explanation;
        match explanation.verdict {
            _ if !has_cause || is_drivers || explanation.verdict != result.verdict => {
                explanation.diagnosis = Default::default()
            }
            // The test says what was wanted, which need not be every solution.
            Verdict::Wrong => explanation.diagnosis.drop_first(),
            _ => {}
        }
        explanation.verdict = result.verdict;
        if is_drivers || explained.program().source == self.attempt.own.source {
            explained.show_as(self.attempt.own.clone());
        }
        Ok(Some(explained))
    }
}

/// The least is best: a failure before a pass, one that she may see, on the smallest board that needs a search.
fn worth_explaining(test: &Test, result: &TestResult) -> (bool, bool, bool, bool, usize) {
    let size = test.plain_size();
    (
        result.has_passed(),
        test.is_hidden,
        result.verdict == Verdict::Unknown,
        size < Some(4),
        size.unwrap_or(test.length()),
    )
}
