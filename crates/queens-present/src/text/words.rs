//! Looks messages up in one language.

use super::fill::Fill;
use super::language::Language;
use super::named::Named;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use std::sync::Arc;

/// A text or a number to put into a message.
pub type Value<'a> = FluentValue<'a>;

/// The messages of one language.
pub struct Words {
    bundle: Arc<FluentBundle<FluentResource>>,
    language: Language,
    fill: Fill,
    /// The number of the first column and row.
    first: usize,
    /// Advice names a control in the window, and elsewhere a flag.
    is_in_window: bool,
}

impl Words {
    /// Every message can read `$fill`, and `$medium`, which is `window` or `terminal`.
    pub fn new(language: Language, fill: Fill) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(language.name().parse().into_iter().collect());
        // Isolation marks are for right-to-left text, and our fonts have no glyphs for them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value as u64)),
            _ => None,
        }));
        let resource = FluentResource::try_new(language.messages().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        Self { bundle: bundle.into(), language, fill, first: 1, is_in_window: false }
    }

    pub fn in_window(self) -> Self {
        Self { is_in_window: true, ..self }
    }

    /// The same language for another board, without reading the messages again.
    pub fn filling(&self, fill: Fill) -> Self {
        Self { bundle: self.bundle.clone(), fill, ..*self }
    }

    /// Words that call the first column and row 0, if that is so, and otherwise 1.
    pub fn counting_from_zero(self, is_so: bool) -> Self {
        Self { first: usize::from(!is_so), ..self }
    }

    pub fn counts_from_zero(&self) -> bool {
        self.first == 0
    }

    /// What these words call a column or row that the core numbers from 1.
    pub fn number(&self, number: usize) -> usize {
        (number + self.first).saturating_sub(1)
    }

    /// The same for each number of a list such as `2 4 1 3`.
    pub fn numbers(&self, list: impl ToString) -> String {
        let renumbered = |it: &str| it.parse().map_or(it.into(), |it| self.number(it).to_string());
        Vec::from_iter(list.to_string().split(' ').map(renumbered)).join(" ")
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether these words speak of filling columns or rows.
    pub fn fill(&self) -> Fill {
        self.fill
    }

    /// A message that takes no values.
    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    /// A message that may not exist, such as the name of a teacher's own style.
    pub fn find(&self, id: &str) -> Option<String> {
        self.bundle.has_message(id).then(|| self.get(id))
    }

    /// A message with its values put in. Numbers are counts, and get thousands separators.
    pub fn with<'a>(
        &self,
        id: &str,
        values: impl IntoIterator<Item = (&'a str, Value<'a>)>,
    ) -> String {
        let mut arguments: FluentArgs = values.into_iter().collect();
        arguments.set("fill", self.fill.name());
        arguments.set("medium", if self.is_in_window { "window" } else { "terminal" });
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text =
            pattern.map(|text| self.bundle.format_pattern(text, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), Into::into)
    }
}

/// `33589` as `33,589`, which all three languages read.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `8¹²`.
pub fn power(base: usize, exponent: usize) -> String {
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    base.to_string().chars().chain(exponent.to_string().chars().filter_map(raised)).collect()
}

/// At most four characters: 876, 3.9k, 15k, 2.3M.
pub fn brief(count: u64) -> String {
    let (mut value, mut unit) = (count as f64, "");
    for larger in ["k", "M", "G", "T", "P", "E"] {
        if value >= 999.5 {
            (value, unit) = (value / 1000.0, larger);
        }
    }
    let decimals = usize::from(!unit.is_empty() && value < 9.95);
    format!("{value:.decimals$}{unit}")
}

#[test]
fn brief_counts_round_into_the_next_unit() {
    let counts = [0, 999, 1_000, 9_949, 9_951, 999_499, 999_500, u64::MAX];
    assert_eq!(counts.map(brief), ["0", "999", "1.0k", "9.9k", "10k", "999k", "1.0M", "18E"]);
}
