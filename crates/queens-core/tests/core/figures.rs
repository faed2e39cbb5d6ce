//! Published figures, and those of an independent model of the events.

use super::*;
use queens_core::{Line, Position, Queens};

fn whole(algorithm: Algorithm, n: usize) -> Cursor {
    run_until(algorithm, n, |_| false)
}

fn to_first_solution(algorithm: Algorithm, n: usize) -> Cursor {
    run_until(algorithm, n, |cursor| cursor.counters().solutions == 1)
}

fn solutions(n: usize) -> Vec<Queens> {
    let found = events(Algorithm::Iterative, &Cursor::new(size(n))).into_iter();
    found
        .filter_map(|event| match event {
            Event::Solution { queens, .. } => Some(queens),
            _ => None,
        })
        .collect()
}

#[test]
fn solutions_and_classes_match_oeis_a000170_and_a002562() {
    let all = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200];
    let classes = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787];
    for algorithm in BOTH {
        for n in 1..=12 {
            let totals = whole(algorithm, n).counters();
            assert_eq!((totals.solutions, totals.classes), (all[n - 1], classes[n - 1]), "N = {n}");
        }
    }
}

#[test]
fn tries_to_the_first_solution_match_oeis_a140450() {
    let tries = (1..).zip([1, 6, 18, 26, 15, 171, 42, 876, 333, 975]).chain([(20, 3_992_510)]);
    for (n, expected) in tries {
        for algorithm in BOTH {
            assert_eq!(to_first_solution(algorithm, n).counters().tries, expected, "N = {n}");
        }
    }
}

#[test]
fn first_solutions_match_oeis_a141843() {
    for (n, first) in [(4, "2 4 1 3"), (6, "2 4 6 1 3 5"), (12, "1 3 5 8 10 12 6 11 2 7 9 4")] {
        for algorithm in BOTH {
            assert_eq!(to_first_solution(algorithm, n).queens().to_string(), first);
        }
    }
}

#[test]
fn tree_levels_match_oeis_a319284() {
    let end = whole(Algorithm::Recursive, 8);
    let levels: Vec<u64> = size(8).cols().map(|col| end.placements_in(col)).collect();
    assert_eq!(levels, [8, 42, 140, 344, 568, 550, 312, 92]);
}

#[test]
fn event_counts_match_the_model() {
    for (n, steps, tries, clashes, places, first_solution) in [
        (1, 5, 1, 0, 1, Some(3)),
        (2, 15, 6, 4, 2, None),
        (4, 139, 60, 44, 16, Some(57)),
        (6, 1_945, 894, 742, 152, Some(368)),
        (8, 33_589, 15_720, 13_664, 2_056, Some(1_858)),
        (10, 732_563, 348_150, 312_612, 35_538, Some(2_043)),
    ] {
        for algorithm in BOTH {
            let got = whole(algorithm, n).counters();
            assert_eq!(
                [got.steps, got.tries, got.clashes, got.placements, got.backtracks],
                [steps, tries, clashes, places, places]
            );
            let first = to_first_solution(algorithm, n);
            assert_eq!((!first.is_done()).then(|| first.step()), first_solution);
        }
    }
}

#[test]
fn eight_queens_come_in_order_and_in_twelve_classes() {
    let all = solutions(8);
    assert!(all.is_sorted_by(|a, b| a < b));
    assert_eq!(all[0].to_string(), "1 5 8 6 3 7 2 4");
    assert_eq!(all[91].to_string(), "8 4 1 3 6 2 7 5");

    let board = Position::from(size(8));
    let classes: Vec<_> =
        all.iter().filter(|q| board.is_first_of_class(q)).map(|q| board.class(q)).collect();
    let small: Vec<_> = classes.iter().filter(|class| class.len() != 8).collect();
    assert_eq!((classes.len(), small.len(), small[0].len()), (12, 1, 4));
    assert_eq!(small[0][0].1.to_string(), "3 5 2 8 1 7 4 6");
    let mut members: Vec<_> = classes.iter().flatten().map(|(_, member)| *member).collect();
    members.sort();
    assert_eq!(members, all);
}

#[test]
fn a_corner_queen_leaves_no_solution_of_four_and_four_of_eight() {
    let in_corner = |n| solutions(n).iter().filter(|q| q.rows()[0].number() == 1).count();
    assert_eq!((in_corner(4), in_corner(8)), (0, 4));
}

#[test]
fn the_attacker_is_the_one_in_the_lowest_column() {
    let mut seen = Vec::new();
    for cursor in cursors(6) {
        let Some(Event::Clash(square, attack)) = cursor.event() else { continue };
        let (col, row) = (square.col.number(), square.row.number());
        let expected = cursor.queens().squares().find_map(|queen| {
            let (c, r) = (queen.col.number(), queen.row.number());
            let lines = [
                (r == row, Line::Row),
                (r + col == row + c, Line::Diagonal),
                (r + c == row + col, Line::Antidiagonal),
            ];
            lines.into_iter().find(|(on_it, _)| *on_it).map(|(_, line)| (queen, line))
        });
        assert_eq!(Some((attack.attacker, attack.line)), expected);
        seen.push(attack.line);
    }
    assert!([Line::Row, Line::Diagonal, Line::Antidiagonal].iter().all(|line| seen.contains(line)));
}

#[test]
fn sizes_run_from_1_to_32() {
    assert_eq!(["1", " 32 "].map(|text| text.parse()), [Ok(size(1)), Ok(Size::MAX)]);
    for bad in ["0", "33", "-1", "eight", "", "8.0", "264", "99999999999999999999"] {
        assert!(bad.parse::<Size>().is_err(), "{bad}");
    }
}
