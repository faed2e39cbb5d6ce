//! The arguments that say what to search: a size, or a position.

use crate::failure::Failure;
use crate::output::{english, shown, tell};
use queens_core::{Position, Size, Square};
use queens_present::position::{add_squares, parse_squares, read_grid};
use queens_present::read_file;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Board {
    /// The size of the board, from 1 to 32 [default: 8, or that of --from]
    #[arg(value_name = "N", allow_negative_numbers = true)]
    size: Option<Size>,
    /// Start from a grid of Q (queen), * (blocked) and . (empty); - is standard input
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Fix queens on these squares, such as r3c2,r1c5
    #[arg(long, value_name = "SQUARES")]
    place: Vec<String>,
    /// Keep queens off these squares
    #[arg(long, value_name = "SQUARES")]
    block: Vec<String>,
}

impl Board {
    pub fn position(&self) -> Result<Position, Failure> {
        let base = match (&self.from, self.size) {
            (None, size) => size.unwrap_or_default().into(),
            (Some(path), size) => {
                let in_file = |why: String| Failure::Input(format!("{}: {why}", shown(path)));
                let bytes = read_file(path).map_err(|error| in_file(error.to_string()))?;
                let position =
                    read_grid(&bytes).map_err(|fault| in_file(fault.text(&english())))?;
                match size.filter(|size| *size != position.size()) {
                    Some(size) => {
                        return Err(in_file(format!(
                            "its size is {}, not {size}",
                            position.size()
                        )));
                    }
                    None => position,
                }
            }
        };
        let squares =
            |lists: &[String]| -> Result<Vec<Square>, _> { parse_squares(&lists.join(",")) };
        let position = add_squares(base, &squares(&self.place)?, &squares(&self.block)?)?;
        if let Some(conflict) = position.conflict() {
            tell(english().conflict_naming(conflict, |queen| queen.to_string()));
        }
        Ok(position)
    }
}
