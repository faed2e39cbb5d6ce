//! Clicks, drags and keys on the board's squares.

use super::focus::{Role, describe, has_focus};
use super::view::View;
use crate::model::{Command, SquareCommand, keys};
use bevy_egui::egui::{Pos2, Sense, Ui, Vec2};
use queens_core::{Content, Square};
use queens_present::art::Mark;

#[derive(Clone, Copy)]
pub enum Gesture {
    Click(Square),
    RightClick(Square),
    /// From that square, and now at that place on the board.
    Drag(Square, [f32; 2]),
    /// On a square, or off the board.
    Drop(Option<Square>),
}

pub fn gesture(ui: &Ui, view: &mut View, sense: Sense) -> Option<Gesture> {
    let (squares, look) = (view.squares, view.board.look);
    take_keys(ui, view);
    let board = view.sense(ui, "squares", squares, sense);
    let in_squares =
        |pointer: Pos2| (pointer - squares.min) / squares.width() * look.size.get() as f32;
    let under = |pointer| square_under(view, pointer);
    let pointer = board.interact_pointer_pos()?;
    if board.clicked() {
        under(pointer).map(Gesture::Click)
    } else if board.secondary_clicked() {
        under(pointer).map(Gesture::RightClick)
    } else if board.drag_stopped() {
        Some(Gesture::Drop(under(pointer)))
    } else {
        let grabbed = ui.input(|input| input.pointer.press_origin()).and_then(under)?;
        board.dragged().then(|| Gesture::Drag(grabbed, in_squares(pointer).into()))
    }
}

fn square_under(view: &View, pointer: Pos2) -> Option<Square> {
    let (squares, look) = (view.squares, view.board.look);
    let pointer = Some(pointer).filter(|it| squares.contains(*it))?;
    let at = (pointer - squares.min) / squares.width() * look.size.get() as f32;
    let square = Square::numbered(at.x as usize + 1, at.y as usize + 1)?;
    Some(look.fill.transpose_square(square)).filter(|square| look.size.contains(*square))
}

/// The square that the pointer has been moved to, given the one that it was on. A pointer that only
/// happens to lie on the board points at nothing.
pub fn pointed(ui: &Ui, view: &View, before: Option<Square>) -> Option<Square> {
    let (pointer, has_moved) =
        ui.input(|it| (it.pointer.hover_pos(), it.pointer.delta() != Vec2::ZERO));
    let is_pointing = (has_moved || before.is_some()) && ui.rect_contains_pointer(view.squares);
    square_under(view, pointer.filter(|_| is_pointing)?)
}

/// The queens, and a sentence that says where they are.
fn queens(view: &View) -> (Vec<Square>, String) {
    let (words, picture) = (view.words, &view.frame.board);
    let placed = picture.position.squares_with(Content::Queen).chain(picture.queens.squares());
    let mut queens = Vec::from_iter(placed);
    queens.sort_by_key(|it| (it.col, it.row));
    queens.dedup();
    let all = Vec::from_iter(queens.iter().map(|it| words.square(*it)));
    (queens, words.with("queens-on", [("squares", all.join("; ").into())]))
}

/// For a mode in which the squares take no clicks or keys.
pub fn describe_board(ui: &Ui, view: &View) {
    if let Some(scene) = view.scene {
        view.write_down(ui, "squares", view.squares, &scene.description);
    } else if !view.frame.overlays.is_plot {
        view.write_down(ui, "squares", view.squares, &queens(view).1);
    }
}

/// Lets Tab reach the board, and tells a screen reader what is on it and under the keyboard's marker.
fn take_keys(ui: &Ui, view: &mut View) {
    const NAME: &str = "squares";
    let (words, picture, (queens, says)) = (view.words, &view.frame.board, queens(view));
    let label = words.get("board");
    let area = view.key_area(ui, (NAME, view.squares), &keys::SQUARE_KEYS, (&label, &says));
    describe(&area, Role::Group, &label, |_| {});
    match (view.memory.focused.as_deref() == Some(NAME), has_focus(&area)) {
        (false, true) => view.send(SquareCommand::Move(0, 0)),
        (true, false) => view.send(SquareCommand::Leave),
        _ => {}
    }
    let marked = picture.signs.iter().find(|(mark, _)| *mark == Mark::Focus);
    let says = marked.map(|&(_, square)| match picture.position.content(square) {
        _ if queens.contains(&square) => words.about("square-queen", square),
        Content::Blocked => words.about("square-blocked", square),
        _ => words.square(square),
    });
    view.announce(ui, "square", view.squares, &says.unwrap_or_default());
}

/// For a mode in which a click on a square does this and no more.
pub fn on_click<C: Into<Command>>(ui: &Ui, view: &mut View, command: fn(Option<Square>) -> C) {
    if let Some(Gesture::Click(square)) = gesture(ui, view, Sense::CLICK) {
        view.send(command(Some(square)));
    }
}
