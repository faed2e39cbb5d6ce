//! How a program has done in each test, and how much of that each reader is shown.

use super::definition::Assignment;
use super::test::Test;
use crate::explain::{Explained, Explanation, Fix, Verdict};
use queens_present::{Named, Phrase, Words};
use queens_run::ProgramLanguage;
use serde_json::{Number, Value, json};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    Teacher,
    /// She is told only the result of a hidden test, and no more of her mistake than the assignment allows.
    Student,
}

#[derive(Clone, Debug)]
pub struct TestResult {
    pub verdict: Verdict,
    pub why: Option<Phrase>,
    /// An excerpt of what it printed, or returned.
    pub printed: String,
}

#[derive(Clone, Debug)]
pub struct Results {
    pub assignment: Arc<Assignment>,
    /// One for each of its tests.
    pub tests: Vec<TestResult>,
    /// Why somebody must look at it.
    pub doubt: Option<Phrase>,
    /// Whether it has not compiled, so that no test has been run.
    pub has_not_started: bool,
    /// The test whose run is explained.
    pub explained_test: Option<usize>,
    pub is_one_change_away: bool,
}

pub struct Tested {
    pub results: Results,
    pub explained: Option<Explained>,
    /// Why it had to run with the user's rights.
    pub unconfined: Option<Phrase>,
}

impl Tested {
    pub fn take_fix(&mut self, fix: Fix) {
        self.results.take_fix(&fix);
        self.explained.iter_mut().for_each(|explained| explained.explanation.take_fix(fix.clone()));
    }
}

/// To two decimals, and with none if it is whole.
pub fn rounded(points: f64) -> Number {
    let hundredths = (100.0 * points).round() as u64;
    let fraction =
        Number::from_f64(hundredths as f64 / 100.0).filter(|_| !hundredths.is_multiple_of(100));
    fraction.unwrap_or((hundredths / 100).into())
}

impl TestResult {
    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Right
    }

    /// `None` if it could not be judged.
    pub fn score(&self, test: &Test) -> Option<f64> {
        (self.verdict != Verdict::Unknown).then_some(if self.has_passed() {
            test.points
        } else {
            0.0
        })
    }

    pub fn word(&self, words: &Words) -> String {
        words.get(&format!("test-{}", self.verdict.name()))
    }
}

impl Audience {
    pub fn may_see(self, test: &Test) -> bool {
        self == Self::Teacher || !test.is_hidden
    }

    /// `place` is its index.
    pub fn name_of(self, test: &Test, place: usize, words: &Words) -> String {
        match (test.is_hidden, self) {
            (false, _) => test.name(place + 1, words),
            (true, Self::Teacher) => {
                words.with("test-hidden-named", [("name", test.name(place + 1, words).into())])
            }
            (true, Self::Student) => words.with("test-hidden", [("number", (place + 1).into())]),
        }
    }
}

impl Results {
    pub fn each(&self) -> impl Iterator<Item = (usize, &Test, &TestResult)> {
        self.assignment
            .tests
            .iter()
            .zip(&self.tests)
            .enumerate()
            .map(|(place, (test, result))| (place, test, result))
    }

    pub fn take_fix(&mut self, fix: &Fix) {
        self.is_one_change_away = fix.changes.len() == 1;
    }

    /// `None` if it needs a look.
    pub fn score(&self) -> Option<f64> {
        Some(self.score_of_tests()?.max(self.score_of_fix()))
    }

    fn score_of_tests(&self) -> Option<f64> {
        self.each()
            .map(|(_, test, result)| result.score(test))
            .sum::<Option<f64>>()
            .filter(|_| self.doubt.is_none())
    }

    fn score_of_fix(&self) -> f64 {
        f64::from(self.is_one_change_away) * self.assignment.one_change * self.assignment.most()
    }

    /// Says why its score is more than that of its tests, if it is.
    pub fn share_note(&self, words: &Words) -> Option<String> {
        (self.score_of_fix() > self.score_of_tests()?)
            .then(|| words.with("fix-share", [("score", self.score_text(words).into())]))
    }

    /// The test that could not be judged, or else the failure that is explained, or else the first one that she may see.
    pub fn telling_failure(&self) -> Option<usize> {
        let is_telling = |result: &TestResult| {
            if self.doubt.is_some() {
                result.verdict == Verdict::Unknown
            } else {
                !result.has_passed()
            }
        };
        let failures = self.each().filter(|(_, _, result)| is_telling(result));
        failures
            .min_by_key(|(place, test, _)| {
                (Some(*place) != self.explained_test, test.is_hidden, test.size() == Some(1))
            })
            .map(|(place, ..)| place)
    }

    pub fn verdict(&self) -> Verdict {
        let of_failure =
            self.telling_failure().map_or(Verdict::Right, |place| self.tests[place].verdict);
        if self.doubt.is_some() { Verdict::Unknown } else { of_failure }
    }

