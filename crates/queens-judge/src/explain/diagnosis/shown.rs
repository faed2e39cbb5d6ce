//! A sound search, whose solutions are spoilt as they are drawn or printed.

use super::evidence::Evidence;
use super::kept::{handed_on, solved};
use crate::check::Mistake;
use crate::explain::explanation::{Diagnosis, Scene};
use crate::explain::sentence::Sentence;
use queens_core::Square;

/// It gives a board for each solution. The first that is wrong has that solution, and queens who stood earlier.
pub fn leftover_queens(evidence: &Evidence) -> Option<Diagnosis> {
    let (offers, attempts, solved) =
        (&evidence.answers.offers, &evidence.search.attempts, solved(evidence));
    let (offer, index) = offers
        .iter()
        .zip(&solved)
        .find(|(offer, _)| offer.fault.is_some())
        .filter(|_| offers.len() == solved.len())?;
    let (solution, placed) = (
        attempts[*index].path,
        attempts[..*index].iter().filter(|attempt| attempt.written.is_some()),
    );
    let mut earlier = Vec::from_iter(placed.filter_map(|attempt| attempt.path.last()));
    earlier.retain(|square| solution.squares().all(|queen| queen != *square));
    let lifted = [[0, 1], [1, 0]].into_iter().find_map(|[row, col]| {
        let is = |drawn: &[i32; 2], square: &Square| {
            [drawn[row], drawn[col]]
                == [square.row.index(), square.col.index()].map(|index| index as i32)
        };
        let others =
            offer.squares.iter().filter(|drawn| solution.squares().all(|queen| !is(drawn, &queen)));
        let others = others
            .map(|drawn| earlier.iter().copied().find(|square| is(drawn, square)))
            .collect::<Option<Vec<_>>>()?;
        (!others.is_empty() && others.len() + solution.len() == offer.squares.len())
            .then_some(others)
    })?;
    let sentence = Sentence::new("explain-leftovers")
        .with_board(solution)
        .with("count", lifted.len())
        .at("square", lifted[0]);
    Some(evidence.at_step(
        Mistake::MarksNeverUndone,
        handed_on(evidence, *index)?,
        sentence,
        Scene { queens: solution, square: None, lifted },
    ))
}

/// It prints at each solution, and at no other time.
pub fn misprinted(evidence: &Evidence) -> Option<Diagnosis> {
    let solved = solved(evidence);
    let steps = solved.iter().map(|index| evidence.printed(*index)).collect::<Option<Vec<_>>>()?;
    let queens = evidence.search.attempts[*solved.first()?].path;
    let sentence = Sentence::new("explain-misprints").with_board(queens);
    (evidence.is_search_sound() && evidence.answers.offers.len() == solved.len()).then(|| {
        evidence.at_step(
            Mistake::WrongPrinting,
            steps[0],
            sentence,
            Scene { queens, ..Scene::default() },
        )
    })
}
