//! Sorts blocks into answers, sound or damaged, and what only stands around them.
//!
//! Among the answers, anything like one counts as one. Before the first and after the last, it must
//! also have their form: that is where titles, student numbers and other runs are.

use super::block::{Batch, Block, FEWEST_DIGITS, Flaw, MOST_DIGITS, SHORTEST_LIST, is_arrangement};
use super::findings::Layout;
use super::reading::Reading;
use std::collections::{BTreeMap, HashSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// Solutions of another size, on lines of their own.
    OtherSize,
    /// Unfinished boards, and others, under a label such as `trying`.
    Progress,
    /// An empty list, or the empty board that the search starts from.
    Empty,
    /// A lone number, such as a student's.
    Number,
    /// A few numbers above the answers, such as a class and a seat, or the sums of their columns.
    Heading,
    /// It may be an answer, and a person must look.
    Doubtful,
}

/// What looked like an answer and was left out.
#[derive(Default)]
pub struct Aside {
    /// For each reason, the first line and how many.
    pub reasons: BTreeMap<Reason, (u32, usize)>,
    /// For each other size, the first line and how many solutions it has.
    pub other_sizes: BTreeMap<usize, (u32, u64)>,
    /// The first and last line of each grid, in order.
    grids: Vec<[u32; 2]>,
}

impl Aside {
    pub fn has_grid_on(&self, line: u32) -> bool {
        let next = self.grids.partition_point(|[_, last]| *last < line);
        self.grids.get(next).is_some_and(|[first, _]| *first <= line)
    }
}

enum Sort {
    Answer,
    Text,
    LeftOut(Reason),
}

pub fn keep_answers(batch: &mut Batch, reading: &Reading, aside: &mut Aside) {
    let (n, usual_label) = (reading.size, reading.usual.map(|it| it.1));
    let is_usual = |it: &Block| Some((it.layout, it.label)) == reading.usual;
    let are_pairs_usual = reading.usual.is_none_or(|it| it.0 == Layout::Pairs);
    let is_solution = |it: &&Block| it.size == n && batch.is_solution(it);
    let (first, last) =
        (batch.blocks.iter().find(is_solution), batch.blocks.iter().rfind(is_solution));
    let is_before =
        |it: &Block| batch.is_first && first.is_some_and(|first| it.lines[1] < first.lines[0]);
    let is_after =
        |it: &Block| batch.is_last && last.is_some_and(|last| it.lines[0] > last.lines[1]);
    let progress = progress_labels(batch, n, usual_label);

    let sort = |block: &Block| {
        let (values, is_outside) = (batch.values(block), is_before(block) || is_after(block));
        let is_empty = values.is_empty() && block.flaw.is_none();
        let is_a_word = matches!(block.flaw.as_deref(), Some(Flaw::Word { .. }));
        let stands_alone =
            is_outside && !block.shares_line && !block.is_claimed && block.flaw.is_none();
        let is_off_board = |value: &i32| *value > n as i32;
        let are_all = |wanted: i32| values.iter().all(|value| *value == wanted);
        match block.layout {
            _ if progress.contains(&block.label) => Sort::LeftOut(Reason::Progress),
            _ if is_outside
                && block.size != n
                && block.size > SHORTEST_LIST
                && batch.is_solution(block) =>
            {
                Sort::LeftOut(Reason::OtherSize)
            }
            Layout::Grid if is_empty && is_before(block) && !block.shares_line => {
                Sort::LeftOut(Reason::Empty)
            }
            Layout::List if is_empty && is_outside && block.is_bracketed && block.label == 0 => {
                Sort::LeftOut(Reason::Empty)
            }
            Layout::List
                if stands_alone
                    && is_before(block)
                    && block.size == n
                    && are_all(reading.base - 1)
                    && block.lines == batch.blocks[0].lines =>
            {
                Sort::LeftOut(Reason::Empty)
            }
            // A prompt that stands before each answer stands after the last one too.
            Layout::List if stands_alone && is_after(block) && is_empty && !block.is_bracketed => {
                Sort::Text
            }
            _ if is_board_of_one(block, reading) => Sort::LeftOut(Reason::Doubtful),
            _ if !looks_like_an_answer(block, values, reading) => {
                match block.is_claimed && is_a_word && is_after(block) {
                    true => Sort::LeftOut(Reason::Doubtful),
                    false => Sort::Text,
                }
            }
            // The start of an answer that was cut off, or a smaller board, looks the same.
            Layout::List if stands_alone && !values.is_empty() && 2 * block.size <= n => {
                let is_heading =
                    values.iter().any(is_off_board) || (is_before(block) && !block.is_bracketed);
                Sort::LeftOut(if is_heading { Reason::Heading } else { Reason::Doubtful })
            }
            Layout::List
                if stands_alone
                    && is_after(block)
                    && !block.is_bracketed
                    && values.first().is_some_and(|sum| is_off_board(sum) && are_all(*sum)) =>
            {
                Sort::LeftOut(Reason::Heading)
            }
            _ if batch.is_a_trace(block) || (!are_pairs_usual && batch.may_be_a_trace(block)) => {
                Sort::LeftOut(Reason::Doubtful)
            }
            Layout::Digits
                if is_outside
                    && !is_usual(block)
                    && !is_arrangement(values)
                    && !block.is_claimed =>
            {
                let is_near = is_after(block)
                    && block.size.abs_diff(n) <= 1
                    && values.iter().all(|it| *it <= n as i32);
                Sort::LeftOut(if is_near { Reason::Doubtful } else { Reason::Number })
            }
            _ => Sort::Answer,
        }
    };
    let mut sorted = Vec::from_iter(batch.blocks.iter().map(sort)).into_iter();
    batch.blocks.retain(|block| match sorted.next() {
        Some(Sort::LeftOut(reason)) => {
            aside.reasons.entry(reason).or_insert((block.lines[0], 0)).1 += 1;
            if reason == Reason::OtherSize {
                aside.other_sizes.entry(block.size).or_insert((block.lines[0], 0)).1 += 1;
            }
            aside.grids.extend((block.layout == Layout::Grid).then_some(block.lines));
            false
        }
        sort => matches!(sort, Some(Sort::Answer)),
    });
}

