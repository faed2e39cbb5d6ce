//! The question that is up, and the score.

use crate::modes::focus::Focus;
use queens_core::{Cursor, Event, Square};
use queens_present::art::Mark;
use queens_present::quiz::{Answer, Kind, Question};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong(Answer),
    /// The answer was shown without a try.
    Shown,
}

#[derive(Clone)]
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
    pub focus: Focus,
}

impl Quiz {
    pub fn new(from: &Cursor, round: usize) -> Self {
        let question = Question::after(from, 0);
        let mut numbers = 1..;
        let all = std::iter::successors(question.clone(), |last| {
            Question::after(&last.answered, numbers.next()?)
        });
        let count = all.take(round).count();
        let (verdict, answered, right, shown, focus) = Default::default();
        Self { question, verdict, answered, right, shown, round, count, focus }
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
            .filter(|it| self.verdict.is_none() && it.asked.step() == cursor.step())
    }

    pub fn answer(&mut self, answer: Answer, cursor: &Cursor) {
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

    pub fn proceed(&mut self, cursor: &Cursor) {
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
                let goes_on = self.answered == self.round && Question::after(cursor, 0).is_some();
                let beginning = Cursor::new(cursor.position().clone());
                *self = Self::new(if goes_on { cursor } else { &beginning }, self.round);
            }
        }
    }

    pub fn signs(&self, cursor: &Cursor) -> Vec<(Mark, Square)> {
        let landing =
            self.question.iter().filter(|it| it.kind == Kind::Lands && self.verdict.is_some());
        let mut signs = Vec::from_iter(landing.filter_map(|it| Some((Mark::Good, it.square()?))));
        if let Some(Verdict::Wrong(Answer::Square(square))) = self.verdict {
            signs.push((Mark::Wrong, square));
        }
        // Every queen that attacks is a right answer, so every one is shown.
        if let (Some(_), Some(Event::Clash(square, attack))) = (self.verdict, cursor.event()) {
            let others = cursor.queens();
            let others =
                others.squares().filter(|queen| queen.attacks(square) && *queen != attack.attacker);
            signs.extend(others.map(|queen| (Mark::Attacker, queen)));
        }
        signs.extend(self.focus.sign(cursor.size()));
        signs
    }
}
