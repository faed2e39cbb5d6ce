//! The arguments that say what to search: a size, or a position.

use crate::flags::Encoding;
use crate::outcome::{Failure, english};
use crate::output::tell;
use crate::progress;
use queens_core::{Position, Size, SizeError};
use queens_present::Decoded;
use queens_present::position::{add_squares, parse_squares, read_grid};
use queens_present::{Decoder, Language, read_file};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Board {
    /// The size of the board, from 1 to 32 [default: 8, or that of --from]
    #[arg(value_name = "N", allow_negative_numbers = true, value_parser = size)]
    pub size: Option<usize>,
    #[command(flatten)]
    pub squares: Squares,
}

#[derive(clap::Args)]
pub struct Squares {
    /// Start from a grid of Q (queen), * (blocked) and . (empty), or from --problem's instance; - is standard input
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    encoding: Encoding,
    /// Fix queens on these squares, such as r3c2,r1c5
    #[arg(long, value_name = "SQUARES")]
    place: Vec<String>,
    /// Keep queens off these squares
    #[arg(long, value_name = "SQUARES")]
    block: Vec<String>,
}

/// A strategy may take a board that is too large for a position, so that is refused later.
pub fn size(text: &str) -> Result<usize, SizeError> {
    let larger = text.trim().parse().ok().filter(|n| *n > Size::MAX.get());
    larger.map_or_else(|| text.parse().map(Size::get), Ok)
}

impl Board {
    pub fn decoder(&self) -> Decoder {
        self.squares.encoding.decoder(Language::of_system())
    }

    pub fn position(&self, language: Language) -> Result<Position, Failure> {
        self.squares.position(self.size, language)
    }
}

impl Squares {
    pub fn are_given(&self) -> bool {
        self.from.is_some() || !self.place.is_empty() || !self.block.is_empty()
    }

    /// Those that only queens take, and whether each was given.
    pub fn flags(&self) -> [(&'static str, bool); 2] {
        [("--place", !self.place.is_empty()), ("--block", !self.block.is_empty())]
    }

    /// That of `--from`.
    pub fn file(&self, language: Language) -> Result<Option<(&Path, Decoded)>, Failure> {
        let Some(path) = &self.from else { return Ok(None) };
        let bytes = progress::aside(true, || read_file(path))
            .map_err(|error| Failure::in_file(path, error))?;
        let file = self.encoding.decoder(language).decode_small(&bytes);
        Ok(Some((path, file.map_err(|fault| Failure::in_file(path, fault.text(&english())))?)))
    }

    /// `language` helps to guess a file's encoding.
    pub fn position(&self, size: Option<usize>, language: Language) -> Result<Position, Failure> {
        let position = self.unchecked_position(size, language)?;
        if let Some(conflict) = position.conflict() {
            tell(english().conflict_naming(conflict, |queen| queen.to_string()));
        }
        Ok(position)
    }

    /// Its queens may attack each other.
    pub fn unchecked_position(
        &self,
        size: Option<usize>,
        language: Language,
    ) -> Result<Position, Failure> {
        let size = size
            .map(|n| Size::new(n).map_err(|why| format!("invalid value '{n}' for '[N]': {why}")));
        let base = match (self.file(language)?, size.transpose().map_err(Failure::Input)?) {
            (None, size) => size.unwrap_or_default().into(),
            (Some((path, file)), size) => {
                let in_file = |why: String| Failure::in_file(path, why);
                let position = read_grid(&file).map_err(|fault| in_file(fault.text(&english())))?;
                if let Some(size) = size.filter(|size| *size != position.size()) {
                    return Err(in_file(format!("its size is {}, not {size}", position.size())));
                }
                position
            }
        };
        let squares = |lists: &[String]| parse_squares(&lists.join(","));
        Ok(add_squares(base, &squares(&self.place)?, &squares(&self.block)?)?)
    }
}
