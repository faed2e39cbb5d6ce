//! The one description of how a board and the nodes of a tree look.

mod board;
mod node;
mod overlays;
mod sprite;

pub use board::*;
pub use node::*;
pub use overlays::*;
pub use sprite::*;
