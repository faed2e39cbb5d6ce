//! Where a board is on screen.

use bevy::prelude::*;
use queens_core::Size;
use queens_present::art::look::FRAME;

/// The board's place, in whole physical pixels so that its sprites are sharp. The panels set it,
/// from the room that they leave.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Geometry {
    /// The top left corner of the first square.
    pub origin: Vec2,
    pub cell: f32,
    /// The thickness of the frame.
    pub margin: f32,
}

impl Geometry {
    /// The largest board that fits `room`, in its middle.
    pub fn fitting(room: Rect, size: Size) -> Self {
        let n = size.get() as f32;
        let side = room.size().min_element();
        let margin = (side * f32::from(FRAME) / 100.0).round().max(1.0);
        let cell = ((side - 2.0 * margin) / n).floor().max(1.0);
        Self { origin: (room.center() - cell * n / 2.0).round(), cell, margin }
    }

    /// A point given in squares from the origin.
    pub fn pixel(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.cell
    }
}
