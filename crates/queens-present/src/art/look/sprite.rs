//! A piece of art, and where it goes on a board.

use crate::art::marks::Mark;
use crate::art::palette::Rgb;
use queens_core::{Col, Size};

pub type Point = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// With a frame that is so many hundredths of its side thick.
    Board(Size, u8),
    Queen,
    Trial,
    Clash,
    Mark(Mark),
    Colour(Rgb),
}

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Board,
    Wash,
    Lane,
    SquareMarks,
    Rails,
    Halos,
    Beam,
    Queens,
    Trial,
    Signs,
    Flashes,
}

/// What a sprite stands for, so that the window can follow it from one step to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// It is never animated.
    Still,
    Lane,
    Queen(Col),
    Trial,
    Attack,
    Celebration,
}

/// Lengths are in squares, across and down from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Point,
    pub size: Point,
    /// Clockwise, in radians.
    pub angle: f32,
    pub opacity: f32,
}

impl Pose {
    pub fn at(at: impl Into<Point>) -> Self {
        Self { at: at.into(), size: [1.0; 2], angle: 0.0, opacity: 1.0 }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { size: self.size.map(|length| length * factor), ..self }
    }

    pub fn moved(self, by: impl Into<Point>) -> Self {
        let by = by.into();
        Self { at: [self.at[0] + by[0], self.at[1] + by[1]], ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub role: Role,
    pub art: Art,
    pub layer: Layer,
    pub pose: Pose,
}

impl Art {
    pub fn sprite(self, role: Role, layer: Layer, pose: Pose) -> Sprite {
        Sprite { role, art: self, layer, pose }
    }
}
