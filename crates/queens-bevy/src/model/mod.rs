//! The plain data that the rest of the window passes around.

#[macro_use]
mod control;

mod appearance;
pub mod clock;
mod command;
mod draft;
mod frame;
mod job;
mod keyboard;
pub mod keys;
pub mod link;
mod notice;
mod puzzle;
mod settings;

pub use appearance::*;
pub use clock::{Clock, Stage};
pub use command::*;
pub use control::*;
pub use draft::*;
pub use frame::*;
pub use job::*;
pub use keyboard::*;
pub use notice::*;
pub use puzzle::Puzzle;
pub use queens_present::view::*;
pub use settings::*;
