//! How much an export may hold.

use crate::text::{Phrase, grouped};

/// The eight queens reach their first solution in 1,858 steps.
pub const MOST_FRAMES: usize = 2_000;
/// N = 10 has 724 solutions.
pub const MOST_BOARDS: usize = 1_000;
/// The whole tree of N = 9 has 72,378 nodes.
pub const MOST_NODES: usize = 100_000;
/// The id of the refusal of a sheet with nothing to show.
pub const NO_SOLUTION: &str = "solutions-none";

pub fn too_many_frames() -> Phrase {
    Phrase::new("export-frames").with("most", grouped(MOST_FRAMES as u64))
}
