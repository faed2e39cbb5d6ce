//! A position as a grid in a text file, read as people really save it.

use super::lines::{Line, Word, content_of, sequences};
use crate::files::Decoded;
use crate::grid::{is_stroke, tidy};
use crate::text::Phrase;
use queens_core::{Content, Position, Size, Square};

/// The clean form: `Q`, `*` and `.`, one row a line.
pub fn write_grid(position: &Position) -> String {
    let size = position.size();
    let symbol = |square| match position.content(square) {
        Content::Queen => 'Q',
        Content::Blocked => '*',
        Content::Empty => '.',
    };
    size.rows()
        .flat_map(|row| size.cols().map(move |col| symbol(Square { col, row })).chain(['\n']))
        .collect()
}

/// Reads a file. A fault names its line and column.
pub fn read_grid(file: &Decoded) -> Result<Position, Phrase> {
    let text = tidy(file.text.clone());
    let read = |has_notes| position_in(rows_of(&text, has_notes)?);
    // Words are taken for notes only if a whole board is left without them.
    read(false).or_else(|fault| read(true).map_err(|_| fault.and(file.doubt.clone())))
}

fn position_in(mut rows: Vec<Line>) -> Result<Position, Phrase> {
    // Where empty squares have a symbol, empty cells are only a spreadsheet's padding.
    let is_empty = |symbol| content_of(symbol) == Some(Content::Empty);
    let is_empty_squares = |word: &Word| {
        word.text.contains("..") || (!word.is_blank() && word.text.chars().all(is_empty))
    };
    let has_empty_symbol = rows.iter().flat_map(|row| &row.words).any(is_empty_squares);
    let is_labelled = remove_row_labels(&mut rows);
    if has_empty_symbol && !is_labelled {
        rows.retain(|row| !row.is_all_blank());
    }
    trim_before_notes(&mut rows);
    let mut grid: Vec<(usize, Vec<Word>)> =
        rows.iter().map(|row| (row.number, squares_of(row))).collect();
    if has_empty_symbol {
        trim_padding(&mut grid);
    }
    // With no symbols to count, a spare separator cannot be told from a missing row.
    let n = grid.len();
    if let Some((line, row)) = grid.first()
        && grid.iter().all(|(_, row)| row.len() == n + 1 && row[n].is_blank())
    {
        return Err(fault("position-closing-separator", *line, row[n].column).with("n", n));
    }

    let mut changes = Vec::new();
    for (row, (line, squares)) in (1..).zip(&grid) {
        for (col, word) in (1..).zip(squares) {
            let content = word.text.chars().next().map_or(Some(Content::Empty), content_of);
            let unknown =
                || fault("position-symbol", *line, word.column).with("symbol", &word.text);
            changes.push((Square::numbered(col, row), content.ok_or_else(unknown)?));
        }
    }
    let size = size_of(&grid)?;
    Ok(Position::from(size)
        .with(changes.into_iter().filter_map(|(square, content)| Some((square?, content)))))
}

fn fault(id: &'static str, line: usize, column: usize) -> Phrase {
    Phrase::new(id).with("line", line).with("column", column)
}

/// The lines of the grid, without titles, notes, rules, column labels and empty lines.
fn rows_of(text: &str, has_notes: bool) -> Result<Vec<Line>, Phrase> {
    let is_square_or_label = |c: char| content_of(c).is_some() || c.is_ascii_digit();
    let dashes_are_squares = text.lines().any(|text| {
        text.contains('-')
            && text.contains(['Q', 'q', '♛', '♕', '*', '#'])
            && Line::new(0, text).characters().all(is_square_or_label)
    });
    let is_rule = |line: &Line| {
        let mut characters = line.characters();
        !line.is_all_blank()
            && characters.clone().all(|c| c == '-' || is_stroke(c))
            && (!dashes_are_squares || characters.any(is_stroke))
    };
    let lines = (1..).zip(text.lines()).map(|(number, text)| {
        let mut line = Line::new(number, text);
        if has_notes {
            line.cut_note();
        }
        line
    });
    let mut lines: Vec<Line> =
        lines.filter(|line| !line.words.is_empty() && !is_rule(line)).collect();
    let is_row = |line: &Line| line.looks_like_a_row() && !line.is_column_labels();
    let first = lines.iter().position(is_row).ok_or(Phrase::new("position-none"))?;
    let last = lines.iter().rposition(is_row).unwrap_or(first);
    lines.truncate(last + 1);
    Ok(match &lines[first..] {
        // A whole board on one line: `[".Q..", "...Q", "Q...", "..Q."]`.
        [Line { number, words, .. }]
            if words.iter().all(|it| it.text.chars().count() == words.len()) =>
        {
            words
                .iter()
                .map(|word| Line { number: *number, words: vec![word.clone()], had_note: false })
                .collect()
        }
        _ => lines.split_off(first),
    })
}

