//! Playing the search, the solutions list, styles and languages.

use super::*;
use serde_json::json;

#[test]
fn start_pause_continue_step_and_reset() {
    let desktop = desktop();
    let window = desktop.open("");
    window.click("play");
    window.until(|state| state["step"].as_u64() >= Some(2));
    window.click("play");
    let step = window.until(|state| state["paused"] == true)["step"].as_u64().unwrap();
    window.click("step");
    window.keys("Next Next Right Prior");
    window.settle();
    window.expect("step", step + 3);
    window.keys("space");
    window.until(|state| state["step"].as_u64() > Some(step + 3));
    window.click("reset");
    window.until(|state| state["step"] == 0 && state["paused"] == true);
}

#[test]
fn each_algorithm_reaches_92_solutions_and_can_hand_over_on_the_way() {
    let desktop = desktop();
    let window = desktop.open("");
    let empty = window.picture();
    window.click_at("speed", (0.99, 0.5));
    window.click("pause-at-solutions");
    window.click("play");
    window.until(|state| state["step"] == 1_858 && state["paused"] == true);
    let occupied = window.picture().occupied(&empty, window.rect("squares"), 8);
    assert_eq!(occupied, squares(&[1, 5, 8, 6, 3, 7, 2, 4]));

    window.keys("s");
    for (method, then) in
        [("recursive", ""), ("iterative", ""), ("iterative", "bracketleft bracketleft m m")]
    {
        window.click(&format!("method-{method}"));
        window.expect("settings/algorithm", method);
        window.keys("r");
        window.expect("step", 0);
        window.keys(&format!("space {then}"));
        let end = window.until(|state| state["done"] == true);
        assert_eq!([&end["solutions"], &end["step"]], [92, 33_589]);
    }
}

#[test]
fn without_animation_the_list_fills_and_the_window_still_answers() {
    let desktop = desktop();
    let window = desktop.open("");
    window.choose("size", "size-16");
    window.expect("settings/size", 16);
    window.click("animate");
    window.click("play");
    window.until(|state| state["solutions"].as_u64() > Some(20_000));
    window.click_at("list-bar", (0.5, 0.0));
    window.click("row-1");
    window.expect("selection", 1);
    window.keys("Return");
    let first = json!("1 3 5 2 13 9 14 12 15 6 16 7 4 11 8 10");
    window.until(|state| state["replayed"].as_array().is_some_and(|all| all.contains(&first)));
    window.keys("Escape space");
    window.until(|state| state["paused"] == true && state["done"] == false);

    window.choose("size", "size-3");
    window.expect("settings/size", 3);
    window.keys("space");
    window.until(|state| state["done"] == true && state["solutions"] == 0);
}

#[test]
fn a_double_click_replays_a_solution_and_returns_to_the_live_search() {
    let desktop = desktop();
    let window = desktop.open("--size 4 --step 130");
    let before = window.picture();
    window.point("row-2", (0.5, 0.5));
    window.input("click --repeat 2 --delay 40 1");
    let replayed = json!(["", "3", "3 1", "3 1 4", "3 1 4 2"]);
    window.until(|state| state["replayed"] == replayed && state["replaying"] == false);
    window.expect("step", 130);
    assert_eq!(window.picture().difference(&before, window.rect("squares")), 0.0);
}

#[test]
fn every_pair_of_styles_is_drawn_and_unlike_the_others() {
    let desktop = desktop();
    let window = desktop.open("--step 1840");
    let mut seen: Vec<Picture> = Vec::new();
    window.choose("style", "pieces-classic");
    for board in ["wood", "marble", "paper", "night", "contrast"] {
        window.click(&format!("board-{board}"));
        window.expect("settings/board", board);
        for pieces in ["crown", "ink", "neon", "contrast", "classic"] {
            window.keys("p");
            window.expect("settings/pieces", pieces);
            let picture = window.picture();
            let [left, top, side, _] = window.rect("squares");
            let first_queen = [left, top, side / 8.0, side / 8.0];
            let differences: Vec<f64> =
                seen.iter().map(|other| picture.difference(other, first_queen)).collect();
            assert!(
                differences.iter().all(|share| *share > 0.1),
                "{pieces} {board}: {differences:.2?}"
            );
            seen.push(picture);
        }
    }
}

#[test]
fn the_language_comes_from_the_locale_is_switched_live_and_is_remembered() {
    let desktop = desktop();
    let window = desktop.open_with(desktop.visualizer("--size 5").env("LC_ALL", "zh_TW.UTF-8"));
    window.expect("settings/lang", "zh-TW");
    let traditional = window.picture();
    assert_eq!(window.title(), "八皇后");
    window.choose("language", "language-en");
    window.expect("settings/lang", "en");
    assert!(window.picture().difference(&traditional, window.rect("play")) > 0.03);
    assert_eq!(window.title(), "Queens");
    window.keys("l l b 1");
    window.expect("settings/panels", json!(["code"]));
    drop(window);

    let settings = &desktop.open("").state()["settings"];
    assert_eq!([&settings["lang"], &settings["board"]], ["zh-CN", "marble"]);
    assert_eq!(settings["size"], 8, "a flag is not remembered");
}

#[test]
fn help_zoom_and_full_screen_have_keys_and_a_paused_window_draws_nothing() {
    let desktop = desktop();
    let window = desktop.open("");
    window.keys("question");
    window.expect("help", true);
    window.keys("Escape");
    window.expect("help", false);
    let height = window.rect("play")[3];
    window.keys("plus plus");
    window.until(|state| state["targets"]["play"][3].as_f64() > Some(height * 1.15));
    window.keys("0 F11");
    window.until(|state| state["targets"]["play"][1].as_f64() > Some(800.0));
    assert_eq!(window.picture().size(), (1400, 900));

    let frames = window.state()["frames"].clone();
    std::thread::sleep(std::time::Duration::from_secs(2));
    assert_eq!(window.state()["frames"], frames);
}
