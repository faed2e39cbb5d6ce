//! The knight's tour. Its answers are squares, or boards with the moves numbered.

use super::squares::{self, cell_of, square};
use crate::chapter::followed::Followed;
use crate::chapter::holes::Holes;
use crate::chapter::rows::Row;
use crate::chapter::subject::{
    About, Answer, For, Form, Moves, Reading, Subject, Variant, listed, opened,
};
use crate::chapter::ways::{Held, Variable, table};
use crate::task::Part;
use queens_present::problems::{Cuts, Instance, ProblemName};
use serde_json::json;

pub static ABOUT: About = About {
    problem: ProblemName::KnightsTour,
    names: "knight solvekt horse",
    lookalikes: "",
    parts: &[Part::Any(1), Part::All, Part::Count, Part::Exists],
    forms: &[Form {
        variants: &[Variant::Plain, Variant::AnyStart],
        entries: &[],
        calls: &["{n}", "{n}, 0, 0"],
        inputs: &["{n}", "{n}\n0 0", "{n}\n1 1", "{n}\n0\n0", "{n}\n1\n1"],
        // On a larger board, a right search may take hours if its moves are in an unlucky order.
        tests: &[(For::All, "5 r1c1"), (For::All, "3 r1c1"), (For::All, "4 r1c1")],
    }],
    fills_in: false,
    open: |text, variant| {
        let instance = opened(ProblemName::KnightsTour, text, Cuts::NONE)?;
        let numbers = Vec::from_iter(
            instance.written().split([' ', 'r', 'c']).filter_map(|word| word.parse::<i32>().ok()),
        );
        let start = square([numbers[1] - 1, numbers[2] - 1]).unwrap_or(0);
        Ok(Box::new(Tour {
            instance,
            size: numbers[0],
            start,
            starts_anywhere: variant == Variant::AnyStart,
        }))
    },
    of_size: |size| Some(size.to_string()),
    held_in,
};

/// A square board that is blank, but for the start. Where that is not marked, it may be one with a tour or with none.
fn held_in(variables: &[Variable]) -> Vec<String> {
    let tours = |variable: &Variable| {
        let rows = table(&variable.value)
            .filter(|rows| rows.len() > 2 && rows.iter().all(|row| row.len() == rows.len()))?;
        let (size, cells) = (rows.len(), rows.concat());
        let is_odd = |place: &usize| {
            cells.iter().filter(|cell| **cell == cells[*place]).count() < cells.len() - 1
        };
        match Vec::from_iter((0..cells.len()).filter(is_odd))[..] {
            [] if let Some((_, [row, col])) = squares::held_in(variables)
                .find(|(_, square)| square.iter().all(|place| *place < size)) =>
            {
                Some(vec![format!("{size} r{}c{}", row + 1, col + 1)])
            }
            [] => Some(vec![format!("{size} r1c1"), format!("{size} r1c2")]),
            [start] => Some(vec![format!("{size} r{}c{}", start / size + 1, start % size + 1)]),
            _ => None,
        }
    };
    variables.iter().filter_map(tours).flatten().collect()
}

struct Tour {
    instance: Instance,
    size: i32,
    start: usize,
    starts_anywhere: bool,
}

impl Tour {
    /// The squares in the order of their numbers, which begin at 0 or 1. A board that has no move on it is none.
    fn numbered(&self, cells: &[String]) -> Option<Answer> {
        let numbers = Vec::from_iter(cells.iter().map(|cell| cell.parse::<i64>().unwrap_or(-1)));
        let first = i64::from(numbers.iter().filter(|number| **number == 0).count() != 1);
        let place =
            |number| numbers.iter().position(|own| *own == number).map(|place| place as i32);
        let moves = Vec::from_iter(
            (first..)
                .map_while(place)
                .filter_map(|place| square([place / self.size, place % self.size])),
        );
        let is_blank = cells.len() > 1 && numbers.iter().all(|number| *number <= 1);
        (!is_blank).then(|| Answer {
            moves: Some(moves),
            text: squares::on_one_line(cells, self.size as usize),
        })
    }
}

impl Subject for Tour {
    fn instance(&self) -> &Instance {
        &self.instance
    }

    fn holes(&self) -> Holes {
        let [row, col] = cell_of(self.start);
        Holes(vec![("n", json!(self.size)), ("row", json!(row + 1)), ("col", json!(col + 1))])
    }

    fn cells(&self, word: &str) -> Option<Vec<String>> {
        squares::cells(word)
    }

    fn readings(&self, rows: &[Row]) -> Vec<Reading> {
        let (grids, unread) = squares::grids(rows, [self.size as usize; 2]);
        let as_grids = Reading {
            answers: grids.iter().filter_map(|cells| self.numbered(cells)).collect(),
            unread,
        };
        let is_full = |path: &[usize], _| path.len() == self.size.pow(2) as usize;
        let as_pairs = squares::as_pairs(rows, is_full).into_iter().filter(|_| grids.is_empty());
        [as_grids].into_iter().chain(as_pairs).collect()
    }

    fn path(&self, held: Held, reading: usize) -> Option<Moves> {
        squares::path(held, reading)
    }

    fn follow(&self, moves: &[usize]) -> Followed {
        let first = moves.first().filter(|first| **first != self.start);
        let own = first.filter(|_| self.starts_anywhere).and_then(|first| {
            self.instance.retyped(&format!("{} {}", self.size, squares::written(&[*first]))).ok()
        });
        let wrong_start = first.filter(|_| own.is_none()).map(|_| None);
        let jumps = moves.iter().skip(1).map(|single| squares::index(*single, [self.size; 2]));
        Followed::of(
            own.as_ref().unwrap_or(&self.instance).start(),
            wrong_start.into_iter().chain(jumps),
        )
    }

    fn written(&self, moves: &[usize]) -> String {
        squares::written(moves)
    }

    fn smaller(&self) -> Vec<String> {
        Vec::new()
    }

    /// With no start given, only those that she gives can be judged. No board under 5 has one from any square.
    fn solutions(&self, most: usize) -> (Vec<Moves>, bool) {
        let read = |line: &str| {
            let rows = Row::of_line(line, &squares::cells);
            squares::as_pairs(&rows, |_, _| false).pop()?.answers.pop()?.moves
        };
        let (all, is_whole) = listed(&self.instance, most, read);
        (all, is_whole && (!self.starts_anywhere || self.size < 5))
    }
}
