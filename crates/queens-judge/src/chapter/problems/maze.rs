//! A maze. Its answers are moves, squares, or grids with the way marked.

use super::squares::{self, cell_of, square};
use crate::chapter::followed::Followed;
use crate::chapter::holes::Holes;
use crate::chapter::rows::Row;
use crate::chapter::subject::{
    About, Answer, For, Form, Moves, Reading, Subject, Variant, listed, opened,
};
use crate::chapter::ways::{Held, Variable, table};
use crate::task::Part;
use queens_core::problems::maze::{Cell, MOVES, moved};
use queens_present::problems::{Cuts, Instance, ProblemName};
use serde_json::{Value, json};
use std::collections::{HashMap, HashSet};

pub static ABOUT: About = About {
    problem: ProblemName::Maze,
    names: "maze labyr migong",
    lookalikes: "shortest",
    parts: &[Part::All, Part::Any(1), Part::Count, Part::Exists],
    forms: &[Form {
        variants: &[Variant::Plain, Variant::Forward],
        entries: &[],
        calls: &["{grid}", "{grid}, {n}", "{walls}", "{lines}"],
        inputs: &[
            "{n}\n{grid}",
            "{rows} {cols}\n{grid}",
            "{rows}\n{cols}\n{grid}",
            "{n}\n{walls}",
            "{rows} {cols}\n{walls}",
            "{rows} {cols}\n{lines}",
            "{n}\n{lines}",
            "{grid}",
        ],
        // Textbooks' mazes are square.
        tests: &[
            (For::All, "S.#./..../#.#./#..E"),
            (For::All, "S.#/.#./#.E"),
            (For::All, "S./#E"),
            (For::All, "S../.##/..E"),
            (For::All, "S..#/.#../...#/##.E"),
            (For::All, "S../.../..E"),
            (For::All, "S..../####./...../.####/....E"),
            (For::All, "S#.../.#.#./.#.#./...#./####E"),
            (For::All, "S...#/.#.../.#.#./...../#.#.E"),
        ],
    }],
    fills_in: false,
    open: |text, variant| {
        let instance = opened(ProblemName::Maze, text, Cuts::NONE)?;
        let rows = instance.written().lines().map(|row| row.chars().collect()).collect();
        Ok(Box::new(Maze { instance, rows, is_forward: variant == Variant::Forward }))
    },
    of_size: |size| Some(format!("{size}x{size}")),
    held_in,
};

/// A grid with its ends marked, or one of two symbols. Its search begins at the start, and the end is named or a corner.
fn held_in(variables: &[Variable]) -> Vec<String> {
    let is_an_end = |name: &str| {
        ["dest", "end", "goal", "target", "exit"].iter().any(|word| name.contains(word))
            || ["xe", "ex", "er", "dr", "tx"].contains(&name)
    };
    let square = |is_end: bool| {
        squares::held_in(variables)
            .find(|(name, _)| is_an_end(name) == is_end)
            .map(|(_, square)| square)
    };
    let maze = |variable: &Variable| {
        let mut rows = table(&variable.value)?;
        rows.retain(|row| !row.is_empty());
        let start = square(false).unwrap_or_default();
        let (open, mut symbols) = (rows.get(start[0])?.get(start[1])?.clone(), rows.concat());
        symbols.sort();
        symbols.dedup();
        if symbols.iter().any(|symbol| symbol == "S") {
            return Some(Vec::from_iter(rows.iter().map(|row| row.concat())).join("/"));
        }
        // An array may be larger than its maze.
        if open != "0" {
            let used = |row: &Vec<String>| {
                row.iter().rposition(|cell| cell != "0").map_or(0, |col| col + 1)
            };
            let width = rows.iter().map(used).max()?;
            rows.truncate(rows.iter().rposition(|row| used(row) > 0)? + 1);
            rows.iter_mut().for_each(|row| row.truncate(width));
        }
        let corner = [rows.len() - 1, rows[0].len().checked_sub(1)?];
        let is_corner = |value: &Value| {
            *value == json!(corner) || corner.iter().any(|place| *value == json!(place))
        };
        let is_usual = start == [0, 0]
            && variables.iter().filter(|own| is_an_end(&own.name)).all(|own| is_corner(&own.value));
        let end = square(true).or(is_usual.then_some(corner))?;
        let drawn = |square: [usize; 2], cell: &String| match () {
            _ if square == start => 'S',
            _ if square == end => 'E',
            _ => {
                if *cell == open {
                    '.'
                } else {
                    '#'
                }
            }
        };
        let lines = (0..).zip(&rows).map(|(row, cells)| {
            String::from_iter((0..).zip(cells).map(|(col, cell)| drawn([row, col], cell)))
        });
        let has_walls = symbols.len() == 2 || symbols.len() == 1 && variable.name.contains("maze");
        (rows.len() > 1 && has_walls && *rows.get(end[0])?.get(end[1])? == open)
            .then(|| Vec::from_iter(lines).join("/"))
    };
    variables.iter().filter_map(maze).collect()
}

