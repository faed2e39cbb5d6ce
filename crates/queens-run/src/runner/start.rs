//! Starts a tool or a program in its workspace, with the rights and limits of its role.

use super::tool::Tool;
use super::workspace::{Workspace, failure, safe};
use crate::failure::Failure;
use crate::process::{self, Access, Launch, Limits};
use crate::recording::Ending;
use crate::trial::Trial;
use serde_json::json;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{env, io};

const SECONDS_FOR_A_TOOL: u32 = 60;
/// Of our environment, what a tool may need in order to start.
const KEPT: &str =
    "LD_LIBRARY_PATH PYTHONHOME SDKROOT DEVELOPER_DIR SystemRoot SystemDrive ComSpec PATHEXT";
const ENVIRONMENT: [(&str, &str); 10] = [
    // Compilers translate their messages.
    ("LC_ALL", "C.UTF-8"),
    ("TERM", "dumb"),
    ("SHELL", "/bin/sh"),
    ("PYTHONUTF8", "1"),
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("PYTHONHASHSEED", "0"),
    ("MPLBACKEND", "Agg"),
    ("OPENBLAS_NUM_THREADS", "1"),
    ("PYGAME_HIDE_SUPPORT_PROMPT", "1"),
];

/// Who is started.
#[derive(Clone, Copy)]
pub enum Role<'a> {
    /// A tool that is given nothing of hers, with all our rights and our environment.
    Trusted,
    Compiler,
    Program(&'a Trial),
}

pub struct Ran {
    /// An error is why we ended it.
    pub status: Result<ExitStatus, Ending>,
    pub output: String,
    pub errors: String,
    /// The `read` event, if there is one.
    pub reading: String,
}

impl Ran {
    pub fn succeeded(&self) -> bool {
        self.status.as_ref().is_ok_and(ExitStatus::success)
    }

    /// The last of what a tool has said.
    pub fn complaint(&self) -> String {
        let said =
            self.errors.trim().lines().next_back().or(self.output.trim().lines().next_back());
        said.map_or_else(
            || self.status.as_ref().map_or("?".into(), ExitStatus::to_string),
            Into::into,
        )
    }
}

impl Workspace<'_> {
    /// Runs `program`, which is the tool or was made by it. `job` is for our helpers.
    pub fn run(
        &self,
        role: Role,
        (tool, program): (&Tool, impl Into<PathBuf>),
        arguments: &[impl AsRef<str>],
        job: Option<serde_json::Value>,
    ) -> Result<Ran, Failure> {
        ["streams", "home"].iter().try_for_each(|name| self.empty(name))?;
        job.map(|job| self.write("streams/job", job.to_string())).transpose()?;
        let trial = if let Role::Program(trial) = role { Some(trial) } else { None };
        let own = match role {
            Role::Trusted => "home",
            Role::Compiler => "build",
            _ => "work",
        };
        // She starts it in the folder that it is in.
        let main =
            self.folder.path(&format!("{own}/{}", safe(trial.map_or("any", |trial| &trial.name))));
        let mut command = Command::new(program.into());
        command
            .args(arguments.iter().map(AsRef::as_ref))
            .current_dir(main.parent().unwrap_or(&main));
        let is_trusted = matches!(role, Role::Trusted);
        if !is_trusted {
            command.env_clear().envs(self.environment(tool));
        }
        command.envs(ENVIRONMENT).env_remove("LANGUAGE");
        let recorded = trial.filter(|trial| trial.lines > 0).map(Trial::recording_limits);
        command.envs(
            recorded
                .map(|limits| ("QUEENS_LIMITS", limits.map(|limit| limit.to_string()).join(" "))),
        );
        let access = (self.settings.confines && !is_trusted).then(|| Access {
            readable: [&tool.readable[..], &["tools", "build"].map(|name| self.folder.path(name))]
                .concat(),
            writable: Vec::from([own, "streams", "home"].map(|name| self.folder.path(name))),
        });
        let limits = self.limits(role, tool);
        let input = trial.map_or(("", false), |trial| (&*trial.input, trial.holds_input));
        let watched = match process::run(
            Launch { command, access, limits },
            input,
            &self.folder,
            self.stop,
        ) {
            Err(Failure::NotStarted(error))
                if trial.is_none() && error.kind() != io::ErrorKind::Interrupted =>
            {
                return Err(Failure::ToolFails(tool.name(), error.to_string()));
            }
            Err(Failure::NotStarted(error)) => return Err(failure(error)),
            watched => watched?,
        };
        let reading =
            watched.has_read.then(|| format!("{}\n", json!(["read", watched.wants_more_input])));
        Ok(Ran {
            status: watched.status,
            output: self.read("streams/output", limits.output as usize).replace("\r\n", "\n"),
            errors: self.read("streams/errors", 1 << 20),
            reading: reading.unwrap_or_default(),
        })
    }

    pub fn run_tool(
        &self,
        role: Role,
        tool: &Tool,
        arguments: &[impl AsRef<str>],
    ) -> Result<Ran, Failure> {
        self.run(role, (tool, &tool.path), arguments, None)
    }

    fn environment(&self, tool: &Tool) -> Vec<(&'static str, OsString)> {
        let homes = ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"]
            .map(|name| (name, self.folder.path("home").into()));
        let kept = KEPT.split(' ').filter_map(|name| Some((name, env::var_os(name)?)));
        let own = [
            ("PATH", tool.search_path()),
            ("QUEENS_STREAMS", self.folder.path("streams").into()),
            ("QUEENS_RESULT", self.folder.path("streams/result").into()),
        ];
        kept.chain(homes).chain(own).chain(tool.environment.iter().cloned()).collect()
    }

    fn limits(&self, role: Role, tool: &Tool) -> Limits {
        let (seconds, memory) = match role {
            Role::Program(trial) => (trial.seconds, self.settings.memory),

            Role::Trusted | Role::Compiler => {
                (SECONDS_FOR_A_TOOL, self.settings.memory.max(512 << 20))
            }
        };
        let processor = Duration::from_secs(seconds.into());
        let usual = Limits {
            processor,
            sleep: processor,
            output_wakes: true,
            memory,
            output: 8 << 20,
            reserves_memory: tool.reserves_memory,
        };
        match role {
            Role::Program(trial) => Limits {
                sleep: Duration::from_secs(
                    u64::from(trial.seconds) * if trial.patient { 12 } else { 1 },
                ),
                // Python's pauses can be left out, so it need not be waited for while it animates.
                output_wakes: trial.patient || !trial.name.ends_with(".py"),
                output: trial.output as u64,
                ..usual
            },
            _ => usual,
        }
    }
}
