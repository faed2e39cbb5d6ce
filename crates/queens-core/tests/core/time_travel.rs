//! Whatever route the playhead takes, it holds what a plain run to that step holds.

use super::*;
use queens_core::{Breakpoints, Goal, Jump, Playback, Run, Stop};
use std::collections::HashMap;

fn go(playback: &mut Playback, goal: Goal) -> Stop {
    playback.seek(goal).or_else(|| playback.wait()).unwrap()
}

#[test]
fn random_routes_agree_with_a_plain_run() {
    let none = Breakpoints::default();
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        let n = random.usize(1..=9);
        let plain = cursors(n);
        let last = plain.len() - 1;
        let mut playback = Playback::new(size(n), Algorithm::Recursive);
        let mut step = 0;
        for _ in 0..60 {
            let distance = random.usize(0..700);
            match random.u8(..4) {
                0 => {
                    playback.play(distance as u64, &none, |event| {
                        step += 1;
                        assert_eq!(Some(event), plain[step].event());
                    });
                }
                1 => {
                    playback.rewind(distance as u64, &none, |event| {
                        assert_eq!(Some(event), plain[step].event());
                        step -= 1;
                    });
                }
                2 => {
                    let wanted = random.usize(..last + last / 8 + 2);
                    let stop = go(&mut playback, Goal::Step(wanted as u64));
                    assert_eq!(stop, if wanted > last { Stop::OutOfSteps } else { Stop::Arrived });
                    step = wanted.min(last);
                }
                _ => playback.set_algorithm(BOTH[random.usize(..2)]),
            }
            assert_eq!(playback.cursor(), &plain[step], "seed {seed}");
        }
    }
}

#[test]
fn long_seeks_and_rewinds_agree_with_a_plain_run_on_large_boards() {
    let mut random = fastrand::Rng::with_seed(32);
    for n in [12, 17, 31, 32] {
        let mut playback = Playback::new(size(n), Algorithm::Iterative);
        for _ in 0..4 {
            let step = random.u64(..1_000_000);
            playback.seek(Goal::Step(step + 5_000));
            playback.set_algorithm(BOTH[random.usize(..2)]);
            playback.wait();
            playback.rewind(5_000, &Breakpoints::default(), |_| {});
            assert_eq!(playback.cursor(), &run_until(BOTH[0], n, |cursor| cursor.step() == step));
        }
    }
}

#[test]
fn jumps_land_where_a_scan_of_the_events_does() {
    let plain = cursors(5);
    let last = plain.len() - 1;
    let solution = |step: &usize| matches!(plain[*step].event(), Some(Event::Solution { .. }));
    let backtrack = |step: &usize| matches!(plain[*step].event(), Some(Event::Backtrack(_)));
    let finishes = |step: usize, column: usize| match plain[step].event() {
        Some(Event::Backtrack(square) | Event::Clash(square, _)) => square.col.number() == column,
        _ => false,
    };
    let mut playback = Playback::new(size(5), Algorithm::Recursive);
    for (step, here) in plain.iter().enumerate() {
        let later = || step + 1..=last;
        let column = here.path().len();
        let over = match here.event() {
            Some(Event::Try(_) | Event::Place(_)) => later().find(|&s| finishes(s, column)),
            _ => later().next(),
        };
        let caller = if solution(&step) { column } else { column.saturating_sub(1) };
        for (goal, expected) in [
            (Jump::NextSolution.goal(here.progress()), later().find(solution).unwrap_or(last)),
            (Jump::PreviousSolution.goal(here.progress()), (0..step).rfind(solution).unwrap_or(0)),
            (Jump::NextBacktrack.goal(here.progress()), later().find(backtrack).unwrap_or(last)),
            (
                Jump::PreviousBacktrack.goal(here.progress()),
                (0..step).rfind(backtrack).unwrap_or(0),
            ),
            (Jump::Over.goal(here.progress()), over.unwrap_or(last)),
            (
                Jump::Out.goal(here.progress()),
                later().find(|&s| finishes(s, caller)).unwrap_or(last),
            ),
        ] {
            go(&mut playback, Goal::Step(step as u64));
            go(&mut playback, goal);
            assert_eq!(playback.cursor(), &plain[expected], "{goal:?} from step {step}");
        }
        if matches!(here.event(), Some(Event::Place(_) | Event::Clash(..))) {
            go(&mut playback, Goal::END);
            go(&mut playback, Goal::Enter(here.progress().path()));
            assert_eq!(playback.cursor(), here);
        }
    }
}

