//! Reads what a student's program printed, and says what is wrong with it.
//!
//! | stage | files | result |
//! |---|---|---|
//! | clean | `html`, `lines` | plain text |
//! | split | `lines`, `pieces`, `gather` | blocks that might be solutions, for one way of drawing boards |
//! | propose | `ways`, `numbering` | the ways in which the start of the file might be read |
//! | choose | `reading` | the one that explains the most |
//! | sort | `sorting` | which blocks are answers, and which only stand around them |
//! | judge | `judge`, `classic` | a finding for each wrong answer |
//! | grade | `statement`, `remarks`, `grading` | passed, failed or needs a look, given the rest of the text |
//!
//! Blocks pass from `gather` to `judge` in batches, so memory grows only with the different boards.

mod asked;
mod block;
mod classic;
mod findings;
mod gather;
mod grading;
mod grid;
mod html;
mod judge;
mod limits;
mod lines;
mod marking;
mod mistake;
mod numbering;
mod numbers;
mod picture;
mod pieces;
mod places;
mod reading;
mod remarks;
mod sorting;
mod statement;
mod ways;

pub use asked::{Asked, Expect};
pub(crate) use classic::classic;
pub use findings::{Fault, Finding, Layout, Place};
pub use html::as_text;
pub use limits::LARGEST_ANSWERS_FILE;
pub(crate) use lines::is_prose;
pub use marking::{Grade, Marking, Offer};
pub use mistake::Mistake;
pub(crate) use statement::Statement;

use judge::Judge;
use limits::LARGEST_COMPLETE;
use queens_present::grid::tidy;
use queens_present::{Decoded, Phrase};
use reading::Reading;

/// An error means that the file could not be checked at all.
pub fn mark(Decoded { text, encoding, doubt }: Decoded, asked: Asked) -> Result<Marking, Phrase> {
    let text = tidy(lines::with_plain_numbers(html::as_text(text)));
    let (reading, blocks) = Reading::of(&text, asked);
    if asked.needs_total() && reading.size > LARGEST_COMPLETE {
        let refusal = Phrase::new("check-all-too-large").with("n", reading.size);
        return Err(refusal.with("largest", LARGEST_COMPLETE));
    }
    let (mut judge, mut aside) =
        (Judge::new(&reading, asked.most_offers), sorting::Aside::default());
    reading.each_batch(&text, blocks, |mut batch| {
        sorting::keep_answers(&mut batch, &reading, &mut aside);
        judge.take(&batch)
    })?;
    let is_read = |line| judge.has_read(line) || aside.has_grid_on(line);
    let remarks = remarks::Remarks::of(&text, is_read, reading.size);
    Ok(Marking { encoding, ..grading::grade(judge, &remarks, aside, asked, doubt) })
}
