//! A change that is proved to make her program right.

use super::program::Program;
use crate::changes::Change;
use queens_present::{Phrase, Words};
use serde_json::{Value, json};
use similar::{ChangeTag, DiffOp, TextDiff};

#[derive(Clone, Debug)]
pub struct Fix {
    /// The name of the file, its text as she has it, and its mended text.
    pub file: String,
    pub original: String,
    pub source: String,
    /// In the order in which they were made.
    pub changes: Vec<Change>,
    /// The sizes that it has passed by plain runs, besides every test of an assignment.
    pub sizes: Vec<usize>,
    /// For another problem, the instances.
    pub instances: Vec<String>,
}

/// A line of both texts together.
pub struct DiffLine {
    /// Its number in her file, unless it is new.
    pub number: Option<u32>,
    pub is_removed: bool,
    pub text: String,
}

impl Fix {
    /// One that is known, and was not searched for.
    pub fn between(faulty: &Program, mended: &str) -> Self {
        let (changes, sizes, instances) = Default::default();
        Self {
            file: faulty.file_name(),
            original: faulty.source.clone(),
            source: mended.into(),
            changes,
            sizes,
            instances,
        }
    }

    fn diff(&self) -> TextDiff<'_, '_, str> {
        TextDiff::from_lines(&self.original, &self.source)
    }

    /// Those that it changes, numbered as in her file. A new line counts as the line above it or, if that is blank, below.
    pub fn lines(&self) -> Vec<u32> {
        // A file that ends without a line break must not have its last line counted for that.
        let [original, source] =
            [&self.original, &self.source].map(|text| Vec::from_iter(text.lines()));
        let changed = |operation: DiffOp| match operation {
            DiffOp::Equal { .. } => 0..0,
            DiffOp::Insert { old_index, .. } => {
                let is_written = |index: &usize| {
                    original.get(*index).is_some_and(|line| !line.trim().is_empty())
                };
                let index = [old_index.saturating_sub(1), old_index]
                    .into_iter()
                    .find(is_written)
                    .unwrap_or(old_index.saturating_sub(1));
                index..index + 1
            }
            _ => operation.old_range(),
        };
        let operations =
            similar::capture_diff_slices(similar::Algorithm::Myers, &original, &source);
        let mut lines =
            Vec::from_iter(operations.into_iter().flat_map(changed).map(|index| index as u32 + 1));
        lines.dedup();
        lines
    }

    /// A unified diff, which `patch` takes.
    pub fn patch(&self) -> String {
        self.diff().unified_diff().context_radius(2).header(&self.file, &self.file).to_string()
    }

    /// Every line of her file, with the new ones among them.
    pub fn merged(&self) -> Vec<DiffLine> {
        let line = |change: similar::Change<&str>| DiffLine {
            number: change.old_index().map(|index| index as u32 + 1),
            is_removed: change.tag() == ChangeTag::Delete,
            text: change.value().trim_end_matches('\n').into(),
        };
        self.diff().iter_all_changes().map(line).collect()
    }

    /// One sentence for each change, on why it is needed.
    pub fn reasons(&self, words: &Words) -> Vec<String> {
        self.changes.iter().map(|change| change.sentence("why", words)).collect()
    }

    /// `checked` is what it has passed.
    pub fn as_json(&self, checked: Value) -> Value {
        json!({"lines": self.lines(), "source": self.source, "file": self.file, "patch": self.patch(), "checked": checked})
    }

    /// The sizes or the instances that it has passed.
    pub fn checked(&self) -> Value {
        if self.instances.is_empty() { json!(self.sizes) } else { json!(self.instances) }
    }

    /// What proves it.
    pub fn proof(&self, has_tests: bool) -> Phrase {
        let sizes = Vec::from_iter(self.sizes.iter().map(usize::to_string)).join(", ");
        match &self.instances[..] {
            _ if has_tests => Phrase::new("fix-passes-tests"),
            [] => Phrase::new("fix-passes").with("sizes", sizes),
            [only] => Phrase::new("fix-passes-instance").with("instance", only),
            all => Phrase::new("fix-passes-instances").with("count", all.len()),
        }
    }
}
