//! The page with a keyboard, a screen reader and a phone, and inside a course's own page.

use crate::browser::Browser;
use crate::web::{at_rest, expect_text, link_has};
use queens_tests::Desktop;
use serde_json::json;
use std::path::{Path, PathBuf};

pub fn verify(desktop: &Desktop, bundle: &Path, screenshot: impl Fn(&str) -> PathBuf) {
    let page = format!("file://{}", bundle.join("queens.html").display());
    let browser = &mut Browser::start(desktop, "--allow-file-access-from-files");
    keys(browser, &page);
    screen_reader(browser, &page);
    mishaps(browser, &screenshot);
    in_a_frame(browser, bundle);
    phone(browser, &page, &screenshot);

    let source = "delete globalThis.DecompressionStream";
    browser.before_each_page(source);
    browser.open(&page);
    expect_text(browser, "too old");
}

fn keys(browser: &mut Browser, page: &str) {
    browser.open(&format!("{page}#mode=try&size=4"));
    browser.until(at_rest);
    browser.press("ArrowDown", "ArrowDown");
    browser.press("Enter", "Enter");
    browser.until(link_has("place=r1c1"));
    browser.press_with_control('z');
    browser.until(|state| !link_has("place=")(state));
    browser.press_with_control('y');
    browser.until(link_has("place=r1c1"));
    browser.press("Tab", "Tab");
    browser.until(|state| state["focus"] == "mode-watch");

    let f5 = "document.getElementById('queens').dispatchEvent(
        new KeyboardEvent('keydown', {key: 'F5', code: 'F5', bubbles: true, cancelable: true}))";
    assert_eq!(browser.evaluate(f5), true, "F5 is left to the browser");
    browser.click("mode-lesson");
    browser.until(|state| state["mode"] == "lesson");
    for is_on in [true, false] {
        if is_on {
            browser.press("F5", "F5");
        } else {
            browser.evaluate("document.exitFullscreen()");
        }
        browser.expect(&format!("(document.fullscreenElement !== null) == {is_on}"));
        browser.until(|state| state["settings"]["fullscreen"] == is_on);
    }
}

fn screen_reader(browser: &mut Browser, page: &str) {
    let features = json!([{"name": "prefers-reduced-motion", "value": "reduce"}]);
    browser.call("Emulation.setEmulatedMedia", json!({"features": features}));
    browser.open(&format!("{page}#size=4"));
    let state = browser.until(|state| state["mode"] == "watch" && at_rest(state));
    assert_eq!(state["settings"]["reduce-motion"], true);
    browser.evaluate("document.querySelector('[aria-label=\"One step\"]').click()");
    browser.until(|state| state["step"] == 1 && at_rest(state));
    let tree = browser.accessibility_tree();
    for line in [
        r#""button" "Find the bug""#,
        r#""switch" "Animate""#,
        r#""slider" "Timeline""#,
        r#""status" """#,
        r#""StaticText" "Try column 1, row 1: is it safe?""#,
    ] {
        assert!(tree.contains(line), "{line} in {tree}");
    }
}

/// The graphics device is lost, and then the clipboard refuses.
fn mishaps(browser: &mut Browser, screenshot: impl Fn(&str) -> PathBuf) {
    browser.evaluate(
        "globalThis.isOld = true;
        document.getElementById('queens').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()",
    );
    browser.expect("globalThis.isOld === undefined");
    browser.until(|state| state["step"] == 1 && at_rest(state));

    browser.evaluate("navigator.clipboard.writeText = () => Promise.reject()");
    browser.click("export");
    browser.click("copy-link");
    browser.expect("document.querySelector('dialog[open] textarea').value == location.href");
    assert_eq!(browser.until(at_rest)["notices"], json!([]));
    browser.photograph(&screenshot("copy-by-hand"));
}

fn in_a_frame(browser: &mut Browser, bundle: &Path) {
    let course = r#"<input autofocus><br><iframe src="queens.html" width="1000" height="600"></iframe>
        <p style="height: 3000px">"#;
    std::fs::write(bundle.join("course.html"), course).expect("a page");
    browser.open(&format!("file://{}", bundle.join("course.html").display()));
    browser.expect("JSON.parse(frames[0].queensProbe)['at-rest']");
    assert_eq!(browser.evaluate("document.activeElement.tagName"), "INPUT");
    let wheel = json!({"type": "mouseWheel", "x": 300, "y": 300, "deltaX": 0, "deltaY": 200});
    browser.call("Input.dispatchMouseEvent", wheel);
    browser.expect("scrollY > 0");
}

fn phone(browser: &mut Browser, page: &str, screenshot: impl Fn(&str) -> PathBuf) {
    browser.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true}));
    let metrics = json!({"width": 390, "height": 750, "deviceScaleFactor": 1, "mobile": true});
    browser.call("Emulation.setDeviceMetricsOverride", metrics);
    browser.open(&format!("{page}#size=6&panels=code,tree"));
    browser.tap("next-solution");
    browser.until(|state| state["solutions"] == 1);
    browser.tap("next-panel");
    browser.pinch("tree-canvas");
    browser.until(|state| state["tree-zoom"].as_f64() > Some(1.2) && at_rest(state));
    assert_eq!(browser.evaluate("visualViewport.scale"), 1);
    browser.photograph(&screenshot("phone"));
    browser.tap("mode");
    browser.tap("mode-try");
    browser.until(|state| state["mode"] == "try");
    browser.tap("squares");
    browser.until(link_has("place="));
    browser.pinch("squares");
    browser.expect("visualViewport.scale > 1.2");
}
