//! A board as the window shows it at rest.

use crate::Fill;
use crate::art::{self, Mark, Tableau};
use crate::export::Studio;
use crate::export::drawing::{Art, Drawing, Point, circle, rectangle};
use crate::export::typesetting::{Anchor, Type};
use queens_core::{Content, Event, Square};

const SIDE: f32 = 600.0;
const PADDING: f32 = 20.0;
const ARRAY_DEPTH: f32 = 42.0;
const CAPTION_SIZE: f32 = 22.0;

/// Where the squares of a board are on the page.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The top left corner of the first square.
    pub origin: Point,
    pub cell: f32,
    pub n: usize,
    pub fill: Fill,
}

impl Grid {
    /// A point given in squares along the columns and the rows of the search.
    pub fn point(&self, col: f32, row: f32) -> Point {
        let (across, down) = self.fill.orient(col, row);
        [self.origin[0] + across * self.cell, self.origin[1] + down * self.cell]
    }

    pub fn centre(&self, square: Square) -> Point {
        self.point(square.col.index() as f32 + 0.5, square.row.index() as f32 + 0.5)
    }

    /// Numbers the columns and rows, that far outside the squares, and rings those of `lit`.
    pub fn axes(&self, drawing: &mut Drawing, distance: f32, style: Type, lit: Option<Square>) {
        let outside = -distance / self.cell;
        for index in 0..self.n {
            let along = index as f32 + 0.5;
            for (place, is_lit) in [
                (self.point(along, outside), lit.is_some_and(|it| it.col.index() == index)),
                (self.point(outside, along), lit.is_some_and(|it| it.row.index() == index)),
            ] {
                drawing.fill(circle(place, style.size * 0.72).filter(|_| is_lit), style.colour);
                let style = if is_lit { style.coloured(style.colour.ink()) } else { style };
                drawing.text(index + 1, place, Anchor::Middle, style);
            }
        }
    }
}

/// The board, the array `Q` and a caption. Every step of one search has the same size.
pub fn picture(
    studio: &Studio,
    tableau: &Tableau,
    caption: Option<&str>,
    step: Option<u64>,
) -> Drawing {
    let (words, text) = (&studio.words, studio.text(CAPTION_SIZE));
    let (beside, below) = words.fill().orient(0.0, ARRAY_DEPTH);
    let (width, top) = (SIDE + beside + 2.0 * PADDING, PADDING + SIDE + below);
    let caption_room = if caption.is_some() { 2.0 * text.leading() + 6.0 } else { 0.0 };
    let height = top + caption_room + if step.is_some() { 14.0 } else { 0.0 } + PADDING;
    let name = || words.with("export-board-title", [("n", tableau.position.size().get().into())]);
    let title = caption.map_or_else(name, String::from);
    let mut drawing = Drawing::new(width, height.round(), studio.palette.background, title);

    let grid = board(&mut drawing, studio, tableau, [PADDING; 2], SIDE, 5);
    array(&mut drawing, studio, tableau, &grid);
    if let Some(caption) = caption {
        let mut styles = (0..12).map(|smaller| text.sized(CAPTION_SIZE - smaller as f32));
        let style = styles.find(|style| style.lines(caption, SIDE).len() <= 2).unwrap_or(text);
        let spare =
            2.0 * text.leading() - style.lines(caption, SIDE).len() as f32 * style.leading();
        drawing.paragraph(
            caption,
            [width / 2.0, top + 10.0 + spare / 2.0],
            SIDE,
            Anchor::Middle,
            style,
        );
    }
    if let Some(step) = step {
        let label = words.with("export-step", [("step", step.into())]);
        let style = studio.text(15.0).coloured(studio.palette.muted());
        drawing.text(label, [width / 2.0, height - PADDING], Anchor::Middle, style);
    }
    drawing
}

