//! A student runs her program in the page that was handed out, and a teacher marks a class in the plain one.

use crate::browser::Browser;
use crate::homework::{activity, download};
use crate::web::at_rest;
use queens_tests::{Desktop, output_of, queens, wait};
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const RIGHT: &str = include_str!("../../../tests/explain/programs/first_and_count.py");
const IN_JAVASCRIPT: &str = r#"const n = +require("fs").readFileSync(0, "utf8"), all = [];
const place = (queens) => {
  if (queens.length === n) all.push(queens);
  for (let col = 1; col <= n; col++)
    if (queens.every((other, row) => other !== col && Math.abs(other - col) !== queens.length - row)) place([...queens, col]);
};
place([]);
console.log(all[0]?.join(" ") ?? "No solution");
console.log(all.length);
"#;

pub fn verify(desktop: &Desktop, bundle: &Path, screenshot: impl Fn(&str) -> PathBuf) {
    let (browser, saved) = (&mut Browser::start(desktop, ""), desktop.path("marks"));
    browser.call("Page.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": saved}));
    let assignment = bundle.join("assets/assignments/first-and-count.toml");
    let (page, handout) = (bundle.join("queens.html"), bundle.join("handout.html"));
    output_of(
        queens("assignment export")
            .arg(&assignment)
            .arg("--page")
            .arg(&page)
            .arg("-o")
            .arg(&handout),
    );

    browser.open(&format!("file://{}", handout.display()));
    activity(browser, "task", json!(true));
    browser.photograph(&screenshot("handout"));
    let no_copy = RIGHT.replace("queens[:]", "queens");
    fs::write(desktop.path("mine.py"), &no_copy).expect("a file");
    browser.drop_file(&desktop.path("mine.py"));
    activity(browser, "source", json!(no_copy));
    browser.click("run-program");
    activity(browser, "score", json!(1));
    browser.photograph(&screenshot("handout-score"));
    browser.resize(390, 750, 1.0);
    browser.until(at_rest);
    browser.photograph(&screenshot("handout-phone"));
    browser.resize(1280, 720, 1.0);

    let (rules, main) = RIGHT.split_at(RIGHT.find("place()\nif").expect("its start"));
    let meddling = format!("{RIGHT}import builtins\nbuiltins.abs = lambda number: 0\n").replace(
        "n = int",
        "import builtins\nbuiltins.abs = lambda number: max(number, -number)\nn = int",
    );
    for (name, text) in [
        ("a.py", &*meddling),
        ("b.py", &no_copy),
        (
            "c/main.py",
            &format!(
                "import rules\nrules.place()\nfirst, count = rules.first, rules.count\n{}",
                &main[8..]
            ),
        ),
        ("c/rules.py", rules),
        ("d.js", IN_JAVASCRIPT),
        ("e.cpp", "int main() {}\n"),
    ] {
        let path = desktop.path("class").join(name);
        fs::create_dir_all(path.parent().expect("a folder"))
            .and_then(|()| fs::write(path, text))
            .expect("a file");
    }
    output_of(
        Command::new("python3")
            .args(["-m", "zipfile", "-c", "class.zip", "class"])
            .current_dir(desktop.path("")),
    );
    browser.open(&format!("file://{}#lang=zh-TW", page.display()));
    browser.until(at_rest);
    [desktop.path("class.zip"), assignment].iter().for_each(|path| browser.drop_file(path));
    activity(browser, "progress", json!([0, 5]));
    let start = Instant::now();
    browser.click("class-mark");
    (1..=5).for_each(|done| {
        _ = browser.until(|state| state["activity"]["progress"][0].as_u64() >= Some(done))
    });
    println!("five programs marked in the page after {:.1} s", start.elapsed().as_secs_f32());
    activity(browser, "scores", json!([10, 1, 10, 10, null]));
    browser.click("student-5");
    activity(browser, "chosen", json!(4));
    browser.tap("class-mark-box");
    browser.expect("document.activeElement.value === ''");
    browser.call("Input.insertText", json!({"text": "7"}));
    activity(browser, "scores", json!([10, 1, 10, 10, 7]));
    browser.click("student-2");
    activity(browser, "chosen", json!(1));
    browser.photograph(&screenshot("class"));
    browser.click("class-save-report");
    let report =
        fs::read_to_string(download(&saved, "report.html", "</html>")).expect("the report");
    assert!(report.contains("7 / 10") && report.contains("<img"), "{report}");
    browser.click("class-save-feedback");
    wait(|| Some(()).filter(|()| saved.join("feedback.zip").exists()).ok_or("no feedback".into()));
    assert!(
        output_of(Command::new("unzip").arg("-l").arg(saved.join("feedback.zip")))
            .contains("5 files")
    );
    browser.click("class-visit");
    activity(browser, "line", json!(17));
}
