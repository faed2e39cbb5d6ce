//! The assignment as a student gets it: with no hidden test, no comment, and no need of another file.

use super::definition::{Assignment, LANGUAGES};
use super::fields::plain_key;
use crate::explain::Program;
use base64::prelude::{BASE64_STANDARD, Engine};
use queens_present::{Language, Named, Phrase};
use toml::{Table, Value};

/// It begins a packed one, and no packed lesson. The file in it carries the version.
const PACKED: &str = "assignment:";

impl Assignment {
    /// It begins a handout, so that one can be known again.
    pub const HANDOUT: &str = "# Made by `queens assignment export`.\n";

    pub fn handout(&self) -> Result<String, Phrase> {
        if self.tests.iter().all(|test| test.is_hidden || test.points == 0.0) {
            return Err(Phrase::new("assignment-all-hidden"));
        }
        let written: Table = self.text.parse().unwrap_or_default();
        let inline = |programs: &[Program]| {
            let of_language = |(key, language): &(&str, _)| {
                let program = programs.iter().find(|program| program.language == *language)?;
                Some((key.to_string(), Value::from(program.source.trim_end().to_owned() + "\n")))
            };
            Value::Table(LANGUAGES.iter().filter_map(of_language).collect())
        };
        let shown = |(key, value): (String, Value)| {
            let value = match (&*plain_key(&key), value) {
                ("starter", _) => inline(&self.starters),
                ("driver", _) => inline(&self.drivers),
                ("test", Value::Array(tests)) => {
                    let visible =
                        tests.into_iter().zip(&self.tests).filter(|(_, test)| !test.is_hidden);
                    Value::Array(visible.map(|(value, _)| value).collect())
                }
                (_, value) => value,
            };
            (plain_key(&key), value)
        };
        Ok(format!("{}{}", Self::HANDOUT, Table::from_iter(written.into_iter().map(shown))))
    }

    /// For a page. In base64, nothing in it can end its element.
    pub fn pack(&self, language: Language) -> Result<String, Phrase> {
        Ok(format!("{PACKED}{}:{}", language.name(), BASE64_STANDARD.encode(self.handout()?)))
    }

    /// `None` if something else is packed there. The language is that in which it was given.
    pub fn unpack(packed: &str) -> Option<Result<(Self, Language), Phrase>> {
        let rest = packed.trim().strip_prefix(PACKED)?;
        let parts = rest.split_once(':').and_then(|(language, text)| {
            Some((
                Language::from_name(language).ok()?,
                String::from_utf8(BASE64_STANDARD.decode(text).ok()?).ok()?,
            ))
        });
        let damaged = || Phrase::new("assignment-page-damaged");
        Some(parts.ok_or_else(damaged).and_then(|(language, text)| {
            let read = Self::read(&text, &|_| Err(damaged()));
            Ok((read.map_err(|mistakes| damaged().and(mistakes.into_iter().next()))?, language))
        }))
    }
}
