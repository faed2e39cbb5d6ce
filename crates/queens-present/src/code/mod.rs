//! The programs that are shown beside the board, and what a debugger would say of them.

mod listing;
mod notation;
mod program_state;
mod syntax;

pub use listing::{Edition, Landmark, Listing};
pub use notation::Notation;
pub use program_state::{Call, ProgramState};
pub use syntax::{Token, TokenKind};
