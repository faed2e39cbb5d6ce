//! The search of any problem, with no generics.

use crate::art::Palette;
use crate::art::look::Scene;
use crate::code::Constant;
use crate::text::Words;
use queens_core::problems::Effort;
use queens_core::{Counters, Phase, Progress, Size};

/// One of the choices at a level of the path.
pub struct Sibling {
    pub label: String,
    /// Why it was refused, in a word or two, if it has been tested and was.
    pub cut: Option<String>,
    pub is_solution: bool,
}

pub trait AnySearch: Send + Sync {
    fn boxed(&self) -> Box<dyn AnySearch>;
    fn progress(&self) -> &Progress;
    fn take_step(&mut self);

    /// As if its step were of that kind. A refusal can be shown as a try, and `Other` shows only what stands.
    fn scene_as(&self, phase: Phase, palette: Palette, words: &Words) -> Scene;
    fn sentence(&self, words: &Words) -> String;
    /// Why the choice in hand has been refused, in a word or two.
    fn cut(&self, words: &Words) -> Option<String>;
    /// The choices that stand, as `solve` prints a solution.
    fn answer(&self) -> String;
    /// The short name of each choice in the path.
    fn labels(&self) -> Vec<String>;
    /// The same, as the listings' variable holds them.
    fn variables(&self) -> Vec<String>;
    /// The full name of each choice that is offered after those that stand.
    fn offered(&self, words: &Words) -> Vec<String>;
    /// How many those are.
    fn width(&self) -> usize;
    /// For each level down to the one being tried.
    fn siblings(&self, words: &Words) -> Vec<Vec<Sibling>>;

    /// At step 0, by the rules that a person follows.
    fn by_hand(&self) -> Box<dyn AnySearch>;
    /// As [`Walk::choose`](queens_core::problems::Walk::choose).
    fn choose(&mut self, number: usize) -> bool;
    /// The same for a choice of somebody's program, by [`Teaching::choice_named`](super::teaching::Teaching::choice_named).
    fn make(&mut self, name: usize) -> bool;
    fn is_solved(&self) -> bool;
    /// It takes its nodes off the `budget`, and is `None` if they are too few.
    fn can_be_completed(&self, budget: &mut u64) -> Option<bool>;

    /// These are about the whole instance, wherever the search is.
    fn written(&self) -> String;
    fn varied(&self, seed: u64) -> String;
    fn drawn(&self, selected: Option<usize>, place: usize) -> Option<String>;
    fn constants(&self) -> Vec<(&'static str, Constant)>;
    fn levels_and_width(&self) -> [usize; 2];
    /// As [`Scene::board`].
    fn board(&self) -> Option<Size>;
    fn count(&self) -> u64;
    /// As [`Effort::of`].
    fn effort(&self, wanted: u64, most: u64) -> Effort;
    /// The totals of the whole search, and the step of its first solution. `watch` is told the steps now and then.
    fn totals(&self, watch: &mut dyn FnMut(u64)) -> (Counters, Option<u64>);
    /// Gives each solution in turn, and now and then `None`, for as long as more are wanted.
    fn list(&self, wants_more: &mut dyn FnMut(Option<String>) -> bool);

    fn scene(&self, palette: Palette, words: &Words) -> Scene {
        self.scene_as(self.phase(), palette, words)
    }

    fn phase(&self) -> Phase {
        self.progress().phase()
    }
}
