//! `verify-bundles SCREENSHOTS BUNDLE.zip…` unpacks each bundle where a teacher might, and uses it.
//! `cargo xtask dist --verify` runs it.

mod assignment;
mod browser;
mod classroom;
mod counting;
mod homework;
mod javascript;
mod native;
mod python;
mod strategies;
mod typing;
mod web;

use queens_tests::{Desktop, output_of};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let (screenshots, bundles) =
        paths.split_first().expect("a folder for screenshots, then bundles");
    for zip in bundles {
        let name = zip.file_stem().expect("a file").to_string_lossy();
        let sums = output_of(
            Command::new("sha256sum")
                .args(["--check", "SHA256SUMS"])
                .current_dir(zip.with_file_name(".")),
        );
        assert!(sums.contains(&format!("{name}.zip: OK")), "{sums}");

        let desktop = Desktop::new("1400x900");
        let stick = desktop.path("USB 隨身碟 (E)");
        output_of(Command::new("unzip").arg("-q").arg(zip).arg("-d").arg(&stick));
        let bundle = stick.join(&*name);
        check_contents(&bundle);
        let screenshot = |what: &str| screenshots.join(format!("{name}-{what}.png"));
        if name.ends_with("web") {
            web::verify(&desktop, &bundle, screenshot);
            classroom::verify(&desktop, &bundle, screenshot);
            strategies::verify(&desktop, &bundle, screenshot);
            homework::verify(&desktop, &bundle, screenshot);
            typing::verify(&desktop, &bundle, screenshot);
            counting::verify(&desktop, &bundle);
            assignment::verify(&desktop, &bundle, screenshot);
            python::verify(&desktop, &bundle, screenshot);
            // The second file is gone by now.
            javascript::verify(&desktop, &bundle, screenshot);
        } else if name.contains("windows") {
            native::verify_windows(&desktop, &bundle, screenshot);
        } else {
            native::verify_linux(&desktop, &bundle, screenshot);
        }
        println!("{name}: works; screenshots are in {}", screenshots.display());
    }
}

fn check_contents(bundle: &Path) {
    for (file, holds) in [
        ("quick-start.html", "快速上手"),
        ("quick-start.html", "給學生"),
        ("listings/recursive.pas", "procedure place"),
        ("listings/mrv.py", "def strike"),
        ("assets/styles/boards/wood/light.svg", "<svg"),
        ("licences/Queens-MIT.txt", "Permission is hereby granted"),
        ("licences/Noto-Sans-CJK.txt", "SIL OPEN FONT LICENSE"),
        ("licences/dependencies.txt", "bevy_egui v"),
        ("licences/dependencies.txt", "Source Foundry"),
    ] {
        let text =
            fs::read_to_string(bundle.join(file)).unwrap_or_else(|error| panic!("{file}: {error}"));
        assert!(text.contains(holds), "{file} lacks {holds}");
    }
    for name in ["en-a4", "en-letter-key", "zh-TW-a4", "zh-CN-a4-key"] {
        let pdf = fs::read(bundle.join(format!("worksheets/{name}.pdf")));
        assert!(pdf.is_ok_and(|pdf| pdf.starts_with(b"%PDF")), "{name}.pdf");
    }
    let manual = fs::read_to_string(bundle.join("man/man1/queens.1")).unwrap_or_default();
    assert!(manual.contains("QUEENS CHECK") || bundle.join("queens.html").exists());
    let source = output_of(Command::new("unzip").arg("-l").arg(bundle.join("source.zip")));
    assert!(source.contains("/Cargo.lock") && source.contains("/search/recursive.rs"));
}
