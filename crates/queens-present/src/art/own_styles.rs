//! Finds a teacher's own styles, beside the program or in the folder given as `--assets`.

use super::styles::Styles;
use crate::text::Phrase;
use std::fs;
use std::path::{Path, PathBuf};

/// As deep as `assets/styles/pieces/mine`.
const DEEPEST: usize = 3;

impl Styles {
    /// Adds what it finds, and returns a warning for each style that it had to skip.
    pub fn add_own(&mut self, assets: Option<&Path>) -> Result<Vec<Phrase>, String> {
        self.add_those(assets, |_| true)
    }

    /// The same, for only the styles of those names. If one is unknown all are added, so that they can be listed.
    pub fn add_chosen(
        &mut self,
        assets: Option<&Path>,
        names: &[&str],
    ) -> Result<Vec<Phrase>, String> {
        let is_chosen = |name: &str| names.iter().any(|it| it.trim().eq_ignore_ascii_case(name));
        let skipped = self.add_those(assets, is_chosen)?;
        let is_known =
            |name: &&str| self.find_pieces(name).is_ok() || self.find_board(name).is_ok();
        if names.iter().all(is_known) || !skipped.is_empty() {
            Ok(skipped)
        } else {
            self.add_own(assets)
        }
    }

    fn add_those(
        &mut self,
        assets: Option<&Path>,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Result<Vec<Phrase>, String> {
        let mut folders = Vec::new();
        for folder in beside_the_program() {
            let name = folder.file_name().unwrap_or_default().to_ascii_lowercase();
            // Other folders there may be anyone's, and huge.
            let depth = if name == "assets" || name == "styles" { DEEPEST } else { 0 };
            collect(folder, depth, &mut folders);
        }
        if let Some(assets) = assets {
            let folder = assets.read_dir().and_then(|_| assets.canonicalize());
            let folder = folder.map_err(|why| format!("--assets {}: {why}", assets.display()))?;
            collect(folder, DEEPEST, &mut folders);
        }
        folders.retain(|it| is_wanted(it.file_name().unwrap_or_default().to_string_lossy().trim()));
        Ok(folders.iter().filter_map(|folder| self.add_folder(folder).err()).collect())
    }
}

fn beside_the_program() -> Vec<PathBuf> {
    let program = std::env::current_exe().unwrap_or_default();
    // On macOS the program is inside a bundle, which users see as one file.
    let bundle =
        program.ancestors().nth(3).filter(|path| path.extension().is_some_and(|it| it == "app"));
    bundle.unwrap_or(&program).parent().map(subfolders).unwrap_or_default()
}

fn collect(folder: PathBuf, depth: usize, found: &mut Vec<PathBuf>) {
    if depth > 0 {
        subfolders(&folder).into_iter().for_each(|inner| collect(inner, depth - 1, found));
    }
    found.push(folder);
}

fn subfolders(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut folders: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    folders.sort();
    folders
}
