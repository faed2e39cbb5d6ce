//! A problem's tests, given to a program in one way. Which variant it solves, and what it gives, show in its answers.

use super::answers::Answers;
use super::giving::Giving;
use super::plain::{Plain, Runs};
use crate::chapter::{About, Case, Exercise, Flaw, For, Form, Graded, Variant};
use crate::task::Part;
use queens_present::Phrase;
use queens_present::problems::ProblemName;
use queens_run::{How, Trial};
use std::cmp::Reverse;

/// Runs that look for a smaller instance.
const MOST_SHRINKING: usize = 24;
/// What a program misreads may keep it busy for ever.
const SECONDS_FOR_A_GUESS: u32 = 1;
/// Bytes: eight times the longest right output for any first test, a board's 304 tours.
const OUTPUT_OF_A_GUESS: usize = 256 << 10;

pub struct Suite {
    pub giving: Giving,
    pub about: &'static About,
    pub form: &'static Form,
    pub variants: Vec<Variant>,
    pub parts: Vec<Part>,
    /// Whether it is one of LeetCode's functions, whose statement says what it must do.
    pub is_entry: bool,
    /// Those so far. The first is the form's first.
    pub plains: Vec<Plain>,
}

impl Plain {
    pub fn exercise(&self) -> &Exercise {
        self.recording.header.exercise.as_ref().expect("it was planned with one")
    }

    pub fn share(&self) -> f32 {
        let has_ended = matches!(self.recording.ending.how, How::Finished) || self.is_right();
        self.answers.graded.as_ref().map_or(0.0, |graded| graded.share)
            * if has_ended { 1.0 } else { 0.5 }
    }

    /// Whether it gives more than one part has. Unless somebody has asked for that part, another was meant.
    pub fn gives_more(&self) -> bool {
        // A wrong answer among them is the flaw that is named, and hides the surplus.
        let is_more = |graded: &Graded| match self.exercise().parts[..] {
            [Part::Any(most)] => graded.correct > most,
            [Part::Count | Part::Exists] => graded.correct > 0,
            _ => graded.flaw == Some(Flaw::Surplus),
        };
        self.answers.graded.as_ref().is_some_and(is_more)
    }

    /// A right search for a tour may take hours.
    pub fn may_be_slow(&self) -> bool {
        self.recording.ending.how == How::Time
            && self.exercise().case.problem() == ProblemName::KnightsTour
    }

    pub fn is_telling(&self) -> bool {
        self.is_right() && self.answers.graded.as_ref().is_some_and(|graded| graded.is_telling())
    }

    /// Judges the same run as another exercise.
    pub fn take_as(&mut self, exercise: Exercise) {
        self.recording.header.problem = super::topic::Topic::Problem(exercise.case.problem());
        self.recording.header.exercise = Some(exercise);
        self.answers = Answers::of(&self.recording);
    }

    fn has_failed_surely(&self) -> bool {
        let is_sure = self.answers.graded.as_ref().is_some_and(|graded| graded.is_sure);
        !self.is_right()
            && !self.recording.wants_more_input
            && (is_sure || self.recording.ending.how != How::Finished)
    }
}

impl Suite {
    fn exercise(&self, text: &str, (variant, part): (Variant, Part)) -> Option<Exercise> {
        let case = Case::read(self.about.problem, text, variant).ok()?;
        Some(Exercise {
            must_return: self.is_entry
                && matches!(&self.giving, Giving::Call(call, _) if call.contains("Solution")),
            is_understood: self.is_entry,
            ..Exercise::new(case, &[part])
        })
    }

    /// Runs the first test. Returns whether that could be given to it.
    pub fn begin<E: From<Phrase>>(
        &mut self,
        runs: &mut Runs<E>,
        is_a_guess: bool,
    ) -> Result<bool, E> {
        let Some(exercise) = self.exercise(self.form.tests[0].1, (self.variants[0], self.parts[0]))
        else {
            return Ok(false);
        };
        if !self.giving.tells(&exercise.case, &exercise.case) {
            return Ok(false);
        }
        let (header, trial) = self.giving.plan(runs, exercise);
        let trial = match is_a_guess {
            true => Trial {
                seconds: trial.seconds.min(SECONDS_FOR_A_GUESS),
                output: OUTPUT_OF_A_GUESS,
                ..trial
            },
            false => trial,
        };
        self.plains = vec![runs.make(&header, trial)?];
        self.read_kindly();
        Ok(true)
    }

    /// Runs the other tests, until one meets a limit.
    pub fn finish<E: From<Phrase>>(&mut self, runs: &mut Runs<E>) -> Result<(), E> {
        let is_fair = |(fit, _): &&(For, &str)| match fit {
            For::All => true,
            For::LeetCode => self.is_entry,
            For::Others => !self.is_entry,
            For::Distinct => self.variants.contains(&Variant::Distinct),
            For::Scattered => self.is_entry && self.variants == [Variant::Distinct],
        };
        for (_, text) in Vec::from_iter(self.form.tests[1..].iter().filter(is_fair)) {
            if self
                .plains
                .iter()
                .any(|plain| plain.recording.ending.is_limit() && !self.is_for_distinct(plain))
            {
                break;
            }
            let plain = self.run(runs, text)?;
            self.plains.extend(plain);
        }
        self.read_kindly();
        let is_distinct = self.first().exercise().case.variant() == Variant::Distinct;
        let mut plains = std::mem::take(&mut self.plains);
        plains.retain(|plain| is_distinct || !self.is_for_distinct(plain));
        self.plains = plains;
        Ok(())
    }

