//! Sets a machine up for the tasks of `cargo xtask`: its system packages and its compilers.

pub mod packages;
pub mod toolchain;

use anyhow::{Context, Result};
use std::path::Path;
use std::process::ExitCode;
use xshell::{Shell, cmd};

/// Runs `task` with a shell in the workspace's root, and reports its failure.
pub fn run(task: impl FnOnce(&Shell) -> Result<()>) -> ExitCode {
    let in_workspace = || {
        let sh = Shell::new()?;
        let manifest =
            cmd!(sh, "cargo locate-project --workspace --message-format plain").read()?;
        sh.change_dir(Path::new(&manifest).parent().context("the workspace has no folder")?);
        task(&sh)
    };
    in_workspace().map_or_else(
        |error| {
            eprintln!("xtask: {error:#}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}
