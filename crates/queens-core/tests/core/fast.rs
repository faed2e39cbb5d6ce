//! The fast search, against the published counts and against the teaching solvers.

use fastrand::Rng;
use queens_core::*;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Mutex;

/// OEIS A000170 and A002562, from N = 1.
const ALL: [u64; 16] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512];
const CLASSES: [u64; 16] =
    [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955];

fn search(n: usize) -> FastSearch {
    FastSearch::new(Size::new(n).unwrap())
}

fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

fn count(search: &FastSearch) -> u64 {
    search.count(Shard::WHOLE, |_| {})
}

fn listed(search: &FastSearch) -> Vec<Queens> {
    let mut solutions = Vec::new();
    let _: ControlFlow<()> = search.list(|batch| {
        solutions.extend(batch);
        ControlFlow::Continue(())
    });
    solutions
}

fn taught(position: &Position, algorithm: Algorithm) -> Vec<Queens> {
    let mut solutions = Vec::new();
    let _: ControlFlow<()> = algorithm.solve(&Cursor::new(position.clone()), |event| {
        if let Event::Solution { queens, .. } = event {
            solutions.push(queens);
        }
        ControlFlow::Continue(())
    });
    solutions
}

/// Some have a symmetry, which the counter makes use of.
fn random_position(rng: &mut Rng, n: usize) -> Position {
    let image: fn(usize, usize, usize) -> [usize; 2] = match rng.u8(..6) {
        0 => |col, row, n| [n + 1 - col, n + 1 - row],
        1 => |col, row, n| [n + 1 - row, col],
        2 => |col, row, _| [row, col],
        3 => |col, row, n| [n + 1 - col, row],
        _ => |col, row, _| [col, row],
    };
    let mut changes = Vec::new();
    for _ in 0..rng.usize(1..=n.min(5)) {
        let content = if rng.u8(..4) == 0 { Content::Queen } else { Content::Blocked };
        let first = [rng.usize(1..=n), rng.usize(1..=n)];
        let orbit = std::iter::successors(Some(first), |[col, row]| Some(image(*col, *row, n)));
        changes
            .extend(orbit.take(4).map(|[col, row]| (Square::numbered(col, row).unwrap(), content)));
    }
    Position::from(Size::new(n).unwrap()).with(changes)
}

#[test]
fn every_set_of_instructions_gives_the_published_counts() {
    let available = Instructions::available();
    assert_eq!(available.last().unwrap().name(), "portable");
    for instructions in available {
        for (n, expected) in (1..).zip(ALL.into_iter().zip(CLASSES)) {
            let search = search(n).instructions(instructions).threads(threads(1 + n % 3));
            let counts = (count(&search), count(&search.unique(true)));
            assert_eq!(counts, expected, "N = {n} with {}", instructions.name());
        }
    }
}

#[test]
fn the_fastest_set_gives_the_published_counts_of_larger_boards() {
    assert_eq!([17, 18].map(|n| count(&search(n).threads(threads(2)))), [95_815_104, 666_090_624]);
}

#[test]
fn little_memory_changes_no_checkpoint() {
    let with = |bytes| checkpoints(&search(16).memory(bytes), Shard::WHOLE, Checkpoint::default());
    let expected = with(FastSearch::MOST_MEMORY);
    // From no tables at all to ones that hold some of the halves.
    for bytes in [0, 25_000_000, 28_000_000] {
        assert_eq!(with(bytes), expected, "{bytes}");
    }
}

#[test]
fn every_set_of_instructions_agrees_with_the_teaching_solvers_on_random_positions() {
    let mut rng = Rng::with_seed(7);
    for round in 0..400 {
        let n = if round % 100 == 0 { 13 } else { rng.usize(1..=10) };
        let position = if round % 20 == 1 {
            Size::new(n).unwrap().into()
        } else {
            random_position(&mut rng, n)
        };
        let all = taught(&position, [Algorithm::Recursive, Algorithm::Iterative][round % 2]);
        let unique =
            Vec::from_iter(all.iter().copied().filter(|it| position.is_first_of_class(it)));
        for instructions in Instructions::available() {
            for (is_unique, expected) in [(false, &all), (true, &unique)] {
                let search =
                    FastSearch::new(position.clone()).instructions(instructions).unique(is_unique);
                let search = search.threads(threads(rng.usize(1..=3)));
                assert_eq!(count(&search), expected.len() as u64, "{search:?}");
                assert!(listed(&search) == *expected, "{search:?}");
            }
        }
    }
}

#[test]
fn many_threads_list_every_solution_once_and_in_order() {
    let solutions = listed(&search(14).threads(threads(7)));
    assert_eq!(solutions.len() as u64, ALL[13]);
    assert!(solutions.is_sorted_by(|a, b| a < b));
    let indices =
        |queens: &Queens| Vec::from_iter(queens.rows().iter().map(|row| row.index() as u32));
    assert!(solutions.iter().all(|queens| first_attack(&indices(queens)).is_none()));

    // It comes back only if breaking stops the threads.
    let first =
        search(24).threads(threads(3)).list(|batch| ControlFlow::Break(batch[0].to_string()));
    assert_eq!(
        first,
        ControlFlow::Break("1 3 5 2 4 9 11 14 18 22 19 23 20 24 10 21 6 8 12 16 13 7 17 15".into())
    );
}

