//! Holds what a run has given against what was asked. Output can be read in several ways, and gets the kindest.

use super::exercise::Exercise;
use super::rows::{Output, Row};
use super::subject::{Answer, Moves, Reading};
use crate::check::Statement;
use crate::task::{Part, find_words};
use queens_present::Phrase;
use serde_json::Value;
use std::collections::HashMap;

/// A program may first show what it was given, in so many rows.
const MOST_ECHOES: usize = 20;
/// With more kinds of label than this, none is taken for that of the answers.
const MOST_LABELS: usize = 6;
/// A label with one of these gives the number of the solutions.
const COUNTING: [&str; 8] = ["total", "count", "number of", "ways", "共", "总", "總", "方案"];

/// And with one of these, what the best is worth.
const VALUING: [&str; 5] = ["profit", "value", "benefit", "价值", "價值"];
const WEIGHING: [&str; 4] = ["weight", "重量", "总重", "總重"];

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    Invalid(Answer),
    Repeated(Moves),
    Missing(Moves),
    /// It says that there is a solution, and there is none.
    Affirms,
    Count(i64),
    /// The value that it gives for the best.
    Value(i64),
    /// It gives more solutions than were asked for.
    Surplus,
    OutOfOrder,
    LacksCount,
    LacksNone,
    Unread,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Graded {
    pub flaw: Option<Flaw>,
    /// Otherwise the flaw may be in our reading.
    pub is_sure: bool,
    pub answers: Vec<Answer>,
    /// How many of those are right, and no repeats.
    pub correct: usize,
    pub count: Option<i64>,
    /// How near it is to right, from 0 to 1.
    pub share: f32,
}

/// A number beside the answers.
#[derive(Clone, Copy)]
struct Number {
    value: i64,
    /// Otherwise it may be a time, or an item.
    is_a_count: bool,
}

impl Graded {
    pub fn is_right(&self) -> bool {
        self.flaw.is_none()
    }

    /// Whether it has given more than a program for another problem would by chance.
    pub fn is_telling(&self) -> bool {
        self.is_right()
            && (self.answers.iter().any(|answer| answer.text.len() > 2) || self.count > Some(2))
    }
}

impl Exercise {
    /// `printed` is without its prompt.
    pub fn grade(&self, printed: &str, result: Option<&Value>) -> Graded {
        let cells = |word: &str| self.case.cells(word);
        let says_none = self.none.as_ref().is_none_or(|none| {
            printed
                .lines()
                .chain(result.and_then(Value::as_str))
                .any(|line| find_words(line, none).is_some())
        });
        // The teacher's words for it may be a number.
        let is_none =
            |line: &&str| self.none.as_ref().is_some_and(|none| line.trim() == none.trim());
        // A total of the weights is not what the load is worth.
        let is_a_weight = |line: &&str| {
            let has = |words: &[&str]| words.iter().any(|word| line.to_lowercase().contains(word));
            self.case.best().is_some()
                && has(&WEIGHING)
                && !has(&VALUING)
                && Statement::of(line).numbers.len() == 1
        };
        let kept = String::from_iter(
            printed
                .lines()
                .filter(|line| !is_a_weight(line))
                .filter(|line| {
                    !is_none(line) || self.parts.contains(&Part::Count) && line.trim() == "0"
                })
                .flat_map(|line| [line, "\n"]),
        );
        let mut shown = Output::printed(&kept, &cells);
        let read = if self.must_return { Output::returned_exactly } else { Output::returned };
        let returned = result.filter(|value| !value.is_null()).map(|value| read(value, &cells));
        let outputs = match returned {
            returned if self.must_return => {
                vec![returned.unwrap_or(Output { is_returned: true, ..Output::default() })]
            }
            // Beside what it prints, a result is a status or a count.
            Some(returned) if returned.rows.is_empty() && !shown.rows.is_empty() => {
                shown.count = shown.count.or(returned
                    .count
                    .filter(|count| *count > 1 || self.parts.contains(&Part::Count)));
                vec![shown]
            }
            Some(returned) if shown.rows.is_empty() => vec![returned],
            returned => returned.into_iter().chain([shown]).collect(),
        };
        let graded = outputs.iter().flat_map(|output| {
            let selections = self.selections(output).into_iter();
            selections.flat_map(move |(rows, number)| {
                let readings = self.case.readings(&rows).into_iter();
                readings.map(move |reading| self.judge(output, reading, number, says_none))
            })
        });
        let kindest = graded.reduce(|best, next| if next.share > best.share { next } else { best });
        let kindest = kindest.expect("there is a reading");
        // Where the best value is among what it prints, the lone number that we took may be another thing.
        let has_the_best = |best: u64| {
            printed.split(|c: char| !c.is_ascii_digit()).any(|word| word.parse() == Ok(best))
        };
        let is_of_a_number = match &kindest.flaw {
            Some(Flaw::Invalid(answer)) => !answer.text.contains(' '),
            flaw => matches!(flaw, Some(Flaw::Value(_))),
        };
        let may_be_misread = is_of_a_number && self.case.best().is_some_and(has_the_best);
        Graded { is_sure: kindest.is_sure && !may_be_misread, ..kindest }
    }

