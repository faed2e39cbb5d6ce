//! Tries each way of reading the start of a file, and keeps the one that explains the most.

use super::asked::Asked;
use super::block::{Batch, Block, FEWEST_DIGITS, MOST_DIGITS, SHORTEST_LIST, is_on_board};
use super::findings::Layout;
use super::gather::gather;
use super::numbering::{Index, divide_runs_of_pairs, drop_axes, has_index_header};
use super::ways::Way;
use queens_core::{Position, Size};
use queens_present::Phrase;
use std::collections::BTreeMap;

const START: usize = 1 << 20;
/// Up to here the number of solutions is known at once.
const LARGEST_COUNTED: usize = 10;

/// For each layout, how many blocks have it, and how many of those are solutions.
type Counts = BTreeMap<Layout, [u64; 2]>;

pub struct Reading<'a> {
    pub way: Way<'a>,
    pub index: Index,
    /// The fewest numbers in a list that has an index.
    least_indexed: usize,
    /// 0 if nothing tells.
    pub size: usize,
    pub is_size_given: bool,
    pub base: i32,
    /// The layout and the label that most answers have, if any is sound.
    pub usual: Option<(Layout, u32)>,
}

impl<'a> Reading<'a> {
    /// Also gives the blocks, if choosing has read all of them: one huge board is slow to read twice.
    pub fn of(text: &'a str, asked: Asked) -> (Self, Option<Batch<'a>>) {
        let start = &text[..text.floor_char_boundary(START)];
        // A board of millions of queens is one line, or one run of lines, which must be seen whole.
        let whole_lines =
            &text[..text[start.len()..].find('\n').map_or(text.len(), |at| start.len() + at)];
        let (has_header, mut best, mut blocks) = (has_index_header(start), None, None);
        for way in Way::all_for(start) {
            let mut batch = Batch::default();
            let is_long = matches!(way, Way::Numbers | Way::Column);
            gather(
                if is_long {
                    text
                } else if whole_lines.len() < 2 * START {
                    whole_lines
                } else {
                    start
                },
                &way,
                &mut |first| {
                    batch = first;
                    false
                },
            );
            divide_runs_of_pairs(&mut batch, asked.size);
            drop_axes(&mut batch);
            let (with_index, mut is_best) = (batch.blocks.clone(), false);
            for index in
                if has_header { vec![Index::First] } else { Index::all_for(&batch, asked.size) }
            {
                let least_indexed = 1 + if has_header { 1 } else { SHORTEST_LIST };
                batch.blocks.clone_from(&with_index);
                index.remove(&mut batch.blocks, least_indexed);
                let (size, is_size_given, base, usual) = (0, asked.size.is_some(), 1, None);
                let mut reading = Self {
                    way: way.clone(),
                    index,
                    least_indexed,
                    size,
                    is_size_given,
                    base,
                    usual,
                };
                let score = reading.settle(&batch, asked, has_header);
                if best.as_ref().is_none_or(|(best, _)| score > *best) {
                    (best, is_best) = (Some((score, reading)), true);
                }
            }
            if is_best {
                blocks =
                    (is_long && batch.is_last).then_some(Batch { blocks: with_index, ..batch });
            }
        }
        (best.expect("there is always `Way::Numbers`").1, blocks)
    }

    /// Chooses the size and the base. Returns how much is explained at that size, at the best, and at all.
    fn settle(&mut self, batch: &Batch, asked: Asked, has_header: bool) -> [usize; 3] {
        let weights =
            Vec::from_iter(batch.blocks.iter().map(|it| explains(batch, it, self.way.is_loose())));
        let weighed = || batch.blocks.iter().zip(weights.iter().copied()).filter(|it| it.1 > 0);
        let mut by_size: BTreeMap<usize, (usize, Counts)> = BTreeMap::new();
        for (block, weight) in weighed() {
            let (sum, counts) = by_size.entry(block.size).or_default();
            *sum += weight;
            let [all, solutions] = counts.entry(block.layout).or_default();
            (*all, *solutions) = (*all + 1, *solutions + u64::from(batch.is_solution(block)));
        }
        // One for each solution is strong evidence: 92 lines of eight zeros are lists, not 11½ boards.
        let score = |(n, (sum, counts)): (usize, (usize, Counts))| {
            let size = Size::new(n).ok().filter(|_| (4..=LARGEST_COUNTED).contains(&n));
            let total = size.map(|it| Position::from(it).count());
            (if counts.values().flatten().any(|it| Some(*it) == total) { 3 * sum } else { sum }, n)
        };
        let scores = Vec::from_iter(by_size.into_iter().map(score));
        let (best, own_size) = scores.iter().copied().max().unwrap_or_default();
        // Among other text, a 1 or a `[0]` is far more likely something else than the solution of N = 1.
        let has_other_text =
            weights.iter().filter(|it| **it == 0).count() > usize::from(has_header);
        self.size =
            asked.size.unwrap_or(if own_size == 1 && has_other_text { 0 } else { own_size });

        let n = self.size;
        let mut forms: BTreeMap<(Layout, u32), usize> = BTreeMap::new();
        for (block, weight) in weighed().filter(|it| it.0.size == n) {
            *forms.entry((block.layout, block.label)).or_default() += weight;
        }
        // Where `trying` has the same boards as `found`, the label with fewer others is the answers'.
        let others = |label: u32| {
            batch.blocks.iter().filter(|it| it.label == label && !batch.is_solution(it)).count()
        };
        let most = forms.values().copied().max();
        let leaders = forms.into_iter().filter(|it| Some(it.1) == most).take(8).map(|it| it.0);
        self.usual = leaders.min_by_key(|(_, label)| others(*label));
        let in_numbers = || {
            let sized = batch
                .blocks
                .iter()
                .zip(&weights)
                .filter(|(it, weight)| it.size == n && (n == 1 || **weight > 0));
            sized.filter(|(it, _)| !it.layout.is_drawn()).map(|(it, _)| batch.values(it))
        };
        let has = |number| in_numbers().filter(|it| it.contains(&number)).count();
        self.base = asked.base.unwrap_or_else(|| i32::from(has(0) <= has(n as i32)));
        [scores.iter().find(|it| it.1 == n).map_or(0, |it| it.0), best, weights.iter().sum()]
    }

