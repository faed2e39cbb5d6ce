//! Checks that each style has all its files.

use crate::workspace::entries;
use anyhow::{Context, Result, ensure};
use resvg::usvg;
use std::{fs, path::Path};

const KINDS: [(&str, &[&str]); 2] = [
    ("pieces", &["queen.svg", "trial.svg", "clash.svg"]),
    ("boards", &["light.svg", "dark.svg", "frame.svg", "palette.json"]),
];

pub fn check(styles: &Path) -> Result<()> {
    for (kind, files) in KINDS {
        for style in entries(&styles.join(kind))? {
            for path in files.iter().map(|file| style.join(file)) {
                check_file(&path).with_context(|| path.display().to_string())?;
            }
        }
    }
    Ok(())
}

fn check_file(path: &Path) -> Result<()> {
    let text = fs::read_to_string(path)?;
    if path.extension().is_some_and(|extension| extension == "svg") {
        let drawing = usvg::Tree::from_str(&text, &usvg::Options::default())?;
        ensure!(drawing.root().has_children(), "it draws nothing");
    } else {
        serde_json::from_str::<serde_json::Value>(&text)?;
    }
    Ok(())
}

#[test]
fn a_missing_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("pieces/half-done")).unwrap();
    let error = format!("{:#}", check(folder.path()).unwrap_err());
    assert!(error.contains("half-done") && error.contains("queen.svg"), "{error}");
}
