//! Standard output for results, and standard error for messages.

use crate::failure::Failure;
use queens_present::{Fill, Language, Words, printable, write_whole};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::{fmt, path::Path};

/// Buffered standard output.
pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    pub is_terminal: bool,
}

impl Output {
    pub fn stdout() -> Self {
        let is_terminal = io::stdout().is_terminal();
        let stream: Box<dyn Write> = if is_terminal {
            // This removes colour where NO_COLOR asks, or the terminal has none.
            Box::new(anstream::stdout().lock())
        } else {
            Box::new(io::stdout().lock())
        };
        Self { writer: BufWriter::with_capacity(1 << 16, stream), is_terminal }
    }

    pub fn json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        // The conversion gives back the I/O error inside, so a closed pipe is still recognised.
        Ok(serde_json::to_writer(&mut self.writer, value)?)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Writes a file whole or not at all.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write_whole(path, bytes)
        .map_err(|error| Failure::Input(format!("cannot write {}: {error}", shown(path))))
}

/// A student chooses a file's name, so it is no safer to print than what is in the file.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy(), usize::MAX)
}

/// The command line's own messages are in English.
pub fn english() -> Words {
    Words::new(Language::English, Fill::Columns)
}

/// Unlike `eprintln!`, this does not panic when standard error cannot be written.
pub fn tell(message: impl fmt::Display) {
    let _ = writeln!(io::stderr(), "queens: {message}");
}
