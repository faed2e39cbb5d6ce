//! Subsets: each item in turn goes to one of two trays.

use super::reading;
use super::take_or_leave::{self, Trays};
use super::teaching::{About, Cuts, Moment, Teaching, Values, Wanted, shuffled};
use crate::art::look::{Area, Scene};
use crate::code::Constant;
use crate::text::Phrase;
use queens_core::problems::subsets::{Decided, Decision, Subsets};
use std::convert::Infallible;

const TRAYS: Trays = Trays(97.0);

pub struct Items(Vec<String>);

impl Teaching for Items {
    type Rules = Subsets;
    const ABOUT: About = About {
        usual: "1 2 3",
        on_paper: "A B C D",
        cuts: &[],
        wanted: Wanted::All,
        listings: include_str!("listings.toml"),
        variable: "take",
        has_thumbnail: false,
    };

    fn read(text: &str) -> Result<Self, Phrase> {
        reading::items(text, Decided::MOST).map(Self)
    }

    fn written(&self) -> String {
        self.0.join(" ")
    }

    fn varied(&self, random: &mut fastrand::Rng) -> String {
        shuffled(&self.0, random).join(" ")
    }

    fn rules(&self, _: Cuts) -> Subsets {
        Subsets { count: self.0.len() }
    }

    fn levels_and_width(&self) -> [usize; 2] {
        [self.0.len(), 2]
    }

    fn constants(&self, _: Cuts) -> Vec<(&'static str, Constant)> {
        vec![("N", Constant::number(self.0.len())), ("ITEMS", Constant::Texts(self.0.clone()))]
    }

    fn answer(&self, decided: &Decided, _: &[Decision]) -> String {
        take_or_leave::listed(decided.taken().map(|item| self.0[item].clone()))
    }

    fn label(&self, decided: &Decided, decision: Decision) -> String {
        take_or_leave::label(&self.0[decided.next], decision)
    }

    fn as_variable(label: String) -> String {
        take_or_leave::as_variable(label)
    }

    fn values(&self, decided: &Decided, decision: Decision) -> Values {
        take_or_leave::values(&self.0[decided.next], decision)
    }

    fn refusal(&self, never: Infallible) -> (&'static str, Values) {
        match never {}
    }

    fn draw(&self, now: &Moment<Self>, scene: &mut Scene) {
        TRAYS.draw(
            now,
            scene,
            *now.state,
            &Vec::from_iter(self.0.iter().map(|item| [item.clone(), String::new()])),
        );
    }

    fn spot(&self, _: &Decided, decision: Decision) -> Option<Area> {
        Some(TRAYS.tray(decision))
    }

    fn count(&self) -> u64 {
        1 << self.0.len()
    }
}
