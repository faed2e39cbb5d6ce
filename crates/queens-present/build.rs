//! Gathers each language's messages from the problems' folders, so that a new problem need not be listed twice.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/problems");
    let folders = fs::read_dir("src/problems")?.map(|entry| Ok(entry?.path()));
    let mut folders: Vec<_> = folders.collect::<io::Result<_>>()?;
    folders.retain(|folder| folder.is_dir());
    folders.sort();
    for name in ["en.ftl", "zh-TW.ftl", "zh-CN.ftl"] {
        let texts = folders.iter().map(|folder| fs::read_to_string(folder.join(name)));
        let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
        fs::write(Path::new(&out).join(name), texts.collect::<io::Result<String>>()?)?;
    }
    Ok(())
}
