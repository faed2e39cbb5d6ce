//! The five modes. Each has a session and an arrangement of panels of its own, which wait for it
//! while another mode is in use.

use crate::activities::Activity;
use crate::lesson::{Clicks, Lesson};
use crate::notice::Notice;
use crate::opening::Opening;
use crate::session::{Direction, Session};
use crate::settings::Settings;
use bevy::prelude::*;
use queens_core::{Goal, Position};
use queens_present::lesson::is_lesson;
use queens_present::position::read_grid;
use queens_present::{Phrase, named};
use std::collections::HashMap;
use std::mem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Watch,
    Try,
    Predict,
    Bug,
    Lesson,
}

named!(Mode { Watch = "watch", Try = "try", Predict = "predict", Bug = "bug", Lesson = "lesson" });

#[derive(Resource)]
pub struct Modes {
    mode: Mode,
    waiting: HashMap<Mode, (Session, Settings)>,
    lesson: Lesson,
    /// The scene that was left last, so that one click too many can be taken back.
    left_scene: Option<(usize, Session, Settings)>,
}

impl Default for Modes {
    fn default() -> Self {
        Self {
            mode: Mode::Watch,
            waiting: HashMap::new(),
            lesson: Lesson::ready(),
            left_scene: None,
        }
    }
}

impl Modes {
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The lesson, while it is being given.
    pub fn lesson(&self) -> Option<&Lesson> {
        (self.mode == Mode::Lesson).then_some(&self.lesson)
    }

    /// The settings to remember: what other modes arrange for themselves is not the user's choice.
    pub fn own_settings(&self, settings: &Settings) -> Settings {
        let mut own = settings.clone();
        if let Some((_, watching)) = self.waiting.get(&Mode::Watch) {
            own.arrange_as(watching);
        }
        own
    }
}

/// All that changes when the mode does.
pub struct Desk<'a> {
    pub modes: &'a mut Modes,
    pub session: &'a mut Session,
    pub settings: &'a mut Settings,
}

impl Desk<'_> {
    pub fn switch_to(&mut self, mode: Mode) {
        if mode == self.modes.mode {
            return;
        }
        let watched = match self.modes.waiting.get(&Mode::Watch) {
            Some((session, _)) => session.position().clone(),
            None => self.session.position().clone(),
        };
        let own = self.modes.own_settings(self.settings);
        // Where there is no work to keep, a mode starts from the board that is being watched.
        let (session, settings) = self
            .modes
            .waiting
            .remove(&mode)
            .filter(|(session, _)| mode == Mode::Lesson || session.holds_work())
            .unwrap_or_else(|| {
                let mut opening = Opening::usual(mode, own);
                if mode != Mode::Bug {
                    opening.position = watched;
                    opening.settings.size = opening.position.size();
                }
                (opening.session(), opening.settings)
            });
        let left_settings = self.settings.clone();
        let left = self.show(session, &settings);
        self.modes.waiting.insert(mem::replace(&mut self.modes.mode, mode), (left, left_settings));
        if mode == Mode::Lesson && self.modes.lesson.plan.is_none() {
            self.enter_scene(0);
        }
    }

    /// Returns the session that was shown before.
    fn show(&mut self, session: Session, arrangement: &Settings) -> Session {
        self.settings.arrange_as(arrangement);
        let mut left = mem::replace(self.session, session);
        left.hand_over_to(self.session);
        left
    }

    pub fn open(&mut self, opening: &Opening) {
        self.switch_to(opening.mode);
        self.settings.language = opening.settings.language;
        if opening.mode == Mode::Lesson {
            self.enter_scene(opening.scene - 1);
        } else {
            self.show(opening.session(), &opening.settings);
        }
    }

    /// A file with a fault in it changes nothing.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        if let Err(fault) = self.try_open_file(bytes) {
            self.session.notices.push(Notice::about(name, fault));
        }
    }

    fn try_open_file(&mut self, bytes: &[u8]) -> Result<(), Phrase> {
        if is_lesson(bytes) {
            self.modes.lesson = Lesson::read(bytes)?;
            self.switch_to(Mode::Lesson);
            self.enter_scene(0);
        } else {
            let as_seen = read_grid(bytes)?;
            if matches!(self.modes.mode, Mode::Bug | Mode::Lesson) {
                self.switch_to(Mode::Watch);
            }
            self.session.set_position(self.settings.fill().transpose(&as_seen));
        }
        Ok(())
    }

    /// Takes the position from the search to the student's hands, or the other way.
    pub fn hand_position_to(&mut self, mode: Mode) {
        let position: Position = self.session.position().clone();
        if self.modes.mode == Mode::Lesson {
            let opening =
                Opening { position, mode, ..Opening::usual(Mode::Watch, self.settings.clone()) };
            self.show(opening.session(), &opening.settings);
        } else {
            self.switch_to(mode);
            self.session.set_position(position);
        }
        if matches!(self.session.activity(), Activity::Watch) {
            self.session.toggle_play(Direction::Forward);
        }
    }

    fn enter_scene(&mut self, place: usize) {
        let own = self.modes.own_settings(self.settings);
        let (left_place, left_settings) = (
            self.modes.lesson.plan.as_ref().map(|_| self.modes.lesson.place),
            self.settings.clone(),
        );
        if let Some(opening) = self.modes.lesson.enter(place, &own).cloned() {
            let left = self.show(opening.session(), &opening.settings);
            self.modes.left_scene = left_place.map(|place| (place, left, left_settings));
        }
    }

    pub fn turn_scene(&mut self, direction: Direction) {
        let Some(lesson) = self.modes.lesson() else { return };
        match direction {
            Direction::Backward => self.enter_scene(lesson.place.saturating_sub(1)),
            Direction::Forward if lesson.place + 1 < lesson.scene_count() => {
                self.enter_scene(lesson.place + 1)
            }
            Direction::Forward => self.session.notices.push(Notice::remark("lesson-over")),
        }
    }

    /// A clicker's button: the scene's next move or, when it has none left, the next scene.
    pub fn click(&mut self, direction: Direction) {
        let Some(plan) = self.modes.lesson().and_then(|lesson| lesson.plan.as_ref()) else {
            return;
        };
        let has_moved = match direction {
            Direction::Forward => self.session.click_forward(plan.clicks, self.settings.fill()),
            Direction::Backward => self.session.click_back(plan.clicks, plan.opening.step),
        };
        if has_moved {
            return;
        }
        let (place, left) = (self.modes.lesson.place, self.modes.left_scene.take());
        self.turn_scene(direction);
        let lesson = &self.modes.lesson;
        match (left, lesson.plan.as_ref().and_then(|plan| plan.clicks)) {
            _ if lesson.place == place => {}
            (Some((left_place, session, settings)), _) if left_place == lesson.place => {
                drop(self.show(session, &settings))
            }
            (_, Some(Clicks::StepUntil(end) | Clicks::PlayUntil(end)))
                if direction == Direction::Backward =>
            {
                self.session.seek(Goal::Step(end))
            }
            _ => {}
        }
    }
}
