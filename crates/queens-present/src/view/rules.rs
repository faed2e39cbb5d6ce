//! Which views each mode can show.

use super::names::{Method, ModeName, Switch};
use super::spec::{Fault, Key, Refusal, ViewSpec, bug_number};
use crate::code::Form;
use crate::position::add_squares;
use crate::problems::{Instance, ProblemName};
use crate::strategies::Growth;
use crate::text::{Named, Phrase};
use queens_core::strategies::Strategy::{self, *};
use queens_core::{Position, Size};
use std::ops::RangeInclusive;

/// Below 4 some bugs do not show; above 8 one of them prints for too long.
pub const BUG_SIZES: RangeInclusive<usize> = 4..=8;
/// Of each other problem that has any.
pub const BUGS_OF_A_PROBLEM: usize = 2;
pub const ENTRANTS: RangeInclusive<usize> = 2..=4;
pub const PREDICT_TOPICS: &[Strategy] =
    &[Backtracking, ForwardChecking, Mrv, HillClimbing, MinConflicts];
/// Predict needs its cursor at once, so it cannot begin further in than a moment's search.
pub const LATEST_PREDICT_STEP: u64 = 1_000_000;

impl ModeName {
    /// What it can show beside the board, or on it. Predict of another strategy has that one's.
    pub const fn switches(self) -> &'static [Switch] {
        use Switch::{Attacks, Code, Solutions, Stack, Tree};
        match self {
            Self::Watch | Self::Predict | Self::Lesson => &Switch::BESIDE_THE_BOARD,
            Self::Try => &[Attacks],
            Self::Bug => &[Stack, Attacks],
            Self::Program => &[Code, Stack, Tree, Solutions, Attacks],
            Self::Strategy => &[Code],
            Self::Check | Self::Class | Self::Race | Self::Growth => &[],
        }
    }

    /// Whether it can show another problem than queens.
    pub fn takes_problems(self) -> bool {
        matches!(self, Self::Watch | Self::Try | Self::Predict | Self::Race)
    }

    /// Find the bug has programs for only some of them.
    pub fn takes(self, problem: ProblemName) -> bool {
        use ProblemName::{Maze, Permutations, Queens, Subsets, Sudoku};
        self.takes_problems()
            || problem == Queens
            || (self == Self::Bug && [Permutations, Subsets, Maze, Sudoku].contains(&problem))
    }

    /// As [`Self::switches`], for another problem.
    pub const fn switches_of_a_problem(self) -> &'static [Switch] {
        match self {
            Self::Watch | Self::Predict => {
                &[Switch::Code, Switch::Stack, Switch::Tree, Switch::Solutions]
            }
            Self::Bug => &[Switch::Stack],
            _ => &[],
        }
    }

    /// The size that it begins with, if it takes no positions. Otherwise it begins with Watch's.
    pub fn own_size(self) -> Option<Size> {
        match self {
            Self::Bug | Self::Program => Size::new(4).ok(),
            Self::Check | Self::Class | Self::Growth => Some(Size::default()),
            _ => None,
        }
    }
}

impl ViewSpec {
    /// Its position as it is seen, once the whole view is known. `size` is the reader's own.
    pub fn check(&self, size: Size) -> Result<Position, Refusal> {
        self.check_size()?;
        self.check_problem()?;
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

    /// `None` for queens. The view has been checked.
    pub fn instance(&self) -> Option<Instance> {
        self.request.open().ok()?
    }

    fn check_problem(&self) -> Result<(), Refusal> {
        let opened = self.request.open().map_err(|(part, why)| {
            (Key::from_name(part).unwrap_or(Key::Problem), Fault::Other(why))
        });
        let Some(instance) = opened? else { return Ok(()) };
        if !self.mode.takes(instance.problem())
            || (self.mode == ModeName::Race && instance.about().cuts.is_empty())
        {
            return Err((Key::Problem, Fault::Other(Phrase::new("problem-mode"))));
        }
        if self.mode == ModeName::Bug && self.bug.map(bug_number) > Some(BUGS_OF_A_PROBLEM) {
            return Err((Key::Bug, Fault::outside(1..=BUGS_OF_A_PROBLEM)));
        } else if self.mode == ModeName::Bug && self.request.instance.is_some() {
            return Err((Key::Instance, Fault::Other(Phrase::new("bug-own-instance"))));
        }
        let of_queens = [Key::Size, Key::Place, Key::Block, Key::Strategy, Key::Runs];
        match of_queens.into_iter().find(|key| !self.get(*key).is_null()) {
            Some(key) => Err((key, Fault::Other(self.request.lacks(key.name())))),
            None => Ok(()),
        }
    }

    /// Those that its mode opens with.
    pub fn usual_panels(&self) -> &'static [Switch] {
        match self.mode {
            ModeName::Predict if self.request.is_for_queens() => &[Switch::Stack],
            ModeName::Program => &[Switch::Code, Switch::Stack],
            _ => &[],
        }
    }

    pub fn can_show(&self, switch: Switch) -> bool {
        if !self.request.is_for_queens() {
            return self.mode.switches_of_a_problem().contains(&switch);
        }
        let is_of_another = self.mode == ModeName::Predict && !self.is_of_backtracking();
        if is_of_another { ModeName::Strategy } else { self.mode }.switches().contains(&switch)
    }

    /// Whether a lesson's scene of this view opens with that on.
    pub fn opens_with(&self, switch: Switch) -> bool {
        let (usual, is_both) = (self.usual_panels(), self.method == Some(Method::Both));
        let has_code = self.form != Form::default() || usual.contains(&Switch::Code);
        let shows_both = is_both && !has_code && usual.is_empty();
        let is_implied = match switch {
            Switch::Code => has_code || shows_both,
            Switch::Stack => shows_both || usual.contains(&switch),
            _ => false,
        };
        self.can_show(switch) && self.switches.get(&switch).copied().unwrap_or(is_implied)
    }

    pub fn is_of_backtracking(&self) -> bool {
        self.strategies.iter().all(|it| *it == Backtracking)
    }
}
