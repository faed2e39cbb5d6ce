//! An instance of some problem, and its search as a run.

use super::any_search::AnySearch;
use super::list::ProblemName;
use super::teaching::{About, Cuts, Wanted};
use crate::code::{CodeLanguage, Listing};
use crate::text::{Named, Phrase, Words, grouped};
use queens_core::problems::{Effort, SOLUTION_GAP};
use queens_core::{Path, Phase, Progress, Run};
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

/// In bytes. A graph of the most vertices, with every edge, has a fifth of this as DIMACS.
const LONGEST_TEXT: usize = 1 << 20;
/// A few hundredths of a second.
const NODES_COUNTED: u64 = 300_000;

/// With its cuts. It is cheap to clone.
#[derive(Clone)]
pub struct Instance(Arc<Opened>);

struct Opened {
    problem: ProblemName,
    about: &'static About,
    cuts: Cuts,
    written: String,
    start: Box<dyn AnySearch>,
    effort: OnceLock<Effort>,
}

impl Instance {
    /// With no `text` or no `cuts`, it has the usual ones. Queens are no instance.
    pub fn read(
        problem: ProblemName,
        text: Option<&str>,
        cuts: Option<Cuts>,
    ) -> Result<Option<Self>, Phrase> {
        let Some((about, open)) = problem.entry() else { return Ok(None) };
        let (text, usual) = (
            text.unwrap_or(about.usual),
            about.cuts.iter().rev().fold(0, |bits, (_, is_on)| bits << 1 | u8::from(*is_on)),
        );
        if text.len() > LONGEST_TEXT {
            return Err(Phrase::new("instance-long").with("most", grouped(LONGEST_TEXT as u64)));
        }
        let cuts = Cuts(cuts.map_or(usual, |cuts| cuts.0) & ((1 << about.cuts.len()) - 1));
        let start = open(text, cuts)?;
        Ok(Some(Self(Arc::new(Opened {
            problem,
            about,
            cuts,
            written: start.written(),
            start,
            effort: OnceLock::new(),
        }))))
    }

    pub fn usual(problem: ProblemName) -> Option<Self> {
        Self::read(problem, None, None).ok()?
    }

    /// Another instance of the same problem, with the same cuts.
    pub fn retyped(&self, text: &str) -> Result<Self, Phrase> {
        Ok(Self::read(self.problem(), Some(text), Some(self.cuts()))?
            .unwrap_or_else(|| self.clone()))
    }

    #[must_use]
    pub fn with_cuts(&self, cuts: Cuts) -> Self {
        Self::read(self.problem(), Some(self.written()), Some(cuts))
            .ok()
            .flatten()
            .unwrap_or_else(|| self.clone())
    }

    /// One of the same kind and size, which is the same for the same seed.
    #[must_use]
    pub fn varied(&self, seed: u64) -> Self {
        self.retyped(&self.0.start.varied(seed)).unwrap_or_else(|_| self.clone())
    }

    pub fn problem(&self) -> ProblemName {
        self.0.problem
    }

    pub fn about(&self) -> &'static About {
        self.0.about
    }

    pub fn cuts(&self) -> Cuts {
        self.0.cuts
    }

    pub fn written(&self) -> &str {
        &self.0.written
    }

    /// For a link or a lesson, where `#` means something else.
    pub fn on_one_line(&self) -> String {
        self.written().replace('\n', "/").replace('#', "X")
    }

    /// Its problem's message `NAME-what`.
    pub fn say(&self, what: &str, words: &Words) -> String {
        words.get(&format!("{}-{what}", self.problem().name()))
    }

    fn cuts_on(&self) -> impl Iterator<Item = &'static str> {
        self.about()
            .cuts
            .iter()
            .enumerate()
            .filter(|(cut, _)| self.cuts().has(*cut))
            .map(|(_, (name, _))| *name)
    }

    /// As `--cuts` takes them.
    pub fn cut_names(&self) -> String {
        if self.cuts() == Cuts::NONE {
            "none".into()
        } else {
            Vec::from_iter(self.cuts_on()).join(",")
        }
    }

    pub fn cuts_in_words(&self, words: &Words) -> String {
        let names =
            Vec::from_iter(self.cuts_on().map(|name| self.say(&format!("cut-{name}"), words)));
        if names.is_empty() { words.get("cuts-none") } else { names.join(" + ") }
    }

    pub fn start(&self) -> Search {
        Search { instance: self.clone(), walk: self.0.start.boxed() }
    }

    /// At step 0, by the rules that a person follows.
    pub fn by_hand(&self) -> Search {
        Search { instance: self.clone(), walk: self.0.start.by_hand() }
    }

    pub fn listing(&self, language: CodeLanguage) -> Listing {
        Listing::of_template(self.about().listings, &self.0.start.constants(), language)
    }

    /// The nodes that it takes to find what is wanted, if they are not too many to count.
    pub fn effort(&self) -> Effort {
        let wanted = if self.about().wanted == Wanted::First { 1 } else { u64::MAX };
        *self.0.effort.get_or_init(|| self.0.start.effort(wanted, NODES_COUNTED))
    }

    /// Those choices made, to be looked at. It stops at one that is refused.
    pub fn following(&self, path: Path) -> Search {
        self.start().following(path.choices().iter().map(|number| usize::from(*number)))
    }
}

impl PartialEq for Instance {
    fn eq(&self, other: &Self) -> bool {
        (self.problem(), self.cuts(), self.written())
            == (other.problem(), other.cuts(), other.written())
    }
}

pub struct Search {
    pub instance: Instance,
    walk: Box<dyn AnySearch>,
}

impl Search {
    #[must_use]
    pub fn following(mut self, numbers: impl IntoIterator<Item = usize>) -> Self {
        _ = numbers.into_iter().all(|number| self.choose(number));
        self
    }

    /// The template's calls, outermost first: the depth of each, and the choice that its loop is at.
    pub fn calls(&self) -> Vec<(usize, Option<String>)> {
        let is_entered = self.phase() == Phase::Solution;
        self.variables()
            .into_iter()
            .map(Some)
            .chain(is_entered.then_some(None))
            .enumerate()
            .collect()
    }

    pub fn step(&self) -> u64 {
        self.progress().step()
    }

    pub fn progress(&self) -> &Progress {
        self.walk.progress()
    }
}

impl Clone for Search {
    fn clone(&self) -> Self {
        Self { instance: self.instance.clone(), walk: self.walk.boxed() }
    }
}

impl std::fmt::Debug for Search {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {}", self.instance.on_one_line(), self.answer())
    }
}

impl Deref for Search {
    type Target = dyn AnySearch;

    fn deref(&self) -> &Self::Target {
        &*self.walk
    }
}

impl DerefMut for Search {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.walk
    }
}

impl Run for Search {
    type Solver = ();
    const SOLUTION_GAP: u64 = SOLUTION_GAP;

    fn progress(&self) -> &Progress {
        self.walk.progress()
    }

    fn take_step(&mut self) {
        self.walk.take_step();
    }
}
