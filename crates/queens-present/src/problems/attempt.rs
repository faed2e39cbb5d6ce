//! A person's own choices, and true hints about them.

use super::instance::{Instance, Search};
use crate::text::Words;
use queens_core::Phase;

/// For one hint: a few hundredths of a second.
const NODES_FOR_A_HINT: u64 = 400_000;

#[derive(Clone)]
pub struct Attempt {
    start: Search,
    /// Each was allowed.
    made: Vec<usize>,
    /// The one that she has just tried, if it was not.
    refused: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    Solved,
    /// Some solution goes on with that choice.
    Choose(usize),
    /// None goes on from here, and one does once so many choices are taken back, and no fewer.
    TakeBack(usize),
    /// None goes on from here, and it is not known how far back one does.
    DeadEnd,
    Impossible,
    Unknown,
}

impl Attempt {
    pub fn new(instance: &Instance) -> Self {
        Self { start: instance.by_hand(), made: Vec::new(), refused: None }
    }

    /// `None` unless each of those choices is allowed in its turn.
    pub fn with(mut self, choices: &[usize]) -> Option<Self> {
        let mut search = self.start.clone();
        (self.made, self.refused) = (choices.into(), None);
        choices
            .iter()
            .all(|number| search.choose(*number) && search.phase() == Phase::Place)
            .then_some(self)
    }

    pub fn instance(&self) -> &Instance {
        &self.start.instance
    }

    pub fn made(&self) -> &[usize] {
        &self.made
    }

    fn after(&self, count: usize) -> Search {
        self.start.clone().following(self.made[..count].iter().copied())
    }

    /// With the choice that has just been refused.
    pub fn shown(&self) -> Search {
        self.after(self.made.len()).following(self.refused)
    }

    pub fn is_solved(&self) -> bool {
        self.after(self.made.len()).is_solved()
    }

    /// Returns whether it is allowed.
    pub fn choose(&mut self, number: usize) -> bool {
        let mut search = self.after(self.made.len());
        let is_offered = search.choose(number);
        let is_allowed = is_offered && search.phase() == Phase::Place;
        self.made.extend(is_allowed.then_some(number));
        self.refused = (is_offered && !is_allowed).then_some(number);
        is_allowed
    }

    pub fn take_back(&mut self) -> Option<usize> {
        self.refused = None;
        self.made.pop()
    }

    /// The searches one allowed choice further on.
    fn onward(&self) -> impl Iterator<Item = (usize, Search)> {
        let here = self.after(self.made.len());
        let next = move |number| {
            let mut next = here.clone();
            next.choose(number).then_some((number, next))
        };
        (0..).map_while(next).filter(|(_, next)| next.phase() == Phase::Place)
    }

    pub fn advice(&self) -> Advice {
        if self.is_solved() {
            return Advice::Solved;
        }
        // A choice that leads straight to a solution should not wait for one that is hard to settle.
        let onward = Vec::from_iter(self.onward());
        let share = NODES_FOR_A_HINT / onward.len().max(1) as u64;
        let mut is_sure = true;
        for (number, next) in onward {
            match next.can_be_completed(&mut { share }) {
                Some(true) => return Advice::Choose(number),
                known => is_sure &= known.is_some(),
            }
        }
        if !is_sure {
            return Advice::Unknown;
        }
        let mut budget = NODES_FOR_A_HINT;
        for kept in (0..self.made.len()).rev() {
            match self.after(kept).can_be_completed(&mut budget) {
                Some(true) => return Advice::TakeBack(self.made.len() - kept),
                Some(false) => {}
                None => return Advice::DeadEnd,
            }
        }
        Advice::Impossible
    }

    pub fn sentence(&self, words: &Words) -> String {
        if self.is_solved() {
            words.get("attempt-solved")
        } else if self.refused.is_none() && self.onward().next().is_none() {
            words.get(if self.made.is_empty() { "advice-impossible" } else { "attempt-stuck" })
        } else {
            self.shown().sentence(words)
        }
    }

    pub fn advice_in_words(&self, advice: Advice, words: &Words) -> String {
        match advice {
            Advice::Solved => words.get("attempt-solved"),
            Advice::Choose(number) => {
                let choice = self.after(self.made.len()).offered(words).into_iter().nth(number);
                words.with("advice-choose", [("choice", choice.unwrap_or_default().into())])
            }
            Advice::TakeBack(count) => words.with("advice-take-back", [("count", count.into())]),
            Advice::DeadEnd => words.get("advice-dead-end"),
            Advice::Impossible => words.get("advice-impossible"),
            Advice::Unknown => words.get("advice-unknown"),
        }
    }
}
