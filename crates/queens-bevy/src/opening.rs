//! A view described in names and values. Flags, links and a lesson's scenes all come down to this.

use crate::activities::Activity;
use crate::activities::hunt::{self, Hunt};
use crate::activities::practice::Practice;
use crate::activities::quiz::{Quiz, USUAL_ROUND};
use crate::modes::Mode;
use crate::session::Session;
use crate::settings::{Settings, number_in};
use queens_core::{Bug, Goal, Position, Square};
use queens_present::position::{add_squares, parse_squares};
use queens_present::{Named, Phrase};

/// The settings that belong to a view. Styles, speed and zoom stay the reader's own.
const SETTINGS: [&str; 8] =
    ["size", "algorithm", "panels", "overlays", "solutions", "by-rows", "code", "lang"];
/// A quiz needs its cursor at once, so it cannot begin further in than a moment's search.
const LATEST_QUIZ_STEP: u64 = 1_000_000;

pub type Pairs = Vec<(String, String)>;

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub settings: Settings,
    pub mode: Mode,
    pub position: Position,
    pub step: u64,
    pub bug: Bug,
    pub questions: usize,
    /// Counted from 1.
    pub scene: usize,
}

/// Why a pair was refused.
#[derive(Debug)]
pub enum Refusal {
    UnknownName,
    /// What the value can be.
    Value(String),
    Because(Phrase),
}

impl From<String> for Refusal {
    fn from(choices: String) -> Self {
        Self::Value(choices)
    }
}

impl Opening {
    /// The usual view of `mode`, for someone with those settings.
    pub fn usual(mode: Mode, mut settings: Settings) -> Self {
        settings.arrange_for(mode);
        let position = settings.size.into();
        Self {
            settings,
            mode,
            position,
            step: 0,
            bug: Bug::ALL[0],
            questions: USUAL_ROUND,
            scene: 1,
        }
    }

    /// An error gives the place in `pairs` of the one at fault.
    pub fn read(settings: &Settings, pairs: &[(String, String)]) -> Result<Self, (usize, Refusal)> {
        let place_of = |wanted: &str| pairs.iter().rposition(|(name, _)| name == wanted);
        let mode = place_of("mode")
            .map(|place| Mode::from_name(&pairs[place].1).map_err(|why| (place, why.into())));
        let mut opening = Self::usual(mode.transpose()?.unwrap_or(Mode::Watch), settings.clone());
        let mut squares: Vec<(usize, [Vec<Square>; 2])> = Vec::new();
        for (place, (name, value)) in pairs.iter().enumerate() {
            let listed = || parse_squares(value).map_err(|why| (place, Refusal::Because(why)));
            match name.as_str() {
                "place" => squares.push((place, [listed()?, Vec::new()])),
                "block" => squares.push((place, [Vec::new(), listed()?])),
                _ => opening.set(name, value.trim()).map_err(|why| (place, why))?,
            }
        }

        // Squares are checked last, because the size may come after them.
        let as_seen = squares.iter().try_fold(
            opening.settings.size.into(),
            |position, (place, [queens, blocks])| {
                add_squares(position, queens, blocks).map_err(|why| (*place, Refusal::Because(why)))
            },
        )?;
        opening.position = opening.settings.fill().transpose(&as_seen);
        if opening.mode == Mode::Bug && !hunt::SIZES.contains(&opening.settings.size.get()) {
            return Err((
                place_of("size").unwrap_or(0),
                Refusal::Because(Phrase::new("bug-sizes")),
            ));
        }
        if opening.mode == Mode::Predict && opening.step > LATEST_QUIZ_STEP {
            return Err((place_of("step").unwrap_or(0), format!("0 … {LATEST_QUIZ_STEP}").into()));
        }
        if place_of("algorithm").is_some() && place_of("panels").is_none() {
            opening.settings.choose_method(opening.settings.method);
        }
        Ok(opening)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        match name {
            "mode" => {}
            "step" => self.step = number_in(0..=u64::MAX, &value.replace(',', ""))?,
            "bug" => self.bug = Bug::from_name(value)?,
            "questions" => self.questions = number_in(1..=100, value)?,
            "scene" => self.scene = number_in(1..=500, value)?,
            _ if SETTINGS.contains(&name) => self.settings.set(name, value)?,
            _ => return Err(Refusal::UnknownName),
        }
        Ok(())
    }

    pub fn session(&self) -> Session {
        let mut session = Session::new(self.position.clone(), &self.settings);
        session.seek(Goal::Step(self.step));
        let activity = match self.mode {
            Mode::Watch | Mode::Lesson => return session,
            Mode::Try => Activity::Try(Box::new(Practice::new(self.position.clone()))),
            Mode::Predict => {
                Activity::Predict(Box::new(Quiz::new(session.finish_seek(), self.questions)))
            }
            Mode::Bug => Activity::Bug(Box::new(Hunt::new(self.settings.size, self.bug))),
        };
        session.take_up(activity);
        session
    }
}
