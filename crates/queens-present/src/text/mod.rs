//! Words in three languages, and text as people save it.

#[macro_use]
mod named;

mod decoding;
mod files;
mod fill;
mod language;
mod narration;
mod phrase;
#[cfg(not(target_family = "wasm"))]
mod saving;
mod words;

pub use decoding::{Decoded, Decoder, decode_text, narrow};
pub use files::{LARGEST_FILE, read_file, read_up_to};
pub use fill::Fill;
pub use language::Language;
pub use named::Named;
pub(crate) use narration::capitalised;
pub use phrase::{Phrase, printable, printable_lines};
#[cfg(not(target_family = "wasm"))]
pub use saving::{Draft, write_whole};
pub use words::{Value, Words, brief, grouped, power};
