//! The sizes around the usual ones. What goes wrong there is a remark, since few courses ask for them.

use super::answers::Outcome;
use super::other_input;
use super::plain::{Runs, Start};
use super::recording::Remark;
use queens_present::Phrase;
use queens_run::{How, Trial};

const SMALL: [usize; 3] = [1, 2, 3];
const LARGE: usize = 9;
/// They are not worth a long wait.
const SECONDS: u32 = 2;

/// Adds to the sizes that are right, and to the remarks.
pub fn try_them<E: From<Phrase>>(runs: &mut Runs<E>, start: &Start) -> Result<(), E> {
    let is_quick = runs.right.contains(&(LARGE - 1));
    for size in SMALL.into_iter().chain(is_quick.then_some(LARGE)) {
        let (header, trial) = runs.plan(start, size);
        let plain = runs.make(&header, Trial { seconds: trial.seconds.min(SECONDS), ..trial })?;
        let plain = other_input::settle(runs, plain)?;
        let (ending, outcome) = (&plain.recording.ending, plain.answers.outcome);
        // It may refuse that size with a status of failure, or take another in its place.
        let is_that_size = plain.answers.size.is_some_and(|own| own.get() == size);
        let is_remarkable = match ending.how {
            _ if plain.recording.wants_more_input && !plain.is_sound() => false,
            How::Crashed | How::Recursion => true,
            How::Finished if !is_that_size || !ending.message.is_empty() => false,
            How::Finished => !plain.is_sound() && outcome != Outcome::Unread,
            How::Time | How::Output | How::Memory => size != LARGE,
            How::Compile | How::Needs | How::Call => false,
        };
        if is_remarkable {
            runs.remarks.push(Remark {
                size,
                how: ending.how,
                line: ending.line,
                error: ending.message.clone(),
            });
        } else if plain.is_sound()
            && is_that_size
            && !ending.is_limit()
            && ending.message.is_empty()
        {
            runs.right.push(size);
        }
    }
    Ok(())
}
