//! Reads what a student's program printed, and says what is wrong with it.
//!
//! | stage | files | result |
//! |---|---|---|
//! | clean | `html`, `lines` | plain text |
//! | split | `lines`, `pieces`, `gather` | blocks that might be solutions, for one way of drawing boards |
//! | propose | `ways`, `numbering` | the ways in which the start of the file might be read |
//! | choose | `reading` | the one that explains the most |
//! | sort | `sorting` | which blocks are answers, and which only stand around them |
//! | judge | `judge`, `mistakes` | a finding for each wrong answer |
//! | grade | `remarks`, `grading` | passed, failed or needs a look, given the rest of the text |
//!
//! Blocks pass from `gather` to `judge` in batches, so memory grows only with the different boards.

mod block;
mod gather;
mod grading;
mod grid;
mod html;
mod judge;
mod limits;
mod lines;
mod marking;
mod mistakes;
mod numbering;
mod numbers;
mod pieces;
mod places;
mod reading;
mod remarks;
mod report;
mod sorting;
mod ways;

pub use limits::{Expectations, LARGEST_ANSWERS_FILE};
pub use marking::{Cause, Expect, Grade, Marking, Offer, Task};
#[cfg(feature = "art")]
pub(crate) use mistakes::classic;
pub use report::{Fault, Finding, Layout, Missing, Mistake, Place, Report};

use crate::read::grid::tidy;
use crate::text::{Decoder, Phrase};
use judge::Judge;
use limits::LARGEST_COMPLETE;
use reading::Reading;

/// Checks one file. An error means that it could not be checked at all.
pub fn check(bytes: Vec<u8>, expected: Expectations) -> Result<Report, Phrase> {
    Decoder::default().check(bytes, expected)
}

impl Decoder {
    /// [`check`], with this decoder.
    pub fn check(self, bytes: Vec<u8>, expected: Expectations) -> Result<Report, Phrase> {
        Ok(self.mark(bytes, expected.into())?.report)
    }

    /// [`Self::check`], with a grade and the reasons for it.
    pub fn mark(self, bytes: Vec<u8>, task: Task) -> Result<Marking, Phrase> {
        let (text, encoding) = self.decode(bytes)?;
        let mut marking = mark_text(text, task)?;
        marking.report.encoding = encoding;
        Ok(marking)
    }

    /// The text of a file, which may have been typed into a web form.
    pub fn plain_text(self, bytes: Vec<u8>) -> Result<String, Phrase> {
        Ok(html::as_text(self.decode(bytes)?.0))
    }
}

pub(crate) fn mark_text(text: String, task: Task) -> Result<Marking, Phrase> {
    let text = tidy(lines::with_plain_numbers(html::as_text(text)));
    let (reading, blocks) = Reading::of(&text, task);
    if task.needs_total() && reading.size > LARGEST_COMPLETE {
        let refusal = Phrase::new("check-all-too-large").with("n", reading.size);
        return Err(refusal.with("largest", LARGEST_COMPLETE));
    }
    let (mut judge, mut aside) =
        (Judge::new(&reading, task.most_offers), sorting::Aside::default());
    reading.each_batch(&text, blocks, |mut batch| {
        sorting::keep_answers(&mut batch, &reading, &mut aside);
        judge.take(&batch)
    })?;
    let is_read = |line| judge.has_read(line) || aside.has_grid_on(line);
    let remarks = remarks::Remarks::of(&text, is_read, reading.size);
    Ok(grading::grade(judge, &remarks, aside, task))
}
