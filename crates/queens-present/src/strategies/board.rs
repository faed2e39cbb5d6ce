//! A strategy's board, and what is drawn over it to explain the latest step.

use super::pen::{AMBER, BLUE, DARK, GREEN, Pen, RED, WHITE};
use super::sentences::{percent, signed};
use crate::art::BoardPicture;
use crate::art::look::{Area, Figure, Label, Overlays};
use crate::text::{Fill, grouped};
use queens_core::strategies::{Board, Cell, Ending, ForwardChecking, State, Step, StrategyRun};
use queens_core::{Conflict, Content, Position, Queens, Run, Size};

/// More lines of attack than this would hide the board.
const MOST_ATTACKS: usize = 40;

/// Whether the picture may give the next step away.
#[derive(Clone, Copy, PartialEq)]
pub enum Telling {
    All,
    /// A question is being asked, perhaps about one column.
    Asking(Option<usize>),
}

/// Whether its board is too large for squares, and is drawn as dots.
pub fn is_plot(run: &StrategyRun) -> bool {
    Size::new(run.setup().size).is_err()
}

pub fn board_picture(run: &StrategyRun, fill: Fill, telling: Telling) -> (BoardPicture, Overlays) {
    let Ok(size) = Size::new(run.setup().size) else {
        let overlays =
            Overlays { figure: dot_plot(run, fill), is_plot: true, ..Overlays::default() };
        return (BoardPicture::new(Size::default().into(), Queens::EMPTY, None), overlays);
    };
    let mut queens = Vec::from_iter(run.board().queens());
    if let (Step::Select([first, _]), State::Genetic(it)) = (run.latest(), run.state()) {
        queens =
            (0..).zip(&it.population[first].rows).map(|(col, &row)| Cell { col, row }).collect();
    }
    let squares = Vec::from_iter(queens.iter().filter_map(|queen| queen.square()));
    let in_order = squares.iter().enumerate().take_while(|(col, it)| it.col.index() == *col);
    let prefix = in_order.clone().try_fold(Queens::EMPTY, |so_far, (_, it)| so_far.with(it.row));
    // MRV leaves gaps, and the queens beyond them can only be the position's.
    let others = squares.iter().skip(in_order.count()).map(|it| (*it, Content::Queen));
    let (position, prefix) = (Position::from(size).with(others), prefix.unwrap_or(Queens::EMPTY));
    let rejected = match run.latest() {
        Step::Reject(pair) => pair.iter().filter_map(|queen| queen.square()).collect(),
        _ => Vec::new(),
    };
    let conflicts = Conflict::among(&rejected).collect();
    let picture = BoardPicture::new(position, prefix, run.event());
    let mut pen = Pen::new(size.get(), fill);
    explain(&mut pen, run, telling);
    let overlays = Overlays { figure: pen.figure, may_flash: true, ..Overlays::default() };
    (BoardPicture { has_locks: false, conflicts, ..picture }, overlays)
}

