//! The one listing of choose, explore and un-choose. A problem fills its holes from its `listings.toml`.

use super::code_language::CodeLanguage;
use crate::text::Named;
use std::collections::HashMap;

/// A constant of a listing. Texts are letters and digits, so they need no escaping.
pub enum Constant {
    Number(i64),
    Flag(bool),
    List(Vec<i64>),
    Texts(Vec<String>),
    Table(Vec<Vec<i64>>),
}

/// What a problem puts into the template, by the name of each hole.
pub struct Holes {
    language: CodeLanguage,
    texts: HashMap<String, String>,
}

impl CodeLanguage {
    pub const OF_THE_TEMPLATE: &[Self] = &[Self::Pseudocode, Self::Python, Self::Cpp, Self::Java];

    /// Itself, or the nearest that the template is written in.
    pub fn of_the_template(self) -> Self {
        match self {
            Self::C => Self::Cpp,
            Self::Pascal | Self::Rust => Self::Pseudocode,
            own => own,
        }
    }
}

impl Holes {
    /// `file` has a table for each language.
    pub fn read(file: &str, language: CodeLanguage) -> Self {
        let language = language.of_the_template();
        let mut all: HashMap<String, _> = toml::from_str(file).expect("the listings are tested");
        Self { language, texts: all.remove(language.name()).unwrap_or_default() }
    }

    pub fn get(&self, hole: &str) -> &str {
        self.texts.get(hole).map_or("", String::as_str)
    }

    /// The whole program, with its landmarks.
    pub fn fill(mut self, constants: &[(&str, Constant)]) -> Vec<String> {
        let template = match self.language {
            CodeLanguage::Python => include_str!(asset!("template/python.txt")),
            CodeLanguage::Cpp => include_str!(asset!("template/cpp.txt")),
            CodeLanguage::Java => include_str!(asset!("template/java.txt")),
            _ => include_str!(asset!("template/pseudocode.txt")),
        };
        let data = constants.iter().map(|(name, constant)| constant.declared(name, self.language));
        self.texts.insert("data".into(), Vec::from_iter(data).join("\n"));
        template.lines().flat_map(|line| self.fill_line(line)).collect()
    }

    /// A hole may take several lines, and the first keeps the landmark.
    fn fill_line(&self, line: &str) -> Vec<String> {
        let [before, hole, after] = Vec::from_iter(line.split(['«', '»']))[..] else {
            return vec![line.into()];
        };
        let filled = |(place, text): (usize, &str)| match (place, text) {
            (_, "") => String::new(),
            (0, _) => [before, text, after].concat(),
            _ => [before, text].concat(),
        };
        self.get(hole).lines().enumerate().map(filled).collect()
    }
}

impl Constant {
    pub fn number(number: impl TryInto<i64>) -> Self {
        Self::Number(number.try_into().unwrap_or(i64::MAX))
    }

    fn declared(&self, name: &str, language: CodeLanguage) -> String {
        use CodeLanguage::{Cpp, Java, Python};
        let (open, close) = if matches!(language, Cpp | Java) { ("{", "}") } else { ("[", "]") };
        let list = |items: Vec<String>| format!("{open}{}{close}", items.join(", "));
        let numbers = |all: &Vec<i64>| list(all.iter().map(i64::to_string).collect());
        let (types, value) = match self {
            Self::Number(number) => (["int"; 3], number.to_string()),
            Self::Flag(flag) if language == Python => {
                (["bool"; 3], if *flag { "True" } else { "False" }.into())
            }
            Self::Flag(flag) => (["bool", "bool", "boolean"], flag.to_string()),
            Self::List(all) => (["list[int]", "vector<int>", "int[]"], numbers(all)),
            Self::Texts(all) => (
                ["list[str]", "vector<string>", "String[]"],
                list(all.iter().map(|text| format!("\"{text}\"")).collect()),
            ),
            Self::Table(rows) => {
                let margin = if language == Python { "    " } else { "  " };
                let rows = String::from_iter(
                    rows.iter().map(|row| format!("{margin}{},\n", numbers(row))),
                );
                (
                    ["list[list[int]]", "vector<vector<int>>", "int[][]"],
                    format!("{open}\n{rows}{close}"),
                )
            }
        };
        match language {
            Python => format!("{name}: {} = {value}", types[0]),
            Cpp => format!("const {} {name} = {value};", types[1]),
            Java => format!("static final {} {name} = {value};", types[2]),
            _ => format!("{name} = {value}"),
        }
    }
}
