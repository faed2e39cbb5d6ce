//! The task in words, made from the very keys that it is judged by.

use super::definition::Assignment;
use super::test::Test;
use crate::explain::giving::Giving;
use crate::explain::source::with_size;
use crate::explain::{Topic, excerpt};
use crate::task::Part;
use queens_present::{Phrase, Words};
use queens_run::ProgramLanguage;

impl Assignment {
    pub fn heading(&self, words: &Words) -> String {
        if self.title.is_empty() { words.get("assignment-untitled") } else { self.title.clone() }
    }

    /// Paragraphs, for a student who writes in that language.
    pub fn wording(&self, language: ProgramLanguage, words: &Words) -> Vec<String> {
        let (parts, tests) =
            (&self.task.parts, || self.tests.iter().filter(|test| !test.is_hidden));
        let has_positions =
            tests().flat_map(|test| &test.cases).any(|case| !case.position.is_empty());
        let exercise = self.tests.iter().find_map(|test| test.exercise.as_ref());
        let is_of_queens = self.topic == Topic::QUEENS;
        let puzzle = match exercise {
            Some(exercise) => Some(
                Phrase::new("wording-problem")
                    .with("problem", self.topic.name())
                    .with("variant", exercise.case.way()),
            ),
            None => is_of_queens.then(|| Phrase::new("wording-puzzle")),
        };
        let has_boards = is_of_queens && parts.iter().any(|part| *part != Part::Count);
        let call = self.call_for(language).or(self.calls.first().map(|(_, call)| call));
        let start = match call {
            Some(call) => Phrase::new("wording-call").with("call", call.replace(['{', '}'], "")),
            None if !self.drivers.is_empty() => Phrase::new("wording-driver"),
            None if tests().any(|test| !test.arguments.is_empty()) => {
                Phrase::new("wording-arguments")
            }
            None if tests().all(|test| test.input.is_empty()) => Phrase::new("wording-no-input"),
            None if tests().any(|test| test.cases.len() > 1) => Phrase::new("wording-cases"),
            None => Phrase::new("wording-input"),
        };
        let gives = Phrase::new(if call.is_some() { "wording-returns" } else { "wording-prints" });
        let base = self.task.base.map_or("either".into(), |base| format!("from-{base}"));
        let sentences = [
            puzzle.filter(|_| self.description.is_none()),
            has_positions.then(|| Phrase::new("wording-positions")),
            Some(start),
            (!parts.is_empty()).then(|| gives.with("parts", Part::describe(parts, words))),
            self.task.none.as_ref().map(|none| Phrase::new("wording-none").with("text", none)),
            has_boards.then(|| Phrase::new("wording-solution").with("base", base)),
            (parts.iter().any(|part| matches!(part, Part::First(_)))
                || exercise.is_some_and(|own| own.is_ordered))
            .then(|| Phrase::new(if is_of_queens { "wording-first" } else { "wording-ordered" })),
            tests().any(|test| test.expected.is_some()).then(|| Phrase::new("wording-exact")),
            Some(Phrase::new("wording-seconds").with("seconds", self.seconds)),
        ];
        let ours = Vec::from_iter(sentences.iter().flatten().map(|sentence| sentence.text(words)));
        self.description
            .iter()
            .cloned()
            .chain([ours.join(&words.get("between-sentences"))])
            .collect()
    }

    /// The first test that shows a real board, and is not hidden.
    pub fn example(&self) -> Option<&Test> {
        let visible = || self.tests.iter().filter(|test| !test.is_hidden);
        visible()
            .find(|test| test.cases.iter().any(|case| case.size() >= 4 && case.has_solution()))
            .or(visible().next())
    }

    /// What that test gives a program and what it expects, each after the id of its label.
    pub fn shown(&self, test: &Test, language: ProgramLanguage) -> [(&'static str, String); 2] {
        let has_choice = test.expected.is_none()
            && self.task.parts.iter().any(|part| matches!(part, Part::Any(_) | Part::Unique));
        let given = if !self.calls.is_empty() {
            "test-call"
        } else if test.arguments.is_empty() {
            "test-input"
        } else {
            "test-arguments"
        };
        let expected = if has_choice { "test-example" } else { "test-expected" };
        [(given, excerpt(&self.given(test, language))), (expected, test.shown_expected.clone())]
    }

    fn given(&self, test: &Test, language: ProgramLanguage) -> String {
        let call = self.call_for(language).or(self.calls.first().map(|(_, call)| call));
        let with_size = |call: &String| match &test.exercise {
            Some(exercise) => Giving::written(call, &[])
                .call(language, &exercise.case)
                .map(|call| call.shown)
                .unwrap_or_default(),
            None => with_size(call, &test.size().unwrap_or(0).to_string()),
        };
        let arguments = Some(test.arguments.join(" ")).filter(|text| !text.is_empty());
        let input = Some(test.input.trim_end().to_owned()).filter(|text| !text.is_empty());
        Vec::from_iter([call.map(with_size), arguments, input].into_iter().flatten()).join("\n")
    }

    pub(super) fn call_for(&self, language: ProgramLanguage) -> Option<&String> {
        self.calls
            .iter()
            .find(|(own, _)| own.is_none_or(|own| own == language))
            .map(|(_, call)| call)
    }
}
