//! The web bundle, opened from a file as a double-click opens it.

use crate::browser::Browser;
use queens_tests::{Desktop, wait_for};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::time::Instant;

pub fn at_rest(state: &Value) -> bool {
    state["at-rest"] == true
}

pub fn link_has(part: &'static str) -> impl Fn(&Value) -> bool {
    move |state| state["link"].as_str().is_some_and(|link| link.contains(part))
}

pub fn verify(desktop: &Desktop, bundle: &Path, screenshot: impl Fn(&str) -> PathBuf) {
    let page = format!("file://{}", bundle.join("queens.html").display());
    let mut browser = Browser::start(desktop, "");
    let start = Instant::now();
    browser.open(&page);
    browser.until(|state| state["frames"].as_u64() >= Some(3));
    println!("first frame after {:.1} s", start.elapsed().as_secs_f32());
    browser.until(at_rest);
    let empty = browser.photograph(&screenshot("first-screen"));

    // Keys work with no click first.
    browser.press("PageDown", "PageDown");
    browser.until(|state| state["step"] == 1);
    browser.click("next-solution");
    let state = browser.until(|state| state["step"] == 1_858 && at_rest(state));
    let squares = serde_json::from_value(state["targets"]["squares"].clone()).expect("a rectangle");
    let queens = browser.photograph(&screenshot("solution")).occupied(&empty, squares, 8);
    assert_eq!(queens, (1..).zip([1, 5, 8, 6, 3, 7, 2, 4]).collect::<Vec<_>>());
    browser.press("a", "KeyA");
    browser.click("play");
    browser.until(|state| state["solutions"] == 92 && state["done"] == true);

    links(&mut browser, &page, &screenshot);
    tablet(&mut browser, &screenshot);
    student(&mut browser, &desktop.path(""), &screenshot);
    let is_local = |address: &&String| {
        address.starts_with("data:")
            || address.split('#').next().is_some_and(|it| it.ends_with("/queens.html"))
    };
    assert!(!browser.requests.is_empty());
    assert_eq!(browser.requests.iter().find(|address| !is_local(address)), None);

    browser.resize(1100, 1000, 1.0);
    browser.open(&page.replace("queens.html", "quick-start.html"));
    expect_text(&mut browser, "快速入门");
    browser.photograph(&screenshot("quick-start"));
    let printed = browser.call("Page.printToPDF", json!({"paperWidth": 8.27, "paperHeight": 11.0}));
    let pdf = base64::Engine::decode(
        &base64::prelude::BASE64_STANDARD,
        printed["data"].as_str().unwrap_or_default(),
    );
    assert!(
        String::from_utf8_lossy(&pdf.expect("base64")).contains("/Type /Pages\n/Count 1\n"),
        "it prints on one page"
    );

    let whole = std::fs::read(bundle.join("queens.html")).expect("the page");
    std::fs::write(bundle.join("cut.html"), &whole[..whole.len() / 2]).expect("a copy");
    browser.open(&page.replace("queens.html", "cut.html"));
    expect_text(&mut browser, "copy the file again");
    drop(browser);

    let mut browser = Browser::start(desktop, "--disable-webgl2");
    browser.open(&page);
    expect_text(&mut browser, "has no WebGL2");
    browser.photograph(&screenshot("no-webgl"));
}

pub fn expect_text(browser: &mut Browser, text: &str) {
    wait_for(text, || browser.visible_text().contains(text).then_some(()));
}

fn links(browser: &mut Browser, page: &str, screenshot: impl Fn(&str) -> PathBuf) {
    browser.press("b", "KeyB");
    browser.until(|state| state["settings"]["board"] == "marble" && at_rest(state));
    browser.open(&format!(
        "{page}#size=12&algorithm=both&step=3000000&panels=code,stack,tree&lang=zh-TW"
    ));
    let settings =
        browser.until(|state| state["step"] == 3_000_000 && at_rest(state))["settings"].take();
    assert_eq!(
        [&settings["lang"], &settings["algorithm"], &settings["board"]],
        ["zh-TW", "both", "marble"]
    );
    browser.photograph(&screenshot("link"));

    browser.click("step");
    browser.click("export");
    browser.click("copy-link");
    browser.until(|state| state["notices"] == json!(["link-copied"]) && at_rest(state));
    let address = browser.evaluate("location.href");
    assert!(
        address.as_str().is_some_and(|it| it.contains("#size=12&algorithm=both&step=3000001&")),
        "{address}"
    );
    assert_eq!(browser.evaluate("navigator.clipboard.readText()"), address);

    // A frame may come between a new link and its event.
    browser.evaluate("location.hash = '#size=6&step=7'; queensPage.keepLink('size=12', true)");
    browser.until(|state| state["settings"]["size"] == 6 && state["step"] == 7 && at_rest(state));

    browser.open(&format!("{page}#size=5&lang=<img src=x onerror=\"document.title='run'\">"));
    let state =
        browser.until(|state| state["notices"] == json!(["link-damaged"]) && at_rest(state));
    assert_eq!([&state["settings"]["size"], &state["step"]], [8, 0]);
    assert_eq!(
        browser.evaluate("[document.images.length, document.title == 'run']"),
        json!([1, false])
    );
    browser.photograph(&screenshot("damaged-link"));
}

