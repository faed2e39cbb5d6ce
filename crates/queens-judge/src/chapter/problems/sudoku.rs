//! Sudoku. A move is ten times an empty cell, and its digit.

use crate::chapter::followed::Followed;
use crate::chapter::holes::Holes;
use crate::chapter::rows::Row;
use crate::chapter::subject::{About, Answer, For, Form, Moves, Reading, Subject, Variant, opened};
use crate::chapter::ways::{Held, Variable, table};
use crate::task::Part;
use queens_present::problems::{Cuts, Instance, ProblemName};
use serde_json::{Value, json};

pub static ABOUT: About = About {
    problem: ProblemName::Sudoku,
    names: "sudoku suduko sudoko shudu",
    lookalikes: "",
    parts: &[Part::Any(1), Part::Exists],
    forms: &[Form {
        variants: &[Variant::Plain],
        entries: &[("solveSudoku", Variant::Plain)],
        calls: &["{cells}", "{grid}", "{grid}, 0, 0", "{word}"],
        inputs: &["{grid}", "{lines}", "{digits}", "{cells}", "{n}\n{grid}", "1\n{grid}", "{word}"],
        tests: &[
            (
                For::All,
                "..35..6245..269.31261.3.95819685..473.51.78.2.27643195.52.78.13418326579.3941.2..",
            ),
            (
                For::All,
                ".3467891267219534819834256785976142342685379171392485696153728428741963534528617.",
            ),
            (
                For::Others,
                "39215.678158.639247649..315436.1.2892814.95.75.9..2.6.6.7.95842..5276.93923841.56",
            ),
            // These go wrong if the test of a row, a column or a box leaves out its first or last cell.
            (
                For::All,
                "...35.48.18.2.9..3...8.1.254..5.26795.9..63...674......7412..9.8..6..2..65.....3.",
            ),
            (
                For::All,
                "4163..758...85.61..956.7.2.5.8.6....9..1482......3..96.5..8.3477.149.........3...",
            ),
            (
                For::All,
                "74.5.62.12.5.84.7....1.7.5.9..6..51...6.7......42157....3..16.2..7...1..6.1..3897",
            ),
            (
                For::All,
                "43728..56..8.15...195..47..67.5..93..2...1.......7..4.781.4.5.335.8......4..53.8.",
            ),
            // And this, if it leaves out any of the three.
            (
                For::All,
                "...3.6..13..942..69.68..2...247395.8513.287..7...15...........5.67594..28..16.9..",
            ),
            // No cell of this is forced for long, and the boxes off the diagonal matter.
            (
                For::All,
                "....6.9.493.2.45.7..5.....26..4.9.837.38......9.......5.7.9..2..8...1..9....25...",
            ),
            (
                For::All,
                "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
            ),
        ],
    }],
    fills_in: true,
    open: |text, _| {
        let instance = opened(ProblemName::Sudoku, text, Cuts::NONE)?;
        let given = instance
            .written()
            .replace('\n', "")
            .chars()
            .map(|cell| digit(&cell.to_string()))
            .collect();
        Ok(Box::new(Sudoku { instance, given }))
    },
    of_size: |_| None,
    held_in,
};

/// Whatever is no digit is an empty cell.
fn digit(cell: &str) -> usize {
    cell.parse().unwrap_or(0)
}

fn text(digits: &[usize]) -> String {
    digits.iter().map(|digit| if *digit == 0 { ".".into() } else { digit.to_string() }).collect()
}

fn held_in(variables: &[Variable]) -> Vec<String> {
    let puzzle = |variable: &Variable| {
        let digits =
            Vec::from_iter(table(&variable.value)?.concat().iter().map(|cell| digit(cell)));
        (digits.contains(&0) && digits.iter().any(|digit| *digit > 1)).then(|| text(&digits))
    };
    variables.iter().filter_map(puzzle).collect()
}

struct Sudoku {
    instance: Instance,
    given: Vec<usize>,
}

impl Sudoku {
    fn side(&self) -> usize {
        self.given.len().isqrt()
    }

