//! A student's program, put together and started as the assignment says.

use super::definition::Assignment;
use crate::explain::topic::Names;
use crate::explain::{Options, Program, Submission, Topic};
use queens_present::Phrase;
use queens_run::{ProgramLanguage, Signature};
use std::sync::Arc;

#[derive(Clone)]
pub struct Attempt {
    pub assignment: Arc<Assignment>,
    /// What is run, which begins with the teacher's driver if there is one.
    pub submission: Submission,
    pub options: Options,
    /// Her own file.
    pub(super) own: Program,
    /// What it is explained as.
    pub(super) topic: Topic,
    pub(super) functions: Vec<Signature>,
}

/// The driver's file, and the name under which it finds hers.
fn names(language: ProgramLanguage) -> [String; 2] {
    let ending = language.file_name().rsplit('.').next().unwrap_or_default();
    let stems = if language == ProgramLanguage::Java {
        ["Driver", "Solution"]
    } else {
        ["driver", "solution"]
    };
    stems.map(|stem| format!("{stem}.{ending}"))
}

impl Attempt {
    /// A command or seconds among the `options` go before the assignment's.
    pub fn new(
        assignment: Arc<Assignment>,
        mut submission: Submission,
        mut options: Options,
    ) -> Result<Self, Phrase> {
        if options.command.is_some() {
            submission.program.language = ProgramLanguage::Other;
        }
        let (mut own, language) = (submission.program.clone(), submission.program.language);
        let lacks = || Phrase::new("assignment-lacks-language").with("language", language.name());
        options.seconds.get_or_insert(assignment.seconds);
        if language == ProgramLanguage::Other {
            options.command = options.command.or(assignment.command.clone());
            options.command.as_ref().ok_or(Phrase::new("assignment-lacks-command"))?;
        } else if !assignment.calls.is_empty() {
            let call =
                assignment.call_for(language).filter(|_| language != ProgramLanguage::Pascal);
            options.call = Some(call.ok_or_else(lacks)?.clone());
        } else if !assignment.drivers.is_empty() {
            let driver = assignment
                .drivers
                .iter()
                .find(|driver| driver.language == language)
                .ok_or_else(lacks)?;
            let [name, hers] = names(language);
            // She may have handed the driver back, beside her own file.
            let is_hers = |source: &Program| source.name.rsplit('/').next() == Some(&hers);
            own = submission.sources().find(is_hers).unwrap_or(own);
            submission.program = own.clone();
            submission = submission.under_driver(Program { name, ..driver.clone() }, &hers);
        }
        let names = Names::of(&submission);
        // A teacher may have written out the answers for queens herself.
        let topic = if assignment.topic == Topic::Other && names.suggest_queens() {
            Topic::QUEENS
        } else {
            assignment.topic
        };
        Ok(Self { assignment, submission, options, own, topic, functions: names.functions })
    }
}
