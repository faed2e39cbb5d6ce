//! A sentence about a run, whose squares are named only once it is known how her program names them.

use super::speech::Speech;
use crate::chapter::Followed;
use crate::check::{Grade, Marking};
use crate::task::Part;
use queens_core::{Queens, Square};
use queens_present::problems::ProblemName;
use queens_present::{Named, Phrase, Words};

#[derive(Clone, Debug)]
pub struct Sentence {
    phrase: Phrase,
    squares: Vec<(&'static str, Square)>,
    board: Option<Queens>,
    parts: Vec<(&'static str, Vec<Part>)>,
    /// Then it says what `check` says of that.
    marking: Option<Box<Marking>>,
    problem: Option<ProblemName>,
    /// It may say why that is no solution.
    path: Option<Followed>,
}

impl From<Phrase> for Sentence {
    fn from(phrase: Phrase) -> Self {
        Self {
            phrase,
            squares: Vec::new(),
            board: None,
            parts: Vec::new(),
            marking: None,
            problem: None,
            path: None,
        }
    }
}

impl Sentence {
    pub fn new(id: &'static str) -> Self {
        Phrase::new(id).into()
    }

    /// `ids` have spaces between them.
    pub fn is(&self, ids: &str) -> bool {
        queens_run::is_among(self.phrase.id, ids)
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

    /// It may have that problem's `$title`, or depend on its name.
    pub fn of_problem(self, problem: ProblemName) -> Self {
        Self { problem: Some(problem), ..self.with("problem", problem.name()) }
    }

    pub fn of_path(self, path: Followed) -> Self {
        Self { path: Some(path), ..self }
    }

    pub fn with_board(self, queens: Queens) -> Self {
        Self { board: Some(queens), ..self }
    }

    pub fn text(&self, speech: &Speech, words: &Words) -> String {
        if let Some(marking) = &self.marking {
            let mut said = vec![marking.verdict(words)];
            said.extend(marking.findings.first().map(|finding| marking.describe(finding, words)));
            said.extend(
                Some(marking.note(words))
                    .filter(|note| marking.grade != Grade::Passed && !said.contains(note)),
            );
            return said.join(&self.phrase.text(words));
        }
        let name = |phrase: Phrase, (name, square): &(&'static str, Square)| {
            phrase.with(name, speech.square(*square, words))
        };
        let board = self.board.map(|queens| speech.board(queens, words));
        let phrase = board.iter().fold(self.phrase.clone(), |it, board| it.with("board", board));
        let phrase = self
            .parts
            .iter()
            .fold(phrase, |phrase, (name, parts)| phrase.with(name, Part::describe(parts, words)));
        let phrase = self
            .problem
            .iter()
            .fold(phrase, |phrase, problem| phrase.with("title", problem.title(words)));
        let phrase =
            self.path.iter().fold(phrase, |phrase, path| phrase.with("why", path.why(words)));
        self.squares.iter().fold(phrase, name).text(words)
    }
}
