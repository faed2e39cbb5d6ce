//! One board that a program is given, and its right answers.

use super::part::Part;
use queens_core::{Position, Queens};
use queens_present::Fill;
use std::ops::ControlFlow;

#[derive(Clone, Debug)]
pub struct Case {
    /// As it is seen.
    pub position: Position,
    /// As many of its first solutions as are asked for, and one at least: by columns, and by rows.
    pub(super) firsts: [Vec<Queens>; 2],
    /// These two are known unless the board is too large.
    pub total: Option<u64>,
    pub(super) classes: Option<u64>,
}

/// The first `most` solutions, or the first of each class.
fn solutions(position: &Position, most: usize, are_unique: bool) -> Vec<Queens> {
    let mut found = Vec::new();
    _ = position.each_solution(|solution| {
        found.extend((!are_unique || position.is_first_of_class(solution)).then_some(*solution));
        if found.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    found
}

impl Case {
    pub fn new(position: Position, parts: &[Part]) -> Self {
        let few =
            |part: &Part| if let Part::Any(count) | Part::First(count) = part { *count } else { 1 };
        let most = parts.iter().map(few).max().unwrap_or(1);
        let by_columns = solutions(&position, most, false);
        let by_rows = match position.is_empty() {
            true => by_columns.clone(),
            false => solutions(&Fill::Rows.transpose(&position), most, false),
        };
        let is_small = position.size().get() <= Part::All.largest_size();
        Self {
            total: (is_small || parts.contains(&Part::Count)).then(|| position.count()),
            classes: is_small.then(|| position.count_classes()),
            firsts: [by_columns, by_rows],
            position,
        }
    }

    pub fn size(&self) -> usize {
        self.position.size().get()
    }

    pub fn has_solution(&self) -> bool {
        !self.firsts[0].is_empty()
    }

    /// How many boards that part has.
    pub(super) fn boards(&self, part: Part) -> usize {
        match part {
            Part::Any(count) | Part::First(count) => count.min(self.firsts[0].len()),
            Part::All => self.total.unwrap_or(0) as usize,
            Part::Unique => self.classes.unwrap_or(0) as usize,
            Part::Count | Part::Exists => 0,
        }
    }

    /// One right way to print that part, which is empty if it has no board.
    pub(super) fn lines(&self, part: Part, base: i32, fill: Fill) -> Vec<String> {
        let list = |solution: &Queens| {
            let numbers = solution.rows().iter().map(|row| (row.index() as i32 + base).to_string());
            Vec::from_iter(numbers).join(" ")
        };
        match part {
            Part::Exists => Vec::new(),
            Part::Count => Vec::from_iter(self.total.map(|total| total.to_string())),
            Part::Any(count) | Part::First(count) => {
                self.firsts[usize::from(fill == Fill::Rows)].iter().take(count).map(list).collect()
            }
            Part::All | Part::Unique => {
                let position = fill.transpose(&self.position);
                solutions(&position, usize::MAX, part == Part::Unique).iter().map(list).collect()
            }
        }
    }
}
