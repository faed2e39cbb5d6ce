//! The platforms, and how to compile for each.

use crate::packages::has_program;
use crate::workspace;
use anyhow::{Context, Result, bail, ensure};
use std::env;
use std::path::{Path, PathBuf};
use xshell::{Cmd, Shell, cmd};

/// conda-forge has no WebAssembly library for the workspace's oldest Rust.
const CONDA_PACKAGES: &str = "rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 rust-std-aarch64-unknown-linux-gnu=1.96.0 rust-src=1.96.0";
/// For the page's counter alone.
pub const SIMD: &str = "-Ctarget-feature=+simd128";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Linux,
    Windows,
    Mac,
    Web,
}

impl Target {
    pub const HOST: Self = match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => Self::Windows,
        (_, true) => Self::Mac,
        _ => Self::Linux,
    };

    /// The last part of its bundle's name.
    pub fn name(self) -> String {
        let processor = if self == Self::HOST { env::consts::ARCH } else { "x86_64" };
        match self {
            Self::Linux => format!("linux-{processor}"),
            Self::Windows => format!("windows-{processor}"),
            Self::Mac => format!("macos-{processor}"),
            Self::Web => "web".into(),
        }
    }

    pub fn packages(self) -> &'static [&'static str] {
        match self {
            Self::Web => &["--package=queens-bevy"],
            _ => &["--package=queens-bevy", "--package=queens-cli"],
        }
    }
}

/// A compiler that can build for a target.
pub struct Toolchain {
    pub target: Target,
    pub triple: String,
    /// A Rust from conda-forge, for machines whose rustup cannot add the target.
    conda: Option<PathBuf>,
}

impl Toolchain {
    pub fn find(sh: &Shell, target: Target) -> Result<Self> {
        let triple = match target {
            _ if target == Target::HOST => cmd!(sh, "rustc --print host-tuple").read()?,
            Target::Windows => "x86_64-pc-windows-gnu".into(),
            Target::Web => "wasm32-unknown-unknown".into(),
            Target::Linux | Target::Mac => bail!("the {target:?} bundle is built on {target:?}"),
        };
        Self::with_triple(sh, target, triple)
    }

    fn with_triple(sh: &Shell, target: Target, triple: String) -> Result<Self> {
        ensure!(
            triple != "x86_64-pc-windows-gnu"
                || cfg!(windows)
                || has_program("x86_64-w64-mingw32-gcc"),
            "the Windows linker is missing. On Debian or Ubuntu, run:\n  \
             sudo apt-get install gcc-mingw-w64-x86-64-win32"
        );
        if Path::new(&cmd!(sh, "rustc --print target-libdir --target {triple}").read()?).is_dir() {
            return Ok(Self { target, triple, conda: None });
        }
        let conda = conda_prefix()?;
        ensure!(
            // For Windows the library is built from its source.
            conda
                .join("lib/rustlib")
                .join(if target == Target::Windows { "src" } else { &triple })
                .is_dir(),
            "Rust's library for {triple} is missing. Run:\n  rustup target add {triple}\n\
             or, where rustup cannot add it:\n  micromamba create -y -p {} -c conda-forge {CONDA_PACKAGES}",
            conda.display()
        );
        Ok(Self { target, triple, conda: Some(conda) })
    }

    /// Like `find`, but runs the command that `find` would name.
    pub fn install(sh: &Shell, target: Target, triple: &str) -> Result<Self> {
        if Self::with_triple(sh, target, triple.into()).is_err()
            && cmd!(sh, "rustup target add {triple}").run().is_err()
            && has_program("micromamba")
        {
            let (prefix, packages) = (conda_prefix()?, CONDA_PACKAGES.split(' '));
            cmd!(sh, "micromamba create -q -y -p {prefix} -c conda-forge {packages...}").run()?;
        }
        Self::with_triple(sh, target, triple.into())
    }

    fn tool<'a>(&self, sh: &'a Shell, name: &str) -> Result<Cmd<'a>> {
        let Some(bin) = self.conda.as_ref().map(|prefix| prefix.join("bin")) else {
            return Ok(sh.cmd(name));
        };
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?;
        Ok(sh.cmd(bin.join(name)).env("PATH", path).env_remove("CARGO"))
    }

    /// `cargo SUBCOMMAND` for this target's programs.
    pub fn cargo<'a>(&self, sh: &'a Shell, subcommand: &str) -> Result<Cmd<'a>> {
        Ok(self.cargo_alone(sh, subcommand)?.args(self.target.packages()))
    }

    /// The same for queens-core.
    pub fn cargo_for_core<'a>(&self, sh: &'a Shell, subcommand: &str) -> Result<Cmd<'a>> {
        Ok(self.cargo_alone(sh, subcommand)?.arg("--package=queens-core"))
    }

    fn cargo_alone<'a>(&self, sh: &'a Shell, subcommand: &str) -> Result<Cmd<'a>> {
        Ok(self.tool(sh, "cargo")?.args([subcommand, "--locked", "--target", &self.triple]))
    }

    /// Compiles the programs for release, and returns their folder.
    pub fn build(&self, sh: &Shell) -> Result<PathBuf> {
        let profile = if self.target == Target::Web { "web" } else { "dist" };
        let target_dir = workspace::target_dir(sh)?;
        let cargo_home = env::var_os("CARGO_HOME").map_or(home()?.join(".cargo"), PathBuf::from);
        let sysroot = self.tool(sh, "rustc")?.args(["--print", "sysroot"]).read()?.into();
        // The programs must not depend on where, or when, they were built.
        let mut flags =
            [(cargo_home, "/cargo"), (target_dir.clone(), "/target"), (sysroot, "/rust")]
                .map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()))
                .to_vec();
        if self.triple.ends_with("msvc") {
            // Without the first, the programs would need Visual C++'s DLLs.
            flags.extend(["-Ctarget-feature=+crt-static", "-Clink-arg=/Brepro"].map(String::from));
        }
        let mut cargo = self.cargo(sh, "build")?.args(["--profile", profile]);
        cargo =
            cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).env("SOURCE_DATE_EPOCH", "0");
        if self.conda.is_some() && self.target == Target::Windows {
            cargo = cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_abort");
        }
        cargo.run()?;
        if self.target == Target::Web {
            // Its loops are worth more than its size.
            flags.extend([SIMD, "-Copt-level=3", "-Cstrip=symbols"].map(String::from));
            let counter = self.cargo_for_core(sh, "build")?.args([
                "--profile",
                profile,
                "--example=page_counter",
            ]);
            counter.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).run()?;
        }
        Ok(target_dir.join(&self.triple).join(profile))
    }
}

pub fn build_quickly(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --locked").run()?;
    Ok(workspace::target_dir(sh)?.join("debug"))
}

fn home() -> Result<PathBuf> {
    env::home_dir().context("there is no home folder")
}

fn conda_prefix() -> Result<PathBuf> {
    Ok(home()?.join(".cache/queens/rust"))
}
