//! Checks each answer, and the answers against one another.

use super::block::{Batch, Block, Flaw};
use super::classic::{Boards, Seen, key};
use super::findings::{Fault, Finding, Layout, Place};
use super::limits::{MOST_ANSWERS, MOST_KEPT};
use super::marking::{Marking, Offer};
use super::numbering::Index;
use super::reading::Reading;
use queens_core::first_attack;
use queens_present::{Phrase, printable};

pub struct Judge<'a> {
    pub reading: &'a Reading<'a>,
    pub marking: Marking,
    pub boards: Boards,

    most_offers: usize,

    /// How many answers could not be read as a board, and how many only repeat one.
    pub damaged: u64,
    pub repeats: u64,
    /// The size of a solution that was given for another board than the one asked.
    pub other_size: Option<usize>,
    /// The values that every answer so far has had.
    pub common_values: Option<Vec<i32>>,
    count: usize,
    /// The layout and the rows of the answer before, if it was a board.
    before: Option<(Layout, Vec<u32>)>,
    /// A bit for each line that is part of an answer.
    lines: Vec<u64>,
}

impl<'a> Judge<'a> {
    pub fn new(reading: &'a Reading<'a>, most_offers: usize) -> Self {
        let size = Some(reading.size).filter(|size| *size > 0);
        let marking =
            Marking { size, drops_index: reading.index == Index::First, ..Marking::default() };
        Self {
            reading,
            marking,
            most_offers,
            boards: Boards::default(),

            damaged: 0,
            repeats: 0,
            other_size: None,
            common_values: None,
            count: 0,
            before: None,
            lines: Vec::new(),
        }
    }

    pub fn has_read(&self, line: u32) -> bool {
        self.lines.get(line as usize / 64).is_some_and(|bits| bits >> (line % 64) & 1 == 1)
    }

    pub fn take(&mut self, batch: &Batch) -> Result<(), Phrase> {
        if self.count + batch.blocks.len() > MOST_ANSWERS {
            return Err(Phrase::new("check-too-many"));
        }
        self.boards.try_reserve(batch.blocks.len()).map_err(|_| Phrase::new("check-no-memory"))?;
        let mut rows = Vec::new();
        for block in &batch.blocks {
            let values = batch.values(block);
            self.note_reading(block, values);
            rows.clear();
            let (line, fault) = match read_board(self.reading, (block, values), &mut rows) {
                Ok(()) => (None, self.compare(block, &rows)),
                Err((line, fault)) => {
                    let is_other = block.size != self.reading.size
                        && block.size > 0
                        && batch.is_solution(block);
                    self.other_size = self.other_size.or(is_other.then_some(block.size));
                    self.damaged += u64::from(!matches!(fault, Fault::Attack(_)) && !is_other);
                    (self.marking.answers, self.before) = (self.marking.answers + 1, None);
                    (line, Some(fault))
                }
            };
            if self.marking.offers.len() < self.most_offers {
                self.marking.offers.push(self.offer(block, values, fault.clone()));
            }
            let Some(fault) = fault else { continue };
            if self.marking.first_wrong.is_none() && values.len() <= MOST_KEPT {
                self.marking.first_wrong = Some(self.offer(block, values, Some(fault.clone())));
            }
            self.marking.finding_count += 1;
            if self.marking.findings.len() < MOST_KEPT {
                let (line, shares_line) = (line.unwrap_or(block.lines[0]), block.shares_line);
                self.marking.findings.push(Finding {
                    line,
                    answer: self.count,
                    shares_line,
                    fault,
                });
            }
        }
        Ok(())
    }

    fn note_reading(&mut self, block: &Block, values: &[i32]) {
        self.count += 1;
        self.lines.resize(self.lines.len().max(block.lines[1] as usize / 64 + 1), 0);
        (block.lines[0]..=block.lines[1])
            .for_each(|line| self.lines[line as usize / 64] |= 1 << (line % 64));
        if self.count == 1 && values.len() <= MOST_KEPT {
            self.common_values = Some(values.into());
        }
        // Equal fragments of boards that were not understood show nothing.
        self.common_values.take_if(|common| common != values || block.flaw.is_some());
        let marking = &mut self.marking;
        if let Err(place) = marking.layouts.binary_search(&block.layout) {
            marking.layouts.insert(place, block.layout);
            match block.layout {
                Layout::Grid => {
                    marking.symbols = Some(self.reading.way.symbols().map(|it| printable(&it, 12)))
                }
                Layout::Fen => {}
                _ => marking.base = Some(self.reading.base),
            }
        }
    }

