//! What a problem adds to its rules, to be read, shown and spoken of.
//!
//! Its folder has its `listings.toml` and, in each language, these messages: `problem-NAME`; `NAME-task`, `NAME-test`,
//! `NAME-format` and, if it can be drawn, `NAME-draw`; `NAME-choice`, `NAME-try`, `NAME-place` and `NAME-back`;
//! `NAME-REASON` and `NAME-REASON-tag` for each way to refuse; and `NAME-cut-CUT` for each cut.

use crate::art::Palette;
use crate::art::look::{Area, Scene};
use crate::code::Constant;
use crate::text::{Phrase, Words};
use fastrand::Rng;
use queens_core::problems::{self, Problem};
use queens_core::{Phase, Size};

pub type State<T> = <<T as Teaching>::Rules as Problem>::State;
pub type Choice<T> = <<T as Teaching>::Rules as Problem>::Choice;
pub type Conflict<T> = <<T as Teaching>::Rules as Problem>::Conflict;
/// For a message, by name.
pub type Values = Vec<(&'static str, String)>;

pub struct About {
    /// The default instance, and one that is small enough to search with a pencil.
    pub usual: &'static str,
    pub on_paper: &'static str,
    /// The name of each way to make the search smaller, and whether it is usually on.
    pub cuts: &'static [(&'static str, bool)],
    pub wanted: Wanted,
    pub listings: &'static str,
    /// What the listings call the loop's variable.
    pub variable: &'static str,
    /// Whether a solution's picture says something when it is small.
    pub has_thumbnail: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    All,
    /// Its cuts are compared by the first solution.
    First,
    /// Each solution beats the one before, so the last is the answer.
    Best,
}

/// A bit for each of [`About::cuts`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cuts(pub(super) u8);

impl Cuts {
    pub const ALL: Self = Self(u8::MAX);
    pub const NONE: Self = Self(0);

    pub fn has(self, cut: usize) -> bool {
        self.0 >> cut & 1 == 1
    }

    #[must_use]
    pub fn toggled(self, cut: usize) -> Self {
        Self(self.0 ^ 1 << cut)
    }
}

/// One step of a search, to be drawn.
pub struct Moment<'a, T: Teaching> {
    pub rules: &'a T::Rules,
    pub state: &'a State<T>,
    pub phase: Phase,
    /// The choices that stand.
    pub made: &'a [Choice<T>],
    /// The one being tried, refused, made or taken back.
    pub in_hand: Option<Choice<T>>,
    pub conflict: Option<Conflict<T>>,
    /// Whether a person has made the choices, or a solution is being shown again.
    pub is_by_hand: bool,
    pub palette: Palette,
    pub words: &'a Words,
}

impl<T: Teaching> Moment<'_, T> {
    /// The choice that is being tried or has been refused.
    pub fn tried(&self) -> Option<Choice<T>> {
        self.in_hand.filter(|_| matches!(self.phase, Phase::Try | Phase::Clash))
    }
}

/// An instance of one problem.
pub trait Teaching: Sized + Send + Sync + 'static {
    type Rules: Problem;
    const ABOUT: About;

    fn read(text: &str) -> Result<Self, Phrase>;
    /// As a person would type it. Reading that gives the same instance.
    fn written(&self) -> String;
    /// The text of another instance of the same kind and size, for another student.
    fn varied(&self, random: &mut Rng) -> String;
    fn rules(&self, cuts: Cuts) -> Self::Rules;
    /// The most choices in a path, and the most that a node offers.
    fn levels_and_width(&self) -> [usize; 2];
    /// For the listings.
    fn constants(&self, cuts: Cuts) -> Vec<(&'static str, Constant)>;

    /// What `solve` prints for these choices.
    fn answer(&self, state: &State<Self>, made: &[Choice<Self>]) -> String;
    /// A character or two for a choice that is offered at `state`, in any language.
    fn label(&self, state: &State<Self>, choice: Choice<Self>) -> String;
    /// What the sentences about that choice may say.
    fn values(&self, state: &State<Self>, choice: Choice<Self>) -> Values;
    /// The REASON, and what its messages may say besides.
    fn refusal(&self, conflict: Conflict<Self>) -> (&'static str, Values);

    fn draw(&self, now: &Moment<Self>, scene: &mut Scene);
    /// Where a click makes that choice.
    fn spot(&self, state: &State<Self>, choice: Choice<Self>) -> Option<Area>;

    /// Somebody's program need not choose in our order, so it names a choice: by its number, unless the problem
    /// says otherwise.
    fn choice_named(
        &self,
        rules: &Self::Rules,
        state: &State<Self>,
        name: usize,
    ) -> Option<Choice<Self>> {
        rules.choices(state).nth(name)
    }

    /// What [`About::variable`] holds, for the choice with that label.
    fn as_variable(label: String) -> String {
        label
    }

    /// As [`Scene::board`].
    fn board(&self) -> Option<Size> {
        None
    }

    /// What `NAME-task` may say.
    fn task(&self) -> Values {
        Vec::new()
    }

    /// The instance after a click on one of [`Scene::places`]. `None` selects that place for the next click.
    fn drawn(&self, _selected: Option<usize>, _place: usize) -> Option<String> {
        None
    }

    /// The rules by which a person chooses, and where she starts.
    fn by_hand(&self, cuts: Cuts) -> (Self::Rules, State<Self>) {
        let rules = self.rules(cuts);
        let start = rules.start();
        (rules, start)
    }

    /// As [`problems::can_be_completed`], by any method.
    fn can_be_completed(&self, state: &State<Self>, budget: &mut u64) -> Option<bool> {
        problems::can_be_completed(&self.rules(Cuts::ALL), state, budget)
    }

    /// How many lines `solve` prints, by any method.
    fn count(&self) -> u64 {
        problems::count(&self.rules(Cuts::NONE))
    }
}

/// For [`Teaching::varied`].
pub fn shuffled<T: Clone>(items: &[T], random: &mut Rng) -> Vec<T> {
    let mut items = items.to_vec();
    random.shuffle(&mut items);
    items
}
