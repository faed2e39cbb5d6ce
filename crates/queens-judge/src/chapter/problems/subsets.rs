//! Subsets, of any size or of K items.

use super::items::{self, Items, decisions, without_length};
use crate::chapter::followed::Followed;
use crate::chapter::holes::Holes;
use crate::chapter::rows::Row;
use crate::chapter::subject::{About, For, Form, Moves, Reading, Subject, Variant, listed, opened};
use crate::chapter::ways::Held;
use crate::task::Part;
use queens_present::problems::{Cuts, Instance, ProblemName};

const VARIANTS: &[Variant] = &[Variant::Plain, Variant::NonEmpty];

pub static ABOUT: About = About {
    problem: ProblemName::Subsets,
    names: "subset powerset subseq combin",
    lookalikes: "",
    parts: &[Part::All, Part::Count],
    forms: &[
        Form {
            variants: VARIANTS,
            entries: &[],
            calls: &["{n}"],
            inputs: &["{n}"],
            tests: &[
                (For::All, "1 2 3"),
                (For::All, "1"),
                (For::All, "1 2"),
                (For::All, "1 2 3 4 5"),
            ],
        },
        Form {
            variants: VARIANTS,
            entries: &[],
            calls: &["{n}"],
            inputs: &["{n}"],
            tests: &[(For::All, "0 1 2"), (For::All, "0 1"), (For::All, "0 1 2 3 4")],
        },
        Form {
            variants: &[Variant::Distinct, Variant::Plain, Variant::NonEmpty],
            entries: &[("subsets", Variant::Plain), ("subsetsWithDup", Variant::Distinct)],
            calls: &["{items}", "{items}, {n}"],
            inputs: &["{n}\n{items}", "{items}"],
            tests: &[
                (For::All, "4 5 6"),
                (For::All, "7"),
                (For::LeetCode, "0 -1"),
                (For::Distinct, "1 2 2"),
                (For::Distinct, "4 4 1 4"),
                (For::Distinct, "2 1 2 1 3"),
                (For::All, "8 2 6 4"),
                (For::All, "5 1 4 2 3"),
            ],
        },
        Form {
            variants: VARIANTS,
            entries: &[],
            calls: &["{word}"],
            inputs: &["{word}"],
            tests: &[(For::All, "x y z"), (For::All, "x"), (For::All, "z w y x")],
        },
        Form {
            variants: &[Variant::Plain],
            entries: &[("combine", Variant::Plain)],
            calls: &["{n}, {k}", "{items}, {k}"],
            inputs: &["{n} {k}", "{n}\n{k}", "{n} {k}\n{items}"],
            tests: &[
                (For::All, "1 2 3 4 choose 2"),
                (For::All, "1 choose 1"),
                (For::All, "1 2 3 choose 1"),
                (For::All, "1 2 3 choose 3"),
                (For::All, "1 2 3 4 5 choose 3"),
                (For::All, "1 2 3 4 5 6 choose 4"),
            ],
        },
    ],
    fills_in: false,
    open: |text, variant| {
        let (text, length) = without_length(text)?;
        let instance = opened(ProblemName::Subsets, text, Cuts::NONE)?;
        Ok(Box::new(Subsets {
            items: Items::of(&instance, length),
            instance,
            fewest: usize::from(variant == Variant::NonEmpty),
        }))
    },
    of_size: items::up_to,
    held_in: items::held_in,
};

struct Subsets {
    instance: Instance,
    items: Items,
    fewest: usize,
}

impl Subsets {
    fn has_the_length(&self, moves: &[usize]) -> bool {
        moves.len() >= self.fewest && self.items.length.is_none_or(|length| moves.len() == length)
    }
}

impl Subject for Subsets {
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
        let places = self.items.places(moves);
        let is_whole = self.has_the_length(moves) && !places.contains(&None);
        // While nothing is taken, the items wait.
        let end = if is_whole && !moves.is_empty() { self.items.names.len() } else { 0 };
        Followed {
            is_solution: is_whole,
            ..Followed::of(self.instance.start(), decisions(&places, end))
        }
    }

    fn is_a_set(&self) -> bool {
        true
    }

    fn written(&self, moves: &[usize]) -> String {
        self.items.written(moves)
    }

    fn smaller(&self) -> Vec<String> {
        self.items.smaller("")
    }

    fn solutions(&self, most: usize) -> (Vec<Moves>, bool) {
        listed(&self.instance, most, |line| {
            self.read_our_own(line).filter(|moves| self.has_the_length(moves))
        })
    }
}
