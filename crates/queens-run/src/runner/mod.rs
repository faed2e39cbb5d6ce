//! Runs a program on this machine, in a temporary folder, with the tools that are installed.

/// A file in `assets/recorders`: its name and its text.
macro_rules! recorder {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/recorders/", $name)),
        )
    };
}

mod built;
mod c;
mod c_compiler;
mod compiled;
mod events;
mod pascal;
mod python;
mod search;
mod start;
mod tool;
mod workspace;

pub use workspace::Settings;

use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::recording::Facts;
use crate::trial::{File, Trial};
use serde_json::json;
use std::sync::atomic::AtomicBool;
use tool::Tool;
use workspace::Workspace;

/// For the trials of one program, which is compiled once.
pub struct Runner<'a> {
    language: ProgramLanguage,
    workspace: Workspace<'a>,
    facts: Facts,
    /// The one that has built it.
    compiler: Tool,
}

impl<'a> Runner<'a> {
    /// `others` are beside the program. Setting `stop` ends it at once.
    pub fn new(
        language: ProgramLanguage,
        others: &'a [File],
        settings: Settings,
        stop: &'a AtomicBool,
    ) -> Result<Self, Failure> {
        Ok(Self {
            language,
            workspace: Workspace::new(others, settings, stop)?,
            facts: Facts::default(),
            compiler: Tool::default(),
        })
    }

    /// Returns the lines of a recording, without its first.
    pub fn run(&mut self, trial: &Trial) -> Result<String, Failure> {
        let workspace = &self.workspace;
        let (facts, ending) = match (self.language, trial.surveys) {
            (ProgramLanguage::Python, false) => return python::run(workspace, &self.facts, trial),
            (language, false) => return compiled::run(workspace, &self.compiler, language, trial),
            (ProgramLanguage::Python, true) => python::survey(workspace, trial)?,
            (ProgramLanguage::Pascal, true) => pascal::build(workspace, trial, &mut self.compiler)?,
            (language, true) => c::build(workspace, language, trial, &mut self.compiler)?,
        };
        self.facts = facts;
        Ok(format!("{}\n{}", json!(["facts", self.facts]), ending.event()))
    }

    /// A full disk spoils a run in silence, so this is asked before a program is blamed.
    pub fn check_room(&self) -> Result<(), Failure> {
        self.workspace.check_room()
    }
}
