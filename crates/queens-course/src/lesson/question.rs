//! A teacher's own question.

use super::answer::{Answer, Reply, letter, list_of};
use super::translated::{Setting, Translated};
use queens_core::Position;
use queens_present::view::{ModeName, ViewSpec};
use queens_present::{Language, Named, Phrase, Words};
use std::ops::RangeInclusive;

const CHOICES: RangeInclusive<usize> = 2..=6;

#[derive(Clone)]
pub struct Question {
    /// These two are Markdown.
    pub text: Translated,
    pub explanation: Translated,
    choices: Translated,
    pub answer: Answer,
}

impl Question {
    /// A fault has the answer's line if that is to blame.
    pub(super) fn new(
        [text, choices, explanation]: [Translated; 3],
        answer: Option<&Setting>,
        (view, position, is_slide): (&ViewSpec, &Position, bool),
    ) -> Result<Option<Self>, (Phrase, Option<usize>)> {
        let is_empty = |it: &Translated| {
            Language::ALL.iter().all(|language| it.get(*language).trim().is_empty())
        };
        let fault = |id| Err((Phrase::new(id), None));
        let answer = match (is_empty(&text), answer) {
            (true, None) if is_empty(&choices) && is_empty(&explanation) => return Ok(None),
            (false, Some(answer)) => answer,
            _ => return fault("lesson-half-question"),
        };
        let counts = Vec::from_iter(Language::ALL.iter().map(|it| lines(choices.get(*it)).len()));
        let count = counts[0];
        if counts.iter().any(|it| *it != count) || (count > 0 && !CHOICES.contains(&count)) {
            return fault("lesson-choices");
        }
        if !is_slide && [ModeName::Predict, ModeName::Program, ModeName::Check].contains(&view.mode)
        {
            return fault("lesson-question-mode");
        }
        let has_squares = !is_slide
            && [ModeName::Watch, ModeName::Try, ModeName::Strategy].contains(&view.mode)
            && view.large_size.is_none()
            && view.request.is_for_queens();
        let read = Answer::read(&answer.value, count, (view, position, has_squares));
        let answer = read.map_err(|why| (why, Some(answer.line)))?;
        Ok(Some(Self { text, explanation, choices, answer }))
    }

    pub fn choices(&self, language: Language) -> Vec<&str> {
        lines(self.choices.get(language))
    }

    /// `None` if it is no reply to this question.
    pub fn judge(&self, reply: &Reply) -> Option<bool> {
        match reply {
            Reply::Choice(place) if *place >= self.choices(Language::English).len() => None,
            _ => self.answer.judge(reply),
        }
    }

    pub fn solution(&self, words: &Words) -> String {
        self.solution_with(words, |place| letter(place).to_string())
    }

    pub(crate) fn solution_with(&self, words: &Words, choice: impl Fn(usize) -> String) -> String {
        let all = match &self.answer {
            Answer::Choices(right) => Vec::from_iter(right.iter().copied().map(choice)),
            Answer::Number(_, written) => vec![written.clone()],
            Answer::Squares(right) => right.iter().map(|it| words.square(*it)).collect(),
            Answer::Boards(_, right) if right.is_empty() => {
                vec![words.get("question-any-solution")]
            }
            Answer::Boards(position, right) => {
                right.iter().map(|it| list_of(it, position.size(), words)).collect()
            }
            Answer::Texts(right) => right.clone(),
        };
        words.with("question-answer", [("answer", all.join(" / ").into())])
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}