struct Maze {
    instance: Instance,
    /// Of `S`, `E`, `.` and `#`.
    rows: Vec<Vec<char>>,
    is_forward: bool,
}

impl Maze {
    fn size(&self) -> [usize; 2] {
        [self.rows.len(), self.rows[0].len()]
    }

    fn all(&self) -> impl Iterator<Item = (Cell, char)> {
        (0..)
            .zip(&self.rows)
            .flat_map(|(row, own)| (0..).zip(own).map(move |(col, symbol)| ([row, col], *symbol)))
    }

    fn end(&self, letter: char) -> usize {
        self.all()
            .find(|(_, symbol)| *symbol == letter)
            .and_then(|(cell, _)| square(cell))
            .unwrap_or(0)
    }

    fn way(&self, from: usize, to: usize) -> Option<usize> {
        let is_allowed = |way: &usize| !self.is_forward || "DR".contains(MOVES[*way].0);
        (0..MOVES.len()).find(|way| moved(cell_of(from), *way) == cell_of(to)).filter(is_allowed)
    }

    fn walked(&self, letters: &str) -> Option<Moves> {
        letters.chars().try_fold(vec![self.end('S')], |mut path, letter| {
            let way = MOVES.iter().position(|(own, _)| *own == letter.to_ascii_uppercase())?;
            path.push(square(moved(cell_of(*path.last()?), way))?);
            Some(path)
        })
    }

    /// The ways from the start that take in all those squares and no other. A mark on a wall does not stop them.
    fn orders(
        &self,
        path: &mut Moves,
        marked: &[usize],
        (found, budget): (&mut Vec<Moves>, &mut usize),
    ) {
        let last = path[path.len() - 1];
        found.extend((path.len() == marked.len() && last == self.end('E')).then(|| path.clone()));
        for next in marked {
            if *budget > 0 && !path.contains(next) && self.way(last, *next).is_some() {
                *budget -= 1;
                path.push(*next);
                self.orders(path, marked, (found, budget));
                path.pop();
            }
        }
    }

    /// `is_marked` is told what a square is in the maze, and what in her grid.
    fn as_grids(&self, rows: &[Row], is_marked: impl Fn(char, &str) -> bool) -> Reading {
        let ((grids, unread), mut answers) =
            (squares::grids(rows, self.size()), Vec::<Answer>::new());
        for cells in grids {
            let own = self.all().zip(&cells).filter(|((_, symbol), cell)| is_marked(*symbol, cell));
            let own =
                Vec::from_iter(own.filter_map(|((cell, _), text)| {
                    Some((text.parse::<u32>().ok(), square(cell)?))
                }));
            let mut marked = Vec::from_iter(own.iter().map(|(_, square)| *square));
            // Where its steps are numbered, those are the order.
            let numbers = HashMap::<usize, u32>::from_iter(
                own.iter().filter_map(|(number, square)| Some((*square, (*number)?))),
            );
            let is_numbered = HashSet::<&u32>::from_iter(numbers.values()).len() == own.len();
            // An empty grid says that there is no way.
            if marked.iter().all(|own| [self.end('S'), self.end('E')].contains(own)) {
                continue;
            }
            marked.extend(Vec::from_iter(
                ['S', 'E']
                    .map(|letter| self.end(letter))
                    .into_iter()
                    .filter(|end| !marked.contains(end)),
            ));
            let mut found = Vec::new();
            self.orders(&mut vec![self.end('S')], &marked, (&mut found, &mut 10_000));
            found.retain(|path| {
                !is_numbered || path.iter().filter_map(|square| numbers.get(square)).is_sorted()
            });
            // Two ways may have the same squares.
            let new = found
                .iter()
                .find(|path| answers.iter().all(|answer| answer.moves.as_ref() != Some(path)));
            answers.push(Answer {
                moves: new.or(found.first()).cloned(),
                text: squares::on_one_line(&cells, self.size()[1]),
            });
        }
        Reading { answers, unread }
    }
}

impl Subject for Maze {
    fn instance(&self) -> &Instance {
        &self.instance
    }

    fn holes(&self) -> Holes {
        let grid = |open: u8| {
            self.rows
                .iter()
                .map(|row| {
                    Value::from_iter(
                        row.iter().map(|symbol| if *symbol == '#' { 1 - open } else { open }),
                    )
                })
                .collect()
        };
        let ([rows, cols], lines) =
            (self.size(), self.rows.iter().map(String::from_iter).collect());
        Holes(vec![
            ("grid", grid(1)),
            ("walls", grid(0)),
            ("lines", lines),
            ("n", json!(rows)),
            ("rows", json!(rows)),
            ("cols", json!(cols)),
        ])
    }

