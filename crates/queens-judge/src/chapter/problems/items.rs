//! What the problems about a list of items share. A move is an item's place, or that of the first that equals it.

use crate::chapter::holes::Holes;
use crate::chapter::rows::{Row, cell};
use crate::chapter::subject::{Answer, Moves, Reading};
use crate::chapter::ways::{Held, Variable, listed};
use queens_present::Phrase;
use queens_present::problems::Instance;
use queens_run::value::whole_number;
use serde_json::{Value, json};

/// A longer list in a program is not taken for its instance.
const LONGEST: usize = 20;

pub struct Items {
    pub names: Vec<String>,
    /// The K of `choose K`.
    pub length: Option<usize>,
}

/// The text before `choose K`, and K.
pub fn without_length(text: &str) -> Result<(&str, Option<usize>), Phrase> {
    let Some((items, length)) = text.rsplit_once("choose") else { return Ok((text, None)) };
    Ok((items, Some(length.trim().parse().map_err(|_| Phrase::new("instance-choose"))?)))
}

/// Names of one sign each may be run together.
pub fn named_cells(names: &[String], word: &str) -> Option<Vec<String>> {
    let (letters, is_a_name) =
        (Vec::from_iter(word.chars().map(String::from)), names.iter().any(|name| name == word));
    let is_run = !is_a_name && letters.iter().all(|letter| names.contains(letter));
    if is_run {
        Some(letters)
    } else {
        (is_a_name || word.parse::<i64>().is_ok()).then(|| vec![word.into()])
    }
}

pub fn up_to(size: usize) -> Option<String> {
    Some(Vec::from_iter((1..=size).map(|item| item.to_string())).join(" "))
}

/// Those that may be a program's items. An array may be longer than what is in it.
pub fn lists(variables: &[Variable]) -> Vec<Vec<String>> {
    let list = |variable: &Variable| {
        let mut cells = listed(&variable.value)?
            .iter()
            .map(|item| cell(item).filter(|_| !item.is_boolean()))
            .collect::<Option<Vec<_>>>()?;
        let padding = cells.iter().rev().take_while(|cell| *cell == "0").count();
        cells.truncate(cells.len() - if padding > 1 { padding } else { 0 });
        let is_plain =
            cells.iter().all(|cell| cell.chars().all(|c| c.is_alphanumeric() || c == '-'));
        (is_plain && cells.len() <= LONGEST && cells.iter().any(|cell| *cell != cells[0]))
            .then_some(cells)
    };
    variables.iter().filter_map(list).collect()
}

pub fn numbers(variables: &[Variable]) -> impl Iterator<Item = (&str, usize)> {
    variables.iter().filter_map(|variable| {
        Some((&*variable.name, whole_number(&variable.value)?.try_into().ok()?))
    })
}

/// For permutations and subsets: a list, or else the numbers up to some N, with any length that may be meant.
pub fn held_in(variables: &[Variable]) -> Vec<String> {
    let mut lists = lists(variables);
    if lists.is_empty() {
        let sizes = numbers(variables).filter(|(_, n)| (2..=LONGEST).contains(n));
        lists.extend(sizes.map(|(_, n)| Vec::from_iter((1..=n).map(|item| item.to_string()))));
    }
    let whole = lists.iter().map(|list| list.join(" "));
    let lengths = lists.iter().flat_map(|list| {
        // `l` and `r` are the ends of what is left.
        let has_ends = numbers(variables).any(|(name, _)| name == "l");
        let named = numbers(variables)
            .filter(move |(name, k)| {
                !(has_ends && *name == "r") && (*k < list.len() || *name == "k")
            })
            .filter(|(name, k)| {
                // An `n` that is one short of the list may be its last index.
                let is_named = ["k", "m", "r", "size", "length"].contains(name)
                    || (*name == "n" && k + 1 < list.len());
                is_named && (1..=list.len()).contains(k)
            });
        named.map(|(_, k)| format!("{} choose {k}", list.join(" ")))
    });
    whole.chain(lengths).collect()
}

impl Items {
    pub fn of(instance: &Instance, length: Option<usize>) -> Self {
        let names = instance.written().split(' ').take_while(|word| *word != "=");
        Self { names: names.map(String::from).collect(), length }
    }

