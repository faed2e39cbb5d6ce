//! Predict's questions, whichever run they are about, and how they are judged.

use queens_core::{Run, Square};
use queens_present::Words;
use queens_present::art::Mark;

pub const USUAL_ROUND: usize = 10;

/// At its end, if it has fewer steps.
pub(crate) fn at_step<R: Run>(mut run: R, step: u64) -> R {
    run.run_to(step);
    run
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Safe,
    Square(Square),
    /// The frame of `place(col)`.
    Call(usize),
    /// The place of one of [`Prediction::options`].
    Option(usize),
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

    /// What it is answered with, unless that is a square or a call.
    fn options(&self, _: &Words) -> Vec<String> {
        Vec::new()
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
