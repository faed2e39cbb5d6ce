//! Adds steps to the plain run that decides. A recording only explains: if it went another way, it is not used.

use super::answers::Answers;
use super::diagnosis::what_is_missing;
use super::explained::Explained;
use super::options::Steps;
use super::plain::{Plain, Runs};
use super::printed_boards;
use super::program::Program;
use super::recording::{Doubt, Header, Recording};
use super::topic::Topic;
use queens_present::Phrase;
use queens_run::{Ending, How, MOST_LINES, ProgramLanguage, Trial, first_line};
use serde_json::json;

/// The lines to record of a run that only has to show its board, of one that does not end, and of a wrong one.
pub const GLIMPSE: u32 = 3_000;
const ENDLESS: u32 = 10_000;
const WRONG: u32 = 300_000;
/// And of one with a single solution, to find the line that ends its search.
const TO_THE_FIRST: u32 = 60_000;

pub fn explain<E: From<Phrase>>(runs: &mut Runs<E>, plain: &Plain) -> Result<Explained, E> {
    Ok(Explained { trial: Some(plain.trial.clone()), ..with_steps(runs, plain)? })
}

fn with_steps<E: From<Phrase>>(runs: &mut Runs<E>, plain: &Plain) -> Result<Explained, E> {
    let (doubt, right, remarks) = (doubt(runs, plain)?, runs.right.clone(), runs.remarks.clone());
    let mut header = Header {
        doubt,
        right,
        remarks,
        passed: runs.passed.clone(),
        ..plain.recording.header.clone()
    };
    let output = &plain.recording.output;
    let is_of_queens = header.problem == Topic::QUEENS;
    if is_of_queens && plain.trial.command.is_some() && printed_boards::has_any(output) {
        return Ok(Explained::from_text(
            printed_boards::recording(&header, output) + &plain.recording.ending.event(),
        )?);
    }
    let is_c = matches!(header.program.language, ProgramLanguage::C | ProgramLanguage::Cpp);
    // The answers of a classic mistake have their cause already.
    let is_classic = plain.answers.marking.mistake.and_then(what_is_missing).is_some();
    let is_unjudged = header.exercise.is_none() && !is_of_queens && plain.has_finished();
    if is_c
        && !is_unjudged
        && runs.options.steps != Steps::None
        && !is_classic
        && !plain.trial.surveys
        && !plain.is_sound()
        && !plain.recording.wants_more_input
    {
        let seconds = if plain.recording.ending.is_limit() { 1 } else { plain.trial.seconds };
        let checked =
            runs.make(&header, Trial { checks_memory: true, seconds, ..plain.trial.clone() })?;
        header.outside = checked.recording.facts.outside;
    }
    let lines = match runs.options.steps {
        _ if plain.trial.surveys || plain.trial.command.is_some() => 0,
        _ if matches!(plain.recording.ending.how, How::Call | How::Compile) => 0,
        // Only its path shows that it has searched the instance that it was given.
        Steps::None if is_of_queens || plain.is_right() => 0,
        Steps::OfFailures if plain.is_right() => 0,
        Steps::All if !plain.recording.ending.is_limit() => MOST_LINES,
        Steps::Some if plain.is_sound() && !plain.is_right() => TO_THE_FIRST,
        _ if !is_of_queens && (plain.is_right() || is_unjudged) => ENDLESS,
        _ if plain.is_sound() || plain.recording.wants_more_input => GLIMPSE,
        _ if plain.recording.ending.is_limit() => ENDLESS,
        _ => WRONG,
    };
    let mut best = None::<Explained>;
    for file in runs.searchable().into_iter().filter(|_| lines > 0) {
        let of_file = Header {
            program: file.clone(),
            has_other_steps: false,
            has_no_copy: false,
            ..header.clone()
        };
        let text = first_line(&of_file) + &(runs.run)(&recorded_trial(plain, &file, lines))?;
        let recorded = Recording::parse(&text).ok();
        header.has_no_copy |=
            recorded.as_ref().is_some_and(|recorded| recorded.ending.how == How::Compile);
        let Some(recorded) = recorded.filter(|recorded| recorded.steps.len() > 2) else {
            continue;
        };
        if !agrees(&recorded, plain) {
            header.has_other_steps = true;
            continue;
        }
        let is_main = file == header.program;
        let explained = Explained::from_text(text + &rest(plain, Some(&recorded), is_main))?;
        let attempts = |explained: &Explained| {
            explained.search.attempts.len()
                + usize::from(!is_of_queens && explained.recording.calls.len() > 2)
        };
        if attempts(&explained) > 0 && file.outline().is_recursive {
            return Ok(explained);
        }
        best = best.filter(|best| attempts(best) >= attempts(&explained)).or(Some(explained));
    }
    Ok(best
        .map_or_else(|| Explained::from_text(first_line(&header) + &rest(plain, None, true)), Ok)?)
}

