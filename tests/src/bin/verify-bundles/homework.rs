//! The page makes homework of itself, three students do that, and their files are marked.

use crate::browser::Browser;
use crate::web::at_rest;
use queens_tests::{Desktop, queens, run, wait};
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};

pub fn download(folder: &Path, name: &str, end: &str) -> PathBuf {
    let path = folder.join(name);
    let is_whole = |text: &String| text.trim_end().ends_with(end);
    wait(|| fs::read_to_string(&path).ok().filter(is_whole).ok_or(format!("no {name}")));
    path
}

pub fn activity(browser: &mut Browser, name: &str, value: Value) {
    browser.until(|state| state["activity"][name] == value && at_rest(state));
}

pub fn verify(desktop: &Desktop, bundle: &Path, screenshot: impl Fn(&str) -> PathBuf) {
    let (browser, folder) = (&mut Browser::start(desktop, ""), desktop.path("results"));
    browser.call("Page.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": folder}));
    browser.open(&format!("file://{}#lang=zh-TW", bundle.join("queens.html").display()));
    browser.until(at_rest);
    browser.drop_file(&bundle.join("assets/lessons/homework.txt"));
    browser.click("edit-lesson");
    browser.click("tab-homework");
    browser.click("save-page");
    let page = desktop.path("作業.html");
    fs::rename(download(&folder, "homework.html", "</html>"), &page).expect("a page");

    for (student, choice, score) in [("b01", "B", 1), ("0402", "A", 0), ("B03", "B", 1)] {
        browser.open("about:blank");
        browser.open(&format!("file://{}", page.display()));
        browser.tap("student-number");
        browser.expect("document.activeElement.value === ''");
        browser.call("Input.insertText", json!({"text": student}));
        activity(browser, "typed", json!(student));
        browser.photograph(&screenshot("homework-start"));
        browser.press("Enter", "Enter");
        browser.click("next-scene");
        browser.click(&format!("choice-{choice}"));
        browser.click("question-submit");
        browser.until(|state| {
            state["activity"]["record"]["answers"][0]["moves"][0].is_string() && at_rest(state)
        });

        browser.open("about:blank");
        browser.open(&format!("file://{}", page.display()));
        browser.expect("document.activeElement.value === ''");
        browser
            .type_keys(&(String::from_iter(student.chars().flat_map(|key| [key, ' '])) + "Enter"));
        activity(browser, "score", json!([score, 11]));
        browser.click("homework-review");
        browser.click("save-result");
        download(&folder, &format!("{}-Backtracking-1.json", student.to_uppercase()), "}");
        browser.photograph(&screenshot("homework-review"));
    }
    let marks = run(queens("check --format csv --homework").arg(&page).arg(&folder)).out;
    for row in ["\"B01\",1,11,", "\"'0402\",0,11,", "\"B03\",1,11,"] {
        assert!(marks.contains(row), "{row} in {marks}");
    }
}