/// Takes the labels off if every row that is not blank has one, counting up or (as in chess) down.
fn remove_row_labels(rows: &mut Vec<Line>) -> bool {
    let written = || rows.iter().filter(|row| !row.is_all_blank());
    let labels: Vec<String> = written()
        .filter_map(|row| row.words.iter().find(|word| !word.is_blank()))
        .map(Word::as_label)
        .collect();
    let n = labels.len();
    let counts = |sequence: &Vec<String>| {
        sequence.get(..n).is_some_and(|run| run == labels || run.iter().rev().eq(&labels))
    };
    // In a 0/1 grid of one or two rows, the first squares can look like labels.
    if !sequences().any(counts) || written().any(|row| squares_of(row).len() <= n) {
        return false;
    }
    rows.retain(|row| !row.is_all_blank());
    for (row, label) in rows.iter_mut().zip(&labels) {
        let place = row.words.iter().position(|word| !word.is_blank()).unwrap_or(0);
        row.words.drain(..=place);
        if squares_of(row).len() > n
            && row.words.last().is_some_and(|word| word.as_label() == *label)
        {
            row.words.pop();
        }
    }
    true
}

/// A note may begin with a square's symbol (`# here`, `Q is fixed`), and a spreadsheet gives the
/// rows with no note an empty cell for it.
fn trim_before_notes(rows: &mut [Line]) {
    let n = rows.len();
    let written = |row: &Line| {
        squares_of(row).iter().rposition(|it| !it.is_blank()).map_or(0, |last| last + 1)
    };
    let has_full_row = rows.iter().any(|row| written(row) == n);
    for row in rows.iter_mut().filter(|row| row.had_note && has_full_row && written(row) > n) {
        row.words.pop_if(|word| word.text.chars().count() == 1);
    }
    let Some(width) = rows.iter().filter(|row| row.had_note).map(|row| row.words.len()).min()
    else {
        return;
    };
    for row in rows {
        while row.words.len() > width.max(n) && row.words.pop_if(|word| word.is_blank()).is_some() {
        }
    }
}

/// One word for each square.
fn squares_of(row: &Line) -> Vec<Word> {
    let square = |(column, c): (usize, char)| Word { text: c.into(), column };
    let split = |word: &Word| match word.is_blank() {
        true => vec![word.clone()],
        false => (word.column..).zip(word.text.chars()).map(square).collect(),
    };
    row.words.iter().flat_map(split).collect()
}

fn trim_padding(grid: &mut [(usize, Vec<Word>)]) {
    let blanks_before =
        |squares: &Vec<Word>| squares.iter().take_while(|word| word.is_blank()).count();
    let margin = grid.iter().map(|(_, squares)| blanks_before(squares)).min().unwrap_or(0);
    let n = grid.len();
    for (_, squares) in grid {
        squares.drain(..margin);
        while squares.len() > n && squares.pop_if(|word| word.is_blank()).is_some() {}
    }
}

fn size_of(grid: &[(usize, Vec<Word>)]) -> Result<Size, Phrase> {
    let mut votes = std::collections::BTreeMap::new();
    grid.iter().for_each(|(_, squares)| *votes.entry(squares.len()).or_insert(0) += 1);
    let commonest = votes.into_iter().max_by_key(|(width, votes)| (*votes, *width == grid.len()));
    let width = commonest.map_or(0, |(width, _)| width);
    let fault = |id, line, column| fault(id, line, column).with("n", width);
    if let Some((line, squares)) = grid.iter().find(|(_, squares)| squares.len() != width) {
        let end = squares.last().map_or(1, |word| word.column + 1);
        let column = squares.get(width).map_or(end, |word| word.column);
        return Err(fault("position-ragged", *line, column).with("squares", squares.len()));
    }
    // Rows of empty cells after a full grid are a spreadsheet's, if the grid clearly starts at the top.
    let is_blank = |(_, squares): &(usize, Vec<Word>)| squares.iter().all(Word::is_blank);
    let is_padded = grid.len() > width && !is_blank(&grid[0]) && grid[width..].iter().all(is_blank);
    let line = grid.get(width).or(grid.last()).map_or(1, |(line, _)| *line);
    if grid.len() != width && !is_padded {
        return Err(fault("position-not-square", line, 1).with("rows", grid.len()));
    }
    Size::new(width).map_err(|_| fault("position-too-large", line, 1))
}
