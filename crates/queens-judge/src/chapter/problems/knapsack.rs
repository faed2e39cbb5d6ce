//! The knapsack. Its answer is the best value, with or without the items. A move is an item's place.

use super::items::{self, decisions};
use crate::chapter::followed::Followed;
use crate::chapter::holes::Holes;
use crate::chapter::rows::Row;
use crate::chapter::subject::{
    About, Answer, For, Form, Moves, Reading, Subject, Variant, listed, opened,
};
use crate::chapter::ways::{Held, Variable};
use crate::task::Part;
use queens_core::problems::knapsack::{Item, Knapsack};
use queens_present::problems::{Cuts, Instance, ProblemName};
use serde_json::json;

pub static ABOUT: About = About {
    problem: ProblemName::Knapsack,
    names: "knap beibao bag",
    lookalikes: "unbounded fraction complete",
    parts: &[Part::Any(1)],
    forms: &[Form {
        variants: &[Variant::Plain],
        entries: &[],
        calls: &[
            "{weights}, {values}, {capacity}",
            "{values}, {weights}, {capacity}",
            "{capacity}, {weights}, {values}",
            "{capacity}, {values}, {weights}",
            "{capacity}, {weights}, {values}, {n}",
            "{weights}, {values}, {capacity}, {n}",
            "{weights}, {values}, {n}, {capacity}",
        ],
        inputs: &[
            "{n} {capacity}\n{pairs}",
            "{capacity} {n}\n{pairs}",
            "{n} {capacity}\n{weights}\n{values}",
            "{n} {capacity}\n{values}\n{weights}",
            "{n}\n{capacity}\n{weights}\n{values}",
            "{n}\n{weights}\n{values}\n{capacity}",
            "{n}\n{values}\n{weights}\n{capacity}",
            "{n}\n{pairs}\n{capacity}",
        ],
        // The textbook's bound needs them in order of value for weight.
        tests: &[
            (For::All, "2:40 5:30 10:50 5:10 <= 16"),
            (For::All, "4:15 <= 4"),
            (For::All, "5:20 6:18 <= 4"),
            (For::All, "6:66 5:50 5:45 <= 10"),
            (For::All, "2:22 3:24 4:20 <= 20"),
            // A bound that rounds value for weight down cuts the best load off.
            (For::All, "2:15 7:22 8:21 7:16 <= 14"),
            (For::All, "6:13 4:7 9:15 9:6 <= 9"),
            (For::All, "3:36 4:44 6:60 5:45 7:56 2:14 <= 15"),
        ],
    }],
    fills_in: false,
    open: |text, _| {
        let instance = opened(ProblemName::Knapsack, text, Cuts::NONE)?;
        let numbers = Vec::from_iter(
            instance.written().split([' ', ':']).filter_map(|word| word.parse::<u64>().ok()),
        );
        let (pairs, rest) = numbers.as_chunks::<2>();
        let given = Vec::from_iter((1..).zip(pairs).map(|(number, &[weight, value])| Item {
            number,
            weight,
            value,
        }));
        let sorted = Knapsack::new(given.clone(), rest.first().copied().unwrap_or(0), false);
        Ok(Box::new(Goods { instance, best: sorted.best_value(), given, sorted }))
    },
    of_size: |_| None,
    held_in,
};

/// Its names say which list is which.
fn held_in(variables: &[Variable]) -> Vec<String> {
    let named = |first: &[char]| {
        let own = variables.iter().filter(|variable| {
            variable.name.rsplit('.').next().is_some_and(|name| name.starts_with(first))
        });
        own.flat_map(|variable| items::lists(std::slice::from_ref(variable))).next()
    };
    let Some((weights, values)) =
        named(&['w']).zip(named(&['v', 'p'])).filter(|(one, other)| one.len() == other.len())
    else {
        return Vec::new();
    };
    let pairs = weights.iter().zip(&values).filter(|(weight, _)| *weight != "0");
    let pairs = Vec::from_iter(pairs.map(|(weight, value)| format!("{weight}:{value}")));
    let capacities = items::numbers(variables)
        .filter(|(_, number)| *number > 1 && number.abs_diff(pairs.len()) > 1);
    capacities.map(|(_, capacity)| format!("{} <= {capacity}", pairs.join(" "))).collect()
}

struct Goods {
    instance: Instance,
    given: Vec<Item>,
    sorted: Knapsack,
    best: u64,
}

