//! Which views each mode can show.

use super::names::ModeName;
use super::spec::{Fault, Key, Refusal, ViewSpec};
use crate::position::add_squares;
use crate::strategies::Growth;
use crate::text::{Named, Phrase};
use queens_core::strategies::Strategy::{self, *};
use queens_core::{Position, Size};
use std::ops::RangeInclusive;

/// Below 4 some bugs do not show; above 8 one of them prints for too long.
pub const BUG_SIZES: RangeInclusive<usize> = 4..=8;
pub const ENTRANTS: RangeInclusive<usize> = 2..=4;
pub const PREDICT_TOPICS: &[Strategy] =
    &[Backtracking, ForwardChecking, Mrv, HillClimbing, MinConflicts];
/// Predict needs its cursor at once, so it cannot begin further in than a moment's search.
const LATEST_PREDICT_STEP: u64 = 1_000_000;

impl ModeName {
    /// The size that it begins with, if it takes no positions. Otherwise it begins with Watch's.
    pub fn own_size(self) -> Option<Size> {
        match self {
            Self::Bug | Self::Program => Size::new(4).ok(),
            Self::Check | Self::Growth => Some(Size::default()),
            _ => None,
        }
    }
}

impl ViewSpec {
    /// Its position as it is seen, once the whole view is known. `size` is the reader's own.
    pub fn check(&self, size: Size) -> Result<Position, Refusal> {
        self.check_size()?;
        let size = self.size.or(self.mode.own_size()).unwrap_or(size);
        let refused = |key| move |why| (key, Fault::Other(why));
        let placed = add_squares(size.into(), &self.place, &[]).map_err(refused(Key::Place))?;
        let as_seen = add_squares(placed, &[], &self.block).map_err(refused(Key::Block))?;
        match self.mode {
            ModeName::Bug if !BUG_SIZES.contains(&size.get()) => {
                Err(refused(Key::Size)(Phrase::new("bug-sizes")))
            }
            ModeName::Growth if !Growth::SIZES.contains(&size.get()) => {
                Err((Key::Size, Fault::outside(Growth::SIZES)))
            }
            ModeName::Predict if self.step > LATEST_PREDICT_STEP => {
                Err((Key::Step, Fault::outside(0..=LATEST_PREDICT_STEP)))
            }
            ModeName::Predict if !self.is_of_backtracking() => {
                self.check_strategies(size, 1..=1, PREDICT_TOPICS)
            }
            ModeName::Strategy => self.check_strategies(size, 0..=1, Named::ALL),
            ModeName::Race => self.check_strategies(size, ENTRANTS, Named::ALL),
            _ => Ok(()),
        }
        .map(|()| as_seen)
    }

    pub fn is_of_backtracking(&self) -> bool {
        self.strategies.iter().all(|it| *it == Backtracking)
    }
}
