//! The knight's tour, on the style's own board.

use super::reading::{lines, number, turned, unexpected, untitled, words};
use super::shapes::{Tone, arrow, coin, cross};
use super::teaching::{About, Cuts, Moment, Teaching, Values, Wanted};
use crate::art::Rgb;
use crate::art::look::{Area, Figure, Point, Scene, along};
use crate::code::Constant;
use crate::text::Phrase;
use queens_core::Size;
use queens_core::problems::Problem;
use queens_core::problems::knights_tour::{KnightsTour, Obstacle, Tour};
use queens_core::problems::maze::Cell;

/// A path has room for its 255 moves.
const LARGEST: u64 = 16;

pub struct Board {
    size: i32,
    start: Cell,
}

fn name([row, col]: Cell) -> String {
    format!("r{}c{}", row + 1, col + 1)
}

/// A neck, a head, an ear and a foot, each convex, about the middle of a unit square.
fn knight(figure: &mut Figure, [x, y]: Point, side: f32, [fill, edge, ink]: [Rgb; 3]) {
    let parts: [&[Point]; 4] = [
        &[[-0.17, 0.24], [-0.01, -0.25], [0.14, -0.2], [0.23, -0.02], [0.21, 0.24]],
        &[[-0.3, -0.01], [-0.11, -0.23], [0.04, -0.27], [0.06, -0.04], [-0.23, 0.07]],
        &[[-0.09, -0.21], [-0.05, -0.35], [0.06, -0.25]],
        &[[-0.22, 0.21], [0.25, 0.21], [0.25, 0.29], [-0.22, 0.29]],
    ];
    figure.disc([x, y], 0.47 * side, edge);
    figure.disc([x, y], 0.44 * side, fill);
    parts.iter().for_each(|part| {
        figure.polygon(part.iter().map(|corner| [x + corner[0] * side, y + corner[1] * side]), ink)
    });
    figure.disc([x - 0.08 * side, y - 0.14 * side], 0.024 * side, fill);
}

impl Board {
    fn area(&self, [row, col]: Cell) -> Area {
        let side = Scene::SIDE / self.size as f32;
        Area::from_corner([col as f32 * side, row as f32 * side], [side; 2])
    }

    fn has(&self, square: Cell) -> bool {
        square.iter().all(|place| (0..self.size).contains(place))
    }
}

impl Teaching for Board {
    type Rules = KnightsTour;
    const ABOUT: About = About {
        usual: "5 r1c1",
        on_paper: "4 r1c2",
        cuts: &[("warnsdorff", false)],
        wanted: Wanted::First,
        listings: include_str!("listings.toml"),
        variable: "square",
        has_thumbnail: true,
    };

    fn read(text: &str) -> Result<Self, Phrase> {
        let lines = untitled(lines(&text.to_lowercase()), "");
        let mut all =
            lines.iter().flat_map(|(line, text)| words(text).into_iter().map(|word| (word, *line)));
        let (sides, line) = all.next().ok_or(Phrase::new("instance-empty"))?;
        let size = number(
            sides
                .split_once(['x', '×'])
                .filter(|(rows, cols)| rows == cols)
                .map_or(sides, |(rows, _)| rows),
            1..=LARGEST,
            line,
        )?;
        let (square, line) = all.next().unwrap_or(("r1c1", line));
        let (row, col) = square
            .strip_prefix('r')
            .and_then(|rest| rest.split_once('c'))
            .ok_or(Phrase::new("knights-tour-format").on_line(line))?;
        let start = [number(row, 1..=size, line)?, number(col, 1..=size, line)?]
            .map(|place| place as i32 - 1);
        all.next().map_or(Ok(Self { size: size as i32, start }), |(word, line)| {
            Err(unexpected(word, line))
        })
    }

    fn written(&self) -> String {
        format!("{} {}", self.size, name(self.start))
    }

    fn varied(&self, random: &mut fastrand::Rng) -> String {
        Self { start: turned(self.start, [self.size; 2], random.u8(..8)), ..*self }.written()
    }

    fn rules(&self, cuts: Cuts) -> KnightsTour {
        KnightsTour { size: self.size, start: self.start, takes_fewest: cuts.has(0) }
    }

    fn levels_and_width(&self) -> [usize; 2] {
        [self.size.pow(2) as usize - 1, 8]
    }

    fn constants(&self, cuts: Cuts) -> Vec<(&'static str, Constant)> {
        let jumps =
            queens_core::problems::knights_tour::JUMPS.map(|jump| jump.map(i64::from).into());
        vec![
            ("N", Constant::number(self.size)),
            ("START", Constant::List(self.start.map(i64::from).into())),
            ("JUMPS", Constant::Table(jumps.into())),
            ("WARNSDORFF", Constant::Flag(cuts.has(0))),
        ]
    }

