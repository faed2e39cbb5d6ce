//! Standard output for results, and standard error for messages.

use crate::outcome::{Failure, shown};
use crate::progress;
use queens_present::{Draft, Words, printable_lines};
use std::fmt;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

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

/// Writes all of the files whole, or none of them.
pub fn save(files: &[(&Path, &[u8])]) -> Result<(), Failure> {
    let mut drafts = drafts(files)?.into_iter().zip(files);
    drafts.try_for_each(|(draft, (path, _))| draft.commit().map_err(unwritable(path)))
}

/// Fails as [`save`] would, before time is spent on making the files. Returns their real places.
pub fn check_writable(paths: &[&Path]) -> Result<Vec<PathBuf>, Failure> {
    let drafts = drafts(&Vec::from_iter(paths.iter().map(|path| (*path, &[][..]))))?;
    Ok(drafts.into_iter().map(|it| it.place).collect())
}

fn drafts<'a>(files: &[(&Path, &'a [u8])]) -> Result<Vec<Draft<'a>>, Failure> {
    let mut drafts: Vec<Draft> = Vec::new();
    for (path, bytes) in files {
        let draft = Draft::new(path, bytes).map_err(unwritable(path))?;
        if drafts.iter().any(|earlier| earlier.place == draft.place) {
            return Err(Failure::in_file(path, "the files need different names"));
        }
        drafts.push(draft);
    }
    Ok(drafts)
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::Input(format!("cannot write {}: {error}", shown(path)))
}

/// Unlike `eprintln!`, this does not panic when standard error cannot be written.
pub fn tell(message: impl fmt::Display) {
    let _ = progress::aside(true, || {
        writeln!(io::stderr(), "queens: {}", printable_lines(&message.to_string()))
    });
}

/// Before the first program is run. An empty file beside the settings says that this has been done.
pub fn warn_of_rights(words: &Words) {
    let folder = dirs::config_dir().unwrap_or_else(std::env::temp_dir).join("queens");
    if !folder.join("explain-warned").exists() {
        tell(words.get("program-rights"));
        _ = std::fs::create_dir_all(&folder)
            .and_then(|()| std::fs::write(folder.join("explain-warned"), ""));
    }
}
