//! Boards in which only the queens' places count, whatever is drawn around them.
//!
//! This reads blank and chequered squares, large or uneven cells, and boards side by side.

use super::lines::is_prose;
use queens_core::Size;
use std::collections::{BTreeMap, BTreeSet};

/// Fewer places than this are more likely to be a list's bullets.
const LEAST_COLUMNS: usize = 4;
const MOST_ACROSS: usize = 8;
const MOST_PROPOSED: usize = 4;
const LONGEST_LINE: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Places {
    pub queen: char,
    /// How far along its line each column is, in characters.
    columns: Vec<usize>,
    pub size: usize,
}

impl Places {
    /// The symbols that, in the most lines, stand once for each board and wander from line to line.
    pub fn all_in(text: &str) -> Vec<Self> {
        let mut found: BTreeMap<(char, usize), (usize, BTreeSet<usize>)> = BTreeMap::new();
        for line in
            text.lines().filter(|line| line.len() <= LONGEST_LINE && !is_prose(line)).take(2_000)
        {
            let mut places: BTreeMap<char, Vec<usize>> = BTreeMap::new();
            let marks = line.chars().enumerate().filter(|(_, c)| !" \t[]{}(),|".contains(*c));
            marks.for_each(|(at, symbol)| places.entry(symbol).or_default().push(at));
            for (symbol, places) in places.into_iter().filter(|it| it.1.len() <= MOST_ACROSS) {
                let (lines, columns) = found.entry((symbol, places.len())).or_default();
                *lines += places.len();
                columns.extend(places);
            }
        }
        let propose =
            |((queen, across), (lines, places)): ((char, usize), (usize, BTreeSet<usize>))| {
                let columns = evenly_spaced(&places)
                    .filter(|_| across == 1)
                    .unwrap_or(places.into_iter().collect());
                let size = columns.len() / across;
                let is_a_board = size >= LEAST_COLUMNS
                    && Size::new(size).is_ok()
                    && size * across == columns.len();
                is_a_board
                    .then_some(((!queen.is_ascii_digit(), lines), Self { queen, columns, size }))
            };
        let mut all = Vec::from_iter(found.into_iter().filter_map(propose));
        all.sort_by_key(|(rank, _)| std::cmp::Reverse(*rank));
        all.into_iter().take(MOST_PROPOSED).map(|(_, places)| places).collect()
    }

    pub fn boards_across(&self) -> usize {
        self.columns.len() / self.size
    }

    /// Whether it is as wide as a row, and has only blank squares.
    pub fn is_blank_row(&self, line: &str) -> bool {
        line.trim().is_empty() && self.columns.last().is_some_and(|last| line.len() > *last)
    }

    /// For each queen in a row of the drawing, her board and her column on it.
    pub fn queens_in(&self, line: &str) -> Option<Vec<(usize, i32)>> {
        (line.len() <= LONGEST_LINE && line.contains(self.queen) && !is_prose(line))
            .then_some(())?;
        let marks = line.chars().enumerate().filter(|(_, symbol)| *symbol == self.queen);
        let columns = marks.map(|(at, _)| self.columns.binary_search(&at).ok());
        columns.map(|it| it.map(|col| (col / self.size, (col % self.size) as i32))).collect()
    }
}

/// A wrong program may never use some column.
fn evenly_spaced(places: &BTreeSet<usize>) -> Option<Vec<usize>> {
    let gaps = || places.iter().zip(places.iter().skip(1)).map(|(left, right)| right - left);
    let gap = gaps().min().filter(|least| gaps().all(|gap| gap % least == 0))?;
    Some((*places.first()?..=*places.last()?).step_by(gap).collect())
}

#[test]
fn two_chequered_boards_side_by_side() {
    let text = "#Q#.  #.Q.\n.#.Q  Q#.#\nQ.#.  #.#Q\n.#Q#  .Q.#\n";
    let wider = text.to_owned() + "#.Q.  #Q#.\n";
    let places = Places::all_in(&wider).into_iter().find(|it| it.queen == 'Q').unwrap();
    assert_eq!((places.size, places.boards_across()), (4, 2));
    assert_eq!(places.queens_in(".#.Q  Q#.#"), Some(vec![(0, 3), (1, 0)]));
}
