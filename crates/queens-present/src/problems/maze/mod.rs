//! A maze, and a thread that is paid out and wound in again.

mod reading;

use super::reading::turned;
use super::shapes::{Tone, arrow, coin, cross};
use super::teaching::{About, Cuts, Moment, Teaching, Values, Wanted};
use crate::art::look::{Area, Scene, along};
use crate::code::Constant;
use crate::text::Phrase;
use queens_core::problems::Problem;
use queens_core::problems::maze::{Cell, MOVES, Maze, Obstacle, Trail, moved};

pub struct Plan(Maze);

fn cells([rows, cols]: Cell) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| [row, col]))
}

fn written(maze: &Maze) -> String {
    let symbol = |(cell, is_open): (Cell, &bool)| match is_open {
        _ if cell == maze.start => 'S',
        _ if cell == maze.end => 'E',
        true => '.',
        false => '#',
    };
    let symbols = Vec::from_iter(cells(maze.size).zip(&maze.is_open).map(symbol));
    Vec::from_iter(symbols.chunks(maze.size[1] as usize).map(String::from_iter)).join("\n")
}

impl Plan {
    fn area(&self, [row, col]: Cell) -> Area {
        let [rows, cols] = self.0.size.map(|side| side as f32);
        let side = 92.0 / rows.max(cols).max(3.0);
        Area::from_corner(
            [50.0 + (col as f32 - cols / 2.0) * side, 50.0 + (row as f32 - rows / 2.0) * side],
            [side; 2],
        )
    }

    /// A square that leads nowhere once does so however it is reached, so none need be tried twice.
    fn reaches_the_end(&self, trail: &mut Trail) -> bool {
        let here = trail.at;
        self.0.is_solution(trail)
            || (0..MOVES.len()).any(|way| {
                trail.at = here;
                self.0.conflict(trail, way).is_none() && {
                    self.0.apply(trail, way);
                    self.reaches_the_end(trail)
                }
            })
    }
}

impl Teaching for Plan {
    type Rules = Maze;
    const ABOUT: About = About {
        usual: "S..#.../.#.#.#./.#...#./.###.../...#.##/##.#.../...##.E",
        on_paper: "S..#/.#../..#./#..E",
        cuts: &[],
        wanted: Wanted::All,
        listings: include_str!("listings.toml"),
        variable: "move",
        has_thumbnail: true,
    };

    fn read(text: &str) -> Result<Self, Phrase> {
        reading::read(text).map(Self)
    }

    fn written(&self) -> String {
        written(&self.0)
    }

    fn varied(&self, random: &mut fastrand::Rng) -> String {
        let (way, &Maze { size, start, end, .. }) = (random.u8(..8), &self.0);
        let [start, end] = [start, end].map(|cell| turned(cell, size, way));
        let mut maze = Maze {
            size: if way < 4 { size } else { [size[1], size[0]] },
            start,
            end,
            ..self.0.clone()
        };
        for (cell, is_open) in cells(size).zip(&self.0.is_open) {
            maze.index(turned(cell, size, way)).inspect(|index| maze.is_open[*index] = *is_open);
        }
        written(&maze)
    }

    fn rules(&self, _: Cuts) -> Maze {
        self.0.clone()
    }

    fn levels_and_width(&self) -> [usize; 2] {
        [self.0.is_open.iter().filter(|is_open| **is_open).count() - 1, MOVES.len()]
    }

    fn constants(&self, _: Cuts) -> Vec<(&'static str, Constant)> {
        let rows = self
            .0
            .is_open
            .chunks(self.0.size[1] as usize)
            .map(|row| row.iter().map(|is_open| i64::from(*is_open)).collect());
        let cell = |cell: Cell| Constant::List(cell.map(i64::from).into());
        vec![
            ("ROWS", Constant::number(self.0.size[0])),
            ("COLS", Constant::number(self.0.size[1])),
            ("OPEN", Constant::Table(rows.collect())),
            ("START", cell(self.0.start)),
            ("END", cell(self.0.end)),
        ]
    }

    fn answer(&self, _: &Trail, made: &[usize]) -> String {
        made.iter().map(|way| MOVES[*way].0).collect()
    }

    fn label(&self, _: &Trail, way: usize) -> String {
        MOVES[way].0.into()
    }

