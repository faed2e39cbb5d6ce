//! Reading a file within a limit.

use std::io::{self, Read};
use std::{fs::File, path::Path};

/// The most that a position, a lesson or the settings may have, in bytes.
pub const LARGEST_FILE: usize = 1 << 20;

/// Reads a file, or standard input for `-`. It stops one byte past the limit, so that a huge file
/// is refused at once.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    read_up_to(path, LARGEST_FILE as u64 + 1)
}

/// Reads no more than that many bytes of a file, or of standard input for `-`.
pub fn read_up_to(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
