//! Short messages for the user. They are kept as message ids, so they follow the language.

use crate::{look::Look, platform, session::Session};
use bevy::prelude::*;
use queens_present::{Phrase, Words};

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub phrase: Phrase,
    /// The name of the file that it is about.
    file: Option<String>,
    /// A warning stays until it is dismissed; a remark goes with the next command.
    pub is_warning: bool,
}

impl From<Phrase> for Notice {
    fn from(phrase: Phrase) -> Self {
        Self { phrase, file: None, is_warning: true }
    }
}

impl Notice {
    pub fn remark(id: &'static str) -> Self {
        Self { phrase: Phrase::new(id), file: None, is_warning: false }
    }

    pub fn warning(id: &'static str) -> Self {
        Self { is_warning: true, ..Self::remark(id) }
    }

    pub fn about(file: &str, phrase: Phrase) -> Self {
        Self { phrase, file: Some(file.into()), is_warning: true }
    }

    pub fn with(self, name: &'static str, value: impl ToString) -> Self {
        Self { phrase: self.phrase.with(name, value), ..self }
    }

    pub fn text(&self, words: &Words) -> String {
        let text = self.phrase.text(words);
        match &self.file {
            Some(file) => format!("{}: {text}", queens_present::printable(file, usize::MAX)),
            None => text,
        }
    }
}

/// Warnings are also worth a line in the terminal, where they can be copied.
pub fn echo_to_terminal(session: Res<Session>, look: Res<Look>, mut echoed: Local<Vec<Notice>>) {
    for notice in session.notices.iter().filter(|notice| notice.is_warning) {
        if !echoed.contains(notice) {
            platform::warn(&notice.text(&look.words));
            echoed.push(notice.clone());
        }
    }
}