    fn cells(&self, word: &str) -> Option<Vec<String>> {
        let is_cell = word.chars().all(|c| "DLRU".contains(c))
            || ["S", "E", "X", ".", "#", "*"].contains(&word);
        if is_cell { Some(vec![word.into()]) } else { squares::cells(word) }
    }

    fn readings(&self, rows: &[Row]) -> Vec<Reading> {
        let is_moves = |row: &&Row| {
            row.cells.iter().all(|cell| self.walked(cell).is_some()) && !row.cells.is_empty()
        };
        let words = rows.iter().filter(is_moves).flat_map(|row| {
            match row.cells.iter().all(|cell| cell.len() == 1) {
                true => vec![row.cells.concat()],
                false => row.cells.clone(),
            }
        });
        let answers = Vec::from_iter(words.map(|text| Answer { moves: self.walked(&text), text }));
        let as_moves =
            Reading { answers, unread: rows.iter().filter(|row| !is_moves(row)).count() };
        let start = self.end('S');
        let is_other = |cell: &str| !["0", "1", ".", "#"].contains(&cell);
        let as_grids = match rows
            .iter()
            .flat_map(|row| &row.cells)
            .any(|cell| cell.len() == 1 && is_other(cell))
        {
            true => vec![
                self.as_grids(rows, |_, cell| is_other(cell)),
                self.as_grids(rows, |_, cell| !["0", "."].contains(&cell)),
            ],
            false => vec![
                self.as_grids(rows, |_, cell| cell == "1"),
                self.as_grids(rows, |symbol, cell| {
                    symbol != '#'
                        && cell == "0"
                        && rows[0].cells.first().is_some_and(|first| first == "0")
                }),
            ],
        };
        let has_grids = as_grids.iter().any(|reading| reading.unread == 0)
            && rows
                .iter()
                .all(|row| row.cells.len() != 2 || !row.is_bracketed || self.size()[1] == 2);
        let as_pairs =
            squares::as_pairs(rows, |_, next| next == start).into_iter().filter(|reading| {
                !has_grids
                    || reading.answers.iter().all(|answer| {
                        answer.moves.as_ref().is_some_and(|moves| self.follow(moves).is_legal)
                    })
            });
        [as_moves].into_iter().chain(as_grids).chain(as_pairs).collect()
    }

    fn path(&self, held: Held, reading: usize) -> Option<Moves> {
        let letters = |list: &[Value]| list.iter().map(Value::as_str).collect::<Option<String>>();
        let mut path = match held {
            Held::List(list) if let Some(letters) = letters(list) => self.walked(&letters)?,
            _ => squares::path(held, reading)?,
        };
        // The start may have been marked before the search, or not at all.
        if path.first().is_some_and(|first| self.way(self.end('S'), *first).is_some()) {
            path.insert(0, self.end('S'));
        }
        Some(path)
    }

    fn follow(&self, moves: &[usize]) -> Followed {
        let (start, end) = (self.end('S'), self.end('E'));
        let wrong_start = moves.first().filter(|first| **first != start).map(|_| None);
        let ways =
            moves.windows(2).map(|pair| self.way(pair[0], pair[1]).filter(|_| pair[0] != end));
        Followed::of(self.instance.start(), wrong_start.into_iter().chain(ways))
    }

    fn written(&self, moves: &[usize]) -> String {
        let letters = moves
            .windows(2)
            .map(|pair| Some(MOVES[self.way(pair[0], pair[1])?].0))
            .collect::<Option<String>>();
        letters.filter(|letters| !letters.is_empty()).unwrap_or_else(|| squares::written(moves))
    }

    /// Without a row and a column, or with one wall more.
    fn smaller(&self) -> Vec<String> {
        let text = |symbol: &dyn Fn(Cell, char) -> Option<char>| {
            let row = |(row, own): (i32, &Vec<char>)| {
                String::from_iter((0..).zip(own).filter_map(|(col, old)| symbol([row, col], *old)))
            };
            Vec::from_iter((0..).zip(&self.rows).map(row).filter(|row| !row.is_empty())).join("/")
        };
        let inner = 1..self.size()[0].min(self.size()[1]) as i32 - 1;
        let cut = inner.map(|line| text(&|cell, old| (!cell.contains(&line)).then_some(old)));
        let open = self.all().filter(|(_, symbol)| *symbol == '.');
        cut.chain(
            open.map(|(wall, _)| text(&|cell, old| Some(if cell == wall { '#' } else { old }))),
        )
        .collect()
    }

    fn solutions(&self, most: usize) -> (Vec<Moves>, bool) {
        listed(&self.instance, most, |line| {
            self.walked(line).filter(|_| !self.is_forward || !line.contains(['L', 'U']))
        })
    }
}
