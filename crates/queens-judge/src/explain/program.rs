//! A program's text, and the language that it is in.

use queens_present::{Phrase, grouped, printable};
use queens_run::ProgramLanguage;
use serde::{Deserialize, Serialize};

/// Bytes. A usual solution has under 3,000.
pub const LARGEST_SOURCE: usize = 200_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Program {
    /// That of its file, or none.
    pub name: String,
    pub language: ProgramLanguage,
    pub source: String,
}

impl Program {
    /// Its name, or one that suits its language.
    pub fn file_name(&self) -> String {
        match self.name.as_str() {
            "" => self.language.file_name().into(),
            name => printable(name, 100).replace(['/', '\\'], "_"),
        }
    }

    /// The name under which it is run, which must suit its language.
    pub(super) fn path(&self) -> String {
        let is_fit = ProgramLanguage::of_name(&self.name) == Some(self.language);
        if is_fit { self.name.clone() } else { self.language.file_name().into() }
    }

    /// `None` if it does not look like a program.
    pub fn read(name: &str, text: &str) -> Result<Option<Self>, Phrase> {
        let source = text.replace("\r\n", "\n").replace('\r', "\n");
        let language = ProgramLanguage::of_name(name).or_else(|| ProgramLanguage::of_text(&source));
        if language.is_some() && source.len() > LARGEST_SOURCE {
            return Err(
                Phrase::new("program-too-long").with("most", grouped(LARGEST_SOURCE as u64))
            );
        }
        Ok(language.map(|language| Self { name: name.into(), language, source }))
    }
}
