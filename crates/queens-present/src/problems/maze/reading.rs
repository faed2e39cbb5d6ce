//! A maze as people draw it: `#` and `.`, 0 and 1, or only its size.

use crate::problems::reading::{Line, filled_lines, number, unexpected, untitled, words};
use crate::text::Phrase;
use queens_core::Path;
use queens_core::problems::maze::{Cell, Maze};

const LONGEST_SIDE: u64 = 40;
const WALLS: &str = "#Xx*█■";
const OPEN: &str = "._-□";
const STARTS: &str = "SsA";
const ENDS: &str = "EeGgTtFfB";

pub fn read(text: &str) -> Result<Maze, Phrase> {
    let lines = untitled(filled_lines(text), &[WALLS, STARTS, ENDS].concat());
    let rows = match &lines[..] {
        [] => return Err(Phrase::new("instance-empty")),
        [(line, only)]
            if only.trim().starts_with(|c: char| c.is_ascii_digit())
                && only.contains(['x', '×']) =>
        {
            open_rows(only, *line)?
        }
        // A judge's input begins with the size.
        [(_, first), rest @ ..]
            if words(first)
                .iter()
                .all(|word| word.parse().is_ok_and(|n: u64| (2..=LONGEST_SIDE).contains(&n)))
                && words(first)[0] == rest.len().to_string() =>
        {
            drawn_rows(rest)?
        }
        all => drawn_rows(all)?,
    };
    let size = [rows.len(), rows[0].1.len()];
    if size.iter().any(|side| *side as u64 > LONGEST_SIDE) {
        return Err(Phrase::new("maze-sides").with("most", LONGEST_SIDE));
    }
    let find = |symbols: &str, usual: Cell| {
        let cells = rows.iter().zip(0..).flat_map(|((line, row), down)| {
            row.iter().zip(0..).map(move |(symbol, across)| (*symbol, [down, across], *line))
        });
        match Vec::from_iter(cells.filter(|(symbol, ..)| symbols.contains(*symbol)))[..] {
            [] if WALLS.contains(rows[usual[0] as usize].1[usual[1] as usize]) => {
                Err(Phrase::new("maze-corner").on_line(rows[usual[0] as usize].0))
            }
            [] => Ok(usual),
            [(_, cell, _)] => Ok(cell),
            [_, (symbol, _, line), ..] => {
                Err(Phrase::new("maze-twice").with("text", symbol).on_line(line))
            }
        }
    };
    let size = size.map(|side| side as i32);
    let is_open =
        Vec::from_iter(rows.iter().flat_map(|(_, row)| row).map(|symbol| !WALLS.contains(*symbol)));
    let count = is_open.iter().filter(|is_open| **is_open).count();
    if count > Path::DEEPEST + 1 {
        return Err(Phrase::new("maze-large").with("count", count).with("most", Path::DEEPEST + 1));
    }
    let (start, end) = (find(STARTS, [0, 0])?, find(ENDS, size.map(|side| side - 1))?);
    if start == end {
        Err(Phrase::new("maze-no-way-to-go"))
    } else {
        Ok(Maze { size, start, end, is_open })
    }
}

type Row = (usize, Vec<char>);

fn open_rows(size: &str, line: usize) -> Result<Vec<Row>, Phrase> {
    let (rows, cols) = size.split_once(['x', '×']).unwrap_or_default();
    let [rows, cols] = [rows, cols].map(|side| number(side.trim(), 1..=LONGEST_SIDE, line));
    Ok(vec![(line, vec!['.'; cols? as usize]); rows? as usize])
}

fn drawn_rows(lines: &[Line]) -> Result<Vec<Row>, Phrase> {
    let has =
        |symbols: &str| lines.iter().any(|(_, line)| line.contains(|it| symbols.contains(it)));
    let [has_walls, has_open] = [WALLS, OPEN].map(has);
    // A digit beside one other symbol means what that does not.
    let zero = if has_walls && !has_open && !has("1") { "." } else { "#" };
    let one = if has_open && !has_walls && !has("0") { "#" } else { "." };
    // Where nothing else stands for an open square, a space does.
    let has_spaces = !has_open && !has("01,\t");
    let symbols = |line: &str| {
        let row = if has_spaces { line.into() } else { words(line).concat() };
        row.replace('0', zero).replace('1', one).replace(' ', ".").chars().collect()
    };
    if has("0") && has(STARTS) && is_framed_by_ones(lines) {
        return Err(Phrase::new("maze-framed"));
    }
    let mut rows: Vec<Row> = lines.iter().map(|(number, line)| (*number, symbols(line))).collect();
    let widest = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    let width = if has_spaces { widest } else { rows[0].1.len() };
    for (line, row) in &mut rows {
        if let Some(symbol) = row.iter().find(|symbol| {
            ![WALLS, OPEN, STARTS, ENDS].iter().any(|known| known.contains(**symbol))
        }) {
            return Err(unexpected(symbol, *line));
        } else if row.len() != width && !has_spaces {
            return Err(Phrase::new("instance-row")
                .with("count", row.len())
                .with("wanted", width)
                .on_line(*line));
        }
        row.resize(width, '.');
    }
    Ok(rows)
}

/// As the many mazes are in which 1 is the wall.
fn is_framed_by_ones(lines: &[Line]) -> bool {
    let rows = Vec::from_iter(lines.iter().map(|(_, line)| words(line).concat()));
    let sides =
        rows.iter().flat_map(|row| row.chars().next().into_iter().chain(row.chars().last()));
    let mut frame = sides.chain(rows[0].chars()).chain(rows[rows.len() - 1].chars());
    rows[0].starts_with('1')
        && frame.all(|it| it == '1' || STARTS.contains(it) || ENDS.contains(it))
}
