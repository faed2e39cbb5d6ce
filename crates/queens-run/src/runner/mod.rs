//! Runs a program on this machine, with the user's rights, in a temporary folder.

/// The text of a file in `assets/recorders`.
macro_rules! recorder {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/recorders/", $name))
    };
}

mod compiled;
mod compiler;
mod process;
mod python;

use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::recording::Ending;
use crate::trial::Trial;
use process::Folder;
use std::sync::atomic::AtomicBool;

/// For the trials of one program, which is compiled once.
pub struct Runner<'a> {
    language: ProgramLanguage,
    folder: Folder<'a>,
    built: Option<Result<(), Ending>>,
}

impl<'a> Runner<'a> {
    /// Setting `stop` ends the program at once.
    pub fn new(language: ProgramLanguage, stop: &'a AtomicBool) -> Result<Self, Failure> {
        Ok(Self { language, folder: Folder::new(stop)?, built: None })
    }

    /// Returns the lines of a recording, without its first.
    pub fn run(&mut self, trial: &Trial) -> Result<String, Failure> {
        match self.language {
            ProgramLanguage::Python => python::run(&self.folder, trial),
            language => compiled::run(&self.folder, language, &mut self.built, trial),
        }
    }
}
