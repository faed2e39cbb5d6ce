//! A round of questions about the real search.

use super::{Act, Focus};
use queens_core::{Cursor, Event};
use queens_present::Fill;
use queens_present::art::{Mark, Tableau};
use queens_present::quiz::{Answer, Kind, Question};

pub const USUAL_ROUND: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong(Answer),
    /// The answer was shown without a try.
    Shown,
}

pub struct Quiz {
    /// `None` once the round is over.
    pub question: Option<Question>,
    pub verdict: Option<Verdict>,
    /// The questions answered so far, and how many of them rightly.
    pub answered: usize,
    pub right: usize,
    /// How many the student has left to be shown.
    pub shown: usize,
    /// The questions wanted in a round, and the number that this search has.
    pub round: usize,
    pub count: usize,
    focus: Focus,
}

impl Quiz {
    pub fn new(from: &Cursor, round: usize) -> Self {
        let question = Question::after(from, 0);
        let mut numbers = 1..;
        let all = std::iter::successors(question.clone(), |last| {
            Question::after(&last.answered, numbers.next()?)
        });
        let count = all.take(round).count();
        Self {
            question,
            verdict: None,
            answered: 0,
            right: 0,
            shown: 0,
            round,
            count,
            focus: Focus::default(),
        }
    }

    /// The step that the search is to show now.
    pub fn step_wanted(&self) -> Option<u64> {
        let question = self.question.as_ref()?;
        Some(if self.verdict.is_some() { &question.answered } else { &question.asked }.step())
    }

    /// The question, once the search has come to it and until it is answered.
    pub fn asking(&self, cursor: &Cursor) -> Option<&Question> {
        self.question
            .as_ref()
            .filter(|question| self.verdict.is_none() && question.asked.step() == cursor.step())
    }

    pub fn act(&mut self, act: Act, cursor: &Cursor, fill: Fill) {
        match act {
            Act::MoveFocus(by) => self.focus.move_by(by, cursor.size(), fill),
            Act::Choose(clicked) => {
                if let Some(square) = self.focus.choose(clicked, cursor.size()) {
                    self.answer(Answer::Square(square), cursor);
                }
            }
            Act::Answer(answer) => self.answer(answer, cursor),
            Act::Proceed => self.proceed(cursor),
            _ => {}
        }
    }

    fn answer(&mut self, answer: Answer, cursor: &Cursor) {
        if let Some(is_right) = self.asking(cursor).and_then(|question| question.judge(answer)) {
            self.decide(if is_right { Verdict::Right } else { Verdict::Wrong(answer) });
        }
    }

    fn decide(&mut self, verdict: Verdict) {
        self.verdict = Some(verdict);
        self.answered += 1;
        self.shown += usize::from(verdict == Verdict::Shown);
        self.right += usize::from(verdict == Verdict::Right);
    }

    fn proceed(&mut self, cursor: &Cursor) {
        match (&self.question, self.verdict) {
            (Some(question), Some(_)) => {
                let next = (self.answered < self.round)
                    .then(|| Question::after(&question.answered, self.answered));
                (self.question, self.verdict) = (next.flatten(), None);
            }
            (Some(_), None) if self.asking(cursor).is_some() => self.decide(Verdict::Shown),
            (Some(_), None) => {}
            // A new round goes on from here, or from the beginning if too little is left.
            (None, _) => {
                let from = if self.answered == self.round && Question::after(cursor, 0).is_some() {
                    cursor
                } else {
                    &Cursor::new(cursor.position().clone())
                };
                *self = Self::new(from, self.round);
            }
        }
    }

    pub fn tableau(&self, cursor: &Cursor) -> Tableau {
        let mut tableau = Tableau::at(cursor);
        let landing = self
            .question
            .as_ref()
            .filter(|question| question.kind == Kind::Lands && self.verdict.is_some());
        tableau.signs.extend(landing.and_then(Question::square).map(|square| (Mark::Good, square)));
        if let Some(Verdict::Wrong(Answer::Square(square))) = self.verdict {
            tableau.signs.push((Mark::Wrong, square));
        }
        // Every queen that attacks is a right answer, so every one is shown.
        if let (Some(_), Some(Event::Clash(square, attack))) = (self.verdict, cursor.event()) {
            let others = cursor.queens();
            let others =
                others.squares().filter(|queen| queen.attacks(square) && *queen != attack.attacker);
            tableau.signs.extend(others.map(|queen| (Mark::Attacker, queen)));
        }
        tableau.signs.extend(self.focus.sign(cursor.size()));
        tableau
    }
}
