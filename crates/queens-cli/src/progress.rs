//! A bar on the terminal for work that turns out to be long.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::sync::Once;
use std::time::Duration;

/// Shorter work would only make the bar flicker.
const PATIENCE: Duration = Duration::from_millis(400);
const STEPS: u64 = 10_000;

/// It shows only on a terminal, and is gone when it is dropped.
pub struct Progress {
    bar: ProgressBar,
    shown: Once,
}

impl Progress {
    pub fn new() -> Self {
        let bar = ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden());
        if let Ok(style) = ProgressStyle::with_template("[{wide_bar}] {percent:>3}%  {msg:22}") {
            bar.set_style(style.progress_chars("=> "));
        }
        Self { bar, shown: Once::new() }
    }

    /// `done` is from 0 to 1.
    pub fn set(&self, done: f64) {
        let elapsed = self.bar.elapsed();
        if elapsed < PATIENCE || done <= 0.0 {
            return;
        }
        self.bar.set_position((done * STEPS as f64) as u64);
        // The parts are alike, or are taken in a scattered order, so the mean pace is the best guess.
        let left = elapsed.as_secs_f64() * (1.0 - done) / done;
        let left = Duration::try_from_secs_f64(left).unwrap_or(Duration::MAX);
        self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr_with_hz(5)));
        self.bar.set_message(format!("{} left", indicatif::HumanDuration(left)));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
