//! Something to say, in no language yet.

use super::foreign::printable;
use super::words::Words;

/// A message's id and its values.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub id: &'static str,
    values: Vec<(&'static str, String)>,
    line: Option<usize>,
    sequel: Option<Box<Self>>,
}

impl Phrase {
    pub fn new(id: &'static str) -> Self {
        Self { id, values: Vec::new(), line: None, sequel: None }
    }

    /// Adds a value. It may come from a file and go to a terminal, so it is made short and harmless.
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.values.push((name, printable(&value.to_string(), 240)));
        self
    }

    /// Says which line of a file this is about.
    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// For a fault in a line that the user has not written.
    pub fn off_its_line(self) -> Self {
        Self { line: None, ..self }
    }

    /// Adds a sentence after it, if there is one.
    pub fn and(self, sequel: Option<Self>) -> Self {
        Self { sequel: sequel.map(Box::new), ..self }
    }

    pub fn text(&self, words: &Words) -> String {
        let mut text =
            words.with(self.id, self.values.iter().map(|(name, value)| (*name, value.into())));
        if let Some(sequel) = &self.sequel {
            text += &(words.get("between-sentences") + &sequel.text(words));
        }
        match self.line {
            Some(line) => {
                words.with("on-line", [("line", line.to_string().into()), ("text", text.into())])
            }
            None => text,
        }
    }
}
