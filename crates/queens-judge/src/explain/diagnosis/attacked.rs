//! Answers that hold a bad board: where its attacked queen was accepted.

use super::evidence::Evidence;
use crate::check;
use crate::check::Mistake;

use crate::explain::explanation::{Diagnosis, Scene};
use crate::explain::sentence::Sentence;
use crate::explain::source::has_word;
use queens_core::{Conflict, Line, Queens};
use std::collections::{BTreeSet, HashMap, HashSet};

/// `count` is the wrong one that it gives, if it gives no boards.
pub fn attacked_queen(evidence: &Evidence, count: Option<u64>) -> Option<Diagnosis> {
    let (attempts, size) = (&evidence.search.attempts, evidence.search.size);
    let given: Vec<Queens> = match count {
        Some(count) => {
            let is_full = |index: &usize| attempts[*index].path.len() == size.get();
            let is_kept = |index: &usize| match evidence.tests_after_writing {
                true => evidence.offered(*index).is_some(),
                false => attempts[*index].written.is_some(),
            };
            let kept = Vec::from_iter(
                (0..attempts.len()).filter(is_full).filter(is_kept).map(|it| attempts[it].path),
            );
            Some(kept).filter(|kept| kept.len() as u64 == count || evidence.recording.is_cut)?
        }
        _ => evidence.answers.offers.iter().filter_map(|offer| evidence.on_board(offer)).collect(),
    };
    let bad = given.iter().filter(|it| !it.are_safe()).min_by_key(|it| evidence.written(it))?;
    let conflict = bad
        .conflicts()
        .into_iter()
        .min_by_key(|it| it.queens.map(|it| it.col).into_iter().max())?;
    let [earlier, later] = sorted(conflict);
    let line = conflict.line?;

    // A program that tests only full boards accepts her there.
    let own = evidence.written(&bad.first(later.col.number()));
    let whole = evidence
        .written(bad)
        .filter(|it| evidence.tests_after_writing && !evidence.tests(*it).is_empty());
    let index = own
        .filter(|it| !evidence.tests(*it).is_empty())
        .or(whole)
        .or(own)
        .or(evidence.written(bad))?;
    let test = faulty_test(evidence, index, line);
    let step = test
        .map(|(step, _)| step)
        .or(attempts[index].written.map(|it| it - usize::from(evidence.line(it) > 0)))?;
    let mistake = classic(evidence, &given).unwrap_or(Mistake::KeptAttackedQueen);
    let sentence = Sentence::new(if line == Line::Row {
        "explain-kept-straight"
    } else {
        "explain-kept-diagonal"
    });
    let sentence = sentence.at("square", later).at("attacker", earlier).with_board(*bad);
    let scene =
        Scene { queens: bad.first(later.col.index()), square: Some(later), lifted: Vec::new() };
    let mut diagnosis = evidence.at_step(mistake, step, sentence, scene);
    // Its answers are just those of a test that lacks something, and it has only one test.
    let mut tests = (0..attempts.len().min(500))
        .flat_map(|index| evidence.tests(index))
        .map(|step| evidence.line(step));
    let is_only_test = what_is_missing(mistake).is_some()
        && test.is_some()
        && tests.all(|own| own == evidence.line(step));
    // Or it has been held against each queen in turn, and every other test is for something else.
    let turns = evidence
        .tests(index)
        .into_iter()
        .filter(|own| evidence.line(*own) == evidence.line(step))
        .count();
    let has_met_her = test.is_some_and(|(_, is_alone)| is_alone) && turns == later.col.index();
    diagnosis.line = diagnosis.suspect.filter(|_| is_only_test || has_met_her);
    diagnosis.sentences.extend(what_is_missing(mistake).map(Sentence::new));
    Some(diagnosis)
}

/// The sentence for a mistake that the answers alone can show.
pub fn what_is_missing(mistake: Mistake) -> Option<&'static str> {
    Some(match mistake {
        Mistake::NoRowTest => "explain-no-row-test",
        Mistake::NoDiagonalTest => "explain-no-diagonal-test",
        Mistake::OneDiagonalOnly => "explain-one-diagonal-only",
        Mistake::NeighbourDiagonalOnly => "explain-neighbour-diagonal-only",
        Mistake::OneArrayShared => "explain-same-array",
        _ => return None,
    })
}

fn sorted(conflict: Conflict) -> [queens_core::Square; 2] {
    let mut queens = conflict.queens;
    queens.sort_by_key(|it| it.col);
    queens
}

/// Of the lines that tested that attempt, the one that should have seen an attack along `line`, and
/// whether each of the others has refused squares only for attacks of the other sort.
fn faulty_test(evidence: &Evidence, accepted: usize, line: Line) -> Option<(usize, bool)> {
    // The attacks that each line has turned a square down for, when there was no other.
    let mut catches: HashMap<u32, HashSet<Line>> = HashMap::new();
    for (index, attempt) in evidence.search.attempts.iter().enumerate().take(5_000) {
        let is_turned_down = match evidence.tests_after_writing {
            true => !evidence.is_extended(index) && evidence.offered(index).is_none(),
            false => attempt.written.is_none(),
        };
        if let (true, Some(step), Some(square)) =
            (is_turned_down, evidence.tests(index).pop(), attempt.path.last())
        {
            let others = attempt.path.squares().take(square.col.index());
            let lines: HashSet<Line> = others.filter_map(|it| it.line_to(square)).collect();
            catches
                .entry(evidence.line(step))
                .or_default()
                .extend(lines.iter().filter(|_| lines.len() == 1));
        }
    }
    let suspicion = |step: &usize| match catches.get(&evidence.line(*step)) {
        Some(lines) if lines.contains(&line) => 4,
        None if has_word(evidence.code(*step), "while") => 0,
        None => 3,
        Some(lines) if line != Line::Row && lines.iter().any(|it| *it != Line::Row) => 2,
        Some(_) => 1,
    };
    let tests = evidence.tests(accepted);
    let step = tests.iter().copied().max_by_key(suspicion)?;
    let is_for_others = |other: &usize| {
        catches.get(&evidence.line(*other)).is_some_and(|lines| {
            !lines.is_empty() && lines.iter().all(|own| (*own == Line::Row) != (line == Line::Row))
        })
    };
    Some((
        step,
        tests
            .iter()
            .all(|other| evidence.line(*other) == evidence.line(step) || is_for_others(other)),
    ))
}

/// The classic mistake that gives exactly these boards, or gives them first.
fn classic(evidence: &Evidence, given: &[Queens]) -> Option<Mistake> {
    let given = BTreeSet::from_iter(given.iter().copied());
    let is_start = given.len() == 1 || evidence.recording.is_cut;
    check::classic(evidence.search.size, given.len(), is_start, &|board| given.contains(board))
}
