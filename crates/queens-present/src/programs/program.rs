//! A program's text, and the language that it is in.

use crate::text::{Phrase, grouped, printable};
use serde::{Deserialize, Serialize};

/// Bytes. A usual solution has under 3,000.
pub const LARGEST_SOURCE: usize = 200_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ProgramLanguage {
    #[default]
    Python,
    C,
    Cpp,
    Pascal,
    /// One that we do not run.
    #[serde(other)]
    Other,
}

named!(ProgramLanguage { Python = "Python", C = "C", Cpp = "C++", Pascal = "Pascal", Other = "other" });

impl ProgramLanguage {
    pub fn of_name(file: &str) -> Option<Self> {
        Some(match &*file.rsplit_once('.')?.1.to_lowercase() {
            "py" | "pyw" => Self::Python,
            "c" if !file.ends_with('C') => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "pas" | "pp" | "dpr" | "lpr" => Self::Pascal,
            "java" | "js" | "mjs" | "ts" | "rs" | "go" | "cs" | "rb" | "kt" | "php" => Self::Other,
            _ => return None,
        })
    }

    pub fn comment_mark(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }

    /// For pasted text, which has no name.
    pub fn of_text(text: &str) -> Option<Self> {
        let has = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
        let lines = || text.lines().map(|line| line.split('#').next().unwrap_or(line).trim());
        let opens_block = |line: &str| {
            line.ends_with(':') && ["def ", "for ", "while "].iter().any(|it| line.starts_with(it))
        };
        Some(if lines().any(opens_block) {
            Self::Python
        } else if has(&["System.out", "console.log", "fn main", "public class"]) {
            Self::Other
        } else if has(&["iostream", "stdc++", "namespace", "std::", "public:", "<cstdio>"]) {
            Self::Cpp
        } else if has(&["#include", "main("]) {
            Self::C
        } else if lines().any(|line| line.eq_ignore_ascii_case("end.")) {
            Self::Pascal
        } else {
            return None;
        })
    }
}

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
        match self.language {
            _ if !self.name.is_empty() => printable(&self.name, 100).replace(['/', '\\'], "_"),
            ProgramLanguage::Python => "program.py".into(),
            ProgramLanguage::C => "program.c".into(),
            ProgramLanguage::Cpp => "program.cpp".into(),
            ProgramLanguage::Pascal => "program.pas".into(),
            ProgramLanguage::Other => "program.txt".into(),
        }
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
