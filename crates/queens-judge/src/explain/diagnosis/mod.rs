//! Finds the first step at which a run with wrong answers went wrong.

mod attacked;
mod counter;
mod endless;
mod evidence;
mod kept;
mod marks;
mod outside;
mod passed_over;
mod undoing;

pub use attacked::{attacked_queen, what_is_missing};
pub use counter::{counts_other_things, starts_wrong};
pub use endless::{crash, limit};
pub use evidence::Evidence;
pub use kept::{lost_result, repeat, shared_array, shared_with_the_board};
pub use outside::with_outside;
pub use passed_over::{no_queen, passed_over, stops_early};
