//! A program that reaches outside an array, as the compiler's sanitizers have seen it do.

use crate::check::Mistake;
use crate::explain::explanation::Diagnosis;
use crate::explain::recording::Header;
use crate::explain::sentence::Sentence;

/// A stray write may let any queen in or keep any out, so then it is what to mend. Beside a mistake of
/// another kind it is only a remark, since a stray read may be harmless.
pub fn with_outside(header: &Header, found: Diagnosis) -> Diagnosis {
    let Some(outside) = &header.outside else { return found };
    let sentence = match (&outside.array, outside.index_and_length) {
        (Some(array), Some((index, length))) => Sentence::new("explain-outside-index")
            .with("name", array)
            .with("index", index)
            .with("length", length),
        (None, Some((index, length))) => {
            Sentence::new("explain-outside-unnamed").with("index", index).with("length", length)
        }
        (Some(array), None) => Sentence::new("explain-outside-array").with("name", array),
        (None, None) => Sentence::new("explain-outside"),
    };
    let is_shown = header.program.path() == outside.file;
    let mut sentences = vec![sentence.with("line", outside.line)];
    sentences.extend(
        (!is_shown).then(|| Sentence::new("explain-outside-file").with("name", &outside.file)),
    );
    let may_follow = |mistake: &Mistake| {
        matches!(
            mistake,
            Mistake::KeptAttackedQueen
                | Mistake::SkipsSafeSquare
                | Mistake::ResultLost
                | Mistake::BreaksARule
                | Mistake::PassesOverAChoice
        )
    };
    match found.mistake.filter(|mistake| !may_follow(mistake)) {
        Some(_) => Diagnosis { sentences: [found.sentences.clone(), sentences].concat(), ..found },
        None => {
            Diagnosis { line: is_shown.then_some(outside.line), sentences, ..Diagnosis::default() }
        }
    }
}
