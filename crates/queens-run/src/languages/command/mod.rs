//! Any other language, by a command that the user gives. It gets a verdict, and no steps.

pub mod run;
mod tools;
