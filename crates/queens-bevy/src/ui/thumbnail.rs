//! A small, plain picture of a board. At this size a dot reads better than a drawing.

use super::icons::Icon;
use super::view::View;
use bevy_egui::egui::{Color32, Mesh, Painter, Rect, Vec2};
use queens_core::{Content, Queens, Square};

/// The smallest square, in points, that is worth chequering.
const SMALLEST_CHEQUER: f32 = 3.5;
const RED: Color32 = Color32::from_rgb(200, 20, 14);

impl View<'_> {
    fn thumbnail_cell(&self, rect: Rect, square: Square) -> Rect {
        let cell = rect.width() / self.board.look.size.get() as f32;
        let middle = Vec2::from(self.board.look.centre(square));
        Rect::from_center_size(rect.min + middle * cell, Vec2::splat(cell))
    }

    pub fn thumbnail(&self, painter: &Painter, rect: Rect, queens: &Queens) {
        let light = Color32::from_gray(246);
        let dark = light.lerp_to_gamma(self.theme.accent, 0.3);
        let cell = rect.width() / self.board.look.size.get() as f32;
        painter.rect_filled(rect.expand(1.0), 2, self.theme.line);
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(rect, light);
        if cell >= SMALLEST_CHEQUER {
            let is_dark = |square: &Square| (square.col.index() + square.row.index()) % 2 == 1;
            for square in self.board.look.size.squares().filter(is_dark) {
                mesh.add_colored_rect(self.thumbnail_cell(rect, square), dark);
            }
        }
        let position = self.position;
        for square in position.squares_with(Content::Blocked) {
            mesh.add_colored_rect(self.thumbnail_cell(rect, square), Color32::from_gray(140));
        }
        painter.add(mesh);
        for queen in queens.squares().chain(position.squares_with(Content::Queen)) {
            let centre = self.thumbnail_cell(rect, queen).center();
            painter.circle_filled(centre, (cell * 0.42).max(1.2), Color32::from_gray(20));
        }
    }

    /// The board at a node of the tree, whose last square may be under attack.
    pub fn node_thumbnail(&self, painter: &Painter, rect: Rect, path: &Queens) {
        let clash =
            path.last().and_then(|square| Some((square, self.position.attack_on(path, square)?)));
        let Some((square, attack)) = clash else { return self.thumbnail(painter, rect, path) };
        self.thumbnail(painter, rect, &path.first(path.len() - 1));
        self.thumbnail_attack(painter, rect, [attack.attacker, square]);
        let cell = self.thumbnail_cell(rect, square);
        Icon::Cross.paint(painter, cell.center(), cell.width().max(8.0), RED);
    }

    pub fn thumbnail_attack(&self, painter: &Painter, rect: Rect, ends: [Square; 2]) {
        let ends = ends.map(|square| self.thumbnail_cell(rect, square).center());
        painter.line_segment(ends, (2.0, RED));
    }
}
