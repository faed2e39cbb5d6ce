//! The ways in which a value can be read as a board.

use queens_run::value::{items, whole_number};
use serde_json::Value;
use std::borrow::Cow;
use std::collections::BTreeSet;

/// The queens of each column, a bit for each row. A list that is still short has fewer columns.
pub type Columns = Vec<u32>;

/// How a number names a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counting {
    FromZero,
    FromOne,
    Bit,
}

impl Counting {
    pub const ALL: [Self; 3] = [Self::FromZero, Self::FromOne, Self::Bit];

    pub fn index(self, number: i64) -> Option<usize> {
        let number = usize::try_from(number).ok()?;
        match self {
            Self::FromZero => Some(number),
            Self::FromOne => number.checked_sub(1),
            Self::Bit => number.is_power_of_two().then(|| number.ilog2() as usize),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Reading {
    /// A row for each column, after that many unused cells.
    List { unused: usize, counting: Counting },
    /// The square of each queen.
    Pairs { column_first: bool, counting: Counting },
    /// With `is_queen` false, the symbol is that of an empty square.
    Grid { unused: usize, column_first: bool, symbol: Value, is_queen: bool },
}

fn cells(value: &Value) -> Option<Cow<'_, [Value]>> {
    let letter = |c: char| c.to_digit(10).map_or(c.to_string().into(), Value::from);
    let letters = |text: &str| text.chars().map(letter).collect();
    items(value).map(Cow::from).or_else(|| value.as_str().map(letters))
}

/// A table, which may be written as one list.
fn table(value: &Value, n: usize) -> Option<Vec<Cow<'_, [Value]>>> {
    match value.get("items").unwrap_or(value).as_array()? {
        flat if flat.len() == n * n && !flat[0].is_array() => {
            Some(flat.chunks(n).map(Cow::from).collect())
        }
        lines => lines.iter().map(cells).collect(),
    }
}

impl Reading {
    /// All that are worth trying on a variable that has had these values.
    pub fn all_for(values: &[Value], n: usize) -> Vec<Self> {
        let (mut all, both) = (Vec::new(), [true, false]);
        let lists = values.iter().filter(|it| it.get("set").is_none()).filter_map(cells);
        // Marks hold nothing but 0 and 1, and what always has two items is one square.
        let is_square = values.iter().filter_map(cells).all(|list| list.len() == 2);
        if !is_square
            && lists
                .into_iter()
                .any(|it| it.iter().any(|it| whole_number(it).is_some_and(|it| it > 1)))
        {
            // A first cell that keeps changing is in use.
            let firsts =
                values.iter().filter_map(cells).filter_map(|list| whole_number(list.first()?));
            let most_unused = usize::from(BTreeSet::from_iter(firsts).len() <= 2);
            for counting in Counting::ALL {
                all.extend((0..=most_unused).map(|unused| Self::List { unused, counting }));
            }
        }
        // A list of all the squares is no board.
        let are_few = values.iter().filter_map(items).all(|pairs| pairs.len() <= 2 * n);
        if are_few
            && values
                .iter()
                .filter_map(items)
                .flatten()
                .any(|it| it.get(1).is_some() && it.get(3).is_none())
        {
            for counting in [Counting::FromZero, Counting::FromOne] {
                all.extend(both.map(|column_first| Self::Pairs { column_first, counting }));
            }
        }
        let mut symbols: Vec<(Value, usize)> = Vec::new();
        let grids = Vec::from_iter(values.iter().filter_map(|it| table(it, n)));
        for cell in grids.iter().flatten().filter(|line| line.len() >= n).flat_map(|it| it.iter()) {
            let is_full = symbols.len() > 20;
            match symbols.iter_mut().find(|(symbol, _)| symbol == cell) {
                Some((_, count)) => *count += 1,
                None if is_full || cell.is_array() => {}
                None => symbols.push((cell.clone(), 1)),
            }
        }
        symbols.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        // What fills most of the grid, and did from the start, is no queen.
        let is_first = |symbol: &Value| {
            grids.iter().flatten().next().is_some_and(|line| {
                2 * line.iter().filter(|cell| *cell == symbol).count() > line.len()
            })
        };
        let is_blank = symbols.first().is_some_and(|(symbol, _)| is_first(symbol));
        let queens =
            symbols.iter().skip(is_blank.into()).rev().take(4).map(|(symbol, _)| (symbol, true));
        let empty =
            symbols.first().filter(|_| symbols.len() > 2).map(|(symbol, _)| (symbol, false));
        // A grid that is counted from 1 has a line to spare.
        let has_spare = grids.iter().any(|grid| grid.len() > n);
        for (symbol, is_queen) in queens.chain(empty) {
            for (unused, column_first) in [(0, true), (0, false), (1, true), (1, false)]
                .into_iter()
                .filter(|(unused, _)| *unused == 0 || has_spare)
            {
                all.push(Self::Grid { unused, column_first, symbol: symbol.clone(), is_queen });
            }
        }
        all
    }

    pub fn read(&self, value: &Value, n: usize) -> Option<Columns> {
        let index =
            |it: &Value, counting: Counting| counting.index(whole_number(it)?).filter(|it| *it < n);
        let mut columns = vec![0; n];
        let mut put = |column_first: bool, first: usize, second: usize| match column_first {
            true => columns[first] |= 1 << second,
            false => columns[second] |= 1 << first,
        };
        match *self {
            Self::List { unused, counting } => {
                let bit = |cell| index(cell, counting).map_or(0, |row| 1 << row);
                return Some(cells(value)?.iter().skip(unused).take(n).map(bit).collect());
            }
            Self::Pairs { column_first, counting } => {
                for pair in items(value)? {
                    let square = index(&pair[0], counting).zip(index(&pair[1], counting));
                    square.inspect(|(first, second)| put(column_first, *first, *second));
                }
            }
            Self::Grid { unused, column_first, ref symbol, is_queen } => {
                for (first, line) in table(value, n)?.iter().skip(unused).take(n).enumerate() {
                    let line = line.iter().skip(unused).take(n).enumerate();
                    let queens = line.filter(|(_, cell)| (*cell == symbol) == is_queen);
                    queens.for_each(|(second, _)| put(column_first, first, second));
                }
            }
        }
        Some(columns)
    }

    /// Whether the program fills rows, if its board shows that: a first index is a row.
    pub fn fills_rows(&self) -> Option<bool> {
        match self {
            Self::List { .. } => None,
            Self::Pairs { column_first, .. } | Self::Grid { column_first, .. } => {
                Some(*column_first)
            }
        }
    }
}