    fn filled(&self, moves: &[usize]) -> Vec<usize> {
        let mut digits = self.given.clone();
        moves.iter().for_each(|single| digits[single / 10] = single % 10);
        digits
    }
}

impl Subject for Sudoku {
    fn instance(&self) -> &Instance {
        &self.instance
    }

    fn holes(&self) -> Holes {
        let rows = || self.given.chunks(self.side());
        Holes(vec![
            ("grid", rows().map(|row| json!(row)).collect()),
            (
                "cells",
                rows().map(|row| Value::from_iter(text(row).chars().map(String::from))).collect(),
            ),
            ("lines", rows().map(text).collect()),
            (
                "digits",
                json!(Vec::from_iter(rows().map(|row| text(row).replace('.', "0"))).join("\n")),
            ),
            ("word", json!(text(&self.given))),
            ("n", json!(self.side())),
        ])
    }

    fn cells(&self, word: &str) -> Option<Vec<String>> {
        word.chars()
            .all(|c| c.is_ascii_digit() || "._*".contains(c))
            .then(|| word.chars().map(String::from).collect())
    }

    fn readings(&self, rows: &[Row]) -> Vec<Reading> {
        // A rule between the boxes may be drawn with the signs for an empty cell.
        let has_digits = |row: &&Row| {
            row.cells.iter().any(|cell| cell.parse::<u8>().is_ok())
                || row.cells.len() == self.side()
        };
        let (own, others): (Vec<_>, Vec<_>) =
            rows.iter().filter(has_digits).partition(|row| row.cells.len() % self.side() == 0);
        let digits = Vec::from_iter(own.iter().flat_map(|row| &row.cells).map(|cell| digit(cell)));
        let answer = |grid: &[usize]| {
            let entries =
                (0..).zip(grid.iter().zip(&self.given)).filter(|(_, (own, given))| own != given);
            let keeps_givens = grid
                .iter()
                .zip(&self.given)
                .all(|(own, given)| *own <= self.side() && (*given == 0 || own == given));
            Answer {
                moves: keeps_givens
                    .then(|| entries.map(|(cell, (own, _))| 10 * cell + own).collect()),
                text: text(grid),
            }
        };
        // The puzzle as it was says that there is no solution, or is shown before one.
        let answers = digits
            .chunks_exact(self.given.len())
            .filter(|grid| **grid != self.given)
            .map(answer)
            .collect();
        vec![Reading {
            answers,
            unread: others.len() + digits.len() % self.given.len() / self.side(),
        }]
    }

    fn path(&self, held: Held, reading: usize) -> Option<Moves> {
        let (Held::Marks(marks), side) = (held, self.side()) else { return None };
        let entry = |mark: &crate::chapter::ways::Mark| {
            let col = mark.col.checked_sub(reading)?;
            let cell =
                mark.row.map_or(Some(col), |row| Some(row.checked_sub(reading)? * side + col))?;
            (cell < self.given.len() && digit(&mark.value) < 10)
                .then(|| 10 * cell + digit(&mark.value))
        };
        marks.iter().map(entry).collect()
    }

    fn follow(&self, moves: &[usize]) -> Followed {
        Followed::of(self.instance.start(), moves.iter().copied().map(Some))
    }

    fn is_a_set(&self) -> bool {
        true
    }

    fn written(&self, moves: &[usize]) -> String {
        text(&self.filled(moves))
    }

    fn name(&self, single: usize) -> String {
        format!(
            "r{}c{} = {}",
            single / 10 / self.side() + 1,
            single / 10 % self.side() + 1,
            single % 10
        )
    }

    /// With a half, a quarter or less of its empty cells filled in.
    fn smaller(&self) -> Vec<String> {
        let solution = self.solutions(1).0.pop().unwrap_or_default();
        let sizes = std::iter::successors(Some(solution.len() / 2), |size| Some(size / 2))
            .take_while(|size| *size > 0);
        sizes
            .take(3)
            .flat_map(|size| solution.chunks(size).rev().map(|part| self.written(part)))
            .collect()
    }
}
