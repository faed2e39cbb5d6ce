//! A teacher's own question: a choice, a number or a square.

use super::translated::{Setting, Translated};
use queens_core::{Position, Square};
use queens_present::position::parse_squares;
use queens_present::view::{ModeName, ViewSpec};
use queens_present::{Language, Named, Phrase, Words, narrow};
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

/// Any one of those listed is right.
#[derive(Clone)]
pub enum Answer {
    Choices(Vec<usize>),
    /// With the way in which she wrote it.
    Number(f64, String),
    /// The core's, whichever way the board is filled.
    Squares(Vec<Square>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    /// Counted from 0.
    Choice(usize),
    Number(f64),
    Square(Square),
}

impl Reply {
    /// As people type one: `15,720`, or in full-width digits.
    pub fn number(text: &str) -> Option<Self> {
        number(text).map(Self::Number)
    }
}

fn number(text: &str) -> Option<f64> {
    let text = String::from_iter(text.trim().chars().map(narrow));
    // `0,5` and `1,2` are not five and twelve.
    let is_grouped = text.split('.').next()?.split([',', ' ']).skip(1).all(|it| it.len() == 3);
    text.replace([',', ' '], "").parse().ok().filter(|it: &f64| it.is_finite() && is_grouped)
}

pub fn letter(place: usize) -> char {
    ('A'..='Z').nth(place).unwrap_or('?')
}

impl Question {
    /// A fault has the answer's line if that is to blame.
    pub(super) fn new(
        [text, choices, explanation]: [Translated; 3],
        answer: Option<&Setting>,
        (view, position, is_slide): (&ViewSpec, &Position, bool),
    ) -> Result<Option<Self>, (Phrase, Option<usize>)> {
        let is_empty = |it: &Translated| it.get(Language::English).trim().is_empty();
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
            && view.large_size.is_none();
        let (written, refusal) = (&answer.value, |id| Phrase::new(id).with("text", &answer.value));
        let read = if count > 0 {
            let place = |name: &str| {
                (0..count).find(|it| name.eq_ignore_ascii_case(&letter(*it).to_string()))
            };
            let places = written.split([',', ' ', '、']).filter(|it| !it.is_empty()).map(place);
            let places = places.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty());
            places
                .map(Answer::Choices)
                .ok_or(refusal("lesson-answer-letter").with("last", letter(count - 1)))
        } else if let Some(number) = number(written) {
            Ok(Answer::Number(number, written.clone()))
        } else {
            let squares = parse_squares(written).ok().filter(|all| {
                has_squares && !all.is_empty() && all.iter().all(|it| position.size().contains(*it))
            });
            let turned = |all: Vec<Square>| {
                all.into_iter().map(|it| view.fill().transpose_square(it)).collect()
            };
            squares.map(turned).map(Answer::Squares).ok_or(refusal("lesson-answer"))
        };
        let answer = read.map_err(|why| (why, Some(answer.line)))?;
        Ok(Some(Self { text, explanation, choices, answer }))
    }

    pub fn choices(&self, language: Language) -> Vec<&str> {
        lines(self.choices.get(language))
    }

    /// `None` if it is no reply to this question.
    pub fn judge(&self, reply: Reply) -> Option<bool> {
        match (&self.answer, reply) {
            (Answer::Choices(right), Reply::Choice(place)) => {
                (place < self.choices(Language::English).len()).then(|| right.contains(&place))
            }
            (Answer::Number(right, _), Reply::Number(number)) => Some(*right == number),
            (Answer::Squares(right), Reply::Square(square)) => Some(right.contains(&square)),
            _ => None,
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
        };
        words.with("question-answer", [("answer", all.join(" / ").into())])
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}
