//! The plain data that the rest of the window passes around.

#[macro_use]
mod control;
#[macro_use]
mod named_enum;

mod appearance;
pub mod clock;
mod command;
mod frame;
mod job;
mod keyboard;
pub mod keys;
pub mod link;
mod mode_name;
mod notice;
mod settings;
mod view_setup;
mod view_spec;

pub use appearance::*;
pub use clock::{Clock, Stage};
pub use command::*;
pub use control::*;
pub use frame::*;
pub use job::*;
pub use keyboard::*;
pub use mode_name::*;
pub use notice::*;
pub use settings::*;
pub use view_setup::*;
pub use view_spec::*;
