//! Word search: a thread through a grid of letters, and under it the word as far as it is spelt.

use super::reading::{filled_lines, turned, unexpected, words};
use super::shapes::{Tone, arrow, cross, slots, tile};
use super::teaching::{About, Cuts, Moment, Teaching, Values, Wanted};
use crate::art::look::{Area, Scene, along};
use crate::code::Constant;
use crate::text::Phrase;
use queens_core::problems::Problem;
use queens_core::problems::maze::Cell;
use queens_core::problems::word_search::{Obstacle, WordSearch};

/// Every square is a first choice, and a node has room for 256.
const LONGEST_SIDE: usize = 16;
const LONGEST_WORD: usize = 40;

pub struct Letters(WordSearch);

fn written(search: &WordSearch) -> String {
    let rows = search.letters.chunks(search.size[1] as usize).map(String::from_iter);
    format!("{}\n= {}", Vec::from_iter(rows).join("\n"), String::from_iter(&search.word))
}

impl Letters {
    fn area(&self, [row, col]: Cell) -> Area {
        let [rows, cols] = self.0.size.map(|side| side as f32);
        let side = (92.0 / cols).min(76.0 / rows).min(26.0);
        let corner =
            [50.0 + (col as f32 - cols / 2.0) * side, 42.0 + (row as f32 - rows / 2.0) * side];
        Area::from_corner(corner, [side; 2])
    }
}

impl Teaching for Letters {
    type Rules = WordSearch;
    const ABOUT: About = About {
        usual: "TRAC/CATK/ARTS = TRACK",
        on_paper: "NOT/OON/NTO = NOON",
        cuts: &[],
        wanted: Wanted::All,
        listings: include_str!("listings.toml"),
        variable: "square",
        has_thumbnail: false,
    };

    fn read(text: &str) -> Result<Self, Phrase> {
        let letters = |line: &str, number| {
            let all = Vec::from_iter(words(line).concat().chars());
            all.iter()
                .find(|letter| !letter.is_alphanumeric())
                .map_or(Ok(all.clone()), |sign| Err(unexpected(sign, number)))
        };
        let mut lines = filled_lines(text);
        let (number, last) = lines.pop().ok_or(Phrase::new("instance-empty"))?;
        let format = || Phrase::new("word-search-format").on_line(number);
        let (row, word) = last.split_once('=').ok_or_else(format)?;
        lines.extend((!words(row).is_empty()).then(|| (number, row.into())));
        let (word, mut rows) = (letters(word, number)?, Vec::new());
        let width =
            lines.last().map_or(Ok(Vec::new()), |(number, row)| letters(row, *number))?.len();
        for (place, (number, line)) in lines.iter().enumerate() {
            match letters(line, *number) {
                Ok(row) if row.len() == width => rows.push(row),
                // Rows are letters too, so only its form shows a title.
                _ if place == 0
                    && (line.trim_end().ends_with(':')
                        || words(line).iter().any(|word| word.len() > 1)
                            && words(line).len() > 1) => {}
                row => {
                    return Err(Phrase::new("word-search-ragged")
                        .with("count", row?.len())
                        .with("width", width)
                        .on_line(*number));
                }
            }
        }
        if rows.is_empty() || word.is_empty() {
            return Err(format());
        } else if rows.len().max(width) > LONGEST_SIDE || word.len() > LONGEST_WORD {
            return Err(Phrase::new("word-search-large")
                .with("side", LONGEST_SIDE)
                .with("most", LONGEST_WORD));
        }
        Ok(Self(WordSearch {
            size: [rows.len() as i32, width as i32],
            letters: rows.concat(),
            word,
        }))
    }

    fn written(&self) -> String {
        written(&self.0)
    }

    fn varied(&self, random: &mut fastrand::Rng) -> String {
        let (way, [rows, cols]) = (random.u8(..8), self.0.size);
        let mut search = WordSearch {
            size: if way < 4 { [rows, cols] } else { [cols, rows] },
            ..self.0.clone()
        };
        for (cell, letter) in self.0.cells().zip(&self.0.letters) {
            let [row, col] = turned(cell, self.0.size, way);
            search.letters[(row * search.size[1] + col) as usize] = *letter;
        }
        written(&search)
    }

    fn rules(&self, _: Cuts) -> WordSearch {
        self.0.clone()
    }

