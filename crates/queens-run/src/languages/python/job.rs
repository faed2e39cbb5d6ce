//! What our helpers in Python are told of a trial.

use super::grammar::GRAMMAR;
use crate::language::ProgramLanguage;
use crate::screening::fuel;
use crate::trial::{File, Trial};
use serde_json::{Value, json};

pub fn job(trial: &Trial) -> Value {
    let burning = |text: String| fuel::burning(ProgramLanguage::Python, GRAMMAR.parse, &text);
    let mut job = json!(trial);
    job["screening"] = json!(trial.screening.as_ref().map(|screening| json!({
        "is_main": screening.file == trial.name,
        "texts": Vec::from_iter(screening.texts().map(burning)),
        "fuel": screening.fuel,
    })));
    job
}

/// JSON for the page's worker, which has no files of its own.
pub fn python_for_page(trial: &Trial, others: &[File]) -> String {
    let mut job = job(trial);
    job["others"] = others
        .iter()
        .map(|file| json!([file.name, String::from_utf8_lossy(&file.bytes), file.is_part]))
        .collect();
    job.to_string()
}
