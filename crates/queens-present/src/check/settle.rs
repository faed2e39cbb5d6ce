//! The decisions that hold for a whole file: its size, whether it counts from 0 or from 1, and
//! which of its lines are meant as solutions.

use super::gather::{Candidate, Flaw, Gathered};
use super::grid::Symbols;
use super::{Expectations, Layout};
use queens_core::first_attack;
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
    drop_heading(&mut found);
    let drops_index = drop_index(&mut found, expected.size);
    let Gathered { mut candidates, values, symbols, has_index_header } = found;

    let weight = |it: &Candidate| vote(it, &values[it.values.clone()]);
    let size = expected.size.or_else(|| winner(candidates.iter().map(|it| (it.size, weight(it)))));
    // Among other text, a 1 or a `[0]` is far more likely to be something else than the solution of N = 1.
    let has_other_text =
        candidates.iter().filter(|it| weight(it) == 0).count() > usize::from(has_index_header);
    let size =
        size.filter(|size| *size > 1 || expected.size.is_some() || !has_other_text).unwrap_or(0);
    let sound = || candidates.iter().filter(|it| it.size == size && (size == 1 || weight(it) > 0));
    let in_numbers = || sound().filter(|it| !it.layout.is_drawn());
    let label_of = |it: &Candidate| (!it.layout.is_drawn()).then_some(it.label);
    let label = winner(sound().map(|it| (label_of(it), weight(it)))).flatten();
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

fn is_solution(values: &[i32]) -> bool {
    let rows = || Vec::from_iter(values.iter().map(|value| value.unsigned_abs()));
    values.iter().all(|value| *value >= 0)
        && is_arrangement(values)
        && first_attack(&rows()).is_none()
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
                let is_near = (is_half_there(candidate.size) || candidate.size >= 4)
                    && candidate.size <= 2 * n;
                is_whole || (candidate.label == 0 && is_near && n <= 10 && total != self.count)
            }
            (_, Some(&Flaw::Word { words, numbers, prose, .. })) => {
                let numbers = numbers + on_board;
                let has_gaps =
                    prose == 0 && numbers + words == n && (numbers > 0 || candidate.is_bracketed);
                (candidate.size == n && is_arrangement(values))
                    || has_gaps
                    || (numbers >= 3 && numbers > 2 * prose && is_half_there(numbers + words))
            }
            _ if candidate.is_bracketed && candidate.size == 0 => self.count > 0,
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
        let rises = counts_up(&found.values[it.values.clone()]);
        !(it.size == symbols.width && it.label == 0 && !it.layout.is_drawn() && rises)
    });
}

/// `#  1 2 3 4` above a table of lists numbers its columns too.
fn drop_heading(found: &mut Gathered) {
    let mut lists = (0..).zip(&found.candidates).filter(|(_, it)| it.size > 2);
    if let (Some((at, first)), Some((_, second))) = (lists.next(), lists.next())
        && ![0, second.label].contains(&first.label)
        && counts_up(&found.values[first.values.clone()])
    {
        found.candidates.remove(at);
    }
}

fn counts_up(values: &[i32]) -> bool {
    values.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
}

/// Drops the first number of each list if it only counts the lists, as in our CSV, or if it is the
/// unused cell 0 of an array that counts from 1.
fn drop_index(found: &mut Gathered, size: Option<usize>) -> bool {
    let least = if found.has_index_header { 2 } else { 4 };
    let is_list = |it: &Candidate| it.layout == Layout::List && it.size >= least;
    let lists = || found.candidates.iter().filter(|it| is_list(it));
    let rows = || lists().map(|it| &found.values[it.values.clone()]);
    let rises =
        rows().zip(rows().skip(1)).filter(|(a, b)| a[0].checked_add(1) == Some(b[0])).count();
    let count = lists().count();
    let is_one_too_long =
        size.is_some_and(|size| 2 * rows().filter(|rows| rows.len() == size + 1).count() > count);
    let is_numbered = match lists().next() {
        Some(only) if count == 1 => {
            (only.label != 0 || is_one_too_long) && found.values[only.values.start] == 1
        }
        _ => 2 * rises >= count.max(1),
    };
    let arranged = |skip: usize| rows().filter(|rows| is_arrangement(&rows[skip..])).count();
    let solved = |skip: usize| rows().take(100).filter(|rows| is_solution(&rows[skip..])).count();
    let has_unused_cell = count > 0
        && rows().all(|rows| rows[0] <= 0)
        && if size.is_some() {
            is_one_too_long
        } else {
            count > 1 && solved(1) == count.min(100) && solved(0) < solved(1)
        };
    let follows_a_word = count > 1
        && lists().all(|it| it.label != 0)
        && rows().next().is_some_and(|rows| rows[0] == 1)
        && arranged(1) > 0;
    let has_index = found.has_index_header
        || has_unused_cell
        || (is_numbered && arranged(1) + usize::from(follows_a_word) > arranged(0));
    for list in found.candidates.iter_mut().filter(|it| has_index && is_list(it)) {
        list.values.start += 1;
        list.size -= 1;
    }
    has_index
}