#[test]
fn play_sprint_and_rewind_stop_at_the_same_breakpoints() {
    let square = size(6).squares().nth(15).unwrap();
    let mut breakpoints = Breakpoints::default();
    breakpoints.at_solutions = true;
    breakpoints.toggle_square(square);
    let expected: Vec<u64> = (cursors(6).iter())
        .filter(|cursor| match cursor.event() {
            Some(Event::Try(tried)) => tried == square,
            event => matches!(event, Some(Event::Solution { .. })),
        })
        .map(Cursor::step)
        .collect();
    assert_eq!(expected.len(), 24);

    let stops = |playback: &mut Playback, go: &dyn Fn(&mut Playback) -> Option<Stop>| -> Vec<u64> {
        let next = || (go(playback) == Some(Stop::Paused)).then(|| playback.cursor().step());
        std::iter::from_fn(next).collect()
    };
    let mut playback = Playback::new(size(6), Algorithm::Recursive);
    assert_eq!(stops(&mut playback, &|p| p.play(u64::MAX, &breakpoints, |_| {})), expected);
    let backwards = stops(&mut playback, &|p| p.rewind(u64::MAX, &breakpoints, |_| {}));
    assert!(backwards.iter().rev().eq(&expected));
    let sprint = |playback: &mut Playback| {
        playback.sprint(&breakpoints);
        playback.wait()
    };
    assert_eq!(stops(&mut playback, &sprint), expected);
}

#[test]
fn any_solution_is_found_again_in_slices_after_thinning() {
    let mut playback = Playback::new(size(13), Algorithm::Iterative);
    assert_eq!(playback.look_up(Goal::Solution(1), &mut 1_000_000), None, "not explored yet");
    go(&mut playback, Goal::END);
    let end = playback.cursor().clone();
    assert_eq!((end.counters().solutions, end.counters().classes), (73_712, 9_233));
    assert!(playback.solution_steps().count() < 20_000);

    for index in [1, 2, 4_003, 20_001, 73_712] {
        let mut slices = (0..10_000).map(|_| playback.look_up(Goal::Solution(index), &mut 500));
        let found = slices.find_map(|found| found).unwrap();
        assert_eq!(found, run_until(BOTH[0], 13, |cursor| cursor.counters().solutions == index));
    }
    assert_eq!(playback.cursor(), &end);
}

#[test]
fn a_halted_seek_leaves_a_true_cursor() {
    let mut playback = Playback::new(Size::MAX, Algorithm::Recursive);
    assert_eq!(playback.seek(Goal::END), None);
    playback.poll();
    playback.halt();
    assert!(!playback.is_travelling());
    let step = playback.cursor().step();
    assert_eq!(playback.cursor(), &run_until(BOTH[1], 32, |cursor| cursor.step() == step));
}

#[test]
fn tries_of_a_square_equal_a_count_of_its_events() {
    for n in 1..=6 {
        let mut counted = HashMap::new();
        for cursor in cursors(n) {
            if let Some(Event::Try(square)) = cursor.event() {
                *counted.entry(square).or_insert(0) += 1;
            }
            for square in size(n).squares() {
                assert_eq!(cursor.tries_of(square), *counted.get(&square).unwrap_or(&0));
            }
        }
    }
}
