//! The teaching solvers' search on the player, and its frames.

use super::total::Total;
use crate::model::{Array, Code, Frame, Settings, StackFrame, Switch, loop_variables};
use crate::modes::cached::CachedListing;
use crate::player::Player;
use queens_core::{Algorithm, Cursor, Goal, Playback, Position};
use queens_present::art::BoardPicture;
use queens_present::art::look::Overlays;
use queens_present::strategies::{form_figure, form_variables};
use queens_present::tree::Tree;
use queens_present::{
    Call, CodeLanguage, CodeStyle, Fill, Form, Listing, Named, ProgramState, Words,
};

/// Up to this size the whole search takes milliseconds.
const LARGEST_SHORT: usize = 10;

pub struct Search {
    pub player: Player<Cursor>,
    total: Total,
    listings: [CachedListing<(CodeStyle, Fill)>; 2],
}

impl Search {
    pub fn new(position: Position, step: u64) -> Self {
        let is_short = position.size().get() <= LARGEST_SHORT;
        let mut player = Player::new(Playback::new(position, Algorithm::default()), is_short);
        player.seek(Goal::Step(step));
        Self { player, total: Total::default(), listings: [CachedListing::EMPTY; 2] }
    }

    /// Returns whether it wants another frame.
    pub fn update(&mut self, settings: &Settings) -> bool {
        let (playback, algorithm) = (&mut self.player.playback, settings.method.algorithms()[0]);
        if playback.algorithm() != algorithm {
            playback.set_algorithm(algorithm);
        }
        self.total.count(playback)
    }

    /// `change` may add to the frame before the player does. Closed panels get no data.
    pub fn frame(
        &mut self,
        settings: &Settings,
        words: &Words,
        change: impl FnOnce(&mut Frame, &Cursor),
    ) -> Frame {
        let (cursor, fill, total) = (self.player.run(), settings.fill(), self.total.known);
        let mut frame = Frame::new(BoardPicture::at(cursor), words.narrate_knowing(cursor, total));
        (frame.total, frame.stack.levels) = (total, cursor.size().get() + 1);
        for &algorithm in settings.method.algorithms() {
            // A form is chosen in the code's panel, and goes away with it.
            let form =
                if settings.is_on(Switch::Code) { settings.form.of(algorithm) } else { Form::Scan };
            let style = CodeStyle { form, ..settings.code_style() };
            let make = || Listing::new(style, algorithm, cursor.position(), fill);
            let listing = self.listings[algorithm as usize].get((style, fill), make);
            let from_one = ProgramState::of(algorithm, cursor);
            let state = ProgramState {
                line: from_one.line_in(&listing, cursor),
                ..from_one.numbered(words)
            };
            match algorithm {
                Algorithm::Recursive if listing.is_template() => {
                    let calls = Call::stack(cursor)
                        .into_iter()
                        .map(|call| (call.col - 1, call.row.map(|row| row.to_string())));
                    frame.stack.calls = Some(StackFrame::of_template(
                        calls.collect(),
                        fill.orient("col", "row").1,
                        &listing,
                    ))
                }
                Algorithm::Recursive => {
                    let calls =
                        Call::stack(cursor).into_iter().map(|it| it.numbered(words)).collect();
                    frame.stack.calls = Some(StackFrame::of(calls, &listing, fill))
                }
                Algorithm::Iterative => {
                    let (is_stack, standing) = (form == Form::Stack, cursor.queens().len());
                    let cols =
                        cursor.size().cols().filter(|col| !is_stack || col.index() < standing);
                    let values =
                        cols.map(|col| words.numbers(frame.board.array_text(col))).collect();
                    let pointer = from_one
                        .col
                        .map(|col| (col - 1, loop_variables(state.col, state.row, fill)));
                    frame.stack.array = Some(Array { is_stack, values, standing, pointer })
                }
            }
            let title = words.get(&format!("method-{}", algorithm.name()));
            let mut code = Code {
                title,
                has_forms: true,
                ..Code::new(algorithm.name(), listing, state, fill)
            };
            if code.listing.is_template() {
                (code.title, code.code_languages) =
                    (words.get("form-template"), CodeLanguage::OF_THE_TEMPLATE);
                code.variables = frame
                    .stack
                    .calls
                    .iter()
                    .flatten()
                    .last()
                    .map_or(vec![("depth".into(), None)], |call| call.variables.to_vec());
            }
            if let Some(values) = form_variables(form, cursor) {
                code.variables = Form::LINES.into_iter().map(Into::into).zip(values).collect();
                frame.overlays.figure = form_figure(form, cursor, fill);
            }
            frame.code.push(code);
        }
        if settings.is_on(Switch::Tree) {
            frame.tree = Tree::of(cursor);
        }
        if settings.is_on(Switch::Heat) {
            frame.overlays.heat = Overlays::heat_at(cursor);
        }
        change(&mut frame, cursor);
        self.player.show(frame, settings, words)
    }
}
