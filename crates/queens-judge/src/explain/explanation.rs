//! A verdict on a program, and the words for it.

use crate::check::{Grade, Marking, Mistake};
use crate::task::Part;
use queens_core::{Queens, Size, Square};
use queens_present::{Fill, Phrase, Words};

queens_present::named_enum! {
    Verdict: Right = "right", Wrong = "wrong", Crashed = "crashed", Stopped = "stopped",
    Unknown = "unknown"
}

queens_present::named_enum! {
    /// How much a student is told of her mistake.
    #[derive(Default)]
    Help: Verdict = "verdict", Step = "step", #[default] Line = "line", Fix = "fix"
}

/// A sentence whose squares are named only once it is known how the board is filled and numbered.
#[derive(Clone, Debug)]
pub struct Sentence {
    phrase: Phrase,
    squares: Vec<(&'static str, Square)>,
    board: Option<Queens>,
    parts: Vec<(&'static str, Vec<Part>)>,
    /// Then it says what `check` says of that.
    marking: Option<Box<Marking>>,
}

impl From<Phrase> for Sentence {
    fn from(phrase: Phrase) -> Self {
        Self { phrase, squares: Vec::new(), board: None, parts: Vec::new(), marking: None }
    }
}

impl Sentence {
    pub fn new(id: &'static str) -> Self {
        Phrase::new(id).into()
    }

    pub fn is(&self, id: &str) -> bool {
        self.phrase.id == id
    }

    pub fn of_marking(marking: Marking) -> Self {
        Self { marking: Some(marking.into()), ..Self::new("between-sentences") }
    }

    pub fn with(self, name: &'static str, value: impl ToString) -> Self {
        Self { phrase: self.phrase.with(name, value), ..self }
    }

    pub fn at(mut self, name: &'static str, square: Square) -> Self {
        self.squares.push((name, square));
        self
    }

    pub fn with_parts(mut self, name: &'static str, parts: &[Part]) -> Self {
        self.parts.push((name, parts.into()));
        self
    }

    pub fn with_board(self, queens: Queens) -> Self {
        Self { board: Some(queens), ..self }
    }

    pub fn text(&self, words: &Words) -> String {
        if let Some(marking) = &self.marking {
            let mut said = vec![marking.verdict(words)];
            said.extend(marking.findings.first().map(|finding| marking.describe(finding, words)));
            said.extend(
                Some(marking.note(words))
                    .filter(|note| marking.grade != Grade::Passed && !said.contains(note)),
            );
            return said.join(&self.phrase.text(words));
        }
        // `r3c2` always counts from 1, and would not match such a board.
        let name = |phrase: Phrase, (name, square): &(&'static str, Square)| match words
            .counts_from_zero()
        {
            true => phrase.with(name, words.square(*square)),
            false => phrase.with(name, words.fill().transpose_square(*square)),
        };
        let board = self.board.map(|queens| words.numbers(queens));
        let phrase = board.iter().fold(self.phrase.clone(), |it, board| it.with("board", board));
        let phrase = self
            .parts
            .iter()
            .fold(phrase, |phrase, (name, parts)| phrase.with(name, Part::describe(parts, words)));
        self.squares.iter().fold(phrase, name).text(words)
    }
}

/// What to draw at the wrong step.
#[derive(Clone, Copy, Debug)]
pub struct Scene {
    pub queens: Queens,
    /// The attacked square that was kept, or the safe one that was passed over.
    pub square: Option<Square>,
    /// A lifted queen whose mark is still there.
    pub lifted: Option<Square>,
}

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    pub mistake: Option<Mistake>,
    pub line: Option<u32>,
    pub step: Option<usize>,
    pub scene: Option<Scene>,
    pub sentences: Vec<Sentence>,
    /// The index of the sentence about that step.
    pub main: usize,
}

impl Diagnosis {
    pub fn begin_with(&mut self, sentence: Sentence) {
        self.sentences.insert(0, sentence);
        self.main += 1;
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
    pub size: Option<Size>,
    pub board: Option<String>,
    pub fill: Fill,
    /// How many different right solutions it gave, or the count that it gave.
    pub solutions: u64,
    /// What a right program gives.
    pub gives: Vec<Part>,
    pub diagnosis: Diagnosis,
}

impl Explanation {
    /// Leaves out what goes further than that.
    pub fn limit_to(&mut self, help: Help) {
        let Diagnosis { step, scene, ref sentences, main, .. } = self.diagnosis;
        let at_step = sentences.get(main).filter(|_| scene.is_some());
        self.diagnosis = match (help, at_step) {
            (Help::Line | Help::Fix, _) => return,
            (Help::Step, Some(sentence)) => {
                Diagnosis { step, scene, ..sentence.clone().with("line", "none").into() }
            }
            _ => Diagnosis::default(),
        };
    }

    pub fn message(&self, words: &Words) -> String {
        let sentences = self.diagnosis.sentences.iter().map(|sentence| sentence.text(words));
        Vec::from_iter(sentences).join(&words.get("between-sentences"))
    }
}
