//! Choices that people name in flags, links and settings.

use queens_core::strategies::Strategy;
use queens_core::{Algorithm, Bug, Symmetry};

/// One of a few choices, each with a name that never changes.
pub trait Named: Copy + PartialEq + 'static {
    /// Every choice, in the order in which it is offered.
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    /// The choice with that name, in any letter case, or else a list of the names.
    fn from_name(name: &str) -> Result<Self, String> {
        Self::among(Self::ALL, name)
    }

    /// The same among only some.
    fn among(choices: &[Self], name: &str) -> Result<Self, String> {
        let name = name.trim().replace('_', "-");
        let found = choices.iter().find(|choice| choice.name().eq_ignore_ascii_case(&name));
        found
            .copied()
            .ok_or_else(|| Vec::from_iter(choices.iter().map(|choice| choice.name())).join(", "))
    }

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|choice| choice.name()).collect()
    }

    fn next(self) -> Self {
        let mut from_here = Self::ALL.iter().skip_while(|choice| **choice != self);
        *from_here.nth(1).unwrap_or(&Self::ALL[0])
    }
}

/// Implements [`Named`] for an enum, given `Variant = "name"` for each variant.
#[macro_export]
macro_rules! named {
    ($choice:ty { $($variant:ident = $name:literal),+ $(,)? }) => {
        impl $crate::Named for $choice {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }
    };
}

/// Defines a choice and the names of its variants in one list.
#[macro_export]
macro_rules! named_enum {
    ($(#[$outer:meta])* $choice:ident: $($(#[$inner:meta])* $variant:ident = $name:literal),+ $(,)?) => {
        $(#[$outer])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
        pub enum $choice { $($(#[$inner])* $variant),+ }
        $crate::named!($choice { $($variant = $name),+ });
    };
}

named!(Algorithm { Recursive = "recursive", Iterative = "iterative" });
named!(Symmetry {
    Identity = "identity",
    QuarterTurn = "quarter-turn",
    HalfTurn = "half-turn",
    ThreeQuarterTurn = "three-quarter-turn",
    FlipLeftRight = "flip-left-right",
    FlipTopBottom = "flip-top-bottom",
    FlipDiagonal = "flip-diagonal",
    FlipAntidiagonal = "flip-antidiagonal",
});
named!(Bug {
    NoDiagonalTest = "no-diagonal-test",
    OneDiagonalOnly = "one-diagonal-only",
    MarksNeverUndone = "marks-never-undone",
    InvertedTest = "inverted-test",
    NoBaseCase = "no-base-case",
});
named!(Strategy {
    Permutations = "permutations",
    Backtracking = "backtracking",
    ForwardChecking = "forward-checking",
    Mrv = "mrv",
    LasVegas = "las-vegas",
    HillClimbing = "hill-climbing",
    MinConflicts = "min-conflicts",
    Annealing = "annealing",
    Genetic = "genetic",
});
