//! Chooses the exercises. Each kind is dealt from a pack of its own, so that no two students get
//! the same one until that pack has run out.

use crate::export::pictures::search_tree::SearchTree;
use crate::export::subject::following;
use fastrand::Rng;
use queens_core::{Content, Cursor, Event, Position, Queens, Size};
use std::ops::{ControlFlow, RangeInclusive};

pub const STEPS_TO_TRACE: usize = 8;
/// The most levels, and the nodes, that there is room to draw by hand.
pub const TREE_LEVELS: usize = 3;
const TREE_NODES: RangeInclusive<usize> = 15..=30;
/// With fewer queens given, the one completion takes too long to find.
const QUEENS_GIVEN: usize = 3;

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
    let mut traces =
        Pack::new(six.windows(STEPS_TO_TRACE + 1).filter(|steps| is_worth_tracing(steps)));
    let mut puzzles = Pack::new(puzzles(size(8)).into_iter());
    let mut stacks = Pack::new(seven.iter().filter(|cursor| {
        matches!(cursor.event(), Some(Event::Try(square)) if (4..=6).contains(&square.col.number()))
    }));
    let mut roots = Pack::new(five.iter().chain(&six).filter(|cursor| subtree(cursor).is_some()));

    let rng = &mut Rng::with_seed(seed);
    let mut deal = |_| {
        let (trace, (puzzle, completion)) = (traces.deal(rng).to_vec(), puzzles.deal(rng));
        let (stack, tree_root) = (stacks.deal(rng).clone(), roots.deal(rng).clone());
        Some(Exercises { trace, puzzle, completion, stack, tree: subtree(&tree_root)?, tree_root })
    };
    (0..count).filter_map(&mut deal).collect()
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
fn puzzles(size: Size) -> Vec<(Position, Queens)> {
    let mut solutions = Vec::new();
    let _ = Position::from(size).each_solution(|solution| {
        solutions.push(*solution);
        ControlFlow::<()>::Continue(())
    });
    let mut puzzles = Vec::new();
    for cols in (0u32..1 << size.get()).filter(|cols| cols.count_ones() as usize == QUEENS_GIVEN) {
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
