//! Joins the parts: keys to commands, commands to the mode that is on, and its frames to the screen.

mod choosing;
mod dispatch;
mod drafts;
mod export_menu;
mod exporting;
mod feed;
mod graphics;
pub mod input;
mod kept;
pub mod key_names;
mod launch;
mod lessons;
mod modes;
mod problems;
mod progress;
pub mod screen;
mod store;
mod top_bar;
pub mod window;

pub use drafts::Drafts;
#[cfg(test)]
pub use exporting::{Exporting, formats};
pub use launch::Launch;

#[cfg(not(target_family = "wasm"))]
pub use dispatch::NamedEncoding;
pub use modes::Modes;
pub use progress::Progress;
pub use store::Storage;
