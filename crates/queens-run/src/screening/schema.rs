//! One source that holds many variants, of which a number chooses one when it runs ("mutant schemata").
//!
//! The smallest condition, first value or statement around an edit is written once for each variant
//! that changes it. Each copy has its own lines, so a compiler's error tells which variant to drop.

use super::variants::{Variant, edited};
use crate::language::ProgramLanguage;
use crate::syntax::tree::Node;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Condition,
    Value,
    Statement,
}

/// A part of the source that can be chosen while it runs.
#[derive(Clone)]
struct Unit {
    range: Range<usize>,
    sort: Sort,
    /// Pascal's statements may stand before an `else`, where there must be none.
    has_semicolon: bool,
}

pub struct Schema<'a> {
    language: ProgramLanguage,
    source: &'a str,
    /// One that holds another comes before it.
    units: Vec<Unit>,
}

#[derive(Default)]
pub struct Written {
    pub text: String,
    /// The lines of each copy, and the number of its variant.
    pub copies: Vec<(RangeInclusive<usize>, usize)>,
    line_breaks: usize,
}

impl Written {
    fn push(&mut self, text: &str) {
        self.line_breaks += text.matches('\n').count();
        self.text += text;
    }
}

fn holds(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// The copies of each unit, with their variants' numbers in order.
type Copies = BTreeMap<usize, Vec<(usize, String)>>;

impl<'a> Schema<'a> {
    pub fn new(language: ProgramLanguage, source: &'a str, root: Node) -> Self {
        let mut units = Vec::new();
        let is_in_code =
            |node: Node| language == ProgramLanguage::Java || node.ancestors().any(Node::is_block);
        for node in root.descendants() {
            let value = node.field("value").filter(|value| {
                node.is("init_declarator variable_declarator")
                    && !value.is("initializer_list array_initializer argument_list string_literal")
                    && is_in_code(node)
            });
            let parts = [
                (
                    node.condition()
                        .filter(|_| !node.is("switch_statement switch_expression preproc_if")),
                    Sort::Condition,
                ),
                (value, Sort::Value),
            ];
            for (part, sort) in parts {
                units.extend(part.map(|part| Unit {
                    range: part.range(),
                    sort,
                    has_semicolon: false,
                }));
            }
            let is_switch_body = node.parent().is_some_and(|parent| parent.is("switch_statement"));
            if (node.is_block() && !is_switch_body)
                || (node.is_statement() && !node.is_declaration())
            {
                let has_semicolon = language == ProgramLanguage::Pascal
                    && source[node.end_of_words()..node.extent().end].trim_start().starts_with(';');
                units.push(Unit { range: node.extent(), sort: Sort::Statement, has_semicolon });
            }
        }
        units.sort_by_key(|unit| (unit.range.start, Reverse(unit.range.end)));
        Self { language, source, units }
    }

    /// `None` if it changes something that is fixed before the program runs, such as the size of a global array.
    fn units_of(&self, variant: &Variant) -> Option<Vec<usize>> {
        let smallest = |range| self.units.iter().rposition(|unit| holds(&unit.range, range));
        let mut places =
            variant.iter().map(|edit| smallest(&edit.range)).collect::<Option<Vec<_>>>()?;
        places.sort_unstable();
        places.dedup_by(|inner, outer| holds(&self.units[*outer].range, &self.units[*inner].range));
        Some(places)
    }

    /// The bytes that it adds, if it can be switched.
    pub fn weight(&self, variant: &Variant) -> Option<usize> {
        Some(self.units_of(variant)?.iter().map(|place| self.units[*place].range.len() + 20).sum())
    }

    /// `variants` have their numbers, in order.
    pub fn write<'v>(&self, variants: impl Iterator<Item = (usize, &'v Variant)>) -> Written {
        let mut copies = Copies::new();
        for (number, variant) in variants {
            for place in self.units_of(variant).unwrap_or_default() {
                let range = &self.units[place].range;
                let edits = variant.iter().filter(|edit| holds(range, &edit.range));
                copies
                    .entry(place)
                    .or_default()
                    .push((number, edited(self.source, range.clone(), edits)));
            }
        }
        let mut written = Written::default();
        self.write_part(0..self.source.len(), &mut copies, &mut written);
        written
    }

    /// Takes the copies of the units in that part.
    fn write_part(&self, part: Range<usize>, copies: &mut Copies, written: &mut Written) {
        let mut done = part.start;
        while let Some(entry) =
            copies.first_entry().filter(|entry| holds(&part, &self.units[*entry.key()].range))
        {
            let (place, own) = entry.remove_entry();
            let unit = &self.units[place];
            written.push(&self.source[done..unit.range.start.max(done)]);
            let [open, close] = self.brackets(unit.sort);

            written.push(open);
            let [before, between, after] = self.choice(unit.sort, &self.among(&own));
            written.push(&before);
            self.write_copies(unit.sort, &own, written);
            written.push(&format!("{between}{open}"));
            self.write_part(unit.range.clone(), copies, written);
            written.push(&format!(
                "\n{close}{after}{close}{}",
                if unit.has_semicolon { ";" } else { "" }
            ));
            done = unit.range.end;
        }
        written.push(&self.source[done..part.end.max(done)]);
    }

    /// Halves keep a long choice quick, and shallow enough for any compiler.
    fn write_copies(&self, sort: Sort, copies: &[(usize, String)], written: &mut Written) {
        let [open, close] = self.brackets(sort);
        written.push(open);
        if let [(number, text)] = copies {
            let first = written.line_breaks + 2;
            written.push(&format!("\n{text}\n{close}"));
            written.copies.push((first..=written.line_breaks + 1, *number));
            return written.push("\n");
        }
        let (low, high) = copies.split_at(copies.len() / 2);
        let [before, between, after] =
            self.choice(sort, &format!("({} < {})", self.switch(), high[0].0));
        written.push(&before);
        self.write_copies(sort, low, written);
        written.push(&between);
        self.write_copies(sort, high, written);
        written.push(&(after + close));
    }

    /// Whether the switch is one of their numbers.
    fn among(&self, copies: &[(usize, String)]) -> String {
        let switch = self.switch();
        match copies {
            [(first, _), .., (last, _)] | [(first @ last, _)]
                if last - first + 1 == copies.len() =>
            {
                format!("(({switch} >= {first}) {} ({switch} <= {last}))", self.and())
            }
            _ => {
                let (low, high) = copies.split_at(copies.len() / 2);
                format!(
                    "({} {} {})",
                    self.among(low),
                    if self.is_pascal() { "or" } else { "||" },
                    self.among(high)
                )
            }
        }
    }

    fn is_pascal(&self) -> bool {
        self.language == ProgramLanguage::Pascal
    }

    fn switch(&self) -> &'static str {
        if self.language == ProgramLanguage::Java {
            "queens$.Screen.variant"
        } else {
            "queens_variant"
        }
    }

    fn and(&self) -> &'static str {
        if self.is_pascal() { "and" } else { "&&" }
    }

    fn brackets(&self, sort: Sort) -> [&'static str; 2] {
        match (sort, self.is_pascal()) {
            (Sort::Statement, true) => [" begin ", " end"],
            (Sort::Statement, false) => ["{", "}"],
            (Sort::Condition, false) => ["(!!(", "))"],
            _ => ["(", ")"],
        }
    }

    /// What stands before, between and after two things, of which the first is taken if the test holds.
    fn choice(&self, sort: Sort, test: &str) -> [String; 3] {
        match (sort, self.is_pascal()) {
            (Sort::Statement, true) => [format!("if {test} then"), " else".into(), String::new()],
            (Sort::Statement, false) => [format!("if {test} "), " else ".into(), String::new()],
            (_, true) => [format!("({test} and "), format!(") or (not {test} and "), ")".into()],
            (_, false) => [format!("{test} ? "), " : ".into(), String::new()],
        }
    }
}
