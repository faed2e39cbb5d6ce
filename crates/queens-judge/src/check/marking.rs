//! All that there is to say about one file of answers, and the words for it.

use super::findings::{Fault, Finding, Layout, Missing};
use super::mistake::Mistake;
use queens_present::{Named, Phrase, Words, grouped};

queens_present::named_enum! {
    #[derive(Default)]
    Grade: Passed = "passed", Failed = "failed",
    /// Neither can be said with certainty.
    #[default] Review = "review"
}

#[derive(Clone, Debug)]
pub struct Offer {
    /// As [`Finding::answer`].
    pub number: usize,
    pub lines: [u32; 2],
    pub layout: Layout,
    /// The row and the column of each queen, counted from 0.
    pub squares: Vec<[i32; 2]>,
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug, Default)]
pub struct Marking {
    pub encoding: &'static str,
    pub layouts: Vec<Layout>,
    /// The empty square and the queen of its grids.
    pub symbols: Option<[String; 2]>,
    /// Whether the first number of each list was taken to be no row.
    pub drops_index: bool,
    /// N, if the file or the teacher tells it.
    pub size: Option<usize>,
    /// The number of the first row, if it writes any solution in numbers.
    pub base: Option<i32>,
    /// The first of the lines that have text and no answer.
    pub passed_over: Vec<u32>,
    /// How many such lines there are.
    pub passed_over_count: u64,
    pub answers: usize,
    /// How many different, correct ones there are among them.
    pub correct: usize,
    pub findings: Vec<Finding>,
    pub finding_count: u64,
    /// Known only if every solution was asked for.
    pub missing: Option<Missing>,

    /// Whether some of its text may be a board that was not understood.
    pub may_be_misread: bool,
    pub grade: Grade,
    /// Why it has that grade, where the findings do not say it all.
    pub reasons: Vec<Phrase>,
    /// What looked like answers, and was not taken for them.
    pub left_out: Vec<Phrase>,
    pub mistake: Option<Mistake>,
    pub offers: Vec<Offer>,
    /// The first answer with a finding.
    pub first_wrong: Option<Offer>,
}

impl Marking {
    /// Whether it has a solution, no finding, and all that was asked for.
    pub fn passes(&self) -> bool {
        let is_complete = self.missing.as_ref().is_none_or(|missing| missing.count == 0);
        self.correct > 0 && self.finding_count == 0 && is_complete
    }

    /// "lists counted from 0; N = 6; UTF-8".
    pub fn reading(&self, words: &Words) -> String {
        let [empty, queen] = self.symbols.clone().unwrap_or_default();
        let layout = |layout: &Layout| {
            let base = ("base", self.base.unwrap_or(1).into());
            let values = [base, ("empty", empty.as_str().into()), ("queen", queen.as_str().into())];
            let is_by_place = *layout == Layout::Grid && empty.is_empty();
            words.with(
                &format!("check-as-{}", if is_by_place { "places" } else { layout.name() }),
                values,
            )
        };
        let mut parts: Vec<String> = self.layouts.iter().map(layout).collect();
        parts
            .extend((self.drops_index && self.answers > 0).then(|| words.get("check-as-numbered")));
        parts.extend(self.size.map(|size| format!("N = {}", grouped(size as u64))));
        parts.push(self.encoding.into());
        parts.join(&words.get("check-separator"))
    }

    /// "line 4: r1c1 and r6c6 share a diagonal."
    pub fn describe(&self, finding: &Finding, words: &Words) -> String {
        let n = self.size.unwrap_or(0);
        let place = |line: u32, answer: usize| {
            let id = if finding.shares_line { "check-answer" } else { "check-line" };
            words.with(id, [("line", line.to_string().into()), ("answer", answer.into())])
        };
        let here = ("place", place(finding.line, finding.answer).into());
        let count = |id, found: &usize| {
            words.with(id, [here.clone(), ("found", found.into()), ("n", n.into())])
        };
        let quote = |id, text: &String| words.with(id, [here.clone(), ("text", text.into())]);
        match &finding.fault {
            Fault::Attack([one, other]) => {
                let names = [("one", one.to_string().into()), ("other", other.to_string().into())];
                let id = match one == other {
                    true => "check-twice".into(),
                    false => format!("check-share-{}", one.shared_with(*other)),
                };
                quote("check-at", &words.with(&id, names))
            }
            Fault::Repeat { line, answer } => quote("check-repeat", &place(*line, *answer)),
            Fault::OffBoard(value) => {
                let base = self.base.unwrap_or(1) as usize;
                let value = if value.abs() == i32::MAX { "…".into() } else { value.to_string() };
                let [first, last] = [("first", base.into()), ("last", (base + n - 1).into())];
                words.with("check-off-board", [here.clone(), ("text", value.into()), first, last])
            }
            Fault::Numbers(found) => count("check-numbers", found),
            Fault::Queens(found) => count("check-queens", found),
            Fault::Rows(found) => count("check-rows", found),
            Fault::Squares(found) => count("check-squares", found),
            Fault::NotANumber(text) => quote("check-not-a-number", text),
            Fault::NotASquare(text) => quote("check-not-a-square", text),
        }
    }

    /// The sentence that ends its report.
    pub fn verdict(&self, words: &Words) -> String {
        let missing = self.missing.as_ref().map_or(0, |it| it.count);
        let id = match self.grade {
            Grade::Review => "check-review",
            Grade::Passed if self.answers == 0 => "check-passed-count",
            Grade::Passed if self.missing.is_some() => "check-passed-all",
            Grade::Passed => "check-passed",
            Grade::Failed if self.finding_count > 0 => "check-failed",
            Grade::Failed if self.answers > 0 && missing > 0 => "check-incomplete",
            Grade::Failed if self.answers == 0 && self.reasons.is_empty() => "check-nothing",
            Grade::Failed => "check-failed-plainly",
        };
        let counts =
            [("correct", self.correct), ("answers", self.answers), ("missing", missing as usize)];
        words.with(id, counts.map(|(name, count)| (name, count.into())))
    }

    /// The one thing most worth saying of it.
    pub fn note(&self, words: &Words) -> String {
        let reason = self.reasons.first().map(|it| it.text(words));
        let finding = self.findings.first().map(|it| self.describe(it, words));
        match self.grade {
            Grade::Passed if self.answers > 0 => self.reading(words),
            _ => self
                .mistake
                .map(|it| it.text(words))
                .or(reason)
                .or(finding)
                .unwrap_or_else(|| self.verdict(words)),
        }
    }
}
