//! The decisions that hold for a whole file: its size, whether it counts from 0 or from 1, and
//! which of its lines are meant as solutions.

use super::gather::{Candidate, Flaw, Gathered};
use super::grid::Symbols;
use super::{Expectations, Layout};
use std::collections::BTreeMap;

/// What a file offers as solutions, sound or damaged.
pub struct Answers<'a> {
    pub candidates: Vec<Candidate<'a>>,
    pub values: Vec<i32>,
    /// 0 if nothing tells.
    pub size: usize,
    pub base: i32,
    pub symbols: Option<Symbols<'a>>,
    pub drops_index: bool,
}

pub fn settle(mut found: Gathered<'_>, expected: Expectations) -> Answers<'_> {
    join_numbers_in_a_column(&mut found);
    divide_runs_of_pairs(&mut found, expected.size);
    drop_axes(&mut found);
    let drops_index = drop_index(&mut found);
    let Gathered { mut candidates, values, symbols, .. } = found;

    let weight = |it: &Candidate| vote(it, &values[it.values.clone()]);
    let size = expected.size.or_else(|| winner(candidates.iter().map(|it| (it.size, weight(it)))));
    let size = size.unwrap_or(0);
    let sound = || candidates.iter().filter(|it| it.size == size && (size == 1 || weight(it) > 0));
    let in_numbers = || sound().filter(|it| !it.layout.is_drawn());
    let label = winner(in_numbers().map(|it| (it.label, 1)));
    let has =
        |number| in_numbers().filter(|it| values[it.values.clone()].contains(&number)).count();
    let base = expected.base.unwrap_or_else(|| i32::from(has(0) <= has(size as i32)));

    let style =
        Style { size, label, count: sound().count(), size_is_given: expected.size.is_some() };
    candidates.retain(|it| style.is_meant(it, &values[it.values.clone()]));
    Answers { candidates, values, size, base, symbols, drops_index }
}

/// The choice with the most weight, and of equals the greatest.
fn winner<T: Ord>(votes: impl Iterator<Item = (T, usize)>) -> Option<T> {
    let mut totals = BTreeMap::new();
    for (choice, weight) in votes.filter(|(_, weight)| *weight > 0) {
        *totals.entry(choice).or_insert(0) += weight;
    }
    totals.into_iter().max_by_key(|(_, total)| *total).map(|(choice, _)| choice)
}

/// How strongly a candidate speaks for its own size.
fn vote(candidate: &Candidate, values: &[i32]) -> usize {
    const SURE: usize = 1000;
    let is_plain = candidate.label == 0 && candidate.flaw.is_none();
    match (candidate.layout, candidate.size) {
        (Layout::Grid | Layout::Fen, 2..) | (Layout::Pairs, 3..) => 2 * SURE,
        // A lone 0 is more likely to be a count, and a lone 1 is one if there is anything else.
        (Layout::Grid | Layout::Fen, _) => 1,
        (_, 1) => usize::from(candidate.is_bracketed || (is_plain && values == [1])),
        (Layout::List, 3..) | (Layout::Digits, 4..) if is_arrangement(values) => 2 * SURE,
        (Layout::List, 3..) if is_plain || candidate.flaw.is_none() && is_small(values) => SURE,
        (Layout::Digits, 4..=10) if is_plain || is_small(values) => SURE,
        _ => 0,
    }
}

/// Whether the values add up as those of a solution do, counted from 0 or from 1.
fn is_arrangement(values: &[i32]) -> bool {
    let n = values.len() as i64;
    let sum: i64 = values.iter().map(|value| i64::from(*value)).sum();
    is_small(values) && [n * (n - 1) / 2, n * (n + 1) / 2].contains(&sum)
}

fn is_small(values: &[i32]) -> bool {
    values.iter().all(|value| *value as i64 <= values.len() as i64)
}

/// What the file's sound solutions look like.
struct Style {
    size: usize,
    label: Option<u32>,
    count: usize,
    size_is_given: bool,
}

impl Style {
    /// Whether this is a solution, perhaps a damaged one, and not a title, a total or a timing.
    fn is_meant(&self, candidate: &Candidate, values: &[i32]) -> bool {
        let n = self.size;
        let has_usual_label = Some(candidate.label) == self.label;
        let is_half_there = |count: usize| 2 * count > n;
        let on_board = values.iter().filter(|value| **value as i64 <= n as i64 + 1).count();
        match (candidate.layout, candidate.flaw.as_deref()) {
            _ if n == 0 => false,
            (Layout::Grid | Layout::Fen, _) => candidate.size > 1 || n == 1,
            (Layout::Pairs, _) => has_usual_label || is_half_there(candidate.size),
            (_, None) if n == 1 => {
                let is_plain = candidate.label == 0 && (self.size_is_given || values == [1]);
                candidate.size > 0 && (candidate.is_bracketed || is_plain)
            }
            _ if has_usual_label && candidate.label != 0 => true,
            (Layout::Digits, _) => {
                let total = values.iter().fold(0usize, |total, digit| {
                    total.saturating_mul(10).saturating_add(*digit as usize)
                });
                let is_whole = candidate.size == n && is_arrangement(values);
                let is_near = is_half_there(candidate.size) && candidate.size <= 2 * n;
                is_whole || (candidate.label == 0 && is_near && n <= 10 && total != self.count)
            }
            (_, Some(&Flaw::Word { words, numbers, .. })) => {
                let numbers = numbers + on_board;
                candidate.size == n && is_arrangement(values)
                    || (numbers >= 3 && numbers > words && is_half_there(numbers + words))
            }
            _ if candidate.label == 0 => candidate.size > 1,
            _ => on_board >= 3 && is_half_there(on_board),
        }
    }
}

/// A solution may be printed one number to a line.
fn join_numbers_in_a_column(found: &mut Gathered) {
    let is_lone =
        |it: &Candidate| it.layout == Layout::Digits && it.label == 0 && it.flaw.is_none();
    let lone = || found.candidates.iter().filter(|it| is_lone(it));
    let (count, longest) = (lone().count(), lone().map(|it| it.size).max().unwrap_or(0));
    let has_short = lone().filter(|it| it.size == 1).count() >= 4;
    let has_others = found.candidates.iter().any(|it| !is_lone(it) && it.size > 2);
    if !has_short || has_others || longest > count.to_string().len() {
        return;
    }
    let (mut lists, mut values): (Vec<Candidate>, Vec<i32>) = Default::default();
    for line in found.candidates.drain(..).filter(is_lone) {
        values
            .push(found.values[line.values.clone()].iter().fold(0, |sum, digit| 10 * sum + digit));
        match lists.last_mut().filter(|list| list.lines[1] + 1 == line.lines[0]) {
            Some(list) => {
                (list.lines[1], list.values.end) = (line.lines[1], values.len());
                list.size += 1;
            }
            None => {
                let values = values.len() - 1..values.len();
                lists.push(Candidate { layout: Layout::List, values, size: 1, ..line });
            }
        }
    }
    (found.candidates, found.values) = (lists, values);
}

/// Solutions printed as pairs may follow one another with nothing between them.
fn divide_runs_of_pairs(found: &mut Gathered, size: Option<usize>) {
    if found.candidates.iter().all(|it| it.layout != Layout::Pairs) {
        return;
    }
    let divide = |run: Candidate<'_>| {
        let values = &found.values[run.values.clone()];
        let (least, most) = (values.iter().min(), values.iter().max());
        let range = least.zip(most).map_or(0, |(least, most)| most.abs_diff(*least) as usize + 1);
        let n = size.unwrap_or(range);
        let divides = run.layout == Layout::Pairs && n > 2 && run.size.is_multiple_of(n);
        if divides { run.size / n } else { 1 }
    };
    let mut divided = Vec::new();
    for run in std::mem::take(&mut found.candidates) {
        let parts = divide(run.clone());
        let (size, length) = (run.size / parts, run.values.len() / parts);
        let height = (run.lines[1] + 1 - run.lines[0]) as usize;
        divided.extend((0..parts).map(|part| {
            let start = run.values.start + part * length;
            let lines = [part * height / parts, ((part + 1) * height - 1) / parts];
            let lines = lines.map(|offset| run.lines[0] + offset as u32);
            Candidate { values: start..start + length, size, lines, ..run.clone() }
        }));
    }
    found.candidates = divided;
}

