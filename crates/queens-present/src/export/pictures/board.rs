//! A board as the window shows it at rest.

use super::chart::figure;
use crate::art::look::*;
use crate::art::typesetting::{Anchor, Type};
use crate::art::{BoardPicture, Mark, Rgb};
use crate::export::drawing::{Drawing, circle, plate, rectangle};
use crate::export::studio::Studio;
use crate::strategies::{Telling, board_picture};
use crate::text::{Words, brief};
use queens_core::Square;
use queens_core::strategies::Race;

pub const SIDE: f32 = 600.0;
pub const PADDING: f32 = 20.0;
const ARRAY_DEPTH: f32 = 42.0;
const CAPTION_SIZE: f32 = 22.0;

#[derive(Clone, Copy)]
pub struct Grid {
    /// The top left corner of the first square.
    pub origin: Point,
    pub cell: f32,
    pub look: BoardLook,
}

impl Grid {
    fn new(look: BoardLook, corner: Point, side: f32, frame: u8) -> Self {
        let margin = side * f32::from(frame) / 100.0;
        let cell = (side - 2.0 * margin) / look.size.get() as f32;
        Self { origin: corner.map(|edge| edge + margin), cell, look }
    }

    /// A point given in squares across and down.
    pub fn point(&self, squares: impl Into<Point>) -> Point {
        let [across, down] = squares.into();
        [self.origin[0] + across * self.cell, self.origin[1] + down * self.cell]
    }

    pub fn centre(&self, square: Square) -> Point {
        self.point(self.look.centre(square))
    }

    /// Numbers the columns and rows, that far outside the squares, and rings those of `lit`.
    pub fn axes(
        &self,
        drawing: &mut Drawing,
        distance: f32,
        (style, words): (Type, &Words),
        lit: Option<Square>,
    ) {
        for (number, place, is_lit) in self.look.axes(distance / self.cell, lit) {
            let place = self.point(place);
            drawing.fill(circle(place, style.size * LIT_NUMBER).filter(|_| is_lit), style.colour);
            let style = if is_lit { style.coloured(style.colour.ink()) } else { style };
            drawing.text(words.number(number), place, Anchor::Middle, style);
        }
    }
}

/// The board, the array `Q` and a caption. Every step of one search has the same size.
pub fn picture(
    studio: &Studio,
    (picture, overlays): (&BoardPicture, &Overlays),
    caption: Option<&str>,
    step: Option<u64>,
) -> Drawing {
    let name =
        studio.words.with("export-board-title", [("n", picture.position.size().get().into())]);
    let (beside, below) = studio.words.fill().orient(0.0, ARRAY_DEPTH);
    captioned(studio, (name, [beside, below]), caption, step, |drawing| {
        let grid = board(drawing, studio, (picture, overlays), [PADDING; 2], SIDE, FRAME);
        if !overlays.is_plot {
            array(drawing, studio, picture, &grid);
        }
        heat_numbers(drawing, studio, overlays, &grid);
    })
}

/// A page for a square that `draw` fills, with that much more room beside and below it. `name` is its title if it has no caption.
pub fn captioned(
    studio: &Studio,
    (name, [beside, below]): (String, [f32; 2]),
    caption: Option<&str>,
    step: Option<u64>,
    draw: impl FnOnce(&mut Drawing),
) -> Drawing {
    let (words, text) = (&studio.words, studio.text(CAPTION_SIZE));
    let (width, top) = (SIDE + beside + 2.0 * PADDING, PADDING + SIDE + below);
    let caption_room = if caption.is_some() { 2.0 * text.leading() + 6.0 } else { 0.0 };
    let height = top + caption_room + if step.is_some() { 14.0 } else { 0.0 } + PADDING;
    let mut drawing = Drawing::new(
        width,
        height.round(),
        studio.palette.background,
        caption.map_or(name, String::from),
    );
    draw(&mut drawing);
    if let Some(caption) = caption {
        let mut styles = (0..12).map(|smaller| text.sized(CAPTION_SIZE - smaller as f32));
        let style = styles.find(|style| style.lines(caption, SIDE).len() <= 2).unwrap_or(text);
        let spare =
            2.0 * text.leading() - style.lines(caption, SIDE).len() as f32 * style.leading();
        let start = [width / 2.0, top + 10.0 + spare / 2.0];
        drawing.paragraph(caption, start, SIDE, Anchor::Middle, style);
    }
    if let Some(step) = step {
        let label = words.with("export-step", [("step", step.into())]);
        let style = studio.text(15.0).coloured(studio.palette.muted());
        drawing.text(label, [width / 2.0, height - PADDING], Anchor::Middle, style);
    }
    drawing
}

/// A [`picture`] with no caption, and with the signs that the window puts on its squares.
pub fn with_signs(studio: &Studio, (board, overlays): (&BoardPicture, &Overlays)) -> Drawing {
    let (mut drawing, size) =
        (picture(studio, (board, overlays), None, None), board.position.size());
    let grid = Grid::new(BoardLook { size, fill: studio.words.fill() }, [PADDING; 2], SIDE, FRAME);
    for &(mark, square) in &board.signs {
        drawing.art(Art::Mark(mark), grid.centre(square), grid.cell);
    }
    drawing
}

