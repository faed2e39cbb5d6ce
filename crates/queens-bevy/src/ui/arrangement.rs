//! How the user has arranged the panels: the dividers that she has dragged, and those that are open.

use crate::model::{Panel, PanelCommand, Settings, SettingsCommand};
use bevy_egui::egui::Rect;
use queens_present::Named;
use std::collections::HashMap;

pub const GAP: f32 = 8.0;

/// How two things share a rectangle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cut {
    Beside,
    Above,
}

impl Cut {
    pub fn axis(self) -> usize {
        self as usize
    }

    /// The first `length` of it, and the rest beyond a gap.
    pub fn at(self, rect: Rect, length: f32) -> (Rect, Rect) {
        let (mut first, mut second, axis) = (rect, rect, self.axis());
        first.max[axis] = rect.min[axis] + length;
        second.min[axis] = first.max[axis] + GAP;
        (first, second)
    }

    pub fn part(self, rect: Rect, part: f32) -> (Rect, Rect) {
        self.at(rect, (rect.size()[self.axis()] - GAP) * part)
    }
}

#[derive(Clone, Copy)]
pub struct Divider {
    pub name: &'static str,
    pub cut: Cut,
    pub whole: Rect,
    pub part: f32,
}

#[derive(Default)]
pub struct Arrangement {
    pub open: Vec<Panel>,
    /// The index of the one that is shown when only one is.
    front: usize,
    is_enlarged: bool,
    /// Whether the open panels were too many for the room, and so take turns.
    pub is_crowded: bool,
    pub dragged: HashMap<(&'static str, Cut), f32>,
    /// Those of this frame.
    pub dividers: Vec<Divider>,
}

impl Arrangement {
    /// Begins a frame. `is_there` says which panels the mode has anything to put in. Returns what
    /// brings the next to the front, if that was asked.
    pub fn follow(
        &mut self,
        settings: &Settings,
        is_there: impl Fn(Panel) -> bool,
        asked: &[PanelCommand],
    ) -> Option<SettingsCommand> {
        let listings = settings.method.algorithms().len();
        let is_open = |panel: &Panel| {
            settings.is_on(panel.switch())
                && is_there(*panel)
                && !matches!(panel, Panel::Code(it) if *it >= listings)
        };
        self.open = Panel::ALL.iter().copied().filter(is_open).collect();
        self.front = self.open.iter().position(|it| Some(*it) == settings.front).unwrap_or(0);
        self.is_enlarged = settings.is_enlarged && !self.open.is_empty();
        self.dividers.clear();
        asked.iter().find(|it| matches!(it, PanelCommand::EnlargeNext))?;
        let next = if self.alone().is_some() { self.front + 1 } else { 0 };
        let panel = self.open.get(next).or(self.open.first())?;
        Some(SettingsCommand::Front(*panel, next < self.open.len() && !self.is_crowded))
    }

    pub fn is_enlarged(&self) -> bool {
        self.is_enlarged
    }

    /// The panel that has the whole side, if one has.
    pub fn alone(&self) -> Option<Panel> {
        self.open.get(self.front).copied().filter(|_| self.is_enlarged || self.is_crowded)
    }

    /// Gives the first thing that part of `whole`, unless the divider has been dragged.
    pub fn divide(&mut self, name: &'static str, whole: Rect, cut: Cut, part: f32) -> (Rect, Rect) {
        let part = self.dragged.get(&(name, cut)).copied().unwrap_or(part);
        self.dividers.push(Divider { name, cut, whole, part });
        cut.part(whole, part)
    }
}
