//! What one run was asked for. A recording keeps it.

use super::case::Case;
use super::subject::Moves;
use crate::task::Part;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    #[serde(flatten)]
    pub case: Case,
    pub parts: Vec<Part>,
    /// What must stand for a solution where there is none.
    #[serde(default)]
    pub none: Option<String>,
    /// Whether the solutions must come in dictionary order.
    #[serde(default)]
    pub is_ordered: bool,
    /// Whether only what it returns counts, as on LeetCode.
    #[serde(default)]
    pub must_return: bool,
    /// Whether we know how it answers, from an assignment or from its other runs. Silence then says "none".
    #[serde(default)]
    pub is_understood: bool,
}

impl Exercise {
    pub fn new(case: Case, parts: &[Part]) -> Self {
        Self {
            case,
            parts: parts.into(),
            none: None,
            is_ordered: false,
            must_return: false,
            is_understood: false,
        }
    }

    /// The solutions in each order that a dictionary might have: by their places in the instance, and as written.
    pub(super) fn orders(&self) -> [Vec<Moves>; 2] {
        let mut by_place =
            Vec::from_iter(self.case.found().iter().map(|solution| self.case.key(solution)));
        by_place.sort();
        let mut as_written = by_place.clone();
        as_written.sort_by_cached_key(|solution| {
            let names = solution.iter().map(|single| self.case.name(*single));
            let mut names = Vec::from_iter(names.map(|name| (name.parse::<i64>().ok(), name)));
            if self.case.is_a_set() {
                names.sort();
            }
            names
        });
        [by_place, as_written]
    }

    /// One right output.
    pub fn expected(&self) -> String {
        let case = &self.case;
        let [sorted, _] = match self.parts[..] {
            [Part::Any(1) | Part::Exists] => {
                [Vec::from_iter(case.any_solution().cloned()), Vec::new()]
            }
            _ => self.orders(),
        };
        let lines = |part: &Part| {
            let most = match *part {
                Part::Count => return Vec::from_iter(case.all().map(|all| all.len().to_string())),
                Part::Exists => {
                    return Vec::from_iter(case.has_solution().map(|truth| truth.to_string()));
                }
                Part::Any(count) | Part::First(count) => count,
                Part::All | Part::Unique => usize::MAX,
            };
            let value = case.best().map_or(String::new(), |best| format!(" = {best}"));
            let own = sorted.iter().take(most).map(|solution| case.written(solution) + &value);
            own.chain(self.none.clone().filter(|_| sorted.is_empty())).collect()
        };
        Vec::from_iter(self.parts.iter().flat_map(lines)).join("\n")
    }
}
