//! Chooses the exercises. Each kind is dealt from a pack of its own, so that no two students get
//! the same one until that pack has run out.

use super::exam::{Exam, Exercise};
use fastrand::Rng;
use queens_core::{Algorithm, Content, Cursor, Event, Position, Queens, Run, Size};
use queens_present::export::following;
use queens_present::export::pictures::search_tree::SearchTree;
use queens_present::{Named, Phrase};
use std::ops::{ControlFlow, RangeInclusive};

pub const STEPS_TO_TRACE: usize = 8;
/// The most levels, and the nodes, that there is room to draw by hand.
pub const TREE_LEVELS: usize = 3;
const TREE_NODES: RangeInclusive<usize> = 15..=30;
/// With fewer queens given, the one completion takes too long to find.
const QUEENS_GIVEN: usize = 3;
/// An exam is dealt from the start of a search: all of N = 7, and a quarter of N = 8.
const STEPS_KEPT: usize = 8_000;

pub struct Exercises {
    /// The step shown, and those that follow it.
    pub trace: Vec<Cursor>,
    pub puzzle: Position,
    pub completion: Queens,
    pub stack: Cursor,
    /// The moment at which the tree's root was placed.
    pub tree_root: Cursor,
    pub tree: SearchTree,
}

struct Pack<T> {
    cards: Vec<T>,
    dealt: usize,
}

impl<T: Clone> Pack<T> {
    fn new(cards: impl Iterator<Item = T>) -> Self {
        Self { cards: cards.collect(), dealt: 0 }
    }

    /// The most cards whose `work` is within a tenth of each other's.
    fn alike(cards: Vec<T>, work: impl Fn(&T) -> Option<u64>) -> Self {
        let cards = Vec::from_iter(cards.into_iter().filter_map(|card| Some((work(&card)?, card))));
        let near = |least: u64| {
            cards.iter().filter(move |(work, _)| (least..=least + least / 10).contains(work))
        };
        let least = cards.iter().map(|(work, _)| *work).max_by_key(|least| near(*least).count());
        Self::new(near(least.unwrap_or(0)).map(|(_, card)| card.clone()))
    }

    fn deal(&mut self, rng: &mut Rng) -> T {
        let next = self.dealt % self.cards.len();
        // A `usize` would be drawn differently in the browser, where it is narrower.
        let chosen = rng.u32(next as u32..self.cards.len() as u32) as usize;
        self.cards.swap(next, chosen);
        self.dealt += 1;
        self.cards[next].clone()
    }
}

pub fn draw(seed: u64, count: u32) -> Vec<Exercises> {
    let [five, six, seven] = [5, 6, 7].map(|n| following(&Cursor::new(size(n)), usize::MAX, false));
    let packs = Packs {
        traces: Pack::new(traces(&six)),
        puzzles: Pack::new(puzzles(size(8), QUEENS_GIVEN).into_iter()),
        stacks: Pack::new(tries_in(&seven, 4..=6)),
        roots: Pack::new(five.iter().chain(&six).filter(|cursor| subtree(cursor).is_some())),
    };
    packs.deal(seed, count)
}

/// As [`draw`], but in each kind the hardest is at most a tenth more work than the easiest, and
/// none comes twice.
pub fn draw_fairly(exam: &Exam, seed: u64, count: u32) -> Result<Vec<Exercises>, Phrase> {
    let size = |exercise: Exercise| exam.part(exercise).map_or(exercise.usual_size(), |it| it.size);
    let [trace, stack] = [Exercise::Trace, Exercise::Stack]
        .map(|exercise| following(&Cursor::new(size(exercise)), STEPS_KEPT, false));
    // Trees are the first to run out, so a large class has them from a longer search or a larger board.
    let first = size(Exercise::Tree).get();
    let last = if exam.has_sizes { first } else { *Exam::SIZES.end() };
    let mut tree = Vec::new();
    for (n, kept) in (first..=last).map(|n| (n, STEPS_KEPT)).chain([(last, usize::MAX)]) {
        tree = following(&Cursor::new(self::size(n)), kept, false);
        if exam.part(Exercise::Tree).is_none() || alike_roots(&tree).cards.len() >= count as usize {
            break;
        }
    }
    let given = if size(Exercise::Puzzle).get() < 7 { 2 } else { QUEENS_GIVEN };
    let depth = (size(Exercise::Stack).get() - 2).max(4);
    let packs = Packs {
        traces: Pack::new(traces(&trace)),
        puzzles: Pack::alike(puzzles(size(Exercise::Puzzle), given), |(puzzle, _)| {
            Some(tries_to_solve(puzzle))
        }),
        stacks: Pack::new(tries_in(&stack, depth..=depth)),
        roots: alike_roots(&tree),
    };
    let sizes = [
        packs.traces.cards.len(),
        packs.puzzles.cards.len(),
        packs.stacks.cards.len(),
        packs.roots.cards.len(),
    ];

    let fewest = exam.parts.iter().min_by_key(|part| sizes[part.exercise as usize]);
    match fewest.map(|part| (part, sizes[part.exercise as usize])) {
        Some((part, most)) if most < count as usize => {
            let refusal = Phrase::new("exam-too-few").with("name", part.exercise.name());
            let n = if part.exercise == Exercise::Tree { tree[0].size() } else { part.size };
            Err(refusal.with("n", n).with("most", most))
        }
        _ => Ok(packs.deal(seed, count)),
    }
}

fn alike_roots(steps: &[Cursor]) -> Pack<&Cursor> {
    Pack::alike(steps.iter().collect(), |root| Some(subtree(root)?.nodes.len() as u64))
}

