//! Runs a C or C++ program: as it is, as a copy that records, or with the sanitizers.

use super::build::{Built, build};
use super::copy::recording_copy;
use super::sanitizer;
use super::screen::screen;
use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::recording::{Ending, Facts, How};
use crate::runner::built::{self, COPY, PLAIN};
use crate::runner::toolchain::Toolchain;
use crate::runner::workspace::{Workspace, safe};
use crate::screening::switched::Switched;
use crate::screening::variants::Screening;
use crate::trial::Trial;

/// The status with which `unbuffered.c` ends a program when `new` fails.
const OUT_OF_MEMORY: i32 = 251;
const SANITIZED: &str = "queens-sanitized";

pub struct C {
    language: ProgramLanguage,
    built: Option<Built>,
    /// The file whose copy was last built, and whether that worked.
    copied: Option<(String, bool)>,
    switched: Switched,
}

impl C {
    pub fn new(language: ProgramLanguage) -> Self {
        Self { language, built: None, copied: None, switched: Switched::default() }
    }

    fn build(
        &mut self,
        workspace: &Workspace,
        trial: &Trial,
        call: Option<&String>,
    ) -> Result<(Facts, Ending), Failure> {
        let outcome = build(workspace, self.language, trial, call)?;
        (self.built, self.copied) = (outcome.clone().ok(), None);
        Ok(outcome.err().unwrap_or((Facts::default(), Ending::of(How::Finished))))
    }
}

fn result(workspace: &Workspace, trial: &Trial) -> String {
    built::result_event(&workspace.read("streams/result", trial.output))
}

impl Toolchain for C {
    fn survey(&mut self, workspace: &Workspace, trial: &Trial) -> Result<(Facts, Ending), Failure> {
        self.build(workspace, trial, trial.call.as_ref().or(trial.entry.as_ref()))
    }

    fn run(&mut self, workspace: &Workspace, trial: &Trial) -> Result<String, Failure> {
        let mut ending = Ending::of(How::Call);
        if self.built.as_ref().is_none_or(|built| built.call != trial.call) {
            ending = self.build(workspace, trial, trial.call.as_ref())?.1;
        }
        let Some(built) = &self.built else { return Ok(ending.event()) };
        let mut ran = built::run(workspace, built.tool(), PLAIN, trial)?;
        if ran.status.as_ref().is_ok_and(|status| status.code() == Some(OUT_OF_MEMORY)) {
            ran.status = Err(Ending::of(How::Memory));
        }
        Ok(result(workspace, trial) + &workspace.plain_events(&ran, trial, None))
    }

    fn record(&mut self, workspace: &Workspace, trial: &Trial) -> Result<Option<String>, Failure> {
        let Some(built) = &self.built else { return Ok(None) };
        if self.copied.as_ref().is_none_or(|(file, _)| *file != trial.recorded) {
            self.copied = Some((
                trial.recorded.clone(),
                build_copy(workspace, built, &safe(&trial.recorded))?,
            ));
        }
        let record = || {
            Ok(workspace.events(&built::run(workspace, built.tool(), COPY, trial)?)
                + &result(workspace, trial))
        };
        self.copied.as_ref().is_some_and(|(_, has_worked)| *has_worked).then(record).transpose()
    }

    fn screen(
        &mut self,
        workspace: &Workspace,
        trial: &Trial,
        screening: &Screening,
    ) -> Result<String, Failure> {
        let Some(built) = &self.built else { return Ok(String::new()) };
        screen(workspace, (built, &mut self.switched), trial, screening)
    }

    fn check_memory(&mut self, workspace: &Workspace, trial: &Trial) -> Result<Facts, Failure> {
        let Some(built) = &self.built else { return Ok(Facts::default()) };
        let mut objects = Vec::new();
        for (number, unit) in built.units.iter().enumerate() {
            objects.push(format!("{SANITIZED}-{number}.o"));
            built.dialect.compile(
                workspace,
                &[&sanitizer::FLAGS[..], &["-c", unit, "-o", &objects[number]]].concat(),
            )?;
        }
        objects.extend(sanitizer::FLAGS.map(String::from));
        if !built.dialect.compiler.link(workspace, &objects, SANITIZED)?.succeeded() {
            return Ok(Facts::default());
        }
        let mut tool = built.tool().clone();
        tool.reserves_memory = true;
        tool.environment.push((sanitizer::OPTIONS.0, sanitizer::OPTIONS.1.into()));
        let report = built::run(workspace, &tool, SANITIZED, trial)?.errors;
        let names = [&trial.name].into_iter().chain(workspace.others.iter().map(|file| &file.name));
        let files =
            Vec::from_iter(names.map(|name| (safe(name), workspace.source(trial, name).into())));
        Ok(Facts { outside: sanitizer::outside(&report, &files), ..Facts::default() })
    }
}

/// Of the unit that is that file or, for a header, of the first.
fn build_copy(workspace: &Workspace, built: &Built, recorded: &str) -> Result<bool, Failure> {
    let Built { dialect, units, objects, .. } = built;
    let place = units.iter().position(|unit| *unit == format!("./{recorded}")).unwrap_or(0);
    let [header, recorder] =
        ["tools/recorder.h", "tools/recorder.c"].map(|name| workspace.path(name));
    dialect
        .compile(workspace, &["-include", &header, "-E", &units[place], "-o", "queens-copy.i"])?;
    let is_cpp = dialect.compiler.is_cpp;
    let Some(copy) =
        recording_copy(&workspace.read("build/queens-copy.i", 64 << 20), recorded, is_cpp)
    else {
        return Ok(false);
    };
    workspace.write("build/queens-copy.i", copy)?;
    let kind = if is_cpp { "c++-cpp-output" } else { "cpp-output" };
    let copy = [dialect.standard, "-x", kind, "-c", "queens-copy.i", "-o", "queens-copy.o"];
    let own = [dialect.compiler.standards[0], "-O1", "-c", &recorder, "-o", "queens-recorder.o"];
    let mut objects = objects.clone();
    objects[place] = "queens-copy.o".into();
    objects.push("queens-recorder.o".into());
    Ok(dialect.compiler.run(workspace, &copy)?.succeeded()
        && dialect.compiler.run(workspace, &own)?.succeeded()
        && dialect.compiler.link(workspace, &objects, COPY)?.succeeded())
}
