//! The parts of an instance, by the names under which an input or a call asks for them.

use serde_json::Value;

pub struct Holes(pub Vec<(&'static str, Value)>);

/// The words between braces.
pub fn holes_in(template: &str) -> impl Iterator<Item = &str> {
    let used = template.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    used.filter(|word| !word.is_empty() && word.chars().all(|c| c.is_ascii_alphabetic()))
}

/// A list is on one line, and a table has a line for each row. So has a list of `lines`.
fn typed(value: &Value, are_lines: bool) -> String {
    match value {
        Value::Array(items) => {
            let between = if are_lines || items.iter().any(Value::is_array) { "\n" } else { " " };
            Vec::from_iter(items.iter().map(|item| typed(item, false))).join(between)
        }
        Value::String(text) => text.clone(),
        number => number.to_string(),
    }
}

impl Holes {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.0.iter().map(|(name, _)| *name).collect()
    }

    /// As it is typed in.
    pub fn filled(&self, template: &str) -> String {
        let fill = |text: String, (name, value): &(&str, Value)| {
            text.replace(&format!("{{{name}}}"), &typed(value, *name == "lines"))
        };
        self.0.iter().fold(template.into(), fill)
    }

    /// Each line that a program might print to show what it was given.
    pub fn echoes(&self) -> Vec<String> {
        let texts = self.0.iter().map(|(name, value)| typed(value, *name == "lines"));
        texts
            .flat_map(|text| Vec::from_iter(text.lines().map(|line| line.replace(' ', ""))))
            .collect()
    }
}
