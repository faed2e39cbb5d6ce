//! Steps of the search that a lesson names, such as `first-backtrack` or `solution 3`.

use queens_core::{Algorithm, Counters, Cursor, Position, Run};
use queens_present::position::write_grid;
use queens_present::{Phrase, grouped};
use std::collections::HashMap;

/// For all the names of one lesson: about a second. The whole search of N = 12 has 21 million.
const BUDGET: u64 = 100_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum StepName {
    Start,
    End,
    /// Each is counted from 1.
    Clash(u64),
    Backtrack(u64),
    Solution(u64),
}

impl StepName {
    pub fn read(text: &str) -> Option<Self> {
        let text = text.to_lowercase().replace(['-', '_'], " ");
        let (kind, number) = match Vec::from_iter(text.split_whitespace())[..] {
            ["start"] => return Some(Self::Start),
            ["end"] => return Some(Self::End),
            ["first", kind] => (kind, 1),
            [kind, number] => (kind, number.replace(',', "").parse().ok().filter(|it| *it > 0)?),
            _ => return None,
        };
        match kind {
            "clash" => Some(Self::Clash(number)),
            "backtrack" => Some(Self::Backtrack(number)),
            "solution" => Some(Self::Solution(number)),
            _ => None,
        }
    }

    fn is_reached(self, cursor: &Cursor) -> bool {
        let Counters { clashes, backtracks, solutions, .. } = cursor.counters();
        match self {
            Self::Start => true,
            Self::End => cursor.is_done(),
            Self::Clash(number) => clashes == number,
            Self::Backtrack(number) => backtracks == number,
            Self::Solution(number) => solutions == number,
        }
    }
}

/// They are remembered, because a lesson is read again at each key that its writer presses.
#[derive(Clone, Default)]
pub struct NamedSteps {
    known: HashMap<(String, StepName), Result<u64, Phrase>>,
    spent: u64,
}

impl NamedSteps {
    pub fn renew_budget(&mut self) {
        self.spent = 0;
    }

    pub fn find(&mut self, position: &Position, name: StepName) -> Result<u64, Phrase> {
        let search = || {
            let (mut cursor, left) =
                (Cursor::new(position.clone()), BUDGET.saturating_sub(self.spent));
            if !name.is_reached(&cursor) {
                cursor.run_while(Algorithm::Iterative, |now, _| {
                    !name.is_reached(now) && now.step() < left
                });
            }
            self.spent += cursor.step();
            match (name.is_reached(&cursor), cursor.is_done()) {
                (true, _) => Ok(cursor.step()),
                (_, true) => Err(Phrase::new("lesson-step-never")),
                _ => Err(Phrase::new("lesson-step-far").with("most", grouped(BUDGET))),
            }
        };
        self.known.entry((write_grid(position), name)).or_insert_with(search).clone()
    }
}
