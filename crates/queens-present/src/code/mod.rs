//! The programs that are shown beside the board, and what a debugger would say of them.

#[macro_use]
mod code_language;
mod form;
mod from_zero;
mod listing;

mod program_state;
mod strategy_listing;
mod syntax;
mod template;

pub use code_language::CodeLanguage;
pub use form::{CodeStyle, Form};
pub use listing::{Edition, Landmark, Listing};

pub use program_state::{Call, ProgramState};
pub use syntax::{Token, TokenKind};
pub use template::{Constant, Holes};
