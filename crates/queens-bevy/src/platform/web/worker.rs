//! The page's worker, which makes one run at a time.

use queens_judge::explain::Submission;
use queens_run::{Ending, How, ProgramLanguage, Trial, javascript_for_page, python_for_page};
use wasm_bindgen::prelude::*;

/// Python is slower in a page, so a test allows it so many times as long.
const SLOWNESS: u32 = 2;

// These are in xtask/web/programs.js.
#[wasm_bindgen(js_namespace = queensPrograms)]
extern "C" {
    fn start(trial: &str);
    pub fn stop();
    /// The next run gets a Python that no program has touched.
    pub fn forget();
    /// `running`, `ended`, `killed` or `missing`.
    fn state() -> String;
    #[wasm_bindgen(js_name = takeEvents)]
    fn take_events() -> String;
}

pub fn begin(submission: &Submission, trial: &Trial, is_test: bool) {
    let seconds = trial.seconds * if is_test && trial.lines == 0 { SLOWNESS } else { 1 };
    start(&match submission.program.language {
        ProgramLanguage::JavaScript => javascript_for_page(trial),
        _ => python_for_page(&Trial { seconds, ..trial.clone() }, &submission.others),
    });
}

pub fn is_running() -> bool {
    state() == "running"
}

/// Those of the run that has ended. `None` if there is no Python.
pub fn events() -> Option<String> {
    match &*state() {
        "missing" => None,
        "killed" => Some(take_events() + &Ending::of(How::Time).event()),
        _ => Some(take_events()),
    }
}
