//! The user's choices. Flags, links and the settings file all name them in the same way.

pub mod store;

use crate::activities::hunt;
use crate::modes::Mode;
use bevy::prelude::*;
use queens_core::{Algorithm, Size};
use queens_present::{Fill, Language, Named, Notation, named};
use serde_json::{Map, Value, json};
use std::ops::RangeInclusive;

/// Steps a second: from one in two seconds to all of N = 8 in one.
pub const SPEEDS: RangeInclusive<f32> = 0.5..=34_000.0;
/// Percentages. The layout is designed to hold at the largest.
pub const ZOOMS: RangeInclusive<u32> = 60..=130;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Settings {
    pub size: Size,
    pub method: Method,
    pub speed: f32,
    pub language: Language,
    pub pieces: String,
    pub board: String,
    pub notation: Notation,
    pub zoom: u32,
    /// A bit for each [`Switch`].
    switches: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Recursive,
    Iterative,
    Both,
}

named!(Method { Recursive = "recursive", Iterative = "iterative", Both = "both" });

impl Method {
    /// The algorithms to show. The first makes the events, which are the same for both.
    pub fn algorithms(self) -> &'static [Algorithm] {
        match self {
            Self::Recursive => &[Algorithm::Recursive],
            Self::Iterative => &[Algorithm::Iterative],
            Self::Both => Algorithm::ALL,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Animate,
    PauseAtSolutions,
    Fullscreen,
    Solutions,
    ByRows,
    Code,
    Stack,
    Tree,
    Attacks,
    Heat,
    Symmetry,
}

named!(Switch {
    Animate = "animate",
    PauseAtSolutions = "pause-at-solutions",
    Fullscreen = "fullscreen",
    Solutions = "solutions",
    ByRows = "by-rows",
    Code = "code",
    Stack = "stack",
    Tree = "tree",
    Attacks = "attacks",
    Heat = "heat",
    Symmetry = "symmetry",
});

impl Switch {
    pub const PANELS: [Self; 3] = [Self::Code, Self::Stack, Self::Tree];
    pub const OVERLAYS: [Self; 3] = [Self::Attacks, Self::Heat, Self::Symmetry];
    /// Those that are stored by their own name, and not in a list.
    const SINGLE: [Self; 5] =
        [Self::Animate, Self::PauseAtSolutions, Self::Fullscreen, Self::Solutions, Self::ByRows];

    fn bit(self) -> u32 {
        1 << self as u32
    }
}

impl Settings {
    pub fn new(language: Language) -> Self {
        Self {
            size: Size::default(),
            method: Method::Recursive,
            speed: 3.0,
            language,
            pieces: "classic".into(),
            board: "wood".into(),
            notation: Notation::default(),
            zoom: 100,
            switches: Switch::Animate.bit() | Switch::Solutions.bit(),
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches & switch.bit() != 0
    }

    pub fn turn(&mut self, switch: Switch, on: bool) {
        self.switches = self.switches & !switch.bit() | if on { switch.bit() } else { 0 };
    }

    pub fn fill(&self) -> Fill {
        if self.is_on(Switch::ByRows) { Fill::Rows } else { Fill::Columns }
    }

    /// Choosing both algorithms means wanting to see them, unless a panel shows them already.
    pub fn choose_method(&mut self, method: Method) {
        self.method = method;
        if method == Method::Both && !self.is_on(Switch::Code) && !self.is_on(Switch::Stack) {
            self.turn(Switch::Code, true);
            self.turn(Switch::Stack, true);
        }
    }

    /// Takes from `other` what each mode keeps for itself: the board, and what is open beside it.
    pub fn arrange_as(&mut self, other: &Self) {
        (self.size, self.method, self.notation) = (other.size, other.method, other.notation);
        for switch in Switch::PANELS
            .into_iter()
            .chain(Switch::OVERLAYS)
            .chain([Switch::Solutions, Switch::ByRows])
        {
            self.turn(switch, other.is_on(switch));
        }
    }

    /// Arranges things as `mode` first shows them. Watching is as the user has left it.
    pub fn arrange_for(&mut self, mode: Mode) {
        let mut bare = Self {
            size: self.size,
            notation: self.notation,
            switches: 0,
            ..Self::new(self.language)
        };
        bare.turn(Switch::ByRows, self.is_on(Switch::ByRows) && mode != Mode::Lesson);
        match mode {
            Mode::Watch => return,
            Mode::Try => {}
            Mode::Predict => bare.turn(Switch::Stack, true),
            Mode::Bug => bare.size = Size::new(*hunt::SIZES.start()).unwrap_or_default(),
            Mode::Lesson => bare.size = Size::default(),
        }
        self.arrange_as(&bare);
    }

    /// Every setting, by the name that [`Self::set`] takes.
    pub fn fields(&self) -> Map<String, Value> {
        let list = |group: [Switch; 3]| -> Value {
            group.into_iter().filter(|switch| self.is_on(*switch)).map(Switch::name).collect()
        };
        let fields = [
            ("size", json!(self.size.get())),
            ("algorithm", json!(self.method.name())),
            ("speed", json!((f64::from(self.speed) * 100.0).round() / 100.0)),
            ("lang", json!(self.language.name())),
            ("pieces", json!(self.pieces)),
            ("board", json!(self.board)),
            ("code", json!(self.notation.name())),
            ("zoom", json!(self.zoom)),
            ("panels", list(Switch::PANELS)),
            ("overlays", list(Switch::OVERLAYS)),
        ];
        let switches = Switch::SINGLE.map(|switch| (switch.name(), json!(self.is_on(switch))));
        fields.into_iter().chain(switches).map(|(name, value)| (name.into(), value)).collect()
    }

    /// Changes one setting, or else nothing; the error lists, in no language, what it can be.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        let text = text.trim();
        match name {
            "size" => self.size = text.parse().map_err(|_| format!("1 … {}", Size::MAX))?,
            "algorithm" => self.method = Method::from_name(text)?,
            "speed" => self.speed = number_in(SPEEDS, text)?,
            "lang" => self.language = Language::from_name(text)?,
            "pieces" => self.pieces = text.into(),
            "board" => self.board = text.into(),
            "code" => self.notation = Notation::from_name(text)?,
            "zoom" => self.zoom = number_in(ZOOMS, text)?,
            "panels" => self.set_group(Switch::PANELS, text)?,
            "overlays" => self.set_group(Switch::OVERLAYS, text)?,
            _ => {
                let switch = Switch::SINGLE.into_iter().find(|switch| switch.name() == name);
                let switch = switch.ok_or("")?;
                self.turn(switch, text.to_lowercase().parse().map_err(|_| "true, false")?);
            }
        }
        Ok(())
    }

    fn set_group(&mut self, group: [Switch; 3], text: &str) -> Result<(), String> {
        let names = text
            .split([',', ' ', ';'])
            .filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("none"));
        let wanted: Option<Vec<Switch>> = names
            .map(|name| Switch::from_name(name).ok().filter(|switch| group.contains(switch)))
            .collect();
        let choices = || format!("none, {}", group.map(Switch::name).join(", "));
        let wanted = wanted.ok_or_else(choices)?;
        group.into_iter().for_each(|switch| self.turn(switch, wanted.contains(&switch)));
        Ok(())
    }
}

/// A stored value as [`Settings::set`] takes it.
pub fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

pub fn number_in<T>(range: RangeInclusive<T>, text: &str) -> Result<T, String>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{} … {}", range.start(), range.end()))
}
