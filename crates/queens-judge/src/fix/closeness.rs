//! How near one run comes to what is wanted, and what is wanted of a program that nobody has told us about.

use super::failed::Failed;
use super::probe::Probe;
use crate::check::Fault;
use crate::explain::answers::{Answers, Outcome};
use crate::explain::recording::Recording;
use crate::task::Part;
use queens_core::Size;
use queens_run::How;

/// What the failed program gives, right or wrong. A mended one may give no less.
#[derive(Clone, Copy, Default)]
pub struct Demand {
    /// The most on any board.
    boards: usize,
    has_count: bool,
    /// Whether it prints what we cannot read, and more of it than one solution takes.
    has_much: bool,
    /// A size at which it prints too many boards, and how many numbers beside them. A wrong board may not become stray numbers.
    surplus: Option<(Size, usize)>,
}

impl Demand {
    pub fn note(&mut self, run: &Recording) {
        let answers = Answers::of(run);
        let room = 2 * answers.size.map_or(0, |size| size.get());
        let is_unread = answers.outcome == Outcome::Unread || answers.has_malformed();
        self.has_much |= is_unread
            && (run.output.split_whitespace().count() >= room * room
                || run.output.lines().count() >= room
                || answers.numbers.len() >= room
                || answers.offers.iter().any(
                    |offer| matches!(offer.fault, Some(Fault::Numbers(count)) if count >= room),
                ));
        let boards = answers.offers.len();
        self.boards = self.boards.max(boards);
        if run.ending.how == How::Finished
            && answers.total.is_some_and(|total| boards as u64 > total)
        {
            self.surplus = self.surplus.or(answers.size.map(|size| (size, answers.numbers.len())));
        }
        self.has_count |= matches!(answers.outcome, Outcome::Count | Outcome::WrongCount(_))
            || answers.parts.contains(&Part::Count);
    }

    fn is_met(self, answers: &Answers) -> bool {
        let total = answers.total.unwrap_or(u64::MAX);
        let is_sound = (answers.outcome.is_right() && answers.outcome != Outcome::Unique)
            || answers.outcome == Outcome::OneOfUnknown;
        let is_counted =
            answers.outcome == Outcome::Count || answers.numbers.contains(&total) || total < 2;
        let is_whole = matches!(answers.outcome, Outcome::All | Outcome::Count);
        let hides_boards = self.surplus.is_some_and(|(size, numbers)| {
            answers.size == Some(size) && answers.numbers.len() > numbers
        });
        is_sound
            && !hides_boards
            && (is_whole || !self.has_much)
            && (answers.marking.correct as u64 >= total.min(self.boards as u64) || total < 2)
            && (is_counted || !self.has_count)
    }

    /// Whether a right program that gives those parts gives enough.
    pub fn is_given(self, parts: &[Part]) -> bool {
        (self.boards == 0 || Part::Any(self.boards).is_among(parts))
            && !parts.contains(&Part::Unique)
            && (!self.has_count || parts.contains(&Part::Count))
    }
}

#[derive(Clone, Copy)]
pub struct Closeness {
    pub passes: bool,
    /// From 0 to 1. Among those that pass, it is more for all the solutions than for one.
    pub share: f32,
    /// Right or wrong.
    pub has_answers: bool,
    /// Where it has crashed, if that is known.
    pub crash: Option<Option<u32>>,
}

/// The share of their lines that two texts have in common.
fn likeness(expected: &str, printed: &str) -> f32 {
    let [expected, printed] = [expected, printed].map(|text| {
        Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.split_whitespace())))
    });
    let shared = expected.iter().take(500).filter(|line| printed.contains(line)).count();
    0.03 + 0.9 * shared as f32 / expected.len().max(printed.len()).max(1) as f32
}

impl Failed {
    pub(super) fn closeness(&self, probe: &Probe, run: &Recording, demand: Demand) -> Closeness {
        // One that has given its answers and then never ends is excused as hers, but not as our fix.
        let has_ended = (run.ending.how == How::Finished && run.ending.message.is_empty())
            || run.wants_more_input;
        let answers = Answers::of(run);
        let passes = has_ended
            && match self.attempt.as_ref().zip(probe.test.as_ref()) {
                Some(((attempt, _), test)) => {
                    attempt.judge(self.header.prompt.clone()).result(test, run).has_passed()
                }
                None if let Some(graded) = &answers.graded => graded.is_right(),
                None => {
                    answers.size.is_some_and(|size| size.get() == probe.size)
                        && demand.is_met(&answers)
                }
            };
        let (total, correct) =
            (answers.total.unwrap_or(1).max(1) as f32, answers.marking.correct as f32);
        let expected = probe.test.as_ref().and_then(|test| test.expected.as_ref());
        let share = match answers.outcome {
            _ if let Some(expected) = expected.filter(|_| !self.is_of_queens()) => {
                likeness(expected, &run.output)
            }
            _ if let Some(graded) = &answers.graded => graded.share,
            Outcome::All | Outcome::Count => 1.0,
            Outcome::WrongCount(count) => {
                0.45 * correct.min(1.0) + 0.5 * total.min(count as f32) / total.max(count as f32)
            }
            // To have the solutions at all tells more than to be rid of the wrong boards.
            _ if correct > 0.0 => {
                0.1 + 0.5 * correct / total + 0.35 * correct / answers.offers.len().max(1) as f32
            }
            _ if answers.total.is_some_and(|total| answers.numbers.last() == Some(&total)) => 0.6,
            _ if !answers.offers.is_empty() => {
                0.05 + 0.04
                    * (answers.offers.len() as f32 / total).min(total / answers.offers.len() as f32)
            }
            _ => 0.03,
        };
        let crash =
            matches!(run.ending.how, How::Crashed | How::Recursion).then_some(run.ending.line);
        let share = match crash {
            _ if run.ending.how == How::Compile => 0.0,
            _ if has_ended => share,
            _ => 0.6 * share - 0.01,
        };
        Closeness {
            passes,
            share: if passes { share } else { share.min(0.99) },
            has_answers: answers.has_any(),
            crash,
        }
    }
}
