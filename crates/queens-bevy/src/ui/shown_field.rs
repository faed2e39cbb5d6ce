//! What a page is told of a box to type in.

use crate::model::Group;
use bevy_egui::egui::{Id, Rect};

queens_present::named_enum! {
    /// A page chooses its field, and a phone its keyboard, by this.
    FieldKind: Line = "line", Lines = "lines", Answer = "answer", Step = "step", Code = "code"
}

/// A field as it was last drawn.
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page covers it"))]
pub struct ShownField {
    pub id: Id,
    pub name: String,
    pub text: String,
    pub kind: FieldKind,
    pub keys: &'static Group,
    pub rect: Rect,
    /// The part of it that its panel shows.
    pub visible: Rect,
    /// In characters.
    pub caret: Option<usize>,
}
