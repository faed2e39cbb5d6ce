//! A missing, old or broken tool, or a full disk, is never the student's fault.

use super::*;
use queens_tests::{program, tool};
use std::os::unix::fs::PermissionsExt;

#[test]
fn a_missing_tool_is_named_with_how_to_get_it() {
    for (name, tool) in [
        ("passed_down.py", "python3"),
        ("array.c", "gcc"),
        ("marks.pas", "fpc"),
        ("Statics.java", "JDK"),
        ("closures.js", "Node"),
    ] {
        let folder = Folder::with(name, &source(name));
        let ran = run(folder.queens(&format!("explain {name}")).env("PATH", folder.0.path()));
        assert!(
            ran.code == 2 && ran.err.contains(tool) && ran.err.contains("apt-get install"),
            "{ran:?}"
        );
    }
}

/// `check --run` of a right and a wrong program in C, with that script as the first `gcc`.
fn marks_with_gcc(script: &str, other_places: &str) -> Vec<(String, &'static str)> {
    let typo = changed("array.c", "q[col] = row;", "q[col] = rwo;");
    let folder = Folder::with("c/right.c", &source("array.c")).and("c/typo.c", &typo);
    // A file that a thread of ours has open for writing could not be run.
    let folder = folder.and("script", &format!("#!/bin/sh\n{script}\n")).and("own/.keep", "");
    tool(folder.path(""), "cp script own/gcc");
    fs::set_permissions(folder.path("own/gcc"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}{other_places}", folder.path("own").display());
    marks(folder.queens("check --run --all").env("PATH", path).env("LANGUAGE", "zh_TW"))
}

#[test]
fn each_tool_is_tried_before_anyone_is_blamed() {
    let old = r#"case "$*" in *gnu17*|*gnu2*) exit 1;; esac; exec /usr/bin/gcc "$@""#;
    let translated = r#"[ -z "$LANGUAGE" ] && [ "$LC_ALL" = C.UTF-8 ] && exec /usr/bin/gcc "$@""#;
    let stub = "echo 'No developer tools were found' >&2; exit 1";
    for (script, other_places, expected) in [
        (old, "", ["right", "look"]),
        (translated, "", ["right", "failed"]),
        (stub, ":/usr/bin", ["right", "failed"]),
        (stub, "", ["error", "error"]),
    ] {
        let marks = marks_with_gcc(script, other_places);
        assert_eq!(
            Vec::from_iter(marks.iter().map(|(_, mark)| *mark)),
            expected,
            "{script}: {marks:?}"
        );
    }
}

#[test]
fn a_disk_that_takes_no_more_fails_nobody() {
    let folder = Folder::with("c/a.c", &source("array.c")).and("c/b.py", &started("place(8, [])"));
    // In blocks of 512 bytes: too few for our helpers, and then for the compiler and the output.
    for blocks in [1, 24] {
        let mut limited = Command::new("sh");
        limited
            .args(["-c", &format!("ulimit -f {blocks}; exec \"$@\""), "sh"])
            .arg(program("queens").get_program());
        let marks = marks(
            limited.args(["check", "--run", "--all", "--lang", "en"]).current_dir(folder.path("")),
        );
        assert!(
            marks[0].0.contains("no room") && marks.iter().all(|(_, mark)| *mark != "failed"),
            "{marks:?}"
        );
    }
}

#[test]
fn a_virtual_environment_numpy_and_a_jdk_work_when_confined() {
    let java = "class A { public static void main(String[] a) { System.out.print(6 * 7); } }";
    let start = format!(
        "import numpy, own_package, subprocess\nassert numpy.arange(4).sum() == 6\nopen('A.java', 'w').write({java:?})\n\
        assert subprocess.check_output(['java', '-Xmx64m', 'A.java']) == b'42'\nplace(4, [])"
    );
    let folder = Folder::with("c/a.py", &started(&start));
    tool(folder.path(""), "/usr/bin/python3 -m venv --without-pip --system-site-packages env");
    let version = fs::read_dir(folder.path("env/lib")).unwrap().next().unwrap().unwrap().path();
    fs::write(version.join("site-packages/own_package.py"), "").unwrap();
    let marks = marks(folder.queens("check --run --all").env("PATH", folder.path("env/bin")));
    assert_eq!(marks[0].1, "right", "{marks:?}");
}
