//! The platforms, and how to compile for each.

use crate::workspace;
use anyhow::{Context, Result, bail, ensure};
use std::env;
use std::path::PathBuf;
use xshell::{Shell, cmd};
use xtask::packages::has_program;
use xtask::toolchain::{self, SIMD, Toolchain};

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

/// A target, with a compiler that can build for it.
pub struct Builder {
    pub target: Target,
    pub toolchain: Toolchain,
}

impl Builder {
    pub fn find(sh: &Shell, target: Target) -> Result<Self> {
        let triple = match target {
            _ if target == Target::HOST => cmd!(sh, "rustc --print host-tuple").read()?,
            Target::Windows => {
                ensure!(
                    has_program("x86_64-w64-mingw32-gcc"),
                    "the Windows linker is missing. On Debian or Ubuntu, run:\n  \
                     sudo apt-get install gcc-mingw-w64-x86-64-win32"
                );
                "x86_64-pc-windows-gnu".into()
            }
            Target::Web => toolchain::WEB.into(),
            Target::Linux | Target::Mac => bail!("the {target:?} bundle is built on {target:?}"),
        };
        Ok(Self { target, toolchain: Toolchain::find(sh, &triple)? })
    }

    /// Compiles the programs for release, and returns their folder.
    pub fn build(&self, sh: &Shell) -> Result<PathBuf> {
        let profile = if self.target == Target::Web { "web" } else { "dist" };
        let target_dir = workspace::target_dir(sh)?;
        let home = env::home_dir().context("there is no home folder")?;
        let cargo_home = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
        let sysroot = self.toolchain.tool(sh, "rustc")?.args(["--print", "sysroot"]).read()?.into();
        // The programs must not depend on where, or when, they were built.
        let mut flags =
            [(cargo_home, "/cargo"), (target_dir.clone(), "/target"), (sysroot, "/rust")]
                .map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()))
                .to_vec();
        if self.toolchain.triple.ends_with("msvc") {
            // Without the first, the programs would need Visual C++'s DLLs.
            flags.extend(["-Ctarget-feature=+crt-static", "-Clink-arg=/Brepro"].map(String::from));
        }
        let build = |flags: &[String], what: &[&str]| {
            let cargo = self.toolchain.cargo(sh, "build")?.args(["--profile", profile]).args(what);
            let cargo = cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
            anyhow::Ok(cargo.env("SOURCE_DATE_EPOCH", "0").run()?)
        };
        build(&flags, self.target.packages())?;
        if self.target == Target::Web {
            // Its loops are worth more than its size.
            flags.extend([SIMD, "-Copt-level=3", "-Cstrip=symbols"].map(String::from));
            build(&flags, &["--package=queens-core", "--example=page_counter"])?;
        }
        Ok(target_dir.join(&self.toolchain.triple).join(profile))
    }
}

pub fn build_quickly(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --locked").run()?;
    Ok(workspace::target_dir(sh)?.join("debug"))
}
