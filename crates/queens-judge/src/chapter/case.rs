//! One instance that a program is given, and its right answers.

use super::problems::about;
use super::subject::{About, Moves, Subject, Variant};
use queens_present::problems::ProblemName;
use queens_present::{Named, Phrase};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

/// More than the orders of eight items.
const MOST_SOLUTIONS: usize = 50_000;

/// It is cheap to clone.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Case(Arc<Opened>);

struct Opened {
    about: &'static About,
    variant: Variant,
    text: String,
    subject: Box<dyn Subject>,
    /// The first alone, and all. Each says whether there are no more.
    first: OnceLock<(Vec<Moves>, bool)>,
    solutions: OnceLock<(Vec<Moves>, bool)>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    problem: String,
    variant: String,
    instance: String,
}

impl From<Case> for Stored {
    fn from(case: Case) -> Self {
        let (problem, variant) = (case.problem().name().into(), case.variant().name().into());
        Self { problem, variant, instance: case.0.text.clone() }
    }
}

impl TryFrom<Stored> for Case {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        let (problem, variant) =
            (ProblemName::from_name(&stored.problem)?, Variant::from_name(&stored.variant)?);
        Self::read(problem, &stored.instance, variant).map_err(|why| why.id.into())
    }
}

impl Case {
    pub fn read(problem: ProblemName, text: &str, variant: Variant) -> Result<Self, Phrase> {
        let about = about(problem).ok_or(Phrase::new("instance-needs-problem"))?;
        let subject = (about.open)(text, variant)?;
        Ok(Self(Arc::new(Opened {
            about,
            variant,
            text: text.into(),
            subject,
            first: OnceLock::new(),
            solutions: OnceLock::new(),
        })))
    }

    pub fn about(&self) -> &'static About {
        self.0.about
    }

    pub fn problem(&self) -> ProblemName {
        self.0.about.problem
    }

    pub fn variant(&self) -> Variant {
        self.0.variant
    }

    /// For a message: its variant, or `choose` if it has a length.
    pub fn way(&self) -> &'static str {
        if self.holes().get("k").is_some() { "choose" } else { self.variant().name() }
    }

    /// As it was given.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    pub fn on_one_line(&self) -> String {
        Vec::from_iter(self.text().lines().map(str::trim).filter(|line| !line.is_empty())).join("/")
    }

    /// For a sentence. The picture shows the rest of a long path.
    pub fn brief(&self, moves: &[usize]) -> String {
        const LONGEST: usize = 48;
        let (whole, last) = (self.written(moves), &moves[moves.len().saturating_sub(3)..]);
        let names = Vec::from_iter(last.iter().map(|single| self.name(*single)));
        match whole.chars().count() > LONGEST {
            true if last.len() < moves.len() => format!("… {}", names.join(", ")),
            true if !names.is_empty() => names.join(", "),
            true => "[]".into(),
            false => whole,
        }
    }

    /// Those that are known, in the order of our search.
    pub fn found(&self) -> &[Moves] {
        &self.listing().0
    }

    /// `None` if they are too many to list.
    pub fn all(&self) -> Option<&[Moves]> {
        self.listing().1.then(|| self.found())
    }

    /// `None` if that is too hard to tell.
    pub fn has_solution(&self) -> Option<bool> {
        let (first, is_whole) = self.0.first.get_or_init(|| self.solutions(1));
        (!first.is_empty() || *is_whole).then_some(!first.is_empty())
    }

    pub fn any_solution(&self) -> Option<&Moves> {
        self.0.first.get_or_init(|| self.solutions(1)).0.first()
    }

    /// How often that solution is to be given. Equal items give the same one several times.
    pub fn copies(&self, solution: &[usize]) -> usize {
        let items = self
            .holes()
            .get("items")
            .and_then(|items| items.as_array().cloned())
            .unwrap_or_default();
        match (1..items.len()).any(|place| items[..place].contains(&items[place])) {
            true => self.found().iter().filter(|own| self.key(own) == self.key(solution)).count(),
            false => 1,
        }
    }

    fn listing(&self) -> &(Vec<Moves>, bool) {
        self.0.solutions.get_or_init(|| {
            let ((mut all, is_whole), mut seen) = (self.solutions(MOST_SOLUTIONS), HashSet::new());
            all.retain(|solution| {
                seen.insert(self.key(solution)) || self.variant() != Variant::Distinct
            });
            (all, is_whole)
        })
    }
}

impl Deref for Case {
    type Target = dyn Subject;

    fn deref(&self) -> &Self::Target {
        &*self.0.subject
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        (self.problem(), self.variant(), self.text())
            == (other.problem(), other.variant(), other.text())
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.problem().name(), self.on_one_line())
    }
}
