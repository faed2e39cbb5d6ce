//! One small change, the kind that it is of, and the list that each kind adds to.

use super::code::Code;
use crate::check::Mistake;
use queens_present::{Words, printable};
use queens_run::{Edit, Node, Variant, edited};
use std::collections::{HashMap, HashSet};

/// A way in which people get a program wrong.
#[derive(Debug)]
pub struct Kind {
    /// The message `change-NAME` names it for a teacher.
    pub name: &'static str,
    /// The mistake that it proves, whatever the run has shown.
    pub mistake: Option<Mistake>,
    /// Each has the messages `change-REASON-question` and `change-REASON-why`.
    pub reasons: &'static [&'static str],
    pub(super) propose: fn(&Code, &mut Proposals),
}

#[derive(Clone, Debug)]
pub struct Change {
    pub kind: &'static Kind,
    pub reason: &'static str,
    pub edits: Variant,
    /// How large it is, and how unlikely. Another sign costs 10.
    pub cost: u32,
    /// The code that its sentences quote.
    pub old: String,
    pub new: String,
}

/// Both, without the words at each end that they share.
fn differing<'a>(mut old: &'a str, mut new: &'a str) -> [&'a str; 2] {
    while let Some(((_, rest), (_, other))) =
        old.split_once(' ').zip(new.split_once(' ')).filter(|(own, other)| own.0 == other.0)
    {
        (old, new) = (rest, other);
    }
    while let Some(((rest, _), (other, _))) =
        old.rsplit_once(' ').zip(new.rsplit_once(' ')).filter(|(own, other)| own.1 == other.1)
    {
        (old, new) = (rest, other);
    }
    [old, new]
}

pub(super) fn line_at(source: &str, at: usize) -> u32 {
    source[..at].matches('\n').count() as u32 + 1
}

impl Change {
    /// Where it begins.
    pub fn line(&self, source: &str) -> u32 {
        line_at(source, self.edits[0].range.start)
    }

    /// `which` is `question` or `why`.
    pub fn sentence(&self, which: &str, words: &Words) -> String {
        let values = [("old", &self.old), ("new", &self.new)]
            .map(|(name, code)| (name, printable(&code.replace('`', "'"), 100).into()));
        words.with(&format!("change-{}-{which}", self.reason), values)
    }

    /// The lines that it leaves blank are taken out.
    pub fn apply(&self, source: &str) -> String {
        let with_its_line = |edit: &Edit| {
            let (before, after) = (
                source[..edit.range.start].trim_end_matches([' ', '\t']),
                &source[edit.range.end..],
            );
            let rest = after.trim_start_matches([' ', '\t']);
            match edit.text.is_empty() && before.ends_with('\n') && rest.starts_with('\n') {
                true => {
                    Edit { range: before.len() - 1..source.len() - rest.len(), text: String::new() }
                }
                false => edit.clone(),
            }
        };
        edited(source, 0..source.len(), &Vec::from_iter(self.edits.iter().map(with_its_line)))
    }
}

/// What a failed run has shown, before any change is tried.
#[derive(Clone, Debug, Default)]
pub struct Clues {
    /// Of the wrong step, or of the error.
    pub lines: Vec<u32>,
    /// Whether it has crashed, or has reached outside an array.
    pub has_crashed: bool,
}

impl Clues {
    /// Whether it begins on a line where the program has crashed.
    pub(super) fn blames(&self, node: Node) -> bool {
        self.has_crashed && self.lines.contains(&(node.line() as u32))
    }
}

pub struct Proposals<'a> {
    pub clues: &'a Clues,
    pub(super) kind: &'static Kind,
    pub(super) all: Vec<Change>,
}

impl Proposals<'_> {
    pub fn replace(
        &mut self,
        reason: &'static str,
        cost: u32,
        node: Node,
        text: impl Into<String>,
    ) {
        let text = text.into();
        if text != node.text() {
            self.edit(
                reason,
                cost,
                [node.text(), &text.clone()],
                [Edit { range: node.range(), text }],
            );
        }
    }

    /// Its sentences quote the first line of `old` and of `new`.
    pub fn edit(
        &mut self,
        reason: &'static str,
        cost: u32,
        quoted: [&str; 2],
        edits: impl IntoIterator<Item = Edit>,
    ) {
        self.quote(
            reason,
            cost,
            quoted.map(|text| {
                text.lines()
                    .next()
                    .unwrap_or_default()
                    .trim()
                    .trim_end_matches([';', ':', '{', ' '])
            }),
            edits,
        );
    }

    /// Edits that overlap make no change.
    pub fn quote(
        &mut self,
        reason: &'static str,
        cost: u32,
        [old, new]: [&str; 2],
        edits: impl IntoIterator<Item = Edit>,
    ) {
        debug_assert!(self.kind.reasons.contains(&reason), "{reason}");
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|edit| edit.range.start);
        if !edits.is_empty()
            && edits.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start)
        {
            self.all.push(Change {
                kind: self.kind,
                reason,
                edits,
                cost,
                old: old.into(),
                new: new.trim().into(),
            });
        }
    }

    /// The likeliest first. A slip that is made in the same words in several places is mended in them all by one change.
    pub(super) fn finish(mut self, source: &str) -> Vec<Change> {
        let mut twins = HashMap::<_, Vec<&Change>>::new();
        for change in &self.all {
            let [edit] = &change.edits[..] else { continue };
            let (old, new) = (&source[edit.range.clone()], &*edit.text);
            // A lone name, number or sign is the same slip only on the same line.
            let lone = (differing(old, new), Some(line_at(source, edit.range.start)));
            let whole = change
                .old
                .contains(['+', '-', '[', '(', '<', '>', '='])
                .then_some(([old, new], None));
            [lone]
                .into_iter()
                .chain(whole)
                .for_each(|key| twins.entry((key, change.reason)).or_default().push(change));
        }
        let mut joined = Vec::from_iter(twins.into_values().filter_map(|same| {
            let mut edits = Vec::from_iter(same.iter().map(|change| change.edits[0].clone()));
            edits.sort_by_key(|edit| edit.range.start);
            edits.dedup();
            let are_apart = edits.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start);
            (edits.len() > 1 && are_apart).then(|| Change {
                edits,
                cost: same[0].cost + 5,
                ..same[0].clone()
            })
        }));
        joined.sort_by_key(|change| {
            (change.edits[0].range.start, change.new.clone(), change.edits.len())
        });
        self.all.extend(joined);
        let distance = |change: &Change| {
            let line = change.line(source);
            self.clues.lines.iter().map(|clue| clue.abs_diff(line)).min().unwrap_or(0).min(12)
        };
        // Between changes of one size, the nearest to the wrong step comes first.
        self.all.sort_by_cached_key(|change| 3 * change.cost + distance(change));
        let mut seen = HashSet::new();
        self.all.retain(|change| seen.insert(change.edits.clone()));
        self.all
    }
}
