//! The variants of a file, and the events of their runs.

use std::ops::Range;

/// The line before a variant's events begins so.
const MARK: &str = "[\"variant\",";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

/// Its edits are in order, and do not overlap. With none, it is the file as it is.
pub type Variant = Vec<Edit>;

#[derive(Clone, Debug, PartialEq)]
pub struct Screening {
    /// The name and the text of the file that the variants change.
    pub file: String,
    pub source: String,
    pub variants: Vec<Variant>,
    /// The turns of all its loops together, after which a run is ended.
    pub fuel: u64,
}

/// That part of the source, with those edits, which are all inside it.
pub fn edited<'a>(
    source: &str,
    part: Range<usize>,
    edits: impl IntoIterator<Item = &'a Edit>,
) -> String {
    let (mut text, mut done) = (String::new(), part.start);
    for edit in edits {
        text.extend([&source[done..edit.range.start], &edit.text]);
        done = edit.range.end;
    }
    text + &source[done..part.end]
}

impl Screening {
    /// The whole text of each variant.
    pub(crate) fn texts(&self) -> impl Iterator<Item = String> {
        self.variants.iter().map(|edits| edited(&self.source, 0..self.source.len(), edits))
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn mark(place: usize) -> String {
        format!("{MARK}{place}]\n")
    }

    /// The place of each variant that was begun, and the events of its plain run. The others have not been tried.
    pub fn runs(events: &str) -> impl Iterator<Item = (usize, &str)> {
        events.split(MARK).skip(1).filter_map(|run| {
            let (place, rest) = run.split_once("]\n")?;
            Some((place.parse().ok()?, rest))
        })
    }
}
