//! The arguments that say what to search: a size, or a position.

use crate::flags::Encoding;
use crate::outcome::{Failure, english};
use crate::output::{shown, tell};
use queens_core::{Position, Size};
use queens_present::position::{add_squares, parse_squares};
use queens_present::{Language, read_file};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Board {
    /// The size of the board, from 1 to 32 [default: 8, or that of --from]
    #[arg(value_name = "N", allow_negative_numbers = true)]
    size: Option<Size>,
    /// Start from a grid of Q (queen), * (blocked) and . (empty); - is standard input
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

impl Board {
    /// `language` helps to guess a file's encoding.
    pub fn position(&self, language: Language) -> Result<Position, Failure> {
        let base = match (&self.from, self.size) {
            (None, size) => size.unwrap_or_default().into(),
            (Some(path), size) => {
                let in_file = |why: String| Failure::Input(format!("{}: {why}", shown(path)));
                let bytes = read_file(path).map_err(|error| in_file(error.to_string()))?;
                let position = self.encoding.decoder(language).read_grid(&bytes);
                let position = position.map_err(|fault| in_file(fault.text(&english())))?;
                if let Some(size) = size.filter(|size| *size != position.size()) {
                    return Err(in_file(format!("its size is {}, not {size}", position.size())));
                }
                position
            }
        };
        let squares = |lists: &[String]| parse_squares(&lists.join(","));
        let position = add_squares(base, &squares(&self.place)?, &squares(&self.block)?)?;
        if let Some(conflict) = position.conflict() {
            tell(english().conflict_naming(conflict, |queen| queen.to_string()));
        }
        Ok(position)
    }
}
