//! A compiler for another platform: rustup's or, where rustup cannot add the target, conda-forge's.

use crate::packages::{self, WEB_C, has_program};
use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use xshell::{Cmd, Shell, cmd};

pub const WEB: &str = "wasm32-unknown-unknown";
pub const ARM: &str = "aarch64-unknown-linux-gnu";
/// For the page's counter alone.
pub const SIMD: &str = "-Ctarget-feature=+simd128";
/// conda-forge has no WebAssembly library for the workspace's oldest Rust.
const CONDA_RUST: &str = "1.96.0";

pub struct Toolchain {
    pub triple: String,
    conda: Option<PathBuf>,
}

/// What conda-forge has for one target.
struct Conda {
    prefix: PathBuf,
    packages: [String; 2],
    /// The folder that shows that they are installed.
    library: PathBuf,
}

impl Conda {
    /// Only WebAssembly's library is a package. The others are built from Rust's source.
    fn for_target(triple: &str) -> Result<Self> {
        let (package, folder) = match triple {
            WEB => ("rust-std-wasm32-unknown-unknown", WEB),
            _ => ("rust-src", "src"),
        };
        let home = env::home_dir().context("there is no home folder")?;
        let prefix = home.join(".cache/queens").join(package);
        let packages = ["rust", package].map(|name| format!("{name}={CONDA_RUST}"));
        Ok(Self { library: prefix.join("lib/rustlib").join(folder), prefix, packages })
    }
}

impl Toolchain {
    /// The error says how to install it.
    pub fn find(sh: &Shell, triple: &str) -> Result<Self> {
        if Path::new(&cmd!(sh, "rustc --print target-libdir --target {triple}").read()?).is_dir() {
            return Ok(Self { triple: triple.into(), conda: None });
        }
        let Conda { prefix, packages, library } = Conda::for_target(triple)?;
        ensure!(
            library.is_dir(),
            "Rust's library for {triple} is missing. Run:\n  rustup target add {triple}\n\
             or, where rustup cannot add it:\n  micromamba create -y -p {} -c conda-forge {}",
            prefix.display(),
            packages.join(" ")
        );
        Ok(Self { triple: triple.into(), conda: Some(prefix) })
    }

    /// Like `find`, but runs the command that `find` would name.
    pub fn install(sh: &Shell, triple: &str) -> Result<Self> {
        if Self::find(sh, triple).is_err()
            && cmd!(sh, "rustup target add {triple}").run().is_err()
            && has_program("micromamba")
        {
            let Conda { prefix, packages, .. } = Conda::for_target(triple)?;
            cmd!(sh, "micromamba create -q -y -p {prefix} -c conda-forge {packages...}").run()?;
        }
        Self::find(sh, triple)
    }

    /// One of its programs, such as `rustc`.
    pub fn tool<'a>(&self, sh: &'a Shell, name: &str) -> Result<Cmd<'a>> {
        let Some(bin) = self.conda.as_ref().map(|prefix| prefix.join("bin")) else {
            return Ok(sh.cmd(name));
        };
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?;
        Ok(sh.cmd(bin.join(name)).env("PATH", path).env_remove("CARGO"))
    }

    /// `cargo SUBCOMMAND` for this target.
    pub fn cargo<'a>(&self, sh: &'a Shell, subcommand: &str) -> Result<Cmd<'a>> {
        let cargo = self.tool(sh, "cargo")?.env_remove("RUSTC_WORKSPACE_WRAPPER");
        let cargo = cargo.args([subcommand, "--locked", "--target", &self.triple]);
        if self.triple == WEB {
            packages::ensure(sh, WEB_C)?;
            return Ok(cargo
                .env("CC_SHELL_ESCAPED_FLAGS", "1")
                .env("CFLAGS_wasm32_unknown_unknown", flags_for_parsers(sh)?));
        }
        Ok(match self.conda.is_some() {
            true => cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_abort"),
            false => cargo,
        })
    }
}

/// WebAssembly has no C library. tree-sitter brings the headers of one, which its grammars do not yet look for.
fn flags_for_parsers(sh: &Shell) -> Result<String> {
    let crates =
        cmd!(sh, "cargo metadata --locked --format-version 1 --filter-platform {WEB}").read()?;
    let crates: serde_json::Value = serde_json::from_str(&crates)?;
    let own = crates["packages"]
        .as_array()
        .into_iter()
        .flatten()
        .find(|package| package["name"] == "tree-sitter-language");
    let manifest = own
        .and_then(|package| package["manifest_path"].as_str())
        .context("tree-sitter is missing")?;
    let headers = Path::new(manifest).with_file_name("wasm/include");
    Ok(format!(
        "'-I{}' -include stddef.h -Dstatic_assert=_Static_assert -DNDEBUG",
        headers.display()
    ))
}
