//! The asset pipeline. What it generates is committed, so a plain `cargo build` needs no step first.

mod fonts;
mod icons;
mod locales;

use anyhow::{Error, Result, ensure};
use queens_present::art::Styles;
use std::fs;
use xshell::Shell;
use xtask::packages;

pub fn run(sh: &Shell, check_only: bool) -> Result<()> {
    packages::ensure(sh, packages::FONTS)?;
    let assets = sh.current_dir().join("assets");
    let skipped = Styles::built_in().add_own(Some(&assets)).map_err(Error::msg)?;
    ensure!(skipped.is_empty(), "these styles cannot be used: {skipped:?}");
    let folders = locales::folders(&assets)?;
    folders.iter().try_for_each(|folder| locales::check(folder))?;
    let mut stale = Vec::new();
    for (name, bytes) in [fonts::generate(&assets, &folders)?, icons::generate(&assets)?].concat() {
        let path = assets.join(&name);
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            continue;
        }
        if check_only {
            stale.push(name);
        } else {
            sh.write_file(&path, bytes)?;
            eprintln!("xtask: wrote assets/{name}");
        }
    }
    ensure!(stale.is_empty(), "run `cargo xtask assets`; these are stale: {}", stale.join(", "));
    eprintln!("xtask: the assets are complete and up to date");
    Ok(())
}
