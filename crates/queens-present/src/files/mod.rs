//! Files as people have them: read within a limit, in any encoding, and saved whole.

mod decoding;
mod reading;
#[cfg(not(target_family = "wasm"))]
mod saving;

pub use decoding::{Decoded, Decoder, encode_like};
pub use reading::{LARGEST_FILE, read_file, read_up_to};
#[cfg(not(target_family = "wasm"))]
pub use saving::{Draft, may_replace, write_whole};
