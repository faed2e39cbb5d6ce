//! Lists solutions in order, on several threads, in memory that does not grow.
//!
//! The leftmost columns are filled one queen at a time, in order, until so few are open that the
//! kernel can keep a board's path. It finds all below that prefix in no order, and they are sorted.

use super::branch::{Branch, Rank};
use super::kernel::{LONGEST_PATH, PathFinder};
use super::search::FastSearch;
use crate::board::{Position, Queens, Row, set_bits};
use crossbeam_channel::{Receiver, Sender, bounded};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::thread;

/// A batch should take a fraction of a millisecond: long enough to be worth handing over, and short
/// enough to stay in the cache and to come at once.
const PASSES_A_BATCH: u64 = 1_500;
/// Batches that may wait for a slow reader, for each thread.
const BACKLOG: usize = 4;

/// A branch with more open columns is first asked whether it is hopeless, for longer the larger it is.
const FEWEST_TESTED: usize = 15;

/// The branches below one branch that are small enough to list, in order.
pub struct Prefixes(Vec<Branch>);

impl Prefixes {
    pub fn new(branch: Option<Branch>) -> Self {
        Self(Vec::from_iter(branch))
    }
}

impl Iterator for Prefixes {
    type Item = Branch;

    fn next(&mut self) -> Option<Branch> {
        loop {
            let branch = self.0.pop()?;
            if branch.open_count() <= LONGEST_PATH {
                return Some(branch);
            }
            // Filling from the left may take for ever to meet what is wrong on the right.
            let beyond = branch.open_count().saturating_sub(FEWEST_TESTED) as u32;
            if beyond > 0 && branch.is_hopeless(50 << beyond.min(12)) {
                continue;
            }
            let (first, col) = (self.0.len(), branch.open.trailing_zeros() as usize);
            self.0.extend(branch.squares_in(Rank::Col(col)).filter_map(|queen| branch.with(queen)));
            self.0[first..].reverse();
        }
    }
}

/// One thread's means of listing.
#[derive(Clone)]
pub struct Lister {
    finder: PathFinder,
    /// The position, if only the first of each class is wanted.
    classes_of: Option<Position>,
    /// In prefixes, going by how long the last batch took.
    batch_size: usize,
}

impl Lister {
    pub fn new(search: &FastSearch) -> Self {
        let classes_of = search.is_unique.then(|| search.position.clone());
        Self { finder: PathFinder::new(search.instructions), classes_of, batch_size: 1 }
    }

    pub fn list(&mut self, prefix: &Branch, solutions: &mut Vec<Queens>) {
        let paths = self.finder.paths(prefix);
        paths.sort_unstable();
        let mut cols = [0; LONGEST_PATH];
        cols.iter_mut().zip(set_bits(prefix.open)).for_each(|(slot, col)| *slot = col);
        let (first, cols) = (solutions.len(), &cols[..prefix.open_count()]);
        solutions.resize(first + paths.len(), prefix.queens());
        for (solution, path) in solutions[first..].iter_mut().zip(paths) {
            for (index, col) in cols.iter().enumerate() {
                let shift = 5 * (LONGEST_PATH - 1 - index);
                solution.set(*col, Row::at((*path >> shift) as usize % 32));
            }
        }
        if let Some(position) = &self.classes_of {
            let is_copy = |solution: &mut Queens| !position.is_first_of_class(solution);
            solutions.extract_if(first.., is_copy).for_each(drop);
        }
    }

    /// The prefixes of the next batch, unless none is left.
    fn take(&self, prefixes: &mut Prefixes) -> Option<Vec<Branch>> {
        Some(Vec::from_iter(prefixes.take(self.batch_size))).filter(|taken| !taken.is_empty())
    }

    fn batch(&mut self, prefixes: &[Branch]) -> Vec<Queens> {
        let (mut solutions, before) = (Vec::new(), self.finder.passes);
        prefixes.iter().for_each(|prefix| self.list(prefix, &mut solutions));
        let fitting = prefixes.len() as u64 * PASSES_A_BATCH / (self.finder.passes - before).max(1);
        self.batch_size = (fitting as usize).clamp(1, 2 * self.batch_size).min(256);
        solutions
    }
}

/// The promise of a batch. The promises are queued in the order in which the prefixes were taken.
type Promise = Receiver<Vec<Queens>>;

impl FastSearch {
    /// Shows the solutions to `visit`, in order and a batch at a time, until it breaks. It is
    /// called on this thread, and the search waits for it.
    pub fn list<B>(&self, mut visit: impl FnMut(&[Queens]) -> ControlFlow<B>) -> ControlFlow<B> {
        let mut visit = |batch: Vec<Queens>| {
            if batch.is_empty() { ControlFlow::Continue(()) } else { visit(&batch) }
        };
        let prefixes = &Mutex::new(Prefixes::new(Branch::of(&self.position)));
        thread::scope(|scope| {
            let (queue, promises) = bounded(BACKLOG * self.threads);
            for queue in std::iter::repeat_n(queue, if self.threads > 1 { self.threads } else { 0 })
            {
                // If none can be started, all is left to the loop below.
                let _ = thread::Builder::new()
                    .spawn_scoped(scope, move || self.keep_promises(prefixes, &queue));
            }
            // A promise is broken only by a thread that has panicked, which the scope passes on.
            promises.into_iter().map_while(|it: Promise| it.recv().ok()).try_for_each(&mut visit)
        })?;
        let (mut lister, Ok(mut prefixes)) = (Lister::new(self), prefixes.lock()) else {
            return ControlFlow::Continue(());
        };
        while let Some(taken) = lister.take(&mut prefixes) {
            visit(lister.batch(&taken))?;
        }
        ControlFlow::Continue(())
    }

    /// Until the prefixes run out, or no one is listening.
    fn keep_promises(&self, prefixes: &Mutex<Prefixes>, queue: &Sender<Promise>) -> Option<()> {
        let mut lister = Lister::new(self);
        loop {
            let mut prefixes = prefixes.lock().ok()?;
            let taken = lister.take(&mut prefixes)?;
            let (keeper, promise) = bounded(1);
            queue.send(promise).ok()?;
            drop(prefixes);
            keeper.send(lister.batch(&taken)).ok()?;
        }
    }
}
