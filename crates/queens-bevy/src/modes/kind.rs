//! How a mode is opened at a view.

use super::mode::Mode;
use crate::model::{Fault, Key, PlayerCommand, Refusal, Settings, Switch, ViewSpec};
use queens_core::{Position, Size};
use queens_present::Form;
use queens_present::position::add_squares;

pub struct Kind {
    /// Arranges the panels as the mode first shows them.
    pub arrange: fn(&mut Settings),
    /// The size that it begins with, if it takes no positions. Otherwise it begins with Watch's.
    pub own_size: Option<usize>,
    /// Refuses a view that it cannot show on a board of that size.
    pub check: fn(&ViewSpec, Size) -> Result<(), Refusal>,
    pub new: fn(&ViewSpec, Position) -> Box<dyn Mode>,
}

/// A mode, and the settings with its arrangement of panels.
pub struct OpenMode {
    pub mode: Box<dyn Mode>,
    pub settings: Settings,
}

impl Kind {
    pub fn own_size(&self) -> Option<Size> {
        Size::new(self.own_size?).ok()
    }

    pub fn settings_for(&self, view: &ViewSpec, own: &Settings) -> Settings {
        let mut settings = own.clone();
        (self.arrange)(&mut settings);
        view.apply_to(&mut settings);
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
        view.check_size()?;
        let settings = self.settings_for(view, settings);
        let size = view.size.or(self.own_size()).unwrap_or(size);
        let refused = |key| move |why| (key, Fault::Other(why));
        let placed = add_squares(size.into(), &view.place, &[]).map_err(refused(Key::Place))?;
        let as_seen = add_squares(placed, &[], &view.block).map_err(refused(Key::Block))?;
        (self.check)(view, size)?;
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
