//! A view, as far as someone has asked for one. Flags, links, a lesson's scenes and the settings file
//! are all parsed into this.

use super::names::{Method, ModeName, Panel, ReadyLesson, SPEEDS, Switch, ZOOMS};
use crate::code::{CodeLanguage, Form};
use crate::position::parse_squares;
use crate::problems::Request;
use crate::text::{Fill, Language, Named, Phrase};
use queens_core::strategies::Strategy;
use queens_core::{Bug, Size, Square};
use serde_json::{Value, json};
use std::{collections::HashMap, fmt::Display, ops::RangeInclusive, str::FromStr};

named_enum! {
    /// A part of a view, in the order in which links list them.
    Key:
    Mode = "mode", Lesson = "lesson", Own = "own", Scene = "scene",
    Problem = "problem", Instance = "instance", Colours = "colours", Cuts = "cuts", Strategy = "strategy", Size = "size",
    Seed = "seed", Sideways = "sideways", Restarts = "restarts", RandomQueens = "random-queens",
    Runs = "runs", Bug = "bug", Mended = "mended",
    Questions = "questions", Algorithm = "algorithm", Step = "step", Panels = "panels",
    Front = "front", Enlarged = "enlarged",
    Overlays = "overlays", Solutions = "solutions", ByRows = "by-rows", Code = "code", Form = "form",
    FromZero = "from-zero",
    Place = "place", Block = "block", Lang = "lang",
    // From here on they are the reader's own, and no link or lesson has them.
    Speed = "speed", Zoom = "zoom", Pieces = "pieces", Board = "board", Animate = "animate",
    PauseAtSolutions = "pause-at-solutions", Fullscreen = "fullscreen", ReduceMotion = "reduce-motion"
}

impl Key {
    /// The key of that name, if a link or a lesson may have it.
    pub fn shareable(name: &str) -> Option<Self> {
        Self::from_name(name).ok().filter(|key| *key < Self::Speed)
    }

    pub fn is_of_a_scene(self) -> bool {
        Self::shareable(self.name()).is_some()
            && ![Self::Lesson, Self::Own, Self::Scene, Self::Lang].contains(&self)
    }

