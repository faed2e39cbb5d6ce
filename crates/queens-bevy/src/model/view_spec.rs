//! A view, as far as someone has asked for one. Flags, links, a lesson's scenes and the settings file
//! are all parsed into this.

use super::mode_name::ModeName;
use super::settings::{Method, SPEEDS, Settings, Switch, ZOOMS};
use queens_core::{Bug, Size, Square};
use queens_present::position::parse_squares;
use queens_present::{Language, Named, Notation, Phrase};
use serde_json::{Value, json};
use std::{collections::HashMap, fmt::Display, ops::RangeInclusive, str::FromStr};

named_enum! {
    /// A part of a view, in the order in which links list them.
    Key:
    Mode = "mode", Scene = "scene", Size = "size", Bug = "bug", Mended = "mended",
    Questions = "questions", Algorithm = "algorithm", Step = "step", Panels = "panels",
    Overlays = "overlays", Solutions = "solutions", ByRows = "by-rows", Code = "code",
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

    fn switches(self) -> &'static [Switch] {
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
    pub size: Option<Size>,
    pub bug: Option<Bug>,
    pub is_mended: bool,
    pub questions: Option<usize>,
    pub method: Option<Method>,
    pub step: u64,
    pub switches: HashMap<Switch, bool>,
    pub notation: Option<Notation>,
    /// As they are seen, whichever way the board is filled.
    pub place: Vec<Square>,
    pub block: Vec<Square>,
    pub language: Option<Language>,
    pub speed: Option<f32>,
    pub zoom: Option<u32>,
    pub pieces: Option<String>,
    pub board: Option<String>,
}

/// Why a value is refused.
#[derive(Debug)]
pub enum Fault {
    NotBetween(String, String),
    /// The names, with commas between them.
    NotAmong(String),
    Other(Phrase),
}

/// A fault that shows only once the whole view is known.
pub type Refusal = (Key, Fault);

impl ViewSpec {
    /// All that the settings file holds.
    pub fn of(settings: &Settings, size: Size) -> Self {
        Self {
            size: Some(size),
            method: Some(settings.method),
            switches: Switch::ALL.iter().map(|it| (*it, settings.is_on(*it))).collect(),
            notation: Some(settings.notation),
            language: Some(settings.language),
            speed: Some(settings.speed),
            zoom: Some(settings.zoom),
            pieces: Some(settings.pieces.clone()),
            board: Some(settings.board.clone()),
            ..Self::default()
        }
    }

    pub fn apply_to(&self, settings: &mut Settings) {
        self.switches.iter().for_each(|(switch, is_on)| settings.turn(*switch, *is_on));
        settings.method = self.method.unwrap_or(settings.method);
        settings.notation = self.notation.unwrap_or(settings.notation);
        settings.language = self.language.unwrap_or(settings.language);
        settings.speed = self.speed.unwrap_or(settings.speed);
        settings.zoom = self.zoom.unwrap_or(settings.zoom);
        settings.pieces = self.pieces.as_ref().unwrap_or(&settings.pieces).clone();
        settings.board = self.board.as_ref().unwrap_or(&settings.board).clone();
    }

    /// Parses one value. A fault changes nothing.
    pub fn set(&mut self, key: Key, text: &str) -> Result<(), Fault> {
        let text = text.trim();
        let truth =
            || text.to_lowercase().parse().map_err(|_| Fault::NotAmong("true, false".into()));
        use Key::*;
        match key {
            Mode => self.mode = choice(text)?,
            Scene => self.scene = Some(number_in(1..=500, text)?),
            Size => self.size = size(text)?,
            Bug => self.bug = Some(choice(text)?),
            Mended => self.is_mended = truth()?,
            Questions => self.questions = Some(number_in(1..=100, text)?),
            Algorithm => self.method = Some(choice(text)?),
            Step => self.step = count(text)?,
            Code => self.notation = Some(choice(text)?),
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
                self.switches.insert(key.switches()[0], truth()?);
            }
        }
        Ok(())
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
            Size => json!(self.size.map(|size| size.get())),
            Bug => json!(self.bug.map(Named::name)),
            Mended => json!(self.is_mended.then_some(true)),
            Questions => json!(self.questions),
            Algorithm => json!(self.method.map(Named::name)),
            Step => json!(self.step),
            Code => json!(self.notation.map(Named::name)),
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

fn size(text: &str) -> Result<Option<Size>, Fault> {
    Ok(Size::new(number_in(1..=Size::MAX.get(), text)?).ok())
}

/// A whole number, perhaps with thousands separators.
pub fn count(text: &str) -> Result<u64, Fault> {
    number_in(0..=u64::MAX, &text.replace(',', ""))
}

fn number_in<T>(range: RangeInclusive<T>, text: &str) -> Result<T, Fault>
where
    T: FromStr + PartialOrd + Display,
{
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| Fault::NotBetween(range.start().to_string(), range.end().to_string()))
}

fn switches_among(group: &[Switch], text: &str) -> Result<Vec<Switch>, Fault> {
    let names = text.split([',', ' ', ';']);
    let names = names.filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("none"));
    let listed = names.map(|name| Switch::from_name(name).ok().filter(|it| group.contains(it)));
    let choices = || group.iter().fold("none".to_owned(), |all, it| all + ", " + it.name());
    listed.collect::<Option<_>>().ok_or_else(|| Fault::NotAmong(choices()))
}
