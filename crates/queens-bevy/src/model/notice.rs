//! Short messages for the user. They are kept as message ids, so they follow the language.

use bevy::prelude::*;
use queens_present::{Phrase, Words};

/// What is shown over the panels.
#[derive(Resource, Default)]
pub struct Popups {
    pub notices: Vec<Notice>,
    pub shows_help: bool,
    /// The whole screen is black, until the next key or click.
    pub is_blank: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub phrase: Phrase,
    /// The name of the file that it is about.
    file: Option<Box<str>>,
    /// What follows the message, whole, however long it is.
    sequel: Box<str>,
    /// Each on a line of its own.
    list: Box<[Phrase]>,
    /// A warning stays until it is dismissed; a remark goes with the next command.
    pub is_warning: bool,
}

impl From<Phrase> for Notice {
    fn from(phrase: Phrase) -> Self {
        Self { phrase, file: None, sequel: "".into(), list: [].into(), is_warning: true }
    }
}

impl Notice {
    pub fn remark(id: &'static str) -> Self {
        Self::warning(id).in_passing()
    }

    pub fn in_passing(self) -> Self {
        Self { is_warning: false, ..self }
    }

    pub fn warning(id: &'static str) -> Self {
        Phrase::new(id).into()
    }

    pub fn about(file: &str, phrase: Phrase) -> Self {
        Self { file: (!file.is_empty()).then(|| file.into()), ..phrase.into() }
    }

    pub fn with(self, name: &'static str, value: impl ToString) -> Self {
        Self { phrase: self.phrase.with(name, value), ..self }
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn followed_by(self, text: String) -> Self {
        Self { sequel: format!(" {text}").into(), ..self }
    }

    pub fn listing(self, list: Vec<Phrase>) -> Self {
        Self { list: list.into(), ..self }
    }

    pub fn text(&self, words: &Words) -> String {
        let list = self.list.iter().map(|it| format!("\n{}", it.text(words)));
        let text = self.phrase.text(words) + &self.sequel + &String::from_iter(list);
        match &self.file {
            Some(file) => format!("{}: {text}", queens_present::printable(file, usize::MAX)),
            None => text,
        }
    }
}
