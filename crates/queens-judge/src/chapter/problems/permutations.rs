//! Permutations, of all the items or of K of them.

use super::items::{self, Items, without_length};
use crate::chapter::followed::Followed;
use crate::chapter::holes::Holes;
use crate::chapter::rows::Row;
use crate::chapter::subject::{About, For, Form, Moves, Reading, Subject, Variant, listed, opened};
use crate::chapter::ways::Held;
use crate::task::Part;
use queens_present::problems::{Cuts, Instance, ProblemName};

const VARIANTS: &[Variant] = &[Variant::Distinct, Variant::Plain];

pub static ABOUT: About = About {
    problem: ProblemName::Permutations,
    names: "permut perms anagram pailie",
    lookalikes: "nextperm derange",
    parts: &[Part::All, Part::Count],
    forms: &[
        Form {
            variants: &[Variant::Plain],
            entries: &[],
            calls: &["{n}"],
            inputs: &["{n}"],
            tests: &[
                (For::All, "1 2 3"),
                (For::All, "1"),
                (For::All, "1 2"),
                (For::All, "1 2 3 4"),
                (For::All, "1 2 3 4 5"),
            ],
        },
        Form {
            variants: &[Variant::Plain],
            entries: &[],
            calls: &["{n}"],
            inputs: &["{n}"],
            tests: &[(For::All, "0 1 2"), (For::All, "0 1"), (For::All, "0 1 2 3 4")],
        },
        Form {
            variants: VARIANTS,
            entries: &[("permute", Variant::Plain), ("permuteUnique", Variant::Distinct)],
            calls: &["{items}", "{items}, {n}"],
            inputs: &["{n}\n{items}", "{items}"],
            tests: &[
                (For::All, "4 5 6"),
                (For::All, "7"),
                (For::LeetCode, "0 -1"),
                (For::Distinct, "1 1 2"),
                (For::Distinct, "3 1 3 1"),
                (For::Distinct, "2 2 1 1 3"),
                (For::All, "8 2 6 4"),
                (For::All, "5 1 4 2 3"),
            ],
        },
        Form {
            variants: VARIANTS,
            entries: &[],
            calls: &["{word}"],
            inputs: &["{word}", "1\n{word}"],
            tests: &[
                (For::All, "x y z"),
                (For::All, "x"),
                (For::Distinct, "x y x"),
                (For::Distinct, "y x y x"),
                (For::All, "z w y x"),
            ],
        },
        Form {
            variants: &[Variant::Plain],
            entries: &[],
            calls: &["{items}, {k}", "{n}, {k}"],
            inputs: &["{n} {k}"],
            tests: &[
                (For::All, "1 2 3 choose 2"),
                (For::All, "1 2 choose 1"),
                (For::All, "1 2 3 choose 3"),
                (For::All, "1 2 3 4 5 choose 3"),
            ],
        },
    ],
    fills_in: false,
    open: |text, _| {
        let (text, length) = without_length(text)?;
        let instance = opened(ProblemName::Permutations, text, Cuts::NONE)?;
        Ok(Box::new(Permutations { items: Items::of(&instance, length), instance }))
    },
    of_size: items::up_to,
    held_in: items::held_in,
};

struct Permutations {
    instance: Instance,
    items: Items,
}

impl Subject for Permutations {
    fn instance(&self) -> &Instance {
        &self.instance
    }

    fn holes(&self) -> Holes {
        self.items.holes()
    }

    fn cells(&self, word: &str) -> Option<Vec<String>> {
        self.items.cells(word)
    }

    fn readings(&self, rows: &[Row]) -> Vec<Reading> {
        vec![self.items.reading(rows)]
    }

    fn path(&self, held: Held, reading: usize) -> Option<Moves> {
        self.items.path(held, reading)
    }

    fn follow(&self, moves: &[usize]) -> Followed {
        // One that is used up is tried all the same, so that the rules say why not.
        let places = self
            .items
            .places(moves)
            .into_iter()
            .zip(moves)
            .map(|(place, single)| place.or(Some(*single)));
        let followed = Followed::of(self.instance.start(), places);
        let length = self.items.length.unwrap_or(self.items.names.len());
        Followed { is_solution: followed.is_legal && moves.len() == length, ..followed }
    }

    fn written(&self, moves: &[usize]) -> String {
        self.items.written(moves)
    }

    fn smaller(&self) -> Vec<String> {
        self.items.smaller("")
    }

    fn solutions(&self, most: usize) -> (Vec<Moves>, bool) {
        // Those that begin alike come together.
        let length = self.items.length.unwrap_or(self.items.names.len());
        let alike: usize = (1..=self.items.names.len().saturating_sub(length)).product();
        let (all, is_whole) =
            listed(&self.instance, most.saturating_mul(alike.min(1_000)), |line| {
                self.read_our_own(line)
            });
        (
            all.into_iter()
                .step_by(alike)
                .filter_map(|order| Some(order.get(..length)?.into()))
                .collect(),
            is_whole,
        )
    }
}
