//! A Sudoku as people have it: one line, a grid with or without rules, or a spreadsheet's cells.

use crate::problems::reading::{lines, unexpected, untitled};
use crate::text::Phrase;
use queens_core::problems::sudoku::{Sudoku, Unit};

const EMPTY: &str = ".0_*?xX·";
const BARS: [char; 4] = ['|', '│', '┃', '║'];
const RULES: &str = "|+=:!,;[]{}()\"'-";

pub fn read(text: &str) -> Result<Vec<u8>, Phrase> {
    let mut rows: Vec<(usize, Vec<u8>)> = Vec::new();
    for (number, line) in untitled(lines(text), "xX") {
        let row = cells(&line).map_err(|symbol| {
            let is_whole = rows.iter().map(|(_, row)| row.len()).sum::<usize>() == 81;
            if is_whole {
                Phrase::new("sudoku-more").on_line(number)
            } else {
                unexpected(symbol, number)
            }
        });
        rows.push((number, row?));
    }
    rows.retain(|(_, row)| !row.is_empty());
    // A spreadsheet may have empty rows round the grid, which look like the grid's own.
    let width = rows.last().map_or(0, |(_, row)| row.len());
    while rows.len() > width
        && rows.pop_if(|(_, row)| row.iter().all(|digit| *digit == 0)).is_some()
    {}
    while rows.len() > width && rows[0].1.iter().all(|digit| *digit == 0) {
        rows.remove(0);
    }
    let given = Vec::from_iter(rows.iter().flat_map(|(_, row)| row).copied());
    let odd = rows.iter().find(|(_, row)| [4, 9].contains(&rows.len()) && row.len() != rows.len());
    match odd {
        Some((line, row)) => {
            return Err(Phrase::new("instance-row")
                .with("count", row.len())
                .with("wanted", rows.len())
                .on_line(*line));
        }
        None if given.is_empty() => return Err(Phrase::new("instance-empty")),
        None if ![16, 81].contains(&given.len()) => {
            return Err(Phrase::new("sudoku-cells").with("count", given.len()));
        }
        None => {}
    }
    let (sudoku, lines) = (
        Sudoku::new(vec![0; given.len()], false),
        rows.iter().flat_map(|(line, row)| row.iter().map(move |_| *line)),
    );
    for ((cell, &digit), line) in
        given.iter().enumerate().zip(lines).filter(|((_, digit), _)| **digit > 0)
    {
        let mut earlier = [Unit::Row, Unit::Column, Unit::Box]
            .into_iter()
            .flat_map(|unit| sudoku.cells(cell, unit))
            .filter(|other| *other < cell);
        let name = |cell: usize| format!("r{}c{}", cell / sudoku.side + 1, cell % sudoku.side + 1);
        if usize::from(digit) > sudoku.side {
            return Err(unexpected(digit, line));
        } else if let Some(other) = earlier.find(|other| given[*other] == digit) {
            return Err(Phrase::new("sudoku-twice")
                .with("digit", digit)
                .with("one", name(other))
                .with("other", name(cell))
                .on_line(line));
        }
    }
    Ok(given)
}

/// The error is a symbol that means nothing.
fn cells(line: &str) -> Result<Vec<u8>, char> {
    let inside = line.trim_matches(['[', ']', ' ']);
    let inside = inside.strip_prefix(BARS).and_then(|it| it.strip_suffix(BARS)).unwrap_or(inside);
    let mut fields = Vec::from_iter(inside.split(|c| BARS.contains(&c) || ",;\t".contains(c)));
    if [5, 10].contains(&fields.len()) {
        fields.pop_if(|last| last.is_empty());
    }
    let is_table = [4, 9].contains(&fields.len())
        && fields.iter().all(|field| field.trim_matches([' ', '"', '\'']).chars().count() <= 1);
    let is_rule = !line.contains(|c: char| c.is_ascii_digit() || EMPTY.contains(c))
        || line.contains("---") && !line.contains(|c: char| c.is_ascii_digit());
    let cell = |symbol: char| match symbol {
        '1'..='9' => Some(Ok(symbol as u8 - b'0')),
        '-' if !is_rule => Some(Ok(0)),
        _ if EMPTY.contains(symbol) => (!is_rule).then_some(Ok(0)),
        '\u{2500}'..='\u{257f}' => None,
        _ => (!symbol.is_whitespace() && !RULES.contains(symbol)).then_some(Err(symbol)),
    };
    match is_table {
        true => fields.iter().map(|field| field.chars().find_map(cell).unwrap_or(Ok(0))).collect(),
        false => line.chars().filter_map(cell).collect(),
    }
}
