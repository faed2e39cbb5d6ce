//! The solutions that any problem's search has found so far, as `solve` prints them.

use super::stack::StackCard;
use crate::problems::Search;
use queens_core::{Phase, Run};

const MOST: usize = 12;
/// In characters.
const LONGEST: usize = 36;

impl StackCard {
    pub fn of_answers(search: &Search) -> Self {
        let (mut rows, wanted) =
            (Vec::new(), (search.progress().counters().solutions as usize).min(MOST));
        search.instance.start().run_while((), |now, _| {
            if now.phase() == Phase::Solution && rows.len() < wanted {
                let answer = now.answer();
                rows.push(
                    answer
                        .chars()
                        .take(LONGEST)
                        .chain((answer.chars().count() > LONGEST).then_some('…'))
                        .collect(),
                );
            }
            rows.len() < wanted
        });
        Self { title: "solutions", lit: None, levels: rows.len().max(1), rows }
    }
}
