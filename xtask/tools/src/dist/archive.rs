//! Zip files whose bytes depend on nothing but their contents.

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Puts `files` into one folder of a zip. `level` is from 1, the quickest, to 9.
pub fn zip(folder: &str, files: Files, level: i64) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        let is_program = ["queens", "queens-viz"]
            .contains(&path.rsplit('/').next().unwrap_or_default())
            || bytes.starts_with(b"#!/");
        let options = SimpleFileOptions::default()
            .last_modified_time(DateTime::default())
            .compression_level(Some(level))
            .system(System::Unix)
            .unix_permissions(if is_program { 0o755 } else { 0o644 });
        zip.start_file(format!("{folder}/{path}"), options)?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Writes the file whole or not at all.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    queens_present::write_whole(path, bytes).with_context(|| format!("writing {}", path.display()))
}

#[test]
fn a_zip_has_a_fixed_date_and_marks_its_programs() {
    let files = Files::from([("queens".into(), vec![1]), ("assets/a.svg".into(), vec![2])]);
    let mut archive = zip::ZipArchive::new(Cursor::new(zip("q", files, 9).unwrap())).unwrap();
    for (name, mode) in [("q/queens", 0o100755), ("q/assets/a.svg", 0o100644)] {
        let entry = archive.by_name(name).unwrap();
        assert_eq!(
            (entry.unix_mode(), entry.last_modified()),
            (Some(mode), Some(DateTime::default()))
        );
    }
}

#[test]
fn a_failed_write_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("bundle.zip");
    std::fs::create_dir(&blocked).unwrap();
    assert!(write_whole(&blocked, b"zip").is_err());
    assert_eq!(crate::workspace::entries(folder.path()).unwrap(), [blocked]);
}
