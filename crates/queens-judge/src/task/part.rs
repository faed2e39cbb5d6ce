//! The things that a program may be asked to print.

use crate::check::Expect;
use queens_present::Words;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Part {
    /// So many different solutions, whichever they are.
    Any(usize),
    /// So many, in lexicographic order.
    First(usize),
    All,
    /// One of each symmetry class.
    Unique,
    Count,
    /// Whether there is a solution. It is not asked of queens.
    Exists,
}

impl From<Expect> for Part {
    fn from(expect: Expect) -> Self {
        match expect {
            Expect::All => Self::All,
            Expect::One => Self::Any(1),
            Expect::Unique => Self::Unique,
            Expect::Count => Self::Count,
        }
    }
}

impl TryFrom<String> for Part {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let number =
            |word: &str| word.parse().ok().filter(|count| (1..=Self::MOST).contains(count));
        let part = match Vec::from_iter(text.to_lowercase().split_whitespace())[..] {
            ["one"] => Some(Self::Any(1)),
            ["any", count] => number(count).map(Self::Any),
            ["first"] => Some(Self::First(1)),
            ["first", count] => number(count).map(Self::First),
            ["all"] => Some(Self::All),
            ["unique"] => Some(Self::Unique),
            ["count"] => Some(Self::Count),
            ["exists"] => Some(Self::Exists),
            _ => None,
        };
        part.ok_or(text)
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any(1) => write!(f, "one"),
            Self::Any(count) => write!(f, "any {count}"),
            Self::First(1) => write!(f, "first"),
            Self::First(count) => write!(f, "first {count}"),
            Self::All => write!(f, "all"),
            Self::Unique => write!(f, "unique"),
            Self::Count => write!(f, "count"),
            Self::Exists => write!(f, "exists"),
        }
    }
}

impl From<Part> for String {
    fn from(part: Part) -> Self {
        part.to_string()
    }
}

impl Part {
    /// The largest K of `first K`.
    pub const MOST: usize = 10_000;

    /// The largest board for which it is quickly known, and fits in a program's output.
    pub fn largest_size(self) -> usize {
        match self {
            Self::All | Self::Unique => 12,
            Self::Count | Self::Any(101..) | Self::First(101..) => 16,
            Self::Any(_) | Self::First(_) | Self::Exists => 32,
        }
    }

    /// Whether a program that gives those parts has done this one, or more.
    pub fn is_among(self, given: &[Self]) -> bool {
        given.iter().any(|part| match (self, *part) {
            (Self::Any(asked), Self::Any(count) | Self::First(count)) => count >= asked,
            (Self::Any(_) | Self::First(_), Self::All) | (Self::Any(1), Self::Unique) => true,
            (asked, part) => asked == part,
        })
    }

    /// "the first 3 solutions, and then the number of solutions".
    pub fn describe(parts: &[Self], words: &Words) -> String {
        let text = |part: &Self| match *part {
            Self::Any(count @ 2..) => words.with("part-any", [("count", count.into())]),
            Self::First(count @ 2..) => words.with("part-first-few", [("count", count.into())]),
            part => words.get(&format!("part-{part}")),
        };
        Vec::from_iter(parts.iter().map(text)).join(&words.get("part-then"))
    }
}

#[test]
fn a_part_is_read_as_it_is_written() {
    for name in ["one", "any 3", "first", "first 3", "all", "unique", "count"] {
        assert_eq!(Part::try_from(name.to_owned()).unwrap().to_string(), name);
    }
    for name in ["", "first 0", "first three", "every"] {
        assert!(Part::try_from(name.to_owned()).is_err(), "{name}");
    }
}
