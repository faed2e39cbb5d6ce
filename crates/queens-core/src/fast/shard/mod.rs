//! One of some parts of a count.
//!
//! What a shard gets depends on nothing but the position, the two numbers and the version, and people
//! add up shards that were counted far apart. So a change to it needs a new version; a test holds it.

mod by_lot;
mod by_weight;

use super::search::FastSearch;
use super::symmetric::Orbit;
use std::{error::Error, fmt, str::FromStr};

/// One of some parts of a count, whose results add up to the whole. It is written `I/K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// Counted from 0.
    index: u64,
    count: u64,
    is_version_1: bool,
}

impl Shard {
    /// All of the count.
    pub const WHOLE: Self = Self { index: 0, count: 1, is_version_1: false };

    /// Part `number`, counted from 1, of `count`.
    pub fn new(number: u32, count: u32) -> Result<Self, ShardError> {
        let index = number.checked_sub(1).filter(|index| *index < count).ok_or(ShardError)?;
        Ok(Self { index: index.into(), count: count.into(), is_version_1: false })
    }

    /// The part that had these numbers in version 1, for going on from a checkpoint of that version.
    /// It adds up only with others of its version. The whole is the same in both.
    #[must_use]
    pub fn of_version_1(self) -> Self {
        Self { is_version_1: self.count > 1, ..self }
    }

    /// Whether its pieces were dealt at the size at which they are best counted.
    pub(super) fn is_cut_to_size(self) -> bool {
        self.count > 1 && !self.is_version_1
    }

    /// This shard's part of the search, where a branch may have `most_open` columns.
    pub(super) fn pieces(self, search: &FastSearch, most_open: usize) -> Vec<Orbit> {
        match self.is_version_1 {
            true => by_lot::deal(Vec::from_iter(search.whole()), self.index, self.count),
            false => by_weight::deal(
                super::pieces::largest(search, most_open),
                most_open,
                self.index,
                self.count,
            ),
        }
    }

    /// Its number, counted from 1, and how many there are.
    pub fn numbers(self) -> [u32; 2] {
        [self.index as u32 + 1, self.count as u32]
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let (number, count) = text.split_once('/').ok_or(ShardError)?;
        let [number, count] = [number, count].map(|it| it.trim().parse().map_err(|_| ShardError));
        Self::new(number?, count?)
    }
}

/// A shard that is not `I/K`, with I from 1 to K.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShardError;

impl fmt::Display for ShardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a shard is I/K, such as 3/16, with I from 1 to K and K up to {}", u32::MAX)
    }
}

impl Error for ShardError {}
