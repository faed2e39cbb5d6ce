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

use queens_tests::{Desktop, Picture, Window, squares};

fn desktop() -> Desktop {
    Desktop::new("1400x900")
}

fn type_step(window: &Window, step: &str) {
    window.keys("g");
    window.until(|state| state["typing"] == true && state["at-rest"] == true);
    window.input(&format!("type {step}"));
    window.keys("Return");
    window.expect("typing", false);
}
