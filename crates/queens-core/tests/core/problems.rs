//! The general search.

use super::{cursors, size};
use queens_core::problems::knapsack::{Item, Knapsack};
use queens_core::problems::subset_sum::SubsetSum;
use queens_core::problems::sudoku::Sudoku;
use queens_core::problems::{Problem, Walk, count, explore, totals};
use queens_core::{Content, Cursor, Goal, Path, Phase, Playback, Position, Run, Square};
use std::ops::ControlFlow;

fn walk<P: Problem>(problem: P) -> Walk<P> {
    let start = problem.start();
    Walk::new(problem.into(), start)
}

/// Each step's kind and path, on which the recursive and the iterative search must agree.
fn steps<P: Problem>(problem: P) -> Vec<(Phase, Path)> {
    let (mut recursive, mut made) = (Vec::new(), Path::EMPTY);
    let _: ControlFlow<()> = explore(&problem, &mut problem.start(), &mut |phase, number, _| {
        let path = if matches!(phase, Phase::Solution | Phase::Backtrack) {
            made
        } else {
            made.with(number).unwrap()
        };
        recursive.push((phase, path));
        made = if matches!(phase, Phase::Place | Phase::Solution) {
            path
        } else {
            path.first(path.len() - 1)
        };
        ControlFlow::Continue(())
    });
    recursive.push((Phase::Done, Path::EMPTY));
    let (mut iterative, (all, first)) = (Vec::new(), totals(&problem, |_| ()));
    let mut walk = walk(problem);
    walk.run_while((), |now, _| {
        (iterative.push((now.progress().phase(), now.progress().path())), true).1
    });
    assert_eq!(iterative, recursive);
    let solved = iterative.iter().position(|(phase, _)| *phase == Phase::Solution);
    assert_eq!((all, first), (walk.progress().counters(), solved.map(|place| place as u64 + 1)));
    iterative
}

#[test]
fn on_queens_it_takes_the_steps_of_the_textbook_solvers() {
    for n in 1..=7 {
        let expected = Vec::from_iter(
            cursors(n)[1..].iter().map(|now| (now.progress().phase(), now.progress().path())),
        );
        assert_eq!(steps(Position::from(size(n))), expected);
    }
    let fixed = Position::from(size(6)).with([(Square::numbered(3, 6).unwrap(), Content::Queen)]);
    let mut phases = Vec::new();
    Cursor::new(fixed.clone())
        .run_while(Default::default(), |now, _| (phases.push(now.progress().phase()), true).1);
    assert_eq!(Vec::from_iter(steps(fixed).iter().map(|(phase, _)| *phase)), phases);
}

#[test]
fn no_cut_loses_a_subset_or_the_best_load() {
    let mut random = fastrand::Rng::with_seed(27);
    for _ in 0..200 {
        let items = Vec::from_iter((1..=random.usize(1..9)).map(|number| Item {
            number,
            weight: random.u64(1..12),
            value: random.u64(0..20),
        }));
        let limit = random.u64(0..30);
        let total = |set: u32, of: fn(&Item) -> u64| {
            items.iter().filter(|item| set >> (item.number - 1) & 1 == 1).map(of).sum::<u64>()
        };
        let sets = 0..1 << items.len();
        let sums =
            sets.clone().filter(|set| total(*set, |item| item.weight) == limit).count() as u64;
        let best = sets
            .filter(|set| total(*set, |item| item.weight) <= limit)
            .map(|set| total(set, |item| item.value))
            .max();
        for (one, other) in [(false, false), (true, false), (false, true), (true, true)] {
            let sum = SubsetSum {
                items: items.iter().map(|item| item.weight).collect(),
                target: limit,
                cuts_over: one,
                cuts_short: other,
            };
            assert_eq!(count(&sum), sums);
            let mut packing = walk(Knapsack::new(items.clone(), limit, one));
            packing.run_to(u64::MAX);
            assert_eq!((packing.state.best, Some(packing.problem.best_value())), (best, best));
            assert!(
                !steps(sum).is_empty()
                    && !steps(Knapsack::new(items.clone(), limit, other)).is_empty()
            );
        }
    }
}

#[test]
fn every_order_of_cells_finds_the_288_small_sudokus() {
    let empty = |takes_fewest| Sudoku::new(vec![0; 16], takes_fewest);
    assert_eq!(
        [count(&empty(false)), count(&empty(true)), count(&empty(false).narrowest())],
        [288; 3]
    );
}

#[test]
fn a_search_81_deep_can_be_sought_in_by_its_nodes() {
    let mut playback = Playback::of(walk(Sudoku::new(vec![0; 81], false)));
    playback.seek(Goal::Solution(3));
    playback.wait();
    let third = *playback.cursor().progress();
    assert_eq!(third.path().len(), 81);
    for (goal, phase) in [
        (Goal::Enter(third.path().first(70)), Phase::Place),
        (Goal::Leave(third.path().first(70)), Phase::Backtrack),
    ] {
        playback.seek(goal);
        playback.wait();
        assert_eq!(
            (playback.cursor().progress().phase(), playback.cursor().progress().path()),
            (phase, third.path().first(70))
        );
    }
}
