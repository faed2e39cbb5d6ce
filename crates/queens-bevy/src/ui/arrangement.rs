//! How the user has arranged the panels: the dividers that she has dragged, and the panel in front.

use crate::model::{PanelCommand, Settings, Switch};
use bevy_egui::egui::Rect;
use std::collections::HashMap;

pub const GAP: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    /// The listing at that place in the frame.
    Code(usize),
    Stack,
    Output,
    Tree,
    Solutions,
}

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
    /// Begins a frame. A panel that has just been opened comes to the front.
    /// `is_there` says which panels the mode has anything to put in.
    pub fn follow(
        &mut self,
        settings: &Settings,
        is_there: impl Fn(Switch, Panel) -> bool,
        asked: &[PanelCommand],
    ) {
        let listings =
            (0..settings.method.algorithms().len()).map(|it| (Switch::Code, Panel::Code(it)));
        let others = [
            (Switch::Stack, Panel::Stack),
            (Switch::Stack, Panel::Output),
            (Switch::Tree, Panel::Tree),
            (Switch::Solutions, Panel::Solutions),
        ];
        let open = listings.chain(others).filter(|it| settings.is_on(it.0) && is_there(it.0, it.1));
        let open = Vec::from_iter(open.map(|it| it.1));
        if open != self.open {
            self.front = open.iter().position(|it| !self.open.contains(it)).unwrap_or(0);
            (self.open, self.is_enlarged) = (open, false);
        }
        for _ in asked.iter().filter(|it| matches!(it, PanelCommand::EnlargeNext)) {
            let next = if self.alone().is_some() { self.front + 1 } else { 0 };
            self.is_enlarged = next < self.open.len() && !self.is_crowded;
            self.front = next % self.open.len().max(1);
        }
        self.dividers.clear();
    }

    pub fn is_enlarged(&self) -> bool {
        self.is_enlarged
    }

    /// The panel that has the whole side, if one has.
    pub fn alone(&self) -> Option<Panel> {
        self.open.get(self.front).copied().filter(|_| self.is_enlarged || self.is_crowded)
    }

    pub fn toggle_enlarged(&mut self, panel: Panel) {
        self.front = self.open.iter().position(|it| *it == panel).unwrap_or(0);
        self.is_enlarged = !self.is_enlarged;
    }

    /// Gives the first thing that part of `whole`, unless the divider has been dragged.
    pub fn divide(&mut self, name: &'static str, whole: Rect, cut: Cut, part: f32) -> (Rect, Rect) {
        let part = self.dragged.get(&(name, cut)).copied().unwrap_or(part);
        self.dividers.push(Divider { name, cut, whole, part });
        cut.part(whole, part)
    }
}