    /// Each choice of the rows that may be its answers, with the number that is then beside them.
    fn selections(&self, output: &Output) -> Vec<(Vec<Row>, Option<Number>)> {
        let said = output.count.map(|value| Number { value, is_a_count: true });
        let mut all = vec![(output.rows.clone(), said)];
        if output.is_returned {
            return all;
        }
        let echoes = self.case.holes().echoes();
        let is_echo = |row: &&Row| echoes.contains(&row.cells.concat());
        let echoed = output.rows.iter().take(MOST_ECHOES).take_while(is_echo).count();
        // With no word to say so, one row that looks like the instance is an answer.
        let starts = (1..=echoed).filter(|start| output.has_prose || *start > 2);
        all.extend(starts.map(|start| (output.rows[start..].to_vec(), said)));
        for (rows, _) in all.clone() {
            let number = |row: &Row| {
                let words = if self.case.best().is_some() { &VALUING[..] } else { &COUNTING };
                let is_a_count = words.iter().any(|word| row.label.contains(word));
                Some(Number { value: row.number?, is_a_count: is_a_count || row.label.is_empty() })
            };
            let ends = [rows.split_last(), rows.split_first()]
                .into_iter()
                .flatten()
                .filter(|_| said.is_none());
            all.extend(ends.filter_map(|(end, rest)| Some((rest.to_vec(), Some(number(end)?)))));
            all.extend(
                matches!(&rows[..], [only] if only.cells.is_empty()).then(|| (Vec::new(), said)),
            );
            // Its debugging has other words than its answers.
            let mut labels = Vec::from_iter(rows.iter().map(|row| &row.label));
            labels.sort();
            labels.dedup();
            let has_others = (2..=MOST_LABELS).contains(&labels.len());
            for label in labels.iter().filter(|_| has_others) {
                let (own, others): (Vec<_>, Vec<_>) =
                    rows.iter().cloned().partition(|row| row.label == **label);
                let is_a_solution = |answer: Answer| {
                    answer.moves.is_some_and(|moves| self.case.follow(&moves).is_solution)
                };
                let drops_one = || {
                    self.case
                        .readings(&others)
                        .into_iter()
                        .flat_map(|reading| reading.answers)
                        .any(is_a_solution)
                };
                if others.iter().all(|row| !row.label.is_empty())
                    && (self.parts.contains(&Part::All) || !drops_one())
                {
                    let count = others.iter().filter_map(number).rfind(|number| number.is_a_count);
                    all.push((own, said.or(count)));
                }
            }
        }
        all
    }

