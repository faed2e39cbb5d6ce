//! A student's Python in the page, with and without the second file.

use crate::browser::Browser;
use crate::web::at_rest;
use queens_tests::Desktop;
use serde_json::{Value, json};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{fs, io};

const RIGHT: &str = include_str!("../../../tests/explain/programs/passed_down.py");
const RECORDING: &str = include_str!("../../../../assets/lessons/example.queens");

/// Tries each way out of the worker, towards a port of this test's own.
const CURIOUS: &str = r#"
from pyodide.code import run_js
from pyodide.ffi import to_js
make = to_js({}).constructor.constructor
for way in ["fetch(U)", "import(U)", "new WebSocket(U.replace('http', 'ws'))", "new EventSource(U)"]:
    for run in [lambda code: make(code)(), run_js]:
        try:
            run(f"const U = 'ADDRESS'; {way}")
        except Exception:
            pass
"#;

fn open(desktop: &Desktop, browser: &mut Browser, name: &str, text: &str) {
    fs::write(desktop.path(name), text).expect("a file");
    browser.drop_file(&desktop.path(name));
}

/// Drops that file on the page, runs it, and returns what has come of it.
pub fn run(desktop: &Desktop, browser: &mut Browser, name: &str, text: &str) -> Value {
    open(desktop, browser, name, text);
    browser.until(|state| state["activity"]["source"] == text);
    browser.click("run-program");
    let has_ended =
        |activity: &Value| activity["verdict"].is_string() || activity["failure"].is_string();
    browser.until(|state| has_ended(&state["activity"]))["activity"].take()
}

/// Asks for the change, plays both runs, and takes it.
pub fn take_the_fix(browser: &mut Browser, right: &str, picture: &Path) {
    let start = Instant::now();
    browser.until(|state| state["activity"]["mending"] == false);
    println!("a fix after {:.1} s more", start.elapsed().as_secs_f32());
    for help in ["line", "fix"] {
        browser.press("h", "KeyH");
        browser.until(|state| state["activity"]["help"] == help);
    }
    browser.click("compare-runs");
    browser.until(|state| state["activity"]["comparing"] == true && at_rest(state));
    browser.photograph(picture);
    browser.press("y", "KeyY");
    browser.until(|state| {
        state["activity"]["source"] == right && state["activity"]["verdict"] == "right"
    });
}

pub fn verify(desktop: &Desktop, bundle: &Path, screenshot: impl Fn(&str) -> PathBuf) {
    let page = format!("file://{}", bundle.join("queens.html").display());
    let browser = &mut Browser::start(desktop, "");
    let run = |browser: &mut Browser, text: &str| run(desktop, browser, "mine.py", text);
    browser.open(&page);
    browser.until(at_rest);
    let start = Instant::now();
    let found = run(browser, &RIGHT.replace("abs(other - row)", "other - row"));
    println!("first Python verdict after {:.1} s", start.elapsed().as_secs_f32());
    assert_eq!(found["mistake"], "one-diagonal-only", "{found}");
    browser.press("j", "KeyJ");
    browser.until(|state| state["activity"]["line"] == 5 && at_rest(state));
    browser.photograph(&screenshot("python"));
    take_the_fix(browser, RIGHT, &screenshot("python-fix"));

    assert_eq!(run(browser, "while True:\n    pass\n")["verdict"], "stopped");
    assert_eq!(run(browser, "sum(range(10**12))\n")["verdict"], "stopped");
    assert_eq!(run(browser, &RIGHT.replace("queens + [row]", "queens"))["verdict"], "crashed");

    let listener = TcpListener::bind("127.0.0.1:0").expect("a port");
    listener.set_nonblocking(true).expect("a listener");
    let address = format!("http://{}/", listener.local_addr().expect("an address"));
    let found = run(browser, &(CURIOUS.replace("ADDRESS", &address) + RIGHT));
    assert_eq!(found["verdict"], "right", "{found}");
    assert_eq!(listener.accept().err().map(|it| it.kind()), Some(io::ErrorKind::WouldBlock));

    fs::remove_file(bundle.join("queens-python.js")).expect("the second file");
    browser.open("about:blank");
    browser.open(&page);
    browser.until(at_rest);
    assert_eq!(run(browser, RIGHT)["failure"], "python-missing");
    browser.photograph(&screenshot("no-python"));
    open(desktop, browser, "example.queens", RECORDING);
    browser.until(|state| state["activity"]["mistake"] == json!("marks-never-undone"));
}
