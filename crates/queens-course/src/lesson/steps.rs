//! Steps of the search that a lesson names, such as `first-backtrack` or `solution 3`.

use queens_core::{Counters, Cursor, Position, Progress, Run};
use queens_present::position::write_grid;
use queens_present::problems::{Instance, Request};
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

    fn is_reached(self, cursor: &Progress) -> bool {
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

    /// In the search of that instance or, with none, of that position.
    pub fn find(
        &mut self,
        instance: Option<Instance>,
        position: &Position,
        name: StepName,
    ) -> Result<u64, Phrase> {
        match instance {
            Some(own) => self.find_in(format!("{:?}", Request::of(&own)), own.start(), name),
            None => self.find_in(write_grid(position), Cursor::new(position.clone()), name),
        }
    }

    fn find_in(
        &mut self,
        subject: String,
        mut run: impl Run,
        name: StepName,
    ) -> Result<u64, Phrase> {
        let search = || {
            let left = BUDGET.saturating_sub(self.spent);
            if !name.is_reached(run.progress()) {
                run.run_while(Default::default(), |now, _| {
                    !name.is_reached(now.progress()) && now.progress().step() < left
                });
            }
            let end = run.progress();
            self.spent += end.step();
            match (name.is_reached(end), end.is_done()) {
                (true, _) => Ok(end.step()),
                (_, true) => Err(Phrase::new("lesson-step-never")),
                _ => Err(Phrase::new("lesson-step-far").with("most", grouped(BUDGET))),
            }
        };
        self.known.entry((subject, name)).or_insert_with(search).clone()
    }
}
