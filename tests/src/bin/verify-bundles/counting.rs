//! The page counts with SIMD in a worker, and between frames where that is refused.

use crate::browser::Browser;
use crate::web::at_rest;
use queens_core::{Content, Position, Size, Square};
use queens_tests::Desktop;
use serde_json::json;
use std::path::Path;

const ROUNDS: usize = 5;

/// With the worker's start.
fn seconds(browser: &mut Browser, instructions: usize) -> f64 {
    let request = json!({"size": 16, "squares": [], "instructions": instructions});
    let timed = browser.evaluate(&format!(
        "(async () => {{
            const [start, id] = [performance.now(), queensCounter.start('{request}')];
            while (queensCounter.poll(id) === undefined) await new Promise((go) => setTimeout(go));
            const result = [queensCounter.poll(id), (performance.now() - start) / 1000];
            queensCounter.stop(id);
            return result;
        }})()"
    ));
    assert_eq!(timed[0], 14_772_512);
    timed[1].as_f64().expect("a time")
}

pub fn verify(desktop: &Desktop, bundle: &Path) {
    let page = format!("file://{}", bundle.join("queens.html").display());
    let browser = &mut Browser::start(desktop, "");
    browser.open(&format!("{page}#size=18&place=r1c1&block=r5c2&step=3000000&solutions=true"));
    let fixed = [(1, 1, Content::Queen), (2, 5, Content::Blocked)];
    let squares = fixed.map(|(col, row, it)| (Square::numbered(col, row).expect("a square"), it));
    let count = Position::from(Size::new(18).expect("a size")).with(squares).count();
    browser.until(|state| state["total"] == count && at_rest(state));

    let mut rounds =
        [(); ROUNDS].map(|()| [0, 1].map(|instructions| seconds(browser, instructions)));
    rounds.sort_by(|a, b| (a[1] / a[0]).total_cmp(&(b[1] / b[0])));
    let [simd, portable] = rounds[ROUNDS / 2];
    println!(
        "count 16 in the page: {simd:.2} s with SIMD, {portable:.2} s without ({:.1}×)",
        portable / simd
    );

    // A module that it cannot read, as one with SIMD is to a browser without.
    let source = "addEventListener('DOMContentLoaded', () => queensCounter.receive({ text: '', length: 0 }))";
    browser.before_each_page(source);
    browser.open(&format!("{page}#size=12&step=20000"));
    browser.until(|state| state["total"] == 14_200);
}
