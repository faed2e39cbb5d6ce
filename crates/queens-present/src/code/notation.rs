//! The programming languages of the public API.

use super::code_language::CodeLanguage;
use queens_core::Algorithm;

/// A language in which both algorithms are written out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are the languages'")]
pub enum Notation {
    #[default]
    Pseudocode,
    Pascal,
    C,
    Java,
    Python,
    Rust,
}

named!(Notation {
    Pseudocode = "pseudocode",
    Pascal = "pascal",
    C = "c",
    Java = "java",
    Python = "python",
    Rust = "rust",
});

impl Notation {
    /// The name of the file that holds `algorithm` in this language.
    pub fn file_name(self, algorithm: Algorithm) -> &'static str {
        CodeLanguage::from(self).file_name(algorithm)
    }
}

impl From<Notation> for CodeLanguage {
    fn from(notation: Notation) -> Self {
        match notation {
            Notation::Pseudocode => Self::Pseudocode,
            Notation::Pascal => Self::Pascal,
            Notation::C => Self::C,
            Notation::Java => Self::Java,
            Notation::Python => Self::Python,
            Notation::Rust => Self::Rust,
        }
    }
}
