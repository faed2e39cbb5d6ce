//! Standard output for results, and standard error for messages.

use crate::progress;
use queens_present::printable_lines;
use std::fmt;
use std::io::{self, BufWriter, IsTerminal, Write};

pub struct Output {
    writer: BufWriter<Stream>,
    pub is_terminal: bool,
}

/// Keeps out of the way of the progress bar.
struct Stream {
    stream: Box<dyn Write>,
    is_terminal: bool,
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        progress::aside(self.is_terminal, || self.stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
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
        Self {
            writer: BufWriter::with_capacity(1 << 16, Stream { stream, is_terminal }),
            is_terminal,
        }
    }

    pub fn json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        // The conversion gives back the I/O error inside, so a closed pipe is still recognised.
        Ok(serde_json::to_writer(&mut self.writer, value)?)
    }

    pub fn csv(&mut self, rows: impl IntoIterator<Item = impl serde::Serialize>) -> io::Result<()> {
        let mut file = csv::Writer::from_writer(Vec::new());
        rows.into_iter().try_for_each(|row| file.serialize(row))?;
        self.write_all(&file.into_inner().map_err(|it| it.into_error())?)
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

/// Unlike `eprintln!`, this does not panic when standard error cannot be written.
pub fn tell(message: impl fmt::Display) {
    let _ = progress::aside(true, || {
        writeln!(io::stderr(), "queens: {}", printable_lines(&message.to_string()))
    });
}