    /// `6 / 10`, or that it needs a look.
    pub fn score_text(&self, words: &Words) -> String {
        self.score().map_or(words.get("test-unknown"), |score| {
            format!("{} / {}", rounded(score), rounded(self.assignment.most()))
        })
    }

    pub fn score_line(&self, words: &Words) -> String {
        self.score().map_or(words.get("check-review"), |_| {
            words.with("test-score", [("score", self.score_text(words).into())])
        })
    }

    /// What the run shows of a cause, without what the explained test has said for itself.
    pub fn seen(&self, cause: &Explanation, words: &Words) -> Vec<String> {
        let Some(place) = self.explained_test else { return Vec::new() };
        let (said, words) =
            (self.tests[place].why.as_ref().map(|why| why.text(words)), words.filling(cause.fill));
        let sentences =
            cause.diagnosis.sentences.iter().filter(|sentence| !sentence.is("explain-limit-time"));
        sentences
            .map(|sentence| cause.say(sentence, &words))
            .filter(|text| Some(text) != said.as_ref())
            .collect()
    }

    /// The same and then its questions, as far as that reader may have them.
    pub fn reasons(
        &self,
        explanation: Option<&Explanation>,
        audience: Audience,
        words: &Words,
    ) -> Vec<String> {
        let cause = explanation.and_then(|own| self.cause(own, audience));
        cause.map_or(Vec::new(), |cause| {
            [self.seen(&cause, words), cause.questions(&words.filling(cause.fill))].concat()
        })
    }

    /// The summary, and then the cause.
    pub fn message(
        &self,
        explanation: Option<&Explanation>,
        audience: Audience,
        words: &Words,
    ) -> String {
        [vec![self.summary(audience, words)], self.reasons(explanation, audience, words)]
            .concat()
            .join(&words.get("between-sentences"))
    }

    /// What that reader may be told of the run that is explained.
    pub fn cause(&self, explanation: &Explanation, audience: Audience) -> Option<Explanation> {
        let is_shown = |place: &usize| audience.may_see(&self.assignment.tests[*place]);
        let mut explanation = self.explained_test.filter(is_shown).map(|_| explanation.clone())?;
        if audience == Audience::Student {
            explanation.limit_to(self.assignment.help);
        }
        Some(explanation)
    }

    /// `N = 3: It does not say "No solution".`
    pub fn line(&self, place: usize, audience: Audience, words: &Words) -> String {
        let (test, result) = (&self.assignment.tests[place], &self.tests[place]);
        let why = result.why.as_ref().filter(|_| audience.may_see(test));
        let text = why.map_or(result.word(words), |why| why.text(words));
        words.with(
            "test-line",
            [("name", audience.name_of(test, place, words).into()), ("text", text.into())],
        )
    }

    /// What that test gave it, what was expected and what came, each after the id of its label.
    pub fn shown(&self, place: usize, language: ProgramLanguage) -> [(&'static str, String); 3] {
        let [given, expected] = self.assignment.shown(&self.assignment.tests[place], language);
        [given, expected, ("test-printed", self.tests[place].printed.clone())]
    }

    /// How many tests it has passed, and then why it needs a look or the failure that tells most.
    pub fn summary(&self, audience: Audience, words: &Words) -> String {
        let passed = self.tests.iter().filter(|result| result.has_passed()).count();

        let sentences = [
            Some(words.with(
                "tests-passed",
                [("passed", passed.into()), ("count", self.tests.len().into())],
            )),
            self.telling_failure()
                .map(|place| self.line(place, audience, words))
                .or(self.doubt.as_ref().map(|why| why.text(words))),
            self.share_note(words),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(&words.get("between-sentences"))
    }

    /// What a fix has passed: each test, by the name that that reader knows.
    pub fn names(&self, audience: Audience, words: &Words) -> Vec<String> {
        self.each().map(|(place, test, _)| audience.name_of(test, place, words)).collect()
    }

    /// The keys that `explain` and `check` add to their JSON. With no results, nothing has been run.
    pub fn as_json(
        assignment: &Assignment,
        results: Option<&Self>,
        audience: Audience,
        words: &Words,
    ) -> [(&'static str, Value); 3] {
        let test = |(place, test): (usize, &Test)| {
            let result = results.map(|results| &results.tests[place]);
            json!({
                "name": audience.name_of(test, place, words),
                "hidden": test.is_hidden,
                "points": rounded(test.points),
                "score": result.and_then(|result| result.score(test)).map(rounded),
                "verdict": result.map_or(Verdict::Unknown, |result| result.verdict).name(),
                "message": result.and_then(|result| result.why.as_ref()).filter(|_| audience.may_see(test)).map(|why| why.text(words)),
            })
        };
        [
            ("score", json!(results.and_then(Self::score).map(rounded))),
            ("most", json!(rounded(assignment.most()))),
            ("tests", assignment.tests.iter().enumerate().map(test).collect()),
        ]
    }
}
