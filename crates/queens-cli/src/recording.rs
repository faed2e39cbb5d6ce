//! What `queens render` draws of a recorded program.

use crate::outcome::{Failure, english};
use queens_judge::explain::{Explained, Options, Replay};
use queens_present::export::{OfProblem, Subject};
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
    if !explained.is_drawn() {
        return Err(Failure::Input(
            "its problem is not known, so it has no picture; watch its calls with queens-viz"
                .into(),
        ));
    }
    let is_of_queens = explained.is_of_queens();
    let (count, end) = match range {
        Some((_, Some(count))) => (count.try_into().unwrap_or(usize::MAX), last),
        Some(_) => (usize::MAX, wrong.filter(|it| *it >= first).unwrap_or(last)),
        None => (1, last),
    };
    let runs = Replay::new(explained.into())
        .board_changes(first)
        .take(count)
        .take_while(|run| run.step() as u64 <= end);
    if !is_of_queens {
        let frame = |run: Replay| {
            Some((run.search()?, run.sentence(words), range.map(|_| run.step() as u64)))
        };
        return Ok(OfProblem::recorded(runs.filter_map(frame))?.into());
    }
    let mut frames = runs.map(|run| (run.picture(), run.sentence(words), run.step() as u64));
    match range {
        Some(_) => Ok(Subject::boards(frames)?),
        None => frames
            .next()
            .map(|(board, sentence, _)| Subject::board(board, Some(sentence)))
            .ok_or(Failure::Input("the recording is empty".into())),
    }
}
