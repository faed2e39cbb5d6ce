//! Makes the cause follow from a fix: its line is blamed, and only what agrees with it is still said.

use super::explanation::{Diagnosis, Explanation};
use super::fix::Fix;
use super::source::{has_word, is_test};
use crate::check::Mistake;

/// What stands in for a cause while none is proved.
const GUESSES: &str = "explain-no-step explain-no-board explain-slow";
/// What tells a mistake's name in a sentence.
const NAMINGS: &str = "explain-no-row-test explain-no-diagonal-test explain-one-diagonal-only explain-neighbour-diagonal-only \
                       explain-never-backtracks explain-same-array explain-stale-cell explain-stale-member";

impl Explanation {
    pub fn take_fix(&mut self, fix: Fix) {
        let (diagnosis, lines) = (&mut self.diagnosis, fix.lines());
        let mistake = agreeing(diagnosis, &fix, &lines);
        if diagnosis.mistake == Some(Mistake::OneArrayShared) && mistake != diagnosis.mistake {
            diagnosis.sentences.truncate(diagnosis.main);
            (diagnosis.step, diagnosis.scene, diagnosis.path) = (None, None, None);
        }
        let is_renamed = mistake != diagnosis.mistake;
        diagnosis
            .sentences
            .retain(|sentence| !(sentence.is(GUESSES) || is_renamed && sentence.is(NAMINGS)));
        let near = diagnosis.line.or(diagnosis.suspect).unwrap_or(0);
        diagnosis.line = lines.into_iter().min_by_key(|line| line.abs_diff(near));
        (diagnosis.mistake, diagnosis.changes, diagnosis.fix) =
            (mistake, fix.changes.clone(), Some(fix));
    }
}

/// A name that says what went wrong stays, since the run shows it. One that says why must fit the change.
fn agreeing(diagnosis: &Diagnosis, fix: &Fix, lines: &[u32]) -> Option<Mistake> {
    let changed = || {
        (1..)
            .zip(fix.original.lines())
            .filter(|(number, _)| lines.contains(number))
            .map(|(_, text)| text)
            .chain(fix.changes.iter().map(|change| &*change.new))
    };
    let changes_the_way =
        fix.changes.iter().any(|change| ["exit", "moved"].contains(&change.kind.name));
    let names = |variable: &String| {
        changed().any(|text| has_word(text, variable.rsplit('.').next().unwrap_or(variable)))
    };
    fix.changes.iter().find_map(|change| change.kind.mistake).or_else(|| {
        match diagnosis.mistake? {
            Mistake::OneArrayShared => None,
            Mistake::MarksNeverUndone
                if !changes_the_way && !diagnosis.stale.as_ref().is_some_and(names) =>
            {
                diagnosis
                    .scene
                    .as_ref()
                    .and_then(|scene| scene.square)
                    .map(|_| Mistake::SkipsSafeSquare)
            }
            Mistake::NoDiagonalTest | Mistake::OneDiagonalOnly | Mistake::NeighbourDiagonalOnly
                if !changed().any(is_test) =>
            {
                Some(Mistake::KeptAttackedQueen)
            }
            mistake => Some(mistake),
        }
    })
}