fn explain(pen: &mut Pen, run: &StrategyRun, telling: Telling) {
    let (board, latest) = (run.board(), run.latest());
    let is_stuck = matches!(latest, Step::Stuck | Step::Done(Ending::Stuck));
    match run.state() {
        State::Permutations(_) | State::Backtracking => {}
        State::ForwardChecking(search) => squares_left(pen, board, search, latest, telling),
        State::LasVegas => random_queens(pen, run, is_stuck),
        State::HillClimbing(_) if is_stuck || matches!(latest, Step::Survey { .. }) => {
            if is_stuck {
                attacks(pen, board);
            }
            let moves = (0..board.size()).flat_map(|col| board.column(col));
            let moves = moves.filter(|cell| board.queen_in(cell.col) != Some(*cell));
            numbers(
                pen,
                board,
                moves.map(|it| (it, board.h_after(it))),
                !is_stuck && telling == Telling::All,
            );
        }
        State::Genetic(it) => match latest {
            Step::Select(_) => parentage(pen, board.size()),
            Step::Cross { .. } | Step::Mutate(_) => parentage(pen, it.cut),
            _ => attacks(pen, board),
        },
        _ if matches!(latest, Step::Pick { .. } | Step::PlaceGreedily(_)) => {}
        _ => attacks(pen, board),
    }
    match latest {
        Step::Pick { queen, .. } | Step::PlaceGreedily(queen) => {
            pen.outline_column(queen.col, AMBER);
            if telling == Telling::All {
                numbers(
                    pen,
                    board,
                    board.column(queen.col).map(|it| (it, board.attackers(it))),
                    true,
                );
            }
        }
        Step::Mutate(Some(ends)) => pen.arrow(ends, 0.0, WHITE),
        Step::Move { from, to, rise, chance }
        | Step::Propose { from, to, rise, chance }
        | Step::Refuse { from, to, rise, chance } => {
            let has_moved = matches!(latest, Step::Move { .. });
            pen.arrow([from, to], if has_moved { 0.0 } else { 0.44 }, AMBER);
            let (colour, [x, y]) = match latest {
                Step::Refuse { .. } => {
                    pen.cross(pen.centre(to), 0.24, RED);
                    (RED, pen.centre(to))
                }
                _ => (if has_moved { GREEN } else { WHITE }, pen.centre(to)),
            };
            let chance = if rise > 0 { format!(" · {}", percent(chance)) } else { String::new() };
            let beside = 0.5 + pen.n * if rise > 0 { 0.13 } else { 0.06 };
            let x = if x < pen.n / 2.0 { x + beside } else { x - beside };
            pen.tag([x, y], &format!("h {}{chance}", signed(rise)), colour);
        }
        _ => {}
    }
    if let Telling::Asking(Some(col)) = telling {
        pen.outline_column(col, AMBER);
    }
}

fn attacks(pen: &mut Pen, board: &Board) {
    let queens = Vec::from_iter(board.queens());
    let pairs =
        queens.iter().flat_map(|one| queens[one.col + 1..].iter().map(|other| [*one, *other]));
    let pairs = pairs.filter(|[one, other]| one.attacks(*other)).take(MOST_ATTACKS);
    let lines = Vec::from_iter(pairs.map(|ends| pen.between(ends, [0.3; 2])));
    pen.lines(&Vec::from_iter(lines.iter().map(|it| &it[..])), 1.2 * pen.stroke(), RED);
}

/// A number on each of those squares; a queen's goes into her corner.
fn numbers(
    pen: &mut Pen,
    board: &Board,
    all: impl Iterator<Item = (Cell, usize)>,
    marks_best: bool,
) {
    let all = Vec::from_iter(all);
    let best = all.iter().map(|(_, number)| *number).min().filter(|_| marks_best);
    let radius = (0.26 + 0.008 * pen.n).min(0.5);
    for (cell, number) in all {
        let colour = if Some(number) == best { GREEN } else { WHITE };
        match board.queen_in(cell.col) == Some(cell) {
            true => pen.number(pen.centre(cell).map(|it| it + 0.3), 0.66 * radius, number, colour),
            false => pen.number(pen.centre(cell), radius, number, colour),
        }
    }
}

fn squares_left(
    pen: &mut Pen,
    board: &Board,
    search: &ForwardChecking,
    latest: Step,
    telling: Telling,
) {
    let marked = match latest {
        Step::Strike { emptied: Some(col), .. } => Some((col, RED)),
        Step::Choose { col, .. } => Some((col, AMBER)),
        _ => None,
    };
    let unfilled = (0..board.size()).filter(|col| board.queen_in(*col).is_none());
    for cell in unfilled.clone().flat_map(|col| board.column(col)) {
        if search.is_left(cell) {
            pen.disc(pen.centre(cell), 0.1, GREEN);
            continue;
        }
        let is_new = matches!(latest, Step::Strike { .. }) && search.is_newly_struck(cell);
        let (colour, reach) = if is_new { (RED, 0.2) } else { (DARK, 0.12) };
        pen.figure.wash(Area::around(pen.centre(cell), [1.0; 2]), colour, 0.62);
        pen.cross(pen.centre(cell), reach, colour);
    }
    marked.inspect(|(col, colour)| pen.outline_column(*col, *colour));
    for col in unfilled.filter(|_| telling == Telling::All) {
        let colour = marked.filter(|it| it.0 == col).map_or(WHITE, |it| it.1);
        let on_the_frame = pen.point(col as f32 + 0.5, pen.n + pen.margin() / 2.0);
        pen.number(on_the_frame, (0.54 * pen.margin()).min(0.5), search.count_left(col), colour);
    }
}

