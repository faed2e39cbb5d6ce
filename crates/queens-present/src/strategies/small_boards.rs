//! Rows of small boards: the permutations thrown away, and a population with its breeding.

use super::pen::{AMBER, BLUE, DARK, RED};
use super::plot::{Canvas, LINE_HEIGHT, Series, TEXT, round_up};
use super::sentences::percent;
use crate::art::Rgb;
use crate::art::look::{Area, Label};
use queens_core::strategies::{Cell, Genetic, Member, Permutations, Step, StrategyRun};

const PAPER: Rgb = Rgb([246; 3]);
const SOLVED: Rgb = Rgb([125, 222, 150]);
const GAP: f32 = 8.0;

/// The columns and rows that make `count` boards, each with a line under it, largest.
fn shape(area: Area, count: usize) -> [usize; 2] {
    let shapes = (1..=count).filter(|it| count.is_multiple_of(*it)).map(|it| [it, count / it]);
    shapes.max_by_key(|it| board_in(area.tile(*it, 0)).width() as i32).unwrap_or([1; 2])
}

fn board_in(tile: Area) -> Area {
    let side = (tile.width() - GAP).min(tile.height() - LINE_HEIGHT - GAP / 2.0).max(1.0);
    Area::from_corner([tile.at(0.5, 0.0)[0] - side / 2.0, tile.top + GAP / 2.0], [side; 2])
}

