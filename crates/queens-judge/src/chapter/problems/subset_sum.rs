//! Subset sum, and the combination sums: with equal numbers once, or with each number as often as it fits.

use super::items::{self, Items, decisions};
use crate::chapter::followed::Followed;
use crate::chapter::holes::Holes;
use crate::chapter::rows::Row;
use crate::chapter::subject::{About, For, Form, Moves, Reading, Subject, Variant, listed, opened};
use crate::chapter::ways::{Held, Variable};
use crate::task::Part;
use queens_present::problems::{Cuts, Instance, ProblemName};

/// With reuse, the picture has so many of each number, unless she takes more.
const COPIES: usize = 3;
/// A picture has room for so many.
const MOST_TILES: usize = 60;
const MOST_NODES: usize = 200_000;

pub static ABOUT: About = About {
    problem: ProblemName::SubsetSum,
    names: "subset+sum combin+sum target+sum",
    lookalikes: "",
    parts: &[Part::All, Part::Any(1), Part::Count, Part::Exists],
    forms: &[Form {
        variants: &[Variant::Distinct, Variant::Plain, Variant::Reuse],
        entries: &[("combinationSum", Variant::Reuse), ("combinationSum2", Variant::Distinct)],
        calls: &[
            "{items}, {target}",
            "{target}, {items}",
            "{items}, {n}, {target}",
            "{items}, {target}, {n}",
        ],
        inputs: &[
            "{n}\n{items}\n{target}",
            "{n} {target}\n{items}",
            "{items}\n{target}",
            "{n}\n{target}\n{items}",
            "{target}\n{n}\n{items}",
        ],
        // The textbook's search needs its numbers in order.
        tests: &[
            (For::All, "2 3 5 6 8 = 8"),
            (For::All, "4 6 8 = 7"),
            (For::All, "3 = 3"),
            (For::All, "2 = 1"),
            (For::All, "2 = 6"),
            (For::All, "2 5 = 4"),
            (For::All, "2 3 4 9 = 11"),
            (For::LeetCode, "8 7 4 3 = 11"),
            (For::LeetCode, "7 3 2 = 12"),
            (For::Distinct, "2 2 2 3 5 = 7"),
            (For::Distinct, "1 1 2 5 6 7 = 8"),
            (For::Scattered, "2 5 2 1 2 = 5"),
            (For::Scattered, "3 1 4 3 1 = 7"),
            (For::All, "3 4 5 7 9 10 = 16"),
        ],
    }],
    fills_in: false,
    open: |text, variant| {
        // Only the sum that is over its target breaks a rule.
        let instance = opened(ProblemName::SubsetSum, text, Cuts::NONE.toggled(0))?;
        let target =
            instance.written().rsplit(' ').next().and_then(|word| word.parse().ok()).unwrap_or(0);
        Ok(Box::new(SubsetSum {
            items: Items::of(&instance, None),
            instance,
            target,
            reuses: variant == Variant::Reuse,
        }))
    },
    of_size: |_| None,
    held_in,
};

/// The target is no length or index of the list, nor the sum of it all.
fn held_in(variables: &[Variable]) -> Vec<String> {
    let of_list = |list: Vec<String>| {
        let whole: usize = list.iter().filter_map(|item| item.parse::<usize>().ok()).sum();
        let is_named =
            |name: &str| ["target", "sum", "goal"].iter().any(|word| name.contains(word));
        let is_other = |number: usize| number + 1 == list.len() || number == list.len();
        let targets = items::numbers(variables).filter(|(name, number)| {
            *number > 1 && *number != whole && (is_named(name) || !is_other(*number))
        });
        Vec::from_iter(targets.map(|(_, target)| format!("{} = {target}", list.join(" "))))
    };
    items::lists(variables).into_iter().flat_map(of_list).collect()
}

struct SubsetSum {
    instance: Instance,
    items: Items,
    target: usize,
    reuses: bool,
}

impl SubsetSum {
    fn value(&self, place: usize) -> usize {
        self.items.names[place].parse().unwrap_or(1)
    }

