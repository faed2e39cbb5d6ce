//! The real window under Xvfb, driven by real clicks and keys.

#![cfg(target_os = "linux")]

mod checking;
mod classroom;
mod debugger;
mod demonstration;
mod exporting;
mod my_program;
mod same_look;
mod starting;
mod strategies;
mod students;

use queens_tests::{Desktop, Picture, Window};

fn desktop() -> Desktop {
    Desktop::new("1400x900")
}

/// The squares of the queens `rows`, as [`Picture::occupied`] lists them.
fn squares(rows: &[usize]) -> Vec<(usize, usize)> {
    (1..).zip(rows.iter().copied()).collect()
}

fn type_step(window: &Window, step: &str) {
    window.keys("g");
    window.until(|state| state["typing"] == true && state["at-rest"] == true);
    window.input(&format!("type {step}"));
    window.keys("Return");
    window.expect("typing", false);
}
