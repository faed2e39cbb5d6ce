//! `cargo xtask`: sets up, runs, tests and packages Queens.

mod assets;
mod bench;
mod dist;
mod packages;
mod workspace;

use anyhow::Result;
use clap::Parser;
use dist::target::{SIMD, Target, Toolchain};
use std::process::ExitCode;
use xshell::cmd;

/// Sets up, runs, tests and packages Queens.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install what the visualizer needs, build it and open it
    #[command(disable_help_flag = true)]
    Run {
        /// Passed on to queens-viz
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Install what the tests need, and run them all
    Test,
    /// Check the styles and translations, and make the fonts and icons
    Assets {
        /// Write nothing, and fail if a generated file is stale
        #[arg(long)]
        check: bool,
    },
    /// Make classroom bundles in `dist`
    Dist(dist::Dist),
    /// Install the WebAssembly library if it is missing, and lint the code that only a browser runs
    CheckWeb,
    /// Lint the code that only an ARM processor runs
    CheckArm {
        /// Also run the counter's tests, under qemu
        #[arg(long)]
        test: bool,
    },
    /// Race the counter and the solver against a baseline, and against other programs
    Bench(bench::Bench),
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(task: Task) -> Result<()> {
    let sh = workspace::shell()?;
    match task {
        Task::Run { arguments } => {
            packages::ensure(&sh, packages::WINDOW)?;
            cmd!(sh, "cargo run --locked --bin queens-viz -- {arguments...}").run()?;
        }
        Task::Test => {
            use packages::{DESKTOP, FONTS, LISTINGS, READERS, WINDOW};
            packages::ensure(&sh, &[WINDOW, DESKTOP, LISTINGS, READERS, FONTS].concat())?;
            assets::run(&sh, true)?;
            // The end-to-end tests would build these too, but in silence.
            cmd!(sh, "cargo build --locked").run()?;
            cmd!(sh, "cargo test --locked --package xtask").run()?;
            cmd!(sh, "cargo test --locked --no-fail-fast").run()?;
        }
        Task::Assets { check } => {
            packages::ensure(&sh, packages::FONTS)?;
            assets::run(&sh, check)?;
        }
        Task::Dist(dist) => dist.run(&sh)?,
        Task::CheckWeb => {
            let toolchain = Toolchain::install(&sh, Target::Web, "wasm32-unknown-unknown")?;
            toolchain.cargo(&sh, "clippy")?.args(["--", "--deny=warnings"]).run()?;
            let counter = toolchain.cargo_for_core(&sh, "clippy")?.env("RUSTFLAGS", SIMD);
            counter.args(["--lib", "--example=page_counter", "--", "--deny=warnings"]).run()?;
        }
        Task::CheckArm { test } => {
            let toolchain = Toolchain::install(&sh, Target::Linux, "aarch64-unknown-linux-gnu")?;
            toolchain.cargo_for_core(&sh, "clippy")?.args(["--", "--deny=warnings"]).run()?;
            if test {
                packages::ensure(&sh, packages::ARM)?;
                let tests = toolchain.cargo_for_core(&sh, "test")?.envs([
                    ("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc"),
                    (
                        "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER",
                        "qemu-aarch64 -L /usr/aarch64-linux-gnu",
                    ),
                ]);
                tests
                    .args([
                        "--lib",
                        "--test=core",
                        "--",
                        "fast::tests",
                        "every_set_of_instructions",
                        "shards_are_even",
                    ])
                    .run()?;
            }
        }
        Task::Bench(bench) => bench.run(&sh)?,
    }
    Ok(())
}
