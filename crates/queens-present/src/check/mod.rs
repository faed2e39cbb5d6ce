//! Reads what a student's program printed, and says what is wrong with it.
//!
//! The text passes through four stages: `lines`, `blank` and `pieces` tidy it and cut it up;
//! `gather` collects whatever might be a solution; `settle` decides, for the whole file, the size
//! and the counting and which of those are meant as solutions; `judge` checks them.

mod blank;
mod gather;
mod grid;
mod judge;
mod lines;
mod mistakes;
mod numbers;
mod pieces;
mod report;
mod settle;

pub use report::{Fault, Finding, Layout, Missing, Mistake, Place, Report};

use crate::Phrase;
use crate::text_file::decode_any;

/// The most that a file may have, in bytes. The solutions of N = 16 take half of it.
pub const LARGEST_ANSWERS_FILE: u64 = 1 << 30;
/// The most lines or boards that a file may offer as solutions.
const MOST_ANSWERS: usize = 20_000_000;
/// No larger board has so few solutions that a file may hold them all.
const LARGEST_COMPLETE: usize = 16;
/// Findings, missing solutions and lines passed over are all counted, but only so many are kept.
const MOST_KEPT: usize = 10_000;

/// What the teacher knows about the file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expectations {
    /// N, where the file is not to decide it.
    pub size: Option<usize>,
    /// The number of the first row, where the file is not to decide it.
    pub base: Option<i32>,
    /// Whether every solution must be there.
    pub wants_all: bool,
}

/// Checks one file. An error means that it could not be checked at all.
pub fn check(bytes: Vec<u8>, expected: Expectations) -> Result<Report, Phrase> {
    let (text, encoding) = decode_any(bytes)?;
    let text = blank::filled_in(lines::tidy(text));
    let answers = settle::settle(gather::gather(&text)?, expected);
    if expected.wants_all && answers.size > LARGEST_COMPLETE {
        return Err(Phrase::new("check-all-too-large")
            .with("n", answers.size)
            .with("largest", LARGEST_COMPLETE));
    }
    let mut report = judge::judge(&answers, expected.wants_all);
    report.encoding = encoding;
    lines::note_passed_over(&text, &answers.candidates, &mut report);
    Ok(report)
}
