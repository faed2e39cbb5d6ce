//! The arrays of marks along the board's edges, and the bit masks in its columns.

use super::pen::{AMBER, BLUE, DARK, PINK, Pen, WHITE};
use crate::art::Rgb;
use crate::art::look::{Area, Figure, Label, Part, Point};
use crate::code::Form;
use crate::text::Fill;
use queens_core::{Cursor, Event, Square};

/// For each of [`Form::LINES`]: its colour, and the rows that it goes down from column to column.
const LINES: [(Rgb, f32); 3] = [(AMBER, 0.0), (BLUE, 1.0), (PINK, -1.0)];

pub fn form_figure(form: Form, cursor: &Cursor, fill: Fill) -> Figure {
    let mut pen = Pen::new(cursor.size().get(), fill);
    match form {
        Form::Scan | Form::Stack | Form::Template => {}
        Form::Marks => marks(&mut pen, cursor),
        Form::Masks => masks(&mut pen, cursor),
    }
    pen.figure
}

/// The values of [`Form::LINES`]: the marks of the square in hand, or the masks of the running call.
pub fn form_variables(form: Form, cursor: &Cursor) -> Option<[Option<String>; 3]> {
    let (n, in_hand, queens) = (cursor.size().get(), in_hand(cursor), cursor.queens());
    match form {
        Form::Scan | Form::Stack | Form::Template => None,
        Form::Marks => Some(LINES.map(|(_, slope)| {
            let line = line_of(in_hand?, slope);
            Some(queens.squares().any(|queen| line_of(queen, slope) == line).to_string())
        })),
        Form::Masks => {
            let masks =
                Form::masks(queens.squares(), in_hand.map_or(queens.len(), |it| it.col.index()));
            Some(masks.map(|mask| Some(format!("{mask:032b}")[32 - n..].into())))
        }
    }
}

fn in_hand(cursor: &Cursor) -> Option<Square> {
    cursor.path().last().filter(|_| !matches!(cursor.event(), Some(Event::Solution { .. })))
}

/// A line is known by the row at which it would cross the first column.
fn line_of(square: Square, slope: f32) -> f32 {
    square.row.index() as f32 - slope * square.col.index() as f32
}

/// Each mark lies on the frame where its line leaves the board, clear of the numbers there.
fn marks(pen: &mut Pen, cursor: &Cursor) {
    let (n, out) = (pen.n, pen.margin() / 2.0);
    let radius = (0.86 * out).min(0.24);
    for (colour, slope) in LINES {
        let (first, last) = ((1.0 - n) * slope.max(0.0), (n - 1.0) * (1.0 - slope.min(0.0)));
        for line in (first as i32..=last as i32).map(|it| it as f32) {
            let row_at = |col: f32| line + 0.5 + slope * (col - 0.5);
            let col_at = |row: f32| (row - line - 0.5) / slope + 0.5;
            let (ends, place) = match slope {
                0.0 => ([0.0, n], [n + out, row_at(0.0)]),
                1.0 if line < 0.0 => ([col_at(0.0), n], [n + out, row_at(n)]),
                1.0 => ([0.0, col_at(n)], [col_at(n) + 0.25, n + out]),
                _ if line < n - 1.0 => ([0.0, col_at(0.0)], [-out, row_at(0.0)]),
                _ => ([col_at(n), n], [col_at(n) - 0.25, n + out]),
            };
            let is_on = |square| line_of(square, slope) == line;
            let (is_set, at) =
                (cursor.queens().squares().any(is_on), pen.point(place[0], place[1]));
            if is_set {
                let across = ends.map(|col| pen.point(col, row_at(col)));
                pen.figure.0.push((Part::Line(across.into(), 1.2 * pen.stroke()), colour, 0.85));
            }
            if in_hand(cursor).is_some_and(is_on) {
                pen.disc(at, 1.45 * radius, WHITE);
            }
            pen.disc(at, radius, if is_set { colour } else { DARK });
            let way = pen.point(1.0, slope).map(|it| it * radius * 0.6 / slope.hypot(1.0));
            let stroke = [-1.0, 1.0].map(|side| [at[0] + side * way[0], at[1] + side * way[1]]);
            pen.figure.line(stroke, 0.28 * radius, if is_set { DARK } else { colour });
        }
    }
}

/// Each call's three masks stand in its column, with a bit in each square. A line joins each 1 to the
/// place that it has shifted from. Only the running call shows its zeros.
fn masks(pen: &mut Pen, cursor: &Cursor) {
    let (n, queens) = (cursor.size().get(), cursor.queens());
    let running = in_hand(cursor).map_or(queens.len(), |it| it.col.index());
    let place = |pen: &Pen, col: usize, row: f32, slope: f32| -> Point {
        pen.point(col as f32 + 0.16, row + 0.5 + 0.27 * slope)
    };
    let bits = (0..=running.min(n - 1)).flat_map(|col| {
        let masks = Form::masks(queens.squares(), col).into_iter().zip(LINES);
        masks.flat_map(move |(mask, line)| {
            (0..n).map(move |row| (col, row as f32, mask >> row & 1, line))
        })
    });
    for (col, row, _, (colour, slope)) in bits.clone().filter(|it| it.2 == 1) {
        let is_new = queens.rows()[col - 1].index() as f32 == row - slope;
        let from = match is_new {
            true => pen.point(col as f32 - 0.25, row - slope + 0.5 + 0.25 * slope),
            false => place(pen, col - 1, row - slope, slope),
        };
        let opacity = if col == running { 1.0 } else { 0.55 };
        pen.figure.0.push((
            Part::Line(vec![from, place(pen, col, row, slope)], pen.stroke()),
            colour,
            opacity,
        ));
    }
    for (col, row, bit, (colour, slope)) in bits {
        let (at, colour) = (place(pen, col, row, slope), if bit == 1 { colour } else { DARK });
        if col == running {
            pen.figure.plate(Area::around(at, [0.25, 0.26]), 0.05, colour);
            pen.figure.label(Label::new(bit, at, 0.25).bold(), colour.ink());
        } else if bit == 1 {
            pen.disc(at, 0.08, colour);
        }
    }
}
