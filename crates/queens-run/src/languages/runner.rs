//! Hands each trial to its language.

use super::{c, command, java, javascript, pascal, python};
use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::recording::{Ending, Facts, How};
use crate::runner::toolchain::Toolchain;
use crate::runner::workspace::{Settings, Workspace};
use crate::trial::{File, Trial};
use serde_json::json;
use std::sync::atomic::AtomicBool;

/// For the trials of one program, which is compiled once.
pub struct Runner<'a> {
    workspace: Workspace<'a>,
    toolchain: Box<dyn Toolchain>,
}

impl<'a> Runner<'a> {
    /// `others` are beside the program. Setting `stop` ends it at once.
    pub fn new(
        language: ProgramLanguage,
        others: &[File],
        settings: Settings,
        stop: &'a AtomicBool,
    ) -> Result<Self, Failure> {
        let toolchain: Box<dyn Toolchain> = match language {
            ProgramLanguage::Python => Box::<python::run::Python>::default(),
            ProgramLanguage::C | ProgramLanguage::Cpp => Box::new(c::run::C::new(language)),
            ProgramLanguage::Pascal => Box::<pascal::run::Pascal>::default(),
            ProgramLanguage::Java => Box::<java::run::Java>::default(),
            ProgramLanguage::JavaScript => Box::new(javascript::run::JavaScript),
            ProgramLanguage::Other => Box::<command::run::Command>::default(),
        };
        Ok(Self { workspace: Workspace::new(others, settings, stop)?, toolchain })
    }

    /// Returns the lines of a recording, without its first.
    pub fn run(&mut self, trial: &Trial) -> Result<String, Failure> {
        let Self { workspace, toolchain } = self;
        let found = |(facts, ending): (Facts, Ending)| {
            format!("{}\n{}", json!(["facts", facts]), ending.event())
        };
        if trial.surveys {
            toolchain.survey(workspace, trial).map(found)
        } else if let Some(screening) = &trial.screening {
            toolchain.screen(workspace, trial, screening)
        } else if trial.checks_memory {
            Ok(found((toolchain.check_memory(workspace, trial)?, Ending::of(How::Finished))))
        } else if trial.lines > 0 {
            Ok(toolchain.record(workspace, trial)?.unwrap_or(Ending::of(How::Compile).event()))
        } else {
            toolchain.run(workspace, trial)
        }
    }

    /// A full disk spoils a run in silence, so this is asked before a program is blamed.
    pub fn check_room(&self) -> Result<(), Failure> {
        self.workspace.check_room()
    }
}
