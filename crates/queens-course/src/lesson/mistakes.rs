//! What is said of a line whose value is wrong.

use super::lines::Mistakes;
use super::translated::Setting;
use queens_present::Phrase;
use queens_present::view::Fault;

pub fn about(id: &'static str, setting: &Setting) -> Phrase {
    Phrase::new(id).with("text", format!("{}: {}", setting.name, setting.value))
}

pub fn refuse(mistakes: &mut Mistakes, setting: &Setting, fault: Fault) {
    let takes = |choices| about("lesson-value", setting).with("choices", choices);
    let phrase = match fault {
        Fault::NotANumber => about("lesson-number", setting),
        Fault::NotBetween(low, high) => takes(format!("{low} … {high}")),
        Fault::NotAmong(choices) => takes(choices),
        Fault::Other(phrase) => phrase,
    };
    mistakes.grave(phrase, setting.line);
}
