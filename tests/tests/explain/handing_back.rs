//! Partial marks in every report, and what a student may see of them.

use super::*;
use queens_tests::assert_refused;
use serde_json::json;
use std::collections::BTreeMap;
use std::io::Read;

/// What one of them prints in the hidden test, whose size is 9.
const SECRET: &str = "only-for-the-teacher";

/// A right one, one that fails a test that she can see, one that fails the hidden one, and a table.
fn class(names: [&str; 4], assignment: &str) -> Folder {
    let programs = [
        source("first_and_count.py"),
        week_9("queens[:]", "queens") + "# <script>alert(1)</script>\n",
        week_9("print(count)", "print(count if n < 9 else 'rehcaet-eht-rof-ylno'[::-1])"),
        "n = int(input())\nprint('1 5 8 6 3 7 2 4', 92, sep='\\n')\n".into(),
    ];
    names.iter().zip(programs).fold(Folder::with("a.toml", assignment), |folder, (name, text)| {
        folder.and(&format!("c/{name}"), &text)
    })
}

fn pages(folder: &Folder) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(fs::File::open(folder.path("f.zip")).unwrap()).unwrap();
    let page = |index| {
        let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        (file.name().to_owned(), text)
    };
    (0..4).map(page).collect()
}

const CHECK: &str = "check --run --assignment a.toml";
const MOODLE: [&str; 4] = [
    "Student A_11_assignsubmission_file/q.py",
    "Student B_12_assignsubmission_file/q.py",
    "Student C_13_assignsubmission_file_q.py",
    "Student D_14_assignsubmission_file_/q.py",
];

#[test]
fn moodle_gets_partial_marks_and_a_page_for_each_student() {
    let rows = (11..=14).map(|id| format!("Participant {id},Student,Submitted,,50.00,\n"));
    let sheet = "Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments\n".to_owned()
        + &String::from_iter(rows);
    let folder = class(MOODLE, WEEK_9).and("g.csv", &sheet);
    let ran = folder.run(&format!("{CHECK} c --moodle g.csv --feedback f.zip"));
    assert_eq!(
        Vec::from_iter(ran.out.lines().skip(1).map(|row| row.split(',').nth(3).unwrap())),
        ["50.00", "5", "30", ""],
        "{ran:?}"
    );
    assert!(
        ran.out.contains("Test 6 (hidden): Wrong answer.") && !ran.out.contains("N = 9"),
        "{}",
        ran.out
    );

    let pages = pages(&folder);
    assert_eq!(
        Vec::from_iter(pages.keys().cloned()),
        MOODLE.map(|name| name.replace("q.py", "feedback.html"))
    );
    let [_, shared, hidden, table] = [0, 1, 2, 3].map(|place| pages.values().nth(place).unwrap());
    for part in [
        "<b>1</b> / 10",
        "<pre>2 4 1 3\n2</pre>",
        "<pre>No solution\n2</pre>",
        "class=\"blamed\"",
        "<img",
        "&lt;script&gt;",
        "複本",
        "副本",
    ] {
        assert!(shared.contains(part), "{part}");
    }
    assert!(!shared.contains("<script") && !shared.contains("://"));
    assert!(
        hidden.contains("<b>6</b> / 10")
            && ![SECRET, "N = 9", "352"].iter().any(|part| hidden.contains(part))
    );
    assert!(table.contains("It does not search") && table.contains("your teacher will look"));
}

