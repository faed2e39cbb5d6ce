//! The choices that a view is made of, as flags and links name them.

use crate::text::Named;
use queens_core::Algorithm;
use std::ops::RangeInclusive;

/// Steps a second: from one in two seconds to all of N = 8 in one.
pub const SPEEDS: RangeInclusive<f32> = 0.5..=34_000.0;
/// Percentages. The layout is designed to hold at the largest.
pub const ZOOMS: RangeInclusive<u32> = 60..=200;

named_enum! {
    #[derive(Default)]
    ModeName: #[default] Watch = "watch", Try = "try", Predict = "predict", Bug = "bug", Lesson = "lesson",
    Program = "program", Check = "check", Strategy = "strategy", Race = "race", Growth = "growth",
    Class = "class"
}

named_enum!(ReadyLesson: Backtracking = "backtracking", SmarterSearch = "smarter-search", OneTemplate = "one-template");

named_enum!(Method: Recursive = "recursive", Iterative = "iterative", Both = "both");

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

named_enum! {
    Switch: Animate = "animate", PauseAtSolutions = "pause-at-solutions", Fullscreen = "fullscreen",
    Solutions = "solutions", ByRows = "by-rows", Code = "code", Stack = "stack", Tree = "tree",
    Attacks = "attacks", Heat = "heat", Symmetry = "symmetry", ReduceMotion = "reduce-motion"
}

/// A card beside the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    /// The first listing, or the second.
    Code(usize),
    Stack,
    Output,
    Tree,
    Solutions,
}

impl Named for Panel {
    const ALL: &[Self] =
        &[Self::Code(0), Self::Code(1), Self::Stack, Self::Output, Self::Tree, Self::Solutions];

    fn name(self) -> &'static str {
        match self {
            Self::Code(1..) => "second-code",
            Self::Output => "output",
            other => other.switch().name(),
        }
    }
}

impl Panel {
    /// The one that opens it.
    pub fn switch(self) -> Switch {
        match self {
            Self::Code(_) => Switch::Code,
            Self::Stack | Self::Output => Switch::Stack,
            Self::Tree => Switch::Tree,
            Self::Solutions => Switch::Solutions,
        }
    }
}

impl Switch {
    pub const PANELS: [Self; 3] = [Self::Code, Self::Stack, Self::Tree];
    pub const OVERLAYS: [Self; 3] = [Self::Attacks, Self::Heat, Self::Symmetry];
    pub const BESIDE_THE_BOARD: [Self; 7] = {
        use Switch::*;
        [Code, Stack, Tree, Solutions, Attacks, Heat, Symmetry]
    };

    pub fn bit(self) -> u32 {
        1 << self as u32
    }
}
