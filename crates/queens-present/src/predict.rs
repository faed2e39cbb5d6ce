//! Predict's questions, whichever run they are about, and how they are judged.

use crate::art::Mark;
use crate::search::quiz::{self, Answer, Kind};
use crate::strategies;
use crate::text::Words;
use crate::view::begin;
use queens_core::strategies::StrategyRun;
use queens_core::{Cursor, Event, Run, Square};

/// The questions in a round, unless a view says otherwise.
pub const USUAL_ROUND: usize = 10;

/// At its end, if it has fewer steps.
pub(crate) fn at_step<R: Run>(mut run: R, step: u64) -> R {
    if run.progress().step() < step {
        run.run_while(Default::default(), |now, _| now.progress().step() < step);
    }
    run
}

/// A question, apart from its run.
pub trait Prediction: Send + Sync + 'static {
    /// `None` if it is no answer to this question.
    fn judge(&self, answer: Answer) -> Option<bool>;
    /// The question, how to answer it, and why the answer is what it is.
    fn wording(&self, words: &Words) -> [String; 3];
    /// Which sort of question it is, and how much there is to look at.
    fn difficulty(&self) -> (usize, usize);

    /// How many right squares make the whole answer.
    fn squares_needed(&self) -> usize {
        1
    }

    fn may_be_safe(&self) -> bool {
        false
    }

    /// Whether those different answers are right together, or `None` while more are needed.
    fn verdict(&self, answers: &[Answer]) -> Option<bool> {
        let is_right = answers.iter().all(|it| self.judge(*it) == Some(true));
        (!is_right || answers.len() >= self.squares_needed()).then_some(is_right)
    }
}

pub trait Ask: Prediction + Clone {
    type Run: Run;

    /// The `number`th question of a round, at or after `from`.
    fn after(from: &Self::Run, number: usize) -> Option<Self>;
    /// The same run at step 0.
    fn beginning(run: &Self::Run) -> Self::Run;
    /// Where the run stops to ask, and where it shows the answer.
    fn moments(&self) -> [&Self::Run; 2];
    /// What shows the answer, on the board of `run`.
    fn signs(&self, run: &Self::Run) -> Vec<(Mark, Square)>;

    /// Fewer than `count` if the run ends first.
    fn round(from: &Self::Run, count: usize) -> Vec<Self> {
        let mut numbers = 1..;
        let next = |last: &Self| Self::after(last.moments()[1], numbers.next()?);
        std::iter::successors(Self::after(from, 0), next).take(count).collect()
    }
}

impl Prediction for quiz::Question {
    fn judge(&self, answer: Answer) -> Option<bool> {
        self.judge(answer)
    }

    fn wording(&self, words: &Words) -> [String; 3] {
        let [question, how] = self.text(words);
        [question, how, self.reason(words)]
    }

    fn difficulty(&self) -> (usize, usize) {
        let backtracks = self.answered.counters().backtracks - self.asked.counters().backtracks;
        (3 * self.kind as usize + backtracks.min(2) as usize, self.asked.queens().len())
    }

    fn may_be_safe(&self) -> bool {
        self.kind == Kind::Safe
    }
}

impl Ask for quiz::Question {
    type Run = Cursor;

    fn after(from: &Cursor, number: usize) -> Option<Self> {
        Self::after(from, number)
    }

    fn beginning(run: &Cursor) -> Cursor {
        Cursor::new(run.position().clone())
    }

    fn moments(&self) -> [&Cursor; 2] {
        [&self.asked, &self.answered]
    }

    fn signs(&self, cursor: &Cursor) -> Vec<(Mark, Square)> {
        let landing = self.square().filter(|_| self.kind == Kind::Lands);
        let mut signs = Vec::from_iter(landing.map(|square| (Mark::Good, square)));
        // Every queen that attacks is a right answer, so every one is shown.
        if let Some(Event::Clash(square, attack)) = cursor.event() {
            let others = cursor.queens();
            let others =
                others.squares().filter(|queen| queen.attacks(square) && *queen != attack.attacker);
            signs.extend(others.map(|queen| (Mark::Attacker, queen)));
        }
        signs
    }
}

impl Prediction for strategies::Question {
    fn judge(&self, answer: Answer) -> Option<bool> {
        if let Answer::Square(square) = answer { self.judge(square) } else { None }
    }

    fn wording(&self, words: &Words) -> [String; 3] {
        let [question, how] = self.text(words);
        [question, how, self.reason(words)]
    }

    fn difficulty(&self) -> (usize, usize) {
        (self.sort(), self.asked.board().queens().count() + self.squares_needed())
    }

    fn squares_needed(&self) -> usize {
        self.squares_needed()
    }
}

impl Ask for strategies::Question {
    type Run = StrategyRun;

    fn after(from: &StrategyRun, number: usize) -> Option<Self> {
        Self::after(from, number)
    }

    fn beginning(run: &StrategyRun) -> StrategyRun {
        begin(run.setup().clone())
    }

    fn moments(&self) -> [&StrategyRun; 2] {
        [&self.asked, &self.answered]
    }

    fn signs(&self, _: &StrategyRun) -> Vec<(Mark, Square)> {
        self.shown().map(|square| (Mark::Good, square)).collect()
    }
}
