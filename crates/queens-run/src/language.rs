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
    Java,
    JavaScript,
    /// One that runs only by a command of the user's.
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
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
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
            Self::Java => "Program.java",
            Self::JavaScript => "program.js",
            Self::Other => "program.txt",
        }
    }

    pub fn of_name(file: &str) -> Option<Self> {
        Some(match &*file.rsplit_once('.')?.1.to_lowercase() {
            "py" | "pyw" => Self::Python,
            "c" if !file.ends_with('C') => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "pas" | "pp" | "dpr" | "lpr" => Self::Pascal,
            "java" => Self::Java,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "ts" | "rs" | "go" | "cs" | "rb" | "kt" | "kts" | "php" | "swift" | "scala" | "hs"
            | "ml" | "pl" | "lua" | "jl" | "r" | "dart" | "rkt" | "scm" | "lisp" | "f90" | "fs"
            | "vb" | "zig" | "tcl" => Self::Other,
            _ => return None,
        })
    }

    /// Whether it runs with no compiler, which would take long and check its names.
    pub fn is_interpreted(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }

    pub fn comment_mark(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }
}
