//! Any problem's search on the player, and its frames.

use crate::model::{Code, Frame, Settings, StackFrame, Switch};
use crate::modes::cached::CachedListing;
use crate::player::Player;
use queens_core::Phase;
use queens_present::problems::{Instance, Search, WholeTree};
use queens_present::{CodeLanguage, Landmark, Language, Words};

pub struct Searching {
    pub player: Player<Search>,
    listing: CachedListing<CodeLanguage>,
    /// Its tree, if that is small, with its cuts in that language.
    whole: Option<(Language, Option<WholeTree>)>,
}

impl Searching {
    pub fn new(instance: &Instance, step: u64) -> Self {
        Self {
            player: Player::at_step(instance.start(), step),
            listing: CachedListing::EMPTY,
            whole: None,
        }
    }

    pub fn instance(&self) -> &Instance {
        &self.player.run().instance
    }

    /// Closed panels get no data.
    pub fn frame(&mut self, settings: &Settings, words: &Words) -> Frame {
        let (search, frontier) = (self.player.run(), self.player.playback.frontier().progress());
        let (mut frame, instance) =
            (Frame::of_problem(search.clone(), search.sentence(words)), &search.instance);
        frame.total = frontier.is_done().then_some(frontier.counters().solutions);
        frame.stack.levels = search.levels_and_width()[0] + 1;
        if settings.is_on(Switch::Code) || settings.is_on(Switch::Stack) {
            let listing = self
                .listing
                .get(settings.code_language, || instance.listing(settings.code_language));
            let calls =
                StackFrame::of_template(search.calls(), instance.about().variable, &listing);
            let variables =
                calls.last().map_or(vec![("depth".into(), None)], |call| call.variables.to_vec());
            frame.stack.calls = Some(calls);
            frame.code.push(Code {
                title: words.get("form-template"),
                line: listing.line_of(Landmark::of(search.phase())),
                variables,
                has_failed: search.phase() == Phase::Clash,
                code_languages: CodeLanguage::OF_THE_TEMPLATE,
                // Before it begins, the template is what there is to see.
                wanted: (search.step() == 0).then(|| listing.routine()),
                ..Code::plain("template", listing)
            });
        }
        if settings.is_on(Switch::Tree) {
            self.whole.take_if(|(language, _)| *language != words.language());
            let grow = || {
                (
                    words.language(),
                    WholeTree::of(instance, u64::MAX, WholeTree::MOST_IN_A_PANEL, words),
                )
            };
            frame.tree = search.tree(self.whole.get_or_insert_with(grow).1.as_ref(), words);
        }
        self.player.show(frame, settings, words)
    }
}
