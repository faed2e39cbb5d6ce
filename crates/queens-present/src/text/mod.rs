//! Words in three languages.

#[macro_use]
mod named;

mod fill;
mod foreign;
mod language;
mod narration;
mod phrase;
mod words;

pub use fill::Fill;
pub use foreign::{narrow, printable, printable_lines};
pub use language::Language;
pub use named::Named;
pub use narration::capitalised;
pub use phrase::Phrase;
pub use words::{Value, Words, brief, grouped, power};
