//! How a mode is opened at a view.

use super::mode::Mode;
use crate::model::{PlayerCommand, Refusal, Settings, Switch, ViewSpec};
use queens_core::{Position, Size};
use queens_present::Form;

pub struct Kind {
    /// Arranges the panels as the mode first shows them.
    pub arrange: fn(&mut Settings),
    /// The position is for queens. Another problem is in the view.
    pub new: fn(&ViewSpec, Position) -> Box<dyn Mode>,
}

/// A mode, and the settings with its arrangement of panels.
pub struct OpenMode {
    pub mode: Box<dyn Mode>,
    pub settings: Settings,
}

impl Kind {
    pub fn settings_for(&self, view: &ViewSpec, own: &Settings) -> Settings {
        let mut settings = own.clone();
        (self.arrange)(&mut settings);
        view.usual_panels().iter().for_each(|panel| settings.turn(*panel, true));
        settings.apply(view);
        if view.form != Form::default() && !view.switches.contains_key(&Switch::Code) {
            settings.turn(Switch::Code, true);
        }
        if view.method.is_none() {
            settings.show_form();
        }
        if let Some(method) = view.method.filter(|_| !view.switches.contains_key(&Switch::Code)) {
            settings.choose_method(method);
        }
        settings
    }

    /// What `view` leaves out is taken from the reader's own `settings` and `size`.
    pub fn resolve(
        &self,
        view: &ViewSpec,
        settings: &Settings,
        size: Size,
    ) -> Result<(Position, Settings), Refusal> {
        let (as_seen, settings) = (view.check(size)?, self.settings_for(view, settings));
        Ok((settings.fill().transpose(&as_seen), settings))
    }

    pub fn open(&self, view: &ViewSpec, (position, settings): (Position, Settings)) -> OpenMode {
        OpenMode { mode: (self.new)(view, position), settings }
    }
}

impl OpenMode {
    /// Takes the place of `shown`, which is paused and returned.
    pub fn replace(self, shown: &mut Box<dyn Mode>, settings: &mut Settings) -> Self {
        shown.tell_players(PlayerCommand::Pause);
        let left = Self { mode: std::mem::replace(shown, self.mode), settings: settings.clone() };
        settings.arrange_as(&self.settings);
        left
    }
}