    /// Adds each way to make up what is `left`, from that item on. Returns whether there were few enough.
    fn with_reuse(
        &self,
        moves: &mut Moves,
        left: usize,
        (all, nodes): (&mut Vec<Moves>, &mut usize),
    ) -> bool {
        *nodes += 1;
        all.extend((left == 0).then(|| moves.clone()));
        let is_first =
            |place: &usize| !self.items.names[..*place].contains(&self.items.names[*place]);
        let mut onward =
            (moves.last().copied().unwrap_or(0)..self.items.names.len()).filter(is_first);
        *nodes < MOST_NODES
            && moves.len() < MOST_TILES
            && onward.all(|place| {
                let Some(rest) = left.checked_sub(self.value(place)) else { return true };
                moves.push(place);
                let is_whole = self.with_reuse(moves, rest, (all, nodes));
                moves.pop();
                is_whole
            })
    }
}

impl Subject for SubsetSum {
    fn instance(&self) -> &Instance {
        &self.instance
    }

    fn holes(&self) -> Holes {
        let mut holes = self.items.holes();
        holes.0.push(("target", self.target.into()));
        holes
    }

    fn readings(&self, rows: &[Row]) -> Vec<Reading> {
        // The textbook prints a 1 for each item that is taken.
        let as_flags = |row: &Row| {
            let flags = row.numbers().filter(|flags| {
                flags.len() <= self.items.names.len()
                    && flags.iter().all(|flag| (0..=1).contains(flag))
            })?;
            let taken = self.items.names.iter().zip(flags).filter(|(_, flag)| *flag == 1);
            Some(Row { cells: taken.map(|(name, _)| name.clone()).collect(), ..Row::default() })
        };
        let flagged = rows
            .iter()
            .map(as_flags)
            .collect::<Option<Vec<_>>>()
            .filter(|_| rows.iter().any(|row| row.cells.len() > 1));
        [rows].into_iter().chain(flagged.as_deref()).map(|rows| self.items.reading(rows)).collect()
    }

    fn path(&self, held: Held, reading: usize) -> Option<Moves> {
        self.items.path(held, reading)
    }

    fn follow(&self, moves: &[usize]) -> Followed {
        if !self.reuses {
            return Followed::of(self.instance.start(), decisions(&self.items.places(moves), 0));
        }
        // Each number stands there as often as she may take it.
        let times = |place: usize| moves.iter().filter(|single| **single == place).count();
        let copies = |place| (self.target / self.value(place)).clamp(1, COPIES).max(times(place));
        let tiles = Vec::from_iter(
            (0..self.items.names.len())
                .flat_map(|place| (0..copies(place)).map(move |copy| (place, copy))),
        );
        let taken = Vec::from_iter(
            (0..)
                .zip(&tiles)
                .filter(|(_, (place, copy))| *copy < times(*place))
                .map(|(tile, _)| Some(tile)),
        );
        let names = self.items.written(&Vec::from_iter(tiles.iter().map(|(place, _)| *place)));
        let sum: usize = moves.iter().map(|single| self.value(*single)).sum();
        match self.instance.retyped(&format!("{names} = {}", self.target)) {
            Ok(instance) => Followed::of(instance.start(), decisions(&taken, 0)),
            Err(_) => Followed {
                search: self.instance.start(),
                is_legal: sum <= self.target,
                is_solution: sum == self.target,
            },
        }
    }

    fn is_a_set(&self) -> bool {
        true
    }

    fn written(&self, moves: &[usize]) -> String {
        self.items.written(moves)
    }

    fn smaller(&self) -> Vec<String> {
        let all = self.items.written(&Vec::from_iter(0..self.items.names.len()));
        let lower = (0..self.items.names.len())
            .rev()
            .filter_map(|place| self.target.checked_sub(self.value(place)));
        let lower = lower.filter(|target| *target > 1).map(|target| format!("{all} = {target}"));
        self.items.smaller(&format!(" = {}", self.target)).into_iter().chain(lower).collect()
    }

    fn solutions(&self, most: usize) -> (Vec<Moves>, bool) {
        if !self.reuses {
            return listed(&self.instance, most, |line| self.read_our_own(line));
        }
        let mut all = Vec::new();
        let is_whole = self.with_reuse(&mut Vec::new(), self.target, (&mut all, &mut 0));
        (all, is_whole)
    }
}
