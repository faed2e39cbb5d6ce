//! A verdict on a program, and the words for it.

use super::fix::Fix;
use super::sentence::Sentence;
use super::speech::Speech;
use super::topic::Topic;
use crate::changes::{Change, Kind};
use crate::check::Mistake;
use crate::task::Part;
use queens_core::{Queens, Size, Square};
use queens_present::problems::Search;
use queens_present::{Fill, Words};
use std::ops::Range;

queens_present::named_enum! {
    Verdict: Right = "right", Wrong = "wrong", Crashed = "crashed", Stopped = "stopped",
    Unknown = "unknown"
}

queens_present::named_enum! {
    /// How much a student is told of her mistake.
    #[derive(Default)]
    Help: Verdict = "verdict", Step = "step", #[default] Line = "line", Fix = "fix"
}

/// What to draw at the wrong step.
#[derive(Clone, Debug)]
pub struct Scene {
    pub queens: Queens,
    /// The attacked square that was kept, or the safe one that was passed over.
    pub square: Option<Square>,
    /// The lifted queens who have left a mark, or themselves, behind.
    pub lifted: Vec<Square>,
}

impl Scene {
    /// The lifted queens, if they are themselves still on her grid.
    pub fn leftovers(&self) -> &[Square] {
        if self.square.is_none() { &self.lifted } else { &[] }
    }
}

impl Default for Scene {
    fn default() -> Self {
        Self { queens: Queens::EMPTY, square: None, lifted: Vec::new() }
    }
}

/// The part of a condition that has decided at the wrong step.
#[derive(Clone, Debug)]
pub struct Deciding {
    pub line: u32,
    /// Characters of that line.
    pub columns: Range<usize>,
    /// What it reads, such as `free[5]`, each with its value.
    pub values: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    pub mistake: Option<Mistake>,
    /// Only a line that a fix changes, or that the run proves to be at fault.
    pub line: Option<u32>,
    /// A guess, which only tells a search where to begin.
    pub suspect: Option<u32>,
    pub step: Option<usize>,
    pub scene: Option<Scene>,
    /// What is drawn there for another problem.
    pub path: Option<Search>,
    pub deciding: Option<Deciding>,
    /// The variable that has a stale mark.
    pub stale: Option<String>,
    /// Whether a fix is worth looking for, although the verdict is not certain.
    pub may_be_mended: bool,
    /// The changes that are proved to mend it. Their questions go with the line.
    pub changes: Vec<Change>,
    pub fix: Option<Fix>,
    pub sentences: Vec<Sentence>,
    /// The index of the sentence about that step.
    pub main: usize,
}

impl Diagnosis {
    pub fn begin_with(&mut self, sentence: Sentence) {
        self.sentences.insert(0, sentence);
        self.main += 1;
    }

    /// Whether there is a picture of its wrong step.
    pub fn is_drawn(&self) -> bool {
        self.scene.is_some() || self.path.is_some()
    }

    /// That of the first change that is proved to mend it.
    pub fn kind(&self) -> Option<&'static Kind> {
        self.changes.first().map(|change| change.kind)
    }

    /// Takes back [`Self::begin_with`].
    pub fn drop_first(&mut self) {
        self.sentences.drain(..self.main.min(1));
        self.main = self.main.saturating_sub(1);
    }
}

impl From<Sentence> for Diagnosis {
    fn from(sentence: Sentence) -> Self {
        Self { sentences: vec![sentence], ..Self::default() }
    }
}

#[derive(Clone, Debug)]
pub struct Explanation {
    pub verdict: Verdict,
    /// What it was judged on.
    pub topic: Topic,
    pub instance: Option<String>,
    pub size: Option<Size>,
    pub board: Option<String>,
    pub fill: Fill,
    pub speech: Speech,
    /// How many different right solutions it gave, or the count that it gave.
    pub solutions: u64,
    /// What a right program gives.
    pub gives: Vec<Part>,
    pub diagnosis: Diagnosis,
}

impl Explanation {
    /// Leaves out what goes further than that.
    pub fn limit_to(&mut self, help: Help) {
        let Diagnosis { step, scene, path, sentences, main, .. } = &self.diagnosis;
        match (help, sentences.get(*main).filter(|_| self.diagnosis.is_drawn())) {
            (Help::Fix, _) => {}
            (Help::Line, _) => self.diagnosis.fix = None,
            (Help::Step, Some(sentence)) => {
                self.diagnosis = Diagnosis {
                    step: *step,
                    scene: scene.clone(),
                    path: path.clone(),
                    ..sentence.clone().with("line", "none").into()
                }
            }
            _ => self.diagnosis = Diagnosis::default(),
        }
    }

    pub fn say(&self, sentence: &Sentence, words: &Words) -> String {
        sentence.text(&self.speech, words)
    }

    /// What the run shows: what came of it, and its wrong step.
    pub fn seen(&self, words: &Words) -> Vec<String> {
        self.diagnosis.sentences.iter().map(|sentence| self.say(sentence, words)).collect()
    }

    /// The line that is blamed, and a question about each change of a fix.
    pub fn questions(&self, words: &Words) -> Vec<String> {
        let Diagnosis { line, changes, .. } = &self.diagnosis;
        // A crash has told its own line.
        let Some(line) = line.filter(|_| {
            !changes.is_empty()
                || (self.verdict == Verdict::Wrong && self.diagnosis.scene.is_some())
        }) else {
            return Vec::new();
        };
        let id = match self.verdict {
            _ if changes.is_empty() => "fix-line-of-run",
            Verdict::Unknown => "fix-line-unsure",
            _ => "fix-line",
        };
        let lead =
            words.with(id, [("line", line.to_string().into()), ("count", changes.len().into())]);
        let mut questions =
            Vec::from_iter(changes.iter().map(|change| change.sentence("question", words)));
        questions.dedup();
        [vec![lead], questions].concat()
    }

    /// As far as the line. It never gives the change away.
    pub fn message(&self, words: &Words) -> String {
        [self.seen(words), self.questions(words)].concat().join(&words.get("between-sentences"))
    }
}
