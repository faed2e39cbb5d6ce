//! What is asked for, and one output that gives it.

use super::case::Case;
use super::part::Part;
use queens_present::{Fill, Phrase};

#[derive(Clone, Debug, Default)]
pub struct Task {
    pub parts: Vec<Part>,
    /// What stands for a solution where there is none.
    pub none: Option<String>,
    /// The number of the first row, unless either will do.
    pub base: Option<i32>,
}

/// Why output is not taken to be right.
#[derive(Clone, Debug)]
pub struct Miss {
    pub why: Phrase,
    /// Otherwise it may only have been misread.
    pub is_sure: bool,
}

impl From<Phrase> for Miss {
    fn from(why: Phrase) -> Self {
        Self { why, is_sure: true }
    }
}

impl Task {
    /// One right output, as lists.
    pub fn expected(&self, cases: &[Case]) -> String {
        self.expected_from(cases, self.base.unwrap_or(1))
    }

    pub(super) fn expected_from(&self, cases: &[Case], base: i32) -> String {
        let mut lines = Vec::new();
        for case in cases {
            let mut none = self.none.clone();
            for part in &self.parts {
                // A position is typed in row by row, and is most often searched so.
                let own = case.lines(*part, base, Fill::Rows);
                lines.extend(none.take_if(|_| own.is_empty()));
                lines.extend(own);
            }
        }
        lines.join("\n")
    }
}