impl Goods {
    fn text(&self, kept: impl Fn(usize) -> bool) -> String {
        let pairs = self
            .given
            .iter()
            .filter(|item| kept(item.number))
            .map(|item| format!("{}:{}", item.weight, item.value));
        format!("{} <= {}", Vec::from_iter(pairs).join(" "), self.sorted.capacity)
    }

    /// Items are named by their numbers from 1 or from 0, by their weights or values, or by a 1 for each.
    fn named(&self, numbers: &[i64], way: usize) -> Option<Moves> {
        let find = |part: fn(&Item) -> u64| {
            numbers.iter().try_fold(Vec::new(), |mut taken: Moves, number| {
                taken.push((0..self.given.len()).find(|place| {
                    part(&self.given[*place]) as i64 == *number && !taken.contains(place)
                })?);
                Some(taken)
            })
        };
        match way {
            0 => find(|item| item.number as u64),
            1 => find(|item| item.number as u64 - 1),
            2 => find(|item| item.weight),
            3 => find(|item| item.value),
            _ => (numbers.len() == self.given.len())
                .then(|| (0..numbers.len()).filter(|place| numbers[*place] == 1).collect()),
        }
    }
}

impl Subject for Goods {
    fn instance(&self) -> &Instance {
        &self.instance
    }

    fn holes(&self) -> Holes {
        let each = |part: fn(&Item) -> serde_json::Value| self.given.iter().map(part).collect();
        Holes(vec![
            ("weights", each(|item| json!(item.weight))),
            ("values", each(|item| json!(item.value))),
            ("pairs", each(|item| json!([item.weight, item.value]))),
            ("capacity", json!(self.sorted.capacity)),
            ("n", json!(self.given.len())),
        ])
    }

    fn readings(&self, rows: &[Row]) -> Vec<Reading> {
        // A function may return the value, and then the items.
        let (values, lists): (Vec<_>, Vec<_>) =
            rows.iter().partition(|row| rows.len() == 2 && row.number == Some(self.best as i64));
        let [row] = lists[..] else {
            return vec![Reading { answers: Vec::new(), unread: rows.len() - values.len() }];
        };
        let is_worth_it = row.value.is_none_or(|value| value == self.best as i64);
        let text = row.text() + &row.value.map_or(String::new(), |value| format!(" = {value}"));
        let reading = |way| {
            let moves =
                row.numbers().and_then(|numbers| self.named(&numbers, way)).filter(|_| is_worth_it);
            Reading { answers: vec![Answer { moves, text: text.clone() }], unread: 0 }
        };
        (0..5).map(reading).collect()
    }

    fn path(&self, held: Held, reading: usize) -> Option<Moves> {
        match held {
            Held::List(list) => self.named(
                &list.iter().map(|item| item.as_i64()).collect::<Option<Vec<_>>>()?,
                reading,
            ),
            Held::Marks(marks) => self
                .named(&Vec::from_iter(marks.iter().map(|mark| mark.col as i64)), reading.min(1)),
        }
    }

    fn follow(&self, moves: &[usize]) -> Followed {
        let places = moves
            .iter()
            .map(|single| self.sorted.items.iter().position(|item| item.number == single + 1));
        let is_best =
            moves.iter().map(|single| self.given[*single].value).sum::<u64>() == self.best;
        let followed = Followed::of(
            self.instance.by_hand(),
            decisions(&Vec::from_iter(places), if is_best { self.given.len() } else { 0 }),
        );
        Followed { is_solution: followed.is_legal && is_best, ..followed }
    }

    fn is_a_set(&self) -> bool {
        true
    }

    fn written(&self, moves: &[usize]) -> String {
        let numbers = Vec::from_iter(moves.iter().map(|single| (single + 1).to_string()));
        if numbers.is_empty() { "[]".into() } else { numbers.join(" ") }
    }

    fn smaller(&self) -> Vec<String> {
        let numbers = (1..=self.given.len()).rev().filter(|_| self.given.len() > 1);
        numbers.map(|gone| self.text(|number| number != gone)).collect()
    }

    /// The search finds better and better loads.
    fn solutions(&self, _: usize) -> (Vec<Moves>, bool) {
        let (mut all, is_whole) =
            listed(&self.instance, usize::MAX, |line| self.read_our_own(line));
        (Vec::from_iter(all.pop()), is_whole)
    }

    fn best(&self) -> Option<u64> {
        Some(self.best)
    }
}
