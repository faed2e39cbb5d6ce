//! A line on the terminal for work that turns out to be long. There is one terminal, so there is one.

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};
use queens_core::Queens;
use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// Shorter work would only make the bar flicker.
const PATIENCE: Duration = Duration::from_millis(800);
const TICK: Duration = Duration::from_millis(200);
const STEPS: u64 = 10_000;

struct State {
    /// When the work began, put later by the time that it has waited for a reader. `None` if there is none.
    began: Option<Instant>,
    is_waiting: bool,
    /// The first part that was said to be done and when, and the latest part.
    first: Option<(f64, Instant)>,
    done: f64,
    remark: String,
    bar: Option<ProgressBar>,
}

static STATE: Mutex<State> = Mutex::new(State {
    began: None,
    is_waiting: false,
    first: None,
    done: 0.0,
    remark: String::new(),
    bar: None,
});

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this lives, progress is shown, if standard error is a terminal.
pub struct Shown(());

pub fn show() -> Shown {
    if io::stderr().is_terminal() {
        state().began = Some(Instant::now());
        // A thread of its own keeps the time going while the work has nothing to say.
        let tick = || {
            while state().draw().is_some() {
                thread::sleep(TICK);
            }
        };
        let _ = thread::Builder::new().spawn(tick);
    }
    Shown(())
}

impl Drop for Shown {
    fn drop(&mut self) {
        let mut state = state();
        state.began = None;
        state.clear();
    }
}

/// `done` is from 0 to 1. Less than before means that another part of the work has begun.
pub fn set(done: f64) {
    let mut state = state();
    if state.first.is_none() || done < state.done {
        state.first = Some((done, Instant::now()));
    }
    state.done = done;
}

/// The same, with a count such as `12,000 steps`.
pub fn set_with(done: f64, count: u64, unit: &str) {
    set(done);
    state().remark = format!("{} {unit}, ", queens_present::grouped(count));
}

/// Roughly what part of a search of size `n` lies before those queens.
pub fn part_before(queens: &Queens, n: usize) -> f64 {
    queens.rows().iter().rev().fold(0.0, |part, row| (row.index() as f64 + part) / n as f64)
}

/// For a read or a write that may wait for someone. On the terminal, it takes the bar's place.
pub fn aside<T>(is_on_terminal: bool, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    {
        let mut state = state();
        state.is_waiting = true;
        if is_on_terminal {
            state.clear();
        }
    }
    let result = work();
    let mut state = state();
    state.is_waiting = false;
    state.began = state
        .began
        .map(|began| if is_on_terminal { Instant::now() } else { began + start.elapsed() });
    result
}

impl State {
    fn clear(&mut self) {
        self.bar.take().inspect(|bar| bar.finish_and_clear());
    }

    /// `None` once the work is over.
    fn draw(&mut self) -> Option<()> {
        let elapsed = self.began?.elapsed();
        if elapsed < PATIENCE || self.is_waiting {
            return Some(());
        }
        // The parts are alike, or are taken in a scattered order, so the mean pace is the best guess.
        let left =
            self.first.filter(|first| self.done - first.0 > 1e-6).and_then(|(first, then)| {
                Duration::try_from_secs_f64(
                    then.elapsed().as_secs_f64() * (1.0 - self.done) / (self.done - first),
                )
                .ok()
            });
        let time = left.map_or(format!("{} so far", HumanDuration(elapsed)), |left| {
            format!("{} left", HumanDuration(left))
        });
        let style = ProgressStyle::with_template("[{wide_bar}] {percent:>3}%  {msg:22}")
            .ok()?
            .progress_chars("=> ");
        let bar = self.bar.get_or_insert_with(|| {
            ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::stderr())
                .with_style(style)
        });
        bar.set_message(format!("{}{time}", self.remark));
        bar.set_position((self.done * STEPS as f64) as u64);
        Some(())
    }
}
