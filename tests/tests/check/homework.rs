//! Result files of homework. The stored one was saved by the page, and must always get these marks.

use queens_tests::{Ran, output_of, queens, run};
use serde_json::{Value, json};
use std::fs;

const HOMEWORK: &str = include_str!("../../../assets/lessons/homework.txt");
const RESULT: &str = include_str!("files/result.json");

fn mark(homework: &str, files: &[(&str, &str)], flags: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("week.txt"), homework).unwrap();
    fs::write(
        folder.path().join("grades.csv"),
        "Identifier;Name;Grade;Maximum Grade\nParticipant 7;Amy;;\"10,00\"\n",
    )
    .unwrap();
    for (name, text) in files {
        let path = folder.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    run(queens(&format!("check class {flags}")).current_dir(&folder))
}

/// Its score, or else why it needs a look.
fn score(homework: &str, result: &str) -> Value {
    let ran = mark(homework, &[("a.json", result)], "--homework week.txt --format json");
    let report: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    let file = &report["files"][0];
    if file["needs_review"] == true { &file["reasons"][0] } else { &file["homework"]["score"] }
        .clone()
}

#[test]
fn the_score_comes_from_the_moves_and_from_the_teachers_key_as_it_is_now() {
    assert_eq!(score(HOMEWORK, RESULT), SCORE);
    let boastful = RESULT.replacen('{', "{\"score\": 11, \"passed\": true,", 1);
    let pasted = format!(
        "<html><body><p>Mine:</p><p>{}</p>",
        RESULT.replace('"', "&quot;").replace("  ", "&nbsp; ").replace('\n', "<br>")
    );
    let second_try = RESULT.replace("\"choice A\"", "\"choice A\", \"choice B\"");
    for result in
        [boastful, pasted, second_try, format!("\u{feff}{}", RESULT.replace('\n', "\r\n"))]
    {
        assert_eq!(score(HOMEWORK, &result), SCORE, "{result}");
    }
    assert_eq!(score(&HOMEWORK.replace("answer: B", "answer: A, B"), RESULT), SCORE + 1);
    assert_eq!(score(&HOMEWORK.replace("attempts: 2", ""), RESULT), SCORE - 1);
    let mut scenes = Vec::from_iter(HOMEWORK.split("[scene]"));
    scenes[1..].reverse();
    assert_eq!(score(&scenes.join("[scene]").replace("Six queens", "Six"), RESULT), SCORE);
}

const SCORE: u64 = 7;

#[test]
fn a_result_that_may_not_be_of_these_tasks_gets_no_score() {
    for (homework, result, says) in [
        (
            HOMEWORK.replace("It guesses well", "It is lucky"),
            RESULT.into(),
            "scene 2 as that is now",
        ),
        (HOMEWORK.replace("size: 6", "size: 7"), RESULT.into(), "scene 6 as that is now"),
        (HOMEWORK.replace("Backtracking 1", "Other"), RESULT.into(), "named \"Backtracking 1\""),
        (HOMEWORK.into(), RESULT.replace("\"B01\"", "\"B02\""), "student number"),
        (HOMEWORK.into(), RESULT.replace("choice A", "choice F"), "cannot be made in scene 2"),
        (HOMEWORK.into(), RESULT.replace("choice A", "guess"), "damaged"),
        (HOMEWORK.into(), RESULT[..RESULT.len() / 2].into(), "damaged"),
        (HOMEWORK.into(), RESULT.replace("\"version\": 1", "\"version\": 2"), "newer"),
        (HOMEWORK.into(), RESULT.repeat(2), "more than one"),
        (HOMEWORK.into(), "2 4 1 3".into(), "no result file"),
    ] {
        let reason = score(&homework, &result);
        assert!(reason.as_str().is_some_and(|it| it.contains(says)), "{says}: {reason}");
    }
    assert!(mark(HOMEWORK, &[("a.json", RESULT)], "").out.contains("--homework"));
    let shared =
        mark(HOMEWORK, &[("a.json", RESULT), ("b.json", RESULT)], "--homework week.txt").out;
    assert_eq!(shared.matches("same student number").count(), 2, "{shared}");
    for later in [RESULT.replace("choice A", "choice B"), RESULT[..200].into()] {
        let files = [
            ("Amy_7_assignsubmission_file/1.json", RESULT),
            ("Amy_7_assignsubmission_file/2.json", &later),
        ];
        assert!(mark(HOMEWORK, &files, "--homework week.txt").out.contains("different results"));
    }
}

#[test]
fn every_grade_sheet_has_the_share_that_he_has_earned() {
    let files = [
        ("Amy_7_assignsubmission_file/mine.json", RESULT),
        ("Amy_7_assignsubmission_file/note.txt", "Sorry!"),
    ];
    let report = |flags: &str| mark(HOMEWORK, &files, &format!("--homework week.txt {flags}")).out;
    assert!(report("--moodle grades.csv").contains("Amy;6,36;"));
    let gradescope: Value =
        serde_json::from_str(&report("--format gradescope --points 22")).unwrap();
    assert_eq!(
        [&gradescope["score"], &gradescope["tests"][0]["status"]],
        [&json!(14), &json!("passed")]
    );
    let csv = report("--format csv");
    assert!(
        csv.contains("\"Scene 5: A faulty program\"")
            && csv.contains("\"Amy\",\"passed\",\"B01\",7,11,"),
        "{csv}"
    );
    let html = report("--format html");
    assert!(
        html.contains("<h3>Scene 2: Why it is quick</h3>")
            && html.contains("Answered: A (It guesses well)")
    );
    let strict = HOMEWORK.replace("hints: true", "pass-mark: 64%");
    assert_eq!([HOMEWORK, &strict].map(|it| mark(it, &files, "--homework week.txt").code), [0, 1]);
}

#[test]
fn a_result_over_its_size_is_told_the_limit() {
    let padded = RESULT.to_owned() + &" ".repeat(1 << 20);
    let said = mark(HOMEWORK, &[("a.json", &padded)], "--homework week.txt").out;
    assert!(said.contains("may have 1 MiB"), "{said}");
}

#[test]
fn a_page_holds_the_homework_and_serves_as_its_key() {
    let folder = tempfile::tempdir().unwrap();
    let put = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let ran = |arguments: &str| run(queens(arguments).current_dir(&folder));
    put("week.txt", HOMEWORK);
    put("a.json", RESULT);
    assert!(ran("lesson export week.txt -o week.html").err.contains("web bundle"));
    put("queens.html", "<html></html>");
    assert!(ran("lesson export week.txt -o week.html").err.contains("too old"));
    put("queens.html", include_str!("../../../xtask/web/page.html"));
    output_of(queens("lesson export week.txt -o week.html").current_dir(&folder));
    assert!(!fs::read_to_string(folder.path().join("week.html")).unwrap().contains("diagonal"));
    assert!(ran("check --homework week.html a.json").out.contains("Points: 7 of 11"));
    assert!(
        ran("lesson check week.html").out.contains("Scene 6: Six queens (points: 2, variants: 8)")
    );

    put(
        "bad.txt",
        "Queens lesson 2\nhomework: A\nhints: no\n[scene]\nmode: try\nsize: 3\nreveals: true\n[scene]\npoints: 2\n[scene]\nmode: predict\nsize: 4\nstep: end",
    );
    let mistakes = ran("check --homework bad.txt a.json").err;
    let lines = Vec::from_iter(mistakes.lines().map(|it| it.split(": ").nth(2).unwrap()));
    assert_eq!(lines, ["line 3", "line 4", "line 7", "line 8", "line 10"], "{mistakes}");
}
