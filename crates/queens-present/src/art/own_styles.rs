//! Finds a teacher's own styles, beside the program or in the folder given as `--assets`.

use super::Styles;
use crate::Phrase;
use std::fs;
use std::path::{Path, PathBuf};

/// As deep as `assets/styles/pieces/mine`.
const DEEPEST: usize = 3;

impl Styles {
    /// Adds what it finds, and returns a warning for each style that it had to skip.
    pub fn add_own(&mut self, assets: Option<&Path>) -> Result<Vec<Phrase>, String> {
        let mut folders = Vec::new();
        for folder in beside_the_program() {
            let name = folder.file_name().unwrap_or_default().to_ascii_lowercase();
            // Other folders there may be anyone's, and huge.
            collect(
                folder,
                if name == "assets" || name == "styles" { DEEPEST } else { 0 },
                &mut folders,
            );
        }
        if let Some(assets) = assets {
            let folder = assets.read_dir().and_then(|_| assets.canonicalize());
            collect(
                folder.map_err(|error| format!("--assets {}: {error}", assets.display()))?,
                DEEPEST,
                &mut folders,
            );
        }
        let faults = folders.iter().filter_map(|folder| self.add_folder(folder).err());
        let warning = |fault: super::StyleFault| {
            Phrase::new(fault.message)
                .with("path", fault.path.display())
                .with("detail", fault.detail)
        };
        Ok(faults.map(warning).collect())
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
