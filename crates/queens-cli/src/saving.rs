//! Saves files whole, and never over one that is the user's own.

use crate::outcome::{Failure, english, shown};
use queens_present::export::is_our_picture;
use queens_present::{Draft, Phrase, may_replace};
use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, clap::Args)]
pub struct Force {
    /// Replace a file even if Queens did not write it
    #[arg(long)]
    force: bool,
}

impl Force {
    /// Fails as [`save`] would, or where that would replace what `is_ours` does not know. It is asked
    /// before time is spent on making the files, and returns their real places.
    pub fn check(
        self,
        paths: &[&Path],
        is_ours: &dyn Fn(&[u8]) -> bool,
    ) -> Result<Vec<PathBuf>, Failure> {
        let drafts = drafts(&Vec::from_iter(paths.iter().map(|path| (*path, &[][..]))))?;
        match paths.iter().find(|path| !self.force && !may_replace(path, is_ours)) {
            Some(path) => {
                Err(Failure::in_file(path, Phrase::new("file-not-ours").text(&english())))
            }
            None => Ok(drafts.into_iter().map(|draft| draft.place).collect()),
        }
    }

    /// The same for files in the format that the first one's name ends in.
    pub fn check_pictures(self, paths: &[&Path]) -> Result<(), Failure> {
        let ending = paths[0].extension().unwrap_or_default().to_string_lossy();
        self.check(paths, &|old| is_our_picture(&ending, old)).map(drop)
    }
}

/// Writes all of the files whole, or none of them.
pub fn save(files: &[(&Path, &[u8])]) -> Result<(), Failure> {
    let mut drafts = drafts(files)?.into_iter().zip(files);
    drafts.try_for_each(|(draft, (path, _))| draft.commit().map_err(unwritable(path)))
}

fn drafts<'a>(files: &[(&Path, &'a [u8])]) -> Result<Vec<Draft<'a>>, Failure> {
    let mut drafts: Vec<Draft> = Vec::new();
    for (path, bytes) in files {
        let draft = Draft::new(path, bytes).map_err(unwritable(path))?;
        if drafts.iter().any(|earlier| earlier.place == draft.place) {
            return Err(Failure::in_file(path, "the files need different names"));
        }
        drafts.push(draft);
    }
    Ok(drafts)
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::Input(format!("cannot write {}: {error}", shown(path)))
}