/// A die on each queen who was placed by chance.
fn random_queens(pen: &mut Pen, run: &StrategyRun, is_stuck: bool) {
    let board = run.board();
    for queen in board.queens().take(run.setup().random_queens()) {
        let [x, y] = pen.centre(queen).map(|it| it + 0.29);
        pen.figure.plate(Area::around([x, y], [0.36; 2]), 0.08, DARK);
        pen.figure.plate(Area::around([x, y], [0.31; 2]), 0.06, WHITE);
        [-0.085, 0.0, 0.085]
            .into_iter()
            .for_each(|by| pen.figure.disc([x + by, y - by], 0.036, DARK));
    }
    if let Step::PlaceAtRandom { queen, .. } = run.latest() {
        let others = board.column(queen.col).filter(|it| *it != queen && board.attackers(*it) == 0);
        others.for_each(|cell| pen.disc(pen.centre(cell), 0.14, GREEN));
    }
    if is_stuck {
        pen.outline_column(board.count(), RED);
    }
}

/// The columns before `cut` are the first parent's.
fn parentage(pen: &mut Pen, cut: usize) {
    let cut = cut as f32;
    for (from, count, colour) in [(0.0, cut, AMBER), (cut, pen.n - cut, BLUE)] {
        pen.figure.wash(pen.area([from, 0.0], [count, pen.n]), colour, 0.16);
        let band = pen.area([from, pen.n + 0.2 * pen.margin()], [count, 0.6 * pen.margin()]);
        pen.figure.wash(band, colour, 1.0);
    }
    if cut < pen.n {
        pen.line(&[pen.point(cut, 0.0), pen.point(cut, pen.n)], 1.4 * pen.stroke(), WHITE);
    }
}

/// It covers the squares of a board of the usual size.
fn dot_plot(run: &StrategyRun, fill: Fill) -> Figure {
    let (board, mut pen) = (run.board(), Pen::new(Size::default().get(), fill));
    let (side, n) = (pen.n, board.size());
    let along = |index: usize| side * (0.01 + 0.98 * (index as f32 + 0.5) / n as f32);
    let at = |cell: Cell| fill.orient(along(cell.col), along(cell.row)).into();
    let radius = (0.4 * side / n as f32).max(0.022);
    pen.figure.wash(Area::from_corner([0.0; 2], [side; 2]), WHITE, 1.0);
    if let Step::Pick { queen, .. } | Step::Move { to: queen, .. } = run.latest() {
        let ends = [0.0, side].map(|row| pen.point(along(queen.col), row));
        pen.figure.line(ends, 3.0 * radius, AMBER);
        let fewest = board.column(queen.col).map(|cell| board.attackers(cell)).min();
        let best = board.column(queen.col).filter(|cell| Some(board.attackers(*cell)) == fewest);
        best.for_each(|cell| pen.figure.disc(at(cell), radius + 0.025, GREEN));
    }
    let (attacked, safe): (Vec<_>, Vec<_>) =
        board.queens().partition(|it| board.attackers(*it) > 0);
    safe.into_iter().for_each(|queen| pen.figure.disc(at(queen), radius, DARK));
    attacked.into_iter().for_each(|queen| pen.disc(at(queen), radius + 0.05, RED));
    let (frame, size) = (-pen.margin() / 2.0, 0.55 * pen.margin());
    for (number, place, anchor) in [(1, 0.0, 0.0), (n, side, 1.0)] {
        let plate = Area::from_corner(
            [place - anchor * 3.4 * size, frame - 0.7 * size],
            [3.4 * size, 1.4 * size],
        );
        pen.figure.plate(plate, 0.3 * size, WHITE);
        pen.figure.label(Label::new(grouped(number as u64), plate.at(0.5, 0.5), size).bold(), DARK);
    }
    pen.figure
}
