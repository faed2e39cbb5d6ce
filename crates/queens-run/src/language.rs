//! The languages that programs come in.

use serde::{Deserialize, Serialize};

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

impl ProgramLanguage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Pascal => "Pascal",
            Self::Other => "other",
        }
    }

    /// For a program that has no name of its own.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Python => "program.py",
            Self::C => "program.c",
            Self::Cpp => "program.cpp",
            Self::Pascal => "program.pas",
            Self::Other => "program.txt",
        }
    }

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

/// Where the list after Pascal's `uses` is.
pub fn units_in(source: &str) -> Option<std::ops::Range<usize>> {
    let lower = source.to_ascii_lowercase();
    let is_keyword = |at: &usize| {
        lower[..*at]
            .trim_end_matches([' ', '\t'])
            .chars()
            .next_back()
            .is_none_or(|before| "\n;}".contains(before))
            && lower[at + 4..].starts_with(char::is_whitespace)
    };
    let start = lower.match_indices("uses").map(|(at, _)| at).find(is_keyword)? + 4;
    Some(start..start + lower[start..].find(';')?)
}