impl Canvas<'_> {
    fn centre_of(&self, board: Area, n: usize, cell: Cell) -> [f32; 2] {
        let (across, down) = self.words.fill().orient(cell.col, cell.row);
        board.at((across as f32 + 0.5) / n as f32, (down as f32 + 0.5) / n as f32)
    }

    /// `tint` gives the colour of each column.
    fn small_board(&mut self, board: Area, rows: &[usize], tint: impl Fn(usize) -> Option<Rgb>) {
        let (n, palette) = (rows.len(), self.palette);
        let cell = board.width() / n as f32;
        self.figure.plate(
            Area::around(board.at(0.5, 0.5), [board.width() + 2.0; 2]),
            2.0,
            palette.muted(),
        );
        for col in 0..n {
            let (across, down) = self.words.fill().orient(n, 1);
            let paper = tint(col).map_or(PAPER, |colour| PAPER.mix(colour, 0.75));
            self.figure.wash(board.tile([across, down], col), paper, 1.0);
            for row in (0..n).filter(|row| cell >= 4.0 && (row + col) % 2 == 1) {
                let square = Area::around(self.centre_of(board, n, Cell { col, row }), [cell; 2]);
                self.figure.wash(square, paper.mix(DARK, 0.13), 1.0);
            }
        }
        for (col, &row) in rows.iter().enumerate() {
            self.figure.disc(
                self.centre_of(board, n, Cell { col, row }),
                (0.4 * cell).max(1.0),
                DARK,
            );
        }
    }

    fn caption(&mut self, board: Area, text: impl ToString, room: f32) {
        let at = [board.at(0.5, 0.0)[0], board.bottom + LINE_HEIGHT / 2.0 + 1.0];
        self.figure.label(Label::new(text, at, TEXT).within(room), self.palette.text);
    }

    /// Newest first, each with the attack that it was thrown away for.
    pub fn earlier_permutations(&mut self, area: Area, search: &Permutations) {
        let shape = shape(area, Permutations::REMEMBERED);
        if search.earlier.is_empty() {
            self.note(
                Label::new(self.words.get("chart-none-yet"), area.at(0.5, 0.5), TEXT)
                    .within(area.width()),
            );
        }
        for (index, (number, rows)) in search.earlier.iter().enumerate() {
            let tile = area.tile(shape, index);
            let (board, queen) = (board_in(tile), |col: usize| Cell { col, row: rows[col] });
            let mut pairs =
                (0..rows.len()).flat_map(|col| (0..col).map(move |it| [queen(it), queen(col)]));
            let attack = pairs.find(|[one, other]| one.attacks(*other));
            self.small_board(board, rows, |_| attack.is_none().then_some(SOLVED));
            let ends = attack.map(|pair| pair.map(|it| self.centre_of(board, rows.len(), it)));
            ends.inspect(|ends| self.figure.line(*ends, 3.0, RED));
            self.caption(
                board,
                self.words.with("solution-number", [("index", (*number).into())]),
                tile.width(),
            );
        }
    }

    /// Each member with its fitness and its chance of being a parent, and the child being made.
    pub fn population(&mut self, area: Area, run: &StrategyRun, search: &Genetic) {
        let is_breeding =
            matches!(run.latest(), Step::Select(_) | Step::Cross { .. } | Step::Mutate(_));
        let split = area.top + area.height() * 0.64;
        let (above, below) = (Area { bottom: split, ..area }, Area { top: split + GAP, ..area });
        let (shape, weights) = (shape(above, search.population.len()), search.weights());
        let colour_of = |member| {
            let parent = search.parents.iter().position(|it| *it == member && is_breeding)?;
            Some([AMBER, BLUE][parent])
        };
        for (index, member) in search.population.iter().enumerate() {
            let tile = above.tile(shape, index);
            self.small_board(board_in(tile), &member.rows, |_| colour_of(index));
            let chance = percent(weights[index] as f64 / weights.iter().sum::<usize>() as f64);
            let chance = if tile.width() > 56.0 { format!(" · {chance}") } else { String::new() };
            self.caption(board_in(tile), format!("{}{chance}", member.fitness), tile.width() - 4.0);
        }
        if search.population.is_empty() {
            return self.note(
                Label::new(self.words.get("chart-none-yet"), area.at(0.5, 0.5), TEXT)
                    .within(area.width()),
            );
        }
        self.rule([below.at(0.0, 0.0), below.at(1.0, 0.0)]);
        if is_breeding {
            self.breeding(below, run, search);
        } else {
            self.fitness_chart(below, run);
        }
    }

    fn fitness_chart(&mut self, area: Area, run: &StrategyRun) {
        let (samples, best) = (run.history(), Member::best_fitness(run.setup().size) as f32);
        let lowest = samples.iter().map(|it| it.second).fold(best, f32::min);
        let series = [
            Series {
                name: self.words.get("chart-best"),
                colour: self.palette.accent,
                value: Box::new(|it| it.value),
            },
            Series {
                name: self.words.get("chart-mean"),
                colour: self.palette.muted(),
                value: Box::new(|it| it.second),
            },
        ];
        let scale = [(best - round_up(best - lowest)).max(0.0), best.max(1.0)];
        self.lines(area, samples, &series, scale, &self.words.get("chart-generations"));
    }

    fn breeding(&mut self, area: Area, run: &StrategyRun, search: &Genetic) {
        let tiles = [0, 1, 2].map(|index| area.tile([3, 1], index));
        let (child, n) = (Member::on(run.board()), run.setup().size);
        let cut = (!matches!(run.latest(), Step::Select(_))).then_some(search.cut);
        let inherited = |col: usize| cut.map(|cut| usize::from(col >= cut));
        for (parent, (tile, sign)) in tiles.into_iter().zip(["+", "→"]).enumerate() {
            let member = &search.population[search.parents[parent]];
            let tint =
                |col| (inherited(col).unwrap_or(parent) == parent).then_some([AMBER, BLUE][parent]);
            self.small_board(board_in(tile), &member.rows, tint);
            let name = self.words.with("chart-parent", [("fitness", member.fitness.into())]);
            self.caption(board_in(tile), name, tile.width());
            self.note(
                Label::new(sign, [tile.right, board_in(tile).at(0.0, 0.5)[1]], 1.5 * TEXT).bold(),
            );
        }
        let board = board_in(tiles[2]);
        if cut.is_none() {
            return self.note(Label::new("?", board.at(0.5, 0.5), 2.0 * TEXT).bold());
        }
        self.small_board(board, &child.rows, |col| inherited(col).map(|it| [AMBER, BLUE][it]));
        if let Step::Mutate(Some(moved)) = run.latest() {
            let ends = moved.map(|cell| self.centre_of(board, n, cell));
            self.figure.line(ends, 2.0, RED);
            self.figure.disc(ends[1], (0.46 * board.width() / n as f32).max(2.0), RED);
        }
        self.caption(
            board,
            self.words.with("chart-child", [("fitness", child.fitness.into())]),
            tiles[2].width(),
        );
    }
}
