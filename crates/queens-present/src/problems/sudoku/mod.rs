//! Sudoku: the grid, and under it the digits that are tried in turn.

mod reading;

use super::shapes::{Tone, cross, slots, tile};
use super::teaching::{About, Cuts, Moment, Teaching, Values, Wanted};
use crate::art::look::{Area, Label, Scene};
use crate::code::Constant;
use crate::text::Phrase;
use queens_core::problems;
use queens_core::problems::sudoku::{Entry, Grid, Sudoku, Unit};

const GRID: Area = Area { left: 7.5, top: 2.5, right: 92.5, bottom: 87.5 };

pub struct Puzzle {
    given: Vec<u8>,
    side: usize,
}

fn written(given: &[u8]) -> String {
    let symbol = |digit: &u8| if *digit == 0 { '.' } else { char::from(b'0' + digit) };
    Vec::from_iter(
        given.chunks(given.len().isqrt()).map(|row| String::from_iter(row.iter().map(symbol))),
    )
    .join("\n")
}

impl Puzzle {
    fn area(&self, cell: usize) -> Area {
        GRID.tile([self.side; 2], cell)
    }

    fn keys(&self) -> Vec<Area> {
        slots(Area { top: 89.2, bottom: 99.0, ..GRID }, self.side, 10.0)
    }

    /// The washes behind the digits, and the cell that has the refused digit already.
    fn light(&self, now: &Moment<Self>, scene: &mut Scene) -> Option<usize> {
        let (palette, entry) = (now.palette, now.tried()?);
        let unit = Vec::from_iter(now.rules.cells(entry.cell, now.conflict?));
        let (first, last) = (self.area(unit[0]), self.area(unit[unit.len() - 1]));
        scene.piece("unit", 0).wash(
            Area { right: last.right, bottom: last.bottom, ..first },
            palette.danger(),
            0.2,
        );
        unit.into_iter().find(|cell| now.state.digits[*cell] == entry.digit)
    }
}

impl Teaching for Puzzle {
    type Rules = Sudoku;
    const ABOUT: About = About {
        usual: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
        on_paper: "...4 .3.. ..2. 1..3",
        cuts: &[("fewest", false)],
        wanted: Wanted::First,
        listings: include_str!("listings.toml"),
        variable: "digit",
        has_thumbnail: false,
    };

    fn read(text: &str) -> Result<Self, Phrase> {
        reading::read(text).map(|given| Self { side: given.len().isqrt(), given })
    }

    fn written(&self) -> String {
        written(&self.given)
    }

    fn varied(&self, random: &mut fastrand::Rng) -> String {
        let (mut digits, way, side) =
            (Vec::from_iter(0..=self.side as u8), random.u8(..8), self.side as i32);
        random.shuffle(&mut digits[1..]);
        let digit = |cell: i32| {
            let [row, col] = super::reading::turned([cell / side, cell % side], [side; 2], way);
            digits[usize::from(self.given[(row * side + col) as usize])]
        };
        written(&Vec::from_iter((0..side * side).map(digit)))
    }

    fn rules(&self, cuts: Cuts) -> Sudoku {
        Sudoku::new(self.given.clone(), cuts.has(0))
    }

    fn levels_and_width(&self) -> [usize; 2] {
        [self.given.iter().filter(|digit| **digit == 0).count(), self.side]
    }

    fn constants(&self, cuts: Cuts) -> Vec<(&'static str, Constant)> {
        let rows = self
            .given
            .chunks(self.side)
            .map(|row| row.iter().map(|digit| i64::from(*digit)).collect());
        vec![
            ("N", Constant::number(self.side)),
            ("BOX", Constant::number(self.side.isqrt())),
            ("EMPTY", Constant::number(self.levels_and_width()[0])),
            ("GIVEN", Constant::Table(rows.collect())),
            ("FEWEST", Constant::Flag(cuts.has(0))),
        ]
    }

    fn answer(&self, grid: &Grid, _: &[Entry]) -> String {
        written(&grid.digits[..self.given.len()]).replace('\n', "")
    }

    fn label(&self, _: &Grid, entry: Entry) -> String {
        entry.digit.to_string()
    }

    fn values(&self, _: &Grid, Entry { cell, digit }: Entry) -> Values {
        [("digit", digit.into()), ("row", cell / self.side + 1), ("col", cell % self.side + 1)]
            .map(|(name, number): (_, usize)| (name, number.to_string()))
            .into()
    }