    /// Counts a whole board, unless it only shows an earlier one in another form.
    fn compare(&mut self, block: &Block, rows: &[u32]) -> Option<Fault> {
        // Rows and columns may change places between a list and its picture.
        let transposed = || {
            let mut other = vec![0; rows.len()];
            (0..).zip(rows).for_each(|(col, row)| other[*row as usize] = col);
            other
        };
        let before = self.before.take();
        if before.as_ref().is_some_and(|(layout, it)| {
            *layout != block.layout && (it == rows || *it == transposed())
        }) {
            return None;
        }
        let mut kept = before.map(|it| it.1).unwrap_or_default();
        rows.clone_into(&mut kept);
        self.before = Some((block.layout, kept));

        let (layout, own) = (1 << block.layout as u8, key(rows));
        let is_unusual =
            self.reading.usual.is_some_and(|it| it.0 == block.layout && it.1 != block.label);
        let form = match (is_unusual, block.shares_line && block.is_bracketed) {
            (true, _) => 1 << 6,
            (_, true) => 1 << 7,
            _ => layout,
        };
        let has_other_layouts = self.marking.layouts.len() > 1;
        let as_seen = match self.boards.contains_key(&own) || !has_other_layouts {
            true => own,
            false => key(&transposed()),
        };
        let seen = self.boards.get_mut(&as_seen);
        if let Some(seen) =
            seen.filter(|it| it.forms & form == 0 && (as_seen == own || it.layout != block.layout))
        {
            seen.forms |= form;
            return None;
        }
        self.marking.answers += 1;
        let first = Seen {
            answer: self.count as u32,
            line: block.lines[0],
            layout: block.layout,
            forms: form,
        };
        let Seen { answer, line, .. } = *self.boards.entry(own).or_insert(first);
        if let Some((cols, _)) = first_attack(rows) {
            return Some(Fault::Attack(
                cols.map(|col| Place { row: rows[col] as usize + 1, col: col + 1 }),
            ));
        }
        let is_new = answer == first.answer;
        self.marking.correct += usize::from(is_new);
        self.repeats += u64::from(!is_new);
        (!is_new).then_some(Fault::Repeat { line, answer: answer as usize })
    }

    fn offer(&self, block: &Block, values: &[i32], fault: Option<Fault>) -> Offer {
        let base = if block.layout.is_drawn() { 0 } else { self.reading.base };
        let values = Vec::from_iter(values.iter().map(|it| it.saturating_sub(base)));
        let squares = match block.layout {
            Layout::List | Layout::Digits => {
                (0..).zip(values).map(|(col, row)| [row, col]).collect()
            }
            _ => values.as_chunks().0.to_vec(),
        };
        Offer { number: self.count, lines: block.lines, layout: block.layout, squares, fault }
    }
}

/// Puts the row of each column's queen into `rows`. A fault may name a line of its own.
fn read_board(
    reading: &Reading,
    (block, values): (&Block, &[i32]),
    rows: &mut Vec<u32>,
) -> Result<(), (Option<u32>, Fault)> {
    let n = reading.size;
    let (whole, excerpt) = (|fault| Err((None, fault)), |text| printable(text, 24));
    match block.flaw.as_deref() {
        // Words after a whole solution are a remark.
        Some(Flaw::Word { numbers, prose, .. })
            if values.len() == n && *numbers <= 1.min(*prose) => {}
        Some(Flaw::Word { text, .. }) => return whole(Fault::NotANumber(excerpt(text))),
        Some(&Flaw::Symbol { text, line }) if block.layout.is_drawn() => {
            return Err((Some(line), Fault::NotASquare(excerpt(text))));
        }
        Some(Flaw::Symbol { text, .. }) => return whole(Fault::NotANumber(excerpt(text))),
        Some(&Flaw::RowLength { found, line }) => return Err((Some(line), Fault::Squares(found))),
        Some(&Flaw::RowCount(found)) => return whole(Fault::Rows(found)),
        None if block.layout.is_drawn() && block.size != n => {
            return whole(Fault::Rows(block.size));
        }
        None => {}
    }
    let base = if block.layout.is_drawn() { 0 } else { reading.base };
    let index = |value: &i32| match usize::try_from(i64::from(*value) - i64::from(base)) {
        Ok(index) if index < n => Ok(index),
        _ => Err((None, Fault::OffBoard(*value))),
    };
    if matches!(block.layout, Layout::List | Layout::Digits) {
        if block.size != n {
            return whole(Fault::Numbers(block.size));
        }
        return values.iter().try_for_each(|value| index(value).map(|row| rows.push(row as u32)));
    }
    if values.len() != 2 * n {
        return whole(Fault::Queens(values.len() / 2));
    }
    const VACANT: u32 = u32::MAX;
    rows.resize(n, VACANT);
    for [row, col] in values.as_chunks().0 {
        let (row, col) = (index(row)?, index(col)?);
        let other = std::mem::replace(&mut rows[col], row as u32);
        if other != VACANT {
            let queens = [other as usize, row].map(|row| Place { row: row + 1, col: col + 1 });
            return whole(Fault::Attack(queens));
        }
    }
    Ok(())
}
