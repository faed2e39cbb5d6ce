//! How far a run's answers can be trusted to mean what they seem to.

use super::attacked::what_is_missing;
use super::evidence::Evidence;
use crate::check::{Expect, Fault, Layout};
use crate::explain::answers::is_leetcode;
use queens_core::Queens;

impl Evidence<'_> {
    pub fn wants_all(&self) -> bool {
        self.answers.expect == Some(Expect::All) || self.answers.is_returned
    }

    pub fn had_a_solution(&self) -> bool {
        self.solutions.iter().any(|solution| self.written(solution).is_some())
    }

    pub fn had_every_solution(&self) -> bool {
        !self.solutions.is_empty()
            && self.solutions.iter().all(|solution| self.written(solution).is_some())
    }

    /// Whether it has accepted each solution once, and no other full board.
    pub fn is_search_sound(&self) -> bool {
        let full = self.search.attempts.iter().filter(|attempt| {
            attempt.written.is_some() && attempt.path.len() == self.search.size.get()
        });
        self.had_every_solution()
            && !self.recording.is_cut
            && !self.tests_after_writing
            && full.count() == self.solutions.len()
    }

    /// Whether the solutions that it gives are those that a search meets first, from either side of the board.
    pub fn gives_a_start(&self) -> bool {
        let right =
            Vec::from_iter(self.answers.offers.iter().filter(|offer| offer.fault.is_none()));
        let is_given = |[row, col]: [usize; 2], solution: &Queens| {
            right.iter().any(|offer| {
                solution.squares().all(|square| {
                    offer.squares.iter().any(|own| {
                        [own[row], own[col]]
                            == [square.row.index() as i32, square.col.index() as i32]
                    })
                })
            })
        };
        let (all, count) = (&self.solutions, right.len().min(self.solutions.len()).min(100));
        let ends = [&all[..count], &all[all.len() - count..]];
        ends.iter().any(|end| {
            [[0, 1], [1, 0]]
                .into_iter()
                .any(|way| end.iter().all(|solution| is_given(way, solution)))
        })
    }

    /// Whether its boards were read in the way that they are meant.
    pub fn is_understood(&self) -> bool {
        self.answers.marking.correct > 0
            || !self.answers.has_malformed()
            || self.answers.is_returned
    }

    /// Whether it gives an empty answer, and is not only silent.
    pub fn says_none(&self) -> bool {
        let printed = self.recording.output.trim();
        self.answers.is_returned
            || is_leetcode(self.recording)
            || ["[]", "None"].iter().any(|end| printed.ends_with(end))
    }

    /// Whether it was started at our size, in a way that should give the answers.
    pub fn was_asked(&self) -> bool {
        let header = &self.recording.header;
        header.size.is_some() && (self.says_none() || header.call.is_none())
    }

    pub fn is_count_certain(&self) -> bool {
        self.recording.header.size.is_some()
            && (self.answers.is_returned || self.search.attempts.is_empty())
    }

    /// Whether its faulty boards can mean nothing else.
    pub fn are_boards_certain(&self) -> bool {
        let (answers, marking) = (self.answers, &self.answers.marking);
        let is_classic = marking.mistake.and_then(what_is_missing).is_some() && marking.answers > 1;
        let is_plain = !answers.has_malformed()
            && !answers.has_repeat()
            && marking.correct > 0
            && self.search.attempts.is_empty()
            && (self.wants_all() || marking.correct > 1 && answers.has_attack());
        // It has given them all on a smaller board, and here it adds wrong ones or leaves some out on the way.
        let has_gaps = !self.recording.header.right.is_empty()
            && marking.correct > 1
            && !answers.has_malformed()
            && (answers.has_attack() || !self.gives_a_start());
        has_gaps
            || is_leetcode(self.recording)
            || is_classic
            || is_plain
            || (answers.is_returned && marking.correct > 0)
    }

    /// Whether, at our size, it prints only lines of N numbers up to N, of which none is a solution.
    pub fn are_all_wrong_lists(&self) -> bool {
        let (answers, n) = (self.answers, self.search.size.get() as i32);
        let is_wrong_list = |offer: &crate::check::Offer| {
            offer.layout == Layout::List
                && offer.lines[0] == offer.lines[1]
                && match offer.fault {
                    Some(Fault::Attack(_) | Fault::Repeat { .. }) => true,
                    Some(Fault::OffBoard(number)) => (-1..=n).contains(&number),
                    _ => false,
                }
        };
        let is_alone =
            answers.marking.passed_over_count == 0 && self.recording.header.size.is_some();
        is_alone
            && !answers.offers.is_empty()
            && answers.offers.iter().all(is_wrong_list)
            && !self
                .recording
                .output
                .split(|c: char| !c.is_ascii_digit())
                .any(|word| word.parse().is_ok_and(|number: i32| number > n))
    }
}
