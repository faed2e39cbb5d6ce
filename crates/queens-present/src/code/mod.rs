//! The programs that are shown beside the board, and what a debugger would say of them.

mod form;
mod listing;
mod notation;
mod program_state;
mod strategy_listing;
mod syntax;

pub use form::Form;
pub use listing::{Edition, Landmark, Listing};
pub use notation::Notation;
pub use program_state::{Call, ProgramState};
pub use syntax::{Token, TokenKind};
