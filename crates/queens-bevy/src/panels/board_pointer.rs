//! Clicks and drags on the board's squares.

use super::View;
use crate::activities::Act;
use crate::command::Command;
use crate::modes::Mode;
use bevy::math::Vec2;
use bevy_egui::egui::{Pos2, Rect, Sense, Ui};
use queens_core::Square;

pub fn listen(ui: &Ui, view: &mut View, squares: Rect) {
    let (scene, kind) = (view.scene, view.session.kind());
    let sense = if kind == Mode::Try { Sense::CLICK | Sense::DRAG } else { Sense::CLICK };
    let board = view.sense(ui, "squares", squares, sense);
    let in_squares = |pointer: Pos2| {
        let offset = (pointer - squares.min) / squares.width() * scene.size.get() as f32;
        Vec2::new(offset.x, offset.y)
    };
    let under = |pointer: Pos2| {
        let at = in_squares(pointer);
        let square = Square::numbered(at.x as usize + 1, at.y as usize + 1)
            .filter(|_| squares.contains(pointer))?;
        Some(scene.fill.transpose_square(square)).filter(|square| scene.size.contains(*square))
    };
    let Some(pointer) = board.interact_pointer_pos() else { return };
    let grabbed = ui.input(|input| input.pointer.press_origin()).and_then(under);
    let act = if board.clicked() {
        under(pointer).map(|square| Act::Choose(Some(square)))
    } else if board.secondary_clicked() {
        under(pointer).map(Act::Block)
    } else if board.drag_stopped() {
        Some(Act::Drop(under(pointer)))
    } else {
        grabbed.filter(|_| board.dragged()).map(|queen| Act::Carry(queen, in_squares(pointer)))
    };
    view.commands.extend(act.map(Command::Act));
}
