//! The code, the call stack and the tree, beside a board.

use super::cards::{Card, CodeCard, StackCard, TreeCard};
use crate::art::look::Area;
use crate::code::{Call, CodeLanguage, CodeStyle};
use crate::export::drawing::Drawing;
use crate::export::studio::Studio;
use crate::problems::Search;
use queens_core::{Algorithm, Cursor, Run};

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
    pub fn add_to(
        self,
        drawing: &mut Drawing,
        studio: &Studio,
        cursor: &Cursor,
        aspect: Option<f32>,
    ) {
        let words = &studio.words;
        let code = |language: CodeLanguage| {
            let style = CodeStyle { counts_from_zero: words.counts_from_zero(), ..language.into() };
            CodeCard::of_search(cursor, Algorithm::Recursive, style, words).abridged()
        };
        let stack = || StackCard {
            levels: cursor.size().get() + 1,
            ..StackCard::of_calls(&Call::stack(cursor), words)
        };
        let tree = || TreeCard::new(cursor, cursor.progress().path());
        self.arrange(
            drawing,
            studio,
            (self.code.map(code), self.has_stack.then(stack), self.has_tree.then(tree)),
            aspect,
        );
    }

    pub fn add_to_problem(
        self,
        drawing: &mut Drawing,
        studio: &Studio,
        search: &Search,
        aspect: Option<f32>,
    ) {
        let code = self.code.map(|language| CodeCard::of_problem(search, language, &studio.words));
        let (stack, tree) =
            (|| StackCard::of_problem(search), || TreeCard::of_problem(search, &studio.words));
        self.arrange(
            drawing,
            studio,
            (code, self.has_stack.then(stack), self.has_tree.then(tree)),
            aspect,
        );
    }

    /// Widens the drawing, as far as the `aspect` if there is one, and fills the new room.
    fn arrange(
        self,
        drawing: &mut Drawing,
        studio: &Studio,
        cards: (Option<CodeCard>, Option<StackCard>, Option<TreeCard>),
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
        let placed = [
            (cards.0.map(Card::Code), code),
            (cards.1.map(Card::Stack), stack),
            (cards.2.map(Card::Tree), lower),
        ];
        placed.iter().for_each(|(card, area)| {
            card.iter().for_each(|card| card.draw(drawing, studio, *area))
        });
    }
}
