//! Watch, Try and the race, for any problem but queens. Nothing here knows which it is.

mod by_hand;
pub mod commands;
mod cuts;
mod editor;
mod racing;
mod searching;
mod watch;

pub use by_hand::ByHand;
pub use cuts::menu;
pub use racing::Racing;
pub use searching::Searching;
pub use watch::Watching;