fn shards(search: &FastSearch, count: u32) -> Vec<u64> {
    (1..=count).map(|number| search.count(Shard::new(number, count).unwrap(), |_| {})).collect()
}

#[test]
fn shards_add_up_to_the_whole() {
    let mut rng = Rng::with_seed(8);
    for k in (1..=10).chain([17, 64, 65, 100]) {
        let n = if k < 10 { rng.usize(11..=12) } else { rng.usize(1..=9) };
        let is_unique = rng.bool();
        let expected = if is_unique { CLASSES } else { ALL }[n - 1];
        assert_eq!(
            shards(&search(n).unique(is_unique), k).iter().sum::<u64>(),
            expected,
            "{n}, {k}"
        );
        let search = FastSearch::new(random_position(&mut rng, 9)).unique(!is_unique);
        assert_eq!(shards(&search, k).iter().sum::<u64>(), count(&search), "{search:?}, {k}");
    }
    // More shards than there are heaps.
    assert_eq!(shards(&search(6), 2_500).iter().sum::<u64>(), 4);
    for text in ["0/4", "5/4", "1/0", "1", "1/2/3", "-1/2", "a/b", "1/4294967296"] {
        assert!(text.parse::<Shard>().is_err(), "{text}");
    }
}

/// People add up shards from different machines and releases, so these numbers must not change.
#[test]
fn shards_are_even_and_the_same_everywhere() {
    let expected = [34592u64, 37204, 36020, 35260, 37564, 37052, 36832, 35840, 36644, 38588];
    for instructions in Instructions::available() {
        assert_eq!(
            shards(&search(14).instructions(instructions).threads(threads(2)), 10),
            expected
        );
    }
    assert!(expected.iter().all(|part| part.abs_diff(ALL[13] / 10) < ALL[13] / 100));
    let old = (1..=10)
        .map(|number| search(14).count(Shard::new(number, 10).unwrap().of_version_1(), |_| {}));
    assert_eq!(
        Vec::from_iter(old),
        [37896, 35936, 36724, 36584, 35544, 36660, 36872, 36688, 36264, 36428]
    );
}

/// Nor must these, whose pieces are dealt at the size of a unit, or into heaps first.
#[test]
fn shards_of_large_boards_add_up_and_are_the_same_everywhere() {
    let parts = shards(&search(18).threads(threads(2)), 16);
    assert_eq!(parts.iter().sum::<u64>(), 666_090_624);
    let others = [(19, "9/200"), (20, "5/300"), (22, "77/1000000")];
    let others = others.map(|(n, shard)| search(n).count(shard.parse().unwrap(), |_| {}));
    assert_eq!(
        ([parts[0], parts[7], parts[15]], others),
        ([31_545_828, 42_925_064, 39_891_992], [29_506_712, 154_764_064, 3_491_152])
    );
}

fn checkpoints(search: &FastSearch, shard: Shard, start: Checkpoint) -> Vec<Checkpoint> {
    let heard = Mutex::new(Vec::new());
    let count = search.count_from(shard, start, |_, now| heard.lock().unwrap().push(now));
    let heard = heard.into_inner().unwrap();
    assert_eq!(heard.last().unwrap_or(&start).count, count);
    heard
}

/// Files of `count --resume` hold such checkpoints, so these numbers must not change.
#[test]
fn a_count_goes_on_from_any_checkpoint_and_those_are_the_same_everywhere() {
    let fixed = [(Square::numbered(2, 5).unwrap(), Content::Queen)];
    let position = FastSearch::new(Position::from(Size::new(17).unwrap()).with(fixed));
    let cases = [
        (search(13), Shard::WHOLE),
        (search(16), Shard::WHOLE),
        (search(16).unique(true), Shard::WHOLE),
        (search(17), Shard::WHOLE),
        (search(18), Shard::WHOLE),
        (search(20), Shard::new(7, 9000).unwrap().of_version_1()),
        (position, Shard::WHOLE),
        (search(18), Shard::new(3, 8).unwrap()),
    ];
    let middles = cases.map(|(search, shard)| {
        let all = checkpoints(&search, shard, Checkpoint::default());
        let (middle, end) = (all[all.len() / 2], all[all.len() - 1]);
        let other = search.threads(threads(3)).instructions(Instructions::available()[1]);
        assert_eq!(checkpoints(&other, shard, middle).last(), Some(&end));
        assert_eq!(checkpoints(&other, shard, end), []);
        [middle.units, middle.count]
    });
    assert_eq!(
        middles,
        [
            [247, 37884],
            [13, 10130232],
            [2696, 68424],
            [978, 7534852],
            [42, 434729600],
            [1604, 2156864],
            [8, 3205401],
            [7, 66782304]
        ]
    );
}