/// The boards of a race, two by two, each with its name under it.
pub fn of_race(studio: &Studio, race: &Race) -> Drawing {
    const NAME: f32 = 100.0;
    let (words, entrants) = (&studio.words, race.entrants());
    let (pitch, rows) = ([SIDE + 2.0 * PADDING, SIDE + NAME + PADDING], entrants.len().div_ceil(2));
    let mut drawing = Drawing::new(
        2.0 * pitch[0],
        rows as f32 * pitch[1],
        studio.palette.background,
        String::new(),
    );
    for (index, run) in entrants.iter().enumerate() {
        let corner =
            [(index % 2) as f32 * pitch[0] + PADDING, (index / 2) as f32 * pitch[1] + PADDING];
        let (picture, overlays) = board_picture(run, words.fill(), Telling::All);
        board(&mut drawing, studio, (&picture, &overlays), corner, SIDE, FRAME);
        let name = words.strategy(run.setup().strategy);
        let at = [corner[0] + SIDE / 2.0, corner[1] + SIDE + NAME / 2.0];
        drawing.text(&name, at, Anchor::Middle, studio.text(54.0).bold().fitted(&name, SIDE));
    }
    drawing
}

/// Draws the board with its frame, which is `frame` hundredths of its side thick.
pub fn board(
    drawing: &mut Drawing,
    studio: &Studio,
    (picture, overlays): (&BoardPicture, &Overlays),
    corner: Point,
    side: f32,
    frame: u8,
) -> Grid {
    let look = BoardLook { size: picture.position.size(), fill: studio.words.fill() };
    let grid = Grid::new(look, corner, side, frame);
    let (margin, cell) = (grid.origin[0] - corner[0], grid.cell);
    drawing.art(Art::Board(look.size, frame), corner.map(|edge| edge + side / 2.0), side);
    let mut sprites =
        look.sprites(&BoardPicture { signs: Vec::new(), carried: None, ..picture.clone() });
    sprites.extend(overlays.sprites(look, picture));
    sprites.sort_by_key(|sprite| sprite.layer);
    for Sprite { art, pose, .. } in sprites {
        let pose = Pose { at: grid.point(pose.at), ..pose.scaled(cell) };
        // A sheet's small boards are as hard to read as crowded ones.
        if look.needs_backing(art) || (art == Art::Queen && side < SIDE) {
            drawing.posed_art(Art::Mark(Mark::Backing), pose);
        }
        match art {
            // The lane's wash can hardly be seen, and would double the size of a GIF.
            Art::Colour(_) if pose.opacity < 0.1 => {}
            Art::Colour(colour) => {
                let corner = pose.moved(pose.scaled(-0.5).size).at;
                drawing.wash(rectangle(corner, pose.size, 0.0), colour, pose.opacity);
            }
            _ => drawing.posed_art(art, pose),
        }
    }
    let labels = studio.text(axis_font_size(margin, cell)).bold().coloured(studio.label_colour);
    if !overlays.is_plot {
        grid.axes(drawing, margin / 2.0, (labels, &studio.words), picture.square_in_hand());
    }
    figure(drawing, studio, &overlays.figure, grid.origin, cell);
    grid
}

/// Each cell of `Q` lies in line with the column, or row, that it describes.
fn array(drawing: &mut Drawing, studio: &Studio, picture: &BoardPicture, grid: &Grid) {
    let margin = grid.origin[0] - PADDING;
    let middle = grid.look.size.get() as f32 + (margin + ARRAY_DEPTH / 2.0 + 3.0) / grid.cell;
    let at = |along| grid.point(grid.look.fill.orient(along, middle));
    let name = studio.text(22.0).bold();
    drawing.text("Q", at(-margin / 2.0 / grid.cell), Anchor::Middle, name);
    let (width, height) =
        grid.look.fill.orient(grid.cell - (grid.cell * 0.08).clamp(1.0, 4.0), ARRAY_DEPTH - 8.0);
    for col in picture.position.size().cols() {
        let (label, fill, ink) = picture.array_cell(col, picture.square_in_hand(), studio.palette);
        let [x, y] = at(col.index() as f32 + 0.5);
        let corner = [x - width / 2.0, y - height / 2.0];
        drawing.fill(rectangle(corner, [width, height], 0.2 * width.min(height)), fill);
        let style = name.sized((grid.cell * 0.68).min(22.0)).coloured(ink);
        drawing.text(studio.words.numbers(label), [x, y], Anchor::Middle, style);
    }
}

fn heat_numbers(drawing: &mut Drawing, studio: &Studio, overlays: &Overlays, grid: &Grid) {
    let Some(size) = heat_font_size(grid.cell) else { return };
    let style = studio.text(size).bold().coloured(Rgb([255; 3]));
    for &(square, count) in &overlays.heat {
        let [right, bottom] =
            grid.point(grid.look.centre(square).map(|it| it + HEAT_NUMBER_CORNER));
        let [width, height] = [style.width(&brief(count)) + 6.0, size + 2.0];
        let area = Area { left: right - width, top: bottom - height, right, bottom };
        drawing.wash(plate(area, 4.0), Rgb([0; 3]), 0.6);
        drawing.text(brief(count), area.at(0.5, 0.5), Anchor::Middle, style);
    }
}
