//! The flags that say how a picture looks.

use crate::flags::choice;
use crate::outcome::{Failure, english};
use crate::output::tell;
use queens_present::art::Styles;
use queens_present::export::Studio;
use queens_present::{Fill, Language, Words};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(next_help_heading = "Look")]
pub struct Look {
    /// The language [default: the system's]
    #[arg(long, value_parser = choice::<Language>(), ignore_case = true)]
    lang: Option<Language>,
    /// classic, crown, ink, neon or contrast
    #[arg(long, default_value = "classic")]
    pieces: String,
    /// wood, marble, paper, night or contrast
    #[arg(long, default_value = "wood")]
    board: String,
    /// A folder of your own piece sets and boards
    #[arg(long, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// Put white around the board, for print
    #[arg(long)]
    white: bool,
    /// Fill rows, not columns
    #[arg(long)]
    pub by_rows: bool,
    /// Count columns and rows from 0
    #[arg(long)]
    pub from_zero: bool,
}

impl Look {
    pub fn studio(&self, fill: Fill) -> Result<Studio, Failure> {
        let mut styles = Styles::built_in();
        let chosen = styles.add_chosen(self.assets.as_deref(), &[&self.pieces, &self.board]);
        let skipped = chosen.map_err(Failure::Input)?;
        skipped.iter().for_each(|warning| tell(warning.text(&english())));
        let unknown =
            |flag, name| move |all| Failure::Input(format!("--{flag} {name:?}: it can be {all}"));
        let pieces = styles.find_pieces(&self.pieces).map_err(unknown("pieces", &self.pieces))?;
        let board = styles.find_board(&self.board).map_err(unknown("board", &self.board))?;
        let fill = if self.by_rows { Fill::Rows } else { fill };
        let words = Words::new(self.lang.unwrap_or_else(Language::of_system), fill);
        let studio = Studio::new(words.counting_from_zero(self.from_zero), pieces, board);
        Ok(if self.white { studio.on_white() } else { studio })
    }
}
