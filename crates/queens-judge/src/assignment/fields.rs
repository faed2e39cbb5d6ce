//! Takes values out of a TOML table, and notes each mistake with its line.

use crate::chapter::holes_in;
use queens_present::Phrase;
use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub type Value<'a> = Spanned<DeValue<'a>>;

pub struct Mistakes {
    line_ends: Vec<usize>,
    found: RefCell<Vec<(usize, Phrase)>>,
}

impl Mistakes {
    pub fn in_text(text: &str) -> Self {
        Self {
            line_ends: text.match_indices('\n').map(|(at, _)| at).collect(),
            found: RefCell::default(),
        }
    }

    /// Returns `None`, to stand for the value that could not be had.
    pub fn add<T>(&self, place: Range<usize>, mistake: Phrase) -> Option<T> {
        let line = self.line_ends.partition_point(|end| *end < place.start) + 1;
        self.found.borrow_mut().push((line, mistake));
        None
    }

    pub fn count(&self) -> usize {
        self.found.borrow().len()
    }

    pub fn in_order(self) -> Vec<Phrase> {
        let mut found = self.found.into_inner();
        found.sort_by_key(|(line, _)| *line);
        found.dedup();
        found.into_iter().map(|(line, mistake)| mistake.on_line(line)).collect()
    }
}

/// A key as we spell it.
pub fn plain_key(key: &str) -> String {
    key.to_lowercase().replace('_', "-")
}

pub struct Fields<'a> {
    table: &'a DeTable<'a>,
    /// Where the table begins.
    pub place: Range<usize>,
    pub mistakes: &'a Mistakes,
}

impl<'a> Fields<'a> {
    /// `unknown` words the mistake of a key that is not among the `known`.
    pub fn new(
        (table, place): (&'a DeTable<'a>, Range<usize>),
        known: &[&str],
        mistakes: &'a Mistakes,
        unknown: impl Fn(&str) -> &'static str,
    ) -> Self {
        let mut seen = std::collections::HashSet::new();
        for key in table.keys() {
            let name = plain_key(key.get_ref());
            let id = if known.contains(&&*name) { "assignment-key-twice" } else { unknown(&name) };
            if !known.contains(&&*name) || !seen.insert(name) {
                mistakes.add::<()>(
                    key.span(),
                    Phrase::new(id).with("key", key.get_ref()).with("keys", known.join(", ")),
                );
            }
        }
        Self { table, place, mistakes }
    }

    pub fn get(&self, name: &str) -> Option<&'a Value<'a>> {
        self.table.iter().find(|(key, _)| plain_key(key.get_ref()) == name).map(|(_, value)| value)
    }

    /// At that key, or at the table if it has none.
    pub fn refuse<T>(&self, name: &str, mistake: Phrase) -> Option<T> {
        self.mistakes.add(
            self.get(name).map_or(self.place.clone(), Spanned::span),
            mistake.with("key", name),
        )
    }

    /// The items of a list, or else the one value.
    pub fn each(&self, name: &str) -> Vec<&'a Value<'a>> {
        let value = self.get(name);
        let items = value.and_then(|value| value.get_ref().as_array());
        items.map_or(Vec::from_iter(value), |items| items.iter().collect())
    }

    /// A whole number serves too, as in `expected = 92`.
    pub fn text_in(&self, name: &str, value: &Value) -> Option<String> {
        match value.get_ref() {
            DeValue::String(text) => Some(text.to_string()),
            DeValue::Integer(number) => Some(number.to_string()),
            _ => self
                .mistakes
                .add(value.span(), Phrase::new("assignment-not-text").with("key", name)),
        }
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.text_in(name, self.get(name)?)
    }

    pub fn whole_in(&self, name: &str, value: &Value, range: RangeInclusive<i64>) -> Option<i64> {
        let number = value
            .get_ref()
            .as_integer()
            .and_then(|number| i64::from_str_radix(number.as_str(), number.radix()).ok());
        number.filter(|number| range.contains(number)).or_else(|| {
            let mistake = Phrase::new("assignment-not-whole")
                .with("key", name)
                .with("least", range.start())
                .with("most", range.end());
            self.mistakes.add(value.span(), mistake)
        })
    }

    pub fn whole(&self, name: &str, range: RangeInclusive<i64>) -> Option<i64> {
        self.whole_in(name, self.get(name)?, range)
    }

    /// From 0, with two decimals at most.
    pub fn decimal(&self, name: &str, most: f64) -> Option<f64> {
        let number = match self.get(name)?.get_ref() {
            DeValue::Integer(number) => number.to_string().parse().ok(),
            DeValue::Float(number) => number.as_str().parse::<f64>().ok(),
            _ => None,
        };
        let is_fit = |number: &f64| {
            (0.0..=most).contains(number)
                && (100.0 * number - (100.0 * number).round()).abs() < 1e-6
        };
        number
            .filter(is_fit)
            .map(f64::abs)
            .or_else(|| self.refuse(name, Phrase::new("assignment-not-points").with("most", most)))
    }

    pub fn switch(&self, name: &str) -> Option<bool> {
        self.get(name)?
            .get_ref()
            .as_bool()
            .or_else(|| self.refuse(name, Phrase::new("assignment-not-switch")))
    }

    /// Text in which only those `holes` stand between braces.
    pub fn template_in(&self, name: &str, value: &Value, holes: &[&str]) -> Option<String> {
        let text = self.text_in(name, value)?.replace("{N}", "{n}");
        match holes_in(&text).find(|word| !holes.contains(word)) {
            Some(word) => {
                let known =
                    Vec::from_iter(holes.iter().map(|hole| format!("{{{hole}}}"))).join(", ");
                self.mistakes.add(
                    value.span(),
                    Phrase::new("assignment-hole")
                        .with("text", format!("{{{word}}}"))
                        .with("holes", known),
                )
            }
            None => Some(text.clone()),
        }
    }

    /// What is typed in. As with `--input`, `\n` ends a line in any kind of quotes.
    pub fn input(&self, name: &str, holes: &[&str]) -> Option<String> {
        Some(self.template_in(name, self.get(name)?, holes)?.replace("\\n", "\n"))
    }
}
