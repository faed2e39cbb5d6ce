//! What the end-to-end tests share. They run the built programs, as users do.

mod desktop;
mod picture;
mod programs;

pub use desktop::{Desktop, Window, wait};
pub use picture::Picture;
pub use programs::{Process, Ran, on_a_terminal, output_of, program, queens, run};