fn tablet(browser: &mut Browser, screenshot: impl Fn(&str) -> PathBuf) {
    browser.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true}));
    browser.resize(768, 1024, 1.0);
    browser.until(|state| state["targets"]["play"][1].as_f64() > Some(900.0));
    browser.tap("notice-0");
    browser.tap("next-solution");
    browser.until(|state| state["step"] == 1_858);
    browser.tap("panels");
    browser.tap("tree");
    browser.until(|state| state["settings"]["panels"] == json!(["tree"]) && at_rest(state));
    browser.photograph(&screenshot("tablet"));
}

/// A narrow window folds the modes into a menu.
fn choose_mode(browser: &mut Browser, name: &str) {
    if browser.until(at_rest)["targets"]["mode"].is_array() {
        browser.tap("mode");
    }
    browser.tap(&format!("mode-{name}"));
}

/// Each mode by touch, and files going in and out.
fn student(browser: &mut Browser, folder: &Path, screenshot: impl Fn(&str) -> PathBuf) {
    browser.resize(1024, 768, 1.0);
    browser.until(|state| state["targets"]["play"][1].as_f64() < Some(768.0));
    browser.tap("panels");
    choose_mode(browser, "try");
    browser.until(|state| state["mode"] == "try");

    let file = folder.join("dropped.txt");
    std::fs::write(&file, "*....\n.....\n.....\n.....\n.....\n").expect("a file");
    browser.drop_file(&file);
    browser.until(link_has("block=r1c1"));
    browser.tap("squares");
    browser.until(link_has("place=r3c3"));
    browser.swipe("squares", (110.0, 0.0));
    browser.until(link_has("place=r3c4"));
    browser.tap("undo");
    browser.tap("hint");
    browser.until(|state| state["signs"][0].is_string() && at_rest(state));
    browser.photograph(&screenshot("try"));

    browser.call("Page.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": folder}));
    browser.tap("save");
    let saved = folder.join("position.txt");
    let grid = b"*....\n.....\n..Q..\n.....\n.....\n";
    wait_for("the download", || std::fs::read(&saved).ok().filter(|file| file == grid));
    browser.tap("clear");
    browser.until(|state| !link_has("place=")(state));
    browser.call("Page.setInterceptFileChooserDialog", json!({"enabled": true}));
    browser.tap("open");
    browser.choose_file(&saved);
    browser.until(link_has("place=r3c3&block=r1c1"));

    exports(browser, folder, &screenshot);
    choose_mode(browser, "predict");
    browser.until(|state| state["activity"]["asking"] == true);
    browser.tap("say-safe");
    browser.until(|state| state["activity"]["answered"] == 1);
    choose_mode(browser, "bug");
    browser.tap("line-7");
    browser.until(|state| state["activity"]["found"] == true);
    choose_mode(browser, "lesson");
    browser.tap("lesson-on");
    browser.until(|state| state["scene"] == 2 && at_rest(state));
    browser.photograph(&screenshot("lesson"));
}

/// Each format is made in the page, and downloaded.
fn exports(browser: &mut Browser, folder: &Path, screenshot: impl Fn(&str) -> PathBuf) {
    browser.tap("go-on");
    browser.until(|state| state["mode"] == "watch");
    browser.press("Home", "Home");
    browser.until(|state| state["step"] == 0 && at_rest(state));
    for (entry, name, start) in [
        ("board-png", "board-0.png", &b"\x89PNG"[..]),
        ("all-pdf", "all.pdf", b"%PDF"),
        ("tree-svg", "tree-0.svg", b"<svg"),
        ("steps-gif", "steps-0.gif", b"GIF89a"),
    ] {
        browser.tap("export");
        browser.tap(&format!("export-{entry}"));
        let path = folder.join(format!("queens-5-{name}"));
        wait_for(name, || std::fs::read(&path).ok().filter(|file| file.starts_with(start)));
    }
    std::fs::copy(folder.join("queens-5-board-0.png"), screenshot("export")).expect("a copy");
}
