//! What the end-to-end tests share. They run the built programs, as users do.

mod desktop;
mod picture;
mod programs;

pub use desktop::{Desktop, Window, wait, wait_for};
pub use picture::{Picture, squares};
pub use programs::*;
