//! Changes to a copy of a source. None moves a line, so her line numbers hold.

use std::ops::Range;

#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    /// What is inserted at one place stays in the order in which it came.
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// The line breaks in that range are kept.
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    pub fn apply(mut self, source: &str) -> String {
        self.0.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut copy, mut done) = (String::new(), 0);
        for (range, text) in self.0 {
            // One that is inside a replaced range has gone with it.
            let (Some(kept), Some(old)) =
                (source.get(done..range.start), source.get(range.clone()))
            else {
                continue;
            };
            copy.extend([kept, &text].into_iter().chain(old.matches('\n')));
            done = range.end;
        }
        copy + &source[done..]
    }
}
