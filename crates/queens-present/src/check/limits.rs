//! What a file must keep to: our limits, and what the teacher expects.

/// The most that a file may have, in bytes. The solutions of N = 16 take half of it.
pub const LARGEST_ANSWERS_FILE: u64 = 1 << 30;
/// The most lines or boards that a file may offer as solutions.
pub const MOST_ANSWERS: usize = 20_000_000;
/// No larger board has so few solutions that a file may hold them all.
pub const LARGEST_COMPLETE: usize = 16;
/// Findings, missing solutions and lines passed over are all counted, but only so many are kept.
pub const MOST_KEPT: usize = 10_000;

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
