//! A run that is no search, and cannot undo a step, is played as the teaching solvers are.

use queens_core::{Breakpoints, Event, Goal, Phase, Playback, Progress, Queens, Run, Stop};
use std::sync::Arc;

/// Throws dice until its last step, and calls each lucky throw a solution.
#[derive(Clone, Debug, PartialEq)]
struct Dice {
    random: fastrand::Rng,
    progress: Progress,
    last_step: u64,
    /// Its count of references is the number of states that are alive.
    alive: Arc<()>,
}

impl Dice {
    fn new(seed: u64, last_step: u64) -> Self {
        let (random, progress) = (fastrand::Rng::with_seed(seed), Progress::default());
        Self { random, progress, last_step, alive: Arc::default() }
    }
}

impl Run for Dice {
    type Solver = ();

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn event(&self) -> Option<Event> {
        None
    }

    fn take_step(&mut self) {
        let phase = match self.random.u8(..100) {
            _ if self.progress.step() + 1 == self.last_step => Phase::Done,
            0 => Phase::Solution,
            _ => Phase::Other,
        };
        self.progress.record(phase, Queens::EMPTY);
    }
}

#[test]
fn random_routes_through_any_run_agree_with_a_plain_run() {
    const LAST: usize = 100_000;
    for seed in 0..5 {
        let mut plain = vec![Dice::new(seed, LAST as u64)];
        for step in 0..LAST {
            plain.push(plain[step].clone());
            plain[step + 1].take_step();
        }
        let (mut playback, mut step) = (Playback::of(plain[0].clone()), 0_usize);
        let (mut random, none) = (fastrand::Rng::with_seed(seed), Breakpoints::default());
        for _ in 0..80 {
            let distance = random.usize(..9_000);
            let goal = match random.u8(..4) {
                0 => {
                    playback.play(distance as u64, &none, |_| {});
                    step = LAST.min(step + distance);
                    None
                }
                1 => {
                    playback.rewind(distance as u64, &none, |_| {});
                    step = step.saturating_sub(distance);
                    None
                }
                2 => {
                    step = random.usize(..LAST);
                    Some(Goal::Step(step as u64))
                }
                _ => {
                    let index = random.u64(1..800);
                    step = plain.partition_point(|it| it.progress.counters().solutions < index);
                    Some(Goal::Solution(index))
                }
            };
            if let Some(goal) = goal {
                assert_eq!(playback.seek(goal).or_else(|| playback.wait()), Some(Stop::Arrived));
            }
            assert_eq!(playback.cursor(), &plain[step], "seed {seed}");
        }
    }
}

#[test]
fn a_long_run_keeps_a_bounded_number_of_states() {
    let start = Dice::new(1, 20_000_000);
    let mut playback = Playback::of(start.clone());
    playback.seek(Goal::END);
    playback.wait();
    playback.rewind(10, &Breakpoints::default(), |_| {});
    assert!(playback.cursor().progress().counters().solutions > 190_000);
    assert!(Arc::strong_count(&start.alive) < 40_000, "{}", Arc::strong_count(&start.alive));
}
