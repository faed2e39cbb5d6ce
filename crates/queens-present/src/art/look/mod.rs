//! The one description of how a board, the nodes of a tree and a figure look.

mod board;
mod figure;
mod node;
mod overlays;
mod scene;
mod sprite;

pub use board::*;
pub use figure::*;
pub use node::*;
pub use overlays::*;
pub use scene::*;
pub use sprite::*;
