//! The other strategies and their race, by pointer and by key.

use super::desktop;

#[test]
fn a_strategy_is_chosen_from_the_top_bar_and_started_from_a_board_made_in_try() {
    let desktop = desktop();
    let window = desktop.open("--window 1024x768 --size 4");
    window.choose("strategy", "strategy-hill-climbing");
    window.expect("mode", "strategy");
    window.keys("k Right");
    window.expect_in_link("strategy=hill-climbing&size=4&seed=2&step=1");
    window.choose("options", "sideways-100");
    window.expect_in_link("seed=2&sideways=100&step=0");

    window.choose("options", "set-start");
    window.expect("mode", "try");
    for col in 1..=4 {
        window.click_at("squares", ((f64::from(col) - 0.5) / 4.0, 0.1));
    }
    window.click("go-on-locally");
    window.expect_in_link("place=r1c1,r1c2,r1c3,r1c4");
    window.keys("End");
    window.until(|state| {
        state["mode"] == "strategy" && state["done"] == true && state["solutions"] == 1
    });
}

#[test]
fn a_race_is_run_once_and_then_a_thousand_times() {
    let desktop = desktop();
    let window = desktop.open("--window 1024x768 --strategy mrv");
    window.keys("shift+r");
    window.expect_in_link("mode=race&strategy=backtracking,mrv");
    window.keys("End");
    window.until(|state| state["activity"]["checks"] == serde_json::json!([2438, 777]));
    window.expect("sentence", "MRV wins, with 777 checks");
    window.click("run-trials");
    window.until(|state| state["activity"]["trials"][1] == serde_json::json!([1000, 1000]));
}
