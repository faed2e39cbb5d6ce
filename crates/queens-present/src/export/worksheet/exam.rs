//! What a teacher chooses for an exam.

use crate::text::{Fill, Named, Phrase};
use queens_core::Size;
use std::ops::RangeInclusive;

/// A kind of exercise. They are printed in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Trace,
    Puzzle,
    Stack,
    Tree,
}

named!(Task { Trace = "trace", Puzzle = "puzzle", Stack = "stack", Tree = "tree" });

#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub task: Task,
    pub size: Size,
    pub points: u32,
}

#[derive(Clone, Debug)]
pub struct Exam {
    pub(super) questions: Vec<Question>,
    pub(super) fill: Fill,
}

impl Task {
    pub(super) fn usual_size(self) -> Size {
        Size::new([6, 8, 7, 6][self as usize]).unwrap_or_default()
    }
}

impl Exam {
    /// A smaller board has too few exercises, and a larger is too much to do by hand.
    pub const SIZES: RangeInclusive<usize> = 5..=8;

    /// With no `sizes` each task has its usual one, and with no `points` they share 100. One size, or
    /// one number of points, is for all of the tasks.
    pub fn new(tasks: &[Task], sizes: &[Size], points: &[u32], fill: Fill) -> Result<Self, Phrase> {
        let tasks = if tasks.is_empty() { Task::ALL } else { tasks };
        if let Some((_, task)) = tasks.iter().enumerate().find(|(at, it)| tasks[..*at].contains(it))
        {
            return Err(Phrase::new("exam-repeated").with("name", task.name()));
        }
        if [sizes.len(), points.len()].iter().any(|count| *count > 1 && *count != tasks.len()) {
            return Err(Phrase::new("exam-counts").with("count", tasks.len()));
        }
        if sizes.iter().any(|size| !Self::SIZES.contains(&size.get())) {
            let (low, high) = Self::SIZES.into_inner();
            return Err(Phrase::new("exam-sizes").with("low", low).with("high", high));
        }
        let question = |(place, &task): (usize, &Task)| Question {
            task,
            size: sizes.get(place).or(sizes.first()).copied().unwrap_or(task.usual_size()),
            points: points
                .get(place)
                .or(points.first())
                .copied()
                .unwrap_or(((100 + place) / tasks.len()) as u32),
        };
        Ok(Self { questions: tasks.iter().enumerate().map(question).collect(), fill })
    }

    pub(super) fn question(&self, task: Task) -> Option<Question> {
        self.questions.iter().copied().find(|it| it.task == task)
    }
}
