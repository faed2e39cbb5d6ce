//! We guess that a program reads N and nothing else. Before a failure counts, runs with other input
//! must show that the guess is not its cause.

use super::answers::Outcome;
use super::plain::{Plain, Runs};
use super::recording::Header;
use queens_present::Phrase;
use queens_run::{How, Trial};

/// More than the solutions of N = 10, for a program that waits for a key after each.
const KEYS: usize = 1_000;
/// What else it may want: a menu's choice, a square, or a yes.
const OTHER_WORDS: [&str; 3] = ["1", "2", "y"];

/// Returns the run to judge. It wants more input if it cannot be judged.
pub fn settle<E: From<Phrase>>(runs: &mut Runs<E>, mut plain: Plain) -> Result<Plain, E> {
    let is_guess = plain.recording.has_read || !plain.trial.arguments.is_empty();
    if (plain.is_sound() && !may_have_more(&plain)) || !is_guess || plain.trial.call.is_some() {
        return Ok(plain);
    }
    // At a keyboard the input has no end, and it waits where it would ask for more.
    let held =
        plain.recording.has_read.then(|| runs.make_with(&plain, plain.trial.input.clone(), true));
    let wants_other = match held.transpose()?.filter(|held| held.recording.wants_more_input) {
        Some(held) if held.is_right() && !may_have_more(&held) => return Ok(held),
        Some(held) => {
            let input = |key: &str| plain.trial.input.clone() + &key.repeat(KEYS);
            let entered = runs.make_with(&plain, input("\n"), false)?;
            // After one solution, or a few, it may ask whether to show the next.
            let shows_some = held.answers.marking.correct > 0 && !entered.is_right();
            let agreed =
                shows_some.then(|| runs.make_with(&plain, input("y\n"), false)).transpose()?;
            if let Some(agreed) = agreed.filter(Plain::is_right) {
                return Ok(agreed);
            } else if entered.is_sound() {
                return Ok(entered);
            } else if held.is_sound() {
                return Ok(held);
            }
            plain = if plain.has_finished() || !entered.has_finished() { plain } else { entered };
            depends_on_what_follows(runs, &plain)?
        }
        None => runs.options.input.is_none() && wants_another_start(runs, &plain)?,
    };
    plain.recording.wants_more_input |= wants_other;
    Ok(plain)
}

/// Whether it has given one solution, and has then asked for more input.
fn may_have_more(plain: &Plain) -> bool {
    plain.recording.wants_more_input
        && matches!(plain.answers.outcome, Outcome::One | Outcome::OneOfUnknown)
}

/// It has read past N. That is harmless if it only asks whether to go on, or reads all there is at once.
fn depends_on_what_follows<E: From<Phrase>>(runs: &mut Runs<E>, plain: &Plain) -> Result<bool, E> {
    if !plain.has_finished() || !plain.answers.has_any() {
        return Ok(true);
    }
    for word in &OTHER_WORDS[..2] {
        let input = format!("{}\n{}", plain.trial.input.trim_end(), format!("{word}\n").repeat(4));
        let other = runs.make_with(plain, input, false)?;
        if other.has_finished() && !other.answers.begin_with(&plain.answers) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether one that gave nothing, or crashed, gets further with something else in the place of N.
fn wants_another_start<E: From<Phrase>>(runs: &mut Runs<E>, plain: &Plain) -> Result<bool, E> {
    if plain.answers.has_any() || plain.recording.ending.is_limit() {
        return Ok(false);
    }
    let (header, trial) = (Header { size: None, ..plain.recording.header.clone() }, &plain.trial);
    let typed = OTHER_WORDS.map(|word| Trial {
        input: format!("{word}\n"),
        holds_input: true,
        ..trial.clone()
    });
    let argued =
        Trial { arguments: [&trial.arguments[..], &["1".into()]].concat(), ..trial.clone() };
    for other in typed.into_iter().filter(|_| plain.recording.has_read) {
        let Plain { recording, answers, .. } = runs.make(&header, other)?;
        let asks_on = recording.wants_more_input && recording.ending.how == How::Finished;
        if asks_on || (answers.marking.correct > 0 && answers.marking.size >= Some(4)) {
            return Ok(true);
        }
    }
    Ok(!trial.arguments.is_empty() && runs.make(&plain.recording.header, argued)?.answers.has_any())
}
