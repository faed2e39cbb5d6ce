//! What a teacher asks of a file, and the grade that it gets.

use super::limits::Expectations;
use super::report::{Fault, Layout, Mistake, Report};
use crate::text::{Named, Phrase, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    All,
    One,
    /// One of each symmetry class.
    Unique,
    Count,
}

named!(Expect { All = "all", One = "one", Unique = "unique", Count = "count" });

#[derive(Clone, Copy, Debug, Default)]
pub struct Task {
    pub size: Option<usize>,
    pub base: Option<i32>,
    pub expect: Option<Expect>,
    /// How many answers to keep as they were read.
    pub most_offers: usize,
}

impl Task {
    pub(super) fn needs_total(self) -> bool {
        self.expect.is_some_and(|it| it != Expect::One)
    }
}

impl From<Expectations> for Task {
    fn from(Expectations { size, base, wants_all }: Expectations) -> Self {
        Self { size, base, expect: wants_all.then_some(Expect::All), most_offers: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Passed,
    Failed,
    /// Neither can be said with certainty.
    Review,
}

named!(Grade { Passed = "passed", Failed = "failed", Review = "review" });

/// Every mistake that has a name, whether output or a recording shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    NoRowTest,
    NoDiagonalTest,
    OneDiagonalOnly,
    NeighbourDiagonalOnly,
    KeptAttackedQueen,
    MarksNeverUndone,
    NeverBacktracks,
    StopsAtFirst,
    SkipsSafeSquare,
    OneArrayShared,
    ResultLost,
    RepeatsSolutions,
    NoSearch,
    OneOfEachClass,
}

named!(Cause {
    NoRowTest = "no-row-test",
    NoDiagonalTest = "no-diagonal-test",
    OneDiagonalOnly = "one-diagonal-only",
    NeighbourDiagonalOnly = "neighbour-diagonal-only",
    KeptAttackedQueen = "kept-attacked-queen",
    MarksNeverUndone = "marks-never-undone",
    NeverBacktracks = "never-backtracks",
    StopsAtFirst = "stops-at-first",
    SkipsSafeSquare = "skips-safe-square",
    OneArrayShared = "one-array-shared",
    ResultLost = "result-lost",
    RepeatsSolutions = "repeats-solutions",
    NoSearch = "no-search",
    OneOfEachClass = "one-of-each-class",
});

impl Cause {
    pub fn text(self, words: &Words) -> String {
        words.get(&format!("mistake-{}", self.name()))
    }

    /// The same in the older, shorter list.
    pub(super) fn released(self) -> Option<Mistake> {
        let bugs = queens_core::Bug::ALL.iter().copied().map(Mistake::Bug);
        let others = [Mistake::OneArrayShared, Mistake::StopsAtFirst, Mistake::OneOfEachClass];
        bugs.chain(others).find(|it| it.name() == self.name())
    }
}

/// An answer as it was read.
#[derive(Clone, Debug)]
pub struct Offer {
    /// As [`super::Finding::answer`].
    pub number: usize,
    pub lines: [u32; 2],
    pub layout: Layout,
    /// The row and the column of each queen, counted from 0.
    pub squares: Vec<[i32; 2]>,
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug)]
pub struct Marking {
    pub report: Report,
    pub grade: Grade,
    /// Why it has that grade, where the findings do not say it all.
    pub reasons: Vec<Phrase>,
    /// What looked like answers, and was not taken for them.
    pub left_out: Vec<Phrase>,
    pub cause: Option<Cause>,
    pub offers: Vec<Offer>,
    /// The first answer with a finding.
    pub first_wrong: Option<Offer>,
}

impl Marking {
    /// The sentence that ends its report.
    pub fn verdict(&self, words: &Words) -> String {
        let report = &self.report;
        let missing = report.missing.as_ref().map_or(0, |it| it.count);
        let id = match self.grade {
            Grade::Review => "check-review",
            Grade::Passed if report.answers == 0 => "check-passed-count",
            Grade::Passed if report.missing.is_some() => "check-passed-all",
            Grade::Passed => "check-passed",
            Grade::Failed if report.finding_count > 0 => "check-failed",
            Grade::Failed if report.answers > 0 && missing > 0 => "check-incomplete",
            Grade::Failed if report.answers == 0 && self.reasons.is_empty() => "check-nothing",
            Grade::Failed => "check-failed-plainly",
        };
        let counts = [
            ("correct", report.correct),
            ("answers", report.answers),
            ("missing", missing as usize),
        ];
        words.with(id, counts.map(|(name, count)| (name, count.into())))
    }

    /// The one thing most worth saying of it.
    pub fn note(&self, words: &Words) -> String {
        let reason = self.reasons.first().map(|it| it.text(words));
        let finding = self.report.findings.first().map(|it| self.report.describe(it, words));
        match self.grade {
            Grade::Passed if self.report.answers > 0 => self.report.reading(words),
            _ => self
                .cause
                .map(|it| it.text(words))
                .or(reason)
                .or(finding)
                .unwrap_or_else(|| self.verdict(words)),
        }
    }
}
