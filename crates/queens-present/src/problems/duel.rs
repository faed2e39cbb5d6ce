//! One instance searched with two settings of its cuts, node for node.

use super::instance::{Instance, Search};
use super::teaching::{Cuts, Wanted};
use crate::text::Words;
use queens_core::{Path, Phase, Progress, Run};

#[derive(Clone)]
pub struct Duel {
    /// With no cuts, and with some.
    pub searches: [Search; 2],
    progress: Progress,
}

impl Duel {
    /// If the instance has no cut on, its rival has them all.
    pub fn new(instance: &Instance) -> Self {
        let rival = if instance.cuts() == Cuts::NONE {
            instance.with_cuts(Cuts::ALL)
        } else {
            instance.clone()
        };
        Self {
            searches: [instance.with_cuts(Cuts::NONE).start(), rival.start()],
            progress: Progress::default(),
        }
    }

    pub fn has_finished(search: &Search) -> bool {
        let is_content =
            search.instance.about().wanted == Wanted::First && search.phase() == Phase::Solution;
        is_content || search.progress().is_done()
    }

    pub fn nodes(search: &Search) -> u64 {
        search.progress().counters().placements + 1
    }

    /// The one that has finished first.
    pub fn winner(&self) -> Option<usize> {
        let is_ahead = |own: &usize| {
            let (one, other) = (&self.searches[*own], &self.searches[1 - own]);
            Self::has_finished(one)
                && (Self::nodes(one) < Self::nodes(other) || !Self::has_finished(other))
        };
        (0..2).find(is_ahead)
    }

    pub fn sentence(&self, words: &Words) -> String {
        let names = self.searches.each_ref().map(|search| search.instance.cuts_in_words(words));
        let nodes = self.searches.each_ref().map(Self::nodes);
        let is_over = self.searches.iter().all(Self::has_finished);
        match self.winner() {
            Some(won) => {
                let values = [
                    ("winner", names[won].clone().into()),
                    ("nodes", nodes[won].into()),
                    ("others", nodes[1 - won].into()),
                ];
                words.with(if is_over { "duel-over" } else { "duel-won" }, values)
            }
            None if is_over => words.with("duel-tie", [("nodes", nodes[0].into())]),
            None if self.searches[0].instance.about().wanted == Wanted::First => {
                words.get("duel-to-first")
            }
            None => words.get("duel-to-end"),
        }
    }
}

impl Run for Duel {
    type Solver = ();
    const SOLUTION_GAP: u64 = Search::SOLUTION_GAP;

    fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Each makes one more choice. A finish is marked as a solution, so that it can be jumped to.
    fn take_step(&mut self) {
        let mut phase = Phase::Done;
        for search in self.searches.iter_mut().filter(|search| !Self::has_finished(search)) {
            search.run_while((), |now, _| now.phase() != Phase::Place && !Self::has_finished(now));
            phase = if Self::has_finished(search) || phase == Phase::Solution {
                Phase::Solution
            } else {
                Phase::Other
            };
        }
        self.progress.record(phase, Path::EMPTY);
    }
}
