//! What a mode is about: a position of queens, or an instance of another problem.

use queens_core::Position;
use queens_present::problems::{Instance, ProblemName};

#[derive(Clone, PartialEq)]
pub enum Puzzle {
    Queens(Position),
    Other(Instance),
}

impl Puzzle {
    pub fn problem(&self) -> ProblemName {
        self.instance().map_or(ProblemName::Queens, Instance::problem)
    }

    pub fn position(&self) -> Option<&Position> {
        if let Self::Queens(position) = self { Some(position) } else { None }
    }

    pub fn instance(&self) -> Option<&Instance> {
        if let Self::Other(instance) = self { Some(instance) } else { None }
    }
}
