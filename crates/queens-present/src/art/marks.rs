//! The signs drawn over and under the pieces, the same in every style.

use super::svg::Svg;

macro_rules! marks {
    ($($(#[$doc:meta])* $mark:ident = $file:literal,)+) => {
        named_enum! {
            /// A drawing in `assets/marks`.
            Mark: $($(#[$doc])* $mark = $file),+
        }

        impl Mark {
            pub fn svg(self) -> Svg {
                let text = match self {
                    $(Self::$mark => include_str!(asset!("marks/", $file, ".svg")),)+
                };
                Svg::built_in(text)
            }
        }
    };
}

marks! {
    /// Behind the attacking queen.
    Attacker = "attacker",
    /// The line of attack; it is stretched along its length.
    Beam = "beam",
    /// The head of the line of attack, pointing right.
    Arrowhead = "arrowhead",
    /// On the square of a queen who has just been lifted.
    Lift = "lift",
    /// Behind each queen of a solution.
    Glory = "glory",
    /// Thrown up when a solution is found.
    Sparkle = "sparkle",
    /// On a square that a queen attacks.
    Attacked = "attacked",
    /// On a square with a breakpoint.
    Breakpoint = "breakpoint",
    /// Behind a queen who is too small to stand out by herself.
    Backing = "backing",
    Blocked = "blocked",
    /// On a fixed queen.
    Lock = "lock",
    /// The square that the keyboard is on.
    Focus = "focus",
    /// A square that works, or a right answer.
    Good = "good",
    Wrong = "wrong",
}
