//! `cargo xtask`: sets up, runs, tests and packages Queens.

#[cfg(target_os = "linux")]
mod strays;

use anyhow::{Result, ensure};
use clap::Parser;
use std::io::{Write, stdout};
use std::process::{Command, ExitCode};
use std::thread;
use xshell::{Shell, cmd};
use xtask::packages::{self, ARM, DESKTOP, FONTS, LISTINGS, READERS, WINDOW};
use xtask::toolchain::{self, SIMD, Toolchain};

/// Sets up, runs, tests and packages Queens.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install what the visualizer needs, build it and open it
    Run(PassedOn),
    /// Install what the tests need, and run them all
    Test,
    /// Lint the code that only a browser runs
    CheckWeb,
    /// Lint the code that only an ARM processor runs, and test its counts under qemu
    CheckArm,
    /// Check the styles and translations, and make the fonts and icons
    Assets(PassedOn),
    /// Make classroom bundles in `dist`
    Dist(PassedOn),
    /// Race the counter and the solver against a baseline, and against other programs
    Bench(PassedOn),
}

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
struct PassedOn {
    /// Add --help to list them
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

fn main() -> ExitCode {
    let task = Task::parse();
    xtask::run(|sh| match task {
        Task::Run(PassedOn { arguments }) => {
            packages::ensure(sh, WINDOW)?;
            Ok(cmd!(sh, "cargo run --locked --bin queens-viz -- {arguments...}").run()?)
        }
        Task::Test => test(sh),
        Task::CheckWeb => check_web(sh),
        Task::CheckArm => check_arm(sh),
        Task::Assets(_) | Task::Dist(_) | Task::Bench(_) => {
            // In the user's own folder, from which her paths count.
            let status = Command::new("cargo")
                .args(["run", "--locked", "--bin=xtask-tools", "--manifest-path"])
                .args([sh.current_dir().join("Cargo.toml"), "--".into()])
                .args(std::env::args_os().skip(1))
                .status()?;
            std::process::exit(status.code().unwrap_or(2))
        }
    })
}

fn test(sh: &Shell) -> Result<()> {
    let needed = [WINDOW, DESKTOP, LISTINGS, READERS, FONTS].concat();
    // The end-to-end tests would build the programs too, but in silence.
    let build = cmd!(sh, "cargo build --locked --all-targets");
    packages::ensure_during(sh, &needed, || Ok(build.run()?))?;
    cmd!(sh, "cargo run --locked --bin xtask-tools -- assets --check").run()?;
    #[cfg(target_os = "linux")]
    return strays::forbid(|| run_tests(sh));
    #[cfg(not(target_os = "linux"))]
    run_tests(sh)
}

/// The window's tests mostly wait for its animations, so the others run beside them.
fn run_tests(sh: &Shell) -> Result<()> {
    let test = || cmd!(sh, "cargo test --locked --workspace --no-fail-fast --");
    let mut of_the_window = Command::from(test().arg("window::"));
    thread::scope(|scope| {
        let waiting = scope.spawn(move || of_the_window.output());
        let others = test().args(["--skip", "window::"]).run();
        let window = waiting.join().expect("waiting does not panic")?;
        stdout().write_all(&window.stdout)?;
        ensure!(
            window.status.success(),
            "the window's tests failed:\n{}",
            String::from_utf8_lossy(&window.stderr)
        );
        Ok(others?)
    })
}

fn check_web(sh: &Shell) -> Result<()> {
    let toolchain = Toolchain::install(sh, toolchain::WEB)?;
    let clippy = || toolchain.cargo(sh, "clippy");
    clippy()?.args(["--package=queens-bevy", "--", "--deny=warnings"]).run()?;
    let counter = ["--package=queens-core", "--lib", "--example=page_counter"];
    Ok(clippy()?.env("RUSTFLAGS", SIMD).args(counter).args(["--", "--deny=warnings"]).run()?)
}

fn check_arm(sh: &Shell) -> Result<()> {
    let toolchain = Toolchain::install(sh, toolchain::ARM)?;
    let setting = |name| format!("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_{name}");
    // With another linker for the lint, cargo would build Rust's library twice.
    let _linker = sh.push_env(setting("LINKER"), "aarch64-linux-gnu-gcc");
    let cargo = |subcommand| anyhow::Ok(toolchain.cargo(sh, subcommand)?.arg("-pqueens-core"));
    packages::ensure_during(sh, ARM, || {
        Ok(cargo("clippy")?.args(["--", "--deny=warnings"]).run()?)
    })?;
    let tests = cargo("test")?.env(setting("RUNNER"), "qemu-aarch64 -L /usr/aarch64-linux-gnu");
    let of_the_counter =
        ["fast::tests", "pairs::tests", "every_set_of_instructions", "shards_are_even"];
    // Emulated, this one takes a minute, and it tests nothing that differs on ARM.
    let skipped = "--skip=too_many_diagonals";
    Ok(tests.args(["--lib", "--test=core", "--", skipped]).args(of_the_counter).run()?)
}