#[test]
fn the_teachers_reports_have_each_test() {
    let folder = class(["a.py", "b.py", "c.py", "d.py"], WEEK_9);
    let report = |format| folder.run(&format!("{CHECK} c --format {format}")).out;
    let csv = report("csv");
    assert!(
        csv.contains(r#""N = 8","N = 9 (hidden)""#)
            && csv.contains(",1,1,1,1,2,0\r\n")
            && csv.contains(r#""partly right",6,10,"#),
        "{csv}"
    );
    let html = report("html");
    assert!(
        html.contains(SECRET) && html.contains("sep=&#39;") | html.contains("sep='"),
        "the hidden output, and the table's source"
    );
    let junit = report("junit");
    assert!(
        junit.contains(r#"tests="19" failures="6" errors="0" skipped="1""#)
            && !junit.contains("N = 9"),
        "{junit}"
    );
    let all: Value = serde_json::from_str(&report("json")).unwrap();
    let (file, last) = (&all["files"][2], &all["files"][2]["tests"][5]);
    assert_eq!(
        [&file["score"], &file["most"], &last["points"], &last["score"], &last["verdict"]],
        [&json!(6), &json!(10), &json!(4), &json!(0), &json!("wrong")]
    );
    assert_eq!(
        [&all["files"][3]["score"], &all["students"][3]["needs_review"]],
        [&Value::Null, &json!(true)]
    );
}

#[test]
fn help_goes_as_far_as_the_assignment_allows() {
    for (help, has_step, has_line) in
        [("verdict", false, false), ("step", true, false), ("line", true, true)]
    {
        let folder = class(
            ["a.py", "b.py", "c.py", "d.py"],
            &WEEK_9.replace("help = \"line\"", &format!("help = \"{help}\"")),
        );
        let found = json_of(&folder.run("explain c/b.py --assignment a.toml --format json"));
        assert_eq!(
            [found["step"].is_u64(), found["line"].is_u64(), found["mistake"].is_string()],
            [has_step, has_line, has_line],
            "{found}"
        );
        let gradescope =
            folder.run(&format!("{CHECK} c/b.py --format gradescope --feedback f.zip")).out;
        let mut page = String::new();
        zip::ZipArchive::new(fs::File::open(folder.path("f.zip")).unwrap())
            .unwrap()
            .by_name("b.py.html")
            .unwrap()
            .read_to_string(&mut page)
            .unwrap();
        for text in [&found.to_string(), &gradescope, &page] {
            assert_eq!(
                [text.contains("At step"), text.contains("line 17")],
                [has_step, has_line],
                "{help}: {text}"
            );
        }
    }
}

#[test]
fn a_hidden_test_gives_a_student_only_its_result() {
    let folder = class(["a.py", "b.py", "c.py", "d.py"], WEEK_9);
    let gradescope = folder.run(&format!("{CHECK} c/c.py --format gradescope --points 100")).out;
    let results: Value = serde_json::from_str(&gradescope).unwrap();
    assert_eq!([&results["score"], &results["tests"][5]["max_score"]], [&json!(60), &json!(40)]);
    let [text, json] = ["text --save a.queens", "json"].map(|format| {
        folder.run(&format!("explain c/c.py --assignment a.toml --format {format}")).out
    });
    let recording = fs::read_to_string(folder.path("a.queens")).unwrap();
    for text in [gradescope, text, json, recording] {
        assert!(![SECRET, "N = 9", "\"size\":9"].iter().any(|part| text.contains(part)), "{text}");
    }
}

#[test]
fn canvas_gets_one_column_filled_in() {
    let names = ["a_101_9001_q.py", "b_LATE_102_9002_q.py", "c_103_9003_q.py", "d_104_9004_q.py"];
    let book = "\u{feff}Student;ID;SIS Login ID;Section;Week 8 (51);Week 9 (52);Final Score\r\n;;;;;Manual Posting;\r\n\
        \x20   Points Possible;;;;10,00;25,00;(read only)\r\n\"A; a\";101;a;S;7,00;EX;70\r\nB;102;b;S;;;0\r\nC;103;c;S;;;0\r\nD;104;d;S;;;0\r\n";
    let folder =
        class(names, &WEEK_9.replace("N queens: the first solution, and the count", "week 9"))
            .and("g.csv", book);
    let ran = folder.run(&format!("{CHECK} c --canvas g.csv --feedback f.zip"));
    assert_eq!(
        ran.out,
        book.replace("b;S;;;", "b;S;;2,5;").replace("c;S;;;", "c;S;;15;"),
        "{ran:?}"
    );
    assert!(
        ran.err.contains("a: the grade that") && ran.err.contains("d: needs a look"),
        "{}",
        ran.err
    );
    assert_eq!(
        Vec::from_iter(pages(&folder).into_keys()),
        names.map(|name| name.replace("q.py", "feedback.html"))
    );

    let folder = folder.and("a.toml", WEEK_9);
    assert_refused(
        &mut folder.queens(&format!("{CHECK} c --canvas g.csv")),
        "Week 8 (51), Week 9 (52)",
    );
    assert_refused(&mut folder.queens(&format!("{CHECK} c --canvas a.toml")), "no gradebook");
    assert_refused(&mut folder.queens(&format!("{CHECK} c --feedback g.csv")), "--force");
    assert!(
        folder.run(&format!("{CHECK} c --canvas g.csv --column 51")).out.contains("C;103;c;S;6;;0")
    );
}
