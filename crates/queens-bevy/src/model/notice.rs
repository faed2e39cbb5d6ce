//! Short messages for the user. They are kept as message ids, so they follow the language.

use super::draft::Draft;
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
    around: Box<Around>,
    /// Each on a line of its own.
    list: Box<[Phrase]>,
    /// A warning stays until it is dismissed; a remark goes with the next command.
    pub is_warning: bool,
    /// Each has a button.
    pub offers: Box<[Offer]>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Around {
    /// The name of the file that it is about.
    file: String,
    /// What follows the message, whole, however long it is.
    sequel: String,
}

/// What a notice offers to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Offer {
    Open(Draft),
    Forget(Draft),
    /// The two answers about a view that is in no scene.
    UseView,
    LeaveView,
}

impl Offer {
    /// That of the message on its button.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Open(_) => "open-draft",
            Self::Forget(_) => "forget-draft",
            Self::UseView => "keep-view",
            Self::LeaveView => "leave-view",
        }
    }
}

impl From<Phrase> for Notice {
    fn from(phrase: Phrase) -> Self {
        let (around, list, offers) = default();
        Self { phrase, around, list, is_warning: true, offers }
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
        Self { around: Around { file: file.into(), ..default() }.into(), ..phrase.into() }
    }

    pub fn with(self, name: &'static str, value: impl ToString) -> Self {
        Self { phrase: self.phrase.with(name, value), ..self }
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn followed_by(self, text: String) -> Self {
        Self { around: Around { sequel: format!(" {text}"), ..*self.around }.into(), ..self }
    }

    pub fn offering(self, offers: impl Into<Box<[Offer]>>) -> Self {
        Self { offers: offers.into(), ..self }
    }

    pub fn listing(self, list: Vec<Phrase>) -> Self {
        Self { list: list.into(), ..self }
    }

    pub fn text(&self, words: &Words) -> String {
        let list = self.list.iter().map(|it| format!("\n{}", it.text(words)));
        let text = self.phrase.text(words) + &self.around.sequel + &String::from_iter(list);
        match &*self.around.file {
            "" => text,
            file => format!("{}: {text}", queens_present::printable(file, usize::MAX)),
        }
    }
}