    fn answer(&self, tour: &Tour, _: &[Cell]) -> String {
        Vec::from_iter(tour.squares.iter().copied().map(name)).join(" ")
    }

    fn label(&self, _: &Tour, [row, col]: Cell) -> String {
        format!("{},{}", row + 1, col + 1)
    }

    fn values(&self, tour: &Tour, [row, col]: Cell) -> Values {
        vec![
            ("row", (row + 1).to_string()),
            ("col", (col + 1).to_string()),
            ("count", (tour.squares.len() + 1).to_string()),
        ]
    }

    fn refusal(&self, obstacle: Obstacle) -> (&'static str, Values) {
        (["edge", "visited"][obstacle as usize], Vec::new())
    }

    fn draw(&self, now: &Moment<Self>, scene: &mut Scene) {
        let (palette, squares, side) = (now.palette, &now.state.squares, self.area([0, 0]).width());
        let (middle, here, [fill, _, ink]) = (
            |square| self.area(square).middle(),
            squares[squares.len() - 1],
            now.standing_tone().colours(palette),
        );

        scene.places = (0..self.size.pow(2))
            .map(|index| self.area([index / self.size, index % self.size]))
            .zip(0..)
            .collect();
        for (depth, ends) in squares.windows(2).enumerate() {
            let figure = scene.piece("jump", depth);
            for (width, colour) in [(0.1, palette.surface), (0.055, fill)] {
                figure.line([middle(ends[0]), middle(ends[1])], width * side, colour);
            }
        }
        for (depth, square) in squares.iter().enumerate().take(squares.len() - 1) {
            let tone = if now.conflict.is_some() && now.in_hand == Some(*square) {
                Tone::Refused
            } else {
                Tone::Trying
            };
            let colours = if tone == Tone::Refused {
                tone.colours(palette)
            } else {
                [palette.surface, fill, palette.text]
            };
            coin(
                scene.piece("visit", depth),
                middle(*square),
                0.27 * side,
                &(depth + 1).to_string(),
                tone,
                colours,
            );
        }
        // Warnsdorff's rule goes by these numbers.
        let is_choosing = now.rules.takes_fewest && !now.rules.is_solution(now.state);
        for square in now
            .rules
            .choices(now.state)
            .filter(|square| is_choosing && now.rules.conflict(now.state, *square).is_none())
        {
            let (corner, ways) = (
                self.area(square).at(0.76, 0.24),
                now.rules.ways_on(now.state, square).to_string(),
            );
            coin(
                scene.piece("ways", (square[0] * self.size + square[1]) as usize),
                corner,
                0.2 * side,
                &ways,
                Tone::Idle,
                [palette.text, palette.surface, palette.surface],
            );
        }
        if let Some(square) = now.tried() {
            // A jump off the board is drawn as far as the frame.
            let inside = |part: &f32| {
                Scene::WHOLE.inset(-2.0).contains(along(middle(here), middle(square), *part))
            };
            let end = along(
                middle(here),
                middle(square),
                (1..=40).map(|step| step as f32 / 40.0).take_while(inside).last().unwrap_or(0.0),
            );
            let (figure, short) =
                (scene.piece("arrow", 0), if now.conflict.is_some() { 0.24 * side } else { 0.0 });
            arrow(figure, [middle(here), end], short - 0.04 * side, 0.1 * side, palette.surface);
            arrow(figure, [middle(here), end], short, 0.07 * side, now.tried_tone().edge(palette));
            let corner = if self.has(square) { self.area(square).at(0.76, 0.26) } else { end };
            now.conflict.inspect(|_| {
                cross(scene.piece("cross", 0), corner, (0.16 * side).min(2.6), palette)
            });
        }
        knight(scene.piece("knight", 0), middle(here), side, [fill, palette.surface, ink]);
    }

    fn spot(&self, _: &Tour, square: Cell) -> Option<Area> {
        self.has(square).then(|| self.area(square))
    }

    /// The square, counted row by row.
    fn choice_named(&self, rules: &KnightsTour, tour: &Tour, name: usize) -> Option<Cell> {
        let square = [name as i32 / self.size, name as i32 % self.size];
        rules.choices(tour).find(|own| *own == square)
    }

    fn board(&self) -> Option<Size> {
        Size::new(self.size as usize).ok()
    }

    fn task(&self) -> Values {
        vec![("count", self.size.pow(2).to_string())]
    }

    fn drawn(&self, _: Option<usize>, place: usize) -> Option<String> {
        Some(
            Self { start: [place as i32 / self.size, place as i32 % self.size], ..*self }.written(),
        )
    }
}
