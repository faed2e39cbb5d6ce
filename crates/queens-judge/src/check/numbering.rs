//! Numbers that are no rows of a solution: they count its lists, or label its axes.

use super::block::{Batch, Block, SHORTEST_LIST, counts_up};
use super::findings::Layout;

/// The number in each list that is no row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Index {
    None,
    /// It counts the lists, as in our CSV, or is the unused cell 0 of an array that counts from 1.
    First,
    Last,
}

/// Whether the text begins as our CSV does, which may have lists of any length.
pub fn has_index_header(text: &str) -> bool {
    let is_header = |line: &str| {
        let start = line.trim_start_matches('"').get(..5);
        start.is_some_and(|it| it.eq_ignore_ascii_case("index"))
            && line.contains(['c', 'C'])
            && !line.contains(':')
    };
    text.lines().take(20).any(is_header)
}

impl Index {
    /// All that the lists give some ground for. `size` is the teacher's.
    pub fn all_for(batch: &Batch, size: Option<usize>) -> Vec<Self> {
        let lists = Vec::from_iter(
            batch.blocks.iter().filter(|it| it.layout == Layout::List && it.size > SHORTEST_LIST),
        );
        let has_ground = |index: &Self| {
            let end = |list: &&Block| {
                batch.values
                    [if *index == Self::First { list.values.start } else { list.values.end - 1 }]
            };
            let ends = Vec::from_iter(lists.iter().map(end));
            match lists[..] {
                [] => false,
                // `1 2 4 1 3` alone is as likely a wrong answer for N = 5.
                [only] => {
                    ends[0] <= 1
                        && *index == Self::First
                        && (only.label != 0 && ends[0] == 1 || size == Some(only.size - 1))
                }
                _ => {
                    2 * ends.windows(2).filter(|it| counts_up(it)).count() >= ends.len()
                        || *index == Self::First && ends.iter().all(|it| *it <= 0)
                }
            }
        };
        [Self::None]
            .into_iter()
            .chain([Self::First, Self::Last].into_iter().filter(has_ground))
            .collect()
    }

    /// Takes it out of each list of at least `least` numbers.
    pub fn remove(self, blocks: &mut [Block], least: usize) {
        let lists = blocks.iter_mut().filter(|it| it.layout == Layout::List && it.size >= least);
        for list in lists.filter(|_| self != Self::None) {
            list.values.start += usize::from(self == Self::First);
            list.values.end -= usize::from(self == Self::Last);
            list.size -= 1;
        }
    }
}

/// Drops the `1 2 3 4` over or under a drawn board, and the `#  1 2 3 4` or `c1,c2,c3,c4` over a table of lists.
pub fn drop_axes(batch: &mut Batch) {
    let Batch { blocks, values, is_first, .. } = batch;
    let is_axis = |it: &Block| !it.layout.is_drawn() && counts_up(&values[it.values.clone()]);
    if let Some(size) = blocks.iter().find(|it| it.layout == Layout::Grid).map(|it| it.size) {
        blocks.retain(|it| !(it.size == size && it.label == 0 && is_axis(it)));
    }
    let mut lists = (0..).zip(&*blocks).filter(|(_, it)| it.size >= SHORTEST_LIST && *is_first);
    if let (Some((at, first)), Some((_, second))) = (lists.next(), lists.next())
        && !first.is_bracketed
        && match first.layout {
            Layout::Pairs => {
                second.layout == Layout::List && is_one_line(&values[first.values.clone()])
            }
            _ => ![0, second.label].contains(&first.label) && is_axis(first),
        }
    {
        blocks.remove(at);
    }
}

/// Whether the squares all have one letter, if they are read as in chess.
fn is_one_line(pairs: &[i32]) -> bool {
    let pairs = pairs.as_chunks::<2>().0;
    [0, 1].iter().any(|axis| pairs.iter().all(|it| it[*axis] == pairs[0][*axis]))
}

/// Solutions printed as pairs may follow one another with nothing between them.
pub fn divide_runs_of_pairs(batch: &mut Batch, size: Option<usize>) {
    if batch.blocks.iter().all(|it| it.layout != Layout::Pairs) {
        return;
    }
    for run in std::mem::take(&mut batch.blocks) {
        let values = batch.values(&run);
        let (least, most) = (values.iter().min(), values.iter().max());
        let n = size.unwrap_or(
            least.zip(most).map_or(0, |(least, most)| most.abs_diff(*least) as usize + 1),
        );
        let divides =
            run.layout == Layout::Pairs && n >= SHORTEST_LIST && run.size.is_multiple_of(n);
        let parts = if divides { run.size / n } else { 1 };
        let (size, length) = (run.size / parts, run.values.len() / parts);
        let height = (run.lines[1] + 1 - run.lines[0]) as usize;
        batch.blocks.extend((0..parts).map(|part| {
            let start = run.values.start + part * length;
            let lines = [part * height / parts, ((part + 1) * height - 1) / parts];
            let lines = lines.map(|offset| run.lines[0] + offset as u32);
            Block { values: start..start + length, size, lines, ..run.clone() }
        }));
    }
}