    fn judge(
        &self,
        output: &Output,
        reading: Reading,
        number: Option<Number>,
        says_none: bool,
    ) -> Graded {
        let (case, Reading { mut answers, unread }) = (&self.case, reading);
        // An empty line is how most programs print the empty set.
        let is_empty = |answer: &Answer| answer.moves.as_ref().is_some_and(Vec::is_empty);
        let may_be_empty = !output.is_returned
            && !answers.is_empty()
            && case.best().is_none()
            && case.follow(&[]).is_solution;
        let adds_empty = may_be_empty && output.has_blank_line && !answers.iter().any(is_empty);
        answers.extend(adds_empty.then(|| Answer { moves: Some(Vec::new()), text: "[]".into() }));
        let (mut given, mut flaw, mut keys) = (HashMap::<Moves, usize>::new(), None, Vec::new());

        for answer in &answers {
            let Some(moves) = answer.moves.as_ref().filter(|moves| case.follow(moves).is_solution)
            else {
                flaw.get_or_insert(Flaw::Invalid(answer.clone()));
                continue;
            };
            let (key, times) = (case.key(moves), given.entry(case.key(moves)).or_default());
            if *times > 0 && *times >= case.copies(moves) {
                flaw.get_or_insert(Flaw::Repeated(moves.clone()));
                continue;
            }
            *times += 1;
            keys.push(key);
        }
        let flaw = flaw.or_else(|| match case.best() {
            Some(best) => self.flaw_of_the_best(best, &answers, number),
            None => self.flaw_of_the_whole(output, (&keys, adds_empty), number, says_none),
        });
        let flaw = flaw.or((unread > 0 && answers.is_empty()).then_some(Flaw::Unread));
        let has_spoken = output.is_returned
            || self.is_understood
            || !answers.is_empty()
            || number.is_some()
            || output.truth.is_some();
        let lacks_only_empty = flaw == Some(Flaw::Missing(Vec::new()))
            && may_be_empty
            && case.found().len() == keys.len() + 1;
        let is_sure = has_spoken
            && unread + output.unread == 0
            && flaw != Some(Flaw::Unread)
            && (self.is_understood || !lacks_only_empty);
        let is_asked = self.parts.contains(&Part::Count) || case.best().is_some();
        let count = number
            .filter(|number| is_asked || (number.is_a_count && !answers.is_empty()))
            .map(|number| number.value);
        let share = match &flaw {
            // Of right readings, that which has read most.
            None => {
                1.0 - 0.001 * (unread as f32).min(4.0)
                    - if answers.is_empty() { 0.005 } else { 0.0 }
            }
            Some(flaw) => {
                self.share(flaw, keys.len(), answers.len()) - if is_sure { 0.0 } else { 0.02 }
            }
        };
        Graded { flaw, is_sure, correct: keys.len(), answers, count, share }
    }

    fn flaw_of_the_best(
        &self,
        best: u64,
        answers: &[Answer],
        number: Option<Number>,
    ) -> Option<Flaw> {
        match number.map(|number| number.value) {
            Some(value) if value != best as i64 => Some(Flaw::Value(value)),
            None if answers.is_empty() => Some(Flaw::Missing(self.case.any_solution()?.clone())),
            _ => None,
        }
    }

    /// `keys` are those of its answers, which are all right. The last may be an empty line, whose place is not known.
    fn flaw_of_the_whole(
        &self,
        output: &Output,
        (keys, ends_in_blank): (&[Moves], bool),
        number: Option<Number>,
        says_none: bool,
    ) -> Option<Flaw> {
        let (case, parts) = (&self.case, &self.parts);
        let missing = || {
            if keys.is_empty() {
                return case.any_solution().cloned().map(Flaw::Missing);
            }
            let mut left = keys.iter().fold(HashMap::<&Moves, usize>::new(), |mut all, key| {
                *all.entry(key).or_default() += 1;
                all
            });
            let mut is_given = |key: Moves| {
                left.get_mut(&key)
                    .is_some_and(|times| times.checked_sub(1).map(|rest| *times = rest).is_some())
            };
            let lacking = Vec::from_iter(
                case.found().iter().filter(|solution| !is_given(case.key(solution))),
            );
            lacking
                .into_iter()
                .min_by_key(|solution| (solution.is_empty(), solution.len()))
                .cloned()
                .map(Flaw::Missing)
        };
        let listed = parts.iter().find(|part| !matches!(part, Part::Count | Part::Exists));
        let is_in_order = || {
            let own = &keys[..keys.len() - usize::from(ends_in_blank)];
            self.orders().iter().any(|order| order[usize::from(ends_in_blank)..].starts_with(own))
        };
        let of_answers = match listed {
            None if !keys.is_empty() => Some(Flaw::Surplus),
            None => None,
            _ if keys.is_empty() => match case.has_solution() {
                Some(false) if output.truth == Some(true) && output.is_returned => {
                    Some(Flaw::Affirms)
                }
                Some(false) => (!says_none).then_some(Flaw::LacksNone),
                Some(true) => missing(),
                None => Some(Flaw::Unread),
            },
            Some(Part::Any(count) | Part::First(count)) if keys.len() > *count => {
                Some(Flaw::Surplus)
            }
            Some(Part::Any(count) | Part::First(count)) if keys.len() == *count => None,
            _ => case.all().and_then(|_| missing()),
        };
        let wants_order = self.is_ordered || matches!(listed, Some(Part::First(_)));
        let of_order = || {
            (wants_order && !keys.is_empty() && case.all().is_some() && !is_in_order())
                .then_some(Flaw::OutOfOrder)
        };
        let of_count = || match (number, parts.contains(&Part::Count)) {
            (None, true) if output.truth == Some(false) && case.has_solution() == Some(false) => {
                None
            }
            (None, true) => Some(Flaw::LacksCount),
            (Some(Number { value, .. }), true) => match case.all() {
                Some(all) => (value != all.len() as i64).then_some(Flaw::Count(value)),
                None => (value != keys.len() as i64).then_some(Flaw::Unread),
            },
            // A count that was not asked for must still be true.
            (Some(Number { value, is_a_count: true }), false)
                if listed.is_some() && value != keys.len() as i64 =>
            {
                case.all().filter(|all| value != all.len() as i64).map(|_| Flaw::Count(value))
            }
            _ => None,
        };
        let of_truth = || {
            let as_number =
                number.map(|number| number.value).filter(|value| (0..=1).contains(value));
            match (as_number.map(|value| value == 1).or(output.truth), case.has_solution()) {
                (Some(true), Some(false)) => Some(Flaw::Affirms),
                (Some(false), Some(true)) => missing().or(Some(Flaw::Unread)),
                (None, Some(true)) if keys.is_empty() && output.is_returned && number.is_none() => {
                    missing()
                }
                (None, _) if keys.is_empty() => Some(Flaw::Unread),
                (_, None) => Some(Flaw::Unread),
                _ => None,
            }
        };
        of_answers
            .or_else(of_order)
            .or_else(of_count)
            .or_else(|| parts.contains(&Part::Exists).then(of_truth)?)
    }