/// Why its failure may not be hers.
fn doubt<E: From<Phrase>>(runs: &mut Runs<E>, plain: &Plain) -> Result<Option<Doubt>, E> {
    let Plain { recording, answers, .. } = plain;
    if plain.trial.surveys {
        return Ok(recording.facts.may_compile_elsewhere.then_some(Doubt::Compiler));
    } else if plain.is_right() || recording.wants_more_input {
        return Ok(None);
    }
    let differs = !recording.ending.is_limit() && {
        let again = runs.make_again(plain)?;
        again.recording.ending.how != recording.ending.how || !again.answers.are_same(answers)
    };
    // A search by chance ends with one board or none. Many, twice alike, are no accident.
    let is_chance = differs || (answers.offers.len() < 2 && !has_crashed(&recording.ending));
    let may_lack_a_file =
        answers.marking.correct == 0 && (recording.written.is_empty() || !recording.has_read);
    Ok(match runs.outline.uses_random && is_chance {
        true => Some(Doubt::Random),
        false if differs => Some(Doubt::Differs),
        false => (runs.outline.opens_files && may_lack_a_file).then_some(Doubt::File),
    })
}

fn has_crashed(ending: &Ending) -> bool {
    matches!(ending.how, How::Crashed | How::Recursion)
}

fn recorded_trial(plain: &Plain, file: &Program, lines: u32) -> Trial {
    let (trial, ending) = (&plain.trial, &plain.recording.ending);
    let has_line = ending.line.is_some() && file.path() == trial.name;
    Trial {
        recorded: file.path(),
        lines,
        // Only a crash whose line is not yet known is worth running on to.
        stops: !has_crashed(ending) || has_line,
        seconds: trial.seconds * if ending.is_limit() { 1 } else { 4 },
        size: trial.size.or(plain.answers.size.map(|size| size.get())),
        ..trial.clone()
    }
}

/// Times and addresses may differ, if the answers do not. So may two right solutions that were found by chance.
fn agrees(recorded: &Recording, plain: &Plain) -> bool {
    let printed = &plain.recording.output[..plain.printed];
    if has_crashed(&recorded.ending) && !has_crashed(&plain.recording.ending) {
        return false;
    } else if recorded.is_cut {
        return printed.starts_with(&recorded.output);
    }
    (recorded.output == printed && recorded.result == plain.recording.result) || {
        let answers = Answers::of(recorded);
        recorded.header.problem != Topic::Other
            && answers.outcome == plain.answers.outcome
            && (plain.is_sound() || answers.are_same(&plain.answers))
    }
}

/// The events that bring a recording up to the end of the plain run.
fn rest(plain: &Plain, recorded: Option<&Recording>, is_main: bool) -> String {
    let Recording { output, result, ending, has_read, wants_more_input, .. } = &plain.recording;
    let unseen =
        output.strip_prefix(recorded.map_or("", |it| &it.output)).filter(|text| !text.is_empty());
    let events = [
        unseen.map(|text| json!(["out", text])),
        result.as_ref().map(|result| json!(["result", result])),
        (*has_read || *wants_more_input).then(|| json!(["read", wants_more_input])),
    ];
    let own = Ending { line: ending.line.filter(|_| is_main), ..ending.clone() };
    // The plain run has the system's word for a fault, which the recorded run has only placed.
    let placed = recorded
        .map(|recorded| &recorded.ending)
        .filter(|seen| has_crashed(seen) && own.line.is_none());
    let ending =
        placed.map_or(own.clone(), |seen| Ending { how: seen.how, line: seen.line, ..own });
    String::from_iter(events.iter().flatten().map(|event| format!("{event}\n"))) + &ending.event()
}