    fn levels_and_width(&self) -> [usize; 2] {
        [self.0.word.len(), self.0.letters.len().max(4)]
    }

    fn constants(&self, _: Cuts) -> Vec<(&'static str, Constant)> {
        let texts =
            |letters: &[char]| Constant::Texts(letters.iter().map(char::to_string).collect());
        vec![
            ("ROWS", Constant::number(self.0.size[0])),
            ("COLS", Constant::number(self.0.size[1])),
            ("N", Constant::number(self.0.word.len())),
            ("LETTERS", texts(&self.0.letters)),
            ("WORD", texts(&self.0.word)),
        ]
    }

    fn answer(&self, trail: &Vec<Cell>, _: &[Cell]) -> String {
        Vec::from_iter(trail.iter().map(|[row, col]| format!("r{}c{}", row + 1, col + 1))).join(" ")
    }

    fn label(&self, _: &Vec<Cell>, [row, col]: Cell) -> String {
        format!("{},{}", row + 1, col + 1)
    }

    fn values(&self, trail: &Vec<Cell>, [row, col]: Cell) -> Values {
        let letter = self.0.word[trail.len()].to_string();
        vec![("row", (row + 1).to_string()), ("col", (col + 1).to_string()), ("letter", letter)]
    }

    fn refusal(&self, obstacle: Obstacle) -> (&'static str, Values) {
        match obstacle {
            Obstacle::Edge => ("edge", Vec::new()),
            Obstacle::Visited => ("visited", Vec::new()),
            Obstacle::Letter(own, _) => ("letter", vec![("own", own.to_string())]),
        }
    }

    fn draw(&self, now: &Moment<Self>, scene: &mut Scene) {
        let (palette, trail, side) = (now.palette, now.state, self.area([0, 0]).width());
        let middle = |cell| self.area(cell).middle();
        now.backdrop(scene);
        for (index, (cell, letter)) in self.0.cells().zip(&self.0.letters).enumerate() {
            let tone = match trail.contains(&cell) {
                _ if now.tried() == Some(cell) => now.tried_tone(),
                true => now.standing_tone(),
                false => Tone::Idle,
            };
            tile(
                scene.piece("letter", index),
                self.area(cell).inset(0.14 * side),
                &letter.to_string(),
                tone,
                palette,
            );
        }
        let tried = trail.last().zip(now.tried()).map(|(from, to)| ([*from, to], now.tried_tone()));
        let links = trail.windows(2).map(|ends| ([ends[0], ends[1]], now.standing_tone()));
        for (depth, (ends, tone)) in links.chain(tried).enumerate() {
            let [from, to] = ends.map(middle);
            let gap = [along(from, to, 0.35), along(from, to, 0.66)];
            arrow(scene.piece("link", depth), gap, 0.0, 0.07 * side, tone.edge(palette));
        }
        if let Some(cell) =
            now.tried().filter(|cell| now.conflict.is_some() && self.0.letter(*cell).is_some())
        {
            cross(
                scene.piece("cross", 0),
                self.area(cell).at(0.84, 0.16),
                (0.13 * side).min(2.8),
                palette,
            );
        }
        let places = slots(
            Area { left: 4.0, top: 85.0, right: 96.0, bottom: 98.0 },
            self.0.word.len(),
            12.0,
        );
        for (place, (slot, letter)) in places.into_iter().zip(&self.0.word).enumerate() {
            let tone = match now.tried() {
                _ if place < trail.len() => now.standing_tone(),
                Some(_) if place == trail.len() => now.tried_tone(),
                _ => Tone::Faint,
            };
            tile(scene.piece("word", place), slot, &letter.to_string(), tone, palette);
        }
    }

    fn spot(&self, _: &Vec<Cell>, cell: Cell) -> Option<Area> {
        self.0.letter(cell).map(|_| self.area(cell))
    }

    /// The square, counted row by row.
    fn choice_named(&self, rules: &WordSearch, trail: &Vec<Cell>, name: usize) -> Option<Cell> {
        let cell = rules.cells().nth(name).filter(|_| !rules.is_solution(trail))?;
        rules.choices(trail).find(|own| *own == cell)
    }

    fn task(&self) -> Values {
        vec![("word", String::from_iter(&self.0.word))]
    }
}