    pub fn holes(&self) -> Holes {
        let item = |name: &String| name.parse::<i64>().map_or(json!(name), Value::from);
        let mut all = vec![
            ("items", self.names.iter().map(item).collect()),
            ("n", json!(self.names.len())),
            ("word", json!(self.names.concat())),
        ];
        all.extend(self.length.map(|length| ("k", json!(length))));
        Holes(all)
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|own| own == name)
    }

    pub fn cells(&self, word: &str) -> Option<Vec<String>> {
        named_cells(&self.names, word)
    }

    pub fn reading(&self, rows: &[Row]) -> Reading {
        let answer = |cells: &[String]| Answer {
            moves: cells.iter().map(|cell| self.place(cell)).collect(),
            text: if cells.is_empty() { "[]".into() } else { cells.join(" ") },
        };
        // Where items are run together, as in `abc acb`, each word is an answer.
        let of_row = |row: &Row| {
            let mut rest = &row.cells[..];
            match row.words.iter().any(|size| *size > 1) {
                true => row
                    .words
                    .iter()
                    .filter_map(|size| rest.split_off(..*size))
                    .map(answer)
                    .collect(),
                false => vec![answer(rest)],
            }
        };
        Reading { answers: rows.iter().flat_map(of_row).collect(), unread: 0 }
    }

    /// Its items themselves, or their indices from 0 or from 1.
    pub fn path(&self, held: Held, reading: usize) -> Option<Moves> {
        let by_index =
            |index: usize, first: usize| self.place(self.names.get(index.checked_sub(first)?)?);
        match (held, reading) {
            (Held::List(list), 0) => {
                let cells = list.iter().map(cell).collect::<Option<Vec<_>>>()?;
                // A string may have spaces or commas between its items.
                match cells.iter().any(|cell| [" ", ","].contains(&&**cell)) {
                    true => cells
                        .concat()
                        .split([' ', ','])
                        .filter(|word| !word.is_empty())
                        .map(|word| self.place(word))
                        .collect(),
                    false => cells.iter().map(|cell| self.place(cell)).collect(),
                }
            }
            (Held::List(list), _) => {
                list.iter().map(|item| by_index(item.as_u64()? as usize, reading - 1)).collect()
            }
            (Held::Marks(marks), 0 | 1) => marks
                .iter()
                .map(|mark| by_index(mark.col, reading).filter(|_| mark.row.is_none()))
                .collect(),
            _ => None,
        }
    }

    /// For each move, an item that equals it and has not been taken yet, if there is one.
    pub fn places(&self, moves: &[usize]) -> Vec<Option<usize>> {
        let place = |(depth, single): (usize, &usize)| {
            let before = moves[..depth].iter().filter(|own| *own == single).count();
            (0..self.names.len())
                .filter(|place| self.names[*place] == self.names[*single])
                .nth(before)
        };
        moves.iter().enumerate().map(place).collect()
    }

    pub fn written(&self, moves: &[usize]) -> String {
        let names = Vec::from_iter(moves.iter().map(|single| &*self.names[*single]));
        if names.is_empty() { "[]".into() } else { names.join(" ") }
    }

    /// With one item less, the last first, so that `1 2 3` stays a count from 1. `rest` follows the items.
    pub fn smaller(&self, rest: &str) -> Vec<String> {
        let count = self.names.len();
        let without = |place| {
            Vec::from_iter((0..count).filter(|own| *own != place).map(|own| &*self.names[own]))
                .join(" ")
        };
        let length = self.length.map_or(String::new(), |length| format!(" choose {length}"));
        let fewer = (0..count).rev().filter(|_| count > self.length.unwrap_or(1).max(1));
        let shorter = self
            .length
            .filter(|length| *length > 1)
            .map(|length| format!("{} choose {}", without(count), length - 1));
        fewer.map(|place| without(place) + &length + rest).chain(shorter).collect()
    }
}

/// Takes those of the items, and leaves the others, as far as the `end` or the last that is taken.
pub fn decisions(taken: &[Option<usize>], end: usize) -> Vec<Option<usize>> {
    let legal = Vec::from_iter(taken.iter().map_while(|place| *place));
    let end = legal.iter().map(|place| place + 1).max().unwrap_or(0).max(end);
    let each = (0..end).map(|place| Some(usize::from(!legal.contains(&place))));
    each.chain((legal.len() < taken.len()).then_some(None)).collect()
}
