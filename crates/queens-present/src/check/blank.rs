//! Boards whose empty squares are spaces, so that a row is only a queen and its indent.

use super::grid::Symbols;
use queens_core::Size;
use std::collections::{BTreeMap, BTreeSet};

/// Filling in makes a text many times longer. The solutions of N = 13 fit in this.
const LARGEST_TEXT: usize = 32 << 20;
const EMPTY: char = '␣';
/// Fewer indents than this are more likely to be a list's bullets.
const LEAST_COLUMNS: usize = 4;

/// The text with a mark on each empty square, if it has such boards. Lines keep their numbers.
pub fn filled_in(text: String) -> String {
    let Some((queen, columns)) = queen_and_columns(&text) else { return text };
    let has_queens = |line: &str| {
        (1..=2).contains(&marks(line).take(3).count())
            && marks(line).all(|(at, symbol)| symbol == queen && columns.contains(&at))
    };
    let is_single_spaced = text
        .lines()
        .zip(text.lines().skip(1))
        .any(|(one, next)| has_queens(one) && has_queens(next));
    let (mut filled, mut row) = (String::new(), 0);
    for line in text.lines() {
        // A row that has lost its queen looks like a gap between two boards.
        let is_vacant = marks(line).next().is_none()
            && ((row > 0 && is_single_spaced) || columns.last().is_some_and(|it| line.len() > *it));
        if is_vacant || has_queens(line) {
            let square = |col: &usize| marks(line).find(|it| it.0 == *col).map_or(EMPTY, |it| it.1);
            filled.extend(columns.iter().map(square));
            row = (row + 1) % columns.len();
        } else {
            filled += line;
            row = 0;
        }
        filled.push('\n');
    }
    filled
}

/// What is not a space, and where.
fn marks(line: &str) -> impl Iterator<Item = (usize, char)> {
    line.chars().enumerate().filter(|(_, symbol)| *symbol != ' ')
}

/// The symbol that stands alone at the most indents, and the indent of each column.
fn queen_and_columns(text: &str) -> Option<(char, Vec<usize>)> {
    if text.len() > LARGEST_TEXT {
        return None;
    }
    let mut indents: BTreeMap<char, BTreeSet<usize>> = BTreeMap::new();
    for line in text.lines() {
        let rest = line.trim_start_matches(' ');
        let lone = rest.trim_end().parse::<char>().ok();
        if let Some(symbol) = lone.filter(|it| !it.is_ascii_digit() && !"[]{}(),".contains(*it)) {
            indents.entry(symbol).or_default().insert(line.len() - rest.len());
        }
    }
    let (queen, indents) = indents.into_iter().max_by_key(|(_, indents)| indents.len())?;
    let gaps = indents.iter().zip(indents.iter().skip(1)).map(|(left, right)| right - left);
    // A wrong program may leave a column out.
    let columns = (*indents.first()?..=*indents.last()?).step_by(gaps.min()?);
    let n = columns.clone().count();
    let is_a_board = n >= LEAST_COLUMNS && Size::new(n).is_ok();
    (is_a_board && Symbols::of(text).is_none()).then(|| (queen, columns.collect()))
}
