//! The results, read back as a spreadsheet, a platform or a browser would.

use super::class::{PROGRAM, RIGHT, WRONG, check_in, folder, zipped};
use queens_tests::{output_of, queens};
use serde_json::{Value, json};
use std::{fs, path::Path, process::Command};
use tempfile::TempDir;

const NASTY: &str = "=1+1\";<img src=x onerror=alert(1)>&\u{ffff}";

fn class() -> TempDir {
    let nasty = format!("{NASTY}_3_assignsubmission_file/<b>.txt");
    let zip = zipped(&[
        ("學生甲_1_assignsubmission_file/a.txt", RIGHT),
        ("B_2_assignsubmission_file/b.txt", WRONG),
        (&nasty, b"2 4 1 3\n3 <script>x 4 2\n"),
        ("D_4_assignsubmission_file/d.py", PROGRAM.as_bytes()),
        ("E_5_assignsubmission_file/e.txt", b"2 4 1 3\n"),
        ("F_6_assignsubmission_file/f.txt", b"2 4 1 3\n"),
    ]);
    folder(&[("class.zip", &zip)])
}

/// What a line of Python makes of the file `f`.
fn read_by_python(path: &Path, expression: &str) -> Value {
    let script = format!(
        "import csv, json, sys, xml.etree.ElementTree as xml; f = open(sys.argv[1], encoding='utf-8-sig', newline=''); print(json.dumps({expression}))"
    );
    serde_json::from_str(&output_of(Command::new("python3").args(["-c", &script]).arg(path)))
        .unwrap()
}

#[test]
fn no_cell_of_the_csv_is_a_formula() {
    let class = class();
    assert_eq!(check_in(&class, "--all class.zip -o marks.csv").code, 1);
    let path = class.path().join("marks.csv");
    assert!(fs::read(&path).unwrap().starts_with("\u{feff}".as_bytes()));
    let rows = read_by_python(&path, "[row[:2] for row in csv.reader(f)]");
    assert_eq!(rows[1][0], format!("'{}", NASTY.replace('\u{ffff}', " ")));
    assert_eq!([&rows[3], &rows[6]], [&json!(["D", "NEEDS A LOOK"]), &json!(["學生甲", "passed"])]);
}

#[test]
fn nor_is_one_where_a_spreadsheet_splits_at_semicolons() {
    let class = folder(&[("c/x;=1+1; @a\t.txt", b"2 4 1 3\n3 1;=2 4 2\n"), ("c/y", RIGHT)]);
    let report = check_in(&class, "c --format csv").out;
    let mut cells = report.split([';', '\t', '\n']).map(|cell| cell.trim_start_matches([' ', '"']));
    assert!(report.contains("=1+1") && !cells.any(|cell| cell.starts_with(['=', '@'])), "{report}");
}

#[test]
fn junit_is_well_formed() {
    let class = class();
    check_in(&class, "--all class.zip -o junit.xml");
    let cases = read_by_python(
        &class.path().join("junit.xml"),
        "[[it.tag for it in case] for case in xml.parse(f).iter('testcase')]",
    );
    assert_eq!(cases, json!([["failure"], ["failure"], ["skipped"], ["failure"], ["failure"], []]));
}

#[test]
fn the_page_begins_with_the_commonest_mistake_and_students_text_stays_text() {
    let page = check_in(class(), "--all class.zip --format html").out;
    let first_group = page.split("<h3>").nth(1).unwrap();
    assert!(first_group.starts_with("the search stops at its first solution"), "{first_group}");
    assert!(
        !page.contains("<script") && !page.contains("<img src=x") && page.contains("&lt;img src=x")
    );
    assert_eq!(page.matches("<img src=\"data:").count(), 4);
    assert!(page.len() < 500_000, "{}", page.len());
    assert_eq!(page.matches("class=\"sheet\"").count(), 6);
}

#[test]
fn a_report_never_replaces_or_joins_what_is_marked() {
    let class = folder(&[("c/a.txt", RIGHT)]);
    for arguments in ["c/a.txt -o c/../c/a.txt", "c -o c/report.html"] {
        assert_eq!(check_in(&class, arguments).code, 2);
    }
    assert_eq!(fs::read_dir(class.path().join("c")).unwrap().count(), 1);
    assert_eq!(fs::read(class.path().join("c/a.txt")).unwrap(), RIGHT);
}

#[test]
fn the_gradescope_example_takes_an_assignment() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/gradescope/run_autograder");
    let program =
        include_str!("../explain/programs/first_and_count.py").replace("if first:", "if True:");
    let root = folder(&[
        ("submission/q.py", program.as_bytes()),
        ("source/assignment.toml", queens_tests::printed("assignment new").as_bytes()),
        ("results/.keep", b""),
    ]);
    std::os::unix::fs::symlink(queens("").get_program(), root.path().join("source/queens"))
        .unwrap();
    output_of(Command::new(&example).current_dir(&root));
    let results: Value =
        serde_json::from_slice(&fs::read(root.path().join("results/results.json")).unwrap())
            .unwrap();
    assert_eq!(
        [&results["score"], &results["tests"][1]["status"]],
        [&json!(9), &json!("failed")],
        "{results}"
    );
}

#[test]
fn the_gradescope_example_gives_a_score() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/gradescope/run_autograder");
    let wrong = PROGRAM.replace("len(queens) - col:", "len(queens) + col:");
    for (source, score, status) in [
        (PROGRAM, 100, json!("passed")),
        (&wrong, 0, json!("failed")),
        ("import tkinter\n", 0, json!(null)),
        ("open('RESULTS', 'w').write('{}')\n", 0, json!(null)),
    ] {
        let root = folder(&[
            ("submission/README.txt", b"Hello"),
            ("source/.keep", b""),
            ("results/.keep", b""),
        ]);
        let results = root.path().join("results/results.json");
        fs::write(
            root.path().join("submission/q.py"),
            source.replace("RESULTS", results.to_str().unwrap()),
        )
        .unwrap();
        std::os::unix::fs::symlink(queens("").get_program(), root.path().join("source/queens"))
            .unwrap();
        output_of(Command::new(&example).env("XDG_CONFIG_HOME", root.path()).current_dir(&root));
        let results: Value = serde_json::from_slice(&fs::read(results).unwrap()).unwrap();
        assert_eq!(
            [&results["score"], &results["tests"][0]["status"]],
            [&json!(score), &status],
            "{results}"
        );
    }
}