#[test]
fn what_is_wrong_far_from_the_left_edge_is_seen_at_once() {
    let blocked = |n: usize, is_blocked: fn(usize, usize) -> bool| {
        let squares = Size::new(n)
            .unwrap()
            .squares()
            .filter(|it| is_blocked(it.col.number(), it.row.number()));
        Position::from(Size::new(n).unwrap()).with(squares.map(|it| (it, Content::Blocked)))
    };
    // Two queens in a corner; the same by rows; and more rows than the columns that they can have.
    for position in [
        blocked(24, |col, row| col > 22 && row > 2),
        blocked(28, |col, row| row > 26 && !(14..=15).contains(&col)),
        blocked(32, |col, row| col > 16 && (row % 2 == 0 || row == 31)),
    ] {
        assert_eq!(position.each_solution(|_| ControlFlow::Break(())), ControlFlow::Continue(()));
        assert_eq!(position.count(), 0);
        let mut adviser = Adviser::new(&position, &[]);
        assert_eq!((0..9).find_map(|_| adviser.think(1_000)), Some(Hint::Impossible));
    }
    // The first rows that are tried on the left leave nothing for the right.
    let tight = blocked(26, |col, row| col > 22 && row > 4);
    let first = tight.each_solution(|it| ControlFlow::Break(it.rows()[0].number()));
    assert_eq!(first, ControlFlow::Break(5));
}

#[test]
fn a_hint_finds_a_way_on_just_where_the_teaching_solver_does() {
    let (mut rng, mut hopeless) = (Rng::with_seed(5), 0);
    for _ in 0..2_000 {
        let size = Size::new(rng.usize(4..=8)).unwrap();
        let blocks = Vec::from_iter(
            size.squares().filter(|_| rng.u8(..4) == 0).map(|it| (it, Content::Blocked)),
        );
        let position = Position::from(size).with(blocks);
        let (solutions, mut adviser) =
            (taught(&position, Algorithm::Iterative), Adviser::new(&position, &[]));
        match (0..9).find_map(|_| adviser.think(100_000)).unwrap() {
            Hint::Works(square) => {
                assert!(solutions.iter().any(|it| it.squares().any(|it| it == square)))
            }
            hint => assert_eq!((hint, solutions.len()), (Hint::Impossible, 0)),
        }
        hopeless += usize::from(solutions.is_empty());
    }
    assert!((300..1_700).contains(&hopeless), "{hopeless}");
}

#[test]
fn progress_rises_to_the_whole() {
    let heard = Mutex::new(Vec::new());
    search(14).threads(threads(2)).count(Shard::WHOLE, |done| heard.lock().unwrap().push(done));
    let heard = heard.into_inner().unwrap();
    assert!(heard.len() > 100 && heard.is_sorted() && heard[heard.len() - 1] > 0.999);
}

#[test]
fn a_background_count_arrives() {
    for n in [1, 3, 14] {
        let mut counting = BackgroundCount::start(Size::new(n).unwrap());
        let arrived = (0..60_000).find_map(|_| {
            std::thread::sleep(std::time::Duration::from_millis(1));
            counting.poll()
        });
        assert_eq!([arrived, counting.poll()], [Some(ALL[n - 1]); 2]);
    }
}

#[test]
fn one_solution_is_made_for_every_size_that_has_one() {
    for n in (0..=300).chain([99_998, 99_999, 100_000]) {
        let constructed = constructed_solution(n).map(Vec::from_iter);
        for rows in [constructed, random_solution(n, 1), random_solution(n, n.into())] {
            assert_eq!(rows.is_none(), [0, 2, 3].contains(&n));
            let Some(rows) = rows else { continue };
            assert!(rows.len() == n as usize && rows.iter().all(|row| *row < n));
            assert_eq!(first_attack(&rows), None, "N = {n}");
        }
    }
    let reached =
        std::collections::HashSet::<_>::from_iter((0..3_000).map(|seed| random_solution(8, seed)));
    assert_eq!(reached.len(), 92);
}

#[test]
fn the_linear_test_of_attack_agrees_with_that_of_the_squares() {
    let mut rng = Rng::with_seed(9);
    for _ in 0..5_000 {
        let n = rng.usize(1..=7);
        let rows: Vec<u32> = (0..n).map(|_| rng.u32(..n as u32)).collect();
        let square = |col: usize| Square::numbered(col + 1, rows[col] as usize + 1).unwrap();
        let mut pairs = (0..n).flat_map(|right| (0..right).map(move |left| [left, right]));
        let expected =
            pairs.find_map(|cols| Some((cols, square(cols[0]).line_to(square(cols[1]))?)));
        assert_eq!(first_attack(&rows), expected, "{rows:?}");
    }
}
