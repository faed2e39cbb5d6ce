//! What the problems about a path from square to square share. A move is a square, which may be just off the grid.

use super::items::numbers;
use crate::chapter::rows::Row;
use crate::chapter::subject::{Answer, Moves, Reading};
use crate::chapter::ways::Variable;
use crate::chapter::ways::{Held, listed};
use queens_core::problems::maze::Cell;
use queens_run::value::whole_number;

/// Wider than any grid, with a margin on each side.
const WIDTH: i32 = 64;
const MARGIN: i32 = 3;

pub fn square(cell: Cell) -> Option<usize> {
    let [row, col] = cell.map(|place| place + MARGIN);
    [row, col]
        .iter()
        .all(|place| (0..WIDTH).contains(place))
        .then_some((row * WIDTH + col) as usize)
}

pub fn cell_of(square: usize) -> Cell {
    [square as i32 / WIDTH - MARGIN, square as i32 % WIDTH - MARGIN]
}

/// Counted row by row, if it is on a grid of that size.
pub fn index(square: usize, [rows, cols]: Cell) -> Option<usize> {
    let [row, col] = cell_of(square);
    ((0..rows).contains(&row) && (0..cols).contains(&col)).then_some((row * cols + col) as usize)
}

pub fn written(moves: &[usize]) -> String {
    let names = moves
        .iter()
        .map(|single| cell_of(*single))
        .map(|[row, col]| format!("r{}c{}", row + 1, col + 1));
    if moves.is_empty() { "[]".into() } else { Vec::from_iter(names).join(" ") }
}

/// The pairs of numbers that are named as a row and its column are, each with the row's name.
pub fn held_in(variables: &[Variable]) -> impl Iterator<Item = (&str, [usize; 2])> {
    numbers(variables).filter_map(|(name, row)| {
        let partners = [("row", "col"), ("row", "column"), ("x", "y"), ("r", "c"), ("i", "j")]
            .map(|(own, other)| name.replacen(own, other, 1));
        let (_, col) = numbers(variables)
            .find(|(other, _)| *other != name && partners.iter().any(|partner| partner == other))?;
        Some((name, [row, col]))
    })
}

/// The letters of `r2c3` are no prose.
pub fn cells(word: &str) -> Option<Vec<String>> {
    ["r", "c"]
        .contains(&word)
        .then(Vec::new)
        .or(word.parse::<i64>().is_ok().then(|| vec![word.into()]))
}

/// The pairs in a list, or the marks on a grid, counted from 0, 1 or 2: a grid may have a border.
pub fn path(held: Held, first: usize) -> Option<Moves> {
    let at = |row: i64, col: i64| {
        square([row, col].map(|place| place.clamp(-99, 99) as i32 - first as i32))
    };
    let pair = |item| match &listed(item)?[..] {
        [row, col] => at(whole_number(row)?, whole_number(col)?),
        _ => None,
    };
    match held {
        Held::List(list) => list.iter().map(pair).collect(),
        Held::Marks(marks) => {
            marks.iter().map(|mark| at(mark.row? as i64, mark.col as i64)).collect()
        }
    }
}

/// Rows that are nothing but pairs, from 0 and from 1. `begins` says whether a square begins another path.
pub fn as_pairs(rows: &[Row], begins: impl Fn(&[usize], usize) -> bool) -> Vec<Reading> {
    let numbers = rows
        .iter()
        .map(|row| row.numbers().filter(|numbers| numbers.len() % 2 == 0))
        .collect::<Option<Vec<_>>>();
    let numbers = numbers.unwrap_or_default().concat();
    let reading = |first: i64| {
        let mut paths = Vec::<Moves>::new();
        for pair in numbers.as_chunks::<2>().0 {
            let next = square(pair.map(|place| (place - first).clamp(-99, 99) as i32))?;
            match paths.last_mut().filter(|path| !begins(path, next)) {
                Some(path) => path.push(next),
                None => paths.push(vec![next]),
            }
        }
        let answers = Vec::from_iter(
            paths.into_iter().map(|path| Answer { text: written(&path), moves: Some(path) }),
        );
        (!answers.is_empty()).then_some(Reading { answers, unread: 0 })
    };
    [0, 1].into_iter().filter_map(reading).collect()
}

/// The whole grids of that size among those rows, each as its cells, and how many rows are left over.
pub fn grids(rows: &[Row], [height, width]: [usize; 2]) -> (Vec<Vec<String>>, usize) {
    let run_together = |row: &Row| Vec::from_iter(row.cells.concat().chars().map(String::from));
    let fitted = rows.iter().flat_map(|row| {
        [row.cells.clone(), run_together(row)].into_iter().find(|cells| cells.len() == width)
    });
    let fitted = Vec::from_iter(fitted);
    let whole = Vec::from_iter(fitted.chunks_exact(height).map(<[_]>::concat));
    let unread = rows.len() - whole.len() * height;
    (whole, unread)
}

/// For a message.
pub fn on_one_line(cells: &[String], width: usize) -> String {
    Vec::from_iter(cells.chunks(width).map(|row| row.join(" "))).join(" / ")
}