    fn refusal(&self, unit: Unit) -> (&'static str, Values) {
        (["row", "column", "box"][unit as usize], Vec::new())
    }

    fn draw(&self, now: &Moment<Self>, scene: &mut Scene) {
        let (palette, side, cells) = (now.palette, self.area(0).width(), 0..self.given.len());
        now.backdrop(scene);
        let figure = scene.piece("given", 0);
        cells.clone().filter(|cell| self.given[*cell] > 0).for_each(|cell| {
            figure.plate(self.area(cell), 0.0, palette.surface.mix(palette.text, 0.11))
        });
        let holder = self.light(now, scene);
        let figure = scene.piece("rules", 0);
        for line in 0..=self.side {
            let part = line as f32 / self.side as f32;
            let (width, ink) =
                if line % self.side.isqrt() == 0 { (0.55, 0.8) } else { (0.18, 0.4) };
            for ends in
                [[GRID.at(part, 0.0), GRID.at(part, 1.0)], [GRID.at(0.0, part), GRID.at(1.0, part)]]
            {
                figure.line(ends, width, palette.surface.mix(palette.text, ink));
            }
        }
        let next = now.tried().map(|entry| entry.cell).or(now.rules.next_cell(now.state));
        if let Some(cell) = next {
            let digit = now.tried().map_or(String::new(), |entry| entry.digit.to_string());
            tile(
                scene.piece("cursor", 0),
                self.area(cell).inset(0.2),
                &digit,
                now.tried_tone(),
                palette,
            );
        }
        holder.inspect(|cell| {
            tile(
                scene.piece("holder", *cell),
                self.area(*cell).inset(0.2),
                "",
                Tone::Refused,
                palette,
            )
        });
        for cell in cells.clone().filter(|cell| now.state.digits[*cell] > 0) {
            let ink = if self.given[cell] > 0 || holder == Some(cell) {
                palette.text
            } else {
                now.standing_tone().edge(palette)
            };
            let label = Label::new(now.state.digits[cell], self.area(cell).middle(), 0.62 * side);
            scene.piece("digit", cell).label(Label { is_bold: self.given[cell] > 0, ..label }, ink);
        }
        if let Some(cell) = next.filter(|_| holder.is_some()) {
            cross(
                scene.piece("cross", 0),
                self.area(cell).at(0.95, 0.08),
                0.2 * side.min(12.0),
                palette,
            );
        }
        for (key, digit) in self.keys().into_iter().zip(1..) {
            let tone = match now.tried() {
                Some(entry) if entry.digit == digit => now.tried_tone(),
                Some(entry) if entry.digit > digit && !now.is_by_hand => Tone::Faint,
                _ => Tone::Idle,
            };
            tile(scene.piece("key", digit.into()), key, &digit.to_string(), tone, palette);
        }
        scene.places = cells.map(|cell| self.area(cell)).chain(self.keys()).zip(0..).collect();
    }

    fn spot(&self, _: &Grid, entry: Entry) -> Option<Area> {
        Some(self.keys()[usize::from(entry.digit) - 1])
    }

    /// Ten times the cell, and the digit.
    fn choice_named(&self, _: &Sudoku, grid: &Grid, name: usize) -> Option<Entry> {
        let (cell, digit) = (name / 10, name % 10);
        let is_open = cell < self.given.len() && grid.digits[cell] == 0;
        (is_open && (1..=self.side).contains(&digit)).then_some(Entry { cell, digit: digit as u8 })
    }

    /// A cell, and then a digit. The cell's own digit empties it.
    fn drawn(&self, selected: Option<usize>, place: usize) -> Option<String> {
        let (mut given, digit) =
            (self.given.clone(), place.checked_sub(self.given.len())? as u8 + 1);
        let cell = given.get_mut(selected?)?;
        *cell = if *cell == digit { 0 } else { digit };
        Some(written(&given))
    }

    fn can_be_completed(&self, grid: &Grid, budget: &mut u64) -> Option<bool> {
        // Each of these nodes is the work of twenty plain ones.
        let mut nodes = *budget / 20;
        let known =
            problems::can_be_completed(&self.rules(Cuts::NONE).narrowest(), grid, &mut nodes);
        *budget = nodes * 20;
        known
    }

    fn count(&self) -> u64 {
        problems::count(&self.rules(Cuts::NONE).narrowest())
    }
}
