//! The programming languages, and their files.

use crate::text::Fill;
use queens_core::{Algorithm, Bug, Position, Square};

named_enum! {
    #[derive(Default)]
    CodeLanguage: #[default] Pseudocode = "pseudocode", Pascal = "pascal", C = "c", Cpp = "cpp",
    Java = "java", Python = "python", Rust = "rust"
}

macro_rules! pair {
    ($recursive:literal, $iterative:literal) => {
        [
            ($recursive, include_str!(asset!("listings/", $recursive))),
            ($iterative, include_str!(asset!("listings/", $iterative))),
        ]
    };
}

/// One program in each language, in the order of [`CodeLanguage`].
macro_rules! files {
    ($name:literal) => { files!($name, ".txt" ".pas" ".c" ".cpp" ".java" ".py" ".rs") };
    ($name:literal, $($ending:literal)+) => { [$(include_str!(asset!($name, $ending))),+] };
}

impl CodeLanguage {
    /// As people write it. Pseudocode has a word in each of their languages instead.
    pub fn proper_name(self) -> String {
        if self == Self::Cpp { "C++".into() } else { format!("{self:?}") }
    }

    /// The name of the file that holds `algorithm` in this language.
    pub fn file_name(self, algorithm: Algorithm) -> &'static str {
        self.file(algorithm).0
    }

    /// Adds a picture of the squares that the position rules out, and makes `safe` consult it.
    pub(super) fn add_position(self, source: &mut Vec<String>, position: &Position, fill: Fill) {
        let [open, close, guard] = match self {
            Self::Pseudocode => {
                ["SHUT = [", "]", "  if SHUT[DOWN][ACROSS] = \"x\" then\n    return false"]
            }
            Self::Pascal => [
                "const SHUT: array[1..N] of string = (",
                ");",
                "  if SHUT[DOWN][ACROSS] = 'x' then\n    Exit(False);",
            ],
            Self::C | Self::Cpp => [
                "const char *SHUT[] = {",
                "};",
                "  if (SHUT[DOWN - 1][ACROSS - 1] == 'x')\n    return false;",
            ],
            Self::Java => [
                "  static String[] SHUT = {",
                "  };",
                "    if (SHUT[DOWN - 1]\n        .charAt(ACROSS - 1) == 'x')\n      return false;",
            ],
            Self::Python => [
                "SHUT: list[str] = [",
                "]",
                "    if SHUT[DOWN - 1][ACROSS - 1] == \"x\":\n        return False",
            ],
            Self::Rust => [
                "const SHUT: [&[u8]; N] = [",
                "];",
                "    if SHUT[DOWN - 1][ACROSS - 1] == b'x' {\n        return false;\n    }",
            ],
        };
        // With masks, `safe` has had no need of the column.
        for line in source.iter_mut() {
            for (row, col) in
                [("row: int", "col: int"), ("row: usize", "col: usize"), ("int row", "int col")]
            {
                *line = line.replace(&format!("safe({row}"), &format!("safe({col}, {row}"));
            }
            *line = line.replace("safe(row", "safe(col, row");
        }
        // The picture is as on screen, whichever way the two names are swapped later.
        let (across, down) = fill.orient("col", "row");
        let guard = guard.replace("DOWN", down).replace("ACROSS", across);
        let body = source.iter().position(|line| line.ends_with("@safe")).unwrap_or(0) + 1;
        source.splice(body..body, guard.lines().map(String::from));

        let size = position.size();
        let picture = size.rows().map(|row| {
            let symbol = |col| {
                if position.allows(fill.transpose_square(Square { col, row })) { '.' } else { 'x' }
            };
            let squares: String = size.cols().map(symbol).collect();
            let comma = if row.number() < size.get() { "," } else { "" };
            match self {
                Self::Pascal => format!("  '{squares}'{comma}"),
                Self::Rust => format!("    b\"{squares}\"{comma}"),
                _ => format!("    \"{squares}\"{comma}"),
            }
        });
        let after_constant = source.iter().position(|line| line.contains("= 8")).unwrap_or(0) + 1;
        let table = [open.into()].into_iter().chain(picture).chain([close.into()]);
        source.splice(after_constant..after_constant, table);
    }

    pub(super) fn file(self, algorithm: Algorithm) -> (&'static str, &'static str) {
        let [recursive, iterative] = match self {
            Self::Pseudocode => pair!("recursive.txt", "iterative.txt"),
            Self::Pascal => pair!("recursive.pas", "iterative.pas"),
            Self::C => pair!("recursive.c", "iterative.c"),
            Self::Cpp => pair!("recursive.cpp", "iterative.cpp"),
            Self::Java => pair!("Recursive.java", "Iterative.java"),
            Self::Python => pair!("recursive.py", "iterative.py"),
            Self::Rust => pair!("recursive.rs", "iterative.rs"),
        };
        if algorithm == Algorithm::Recursive { recursive } else { iterative }
    }

    pub(super) fn masks_file(self) -> &'static str {
        files!("listings/masks")[self as usize]
    }

    pub(super) fn stack_file(self) -> &'static str {
        files!("listings/stack")[self as usize]
    }

    pub(super) fn faulty_file(self, bug: Bug) -> &'static str {
        let files = match bug {
            Bug::NoDiagonalTest => files!("bugs/no-diagonal-test"),
            Bug::OneDiagonalOnly => files!("bugs/one-diagonal-only"),
            Bug::MarksNeverUndone => files!("bugs/marks-never-undone"),
            Bug::InvertedTest => files!("bugs/inverted-test"),
            Bug::NoBaseCase => files!("bugs/no-base-case"),
        };
        files[self as usize]
    }
}
