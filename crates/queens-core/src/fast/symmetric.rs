//! Splits a branch so that only one of each set of turns and flips is searched.
//!
//! The empty board has all eight symmetries. Its middle columns and rows, a cross, map onto one
//! another under them, so the ways to fill the cross fall into sets that have equally many
//! solutions. The least of each set is kept, and stands for the others. Nearly all that are kept
//! have no symmetry left, so no solution below them needs to be tested for any.

use super::branch::{Branch, Rank};
use crate::board::{Position, Square, Symmetry};

/// A column maps onto at most one other column and two rows.
const MOST_RANKS: usize = 4;

/// A branch that stands for several.
#[derive(Clone, Debug)]
pub struct Orbit {
    pub branch: Branch,
    /// How many branches have as many solutions as this one, and are not searched.
    pub weight: u64,
    /// A bit for each of [`Symmetry::ALL`] that maps the branch onto itself.
    symmetries: u8,
}

impl Orbit {
    pub fn of(position: &Position) -> Option<Self> {
        let (size, n) = (position.size(), position.size().get());
        let keeps = |symmetry: Symmetry| {
            let is_kept =
                |square| position.content(square) == position.content(symmetry.image(square, n));
            size.squares().all(is_kept)
        };
        let symmetries =
            Symmetry::ALL.into_iter().rev().fold(0, |set, it| set << 1 | u8::from(keeps(it)));
        Some(Self { branch: Branch::of(position)?, weight: 1, symmetries })
    }

    /// With no use made of any symmetry that it has.
    pub fn alone(self) -> Self {
        Self { symmetries: 1, ..self }
    }

    /// How many of the eight it has.
    pub fn symmetry_count(&self) -> u32 {
        self.symmetries.count_ones()
    }

    fn symmetries(&self) -> impl Iterator<Item = (usize, Symmetry)> {
        Symmetry::ALL.into_iter().enumerate().filter(|(bit, _)| self.symmetries >> bit & 1 == 1)
    }

    /// Adds the orbits into which this one falls when its innermost ranks are filled. A full board
    /// falls into itself.
    pub fn split(&self, parts: &mut Vec<Self>) {
        let Some(first) = self.branch.innermost_rank() else { return parts.push(self.clone()) };
        let mut ranks = vec![first];
        for (_, symmetry) in self.symmetries() {
            let image = image_of(first, symmetry, self.branch.n);
            ranks.extend((!ranks.contains(&image)).then_some(image));
        }
        let choices: Vec<(Rank, Vec<Square>)> =
            ranks.into_iter().map(|rank| (rank, self.branch.squares_in(rank).collect())).collect();
        self.fill(&choices, &mut Vec::with_capacity(MOST_RANKS), parts);
    }

    /// Like [`Self::split`], for an empty board of even size, but most parts have only one queen.
    ///
    /// Of the queens in the cross, take the one who is furthest from the middle. A turn or a flip puts
    /// her in the upper half of the right-hand middle column, and the others must then be nearer. As far
    /// out, she attacks all but her own three turns; where those are taken, she is the first of them.
    pub fn split_by_furthest(&self, parts: &mut Vec<Self>) {
        let (n, middle) = (self.branch.n, self.branch.n / 2);
        for row in 0..middle - 1 {
            let turns: [Square; 4] =
                std::array::from_fn(|it| Symmetry::ALL[it].image(Square::at(middle, row), n));
            // How many of her turns are taken in a row; and two that are opposite.
            for (taken, symmetries) in
                [(&[0][..], 0b1), (&[0, 1, 2], 0b1), (&[0, 2], 0b101), (&[0, 1, 2, 3], 0b1111)]
            {
                let mut branch = self.branch.clone();
                let is_in_cross = |index: usize| index == middle || index + 1 == middle;
                let is_far = |index: usize| index <= row || index + row + 1 >= n;
                let is_kept = |it: Square| {
                    taken.iter().any(|turn| turns[*turn] == it)
                        || (taken.len() == 1 && it == turns[1])
                };
                for (col, row) in (0..n * n).map(|it| (it / n, it % n)) {
                    let is_out =
                        (is_in_cross(col) && is_far(row)) || (is_in_cross(row) && is_far(col));
                    branch.allowed[col] &=
                        !(u32::from(is_out && !is_kept(Square::at(col, row))) << row);
                }
                let Some(branch) =
                    taken.iter().try_fold(branch, |branch, turn| branch.with(turns[*turn]))
                else {
                    continue;
                };
                parts.push(Self {
                    branch,
                    weight: 8 / u64::from(u8::count_ones(symmetries)),
                    symmetries,
                });
            }
        }
    }

    fn fill(&self, ranks: &[(Rank, Vec<Square>)], queens: &mut Vec<Square>, parts: &mut Vec<Self>) {
        let Some(((rank, squares), rest)) = ranks.split_first() else {
            return parts.extend(self.part_with(queens));
        };
        if queens.iter().any(|queen| rank.holds(*queen)) {
            return self.fill(rest, queens, parts);
        }
        for &square in squares {
            if !queens.iter().any(|queen| queen.attacks(square)) {
                queens.push(square);
                self.fill(rest, queens, parts);
                queens.pop();
            }
        }
    }

    /// `None` unless these queens are the least of their images.
    fn part_with(&self, queens: &[Square]) -> Option<Self> {
        let key = |symmetry: Symmetry| {
            let mut key = [0; MOST_RANKS];
            for (code, queen) in key.iter_mut().zip(queens) {
                let image = symmetry.image(*queen, self.branch.n);
                *code = (image.col.index() << 5 | image.row.index()) as u16;
            }
            key.sort_unstable();
            key
        };
        let (own, mut symmetries) = (key(Symmetry::Identity), 1u8);
        for (bit, symmetry) in self.symmetries().skip(1) {
            let image = key(symmetry);
            if image < own {
                return None;
            }
            symmetries |= u8::from(image == own) << bit;
        }
        let branch =
            queens.iter().try_fold(self.branch.clone(), |branch, queen| branch.with(*queen))?;
        let weight = self.weight * u64::from(self.symmetry_count() / symmetries.count_ones());
        Some(Self { branch, weight, symmetries })
    }
}

fn image_of(rank: Rank, symmetry: Symmetry, n: usize) -> Rank {
    let ends = [0, n - 1].map(|end| match rank {
        Rank::Col(col) => Square::at(col, end),
        Rank::Row(row) => Square::at(end, row),
    });
    let [one, other] = ends.map(|end| symmetry.image(end, n));
    if one.col == other.col { Rank::Col(one.col.index()) } else { Rank::Row(one.row.index()) }
}
