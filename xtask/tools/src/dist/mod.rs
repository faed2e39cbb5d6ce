//! `cargo xtask dist`: classroom bundles.

mod archive;
mod contents;
mod licences;
mod pages;
mod python;
pub mod target;

use crate::workspace::{self, VERSION};
use anyhow::{Result, ensure};
use std::path::Path;
use target::{Builder, Target};
use xshell::{Shell, cmd};
use xtask::packages;

#[derive(clap::Args)]
pub struct Dist {
    /// What to build for
    #[arg(long, value_enum, default_value = "host")]
    target: Choice,
    /// Bundle the development build of the host's programs: quick, but larger and slower
    #[arg(long, conflicts_with = "target")]
    quick: bool,
    /// Unpack and run each bundle: natively, under Wine, or in Chromium (on Linux)
    #[arg(long)]
    verify: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Choice {
    Host,
    Linux,
    Windows,
    Web,
    All,
}

impl Dist {
    pub fn run(self, sh: &Shell) -> Result<()> {
        let targets = match self.target {
            Choice::Host => vec![Target::HOST],
            Choice::Linux => vec![Target::Linux],
            Choice::Windows => vec![Target::Windows],
            Choice::Web => vec![Target::Web],
            Choice::All => vec![Target::Linux, Target::Windows, Target::Web],
        };
        ensure!(!self.verify || Target::HOST == Target::Linux, "--verify runs on Linux only");
        // Everything that is missing is reported before the first long build.
        let builders: Vec<Builder> =
            targets.iter().map(|target| Builder::find(sh, *target)).collect::<Result<_>>()?;
        if targets.contains(&Target::Web) {
            python::fetch(sh)?;
        }
        if self.verify {
            use packages::{BROWSER, BUNDLE, DESKTOP, FONTS, WINDOW, WINE};
            let only_for = |target, needs| if targets.contains(&target) { needs } else { &[][..] };
            let (wine, browser) = (only_for(Target::Windows, WINE), only_for(Target::Web, BROWSER));
            packages::ensure(sh, &[WINDOW, DESKTOP, FONTS, BUNDLE, wine, browser].concat())?;
        }

        let dist = sh.create_dir("dist")?;
        let mut bundles = Vec::new();
        for builder in &builders {
            let built = if self.quick { target::build_quickly(sh)? } else { builder.build(sh)? };
            let name = format!("queens-{VERSION}-{}", builder.target.name());
            let level = if self.quick { 1 } else { 9 };
            let zip = archive::zip(&name, contents::gather(sh, builder, &built)?, level)?;
            let path = dist.join(format!("{name}.zip"));
            archive::write_whole(&path, &zip)?;
            write_checksums(&dist)?;
            eprintln!("xtask: wrote dist/{name}.zip, {:.1} MB", zip.len() as f64 / 1e6);
            bundles.push(path);
        }
        if self.verify {
            let screenshots = sh.create_dir(dist.join("screenshots"))?;
            cmd!(sh, "cargo run --locked --bin verify-bundles -- {screenshots} {bundles...}")
                .run()?;
        }
        Ok(())
    }
}

/// Lists every bundle of this version, so that building them one at a time gives the same file.
fn write_checksums(dist: &Path) -> Result<()> {
    let mut sums = String::new();
    for path in workspace::entries(dist)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with(&format!("queens-{VERSION}-")) && name.ends_with(".zip") {
            sums += &format!("{}  {name}\n", archive::sha256(&std::fs::read(&path)?));
        }
    }
    archive::write_whole(&dist.join("SHA256SUMS"), sums.as_bytes())
}