    fn share(&self, flaw: &Flaw, correct: usize, given: usize) -> f32 {
        let ratio = |one: f32, other: f32| one.min(other).max(0.0) / one.max(other).max(1.0);
        let needs_all = !self.parts.contains(&Part::Any(1))
            && (correct > 0
                || matches!(flaw, Flaw::Count(_))
                || self.case.holes().get("items").is_some());
        let total = if !needs_all { 1 } else { self.case.found().len().max(1) } as f32;
        match flaw {
            Flaw::Count(count) => {
                0.05 + 0.4 * ratio(correct as f32, total) + 0.45 * ratio(*count as f32, total)
            }
            Flaw::Value(value) => {
                0.05 + 0.5 * ratio(*value as f32, self.case.best().unwrap_or(1) as f32)
            }
            Flaw::Unread | Flaw::LacksCount if correct == 0 => 0.02,
            // To have the solutions at all tells more than to be rid of the wrong answers.
            _ if correct > 0 => {
                0.1 + 0.5 * (correct as f32 / total).min(1.0)
                    + 0.35 * ratio(correct as f32, given as f32)
            }
            _ if given > 0 => 0.05 + 0.04 * ratio(given as f32, total),
            _ => 0.045,
        }
    }

    /// What is wrong, in words.
    pub fn says(&self, graded: &Graded) -> Option<Phrase> {
        let (case, total) = (&self.case, || self.case.found().len());
        let of_answer = |id, moves: &Moves| Phrase::new(id).with("answer", case.written(moves));
        Some(match graded.flaw.as_ref()? {
            Flaw::Invalid(answer) => Phrase::new("flaw-invalid").with("answer", &answer.text),
            Flaw::Repeated(moves) => of_answer("flaw-repeated", moves),
            Flaw::Missing(moves) if graded.answers.is_empty() => of_answer("flaw-none", moves),
            Flaw::Missing(moves) => of_answer("flaw-missing", moves)
                .with("correct", graded.correct)
                .with("total", total()),
            Flaw::Affirms => Phrase::new("flaw-affirms"),
            Flaw::Count(count) => {
                Phrase::new("miss-count").with("count", count).with("total", total())
            }
            Flaw::Value(value) => {
                Phrase::new("flaw-value").with("value", value).with("best", case.best()?)
            }
            Flaw::Surplus => Phrase::new("flaw-surplus"),
            Flaw::OutOfOrder => Phrase::new("miss-not-first"),
            Flaw::LacksCount => Phrase::new("miss-no-count"),
            Flaw::LacksNone => Phrase::new("miss-none").with("text", self.none.as_ref()?),
            Flaw::Unread => Phrase::new("flaw-unread"),
        })
    }
}
