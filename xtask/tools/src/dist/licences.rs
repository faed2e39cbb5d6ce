//! The licence of every crate in the programs, from the crates' own files.

use super::target::Builder;
use crate::workspace::entries;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};
use xshell::{Shell, cmd};

const PREFACE: &str = "\
Queens is built from the Rust standard library (MIT OR Apache-2.0) and the crates below. Each text
follows the crates that ship it. A crate that ships no text is listed with its authors, and is used
under the Apache or MIT licence that it offers, whose terms are beside this file, or under one that
asks for no notice.\n";

/// Licences that ask for no notice with a compiled program.
const NEED_NO_NOTICE: [&str; 2] = ["CC0-1.0", "BSL-1.0"];

pub fn of_dependencies(sh: &Shell, builder: &Builder) -> Result<String> {
    let (triple, packages) = (&builder.toolchain.triple, builder.target.packages());
    let format = "{p}";
    let tree = cmd!(sh, "cargo tree --locked --target {triple} {packages...} --edges normal --prefix none --format {format}").read()?;
    let used: BTreeSet<Vec<&str>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata: Value = serde_json::from_str(
        &cmd!(sh, "cargo metadata --locked --format-version 1 --filter-platform {triple}")
            .read()?,
    )?;

    // Most texts are shared by dozens of crates, give or take their spacing.
    let mut users_of: BTreeMap<String, (String, BTreeSet<String>)> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let version = format!("v{}", field("version"));
        if package["source"].is_null() || !used.contains(&vec![field("name"), &version]) {
            continue;
        }
        let mut credit = format!("{} {version} ({})", field("name"), field("license"));
        let mut texts =
            texts(Path::new(field("manifest_path")).parent().context("a crate has a folder")?, 1)?;
        if texts.is_empty() {
            let terms = field("license");
            let is_covered = (terms.contains("MIT")
                || terms.contains("Apache-2.0")
                || NEED_NO_NOTICE.contains(&terms))
                && !terms.contains("AND");
            ensure!(is_covered, "{credit} ships no licence text, and ours do not cover it");
            credit += &format!(" by {} {}", package["authors"], field("repository"));
            texts.push("(These ship no text of their own.)".into());
        }
        for text in texts {
            let letters = text.replace("https", "http").matches(char::is_alphanumeric).collect();
            users_of.entry(letters).or_insert((text, BTreeSet::new())).1.insert(credit.clone());
        }
    }
    let sections = users_of.into_values().map(|(text, users)| {
        format!("\n{}\n{}\n\n{text}\n", "=".repeat(78), Vec::from_iter(users).join("\n"))
    });
    Ok(sections.fold(PREFACE.into(), |all, section| all + &section))
}

fn texts(folder: &Path, depth: usize) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for path in entries(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_licence = ["licen", "copying", "copyright", "notice", "unlicense"]
            .iter()
            .any(|word| name.starts_with(word));
        // The code font's licence lies beside the font.
        if path.is_dir() && depth > 0 && (is_licence || name == "fonts") {
            found.extend(texts(&path, depth - 1)?);
        } else if path.is_file() && (is_licence || (depth == 0 && name.ends_with(".txt"))) {
            found.push(
                String::from_utf8_lossy(&fs::read(path)?).replace('\r', "").trim_end().into(),
            );
        }
    }
    Ok(found)
}
