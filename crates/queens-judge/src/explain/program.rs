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

    /// The same for pasted text, which may be a program with a slip in the very line that would show it.
    pub fn read_pasted(text: &str) -> Result<Option<Self>, Phrase> {
        let has_line = |starts: &[&str]| {
            let mut lines = text.lines().map(|line| line.trim_start().to_lowercase());
            lines.any(|line| starts.iter().any(|start| line.starts_with(start)))
        };
        let language = match ProgramLanguage::of_text(text) {
            Some(language) => language,
            None if has_line(&["def ", "import ", "print("]) => ProgramLanguage::Python,
            None if has_line(&["program ", "procedure ", "begin"]) => ProgramLanguage::Pascal,
            None if text.contains(");") && text.contains('{') => ProgramLanguage::Cpp,
            None => return Ok(None),
        };
        Self::unnamed(language, text).map(Some)
    }

    pub fn unnamed(language: ProgramLanguage, text: &str) -> Result<Self, Phrase> {
        let source = text.replace("\r\n", "\n").replace('\r', "\n");
        if source.len() > LARGEST_SOURCE {
            return Err(
                Phrase::new("program-too-long").with("most", grouped(LARGEST_SOURCE as u64))
            );
        }
        Ok(Self { name: String::new(), language, source })
    }

    /// `None` if it does not look like a program.
    pub fn read(name: &str, text: &str) -> Result<Option<Self>, Phrase> {
        let language = ProgramLanguage::of_name(name)
            .or_else(|| ProgramLanguage::of_text(&text.replace('\r', "\n")));
        let program = language.map(|language| Self::unnamed(language, text)).transpose()?;
        Ok(program.map(|program| Self { name: name.into(), ..program }))
    }
}
