//! What a quiz needs of a question, whichever run it is about.

use queens_core::strategies::StrategyRun;
use queens_core::{Cursor, Event, Run, Square};
use queens_present::art::Mark;
use queens_present::quiz::{self, Answer, Kind};
use queens_present::{Words, strategies};

pub trait Ask: Clone + Send + Sync + 'static {
    type Run: Run;

    /// The `number`th question of a round, at or after `from`.
    fn after(from: &Self::Run, number: usize) -> Option<Self>;
    /// The same run at step 0.
    fn beginning(run: &Self::Run) -> Self::Run;
    /// Where the run stops to ask, and where it shows the answer.
    fn moments(&self) -> [&Self::Run; 2];
    /// `None` if it is no answer to this question.
    fn judge(&self, answer: Answer) -> Option<bool>;
    /// The question, how to answer it, and why the answer is what it is.
    fn wording(&self, words: &Words) -> [String; 3];
    /// What shows the answer, on the board of `run`.
    fn signs(&self, run: &Self::Run) -> Vec<(Mark, Square)>;

    /// How many right squares make the whole answer.
    fn squares_needed(&self) -> usize {
        1
    }

    fn may_be_safe(&self) -> bool {
        false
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

    fn judge(&self, answer: Answer) -> Option<bool> {
        self.judge(answer)
    }

    fn wording(&self, words: &Words) -> [String; 3] {
        let [question, how] = self.text(words);
        [question, how, self.reason(words)]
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

    fn may_be_safe(&self) -> bool {
        self.kind == Kind::Safe
    }
}

impl Ask for strategies::Question {
    type Run = StrategyRun;

    fn after(from: &StrategyRun, number: usize) -> Option<Self> {
        Self::after(from, number)
    }

    fn beginning(run: &StrategyRun) -> StrategyRun {
        crate::model::begin(run.setup().clone())
    }

    fn moments(&self) -> [&StrategyRun; 2] {
        [&self.asked, &self.answered]
    }

    fn judge(&self, answer: Answer) -> Option<bool> {
        if let Answer::Square(square) = answer { self.judge(square) } else { None }
    }

    fn wording(&self, words: &Words) -> [String; 3] {
        let [question, how] = self.text(words);
        [question, how, self.reason(words)]
    }

    fn signs(&self, _: &StrategyRun) -> Vec<(Mark, Square)> {
        self.shown().map(|square| (Mark::Good, square)).collect()
    }

    fn squares_needed(&self) -> usize {
        self.squares_needed()
    }
}
