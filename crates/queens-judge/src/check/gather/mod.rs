//! Splits the text into blocks that might be solutions, without yet knowing the size.

mod lists;
mod loose;

use super::block::{Batch, Block, Flaw};
use super::findings::Layout;
use super::grid::{Row, Symbols};
use super::lines::Span;
use super::pieces::Piece;
use super::ways::Way;
use super::{grid, lines, numbers, pieces};
use queens_present::grid::is_stroke;
use std::mem::take;

/// A batch is handed on once it has so many blocks, or so many values.
const FULL: (usize, usize) = (20_000, 1 << 20);

struct Gatherer<'a, 'b> {
    way: &'b Way<'a>,
    /// Those of [`Way::Cells`].
    symbols: Option<Symbols<'a>>,
    found: Batch<'a>,
    hand_on: &'b mut dyn FnMut(Batch<'a>) -> bool,
    is_stopped: bool,
    lines: Span,
    /// That of the line, for the lists in brackets on it.
    label: u32,
    /// The board or list of pairs that the next piece may continue, and its rows so far.
    open: Option<(Block<'a>, usize)>,
    /// That of the open board's rows, if all are sound and alike.
    width: Option<usize>,
    pairs_on_line: usize,
    /// The line of the latest rule between two boards.
    rule: Option<u32>,
    cells: Vec<&'a str>,
    row: Row<'a>,
    /// The rows so far of boards that are read by their queens' places.
    band: Vec<(u32, Vec<(usize, i32)>)>,
}

/// `hand_on` returns whether to go on.
pub fn gather<'a>(text: &'a str, way: &Way<'a>, hand_on: &mut dyn FnMut(Batch<'a>) -> bool) {
    let symbols = if let Way::Cells(symbols) = way { Some(*symbols) } else { None };
    let mut gatherer = Gatherer {
        way,
        symbols,
        hand_on,
        found: Batch { is_first: true, ..Batch::default() },
        is_stopped: false,
        lines: [0; 2],
        label: 0,
        open: None,
        width: None,
        pairs_on_line: 0,
        rule: None,
        cells: Vec::new(),
        row: Row::default(),
        band: Vec::new(),
    };
    for (span, line) in lines::lines(text) {
        if gatherer.pause() {
            return;
        }
        gatherer.line(span, line);
    }
    gatherer.close_all();
    if !gatherer.is_stopped {
        (gatherer.hand_on)(Batch { is_last: true, ..gatherer.found });
    }
}

