//! Squares, queens and positions, and the rule of attack.

mod geometry;
mod position;
mod queens;
mod symmetry;

pub use geometry::{Col, Line, Row, Size, SizeError, Square};
pub(crate) use geometry::{MAX_SIZE, set_bits};
pub(crate) use position::Squares;
pub use position::{Conflict, Content, Position};
pub use queens::{Attack, Queens};
pub use symmetry::Symmetry;