    /// Reads the whole file in this way, unless its `blocks` are known.
    pub fn each_batch(
        &self,
        text: &'a str,
        blocks: Option<Batch<'a>>,
        mut take: impl FnMut(Batch<'a>) -> Result<(), Phrase>,
    ) -> Result<(), Phrase> {
        let mut take = |mut batch: Batch<'a>| {
            self.index.remove(&mut batch.blocks, self.least_indexed);
            take(batch)
        };
        if let Some(batch) = blocks {
            return take(batch);
        }
        let mut outcome = Ok(());
        gather(text, &self.way, &mut |mut batch| {
            divide_runs_of_pairs(&mut batch, Some(self.size).filter(|_| self.is_size_given));
            drop_axes(&mut batch);
            outcome = take(batch);
            outcome.is_ok()
        });
        outcome
    }
}

/// How much of a board of its own size a block accounts for: a point for each queen in a row of her
/// own, as many again for the squares around her if they are drawn, and as many again for a solution.
///
/// A loose way gets under half, so that it never wins only by overlooking what is damaged.
fn explains(batch: &Batch, block: &Block, is_loose: bool) -> usize {
    let (n, values) = (block.size, batch.values(block));
    let (is_sound, bonus) =
        (block.flaw.is_none(), if n > 1 && batch.is_solution(block) { n } else { 0 });
    let is_plain = is_sound && block.label == 0;
    match (block.layout, n) {
        (Layout::Grid, 2..) if is_loose && bonus > 0 => (3 * n - 1) / 2,
        (Layout::Grid, 2..) if is_loose => usize::from(is_sound && values.len() == 2 * n),
        // The padding of large cells reads as rows with no queen.
        (Layout::Grid, 2..) if is_sound && (1..2 * n).contains(&values.len()) => values.len() / 2,
        (Layout::Grid | Layout::Fen, 2..) if is_sound => 2 * n + bonus,
        (Layout::Grid | Layout::Fen, _) => 1,
        _ if batch.is_a_trace(block) => 0,
        // Sentences that spell no solution are more likely a trace.
        (Layout::Pairs, SHORTEST_LIST..) if is_loose => bonus,
        (Layout::Pairs, SHORTEST_LIST..) => n + bonus,
        // A lone 0 is more likely to be a count.
        (_, 1) => usize::from(block.is_bracketed || (is_plain && values == [1])),
        (Layout::List, SHORTEST_LIST..) | (Layout::Digits, FEWEST_DIGITS..=MOST_DIGITS) => {
            let is_whole = is_on_board(values) && values.iter().all(|it| *it >= 0);
            let mut taken = vec![false; if is_whole { n + 1 } else { 0 }];
            values.iter().filter(|_| is_whole).for_each(|row| taken[*row as usize] = true);
            let alone = (2 * taken.iter().filter(|it| **it).count()).saturating_sub(n);
            if is_sound || alone == n {
                usize::from(is_plain || is_whole || block.is_bracketed) + alone + bonus
            } else {
                0
            }
        }
        _ => 0,
    }
}

#[test]
fn the_reading_that_explains_the_most_is_kept() {
    let read = |text| {
        let (reading, _) = Reading::of(text, Asked::default());
        (
            format!("{:?}", reading.way).split('(').next().unwrap().to_owned(),
            reading.index,
            reading.size,
        )
    };
    for (text, way, index) in [
        ("2 4 1 3", "Numbers", Index::None),
        ("2\n4\n1\n3", "Column", Index::None),
        ("1 2 4 1 3\n2 3 1 4 2", "Numbers", Index::First),
        ("2 4 1 3 1\n3 1 4 2 2", "Numbers", Index::Last),
        ("0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0", "Cells", Index::None),
        ("0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0", "Stream", Index::None),
        ("#Q#.\n.#.Q\nQ.#.\n.#Q#", "Cells", Index::None),
        ("#Q#.\n:#.Q\nQ:#.\n.#Q:", "Places", Index::None),
        (".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ.?.\n...Q\n.Q..", "Cells", Index::None),
    ] {
        assert_eq!(read(text), (way.into(), index, 4), "{text}");
    }
}
