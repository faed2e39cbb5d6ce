//! What a file must keep to.

/// The most that a file may have, in bytes. The solutions of N = 16 take half of it.
pub const LARGEST_ANSWERS_FILE: u64 = 1 << 30;
/// The most lines or boards that a file may offer as solutions.
pub const MOST_ANSWERS: usize = 20_000_000;
/// No larger board has so few solutions that a file may hold them all.
pub const LARGEST_COMPLETE: usize = 16;
/// Findings, missing solutions and lines passed over are all counted, but only so many are kept.
pub const MOST_KEPT: usize = 10_000;
