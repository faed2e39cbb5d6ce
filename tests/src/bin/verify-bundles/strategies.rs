//! In the page, which has 32-bit numbers and no threads, a seed gives the run that it gives here.

use crate::browser::Browser;
use crate::web::at_rest;
use queens_core::Run;
use queens_core::strategies::{Setup, Strategy, StrategyRun, Trials};
use queens_present::{Fill, Language, Named, Words};
use queens_tests::Desktop;
use serde_json::json;
use std::path::{Path, PathBuf};

fn start(strategy: Strategy, size: usize) -> StrategyRun {
    StrategyRun::new(Setup { seed: 3, ..Setup::new(strategy, size) }).expect("a usual setup")
}

pub fn verify(desktop: &Desktop, bundle: &Path, screenshot: impl Fn(&str) -> PathBuf) {
    let page = format!("file://{}#lang=en&seed=3", bundle.join("queens.html").display());
    let browser = &mut Browser::start(desktop, "");
    let random = Strategy::ALL.iter().filter(|it| it.is_random()).map(|it| (*it, 8));
    for (strategy, size) in random.chain([(Strategy::MinConflicts, 1_000)]) {
        let mut run = start(strategy, size);
        run.run_to(u64::MAX);
        let sentence = Words::new(Language::English, Fill::Columns).narrate_strategy(&run);
        browser.open(&format!(
            "{page}&strategy={}&size={size}&step={}",
            strategy.name(),
            run.step()
        ));
        browser.until(|state| {
            state["sentence"] == *sentence && state["done"] == true && at_rest(state)
        });
    }
    browser.photograph(&screenshot("dot-plot"));

    let mut trials = Trials::new(start(Strategy::Annealing, 8), 1_000);
    while !trials.is_done() {
        trials.work();
    }
    browser.open(&format!("{page}&size=8&strategy=annealing,mrv,hill-climbing"));
    browser.until(|state| state["mode"] == "race" && at_rest(state));
    browser.click("run-trials");
    browser.until(|state| {
        state["activity"]["trials"][0] == json!([trials.solved, 1_000]) && at_rest(state)
    });
    browser.photograph(&screenshot("race"));
}
