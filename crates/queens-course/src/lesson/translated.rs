//! The two kinds of line in a scene: texts, which may be translated, and settings.

use queens_present::Language;

/// One line of a scene that describes its view. What the names mean is up to the visualizer.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    /// Its line in the file, counted from 1.
    pub line: usize,
    /// In lower case.
    pub name: String,
    /// As written.
    pub value: String,
}

/// Text in one or more languages; `None` stands for any.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Translated(Vec<(Option<Language>, String)>);

impl Translated {
    /// In that language, or in whichever there is.
    pub fn get(&self, language: Language) -> &str {
        let written_for = |wanted| self.0.iter().find(|(language, _)| *language == wanted);
        let best = written_for(Some(language)).or(written_for(None)).or(self.0.first());
        best.map_or("", |(_, text)| text)
    }

    pub(super) fn in_language(&mut self, language: Option<Language>) -> &mut String {
        let place =
            self.0.iter().position(|(written, _)| *written == language).unwrap_or_else(|| {
                self.0.push((language, String::new()));
                self.0.len() - 1
            });
        &mut self.0[place].1
    }

    pub(crate) fn map(self, change: fn(&str) -> String) -> Self {
        Self(self.0.into_iter().map(|(language, text)| (language, change(&text))).collect())
    }
}
