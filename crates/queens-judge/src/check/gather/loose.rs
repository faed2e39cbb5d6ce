//! Gathers boards and lists whose lines say little about their rows.

use super::Gatherer;
use crate::check::findings::Layout;
use crate::check::grid::{Row, Symbols, squares_in};
use crate::check::lines::is_prose;
use crate::check::places::Places;
use crate::check::ways::{Way, square_in_words};
use std::mem::take;

impl<'a> Gatherer<'a, '_> {
    /// Returns whether the line belongs to a board, or a list, that is read in a way of its own.
    pub(super) fn is_drawn(&mut self, line: &'a str) -> bool {
        match self.way {
            Way::Places(places) => self.placed_row(places, line),
            Way::Stream(symbols) => self.stream(*symbols, line.rsplit(':').next().unwrap_or(line)),
            Way::Column => line.trim().parse().map(|row| self.add_to_column(row)).is_ok(),
            Way::Sentences => square_in_words(line).map(|pair| self.add_pair(pair)).is_some(),
            Way::Numbers | Way::Cells(_) => false,
        }
    }

    fn placed_row(&mut self, places: &Places, line: &str) -> bool {
        let is_blank_row =
            !self.band.is_empty() && places.is_blank_row(line) && !self.is_band_double_spaced();
        let Some(queens) = places.queens_in(line).or(is_blank_row.then(Vec::new)) else {
            let is_a_gap =
                line.trim().is_empty() && !(self.band.len() == 1 || self.is_band_double_spaced());
            if is_a_gap || is_prose(line) {
                self.close_all();
            }
            return !self.band.is_empty();
        };
        self.band.push((self.lines[0], queens));
        if self.band.len() == places.size {
            self.close_all();
        }
        true
    }

    fn is_band_double_spaced(&self) -> bool {
        self.band.len() > 1 && self.lines[0] + 1 - self.band[0].0 == 2 * self.band.len() as u32
    }

    fn stream(&mut self, symbols: Symbols<'a>, line: &'a str) -> bool {
        let is_square = |it: &str| it == symbols.empty || it == symbols.queen;
        if line.trim().is_empty() || !squares_in(line).all(is_square) {
            self.close_all();
            return false;
        }
        for square in squares_in(line) {
            self.row.queens.extend((square == symbols.queen).then_some(self.row.width as i32));
            self.row.width += 1;
            if self.row.width == symbols.width {
                let row = take(&mut self.row);
                self.add_row(&row, Layout::Grid, symbols.width);
                if self.pause() {
                    break;
                }
            }
        }
        true
    }

    fn add_to_column(&mut self, row: i32) {
        self.block(Layout::List);
        self.found.values.push(row);
        self.grow();
    }

    /// Closes the open block, with what a loose way has not yet added to it.
    pub(super) fn close_all(&mut self) {
        match self.way {
            Way::Stream(symbols) if self.row.width > 0 => {
                let row = take(&mut self.row);
                self.add_row(&row, Layout::Grid, symbols.width);
            }
            Way::Places(places) => {
                let (mut band, lines) = (take(&mut self.band), self.lines);
                // A first row of blank squares looked like a gap.
                let queens: usize = band.iter().map(|(_, row)| row.len()).sum();
                if band.len() + 1 == places.size && queens == places.size && band[0].0 > 1 {
                    band.insert(0, (band[0].0 - 1, Vec::new()));
                }
                let is_there =
                    |board: &usize| band.iter().any(|(_, row)| row.iter().any(|it| it.0 == *board));
                for board in (0..places.boards_across()).filter(is_there) {
                    self.close();
                    for (line, queens) in &band {
                        let queens =
                            queens.iter().filter(|it| it.0 == board).map(|it| it.1).collect();
                        self.lines = [*line; 2];
                        self.add_row(
                            &Row { width: places.size, queens, stray: None },
                            Layout::Grid,
                            places.size,
                        );
                    }
                }
                self.lines = lines;
            }
            _ => {}
        }
        self.close();
    }
}
