//! The question that is up, and the score.

use super::ask::Ask;
use crate::modes::focus::Focus;
use queens_core::{Run, Size, Square};
use queens_present::art::Mark;
use queens_present::quiz::Answer;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong(Answer),
    /// The answer was shown without a try.
    Shown,
}

#[derive(Clone)]
pub struct Quiz<Q> {
    /// `None` once the round is over.
    pub question: Option<Q>,
    pub verdict: Option<Verdict>,
    /// The right squares so far, where an answer has several.
    found: Vec<Square>,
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

impl<Q: Ask> Quiz<Q> {
    pub fn new(from: &Q::Run, round: usize) -> Self {
        let question = Q::after(from, 0);
        let mut numbers = 1..;
        let all = std::iter::successors(question.clone(), |last| {
            Q::after(last.moments()[1], numbers.next()?)
        });
        let count = all.take(round).count();
        let (verdict, found, answered, right, shown, focus) = Default::default();
        Self { question, verdict, found, answered, right, shown, round, count, focus }
    }

    /// The step that the search is to show now.
    pub fn step_wanted(&self) -> Option<u64> {
        let question = self.question.as_ref()?;
        Some(question.moments()[usize::from(self.verdict.is_some())].progress().step())
    }

    /// The question, once the search has come to it and until it is answered.
    pub fn asking(&self, run: &Q::Run) -> Option<&Q> {
        self.question.as_ref().filter(|it| {
            self.verdict.is_none() && it.moments()[0].progress().step() == run.progress().step()
        })
    }

    pub fn answer(&mut self, answer: Answer, run: &Q::Run) {
        let Some(question) = self.asking(run) else { return };
        match (question.judge(answer), question.squares_needed(), answer) {
            (None, ..) => {}
            (Some(false), ..) => self.decide(Verdict::Wrong(answer)),
            (_, _, Answer::Square(square)) if self.found.contains(&square) => {}
            (_, needed, Answer::Square(square)) if self.found.len() + 1 < needed => {
                self.found.push(square)
            }
            _ => self.decide(Verdict::Right),
        }
    }

    fn decide(&mut self, verdict: Verdict) {
        (self.verdict, self.found) = (Some(verdict), Vec::new());
        self.answered += 1;
        self.shown += usize::from(verdict == Verdict::Shown);
        self.right += usize::from(verdict == Verdict::Right);
    }

    pub fn proceed(&mut self, run: &Q::Run) {
        match (&self.question, self.verdict) {
            (Some(question), Some(_)) => {
                let next = (self.answered < self.round)
                    .then(|| Q::after(question.moments()[1], self.answered));
                (self.question, self.verdict) = (next.flatten(), None);
            }
            (Some(_), None) if self.asking(run).is_some() => self.decide(Verdict::Shown),
            (Some(_), None) => {}
            // A new round goes on from here, or from the beginning if too little is left.
            (None, _) => {
                let goes_on = self.answered == self.round && Q::after(run, 0).is_some();
                let beginning = Q::beginning(run);
                *self = Self::new(if goes_on { run } else { &beginning }, self.round);
            }
        }
    }

    pub fn signs(&self, run: &Q::Run, size: Size) -> Vec<(Mark, Square)> {
        let answered = self.question.iter().filter(|_| self.verdict.is_some());
        let mut signs = Vec::from_iter(answered.flat_map(|question| question.signs(run)));
        signs.extend(self.found.iter().map(|square| (Mark::Good, *square)));
        if let Some(Verdict::Wrong(Answer::Square(square))) = self.verdict {
            signs.push((Mark::Wrong, square));
        }
        signs.extend(self.focus.sign(size));
        signs
    }
}
