//! A call of her function with lists, tables and words.
//!
//! An interpreter gets them written out. A compiled program gets them as its arguments, which our helpers turn into
//! the types that she has declared, so that it is compiled once for all its tests.

use crate::language::ProgramLanguage::{self, C, Cpp, Java, JavaScript, Python};
use crate::syntax::signature::Signature;
use serde_json::Value;

#[derive(Clone, Debug)]
pub enum Argument {
    /// A number, a word, or a list or a table of them.
    Value(Value),
    /// In her language.
    Code(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invocation {
    /// For a trial.
    pub call: String,
    pub arguments: Vec<String>,
    /// As she would write it.
    pub shown: String,
}

/// The lists within lists, where a word is a list of letters.
fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.first().filter(|first| first.is_array()).map_or(0, depth),
        Value::String(_) => 1,
        _ => 0,
    }
}

fn has_letters(value: &Value) -> bool {
    value.as_array().and_then(|items| items.first()).map_or(value.is_string(), has_letters)
}

/// Whether a parameter of that type can take it.
fn fits(kind: &str, value: &Value) -> bool {
    let kind = kind.to_lowercase().replace("...", "[");
    let is_text = kind.contains("string");
    let levels = kind.matches(['[', '*', '<']).count() + usize::from(is_text);
    let is_empty = value.as_array().is_some_and(Vec::is_empty);
    is_empty || (levels == depth(value) && has_letters(value) == (is_text || kind.contains("char")))
}

/// A comma follows each cell, and a slash each row.
fn encoded(value: &Value) -> String {
    match value {
        Value::Array(items) => String::from_iter(items.iter().map(|item| match item {
            Value::Array(_) => encoded(item) + "/",
            Value::String(cell) => format!("{cell},"),
            cell => format!("{cell},"),
        })),
        Value::String(word) => word.chars().flat_map(|letter| [letter, ',']).collect(),
        number => number.to_string(),
    }
}

impl Argument {
    fn written(&self) -> String {
        match self {
            Self::Value(value) => value.to_string().replace(',', ", "),
            Self::Code(code) => code.clone(),
        }
    }
}

impl Signature {
    /// `None` if it does not take them. With `fills_in`, the result is its first argument as it leaves that,
    /// unless it returns a table.
    pub fn invocation(
        &self,
        (language, opening): (ProgramLanguage, &str),
        given: &[Argument],
        fills_in: bool,
    ) -> Option<Invocation> {
        let written = Vec::from_iter(given.iter().map(Argument::written));
        let shown = format!("{opening}{})", written.join(", "));
        let passed = match language {
            C => self.passed_in_c(given)?,
            _ => self.passed(language, given)?,
        };
        let call = format!("{opening}{})", passed.join(", "));
        let returns_a_list = self.returns.contains(['[', '<', '*']);
        let with_first = || {
            format!("{opening}{})", [&["queens_first".into()], &passed[1..]].concat().join(", "))
        };
        let call = match language {
            C if self.returns.ends_with("**") => {
                let kind = if self.returns.contains("char") { "words" } else { "lists" };
                format!("queens_give_{kind}({call})")
            }
            C if self.returns == "bool" && !fills_in => format!("queens_give_truth({call})"),
            _ if !fills_in || returns_a_list || passed.is_empty() => call,
            Python => format!(
                "(lambda queens_first: (lambda own: own if isinstance(own, list) and own else queens_first)({}))({})",
                with_first(),
                passed[0]
            ),
            JavaScript => format!(
                "((queens_first) => [{}, queens_first].find((own) => Array.isArray(own) && own.length))({})",
                with_first(),
                passed[0]
            ),
            Java => format!("queens$.Given.firstAfter(() -> {call})"),
            Cpp => format!("({call}, {})", passed[0]),
            C => format!("({call}, queens_give_first())"),
            _ => return None,
        };
        let encoded = given.iter().filter(|_| !language.is_interpreted()).map(|own| match own {
            Argument::Value(value) => encoded(value),
            Argument::Code(_) => String::new(),
        });
        Some(Invocation { call, arguments: encoded.collect(), shown })
    }

    fn passed(&self, language: ProgramLanguage, given: &[Argument]) -> Option<Vec<String>> {
        let required = self.parameters.iter().filter(|parameter| !parameter.is_optional).count();
        (required..=self.parameters.len()).contains(&given.len()).then_some(())?;
        let one = |(place, argument): (usize, &Argument)| {
            let kind = &self.parameters[place].kind;
            let plain = kind
                .replace("final ", "")
                .replace("const ", "")
                .replace('&', "")
                .replace("...", "[]");
            match (argument, language) {
                (Argument::Code(_), _) | (_, Python | JavaScript) => Some(argument.written()),
                (Argument::Value(value), _) if !fits(kind, value) => None,
                (_, Java) => {
                    let plain = String::from_iter(plain.split_whitespace());
                    Some(format!("({plain}) queens$.Given.argumentAt({place}, \"{plain}\")"))
                }
                (_, Cpp) if !plain.contains(['[', '*']) => {
                    Some(format!("queens_given<{place}, {}>()", plain.replace('\n', " ")))
                }
                _ => None,
            }
        };
        given.iter().enumerate().map(one).collect()
    }

    /// LeetCode's C has the length of each list after it, and gives its own lengths back through pointers.
    fn passed_in_c(&self, given: &[Argument]) -> Option<Vec<String>> {
        let (mut given, mut last) = (given.iter().enumerate(), 0);
        let mut passed = Vec::new();
        for parameter in &self.parameters {
            let (name, kind) = (&parameter.name, &parameter.kind);
            passed.push(match name {
                _ if name == "returnSize" => "&queens_given_count".into(),
                _ if name == "returnColumnSizes" => "&queens_given_lengths".into(),
                _ if name.ends_with("ColSize") => format!("queens_given_widths({last})"),
                _ if name.ends_with("Size") && !passed.is_empty() => {
                    format!("queens_given_length({last})")
                }
                _ => match given.next()? {
                    (_, Argument::Code(code)) => code.clone(),
                    (place, Argument::Value(value))
                        if fits(kind, value) && !kind.contains("][") =>
                    {
                        last = place;
                        format!(
                            "queens_given_{}({place}, {})",
                            depth(value),
                            u8::from(has_letters(value))
                        )
                    }
                    _ => return None,
                },
            });
        }
        given.next().is_none().then_some(passed)
    }
}

#[test]
fn a_call_is_written_only_for_types_that_take_its_values() {
    use serde_json::json;
    let call = |language, source, values: &[Value]| {
        let signature = super::reading::signatures(language, source).remove(0);
        let given = Vec::from_iter(values.iter().cloned().map(Argument::Value));
        signature.invocation((language, signature.opening.as_ref()?), &given, false)
    };
    let java = "class S { boolean f(final char[][] b, String w) { return true; } }";
    let made = call(Java, java, &[json!([["A", "B"]]), json!("BA")]).unwrap();
    assert_eq!(made.shown, r#"new S().f([["A", "B"]], "BA")"#);
    assert_eq!(made.arguments, ["A,B,/", "B,A,"]);
    assert_eq!(call(Java, java, &[json!([[1, 2]]), json!("BA")]), None);
    assert_eq!(call(Cpp, "int f(vector<int>& a) { return 0; }", &[json!(3)]), None);
    assert_eq!(call(Python, "def f(a, b=0): pass", &[json!([1, 2])]).unwrap().call, "f([1, 2])");
}
