//! A program's text, and the language that it is in.

use queens_present::{Phrase, grouped, printable};
use queens_run::{Outline, ProgramLanguage, language_of, outline};
use serde::{Deserialize, Serialize};

/// Bytes. A usual solution has under 3,000.
pub const LARGEST_SOURCE: usize = 200_000;
/// The functions that are sure to start a program, the likeliest first.
pub const LEETCODE: [&str; 2] = ["solveNQueens", "totalNQueens"];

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
    pub(crate) fn path(&self) -> String {
        let is_fit = ProgramLanguage::of_name(&self.name) == Some(self.language)
            || (self.language == ProgramLanguage::Other && !self.name.is_empty());
        match self.name.rsplit_once('.') {
            _ if !is_fit => self.language.file_name().into(),
            // Node refuses `A.JS`.
            Some((stem, ending)) if self.language == ProgramLanguage::JavaScript => {
                format!("{stem}.{}", ending.to_lowercase())
            }
            _ => self.name.clone(),
        }
    }

    /// A stored draft has `other` for any language that was not run when it was stored.
    pub fn in_its_language(self) -> Self {
        let known =
            || ProgramLanguage::of_name(&self.name).or_else(|| language_of(&self.source, false));
        let language = (self.language == ProgramLanguage::Other).then(known).flatten();
        Self { language: language.unwrap_or(self.language), ..self }
    }

    pub(crate) fn outline(&self) -> Outline {
        outline(self.language, &self.source, &LEETCODE)
    }

    /// `None` if it does not look like a program, even with a slip in it.
    pub fn read_pasted(text: &str) -> Result<Option<Self>, Phrase> {
        language_of(text, true).map(|language| Self::unnamed(language, text)).transpose()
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
            .or_else(|| language_of(&text.replace('\r', "\n"), false));
        let program = language.map(|language| Self::unnamed(language, text)).transpose()?;
        Ok(program.map(|program| Self { name: name.into(), ..program }))
    }
}

#[test]
fn a_draft_of_java_that_was_stored_as_other_is_java() {
    let stored = r#"{"name":"","language":"other","source":"public class A {}"}"#;
    let program: Program = serde_json::from_str(stored).unwrap();
    assert_eq!(program.in_its_language().language, ProgramLanguage::Java);
}

#[test]
fn pasted_text_shows_its_language() {
    use ProgramLanguage::{C, Cpp, Java, JavaScript, Pascal, Python};
    for (text, language) in [
        ("class Solution {\n  public int totalNQueens(int n) { return 0; }\n}", Java),
        ("class Solution {\npublic:\n  int totalNQueens(int n) { return 0; }\n};", Cpp),
        ("var totalNQueens = function(n) { return 0; };", JavaScript),
        ("function main() { go(8) }", JavaScript),
        ("int main() { go(8); }", C),
        ("def go(n)\n  pass", Python),
        ("begin\n  go(8)\nend.", Pascal),
    ] {
        assert_eq!(
            Program::read_pasted(text).unwrap().map(|program| program.language),
            Some(language),
            "{text}"
        );
    }
}