/// The 1 2 3 4 above or below a drawn board numbers its columns.
fn drop_axes(found: &mut Gathered) {
    let Some(symbols) = found.symbols else { return };
    found.candidates.retain(|it| {
        let values = &found.values[it.values.clone()];
        let rises = values.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
        !(it.size == symbols.width && it.label == 0 && !it.layout.is_drawn() && rises)
    });
}

/// Drops the first number of each list if it only counts the lists, as in our CSV.
fn drop_index(found: &mut Gathered) -> bool {
    let is_list = |it: &Candidate| it.layout == Layout::List && it.size > 1;
    let lists = || found.candidates.iter().filter(|it| is_list(it));
    let rows = || lists().map(|it| &found.values[it.values.clone()]);
    let rises =
        rows().zip(rows().skip(1)).filter(|(a, b)| a[0].checked_add(1) == Some(b[0])).count();
    let count = lists().count();
    let counts_up = match lists().next() {
        Some(only) if count == 1 => only.label != 0 && found.values[only.values.start] == 1,
        _ => 2 * rises >= count.max(1),
    };
    let arranged = |skip: usize| rows().filter(|rows| is_arrangement(&rows[skip..])).count();
    let has_index = found.has_index_header || (counts_up && arranged(1) > arranged(0));
    for list in found.candidates.iter_mut().filter(|it| has_index && is_list(it)) {
        list.values.start += 1;
        list.size -= 1;
    }
    has_index
}
