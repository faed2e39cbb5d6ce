//! The step at which her path first shows what is wrong with her answers.

use super::followed::Followed;
use super::grading::{Flaw, Graded};
use super::subject::Moves;
use super::trail::{Moment, Trail};
use crate::check::Mistake;
use queens_core::Phase;
use queens_present::Phrase;

pub struct WrongStep {
    pub step: usize,
    pub mistake: Mistake,
    /// It may say `$why`, which is why that path is no solution.
    pub says: Phrase,
    pub path: Followed,
}

/// `is_whole` says that the recording has the whole run. Otherwise nothing can be said of what it never does.
pub fn wrong_step(trail: &Trail, graded: &Graded, is_whole: bool) -> Option<WrongStep> {
    let flaw = graded.flaw.as_ref()?;
    trail.name.as_ref()?;
    let lost = |solution: &Moves| trail.lost(solution, is_whole);
    match flaw {
        Flaw::Invalid(answer) => {
            let held = answer.moves.as_ref().and_then(|moves| trail.holding(moves).next());
            // Every list is empty to begin with, and so is one that was kept without a copy.
            match held.filter(|place| *place > 0) {
                Some(place) => trail.broken(place),
                None => trail.spoilt(graded),
            }
        }
        // Lists that were kept without a copy all end alike.
        Flaw::Repeated(moves)
            if trail.holding(moves).filter(|place| trail.is_an_arrival(*place)).count() < 2 =>
        {
            trail.spoilt(graded)
        }
        Flaw::Repeated(moves) => {
            let arrivals = trail.holding(moves).filter(|place| trail.is_an_arrival(*place));
            let again = &trail.moments[{ arrivals }.nth(trail.case.copies(moves))?];
            Some(trail.at(again, Mistake::RepeatsSolutions, Phrase::new("step-again")))
        }
        Flaw::Missing(solution) => lost(solution),
        Flaw::Affirms => {
            let longest = trail.moments.iter().map(|moment| moment.moves.len()).max()?;
            let last = trail.moments.iter().rposition(|moment| moment.moves.len() == longest)?;
            // Its last move may only have been tried. One before that was let through.
            let before = trail.moments[..last]
                .iter()
                .rposition(|moment| moment.moves[..] == trail.moments[last].moves[..longest - 1])?;
            trail.broken(before).filter(|found| !found.path.is_legal && is_whole)
        }
        Flaw::Count(_) | Flaw::Value(_) => {
            let unheld = trail
                .case
                .found()
                .iter()
                .find(|solution| trail.holding(solution).next().is_none())?;
            lost(unheld).filter(
                |_| !matches!(flaw, Flaw::Count(count) if *count > trail.case.found().len() as i64),
            )
        }
        _ => None,
    }
}

impl Trail {
    fn at(&self, moment: &Moment, mistake: Mistake, says: Phrase) -> WrongStep {
        let says = says.with("step", moment.step).with("path", self.case.brief(&moment.moves));
        WrongStep { step: moment.step, mistake, says, path: self.case.follow(&moment.moves) }
    }

    /// The places of the moments at which her path is that answer.
    fn holding(&self, moves: &[usize]) -> impl Iterator<Item = usize> {
        let key = self.case.key(moves);
        let is_it = move |moment: &Moment| {
            moment.moves.len() == key.len() && self.case.key(&moment.moves) == key
        };
        (0..self.moments.len()).filter(move |place| is_it(&self.moments[*place]))
    }

    /// Otherwise the search has only come back to it.
    fn is_an_arrival(&self, place: usize) -> bool {
        self.moments[place].phase != Phase::Backtrack
    }

    /// The first solution that she holds, and does not give.
    fn spoilt(&self, graded: &Graded) -> Option<WrongStep> {
        let given = Vec::from_iter(
            graded
                .answers
                .iter()
                .flat_map(|answer| &answer.moves)
                .map(|moves| self.case.key(moves)),
        );
        let kept = self.moments.iter().find(|moment| {
            moment.phase == Phase::Solution && !given.contains(&self.case.key(&moment.moves))
        })?;
        Some(self.at(kept, Mistake::ResultLost, Phrase::new("step-lost")))
    }

    /// The choice, on the way to that moment, that breaks a rule. If none does, it is taken too soon.
    fn broken(&self, place: usize) -> Option<WrongStep> {
        let (moment, case) = (&self.moments[place], &self.case);
        let Some(length) =
            (1..=moment.moves.len()).find(|length| !case.follow(&moment.moves[..*length]).is_legal)
        else {
            return Some(self.at(moment, Mistake::BreaksARule, Phrase::new("step-too-soon")));
        };
        let has_it = |own: &&Moment| own.moves.starts_with(&moment.moves[..length]);
        let made = self.moments[..=place].iter().rev().take_while(has_it).last()?;
        let says = Phrase::new("step-breaks").with("choice", case.name(moment.moves[length - 1]));
        Some(self.at(made, Mistake::BreaksARule, says))
    }

    /// Where a solution that she does not give was held all the same, or else was last within reach.
    fn lost(&self, solution: &Moves, is_whole: bool) -> Option<WrongStep> {
        if let Some(place) = self.holding(solution).next() {
            // With equal items, one of its copies may well have been given.
            let copies = self.case.copies(solution);
            return (place > 0 && copies == 1).then(|| {
                self.at(&self.moments[place], Mistake::ResultLost, Phrase::new("step-lost"))
            });
        }
        let rest = |moves: &Moves| match self.case.is_a_set() {
            true => moves.iter().try_fold(solution.clone(), |mut rest, single| {
                rest.remove(rest.iter().position(|own| own == single)?);
                Some(rest)
            }),
            false => solution.strip_prefix(&moves[..]).map(<[_]>::to_vec),
        };
        // Of several as near, that which has the solution's own first moves.
        let near = self
            .moments
            .iter()
            .enumerate()
            .filter_map(|(place, moment)| Some((place, rest(&moment.moves)?)));
        let (nearest, rest) = near.min_by_key(|(place, rest)| {
            (rest.len(), !solution.starts_with(&self.moments[*place].moves))
        })?;
        let moves = &self.moments[nearest].moves;
        let stay = (nearest..self.moments.len())
            .take_while(|place| self.moments[*place].moves.starts_with(moves));
        let last = stay.filter(|place| self.moments[*place].moves == *moves).last()?;
        // The choice is within reach until her path changes.
        let step = self.moments.get(last + 1).map_or(self.moments[last].step, |next| next.step - 1);
        let says =
            Phrase::new(if moves.is_empty() { "step-never-begins" } else { "step-passes-over" })
                .with("choice", self.case.name(*rest.first()?))
                .with("answer", self.case.brief(solution));
        is_whole.then(|| {
            self.at(&Moment::new(step.max(1), moves.clone()), Mistake::PassesOverAChoice, says)
        })
    }
}
