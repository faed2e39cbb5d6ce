//! Typing in the page: with an input method, with keys that come faster than frames, and on a phone.

use crate::browser::Browser;
use crate::homework::{activity, download};
use crate::web::{at_rest, link_has};
use queens_tests::Desktop;
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};

const FOCUSED: &str = "document.activeElement";

pub fn verify(desktop: &Desktop, bundle: &Path, screenshot: impl Fn(&str) -> PathBuf) {
    let page = format!("file://{}", bundle.join("queens.html").display());
    let browser = &mut Browser::start(desktop, "");
    let open = |browser: &mut Browser, link: &str| {
        browser.open("about:blank");
        browser.open(&format!("{page}#{link}"));
        browser.until(at_rest);
    };
    open(browser, "size=4&step=17&lang=zh-TW&utm_source=chat");
    lesson(browser, &desktop.path("typed"), &screenshot);
    open(browser, "mode=program&lang=en");
    program(browser, &screenshot);
    refusing_history(browser);

    browser.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true}));
    let metrics = json!({"width": 375, "height": 667, "deviceScaleFactor": 1, "mobile": true});
    browser.call("Emulation.setDeviceMetricsOverride", metrics);
    open(browser, "size=8");
    browser.tap("step-field");
    browser.expect(&format!("{FOCUSED}.inputMode == 'numeric'"));
    browser.call("Input.insertText", json!({"text": "1858"}));
    // A number pad has no Enter.
    browser.evaluate(&format!("{FOCUSED}.blur()"));
    browser.until(|state| state["step"] == 1_858);
    open(browser, "mode=program&own=true");
    browser.tap("edit-program");
    browser.tap("editor");
    browser.expect(&format!("{FOCUSED}.tagName == 'TEXTAREA'"));
    browser.photograph(&screenshot("phone-editor"));
}

fn reload(browser: &mut Browser) {
    browser.expect("location.hash.includes('own=true')");
    browser.evaluate("globalThis.isOld = true; location.reload()");
    browser.expect("globalThis.isOld === undefined");
    browser.until(|state| link_has("own=true")(state) && at_rest(state));
}

fn lesson(browser: &mut Browser, folder: &Path, screenshot: impl Fn(&str) -> PathBuf) {
    browser.call("Page.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": folder}));
    browser.click("export");
    browser.click("add-scene");
    browser.click("scene-title");
    browser.compose("ㄅㄚ", "八");
    browser.compose("ㄏㄨㄤˊ", "皇后");
    browser.type_keys("Tab a Enter b Tab");
    browser.compose("ji", "幾次？");
    browser.type_keys("Tab Tab 1 5 7 2 0");
    browser.click("step");
    browser.click("save-lesson");
    browser.until(|state| state["focus"] == "keep-view" && at_rest(state));
    browser.photograph(&screenshot("lesson-editor"));
    browser.press("Enter", "Enter");
    let saved = fs::read_to_string(download(folder, "lesson.txt", "15720")).expect("a lesson");
    for lines in [
        "size: 4\nstep: 18\n",
        "title: 八皇后\ntext: a\ntext: b\nquestion: 幾次？\nanswer: 15720\n",
    ] {
        assert!(saved.contains(lines), "{saved}");
    }

    reload(browser);
    browser.expect(&format!("{FOCUSED}.ariaLabel == '你的答案'"));
    browser.type_keys("x Enter");
    browser.until(|state| state["notices"] == json!(["question-not-a-number"]) && at_rest(state));
    browser.type_keys("Backspace 1 5 7 2 0 Enter");
    activity(browser, "right", json!(true));
}

fn program(browser: &mut Browser, screenshot: impl Fn(&str) -> PathBuf) {
    let paste = |browser: &mut Browser, text: &str| {
        let event = "const data = new DataTransfer(); data.setData('text/plain', text);
            document.activeElement.dispatchEvent(new ClipboardEvent('paste', {clipboardData: data, bubbles: true}))";
        browser.evaluate(&format!("(text => {{ {event} }})({})", json!(text)));
        activity(browser, "source", json!(text));
        browser.click("edit-program");
        browser.expect(&format!("{FOCUSED}.tagName == 'TEXTAREA'"));
    };
    paste(browser, "def first(n)\nreturn n");
    browser.type_keys("Ctrl+End 1");
    activity(browser, "source", json!("def first(n)\nreturn n1"));
    browser.click("edit-program");
    activity(browser, "editing", json!(false));

    paste(browser, "def f():\npass\nreturn");
    browser.type_keys("Ctrl+End 2 Ctrl+z Ctrl+z Ctrl+End Shift+ArrowUp Tab Ctrl+Home");
    browser.compose("zhu", "# 註解");
    browser.type_keys("Enter Ctrl+End Enter x");
    let text = json!("# 註解\ndef f():\n    pass\n    return\n    x");
    activity(browser, "source", text.clone());
    let tree = browser.accessibility_tree();
    assert_eq!(tree.matches(r#""textbox" "Your program's text""#).count(), 1, "{tree}");
    browser.click("program-menu");
    browser.until(|state| state["targets"]["draft-2"].is_array() && at_rest(state));
    browser.photograph(&screenshot("program-editor"));
    reload(browser);
    activity(browser, "source", text);

    browser.click("program-menu");
    browser.click("run-options");
    browser.click("option-call");
    browser.call("Input.insertText", json!({"text": "f()"}));
    browser.until(at_rest);
    browser.photograph(&screenshot("run-options"));
}

/// As Safari's does, when it is asked too often.
fn refusing_history(browser: &mut Browser) {
    browser.evaluate(
        "history.replaceState = () => { throw new DOMException('too often', 'SecurityError') }",
    );
    browser.click("mode-watch");
    browser.click("step");
    browser.until(|state| state["step"] == 1 && at_rest(state));
    browser.evaluate("delete history.replaceState");
    browser.expect("location.hash.includes('step=1&')");
}
