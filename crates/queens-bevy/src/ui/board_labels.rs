//! What is written on and beside a board's sprites: axes, the array `Q` or a caption, and overlays.

use super::figure;
use super::icons::Icon;

use super::text::{Text, smallest, width};
use super::theme::{BODY, Theme, bold, colour, mono, sans};
use crate::board::{Board, Geometry, Staged};
use crate::model::{Caption, Frame};
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Vec2, pos2, vec2};
use queens_core::Square;
use queens_present::art::Rgb;
use queens_present::art::look::{
    HEAT_NUMBER_CORNER, LIT_NUMBER, Scene, axis_font_size, heat_font_size,
};
use queens_present::{Fill, Words, brief};

/// A board's squares, in points.
struct Grid<'a> {
    board: &'a Board,
    words: &'a Words,
    origin: Pos2,
    cell: f32,
    margin: f32,
    in_hand: Option<Square>,
}

impl Grid<'_> {
    fn point(&self, squares: impl Into<[f32; 2]>) -> Pos2 {
        self.origin + Vec2::from(squares.into()) * self.cell
    }
}

/// Returns where the squares are. The array or the caption has that much room.
pub fn show(
    painter: &Painter,
    (theme, words, caption_room): (Theme, &Words, Vec2),
    (board, staged): (&Board, &Staged),
    geometry: &Geometry,
    ink: Rgb,
) -> Rect {
    let (scale, n) = (painter.pixels_per_point(), board.look.size.get() as f32);
    let (cell, margin) = (geometry.cell / scale, geometry.margin / scale);
    let origin = pos2(geometry.origin.x, geometry.origin.y) / scale;
    let in_hand = board.frame.board.square_in_hand().filter(|_| !board.frame.is_rushing());
    let grid = Grid { board, words, origin, cell, margin, in_hand };
    let Frame { overlays, caption, .. } = &board.frame;
    if let Some(scene) = &staged.scene {
        // Other problems count from 1.
        let words = &words.filling(words.fill()).counting_from_zero(false);
        scene.board.inspect(|_| axes(painter, &Grid { words, ..grid }, ink));
        caption.as_ref().inspect(|caption| name(painter, theme, &grid, caption, caption_room));
        figure::paint(painter, &staged.figure, origin, cell * n / Scene::SIDE);
    } else if cell > 0.0 && !overlays.is_plot {
        axes(painter, &grid, ink);
        match caption {
            Some(caption) => name(painter, theme, &grid, caption, caption_room),
            None => array(painter, theme, &grid, caption_room.y),
        }
    }
    if overlays.is_plot || !board.is_too_fast() {
        figure::paint(painter, &overlays.figure, origin, cell);
    }
    heat(painter, &grid);
    tag(painter, theme, &grid);
    if board.turn().is_some() {
        let corners = [(0.0, 0.0), (n, 0.0), (n, n), (0.0, n)];
        let corners = corners.map(|corner| grid.point(board.turned(corner.into())));
        for stroke in [(6.0, Color32::from_black_alpha(150)), (3.0, Color32::WHITE)] {
            painter.add(Shape::closed_line(corners.into(), stroke));
        }
        // One marked corner shows which way the board has gone.
        painter.circle(corners[0], 9.0, theme.accent, (2.5, Color32::WHITE));
    }
    Rect::from_min_size(origin, Vec2::splat(cell * n))
}

fn axes(painter: &Painter, grid: &Grid, ink: Rgb) {
    let font = bold(axis_font_size(grid.margin, grid.cell).floor().max(smallest(painter)));
    if font.size > grid.margin + 1.0 {
        return;
    }
    // Where the squares are too small for every number, some are left out.
    let every = ((width(painter, &grid.board.look.size.to_string(), &font) + 3.0).max(font.size)
        / grid.cell)
        .ceil() as usize;
    for (number, place, is_lit) in grid.board.look.axes(0.5 * grid.margin / grid.cell, grid.in_hand)
    {
        if (number - 1) % every != 0 {
            continue;
        } else if is_lit {
            painter.circle_filled(grid.point(place), font.size * LIT_NUMBER, colour(ink));
        }
        let ink = colour(if is_lit { ink.ink() } else { ink });
        painter.text(
            grid.point(place),
            Align2::CENTER_CENTER,
            grid.words.number(number),
            font.clone(),
            ink,
        );
    }
}

