//! What compiling has made, or why it has made nothing.

use super::start::{Ran, Role};
use super::tool::Tool;
use super::workspace::Workspace;
use crate::failure::Failure;
use crate::recording::{Ending, Facts, How};
use crate::trial::Trial;
use object::{Object, ObjectSymbol};
use std::env::consts::EXE_SUFFIX;

/// Its name in the folder `build`, which no file of hers has.
pub fn executable() -> String {
    format!("queens-program{EXE_SUFFIX}")
}

pub fn path(workspace: &Workspace) -> String {
    workspace.path(&format!("build/{}", executable()))
}

/// A confined linker cannot mark it so.
pub fn make_runnable(workspace: &Workspace) -> Result<(), Failure> {
    let path = path(workspace);
    std::fs::symlink_metadata(&path).map_err(Failure::NotStarted)?;
    #[cfg(unix)]
    std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700))
        .map_err(Failure::NotStarted)?;
    Ok(())
}

pub fn run(
    workspace: &Workspace,
    tool: &Tool,
    trial: &Trial,
    arguments: &[String],
) -> Result<Ran, Failure> {
    workspace.run(Role::Program(trial), (tool, path(workspace)), arguments, None)
}

/// Whether the compiler's last step has worked, and has made a program that prints 8.
pub fn check_known_program(
    workspace: &Workspace,
    tool: &Tool,
    mut last: Ran,
) -> Result<(), Failure> {
    if last.succeeded() && make_runnable(workspace).is_ok() {
        workspace.empty("work")?;
        last = run(
            workspace,
            tool,
            &Trial { name: "any".into(), seconds: 20, output: 100, ..Trial::default() },
            &[],
        )?;
        if last.output.trim() == "8" {
            return Ok(());
        }
    }
    Err(Failure::ToolFails(tool.name(), last.complaint()))
}

/// The names that object files define, and those that they need.
#[derive(Default)]
pub struct Symbols {
    pub defined: Vec<String>,
    needed: Vec<String>,
}

impl Symbols {
    pub fn of(workspace: &Workspace, objects: &[String]) -> Self {
        let mut symbols = Self::default();
        for name in objects {
            let bytes = workspace.bytes(&format!("build/{name}"), 64 << 20);
            let Ok(file) = object::File::parse(&bytes[..]) else { continue };
            for symbol in file.symbols() {
                let list =
                    if symbol.is_undefined() { &mut symbols.needed } else { &mut symbols.defined };
                list.extend(symbol.name().map(|name| name.trim_start_matches('_').to_owned()));
            }
        }
        symbols
    }

    pub fn facts(&self) -> Facts {
        // The names of C++ and Pascal have their types mangled into them.
        let has = |plain: &str, mangled: &str| {
            let mut all = self.needed.iter().chain(&self.defined);
            self.needed.iter().any(|name| plain.split(' ').any(|it| it == name))
                || all.any(|name| mangled.split(' ').any(|it| name.contains(it)))
        };
        Facts {
            is_script: true,
            takes_argument: has(
                "atoi atol strtol strtoul sscanf isoc99_sscanf isoc23_strtol isoc23_sscanf",
                "istringstream PARAMSTR",
            )
            .then_some(true),
            uses_random: has(
                "rand random drand48 lrand48 arc4random",
                "mersenne_twister congruential random_device SYSTEM_$$_RANDOM",
            ),
            opens_files: has("fopen freopen fopen64 freopen64", "basic_ifstream basic_fstream"),
            ..Facts::default()
        }
    }
}

/// A compiler's first error.
#[derive(Clone, Default)]
pub struct CompileError {
    /// Empty where it names none.
    pub file: String,
    pub line: Option<u32>,
    pub message: String,
    /// Whether it is about something in the system's headers, which differ between systems.
    pub involves_system: bool,
}

impl CompileError {
    /// Of two ways to compile it, the one that got further is more likely hers.
    pub fn is_further_than(&self, other: &Self) -> bool {
        self.line > other.line
    }

    pub fn outcome(self, main: &str, may_compile_elsewhere: bool) -> (Facts, Ending) {
        let Self { file, line, message, .. } = self;
        let (line, message) = match line {
            Some(line) if !main.ends_with(&file) => (None, format!("{file}:{line}: {message}")),
            _ => (line, message),
        };
        (
            Facts { may_compile_elsewhere, ..Facts::default() },
            Ending { how: How::Compile, line, message },
        )
    }
}
