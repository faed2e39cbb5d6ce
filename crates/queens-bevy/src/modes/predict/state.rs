//! The question that is up, and the score.

use crate::modes::focus::Focus;
use queens_core::{Run, Size, Square};
use queens_course::homework::{Item, Move, Task};
use queens_course::predict::{Answer, Ask};
use queens_present::art::Mark;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong(Answer),
    /// The answer was shown without a try.
    Shown,
}

#[derive(Clone)]
pub struct Round<Q> {
    /// `None` once the round is over.
    pub question: Option<Q>,
    pub verdict: Option<Verdict>,
    /// The right squares so far, where an answer has several.
    found: Vec<Answer>,
    /// The questions answered so far, and how many of them rightly.
    pub answered: usize,
    pub right: usize,
    /// How many the student has left to be shown.
    pub shown: usize,
    /// The questions wanted in a round, and the number that this search has.
    pub length: usize,
    pub count: usize,
    pub focus: Focus,
    /// The step at which it began.
    pub first_step: u64,
    /// Homework may keep the right answer from one who has given a wrong one.
    pub keeps_answers: bool,
}

impl<Q: Ask> Round<Q> {
    pub fn new(from: &Q::Run, length: usize) -> Self {
        let all = Q::round(from, length);
        let (count, question) = (all.len(), all.into_iter().next());
        let (verdict, found, answered, right, shown, focus) = Default::default();
        let (first_step, keeps_answers) = (from.progress().step(), false);
        Self {
            question,
            verdict,
            found,
            answered,
            right,
            shown,
            length,
            count,
            focus,
            first_step,
            keeps_answers,
        }
    }

    /// Whether the answer to the question that is up may be seen.
    pub fn shows_answer(&self) -> bool {
        self.verdict.is_some_and(|it| !(self.keeps_answers && matches!(it, Verdict::Wrong(_))))
    }

    /// The step that the search is to show now.
    pub fn step_wanted(&self) -> Option<u64> {
        let question = self.question.as_ref()?;
        Some(question.moments()[usize::from(self.shows_answer())].progress().step())
    }

    /// The question, once the search has come to it and until its answer is shown.
    pub fn unanswered(&self, run: &Q::Run) -> Option<&Q> {
        self.question.as_ref().filter(|it| {
            !self.shows_answer() && it.moments()[0].progress().step() == run.progress().step()
        })
    }

    /// The same, until he has answered.
    pub fn asking(&self, run: &Q::Run) -> Option<&Q> {
        self.unanswered(run).filter(|_| self.verdict.is_none())
    }

    pub fn answer(&mut self, answer: Answer, run: &Q::Run) {
        let question = self
            .asking(run)
            .filter(|it| it.judge(answer).is_some() && !self.found.contains(&answer));
        match question.map(|it| it.verdict(&[&self.found[..], &[answer]].concat())) {
            None => {}
            Some(None) => self.found.push(answer),
            Some(Some(true)) => self.decide(Verdict::Right),
            Some(Some(false)) => self.decide(Verdict::Wrong(answer)),
        }
    }

    /// Makes the moves that he has already made at the question that is up.
    pub fn recall(&mut self, task: &Task) {
        self.keeps_answers = !task.rules.has_reveals;
        let Some(asked) = self.question.as_ref().filter(|_| self.verdict.is_none()) else { return };
        let run = asked.moments()[0].clone();
        for made in task.items.get(self.answered).into_iter().flat_map(Item::moves) {
            match made {
                Move::Predict(answer) => self.answer(*answer, &run),
                Move::Reveal => self.decide(Verdict::Shown),
                _ => {}
            }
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
                let next = (self.answered < self.length)
                    .then(|| Q::after(question.moments()[1], self.answered));
                (self.question, self.verdict) = (next.flatten(), None);
            }
            (Some(_), None) if self.asking(run).is_some() => self.decide(Verdict::Shown),
            (Some(_), None) => {}
            // A new round goes on from here, or from the beginning if too little is left.
            (None, _) => {
                let goes_on = self.answered == self.length && Q::after(run, 0).is_some();
                let beginning = Q::beginning(run);
                *self = Self::new(if goes_on { run } else { &beginning }, self.length);
            }
        }
    }

    pub fn signs(&self, run: &Q::Run, size: Size) -> Vec<(Mark, Square)> {
        let answered = self.question.iter().filter(|_| self.shows_answer());
        let mut signs = Vec::from_iter(answered.flat_map(|question| question.signs(run)));
        signs.extend(self.found.iter().filter_map(|it| match it {
            Answer::Square(square) => Some((Mark::Good, *square)),
            _ => None,
        }));
        if let Some(Verdict::Wrong(Answer::Square(square))) = self.verdict {
            signs.push((Mark::Wrong, square));
        }
        signs.extend(self.focus.sign(size));
        signs
    }
}