/// Each cell of `Q` lies in line with the column, or row, that it describes.
fn array(painter: &Painter, theme: Theme, grid: &Grid, depth: f32) {
    let (Board { look, frame, .. }, cell) = (grid.board, grid.cell);
    let gap = grid.margin + depth / 2.0 + if look.fill == Fill::Rows { 5.0 } else { 2.0 };
    let at = |along: f32| grid.point(look.fill.orient(along, look.size.get() as f32 + gap / cell));
    let size = Vec2::from(look.fill.orient(cell - (cell * 0.08).clamp(1.0, 4.0), depth - 6.0));
    let [font, name_font] = [cell * 0.68, grid.margin]
        .map(|it| bold(it.min(0.6 * depth).floor().max(smallest(painter))));
    let is_legible =
        width(painter, &look.size.to_string(), &font).max(0.8 * font.size) <= cell + 1.0;
    let offset = (grid.margin / 2.0).max(6.0);
    painter.text(at(-offset / cell), Align2::CENTER_CENTER, "Q", name_font, theme.text);
    for col in look.size.cols() {
        let place = Rect::from_center_size(at(col.index() as f32 + 0.5), size);
        let (label, fill, ink) = frame.board.array_cell(col, grid.in_hand, theme.palette);
        painter.rect_filled(place, (size.min_elem() * 0.2) as u8, colour(fill));
        if is_legible {
            painter.text(
                place.center(),
                Align2::CENTER_CENTER,
                grid.words.numbers(label),
                font.clone(),
                colour(ink),
            );
        }
    }
}

fn name(painter: &Painter, theme: Theme, grid: &Grid, caption: &Caption, room: Vec2) {
    let (side, margin) = (grid.cell * grid.board.look.size.get() as f32, grid.margin);
    let size = vec2((side + 2.0 * margin).max(room.x.min(240.0)), room.y - 4.0);
    let mut line =
        Align2::CENTER_TOP.anchor_size(grid.origin + vec2(side / 2.0, side + margin + 2.0), size);
    let font = size.y.min(18.0);
    let ink = if caption.is_starred { theme.success } else { theme.text };
    if caption.is_starred {
        Icon::Star.paint(painter, line.left_center() + vec2(10.0, 0.0), font + 1.0, ink);
        line.min.x += font + 6.0;
    }
    let used = Text::new(&caption.name, bold(font), ink)
        .left(painter, line.with_max_x(line.lerp_inside([0.64, 0.0]).x));
    Text::new(&caption.remark, sans(font.min(BODY)), theme.muted)
        .right(painter, line.with_min_x(used.right() + 6.0));
}

/// On the lower edge of the square in hand, and never off the board.
fn tag(painter: &Painter, theme: Theme, grid: &Grid) {
    let Some((text, square)) = grid.board.frame.tag.as_ref().zip(grid.in_hand) else { return };
    let label = painter.layout_no_wrap(text.clone(), mono(BODY.max(smallest(painter))), theme.text);
    let (size, side) =
        (label.size() + vec2(12.0, 6.0), grid.cell * grid.board.look.size.get() as f32);
    if size.x < side {
        // Inside a square that has room for it, it hides no sign on the next.
        let reach = if grid.cell > 3.0 * size.y { grid.cell - size.y } else { grid.cell + size.y };
        let below = grid.point(grid.board.look.centre(square)) + vec2(0.0, 0.5 * reach);
        let centre = pos2(
            below.x.clamp(grid.origin.x + size.x / 2.0, grid.origin.x + side - size.x / 2.0),
            below.y,
        );
        painter.rect_filled(
            Rect::from_center_size(centre, size),
            6,
            theme.surface.gamma_multiply(0.9),
        );
        painter.galley(centre - label.size() / 2.0, label, theme.text);
    }
}

fn heat(painter: &Painter, grid: &Grid) {
    let Some(font) = heat_font_size(grid.cell).map(|it| bold(it.max(smallest(painter)))) else {
        return;
    };
    for &(square, count) in &grid.board.frame.overlays.heat {
        let corner =
            grid.point(grid.board.look.centre(square).map(|middle| middle + HEAT_NUMBER_CORNER));
        let label = painter.layout_no_wrap(brief(count), font.clone(), Color32::WHITE);
        let pill =
            Align2::RIGHT_BOTTOM.anchor_size(corner, vec2(label.size().x + 6.0, font.size + 2.0));
        painter.rect_filled(pill, 4, Color32::from_black_alpha(190));
        painter.galley(pill.center() - label.size() / 2.0, label, Color32::WHITE);
    }
}
