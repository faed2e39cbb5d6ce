//! A process in a job object, which ends its children even if we are killed. It is not confined.

use super::launch::Launch;
use crate::failure::{Failure, Lack};
use crate::recording::How;
use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};
use std::io;
use std::process::{ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

const NO_CONSOLE: u32 = 0x0800_0000;

pub fn check_confinement() -> Result<(), Failure> {
    Err(Failure::Unconfinable(Lack::Windows))
}

pub struct Family(Mutex<Box<dyn ChildWrapper>>);

impl Family {
    pub fn start(launch: Launch, [input, output, errors]: [Stdio; 3]) -> io::Result<Self> {
        let Launch { mut command, access: None, .. } = launch else {
            return Err(io::ErrorKind::Unsupported.into());
        };
        command.stdin(input).stdout(output).stderr(errors);
        let mut command = CommandWrap::from(command);
        command.wrap(CreationFlags(NO_CONSOLE)).wrap(KillOnDrop).wrap(JobObject);
        Ok(Self(command.spawn()?.into()))
    }

    fn job(&self) -> MutexGuard<'_, Box<dyn ChildWrapper>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn id(&self) -> u32 {
        self.job().id()
    }

    /// That of the first process. The job's own would wait for all of them.
    pub fn status(&self) -> io::Result<Option<ExitStatus>> {
        self.job().inner_mut().try_wait()
    }

    pub fn end(&self) {
        _ = self.job().kill();
    }
}

/// Windows ends nothing at a limit: we do.
pub fn limit_met(_: ExitStatus) -> Result<Option<How>, Failure> {
    Ok(None)
}
