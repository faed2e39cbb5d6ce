//! Where a board is on screen.

use bevy::prelude::*;
use queens_core::Size;
use queens_present::art::look::FRAME;

/// Logical pixels. On a board of the second, the frame is as thick as the first, to hold its numbers.
const THINNEST_FRAME: f32 = 12.0;
const LEAST_NUMBERED: f32 = 130.0;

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
    /// The largest board that fits `room`, in its middle. A logical pixel is `density` physical ones.
    pub fn fitting(room: Rect, size: Size, density: f32) -> Self {
        let n = size.get() as f32;
        let side = room.size().min_element();
        let least = if side >= LEAST_NUMBERED * density { THINNEST_FRAME * density } else { 1.0 };
        let margin = (side * f32::from(FRAME) / 100.0).max(least).round();
        let cell = ((side - 2.0 * margin) / n).floor().max(1.0);
        Self { origin: (room.center() - cell * n / 2.0).round(), cell, margin }
    }

    /// A point given in squares from the origin.
    pub fn pixel(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.cell
    }
}
