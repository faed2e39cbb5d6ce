//! A scene's own question, and how far it has got.

use crate::model::Notice;
use crate::modes::focus::Focus;
use queens_core::{Size, Square};
use queens_course::homework::{Move, Task};
use queens_course::lesson::{Answer, Question, Reply, board_with, list_of};
use queens_present::Words;
use queens_present::art::{BoardPicture, Mark};

#[derive(Default)]
pub struct Asking {
    pub is_revealed: bool,
    pub reply: Option<Reply>,
    pub unsent: Unsent,
    pub focus: Focus,
    pub task: Option<Task>,
}

/// A reply that has not been given yet.
#[derive(Clone, Default)]
pub struct Unsent {
    pub typed: String,
    /// Only homework has one.
    pub picked: Option<Reply>,
}

impl Asking {
    pub fn for_task(task: Task, unsent: Unsent) -> Self {
        let mut asking = Self { task: Some(task), unsent, ..Self::default() };
        asking.follow_task();
        asking
    }

    fn follow_task(&mut self) {
        let Some(task) = &self.task else { return };
        self.is_revealed = task.shows_answer(&task.items[0]);
        self.reply = task.items[0]
            .moves()
            .rev()
            .find_map(|it| if let Move::Reply(it) = it { Some(it.clone()) } else { None });
    }

    pub fn takes_replies(&self) -> bool {
        !self.is_revealed && self.task.as_ref().is_none_or(|task| task.first_open().is_some())
    }

    /// In homework it is only picked, so that a slip costs nothing.
    pub fn answer(&mut self, question: &Question, reply: Reply) {
        let is_picked = self.unsent.picked.as_ref() == Some(&reply);
        match &self.task {
            _ if !self.takes_replies() || question.judge(&reply).is_none() => {}
            // Enter, pressed again on the same square, gives it.
            Some(_) if is_picked && self.focus.sign(Size::MAX).is_some() => _ = self.give_picked(),
            Some(_) => self.unsent.picked = Some(reply),
            None => (self.is_revealed, self.reply) = (true, Some(reply)),
        }
    }

    /// Puts a queen there, or takes her away. He begins with those who are `standing`.
    pub fn move_queen(
        &mut self,
        answer: &Answer,
        square: Square,
        standing: Vec<Square>,
        words: &Words,
    ) {
        let (Answer::Boards(position, _), true) = (answer, self.takes_replies()) else { return };
        let mut queens = self.typed_queens(answer, words).unwrap_or(standing);
        let was_there = queens.contains(&square);
        queens.retain(|queen| queen.col != square.col);
        queens.extend((!was_there).then_some(square));
        self.unsent.typed = list_of(&queens, position.size(), words);
    }

    fn typed_queens(&self, answer: &Answer, words: &Words) -> Option<Vec<Square>> {
        match answer.reply(&self.unsent.typed, words.counts_from_zero())? {
            Reply::Board(queens) => Some(queens),
            _ => None,
        }
    }

    /// Returns why there is nothing to give, if there is not.
    pub fn submit(&mut self, question: &Question, counts_from_zero: bool) -> Option<Notice> {
        if question.answer.is_typed() {
            let Some(reply) = question.answer.reply(&self.unsent.typed, counts_from_zero) else {
                return Some(Notice::remark(match question.answer {
                    Answer::Boards(..) => "question-not-a-board",
                    Answer::Texts(_) => "question-not-a-text",
                    _ => "question-not-a-number",
                }));
            };
            self.answer(question, reply);
        }
        self.give_picked()
    }

    fn give_picked(&mut self) -> Option<Notice> {
        let is_open = self.takes_replies();
        let task = self.task.as_mut().filter(|_| is_open)?;
        let Some(reply) = self.unsent.picked.take() else {
            return Some(Notice::remark("question-none-picked"));
        };
        task.play(0, Move::Reply(reply));
        self.follow_task();
        None
    }

    /// How to answer.
    pub fn instruction(&self, question: &Question, words: &Words) -> String {
        let kind = question.answer.kind();
        let Some(left) = self.task.as_ref().and_then(|task| task.items[0].attempts_left()) else {
            return words.get(&format!("question-how-{kind}"));
        };
        let how = (left > 0)
            .then(|| words.get(&format!("homework-how-{kind}")) + &words.get("between-sentences"));
        how.unwrap_or_default() + &words.with("homework-attempts", [("count", left.into())])
    }

    /// Shows his reply, or the answer. A whole board is shown only while the scene `is_unplayed`.
    pub fn show_on(
        &self,
        picture: &mut BoardPicture,
        question: &Question,
        is_unplayed: bool,
        words: &Words,
    ) {
        let (answer, size) = (&question.answer, picture.position.size());
        let is_right = self.reply.as_ref().and_then(|it| question.judge(it));
        if let Answer::Boards(position, _) = answer {
            let given = if let Some(Reply::Board(queens)) = &self.reply {
                Some(queens.clone())
            } else {
                None
            };
            let his = self.typed_queens(answer, words).filter(|_| self.takes_replies()).or(given);
            his.filter(|_| is_unplayed).inspect(|queens| *picture = board_with(position, queens));
            if self.is_revealed && is_unplayed && is_right != Some(true) {
                answer.show_on(picture);
            }
        } else if let Answer::Squares(_) = answer {
            if self.is_revealed {
                answer.show_on(picture);
            }
            if let (Some(Reply::Square(chosen)), Some(false)) = (&self.reply, is_right) {
                picture.signs.push((Mark::Wrong, *chosen));
            }
            picture.signs.extend(self.focus.sign(size).filter(|_| !self.is_revealed));
            if let Some(Reply::Square(picked)) = self.unsent.picked {
                picture.signs.push((Mark::Focus, picked));
            }
            picture.signs.retain(|(_, square)| size.contains(*square));
        }
    }
}
