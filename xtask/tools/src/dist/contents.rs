//! What goes into a bundle.

use super::archive::{self, Files};
use super::target::{Builder, Target};
use super::{licences, pages, python};
use crate::workspace::{self, VERSION};
use anyhow::Result;
use queens_core::strategies::{Setup, Strategy};
use queens_core::{Algorithm, Size};
use queens_present::{CodeLanguage, CodeStyle, Fill, Language, Listing, Named};
use std::path::Path;
use xshell::{Shell, cmd};

/// `built` is the folder with the compiled programs.
pub fn gather(sh: &Shell, builder: &Builder, built: &Path) -> Result<Files> {
    let source = source(sh)?;
    let notices = licences::of_dependencies(sh, builder)?;
    let mut files = source.clone();
    // The fonts are large and in the source archive; the listings get a clean copy below.
    let is_left_out = |path: &str| {
        path.starts_with("assets/fonts/sans-")
            || ["assets/listings/", "assets/recorders/"].iter().any(|it| path.starts_with(it))
    };
    files.retain(|path, _| path.starts_with("assets/") && !is_left_out(path));
    let mut put = |path: &str, bytes: Vec<u8>| files.insert(path.into(), bytes);
    let program = |name: &str| sh.read_binary_file(built.join(name));

    let ours = [
        ("LICENSE-MIT", "Queens-MIT.txt"),
        ("LICENSE-APACHE", "Queens-Apache-2.0.txt"),
        ("assets/fonts/LICENSE.txt", "Noto-Sans-CJK.txt"),
    ];
    let mut all_licences = String::new();
    for (from, to) in ours {
        all_licences += &format!("{to}\n\n{}\n\n", sh.read_file(from)?);
        put(&format!("licences/{to}"), sh.read_binary_file(from)?);
    }
    let to_open = match builder.target {
        Target::Linux | Target::Windows => {
            let suffix = if builder.target == Target::Windows { ".exe" } else { "" };
            for name in ["queens", "queens-viz"].map(|name| format!("{name}{suffix}")) {
                put(&name, program(&name)?);
            }
            format!("queens-viz{suffix}")
        }
        Target::Mac => {
            put("queens", program("queens")?);
            for (path, bytes) in mac_app(sh, program("queens-viz")?)? {
                put(&path, bytes);
            }
            "Queens.app".into()
        }
        Target::Web => {
            // The page may be hosted alone, so it carries the licences too.
            let page = pages::program(sh, built, &(all_licences + &notices))?;
            eprintln!("xtask: queens.html is {:.1} MB", page.len() as f64 / 1e6);
            put("queens.html", page.into());
            put("queens-python.js", python::script(sh)?.into());
            put("licences/Pyodide.txt", sh.read_binary_file(python::LICENCES)?);
            "queens.html".into()
        }
    };
    put("quick-start.html", pages::quick_start(sh, &to_open)?.into());
    put("licences/dependencies.txt", notices.into());
    for &code_language in CodeLanguage::ALL {
        for &algorithm in Algorithm::ALL {
            let listing = Listing::new(
                CodeStyle { language: code_language, ..CodeStyle::default() },
                algorithm,
                &Size::default().into(),
                Fill::Columns,
            );
            put(&format!("listings/{}", code_language.file_name(algorithm)), listing.text().into());
        }
    }
    for &strategy in Strategy::ALL.iter().filter(|it| **it != Strategy::Backtracking) {
        let listing =
            Listing::of_strategy(CodeLanguage::Python, &Setup::new(strategy, 8), Fill::Columns);
        put(&format!("listings/{}.py", strategy.name()), listing.text().into());
    }
    for (path, bytes) in handouts(sh, builder.target)? {
        put(&path, bytes);
    }
    put("source.zip", archive::zip(&format!("queens-{VERSION}"), source, 9)?);
    Ok(files)
}

/// Signed once it is whole: the linker's signature covers the program alone, and macOS calls an app
/// with such a signature damaged.
fn mac_app(sh: &Shell, program: Vec<u8>) -> Result<Files> {
    let icon = sh.read_binary_file("assets/icons/queens.icns")?;
    let plist = sh.read_file("xtask/Info.plist")?.replace("{{version}}", VERSION);
    let folder = sh.create_temp_dir()?;
    let _inside = sh.push_dir(folder.path());
    sh.write_file("Queens.app/Contents/MacOS/queens-viz", program)?;
    sh.write_file("Queens.app/Contents/Resources/queens.icns", icon)?;
    sh.write_file("Queens.app/Contents/Info.plist", plist)?;
    cmd!(sh, "codesign --force --sign - Queens.app").run()?;
    cmd!(sh, "codesign --verify --strict Queens.app").run()?;
    let mut paths = Vec::new();
    walk(sh, "", &mut paths)?;
    read_all(sh, paths)
}

/// The worksheets and the man page. The bundle's own `queens` may not run here, so ours makes them.
fn handouts(sh: &Shell, target: Target) -> Result<Files> {
    const STUDENTS: &str = "40";
    let queens = || cmd!(sh, "cargo run --locked --quiet --bin queens --").quiet();
    let (folder, mut files) = (sh.create_temp_dir()?, Files::new());
    for (language, paper) in
        Language::ALL.iter().map(|it| (it.name(), "a4")).chain([("en", "letter")])
    {
        let path = folder.path().join(format!("{language}-{paper}.pdf"));
        let flags = ["--lang", language, "--paper", paper, "--seed", "1", "--variants", STUDENTS];
        queens().arg("worksheet").args(flags).arg("--output").arg(path).ignore_stderr().run()?;
    }
    for path in workspace::entries(folder.path())? {
        let name = format!("worksheets/{}", path.file_name().unwrap_or_default().display());
        files.insert(name, sh.read_binary_file(path)?);
    }
    if target != Target::Web {
        files.insert("man/man1/queens.1".into(), queens().arg("manual").output()?.stdout);
    }
    Ok(files)
}

/// The files that git tracks or, in an unpacked source archive, all but what a build makes.
fn source(sh: &Shell) -> Result<Files> {
    let mut paths = Vec::new();
    if sh.path_exists(".git") {
        paths.extend(cmd!(sh, "git ls-files -z").read()?.split_terminator('\0').map(String::from));
    } else {
        walk(sh, "", &mut paths)?;
    }
    paths.retain(|path| sh.path_exists(path));
    read_all(sh, paths)
}

fn read_all(sh: &Shell, paths: Vec<String>) -> Result<Files> {
    paths.into_iter().map(|path| Ok((path.clone(), sh.read_binary_file(path)?))).collect()
}

fn walk(sh: &Shell, folder: &str, paths: &mut Vec<String>) -> Result<()> {
    for entry in workspace::entries(&sh.current_dir().join(folder))? {
        let path = format!("{folder}{}", entry.file_name().unwrap_or_default().display());
        if entry.is_file() {
            paths.push(path);
        } else if path != "target" && path != "dist" {
            walk(sh, &format!("{path}/"), paths)?;
        }
    }
    Ok(())
}
