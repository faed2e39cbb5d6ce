//! The code, the call stack and the tree, beside a board.

use super::cards::{Card, CodeCard, StackCard, TreeCard};
use crate::art::look::Area;
use crate::code::{Call, CodeLanguage, CodeStyle};
use crate::export::drawing::Drawing;
use crate::export::studio::Studio;
use queens_core::{Algorithm, Cursor};

const GAP: f32 = 14.0;
const MARGIN: f32 = 20.0;
/// With this much beside a board and its caption, the whole is about 16:9.
const USUAL_WIDTH: f32 = 720.0;
const LEAST_WIDTH: f32 = 480.0;

/// Which are shown.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Panels {
    pub code: Option<CodeLanguage>,
    pub has_stack: bool,
    pub has_tree: bool,
}

impl Panels {
    /// Widens the drawing, as far as the `aspect` if there is one, and fills the new room.
    pub fn add_to(
        self,
        drawing: &mut Drawing,
        studio: &Studio,
        cursor: &Cursor,
        aspect: Option<f32>,
    ) {
        if self.code.is_none() && !self.has_stack && !self.has_tree {
            return;
        }
        let (left, height) = (drawing.width, drawing.height);
        let room = aspect.map_or(USUAL_WIDTH, |it| (height * it - left).max(LEAST_WIDTH));
        drawing.grow([0.0; 2], [(left + room).floor(), height]);
        let all =
            Area { left, top: MARGIN, right: drawing.width - MARGIN, bottom: height - MARGIN };
        let (mut upper, mut lower) = (all, all);
        let has_upper = self.code.is_some() || self.has_stack;
        if has_upper && (self.has_tree || self.code.is_some() && self.has_stack) {
            upper.bottom = all.at(0.0, 0.5)[1];
            lower.top = upper.bottom + GAP;
        }
        let (mut code, mut stack) = (upper, upper);
        match (self.code, self.has_stack, self.has_tree) {
            (Some(_), true, true) => {
                code.right = upper.at(0.6, 0.0)[0];
                stack.left = code.right + GAP;
            }
            (Some(_), true, false) => stack = lower,
            _ => {}
        }
        let words = &studio.words;
        if let Some(language) = self.code {
            let style = CodeStyle { counts_from_zero: words.counts_from_zero(), ..language.into() };
            let card = CodeCard::of_search(cursor, Algorithm::Recursive, style, words).abridged();
            Card::Code(card).draw(drawing, studio, code);
        }
        if self.has_stack {
            let (calls, levels) =
                (StackCard::of_calls(&Call::stack(cursor), words), cursor.size().get() + 1);
            Card::Stack(StackCard { levels, ..calls }).draw(drawing, studio, stack);
        }
        if self.has_tree {
            Card::Tree(TreeCard::new(cursor, *cursor.path())).draw(drawing, studio, lower);
        }
    }
}