    pub fn switches(self) -> &'static [Switch] {
        match self {
            Self::Panels => &Switch::PANELS,
            Self::Overlays => &Switch::OVERLAYS,
            Self::Solutions => &[Switch::Solutions],
            Self::ByRows => &[Switch::ByRows],
            Self::Animate => &[Switch::Animate],
            Self::PauseAtSolutions => &[Switch::PauseAtSolutions],
            Self::Fullscreen => &[Switch::Fullscreen],
            Self::ReduceMotion => &[Switch::ReduceMotion],
            _ => &[],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ViewSpec {
    pub mode: ModeName,
    /// Counted from 1.
    pub scene: Option<usize>,
    pub lesson: Option<ReadyLesson>,
    /// Whether the lesson or the program is the reader's own latest, and not one of ours.
    pub is_own: bool,
    pub request: Request,
    pub strategies: Vec<Strategy>,
    pub size: Option<Size>,
    /// In place of `size`, if it is too large for one.
    pub large_size: Option<usize>,
    pub seed: Option<u64>,
    pub sideways: Option<u64>,
    pub restarts: Option<u64>,
    pub random_queens: Option<usize>,
    /// Of each entrant of a race, for its histogram.
    pub runs: Option<u64>,
    pub bug: Option<Bug>,
    pub is_mended: bool,
    pub questions: Option<usize>,
    pub method: Option<Method>,
    pub step: u64,
    pub switches: HashMap<Switch, bool>,
    /// The panel that is shown when only one is.
    pub front: Option<Panel>,
    pub is_enlarged: bool,
    pub code_language: Option<CodeLanguage>,
    pub form: Form,
    pub counts_from_zero: bool,
    /// As they are seen, whichever way the board is filled.
    pub place: Vec<Square>,
    pub block: Vec<Square>,
    pub language: Option<Language>,
    pub speed: Option<f32>,
    pub zoom: Option<u32>,
    pub pieces: Option<String>,
    pub board: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Fault {
    /// It must be a whole number, of any size.
    NotANumber,
    NotBetween(String, String),
    /// The names, with commas between them.
    NotAmong(String),
    Other(Phrase),
}

impl Fault {
    pub fn outside(range: RangeInclusive<impl Display>) -> Self {
        Self::NotBetween(range.start().to_string(), range.end().to_string())
    }
}

/// A fault that shows only once the whole view is known.
pub type Refusal = (Key, Fault);

impl ViewSpec {
    /// As it asks to be filled, whatever the reader's own choice.
    pub fn fill(&self) -> Fill {
        if self.switches.get(&Switch::ByRows) == Some(&true) { Fill::Rows } else { Fill::Columns }
    }

    pub fn set(&mut self, key: Key, text: &str) -> Result<(), Fault> {
        let text = text.trim();
        use Key::*;
        match key {
            Mode => self.mode = choice(text)?,
            Scene => self.scene = Some(number_in(1..=500, text)?),
            Lesson => self.lesson = Some(choice(text)?),
            Own => self.is_own = truth(text)?,
            Problem => {
                self.request.problem =
                    choice(&text.replace(' ', "-").replace('\'', "").replace("color", "colour"))?
            }
            Instance => self.request.instance = Some(text.into()),
            Colours => self.request.colours = Some(text.into()),
            Cuts => self.request.cuts = Some(text.into()),
            Front => self.front = Some(choice(text)?),
            Enlarged => self.is_enlarged = truth(text)?,
            Strategy => self.strategies = strategies(text)?,
            Size => {
                let n = self.size_in(text)?;
                self.size = queens_core::Size::new(n).ok();
                self.large_size = self.size.is_none().then_some(n);
            }
            Seed => self.seed = Some(count(text)?),
            Sideways => self.sideways = Some(number_in(0..=1_000, text)?),
            Restarts => self.restarts = Some(number_in(0..=1_000, text)?),
            RandomQueens => {
                self.random_queens = Some(number_in(0..=queens_core::Size::MAX.get(), text)?)
            }
            Runs => self.runs = Some(number_in(1..=100_000, &text.replace(',', ""))?),
            Form => self.form = choice(text)?,
            FromZero => self.counts_from_zero = truth(text)?,
            Bug => {
                let numbered =
                    queens_core::Bug::ALL.iter().find(|it| bug_number(**it).to_string() == text);
                self.bug = Some(numbered.map_or_else(|| choice(text), |it| Ok(*it))?);
            }
            Mended => self.is_mended = truth(text)?,
            Questions => self.questions = Some(number_in(1..=100, text)?),
            Algorithm => self.method = Some(choice(text)?),
            Step => self.step = count(text)?,
            Code => self.code_language = Some(choice(&text.replace("++", "pp"))?),
            Place => self.place.extend(parse_squares(text).map_err(Fault::Other)?),
            Block => self.block.extend(parse_squares(text).map_err(Fault::Other)?),
            Lang => self.language = Some(choice(text)?),
            Speed => self.speed = Some(number_in(SPEEDS, text)?),
            Zoom => self.zoom = Some(number_in(ZOOMS, text)?),
            Pieces => self.pieces = Some(text.into()),
            Board => self.board = Some(text.into()),
            Panels | Overlays => {
                let listed = switches_among(key.switches(), text)?;
                self.switches.extend(key.switches().iter().map(|it| (*it, listed.contains(it))));
            }
            Solutions | ByRows | Animate | PauseAtSolutions | Fullscreen | ReduceMotion => {
                self.switches.insert(key.switches()[0], truth(text)?);
            }
        }
        self.settle_mode();
        Ok(())
    }

    /// Another strategy than backtracking is watched in a mode of its own, and several race.
    pub fn settle_mode(&mut self) {
        if let ModeName::Watch | ModeName::Strategy = self.mode {
            self.mode = match self.strategies[..] {
                [] => self.mode,
                [Strategy::Backtracking] => ModeName::Watch,
                [_] => ModeName::Strategy,
                _ => ModeName::Race,
            };
        }
    }

    /// The strategy may be named later, so a size for min-conflicts is refused only with the whole view.
    fn size_in(&self, text: &str) -> Result<usize, Fault> {
        let large = number_in(1..=Strategy::MinConflicts.largest_size(), &text.replace(',', ""));
        match self.strategies[..] {
            [Strategy::MinConflicts] => large,
            _ => large
                .ok()
                .filter(|n| *n > Size::MAX.get())
                .map_or_else(|| number_in(1..=Size::MAX.get(), text), Ok),
        }
    }

    /// One value as the settings file has it, or `null` if it goes without saying.
    pub fn get(&self, key: Key) -> Value {
        let is_on = |switch: &Switch| self.switches.get(switch).copied();
        let list = |all: &[Square]| {
            json!(all.first().map(|_| Vec::from_iter(all.iter().map(Square::to_string))))
        };
        use Key::*;
        match key {
            Mode => json!((self.mode != ModeName::default()).then(|| self.mode.name())),
            Scene => json!(self.scene),
            Lesson => json!(self.lesson.map(Named::name)),
            Own => json!(self.is_own.then_some(true)),
            Problem => json!((!self.request.is_for_queens()).then(|| self.request.problem.name())),
            Instance => json!(self.request.instance),
            Colours => json!(self.request.colours),
            Cuts => json!(self.request.cuts),
            Front => json!(self.front.map(Named::name)),
            Enlarged => json!(self.is_enlarged.then_some(true)),
            Strategy => json!(
                self.strategies
                    .first()
                    .map(|_| Vec::from_iter(self.strategies.iter().map(|it| it.name())))
            ),
            Size => json!(self.large_size.or(self.size.map(|size| size.get()))),
            Seed => json!(self.seed),
            Sideways => json!(self.sideways),
            Restarts => json!(self.restarts),
            RandomQueens => json!(self.random_queens),
            Runs => json!(self.runs),
            Form => json!((self.form != Default::default()).then(|| self.form.name())),
            FromZero => json!(self.counts_from_zero.then_some(true)),
            Bug => json!(self.bug.map(Named::name)),
            Mended => json!(self.is_mended.then_some(true)),
            Questions => json!(self.questions),
            Algorithm => json!(self.method.map(Named::name)),
            Step => json!(self.step),
            Code => json!(self.code_language.map(Named::name)),
            Place => list(&self.place),
            Block => list(&self.block),
            Lang => json!(self.language.map(Named::name)),
            Speed => json!(self.speed.map(|it| (f64::from(it) * 100.0).round() / 100.0)),
            Zoom => json!(self.zoom),
            Pieces => json!(self.pieces),
            Board => json!(self.board),
            Panels | Overlays => {
                let on = key.switches().iter().filter(|switch| is_on(switch) == Some(true));
                json!(is_on(&key.switches()[0]).map(|_| Vec::from_iter(on.map(|it| it.name()))))
            }
            Solutions | ByRows | Animate | PauseAtSolutions | Fullscreen | ReduceMotion => {
                json!(is_on(&key.switches()[0]))
            }
        }
    }
}

/// What a student knows a faulty program by, since its name would give its bug away.
pub fn bug_number(bug: Bug) -> usize {
    Bug::ALL.iter().position(|other| *other == bug).unwrap_or(0) + 1
}

/// A value as [`ViewSpec::set`] takes it.
pub fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

fn choice<T: Named>(text: &str) -> Result<T, Fault> {
    T::from_name(text).map_err(Fault::NotAmong)
}

/// Each once, in the order given.
fn strategies(text: &str) -> Result<Vec<Strategy>, Fault> {
    let mut all = Vec::new();
    for name in text.split([',', ';']) {
        let strategy = choice(&name.trim().replace(' ', "-"))?;
        all.extend((!all.contains(&strategy)).then_some(strategy));
    }
    Ok(all)
}

pub fn count(text: &str) -> Result<u64, Fault> {
    text.replace(',', "").parse().map_err(|_| Fault::NotANumber)
}

pub fn truth(text: &str) -> Result<bool, Fault> {
    text.to_lowercase().parse().map_err(|_| Fault::NotAmong("true, false".into()))
}

pub fn number_in<T>(range: RangeInclusive<T>, text: &str) -> Result<T, Fault>
where
    T: FromStr + PartialOrd + Display,
{
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| Fault::outside(range))
}

fn switches_among(group: &[Switch], text: &str) -> Result<Vec<Switch>, Fault> {
    let names = text.split([',', ' ', ';']);
    let names = names.filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("none"));
    let listed = names.map(|name| Switch::from_name(name).ok().filter(|it| group.contains(it)));
    let choices = || group.iter().fold("none".to_owned(), |all, it| all + ", " + it.name());
    listed.collect::<Option<_>>().ok_or_else(|| Fault::NotAmong(choices()))
}