impl<'a> Gatherer<'a, '_> {
    /// Hands on a full batch, between two blocks. Returns whether to stop.
    fn pause(&mut self) -> bool {
        let is_full = self.found.blocks.len() >= FULL.0 || self.found.values.len() >= FULL.1;
        if is_full && self.open.is_none() && !self.is_stopped {
            self.is_stopped = !(self.hand_on)(take(&mut self.found));
        }
        self.is_stopped
    }

    fn push(&mut self, mut block: Block<'a>) {
        if let Some(last) = self.found.blocks.last_mut().filter(|it| it.lines[0] == block.lines[0])
        {
            (last.shares_line, block.shares_line) = (true, true);
        }
        self.found.blocks.push(block);
    }

    fn line(&mut self, span: Span, line: &'a str) {
        (self.lines, self.pairs_on_line) = (span, 0);
        if self.is_drawn(line) {
            return;
        }
        if let Some(symbols) = self.symbols
            && let Some(col) = symbols.queen_in_plain(line)
        {
            let mut row = take(&mut self.row);
            (row.width, row.stray) = (symbols.width, None);
            row.queens.splice(.., [col]);
            self.add_row(&row, Layout::Grid, symbols.width);
            self.row = row;
            return;
        }
        if line.trim().is_empty() && self.is_double_spaced() {
            return;
        }
        if let Some(rows) = grid::fen_rows(line.trim()) {
            self.close();
            let rows: Vec<Row> = rows.collect();
            rows.iter().for_each(|row| self.add_row(row, Layout::Fen, rows.len()));
            return self.close();
        }
        // Trimming would lose the empty cells at the ends of a spreadsheet's row.
        if self.symbols.is_some_and(|it| it.empty.is_empty()) && self.try_row(line, false) {
            return;
        }
        self.label = numbers::label_before(line);
        pieces::cut(line, &mut |piece| {
            if !self.pause() {
                self.piece(piece);
            }
        });
        if self.pairs_on_line > 1 && !line.trim_end().ends_with(',') {
            self.close();
        }
    }

    /// Whether the open grid has had an empty line after each of its rows, and is due another.
    fn is_double_spaced(&self) -> bool {
        self.open.as_ref().is_some_and(|(block, rows)| {
            block.layout == Layout::Grid && self.lines[0] - block.lines[0] + 1 == 2 * *rows as u32
        })
    }

    fn piece(&mut self, piece: Piece<'a>) {
        if !self.try_row(piece.text, piece.is_bracketed) && !self.is_inside_a_frame(piece.text) {
            self.numbers(piece);
        }
        if piece.ends_block {
            self.close();
        }
    }

    fn try_row(&mut self, text: &'a str, is_bracketed: bool) -> bool {
        let Some(symbols) = self.symbols else { return false };
        let mut row = take(&mut self.row);
        let mut read = |text: &'a str, row: &mut Row<'a>| {
            symbols.read(text.trim_start_matches(' '), &mut self.cells, row)
        };
        let is_whole = |row: &Row| row.stray.is_none() && row.width == symbols.width;
        // A prompt stays on the line of the first row, because what was typed is not in the file.
        let after_prompt = text.rsplit_once([':', '?', '=', '>']).filter(|_| self.open.is_none());
        let mut is_row = after_prompt
            .is_some_and(|(_, rest)| read(rest, &mut row) && is_whole(&row))
            || read(text, &mut row);
        let follows_a_rule = self.rule == Some(self.lines[0] - 1);
        if is_row
            && !is_bracketed
            && self.open.is_none()
            && symbols.is_no_first_row(&row, follows_a_rule)
        {
            (is_row, self.rule) = (false, Some(self.lines[0]));
        }
        if is_row {
            self.add_row(&row, Layout::Grid, symbols.width);
        }
        self.row = row;
        is_row
    }

    /// `+---+---+` between the rows of a board, or the `[` that opens a row of pretty JSON.
    fn is_inside_a_frame(&self, text: &str) -> bool {
        let is_drawn = |c: char| "-|[{ ".contains(c) || is_stroke(c);
        self.open.is_some()
            && text.contains(['+', '|', '[', '{', '┼', '╬', '╋'])
            && text.chars().all(is_drawn)
    }

    fn add_row(&mut self, row: &Row<'a>, layout: Layout, size: usize) {
        let line = self.lines[0];
        let (board, rows) = self.block(layout);
        let index = *rows as i32;
        board.size = size;
        if board.flaw.is_none() {
            let short = (row.width != size).then_some(Flaw::RowLength { found: row.width, line });
            board.flaw = row.stray.map(|text| Flaw::Symbol { text, line }).or(short).map(Box::new);
        }
        self.width = Some(row.width)
            .filter(|it| row.stray.is_none() && (index == 0 || self.width == Some(*it)));
        self.found.values.extend(row.queens.iter().flat_map(|col| [index, *col]));
        if self.grow() >= size.max(self.width.unwrap_or(0)) {
            self.close();
        }
    }

    fn add_pair(&mut self, pair: [i32; 2]) {
        self.block(Layout::Pairs);
        self.found.values.extend(pair);
        self.pairs_on_line += 1;
        self.grow();
    }

    /// The open block, which is begun anew if it is of another kind.
    fn block(&mut self, layout: Layout) -> &mut (Block<'a>, usize) {
        if self.open.as_ref().is_some_and(|(block, _)| block.layout != layout) {
            self.close();
        }
        let new = self.new_block(layout, self.found.values.len());
        self.open.get_or_insert((new, 0))
    }

    fn grow(&mut self) -> usize {
        let Some((block, rows)) = &mut self.open else { return 0 };
        (block.lines[1], block.values.end) = (self.lines[1], self.found.values.len());
        *rows += 1;
        *rows
    }

    fn close(&mut self) {
        let Some((mut block, rows)) = self.open.take() else { return };
        match block.layout {
            Layout::Pairs if rows == 1 => (block.layout, block.size) = (Layout::List, 2),
            Layout::Pairs | Layout::List => block.size = rows,
            // A whole board of another size, from another run.
            Layout::Grid if rows >= 4 && self.width == Some(rows) => {
                (block.size, block.flaw) = (rows, None)
            }
            _ if rows != block.size => _ = block.flaw.get_or_insert(Box::new(Flaw::RowCount(rows))),
            _ => {}
        }
        self.push(block);
    }

    /// One with the values from `start` on.
    fn new_block(&self, layout: Layout, start: usize) -> Block<'a> {
        let values = start..self.found.values.len();
        let (lines, size) = (self.lines, values.len());
        let (label, is_claimed, is_bracketed, shares_line, flaw) = Default::default();
        Block { lines, layout, label, is_claimed, is_bracketed, shares_line, values, size, flaw }
    }
}
