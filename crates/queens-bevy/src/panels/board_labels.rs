//! What is written on and beside the board's sprites: axes, the array `Q`, and the heat map's
//! numbers.

use super::layout::ARRAY_DEPTH;
use super::theme::{bold, colour};
use super::{View, text};
use crate::board::geometry::Geometry;
use crate::settings::Switch;
use bevy::math::Vec2 as Squares;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Ui, Vec2, pos2, vec2};
use queens_present::Fill;
use queens_present::art::Rgb;

/// The board's squares, in points.
struct Grid {
    squares: Rect,
    cell: f32,
    margin: f32,
}

impl Grid {
    fn point(&self, squares: Squares) -> Pos2 {
        self.squares.min + vec2(squares.x, squares.y) * self.cell
    }
}

pub fn show(ui: &Ui, view: &mut View, geometry: &Geometry, label_colour: Option<Rgb>) {
    let Some(label_colour) = label_colour.filter(|_| geometry.cell > 0.0) else { return };
    let (scale, scene) = (ui.pixels_per_point(), view.scene);
    let (cell, n) = (geometry.cell / scale, scene.size.get() as f32);
    let origin = pos2(geometry.origin.x, geometry.origin.y) / scale;
    let squares = Rect::from_min_size(origin, Vec2::splat(cell * n));
    let grid = Grid { squares, cell, margin: geometry.margin / scale };

    axes(ui.painter(), view, &grid, colour(label_colour));
    array(ui.painter(), view, &grid);
    if view.settings.is_on(Switch::Heat) && view.session.interlude().is_none() && cell >= 28.0 {
        tries(ui.painter(), view, &grid);
    }
    if scene.turn.is_some() {
        let corners = [(0.0, 0.0), (n, 0.0), (n, n), (0.0, n)];
        let corners = corners.map(|corner| grid.point(scene.turned(corner.into())));
        for stroke in [(6.0, Color32::from_black_alpha(150)), (3.0, Color32::WHITE)] {
            ui.painter().add(Shape::closed_line(corners.into(), stroke));
        }
        // One marked corner shows which way the sheet has gone.
        ui.painter().circle(corners[0], 9.0, view.theme.accent, (2.5, Color32::WHITE));
    }

    super::board_pointer::listen(ui, view, squares);
}

fn axes(painter: &Painter, view: &View, grid: &Grid, ink: Color32) {
    let font = bold((grid.margin * 0.6).min(grid.cell * 0.66).floor());
    let in_hand = view.scene.board.square_in_hand().filter(|_| !view.scene.is_rushing);
    let lit =
        in_hand.map(|square| view.scene.fill.orient(square.col.number(), square.row.number()));
    let outside = -0.5 * grid.margin / grid.cell;
    for number in 1..=view.scene.size.get() {
        let along = number as f32 - 0.5;
        for (place, is_lit) in [
            (Squares::new(along, outside), lit.is_some_and(|(across, _)| across == number)),
            (Squares::new(outside, along), lit.is_some_and(|(_, down)| down == number)),
        ] {
            let mut ink = ink;
            if is_lit {
                painter.circle_filled(grid.point(place), font.size * 0.72, ink);
                ink = colour(Rgb([ink.r(), ink.g(), ink.b()]).ink());
            }
            painter.text(grid.point(place), Align2::CENTER_CENTER, number, font.clone(), ink);
        }
    }
}

/// Each cell of `Q` lies in line with the column, or row, that it describes.
fn array(painter: &Painter, view: &View, grid: &Grid) {
    let (scene, theme) = (view.scene, view.theme);
    let length = grid.squares.width();
    let middle =
        length + grid.margin + ARRAY_DEPTH / 2.0 + if scene.fill == Fill::Rows { 5.0 } else { 2.0 };
    let at = |along: f32| grid.squares.min + Vec2::from(scene.fill.orient(along, middle));
    let size = Vec2::from(
        scene.fill.orient(grid.cell - (grid.cell * 0.08).clamp(1.0, 4.0), ARRAY_DEPTH - 6.0),
    );
    let font = bold((grid.cell * 0.68).min(20.0).floor());
    painter.text(
        at(-grid.margin / 2.0),
        Align2::CENTER_CENTER,
        "Q",
        bold(grid.margin.min(20.0).floor()),
        theme.text,
    );

    let in_hand = scene.board.square_in_hand().filter(|_| !scene.is_rushing);
    for col in scene.size.cols() {
        let cell = Rect::from_center_size(at((col.index() as f32 + 0.5) * grid.cell), size);
        let (label, fill, ink) = scene.board.array_cell(col, in_hand, theme.palette);
        let [fill, ink] = [fill, ink].map(colour);
        painter.rect_filled(cell, (size.min_elem() * 0.2) as u8, fill);
        painter.text(cell.center(), Align2::CENTER_CENTER, label, font.clone(), ink);
    }
}

fn tries(painter: &Painter, view: &View, grid: &Grid) {
    let font = bold((grid.cell * 0.23).clamp(10.0, 20.0).floor());
    for square in view.scene.size.squares() {
        let tries = view.session.cursor().tries_of(square);
        if tries > 0 {
            let corner = grid.point(view.scene.centre(square) + 0.46);
            let label = painter.layout_no_wrap(text::brief(tries), font.clone(), Color32::WHITE);
            let pill = Align2::RIGHT_BOTTOM
                .anchor_size(corner, vec2(label.size().x + 6.0, font.size + 2.0));
            painter.rect_filled(pill, 4, Color32::from_black_alpha(190));
            painter.galley(pill.center() - label.size() / 2.0, label, Color32::WHITE);
        }
    }
}
