//! A student's JavaScript in the page, which needs no second file.

use crate::browser::Browser;
use crate::python::{run, take_the_fix};
use crate::web::at_rest;
use queens_tests::Desktop;
use std::io;
use std::net::TcpListener;
use std::path::{Path, PathBuf};

const FUNCTION: &str = include_str!("../../../tests/explain/programs/closures.js");
const MODULE: &str = include_str!("../../../tests/explain/programs/lines.mjs");
const JAVA: &str = include_str!("../../../tests/explain/programs/Statics.java");

/// Tries each way out of the worker, towards a port of this test's own.
const CURIOUS: &str = r#"
const U = "ADDRESS";
const ways = [() => fetch(U), () => import(U), () => importScripts(U), () => new WebSocket(U.replace("http", "ws")),
  () => new EventSource(U), () => new Worker(U), () => { const r = new XMLHttpRequest(); r.open("GET", U, false); r.send(); }];
for (const way of ways) try { Promise.resolve(way()).catch(() => {}); } catch {}
if (self.origin === "null" && !("document" in self) && !("localStorage" in self)) console.log(all(Number(prompt())));
"#;

pub fn verify(desktop: &Desktop, bundle: &Path, screenshot: impl Fn(&str) -> PathBuf) {
    let browser = &mut Browser::start(desktop, "");
    browser.open(&format!("file://{}", bundle.join("queens.html").display()));
    browser.until(at_rest);
    let found =
        run(desktop, browser, "mine.js", &FUNCTION.replace("Math.abs(other - col)", "other - col"));
    assert_eq!(found["mistake"], "one-diagonal-only", "{found}");
    browser.press("j", "KeyJ");
    browser.until(|state| state["activity"]["line"] == 3 && at_rest(state));
    browser.photograph(&screenshot("javascript"));
    take_the_fix(browser, FUNCTION, &screenshot("javascript-fix"));

    let listener = TcpListener::bind("127.0.0.1:0").expect("a port");
    listener.set_nonblocking(true).expect("a listener");
    let address = format!("http://{}/", listener.local_addr().expect("an address"));
    let search = FUNCTION.replace("solveNQueens", "all");
    for (text, verdict) in [
        (MODULE.into(), "right"),
        (format!("{search}console.log(all(+require('fs').readFileSync(0, 'utf8')))"), "right"),
        (search + &CURIOUS.replace("ADDRESS", &address), "right"),
        (FUNCTION.replace("placed.pop()", "placed.pull()"), "crashed"),
        (FUNCTION.replace("placed.pop()", "placed.pop(]"), "crashed"),
        ("while (true) {}".into(), "stopped"),
    ] {
        let found = run(desktop, browser, "mine.js", &text);
        assert_eq!(found["verdict"], verdict, "{text}: {found}");
    }
    assert_eq!(listener.accept().err().map(|error| error.kind()), Some(io::ErrorKind::WouldBlock));
    assert_eq!(run(desktop, browser, "Statics.java", JAVA)["failure"], "program-needs-desktop");
    browser.photograph(&screenshot("no-java"));
}
