//! One thing that is marked, and the rules by which a student's moves count.

use super::moves::Move;
use crate::lesson::Question;
use crate::predict::Prediction;
use queens_core::{Bug, Content, Position, Size, Square};
use queens_present::problems::Attempt;
use queens_present::{Edition, Fill, Listing};
use std::sync::Arc;

/// Past this many, hints and wrong boards are no longer kept, so that a result file stays small.
const MOST_MOVES: usize = 100;

#[derive(Clone)]
pub enum Problem {
    Question(Arc<Question>),
    Predict(Arc<dyn Prediction>),
    Bug(Bug, Size),
    Try(Arc<Position>),
    /// Try, for another problem.
    Attempt(Attempt),
}

queens_present::named_enum! {
    /// It is open until it is right, its attempts are used up, or its answer has been asked for.
    Outcome: Open = "open", Right = "right", Wrong = "wrong", Revealed = "revealed"
}

#[derive(Clone)]
pub struct Item {
    /// A checksum of what is asked. The right answer is no part of it, so a key can be corrected.
    pub(super) id: String,
    pub problem: Problem,
    pub points: u64,
    /// Try has no limit.
    pub(super) most_attempts: Option<usize>,
    /// Each with its verdict, if it was an attempt.
    pub(super) moves: Vec<(Move, Option<bool>)>,
}

impl Item {
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.moves.iter().map(|it| &it.0)
    }

    pub fn attempts(&self) -> usize {
        self.moves.iter().filter(|it| it.1.is_some()).count()
    }

    pub fn attempts_left(&self) -> Option<usize> {
        self.most_attempts.map(|most| most - self.attempts())
    }

    pub fn hints(&self) -> usize {
        self.moves().filter(|it| **it == Move::Hint).count()
    }

    pub fn outcome(&self) -> Outcome {
        match self.moves.last() {
            Some((_, Some(true))) => Outcome::Right,
            Some((Move::Reveal, _)) => Outcome::Revealed,
            _ if self.attempts_left() == Some(0) => Outcome::Wrong,
            _ => Outcome::Open,
        }
    }

    pub fn is_open(&self) -> bool {
        self.outcome() == Outcome::Open
    }

    /// Whether he has not begun to answer it.
    pub fn is_blank(&self) -> bool {
        self.moves().all(|it| {
            *it == Move::Hint || [Move::Queens(Vec::new()), Move::Choices(Vec::new())].contains(it)
        })
    }

    pub fn score(&self) -> u64 {
        if self.outcome() == Outcome::Right { self.points } else { 0 }
    }

    /// Returns whether it is a move of this problem at all. An answer that is given again, or after
    /// the end, changes nothing.
    pub fn play(&mut self, made: Move) -> bool {
        let Some(verdict) = self.judge(&made) else { return false };
        if !self.is_open() {
            return true;
        }
        // A board that is not full is kept only until the next.
        if let Move::Queens(_) | Move::Choices(_) = made {
            self.moves.retain(|(old, verdict)| {
                *old != made
                    && !matches!((old, verdict), (Move::Queens(_) | Move::Choices(_), None))
            });
        }
        let is_new = made == Move::Hint || !self.moves().any(|it| *it == made);
        let may_be_dropped =
            made == Move::Hint || (verdict == Some(false) && self.most_attempts.is_none());
        if is_new && (self.moves.len() < MOST_MOVES || !may_be_dropped) {
            self.moves.push((made, verdict));
        }
        true
    }

    /// `None` if it is no move of this problem, and `Some(None)` if it is no whole attempt.
    fn judge(&self, made: &Move) -> Option<Option<bool>> {
        match (&self.problem, made) {
            (_, Move::Hint | Move::Reveal) => Some(None),
            (Problem::Question(question), Move::Reply(reply)) => question.judge(reply).map(Some),
            (Problem::Predict(question), Move::Predict(answer)) => {
                question.judge(*answer)?;
                let answers = self.moves().chain([made]).filter_map(|it| match it {
                    Move::Predict(answer) => Some(*answer),
                    _ => None,
                });
                Some(question.verdict(&Vec::from_iter(answers)))
            }
            (Problem::Bug(bug, size), Move::Line(index, language)) => {
                let listing =
                    Listing::faulty(*language, *bug, Edition::Faulty, *size, Fill::Columns);
                (*index < listing.lines().len()).then(|| Some(listing.is_to_blame(*index)))
            }
            (Problem::Try(position), Move::Queens(added)) => judge_board(position, added),
            (Problem::Attempt(start), Move::Choices(made)) => {
                Some(start.clone().with(made)?.is_solved().then_some(true))
            }
            _ => None,
        }
    }
}

fn judge_board(position: &Position, added: &[Square]) -> Option<Option<bool>> {
    let is_free =
        |it: &Square| position.size().contains(*it) && position.content(*it) == Content::Empty;
    added.iter().all(is_free).then(|| {
        let board = position.clone().with(added.iter().map(|it| (*it, Content::Queen)));
        let is_full = board.squares_with(Content::Queen).count() == board.size().get();
        is_full.then(|| board.conflict().is_none())
    })
}
