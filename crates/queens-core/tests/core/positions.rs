//! Positions, hints and faulty searches, against brute force and published figures.

use super::*;
use queens_core::{
    Adviser, Breakpoints, Bug, Content, FaultySearch, Goal, Hint, Playback, Position, Square,
};

fn square(col: usize, row: usize) -> Square {
    Square::numbered(col, row).unwrap()
}

fn random_position(random: &mut fastrand::Rng, n: usize) -> Position {
    let kinds =
        [vec![Content::Blocked; random.usize(..2 * n)], vec![Content::Queen; random.usize(..3)]];
    let changes = kinds
        .concat()
        .into_iter()
        .map(|kind| (square(random.usize(1..=n), random.usize(1..=n)), kind));
    Position::from(size(n)).with(changes)
}

/// Every way to put one queen in each column, tested by arithmetic that the core has no part in.
fn brute_force(position: &Position) -> Vec<Vec<usize>> {
    let n = position.size().get();
    let boards = (0..n.pow(n as u32))
        .map(|code| (0..n).rev().map(|i| code / n.pow(i as u32) % n + 1).collect());
    let is_solution = |rows: &Vec<usize>| {
        (0..n).all(|a| (0..a).all(|b| rows[a] != rows[b] && rows[a].abs_diff(rows[b]) != a - b))
            && position.size().squares().all(|square| match position.content(square) {
                Content::Empty => true,
                content => {
                    (rows[square.col.index()] == square.row.number()) == (content == Content::Queen)
                }
            })
    };
    boards.filter(is_solution).collect()
}

#[test]
fn random_positions_agree_with_brute_force_forwards_and_backwards() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut solvable = 0;
    for _ in 0..300 {
        let n = random.usize(1..=6);
        let position = random_position(&mut random, n);
        let start = Cursor::new(position.clone());
        let all = events(Algorithm::Recursive, &start);
        let solutions = all.iter().filter_map(|event| match event {
            Event::Solution { queens, .. } => {
                Some(queens.rows().iter().map(|row| row.number()).collect())
            }
            _ => None,
        });
        let expected = brute_force(&position);
        assert_eq!(solutions.collect::<Vec<Vec<_>>>(), expected, "{position:?}");
        assert_eq!(position.count(), expected.len() as u64);
        solvable += usize::from(!expected.is_empty());

        let mut playback = Playback::new(position.clone(), Algorithm::Iterative);
        let mut seen = vec![start];
        for event in &all {
            playback.set_algorithm(BOTH[random.usize(..2)]);
            assert_eq!(events(playback.algorithm(), playback.cursor())[0], *event);
            let mut next = playback.cursor().clone();
            next.apply(event);
            playback.seek(Goal::Step(next.step()));
            seen.push(next);
        }
        assert_eq!(playback.cursor().counters().classes, position.count_classes());
        for square in position.size().squares() {
            let tries = all.iter().filter(|event| **event == Event::Try(square)).count();
            assert_eq!(playback.cursor().tries_of(square), tries as u64);
        }
        while let Some(cursor) = seen.pop() {
            assert_eq!(playback.cursor(), &cursor, "{position:?}");
            playback.rewind(1, &Breakpoints::default(), |_| {});
        }
    }
    assert!(solvable > 40, "{solvable}");
}

#[test]
fn a_class_is_kept_even_when_the_position_rules_out_its_least_member() {
    // Four solutions have this corner queen: two pairs, each a flip about her diagonal.
    let position = Position::from(size(8)).with([(square(8, 8), Content::Queen)]);
    assert_eq!((position.count(), position.count_classes()), (4, 2));
}

fn hint(position: &Position) -> Hint {
    let mut adviser =
        Adviser::new(position, &Vec::from_iter(position.squares_with(Content::Queen)));
    (0..100_000).find_map(|_| adviser.think(1_000)).unwrap()
}

#[test]
fn hints_are_true() {
    let mut random = fastrand::Rng::with_seed(6);
    let mut kinds = std::collections::HashSet::new();
    for _ in 0..600 {
        let n = random.usize(1..=9);
        let position = random_position(&mut random, n);
        let queens: Vec<Square> = position.squares_with(Content::Queen).collect();
        let without = |lifted: &[Square]| {
            position.clone().with(lifted.iter().map(|s| (*s, Content::Empty))).count()
        };
        let hint = hint(&position);
        let is_true = match hint {
            Hint::Solved => queens.len() == n && position.count() == 1,
            Hint::Works(square) => {
                !queens.contains(&square)
                    && position.clone().with([(square, Content::Queen)]).count() > 0
            }
            Hint::Lift(queen) => position.count() == 0 && without(&[queen]) > 0,
            Hint::LiftFirst(_) => {
                queens.iter().all(|queen| without(&[*queen]) == 0) && without(&queens) > 0
            }
            Hint::Impossible => without(&queens) == 0,
            _ => false,
        };
        assert!(is_true, "{hint:?} {position:?}");
        kinds.insert(std::mem::discriminant(&hint));
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn following_the_hints_solves_the_largest_board() {
    // The first queens of the teaching search, which takes billions of steps to complete them.
    let start = [(1, 1), (2, 3), (3, 5), (4, 2), (5, 4)]
        .map(|(col, row)| (square(col, row), Content::Queen));
    let mut position = Position::from(Size::MAX).with(start);
    for _ in start.len()..Size::MAX.get() {
        let Hint::Works(square) = hint(&position) else { panic!("{:?}", hint(&position)) };
        position = position.with([(square, Content::Queen)]);
    }
    assert_eq!((hint(&position), position.count()), (Hint::Solved, 1));
}

#[test]
fn faulty_searches_print_what_the_real_mistakes_do() {
    for (bug, expected) in [
        (Some(Bug::NoDiagonalTest), [24, 120, 40_320]),
        (Some(Bug::OneDiagonalOnly), [7, 23, 2_113]),
        (Some(Bug::MarksNeverUndone), [0, 1, 0]),
        (Some(Bug::InvertedTest), [0, 0, 0]),
        (Some(Bug::NoBaseCase), [0, 0, 0]),
        (None, [2, 10, 92]),
    ] {
        let run = |n| FaultySearch::new(size(n), bug);
        let printed = |n| run(n).printed().count();
        assert_eq!([4, 5, 8].map(printed), expected, "{bug:?}");
        let mut ended = run(4);
        ended.by_ref().for_each(drop);
        assert_eq!(ended.has_crashed(), bug == Some(Bug::NoBaseCase));
    }
}
