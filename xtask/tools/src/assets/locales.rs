//! Checks that each translation has every message, with the same values in it.

use crate::workspace::entries;
use anyhow::{Context, Result, anyhow, ensure};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each message's id, and the variables that it reads.
type Messages = BTreeMap<String, BTreeSet<String>>;

/// The main one, and each problem's.
pub fn folders(assets: &Path) -> Result<Vec<PathBuf>> {
    let problems = entries(&assets.join("../crates/queens-present/src/problems"))?;
    Ok([assets.join("locales")]
        .into_iter()
        .chain(problems.into_iter().filter(|path| path.is_dir()))
        .collect())
}

pub fn check(locales: &Path) -> Result<()> {
    let english = parse(&fs::read_to_string(locales.join("en.ftl"))?).context("en.ftl")?;
    for path in
        entries(locales)?.into_iter().filter(|path| path.extension() == Some("ftl".as_ref()))
    {
        compare(&english, &fs::read_to_string(&path)?)
            .with_context(|| path.display().to_string())?;
    }
    Ok(())
}

fn compare(english: &Messages, translation: &str) -> Result<()> {
    let translated = parse(translation)?;
    let ids: BTreeSet<&String> = english.keys().chain(translated.keys()).collect();
    let differing: Vec<_> =
        ids.iter().filter(|id| english.get(**id) != translated.get(**id)).collect();
    ensure!(differing.is_empty(), "missing, surplus, or with other variables: {differing:?}");
    Ok(())
}

fn parse(text: &str) -> Result<Messages> {
    let resource =
        fluent_syntax::parser::parse(text).map_err(|(_, errors)| anyhow!("{errors:?}"))?;
    let mut messages = Messages::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let (id, mut variables) = (message.id.name, BTreeSet::new());
            collect(&message.value.with_context(|| format!("{id} is empty"))?, &mut variables);
            ensure!(messages.insert(id.into(), variables).is_none(), "{id} is there twice");
        }
    }
    Ok(messages)
}

fn collect(pattern: &Pattern<&str>, variables: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| collect(&variant.value, variables));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            variables.insert(id.name.into());
        }
    }
}

#[test]
fn an_incomplete_translation_is_refused() {
    let english = parse("a = A { $n }\nb = B\n").unwrap();
    assert!(compare(&english, "b = 乙\na = { $n } 甲\n").is_ok());
    for wrong in ["a = { $n }\n", "a = 甲\nb = 乙\n", "a = { $n }\nb = 乙\nc = 丙\n", "a = { $n\n"]
    {
        assert!(compare(&english, wrong).is_err(), "{wrong}");
    }
}
