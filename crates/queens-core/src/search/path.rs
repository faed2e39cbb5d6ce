//! A node of any search tree.

use crate::board::{MAX_SIZE, Queens, Row, Square};
use std::{cmp::Ordering, fmt, hash};

/// The number of each choice on the way from the root, counted from 0 among those that were offered.
/// Paths sort in the order in which a search meets them.
#[derive(Clone, Copy)]
pub struct Path {
    choices: [u8; Self::DEEPEST],
    len: u8,
}

impl Path {
    /// The most choices in a path. A node offers at most one more.
    pub const DEEPEST: usize = 255;
    /// The root.
    pub const EMPTY: Self = Self { choices: [0; Self::DEEPEST], len: 0 };

    /// From the root down.
    #[inline]
    pub fn choices(&self) -> &[u8] {
        &self.choices[..self.len()]
    }

    /// The node's depth.
    #[inline]
    pub fn len(&self) -> usize {
        self.len.into()
    }

    /// Whether it is the root.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The latest choice.
    #[inline]
    pub fn last(&self) -> Option<usize> {
        self.choices().last().map(|choice| usize::from(*choice))
    }

    /// The first `count` choices, or all of them if there are fewer.
    #[must_use]
    pub fn first(mut self, count: usize) -> Self {
        self.truncate(count);
        self
    }

    /// This path and one more choice. `None` past the limits.
    pub fn with(mut self, choice: usize) -> Option<Self> {
        (self.len() < Self::DEEPEST && choice <= Self::DEEPEST).then(|| {
            self.push(choice);
            self
        })
    }

    /// Whether `other` lies on the way to it, or is it.
    pub fn starts_with(&self, other: &Self) -> bool {
        self.choices().starts_with(other.choices())
    }

    /// The choice of each where they part, unless one lies on the way to the other.
    #[inline]
    pub(crate) fn fork(&self, other: &Self) -> Option<(u8, u8)> {
        // A seek asks at every step, and a maze's paths have long beginnings in common.
        const STRIDE: usize = 8;
        let (here, there) = (self.choices(), other.choices());
        let strides = here.as_chunks::<STRIDE>().0.iter().zip(there.as_chunks::<STRIDE>().0);
        let same = STRIDE * strides.take_while(|(a, b)| a == b).count();
        here[same..].iter().copied().zip(there[same..].iter().copied()).find(|(a, b)| a != b)
    }

    /// In a search for queens, each choice is a row.
    #[inline]
    pub fn queens(&self) -> Queens {
        let rows = std::array::from_fn(|col| Row::at(usize::from(self.choices[col]) % MAX_SIZE));
        Queens::of_rows(rows, self.len())
    }

    /// The last of [`Self::queens`].
    #[inline]
    pub fn square(&self) -> Option<Square> {
        let row = self.last().filter(|row| *row < MAX_SIZE && self.len() <= MAX_SIZE)?;
        Some(Square::at(self.len() - 1, row))
    }

    #[inline]
    pub(crate) fn push(&mut self, choice: usize) {
        self.choices[self.len()] = choice as u8;
        self.len += 1;
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<usize> {
        let last = self.last()?;
        self.len -= 1;
        Some(last)
    }

    #[inline]
    pub(crate) fn truncate(&mut self, count: usize) {
        self.len = count.min(self.len()) as u8;
    }
}

impl From<Queens> for Path {
    fn from(queens: Queens) -> Self {
        let mut path = Self::EMPTY;
        queens.rows().iter().for_each(|row| path.push(row.index()));
        path
    }
}

// Entries past `len` are leftovers, so these cannot be derived.
impl PartialEq for Path {
    fn eq(&self, other: &Self) -> bool {
        self.choices() == other.choices()
    }
}

impl Eq for Path {}

impl Ord for Path {
    fn cmp(&self, other: &Self) -> Ordering {
        self.choices().cmp(other.choices())
    }
}

impl PartialOrd for Path {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl hash::Hash for Path {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.choices().hash(state);
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.choices().fmt(f)
    }
}

#[test]
fn paths_part_at_their_first_difference_however_deep() {
    let straight = (0..40).fold(Path::EMPTY, |path, _| path.with(1).unwrap());
    for depth in 0..40 {
        let aside = straight.first(depth).with(2).unwrap();
        let onward = (0..20).fold(aside, |path, _| path.with(0).unwrap());
        assert_eq!([straight.fork(&aside), onward.fork(&straight)], [Some((1, 2)), Some((2, 1))]);
        // What lies past a path's end is no part of it.
        assert_eq!(onward.first(depth).fork(&straight), None);
    }
}
