//! Her run and the mended one side by side, from one change of the board to the next, until they part.

use super::explained::Explained;
use super::replay::Replay;
use queens_core::{Event, Phase, Progress, Run};
use queens_present::Words;
use std::sync::Arc;

#[derive(Clone)]
pub struct Comparison {
    /// Hers is first.
    pub runs: [Replay; 2],
    progress: Progress,
}

impl Comparison {
    pub fn new(hers: Arc<Explained>, mended: Arc<Explained>) -> Self {
        Self { runs: [hers, mended].map(Replay::new), progress: Progress::default() }
    }

    fn are_boards_alike(&self) -> bool {
        let [hers, mended] = self
            .runs
            .each_ref()
            .map(|run| (run.progress().phase(), run.progress().path(), run.moves()));
        hers == mended
    }

    fn are_outputs_alike(&self) -> bool {
        let [hers, mended] = &self.runs;
        hers.output() == mended.output() && hers.result() == mended.result()
    }

    pub fn sentence(&self, words: &Words) -> String {
        let [hers, mended] = self.runs.each_ref().map(|run| run.told(words));
        let id = match (self.are_boards_alike(), self.are_outputs_alike()) {
            _ if self.progress.step() == 0 => return words.get("compare-start"),
            (true, true) => return hers,
            (true, false) => "compare-outputs",
            (false, _) => "compare-parts",
        };
        words.with(id, [("hers", hers.into()), ("mended", mended.into())])
    }
}

impl Run for Comparison {
    type Solver = ();

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn event(&self) -> Option<Event> {
        self.runs[0].event()
    }

    fn take_step(&mut self) {
        for run in &mut self.runs {
            run.run_while((), |run, _| !run.is_at_a_change() && !run.progress().is_done());
        }
        let hers = self.runs[0].progress();
        let has_parted = !self.are_boards_alike() || !self.are_outputs_alike() || hers.is_done();
        self.progress.record(if has_parted { Phase::Done } else { hers.phase() }, hers.path());
    }
}
