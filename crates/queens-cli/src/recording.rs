//! What `queens render` draws of a recorded program.

use crate::outcome::{Failure, english};
use queens_judge::explain::{Explained, Options, Replay};
use queens_present::export::Subject;
use queens_present::{Decoder, Words, grouped, read_up_to};
use queens_run::LARGEST_RECORDING;
use std::path::Path;

pub fn open(path: &Path, decoder: Decoder) -> Result<Explained, Failure> {
    let in_file = |why: String| Failure::in_file(path, why);
    let bytes =
        read_up_to(path, LARGEST_RECORDING as u64 + 1).map_err(|it| in_file(it.to_string()))?;
    if !Explained::can_open("", &bytes) {
        return Err(in_file("this is no recording; make one with `queens explain --save`".into()));
    }
    Explained::open(bytes, decoder, &Options::default()).map_err(|it| in_file(it.text(&english())))
}

/// One step or, with a `range`, the board's changes: from a step, and so many or up to the wrong step.
pub fn subject(
    explained: Explained,
    step: Option<u64>,
    range: Option<(u64, Option<u64>)>,
    words: &Words,
) -> Result<Subject, Failure> {
    let (last, wrong) =
        (explained.last_step(), explained.explanation.diagnosis.step.map(|it| it as u64));
    let first = range.map(|(first, _)| first).or(step).or(wrong).unwrap_or(last);
    if first > last {
        return Err(Failure::Input(format!("the recording has {} steps", grouped(last))));
    }
    let changes = Replay::new(explained.into()).board_changes(first);
    let mut frames = changes.map(|run| (run.picture(), run.sentence(words), run.step() as u64));
    Ok(match range {
        Some((_, Some(count))) => {
            Subject::boards(frames.take(count.try_into().unwrap_or(usize::MAX)))?
        }
        Some(_) => Subject::boards(
            frames.take_while(|it| it.2 <= wrong.filter(|it| *it >= first).unwrap_or(last)),
        )?,
        None => frames
            .next()
            .map(|(board, sentence, _)| Subject::board(board, Some(sentence)))
            .ok_or(Failure::Input("the recording is empty".into()))?,
    })
}