    fn values(&self, trail: &Trail, way: usize) -> Values {
        vec![
            ("way", MOVES[way].0.into()),
            ("row", (trail.at[0] + 1).to_string()),
            ("col", (trail.at[1] + 1).to_string()),
        ]
    }

    fn refusal(&self, obstacle: Obstacle) -> (&'static str, Values) {
        (["edge", "wall", "visited"][obstacle as usize], Vec::new())
    }

    fn draw(&self, now: &Moment<Self>, scene: &mut Scene) {
        let (palette, side, thread) =
            (now.palette, self.area([0, 0]).width(), now.standing_tone().edge(now.palette));
        let middle = |cell| self.area(cell).middle();
        now.backdrop(scene);
        let (figure, wall) = (scene.piece("walls", 0), palette.surface.mix(palette.text, 0.62));
        let whole = Area::around(
            [50.0; 2],
            [self.0.size[1], self.0.size[0]].map(|count| count as f32 * side),
        );
        figure.plate(whole.inset(-1.0), 1.2, wall);
        figure.plate(whole, 0.0, palette.surface.mix(palette.text, 0.16));
        for (cell, is_open) in cells(self.0.size).zip(&self.0.is_open) {
            match is_open {
                true => figure.plate(self.area(cell).inset(0.12), 0.0, palette.surface),
                false => figure.plate(self.area(cell).inset(-0.08), 0.0, wall),
            }
        }
        scene.places = cells(self.0.size).map(|cell| self.area(cell)).zip(0..).collect();
        let mut at = self.0.start;
        for (depth, way) in now.made.iter().enumerate() {
            let figure = scene.piece("thread", depth);
            figure.disc(middle(at), 0.12 * side, thread);
            figure.line([middle(at), middle(moved(at, *way))], 0.24 * side, thread);
            at = moved(at, *way);
        }
        for (index, (cell, letter)) in
            [(self.0.start, "S"), (self.0.end, "E")].into_iter().enumerate()
        {
            coin(
                scene.piece("end", index),
                middle(cell),
                0.36 * side,
                letter,
                Tone::Idle,
                Tone::Idle.colours(palette),
            );
        }
        if let Some(way) = now.tried() {
            let ends = [middle(at), middle(moved(at, way))];
            let reach = if self.0.index(moved(at, way)).is_some() {
                1.1
            } else {
                0.5 + (3.0 / side).min(0.4)
            };
            arrow(
                scene.piece("arrow", way),
                [ends[0], along(ends[0], ends[1], reach)],
                0.0,
                0.11 * side,
                now.tried_tone().edge(palette),
            );
        }
        let letter = if at == self.0.start {
            "S"
        } else if at == self.0.end {
            "E"
        } else {
            ""
        };
        let [fill, _, ink] = now.standing_tone().colours(palette);
        coin(
            scene.piece("walker", 0),
            middle(at),
            0.34 * side,
            letter,
            Tone::Trying,
            [fill, palette.text, ink],
        );
        if let Some(way) = now.tried().filter(|_| now.conflict.is_some()) {
            cross(
                scene.piece("cross", 0),
                along(middle(at), middle(moved(at, way)), 0.5),
                (0.2 * side).min(3.0),
                palette,
            );
        }
    }

    fn spot(&self, trail: &Trail, way: usize) -> Option<Area> {
        self.0.index(moved(trail.at, way)).map(|_| self.area(moved(trail.at, way)))
    }

    /// A click builds a wall or takes one down. One on S or E picks it up.
    fn drawn(&self, selected: Option<usize>, place: usize) -> Option<String> {
        let (mut maze, cell) = (self.0.clone(), |place| cells(self.0.size).nth(place));
        let (from, to) = (
            selected.and_then(cell),
            cell(place).filter(|cell| ![self.0.start, self.0.end].contains(cell))?,
        );
        maze.is_open[place] = from.is_some() || !maze.is_open[place];
        [&mut maze.start, &mut maze.end]
            .into_iter()
            .filter(|end| Some(**end) == from)
            .take(1)
            .for_each(|end| *end = to);
        Some(written(&maze))
    }

    fn can_be_completed(&self, trail: &Trail, _: &mut u64) -> Option<bool> {
        Some(self.reaches_the_end(&mut trail.clone()))
    }
}