    pub fn first(&self) -> &Plain {
        &self.plains[0]
    }

    /// As the first test is judged. `None` if it cannot be given so.
    pub fn run<E: From<Phrase>>(&self, runs: &mut Runs<E>, text: &str) -> Result<Option<Plain>, E> {
        let first = self.first().exercise();
        let case = Case::read(self.about.problem, text, first.case.variant()).ok();
        let Some(case) = case.filter(|case| self.giving.tells(case, &first.case)) else {
            return Ok(None);
        };
        let (header, trial) = self.giving.plan(runs, Exercise { case, ..first.clone() });
        runs.make(&header, trial).map(Some)
    }

    fn is_for_distinct(&self, plain: &Plain) -> bool {
        self.form.tests.contains(&(For::Distinct, plain.exercise().case.text()))
    }

    /// Takes the variant and the part under which it passes all, or else most.
    fn read_kindly(&mut self) {
        let ways = Vec::from_iter(
            self.variants
                .iter()
                .flat_map(|variant| self.parts.iter().map(|part| (*variant, *part))),
        );
        let mut best = None;
        for way in ways {
            self.read_as(way);
            let (repeats, others): (Vec<_>, Vec<_>) =
                self.plains.iter().partition(|plain| self.is_for_distinct(plain));
            let passes = others.iter().filter(|plain| plain.is_right()).count();
            let is_right = passes == others.len()
                && (way.0 != Variant::Distinct || repeats.iter().all(|plain| plain.is_right()));
            // What it gives shows what it was meant to give, better than what it happens to pass.
            let flaws =
                || others.iter().filter_map(|plain| plain.answers.graded.as_ref()?.flaw.as_ref());
            let is_fitting = !others.iter().any(|plain| plain.gives_more());
            let invalid = flaws().filter(|flaw| matches!(flaw, Flaw::Invalid(_))).count();
            let rank = (
                is_fitting,
                Reverse(invalid),
                passes,
                others.iter().map(|plain| plain.share()).sum::<f32>(),
                way.0 == Variant::Plain,
            );
            if is_right {
                return;
            } else if best.is_none_or(|(most, _)| rank > most) {
                best = Some((rank, way));
            }
        }
        best.inspect(|(_, way)| self.read_as(*way));
    }

    /// Once it has been understood on one, its silence on another means that it has found nothing.
    fn read_as(&mut self, way: (Variant, Part)) {
        let mut plains = std::mem::take(&mut self.plains);
        for plain in &mut plains {
            self.exercise(plain.exercise().case.text(), way)
                .into_iter()
                .for_each(|exercise| plain.take_as(exercise));
        }
        if !self.is_entry && plains.iter().any(Plain::is_telling) {
            plains.iter_mut().for_each(|plain| {
                plain.take_as(Exercise { is_understood: true, ..plain.exercise().clone() })
            });
        }
        self.plains = plains;
    }

    pub fn passes(&self) -> usize {
        self.plains.iter().filter(|plain| plain.is_right()).count()
    }

    /// The smallest instance on which it fails in the same way. `is_fair` says which may be tried.
    pub fn shrink<E: From<Phrase>>(
        &self,
        runs: &mut Runs<E>,
        failed: &Plain,
        is_fair: impl Fn(&Case) -> bool,
    ) -> Result<Option<Plain>, E> {
        let (mut smallest, mut tried) = (None::<Plain>, Vec::new());
        'smaller: while failed.has_failed_surely() && !failed.recording.ending.is_limit() {
            let exercise = smallest.as_ref().unwrap_or(failed).exercise().clone();
            for text in exercise.case.smaller() {
                let case = Case::read(self.about.problem, &text, exercise.case.variant()).ok();
                let case = case.filter(|case| {
                    !tried.contains(&text)
                        && is_fair(case)
                        && self.giving.tells(case, &self.first().exercise().case)
                });
                let Some(case) = case.filter(|_| tried.len() < MOST_SHRINKING) else { continue };
                tried.push(text);
                let (header, trial) = self.giving.plan(runs, Exercise { case, ..exercise.clone() });
                let plain = runs.make(&header, trial)?;
                if plain.has_failed_surely()
                    && plain.recording.ending.how == failed.recording.ending.how
                    && plain.fails_as(failed)
                {
                    smallest = Some(plain);
                    continue 'smaller;
                }
            }
            break;
        }
        Ok(smallest)
    }
}

impl Plain {
    /// A smaller instance must show the same kind of flaw, or it may show another mistake.
    fn fails_as(&self, other: &Self) -> bool {
        let kind =
            |plain: &Self| plain.answers.graded.as_ref()?.flaw.as_ref().map(std::mem::discriminant);
        kind(self) == kind(other) || self.recording.ending.how != How::Finished
    }
}