/// Whether it is the solution of N = 1, on a line of its own among larger ones. `[1]` may also number a picture.
fn is_board_of_one(block: &Block, reading: &Reading) -> bool {
    let Some((usual, _)) =
        reading.usual.filter(|_| reading.size > 1 && block.size == 1 && !block.shares_line)
    else {
        return false;
    };
    block.flaw.is_none()
        && (block.layout == Layout::Grid
            || (block.is_bracketed && block.label == 0 && !usual.is_drawn()))
}

/// The labels that stand before unfinished boards again and again, where the answers' own never does.
fn progress_labels(batch: &Batch, n: usize, usual: Option<u32>) -> HashSet<u32> {
    let mut unfinished: BTreeMap<u32, usize> = BTreeMap::new();
    for block in batch
        .blocks
        .iter()
        .filter(|it| it.layout == Layout::List && it.flaw.is_none() && !it.is_claimed)
    {
        let values = batch.values(block);
        if !values.is_empty()
            && (block.size < n || values.contains(&-1))
            && values.iter().all(|it| *it <= n as i32)
        {
            *unfinished.entry(block.label).or_default() += 1;
        }
    }
    let is_apart = usual.is_some_and(|usual| !unfinished.contains_key(&usual));
    unfinished
        .into_iter()
        .filter(|(_, count)| is_apart && *count > 1)
        .map(|(label, _)| label)
        .collect()
}

/// Whether this is a solution, perhaps a damaged one, and not a title, a total or a timing.
fn looks_like_an_answer(block: &Block, values: &[i32], reading: &Reading) -> bool {
    let n = reading.size;
    let has_usual_label =
        reading.usual.is_some_and(|(layout, label)| !layout.is_drawn() && label == block.label);
    // `3 6 2 5` is a damaged solution of N = 6, and `3 6` may be anything.
    let is_half_there = |count: usize| 2 * count > n;
    let on_board = values.iter().filter(|value| **value as i64 <= n as i64 + 1).count();
    match (block.layout, block.flaw.as_deref()) {
        _ if n == 0 => false,
        (Layout::Grid | Layout::Fen, _) => block.size > 1 || n == 1 || block.is_bracketed,
        _ if block.is_bracketed && block.size == 1 && block.shares_line => true,
        (Layout::Pairs, _) => has_usual_label || is_half_there(block.size),
        (_, None) if n == 1 => {
            let is_plain = block.label == 0 && (reading.is_size_given || values == [1]);
            block.size > 0 && (block.is_bracketed || is_plain)
        }
        _ if has_usual_label && block.label != 0 && (block.is_claimed || !block.is_bracketed) => {
            true
        }
        (Layout::Digits, _) => {
            let is_near =
                (is_half_there(block.size) || block.size >= FEWEST_DIGITS) && block.size <= 2 * n;
            let is_whole = block.size == n && is_arrangement(values);
            // The total of N = 11 has four digits, and that of N = 4 has one.
            is_whole
                || ((block.label == 0 || block.is_claimed)
                    && is_near
                    && block.size > 2
                    && n <= MOST_DIGITS)
        }
        (_, Some(&Flaw::Word { words, numbers, prose, .. })) => {
            let numbers = numbers + on_board;
            let has_gaps =
                prose == 0 && numbers + words == n && (numbers > 0 || block.is_bracketed);
            (block.size == n && is_arrangement(values))
                || has_gaps
                || (numbers >= SHORTEST_LIST
                    && numbers > 2 * prose
                    && is_half_there(numbers + words))
        }
        _ if block.is_bracketed && block.size == 0 => reading.usual.is_some(),
        _ if block.label == 0 || block.is_bracketed => block.size > 1,
        _ if block.is_claimed && block.size == n => true,
        _ => on_board >= SHORTEST_LIST && is_half_there(on_board),
    }
}
