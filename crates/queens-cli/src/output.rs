//! Standard output for results, and standard error for messages.

use queens_present::{Fill, Language, Words};
use std::fmt;
use std::io::{self, BufWriter, IsTerminal, Write};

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

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// The command line's own messages are in English.
pub fn english() -> Words {
    Words::new(Language::English, Fill::Columns)
}

/// Unlike `eprintln!`, this does not panic when standard error cannot be written.
pub fn tell(message: impl fmt::Display) {
    let _ = writeln!(io::stderr(), "queens: {message}");
}
