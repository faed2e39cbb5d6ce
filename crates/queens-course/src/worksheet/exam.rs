//! What a teacher chooses for an exam.

use crate::lesson::{CheckedLesson, Sources};
use queens_core::Size;
use queens_present::{Named, Phrase};
use std::ops::RangeInclusive;

queens_present::named_enum! {
    /// A kind of exercise. They are printed in this order.
    Exercise: Trace = "trace", Puzzle = "puzzle", Stack = "stack", Tree = "tree"
}

#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub exercise: Exercise,
    pub size: Size,
    pub points: u32,
}

pub struct Exam {
    pub(super) parts: Vec<Part>,
    /// Whether she has chosen the sizes.
    pub(super) has_sizes: bool,
    /// How many pages of other problems take the place of those parts.
    pub(super) problems: usize,
    /// The lesson whose questions follow the exercises.
    pub(super) own: Option<(CheckedLesson, Sources)>,
}

impl Exercise {
    pub(super) fn usual_size(self) -> Size {
        Size::new([6, 8, 7, 6][self as usize]).unwrap_or_default()
    }
}

impl Exam {
    /// A smaller board has too few exercises, and a larger is too much to do by hand.
    pub const SIZES: RangeInclusive<usize> = 5..=8;

    /// With no `sizes` each exercise has its usual one, and with no `points` they share 100. One size, or
    /// one number of points, is for all of the exercises.
    pub fn new(exercises: &[Exercise], sizes: &[Size], points: &[u32]) -> Result<Self, Phrase> {
        let exercises = if exercises.is_empty() { Exercise::ALL } else { exercises };
        if let Some((_, exercise)) =
            exercises.iter().enumerate().find(|(at, it)| exercises[..*at].contains(it))
        {
            return Err(Phrase::new("exam-repeated").with("name", exercise.name()));
        }
        if [sizes.len(), points.len()].iter().any(|count| *count > 1 && *count != exercises.len()) {
            return Err(Phrase::new("exam-counts").with("count", exercises.len()));
        }
        if sizes.iter().any(|size| !Self::SIZES.contains(&size.get())) {
            let (low, high) = Self::SIZES.into_inner();
            return Err(Phrase::new("exam-sizes").with("low", low).with("high", high));
        }
        let part = |(place, &exercise): (usize, &Exercise)| Part {
            exercise,
            size: sizes.get(place).or(sizes.first()).copied().unwrap_or(exercise.usual_size()),
            points: points
                .get(place)
                .or(points.first())
                .copied()
                .unwrap_or(((100 + place) / exercises.len()) as u32),
        };
        Ok(Self {
            parts: exercises.iter().enumerate().map(part).collect(),
            has_sizes: !sizes.is_empty(),
            problems: 0,
            own: None,
        })
    }

    /// Each of those has a page of 100 points.
    #[must_use]
    pub fn with_problems(mut self, problems: usize) -> Self {
        self.parts.retain(|_| problems == 0);
        Self { problems, ..self }
    }

    /// Adds the lesson's questions, each with its own points: after the exercises, or else `alone`.
    pub fn with_questions(
        mut self,
        lesson: CheckedLesson,
        sources: Sources,
        alone: bool,
    ) -> Result<Self, Phrase> {
        if lesson.scenes.iter().all(|scene| scene.question.is_none()) {
            return Err(Phrase::new("exam-no-questions"));
        }
        self.parts.retain(|_| !alone);
        Ok(Self { own: Some((lesson, sources)), ..self })
    }

    pub(super) fn points(&self) -> u64 {
        let scenes = self.own.iter().flat_map(|(lesson, _)| &lesson.scenes);
        let own = scenes.filter(|scene| scene.question.is_some()).map(|scene| scene.terms.points);
        own.chain(self.parts.iter().map(|part| part.points.into())).sum::<u64>()
            + 100 * self.problems as u64
    }

    pub(super) fn part(&self, exercise: Exercise) -> Option<Part> {
        self.parts.iter().copied().find(|it| it.exercise == exercise)
    }
}
