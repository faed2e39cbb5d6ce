//! `queens-python.js`: Pyodide and our recorder, in one script that the page loads when it needs them.

use super::archive::sha256;
use super::pages::{as_text, gzip};
use crate::workspace;
use anyhow::{Context, Result, ensure};
use serde_json::{Map, json};
use std::path::PathBuf;
use xshell::{Shell, cmd};

const VERSION: &str = "314.0.8";
const SHA256: &str = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb";
const FILES: [&str; 5] = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
];
pub const LICENCES: &str = "xtask/web/pyodide-licences.txt";

/// Fetches the package unless it is there already, and returns its checked archive.
pub fn fetch(sh: &Shell) -> Result<PathBuf> {
    let folder = sh.create_dir(workspace::target_dir(sh)?.join("pyodide"))?;
    let archive = folder.join(format!("pyodide-{VERSION}.tgz"));
    if !archive.is_file() {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        let fetched =
            cmd!(sh, "{npm} pack --silent --pack-destination {folder} pyodide@{VERSION}").run();
        fetched.context("the web bundle's Python is fetched with npm, which comes with Node.js")?;
    }
    let found = sha256(&sh.read_binary_file(&archive)?);
    ensure!(
        found == SHA256,
        "{} has the checksum {found}, not {SHA256}; delete it and try again",
        archive.display()
    );
    Ok(archive)
}

pub fn script(sh: &Shell) -> Result<String> {
    let (archive, folder) = (fetch(sh)?, sh.create_temp_dir()?);
    let unpacked = folder.path();
    cmd!(sh, "tar -xzf {archive} -C {unpacked}").quiet().run()?;
    let theirs = FILES.map(|name| unpacked.join("package").join(name));
    let mut ours = sh.read_dir("crates/queens-run/src/languages/python/helpers")?;
    ours.retain(|path| path.is_file());
    let mut files = Map::new();
    for path in theirs.into_iter().chain(ours) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let packed = gzip(&sh.read_binary_file(path)?)?;
        files.insert(name, json!({"text": as_text(&packed), "length": packed.len()}));
    }
    let file = json!({"worker": sh.read_file("xtask/web/python-worker.js")?, "files": files});
    // It may be hosted without the rest of the bundle, so it carries its licences.
    let licences =
        String::from_iter(sh.read_file(LICENCES)?.lines().map(|line| format!("// {line}\n")));
    Ok(format!("{licences}queensPrograms.receive({file});\n"))
}