/// Draws the board with its frame, which is `frame` hundredths of its side thick.
pub fn board(
    drawing: &mut Drawing,
    studio: &Studio,
    tableau: &Tableau,
    corner: Point,
    side: f32,
    frame: u8,
) -> Grid {
    let (position, size) = (&tableau.position, tableau.position.size());
    let margin = side * f32::from(frame) / 100.0;
    let (n, fill) = (size.get(), studio.words.fill());
    let cell = (side - 2.0 * margin) / n as f32;
    let grid = Grid { origin: corner.map(|edge| edge + margin), cell, n, fill };
    drawing.art(Art::Board(size, frame), corner.map(|edge| edge + side / 2.0), side);
    let in_hand = tableau.square_in_hand();
    // The wash between the rails can hardly be seen, and would double the size of a GIF.
    let [_, rails @ ..] = art::lane(size);
    for (strip, square) in rails.iter().flat_map(|strip| Some((strip, in_hand?))) {
        let start = grid.point(square.col.index() as f32 + strip.middle - strip.width / 2.0, 0.0);
        let extent = fill.orient(strip.width * cell, n as f32 * cell);
        drawing.wash(rectangle(start, extent.into(), 0.0), strip.colour, strip.opacity);
    }

    let mark = |drawing: &mut Drawing, mark: Mark, square| {
        drawing.art(Art::Mark(mark), grid.centre(square), mark.side(size) * cell);
    };
    position.squares_with(Content::Blocked).for_each(|square| mark(drawing, Mark::Blocked, square));
    if let Some(Event::Solution { .. }) = tableau.event {
        tableau.queens.squares().for_each(|square| mark(drawing, Mark::Glory, square));
    }
    let clash = match tableau.event {
        Some(Event::Clash(square, attack)) => Some([attack.attacker, square]),
        _ => None,
    };
    let conflicts = || tableau.conflicts.iter().map(|conflict| conflict.queens);
    let attackers = clash.map(|[attacker, _]| attacker).into_iter().chain(conflicts().flatten());
    attackers.for_each(|square| mark(drawing, Mark::Attacker, square));
    let thickness = Mark::Beam.side(size) * cell;
    conflicts().for_each(|ends| _ = beam(drawing, ends.map(|it| grid.centre(it)), 0.0, thickness));
    let arrow = clash.map(|ends| {
        beam(drawing, ends.map(|it| grid.centre(it)), art::ARROW_GAP * cell, thickness)
    });

    let fixed = || position.squares_with(Content::Queen);
    for square in fixed().chain(tableau.queens.squares().filter(|it| !tableau.is_fixed(*it))) {
        if art::is_crowded(size) || side < SIDE {
            mark(drawing, Mark::Backing, square);
        }
        drawing.art(Art::Queen, grid.centre(square), cell);
    }
    match (tableau.event, in_hand.filter(|square| !tableau.is_fixed(*square))) {
        (Some(Event::Try(_)), Some(square)) => drawing.art(Art::Trial, grid.centre(square), cell),
        (Some(Event::Clash(..)), Some(square)) => {
            drawing.art(Art::Clash, grid.centre(square), cell)
        }
        (Some(Event::Backtrack(_)), Some(square)) => {
            let ([x, y], height) = (grid.centre(square), art::overhang(size));
            let (middle, side) = ([x, y - height * cell], (1.0 + height / 2.0) * cell);
            drawing.posed_art(Art::Queen, middle, [side; 2], 0.0, art::LIFTED_OPACITY);
            mark(drawing, Mark::Lift, square);
        }
        _ => {}
    }
    if let Some((tip, angle)) = arrow {
        let side = Mark::Arrowhead.side(size) * cell;
        drawing.posed_art(Art::Mark(Mark::Arrowhead), tip, [side; 2], angle, 1.0);
    }
    fixed().filter(|_| tableau.has_locks).for_each(|square| mark(drawing, Mark::Lock, square));
    let labels = studio.text((margin * 0.6).min(cell * 0.66)).bold().coloured(studio.label_colour);
    grid.axes(drawing, margin / 2.0, labels, in_hand);
    grid
}

/// A line of attack that stops `gap` short. Returns its tip and its angle.
fn beam(drawing: &mut Drawing, [from, to]: [Point; 2], gap: f32, thickness: f32) -> (Point, f32) {
    let [across, down] = [to[0] - from[0], to[1] - from[1]];
    let (angle, length) = (down.atan2(across), across.hypot(down) - gap);
    let along =
        |distance: f32| [from[0] + distance * angle.cos(), from[1] + distance * angle.sin()];
    drawing.posed_art(Art::Mark(Mark::Beam), along(length / 2.0), [length, thickness], angle, 1.0);
    (along(length), angle)
}

/// Each cell of `Q` lies in line with the column, or row, that it describes.
fn array(drawing: &mut Drawing, studio: &Studio, tableau: &Tableau, grid: &Grid) {
    let margin = grid.origin[0] - PADDING;
    let middle = grid.n as f32 + (margin + ARRAY_DEPTH / 2.0 + 3.0) / grid.cell;
    let name = studio.text(22.0).bold();
    drawing.text("Q", grid.point(-margin / 2.0 / grid.cell, middle), Anchor::Middle, name);
    let (width, height) =
        grid.fill.orient(grid.cell - (grid.cell * 0.08).clamp(1.0, 4.0), ARRAY_DEPTH - 8.0);
    for col in tableau.position.size().cols() {
        let (label, fill, ink) = tableau.array_cell(col, tableau.square_in_hand(), studio.palette);
        let [x, y] = grid.point(col.index() as f32 + 0.5, middle);
        let corner = [x - width / 2.0, y - height / 2.0];
        drawing.fill(rectangle(corner, [width, height], 0.2 * width.min(height)), fill);
        drawing.text(
            label,
            [x, y],
            Anchor::Middle,
            name.sized((grid.cell * 0.68).min(22.0)).coloured(ink),
        );
    }
}
