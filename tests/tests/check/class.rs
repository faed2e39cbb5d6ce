//! A whole class, as it arrives: nobody vanishes, and nothing else becomes a student.

use queens_tests::{Ran, queens, run};
use serde_json::Value;
use std::io::{Cursor, Write};
use std::os::unix::ffi::OsStrExt;
use std::{ffi::OsStr, fs, path::Path};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

pub const RIGHT: &[u8] = b"2 4 1 3\n3 1 4 2\n";
pub const WRONG: &[u8] = b"2 4 1 3\n1 2 3 4\n";
pub const PROGRAM: &str = include_str!("../explain/programs/passed_down.py");

pub fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn check_in(folder: impl AsRef<Path>, arguments: &str) -> Ran {
    let mut command = queens(&format!("check {arguments}"));
    run(command.env("XDG_CONFIG_HOME", folder.as_ref().join(".config")).current_dir(&folder))
}

/// Each student's name and result.
fn results(folder: impl AsRef<Path>, arguments: &str) -> Vec<String> {
    let ran = check_in(folder, &format!("--format json {arguments}"));
    let report: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    let row = |it: &Value| {
        let result = ["passed", "needs_review"].into_iter().find(|key| it[key] == true);
        format!("{} {}", it["name"].as_str().unwrap(), result.unwrap_or("no"))
    };
    report["students"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn folders_within_folders() {
    let class = folder(&[
        ("c/a/out.txt", RIGHT),
        ("c/a/README.md", b"My homework"),
        ("c/a/queens.py", PROGRAM.as_bytes()),
        ("c/b/week 3/out.txt", WRONG),
        ("c/d/.DS_Store", b"\0"),
        ("c/desktop.ini", b"[.ShellClassInfo]"),
        ("c/e.py", PROGRAM.as_bytes()),
        ("c/section/f.txt", RIGHT),
        ("c/section/g.txt", b"1\n"),
        ("c/section/Thumbs.db", b"\0"),
    ]);
    std::os::unix::fs::symlink("gone", class.path().join("c/link.txt")).unwrap();
    let expected = [
        "c/a passed",
        "c/b no",
        "c/d needs_review",
        "c/e.py needs_review",
        "c/link.txt no",
        "c/section/f.txt passed",
        "c/section/g.txt needs_review",
    ];
    assert_eq!(results(&class, "--all c"), expected);
    let ran = check_in(&class, "--all c");
    assert!(ran.code == 2 && ran.out.ends_with("Passed: 2 of 7. To look at: 3.\n"), "{ran:?}");
}

#[test]
fn the_zips_of_moodle_and_canvas() {
    let typed = b"<!DOCTYPE html><html><body><p>2&nbsp;4 1 3</p><p>3 1 4 2</p></body></html>";
    let own_zip = zipped(&[("hw/out.txt", RIGHT), ("__MACOSX/hw/._out.txt", b"\0")]);
    let moodle = zipped(&[
        ("學生 甲_11_assignsubmission_file/out.txt", RIGHT),
        ("學生 甲_11_assignsubmission_onlinetext/onlinetext.html", b"<p>See my file.</p>"),
        ("Student B_12_assignsubmission_onlinetext_/onlinetext.html", typed),
        ("Student B_13_assignsubmission_file_flat.txt", WRONG),
        ("Student C_14_assignsubmission_file/work.zip", &own_zip),
        ("Student D_15_assignsubmission_file/first.txt", WRONG),
        ("Student D_15_assignsubmission_file/second.txt", RIGHT),
    ]);
    let canvas = zipped(&[
        ("studenta_101_9001_out.txt", RIGHT),
        ("studenta_101_9002_notes.pdf", b"%PDF\0"),
        ("studentb_LATE_102_9003_my_out.txt", WRONG),
        ("studentc_103_text.html", typed),
    ]);
    let alike = zipped(&[("hw3_2026_1_a.txt", RIGHT), ("hw3_2026_2_b.txt", WRONG)]);
    let zips = folder(&[("moodle.zip", &moodle), ("canvas.ZIP", &canvas), ("x.zip", &alike)]);
    let expected = [
        "Student B (12) passed",
        "Student B (13) no",
        "Student C passed",
        "Student D needs_review",
        "學生 甲 passed",
    ];
    assert_eq!(results(&zips, "--all moodle.zip"), expected);
    assert_eq!(
        results(&zips, "--all canvas.ZIP"),
        ["studenta passed", "studentb no", "studentc passed"]
    );
    assert_eq!(
        results(&zips, "x.zip"),
        ["x.zip/hw3_2026_1_a.txt passed", "x.zip/hw3_2026_2_b.txt no"]
    );
}

#[test]
fn canvas_has_anonymous_students_groups_and_typed_programs() {
    let typed = format!(
        "<html><head><title>HW: A</title></head><body><h1>HW: A</h1><div><pre>{PROGRAM}</pre></div></body></html>"
    );
    let (rules, main) = PROGRAM.split_at(PROGRAM.find("place(int").unwrap());
    let main = format!("from rules import *\n{main}");
    for (files, expected) in [
        (
            &[
                ("anon_Ab3xQ_501_out.txt", RIGHT),
                ("anon_Ab3xQ_502_a.pdf", b"%PDF\0"),
                ("LATE_anon_12345_503_out.txt", WRONG),
            ][..],
            &["anon_12345 no", "anon_Ab3xQ passed"][..],
        ),
        (
            &[
                ("team_a_101_9001_out.txt", RIGHT),
                ("team_a_101_9002_a.pdf", b"%PDF\0"),
                ("team_2_LATE_102_9003_out.txt", RIGHT),
                ("team_3_103_9004_out.txt", WRONG),
            ],
            &["team_2 passed", "team_3 no", "team_a passed"],
        ),
        (
            &[
                ("a_101_text.html", typed.as_bytes()),
                ("b_102_9001_main.py", main.as_bytes()),
                ("b_102_9002_rules-1.py", rules.as_bytes()),
            ],
            &["a passed", "b passed"],
        ),
    ] {
        assert_eq!(results(folder(&[("c.zip", &zipped(files))]), "--all --run c.zip"), expected);
    }
}

#[test]
fn names_in_big5_stay_apart() {
    let class = folder(&[]);
    // The second byte of 功 is a backslash.
    let names =
        ["學生甲的功課", "學生乙的功課", "學生丙的功課"].map(|it| encoding_rs::BIG5.encode(it).0);
    names
        .iter()
        .for_each(|name| fs::write(class.path().join(OsStr::from_bytes(name)), RIGHT).unwrap());
    let mut zip =
        zipped(&[("aaaaaaaaaaaa", RIGHT), ("bbbbbbbbbbbb", RIGHT), ("cccccccccccc", RIGHT)]);
    for (letter, name) in b"abc".iter().zip(&names) {
        while let Some(at) = zip.windows(12).position(|it| it == [*letter; 12]) {
            zip[at..at + 12].copy_from_slice(name);
        }
    }
    let expected = |start| ["乙", "丙", "甲"].map(|it| format!("{start}/學生{it}的功課 passed"));
    assert_eq!(results(&class, "."), expected("."));
    assert_eq!(results(folder(&[("x.zip", &zip)]), "x.zip"), expected("x.zip"));
}

#[test]
fn a_zip_stays_in_its_folder_and_within_limits() {
    let zeros = vec![b'0'; 65 << 20];
    let entries: [(&str, &[u8]); 4] = [
        ("../../up.txt", RIGHT),
        ("/root.txt", RIGHT),
        ("bomb.zip", &zipped(&[("zeros.txt", &zeros)])),
        ("broken.zip", b"PK"),
    ];
    let names = Vec::from_iter((0..20_001).map(|it| it.to_string()));
    let many = Vec::from_iter(names.iter().map(|it| (&**it, &b""[..])));
    let place = folder(&[
        ("a/b/tmp/.keep", b""),
        ("x.zip", &zipped(&entries)),
        ("many.zip", &zipped(&many)),
    ]);
    let ran =
        run(queens("check x.zip").env("TMPDIR", place.path().join("a/b/tmp")).current_dir(&place));
    assert!(ran.out.ends_with("Passed: 2 of 4.\n") && ran.err.contains("64 MiB"), "{ran:?}");
    let count = |path| fs::read_dir(place.path().join(path)).unwrap().count();
    assert_eq!(["a", "a/b", "a/b/tmp"].map(count), [1; 3], "nothing is left behind");
    assert!(check_in(&place, "many.zip").err.contains("20,000 files"));
}

#[test]
fn programs_are_run_only_when_asked() {
    let evidence = tempfile::tempdir().unwrap();
    let telling = format!("open({:?}, 'w')\n{PROGRAM}", evidence.path().join("ran"));
    let wrong = PROGRAM.replace("len(queens) - col:", "len(queens) + col:");
    let typed = format!("<pre>{PROGRAM}</pre>");
    let class = folder(&[
        ("c/a.py", telling.as_bytes()),
        ("c/b.py", wrong.as_bytes()),
        ("c/c.html", typed.as_bytes()),
        ("c/d.java", b"public class Queens {}"),
        ("c/e.txt", RIGHT),
    ]);
    assert_eq!(
        results(&class, "--all c").iter().filter(|it| it.ends_with("needs_review")).count(),
        4
    );
    assert!(!evidence.path().join("ran").exists());
    let expected = [
        "c/a.py passed",
        "c/b.py no",
        "c/c.html passed",
        "c/d.java needs_review",
        "c/e.txt passed",
    ];
    assert_eq!(results(&class, "--all --run --unconfined c"), expected);
    assert!(evidence.path().join("ran").exists());
    let said = check_in(&class, "--run c/b.py").out;
    assert!(said.contains("   5 | "), "{said}");
}

#[test]
fn a_program_that_is_right_only_at_the_size_asked_needs_a_look() {
    let only_eight = PROGRAM.replace("range(n)", "range(8)");
    let prints_millions = PROGRAM.replace("if safe(queens, row)", "if True");
    let class =
        folder(&[("c/a.py", only_eight.as_bytes()), ("c/b.py", prints_millions.as_bytes())]);
    assert_eq!(results(&class, "--all --size 8 --run c"), ["c/a.py needs_review", "c/b.py no"]);
}