struct Packs<'a> {
    traces: Pack<&'a [Cursor]>,
    puzzles: Pack<(Position, Queens)>,
    stacks: Pack<&'a Cursor>,
    roots: Pack<&'a Cursor>,
}

impl Packs<'_> {
    fn deal(self, seed: u64, count: u32) -> Vec<Exercises> {
        let Self { mut traces, mut puzzles, mut stacks, mut roots } = self;
        let rng = &mut Rng::with_seed(seed);
        let mut deal = |_| {
            let (trace, (puzzle, completion)) = (traces.deal(rng).to_vec(), puzzles.deal(rng));
            let (stack, tree_root) = (stacks.deal(rng).clone(), roots.deal(rng).clone());
            Some(Exercises {
                trace,
                puzzle,
                completion,
                stack,
                tree: subtree(&tree_root)?,
                tree_root,
            })
        };
        (0..count).filter_map(&mut deal).collect()
    }
}

fn traces(steps: &[Cursor]) -> impl Iterator<Item = &[Cursor]> {
    steps.windows(STEPS_TO_TRACE + 1).filter(|steps| is_worth_tracing(steps))
}

fn tries_in(steps: &[Cursor], cols: RangeInclusive<usize>) -> impl Iterator<Item = &Cursor> {
    steps.iter().filter(move |it| matches!(it.event(), Some(Event::Try(square)) if cols.contains(&square.col.number())))
}

fn tries_to_solve(puzzle: &Position) -> u64 {
    let mut cursor = Cursor::new(puzzle.clone());
    cursor.run_while(Algorithm::Iterative, |now, _| now.counters().solutions == 0);
    cursor.counters().tries
}

fn size(n: usize) -> Size {
    Size::new(n).unwrap_or_default()
}

/// The steps must show a backtrack and a clash, and start from something that a board can show.
fn is_worth_tracing(steps: &[Cursor]) -> bool {
    let next = || steps[1..].iter().filter_map(Cursor::event);
    matches!(steps[0].event(), Some(Event::Try(_) | Event::Clash(..) | Event::Place(_)))
        && steps[0].queens().len() >= 2
        && next().any(|event| matches!(event, Event::Backtrack(_)))
        && next().any(|event| matches!(event, Event::Clash(..)))
        && next().all(|event| !matches!(event, Event::Solution { .. } | Event::Done))
}

/// Every way to leave a few queens of a solution so that no other solution has them all.
fn puzzles(size: Size, given: usize) -> Vec<(Position, Queens)> {
    let mut solutions = Vec::new();
    let _ = Position::from(size).each_solution(|solution| {
        solutions.push(*solution);
        ControlFlow::<()>::Continue(())
    });
    let mut puzzles = Vec::new();
    for cols in (0u32..1 << size.get()).filter(|cols| cols.count_ones() as usize == given) {
        let given = |solution: &Queens| {
            Vec::from_iter(solution.squares().filter(|square| cols >> square.col.index() & 1 == 1))
        };
        let all: Vec<_> = solutions.iter().map(given).collect();
        for (queens, solution) in all.iter().zip(&solutions) {
            if all.iter().filter(|other| *other == queens).count() == 1 {
                let fixed = queens.iter().map(|square| (*square, Content::Queen));
                puzzles.push((Position::from(size).with(fixed), *solution));
            }
        }
    }
    puzzles
}

/// All below the queen just placed, if that fits the page.
fn subtree(cursor: &Cursor) -> Option<SearchTree> {
    let is_inner = cursor.queens().len() < cursor.size().get();
    (is_inner && matches!(cursor.event(), Some(Event::Place(_)))).then_some(())?;
    let tree = SearchTree::grown(cursor.clone(), u64::MAX, *TREE_NODES.end())?;
    let deepest = tree.nodes.iter().map(|node| node.square.col.number()).max()?;
    (TREE_NODES.contains(&tree.nodes.len()) && deepest <= tree.root_depth + TREE_LEVELS)
        .then_some(tree)
}

#[test]
fn the_variants_of_an_exam_are_within_a_tenth_of_each_other_and_none_comes_twice() {
    let usual = Exam::new(&[], &[], &[]).unwrap();
    let of_size = |n| Exam::new(&[], &[size(n)], &[]).unwrap();
    assert_eq!(draw_fairly(&of_size(6), 9, 9).err().unwrap().id, "exam-too-few");
    for (n, (exam, count)) in
        [(of_size(5), 8), (of_size(6), 8), (of_size(7), 66), (of_size(8), 200), (usual, 200)]
            .into_iter()
            .enumerate()
    {
        let sets = draw_fairly(&exam, 9, count).unwrap();
        let work = |it: &Exercises| {
            let counts = [it.trace.len(), it.stack.path().len(), it.tree.nodes.len()];
            [counts.map(|count| count as u64).as_slice(), &[tries_to_solve(&it.puzzle)]].concat()
        };
        assert_eq!(sets.len(), count as usize);
        for kind in 0..4 {
            let all = || sets.iter().map(|it| work(it)[kind]);
            assert!(
                10 * all().max().unwrap() <= 11 * all().min().unwrap(),
                "exam {n}, kind {kind}"
            );
        }
        for (place, one) in sets.iter().enumerate() {
            let steps = |it: &Exercises| [it.trace[0].step(), it.stack.step(), it.tree_root.step()];
            let shares = |other: &Exercises| {
                one.puzzle == other.puzzle
                    || steps(one).iter().zip(steps(other)).any(|(a, b)| *a == b)
            };
            assert!(!sets[..place].iter().any(shares), "exam {n}, variant {place}");
        }
    }
}
