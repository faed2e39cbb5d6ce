//! Finds the first step at which a run with wrong answers went wrong.

mod attacked;
mod counter;
mod endless;
mod evidence;
mod kept;
mod marks;
mod outside;
mod passed_over;
mod reading;
mod refusal;
mod shown;
mod unbegun;
mod undoing;
mod values;

pub use attacked::{attacked_queen, what_is_missing};
pub use counter::{counts_other_things, starts_wrong};
pub use endless::{crash, limit};
pub use evidence::Evidence;
pub use kept::{lost_result, repeat, shared_array, shared_with_the_board};
pub use outside::with_outside;
pub use passed_over::{
    is_before_the_last_solution, never_goes_back, passed_over, stops_after_right_boards,
    stops_early, went_on,
};
pub use shown::{leftover_queens, misprinted};
pub use unbegun::{every_square_refused, never_called};
