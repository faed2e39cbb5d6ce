//! One test: what the program is given, and what it should print.

use super::fields::Fields;
use crate::chapter::{self, About, ENTRIES, Exercise, Variant, holes_in};
use crate::explain::giving::Giving;
use crate::explain::source::{with_numbers, words};
use crate::explain::{Topic, excerpt};
use crate::task::{Case, Part, Task};
use queens_core::{Position, Size};
use queens_present::position::{read_grid, write_grid};
use queens_present::problems::ProblemName;
use queens_present::{Named, Phrase, Words};
use queens_run::ProgramLanguage;
use std::collections::HashMap;

pub const KEYS: [&str; 6] = ["size", "instance", "points", "hidden", "input", "expected"];
const MOST_CASES: usize = 1_000;
/// A test is named by an instance of up to so many characters.
const LONGEST_NAME: usize = 24;
const MOST_POINTS: f64 = 10_000.0;
/// A larger position may take hours to show that it has no solution.
const LARGEST_POSITION: usize = 16;

#[derive(Clone, Debug)]
pub struct Test {
    /// It may have none, if it has `expected` text.
    pub cases: Vec<Case>,
    /// For another problem it has this instead.
    pub exercise: Option<Exercise>,
    pub points: f64,
    pub is_hidden: bool,
    pub input: String,
    pub arguments: Vec<String>,
    /// The teacher's own, in the place of what is computed.
    pub expected: Option<String>,
    /// An excerpt of that, or of one right output.
    pub shown_expected: String,
}

/// What the whole assignment says of its tests.
pub struct Usual<'a> {
    pub task: &'a Task,
    pub topic: Topic,
    pub variant: Variant,
    pub is_ordered: bool,
    pub calls: &'a [(Option<ProgramLanguage>, String)],
    pub holes: &'a [&'a str],
    /// For each case, and once above and below them all.
    pub input: Option<String>,
    pub around: [Option<String>; 2],
    pub arguments: Vec<String>,
    /// Whether a call, the arguments or a command give it the size.
    pub is_told_size: bool,
    pub has_call: bool,
    /// The answers so far, since tests often share their boards.
    pub cases: HashMap<String, Case>,
}

/// A board, and its grid as the teacher has written it.
type Board = (Position, Option<String>);

fn boards(fields: &Fields) -> Vec<Board> {
    let size = |value| {
        Size::new(fields.whole_in("size", value, 1..=Size::MAX.get() as i64)? as usize).ok()
    };
    let sizes = Vec::from_iter(fields.each("size").into_iter().filter_map(size));
    let position = |value| {
        let text = fields.text_in("instance", value)?.replace("\\n", "\n");
        let grid = Vec::from_iter(text.trim().lines().map(str::trim)).join("\n");
        match read_grid(&grid.clone().into()) {
            Ok(position) => Some((position, Some(grid))),
            Err(why) => {
                fields.mistakes.add(value.span(), Phrase::new("assignment-instance").and(Some(why)))
            }
        }
    };
    let positions = Vec::from_iter(fields.each("instance").into_iter().filter_map(position));
    if positions.is_empty() {
        return sizes.into_iter().map(|size| (size.into(), None)).collect();
    } else if !sizes.is_empty() && !positions.iter().map(|(position, _)| position.size()).eq(sizes)
    {
        fields.refuse::<()>("size", Phrase::new("assignment-other-size"));
    }
    positions
}

/// `is_ours` says that its answers are to be worked out here.
fn exercise(fields: &Fields, usual: &Usual, about: &About, is_ours: bool) -> Option<Exercise> {
    let key = ["instance", "size"].into_iter().find(|key| fields.get(key).is_some())?;
    if fields.each("instance").len() + fields.each("size").len() > 1 {
        return fields.refuse(key, Phrase::new("assignment-one-instance"));
    }
    let text = match (key, *fields.each(key).first()?) {
        ("size", value) => {
            (about.of_size)(fields.whole_in(key, value, 1..=Size::MAX.get() as i64)? as usize)
                .or_else(|| {
                    fields.refuse(
                        key,
                        Phrase::new("problem-lacks")
                            .with("problem", about.problem.name())
                            .with("part", key),
                    )
                })?
        }
        (_, value) => Vec::from_iter(
            fields.text_in(key, value)?.replace("\\n", "\n").trim().lines().map(str::trim),
        )
        .join("\n"),
    };
    let case = chapter::Case::read(about.problem, &text, usual.variant);
    let case = case.map_or_else(
        |why| fields.refuse(key, Phrase::new("assignment-instance").and(Some(why))),
        Some,
    )?;
    let Task { parts, none, .. } = usual.task;
    // Of tours, those that she gives can be judged.
    let needs_all = usual.is_ordered
        || parts.iter().any(|part| {
            matches!(part, Part::Count | Part::First(_))
                || *part == Part::All && about.problem != ProblemName::KnightsTour
        });
    if is_ours && (case.has_solution().is_none() || needs_all && case.all().is_none()) {
        return fields.refuse(key, Phrase::new("assignment-too-many-solutions"));
    }
    let is_leetcode = |(_, call): &(_, String)| {
        call.contains("Solution") && words(call).any(|word| ENTRIES.contains(&word))
    };
    let must_return = usual.calls.iter().any(is_leetcode);
    Some(Exercise {
        none: none.clone(),
        is_ordered: usual.is_ordered,
        must_return,
        is_understood: true,
        ..Exercise::new(case, parts)
    })
}

fn filled(template: &str, (position, grid): &Board) -> String {
    let grid = grid.clone().unwrap_or_else(|| write_grid(position).trim_end().into());
    template.replace("{n}", &position.size().to_string()).replace("{instance}", &grid)
}

impl Usual<'_> {
    fn input_for(&self, boards: &[Board]) -> Vec<String> {
        let of_case = |board: &Board| {
            let usual = (!self.is_told_size && board.1.is_none()).then_some("{n}");
            let own = self.input.as_deref().or(usual);
            let grid =
                board.1.as_ref().filter(|_| own.is_none_or(|own| !own.contains("{instance}")));
            Vec::from_iter(own.map(|own| filled(own, board)).into_iter().chain(grid.cloned()))
        };
        let [before, after] = self
            .around
            .clone()
            .map(|text| text.map(|text| text.replace("{cases}", &boards.len().to_string())));
        before.into_iter().chain(boards.iter().flat_map(of_case)).chain(after).collect()
    }
}

impl Test {
    pub(super) fn read(fields: &Fields, usual: &mut Usual) -> Option<Self> {
        if let Some(about) = usual.topic.about() {
            return Self::of_another_problem(fields, usual, about);
        } else if usual.topic == Topic::Other
            && (fields.get("expected").is_none() || fields.get("instance").is_some())
        {
            return fields.refuse("instance", Phrase::new("assignment-needs-expected"));
        }
        let before = fields.mistakes.count();
        let (boards, expected) = (boards(fields), fields.text("expected"));
        let (points, is_hidden) = (fields.decimal("points", MOST_POINTS), fields.switch("hidden"));
        let own_input = fields.input("input", &["n", "instance"]);
        if fields.mistakes.count() > before {
            return None;
        }
        let key = if fields.get("instance").is_some() { "instance" } else { "size" };
        let refuse = |mistake| fields.refuse(key, mistake);
        let has_holes = |text: &String| text.contains("{n}") || text.contains("{instance}");
        let needs_one_board =
            usual.has_call || usual.arguments.iter().chain(&own_input).any(has_holes);
        let parts = if expected.is_some() { &[] } else { &usual.task.parts[..] };
        let largest = |(position, _): &Board| {
            let of_position = (!position.is_empty()).then_some(LARGEST_POSITION);
            parts
                .iter()
                .map(|part| part.largest_size())
                .chain(of_position)
                .min()
                .filter(|most| position.size().get() > *most)
        };
        if boards.is_empty()
            && (expected.is_none()
                || needs_one_board
                || (own_input.is_none() && usual.input.iter().any(has_holes)))
        {
            return refuse(Phrase::new("assignment-no-size"));
        } else if boards.len() > 1 && needs_one_board {
            return refuse(Phrase::new("assignment-one-case"));
        } else if boards.len() > MOST_CASES {
            return refuse(Phrase::new("assignment-too-many").with("most", MOST_CASES));
        } else if let Some(most) = boards.iter().find_map(largest) {
            return refuse(Phrase::new("assignment-too-large").with("most", most));
        }
        let fill = |text: &String| boards.first().map_or(text.clone(), |board| filled(text, board));
        let lines =
            own_input.as_ref().map_or_else(|| usual.input_for(&boards), |own| vec![fill(own)]);
        let lines = lines.iter().filter(|text| !text.is_empty());
        let mut case = |(position, _): &Board| {
            let known = usual.cases.entry(format!("{}{}", write_grid(position), parts.len()));
            known.or_insert_with(|| Case::new(position.clone(), parts)).clone()
        };
        let cases = Vec::from_iter(boards.iter().map(&mut case));
        Some(Self {
            shown_expected: excerpt(
                &expected.clone().unwrap_or_else(|| usual.task.expected(&cases)),
            ),
            exercise: None,
            cases,
            points: points.unwrap_or(1.0),
            is_hidden: is_hidden.unwrap_or(false),
            input: lines
                .map(|text| format!("{}\n", text.strip_suffix('\n').unwrap_or(text)))
                .collect(),
            arguments: usual.arguments.iter().map(fill).collect(),
            expected,
        })
    }

    fn of_another_problem(fields: &Fields, usual: &Usual, about: &About) -> Option<Self> {
        let before = fields.mistakes.count();
        let (expected, own_input) = (fields.text("expected"), fields.input("input", usual.holes));
        let (points, is_hidden) = (fields.decimal("points", MOST_POINTS), fields.switch("hidden"));
        let exercise = exercise(fields, usual, about, expected.is_none());
        let is_told = usual.has_call || !usual.arguments.is_empty();
        let input = own_input.or(usual.input.clone()).or((!is_told).then(|| "{instance}".into()));
        let calls = usual.calls.iter().map(|(_, call)| call);
        let used = Vec::from_iter(
            input.iter().chain(&usual.arguments).chain(calls).flat_map(|text| holes_in(text)),
        );
        let holes = exercise.as_ref().map(|exercise| exercise.case.holes());
        match (
            &holes,
            used.iter().find(|hole| {
                **hole != "instance" && holes.as_ref().is_none_or(|all| all.get(hole).is_none())
            }),
        ) {
            _ if fields.mistakes.count() > before => return None,
            (None, _) if expected.is_none() || usual.has_call || !used.is_empty() => {
                return fields.refuse("instance", Phrase::new("assignment-no-size"));
            }
            (_, Some(hole)) => {
                return fields.refuse(
                    "instance",
                    Phrase::new("assignment-lacks-hole").with("text", format!("{{{hole}}}")),
                );
            }
            _ => {}
        }
        let fill = |text: &String| {
            exercise
                .as_ref()
                .map_or(text.clone(), |own| Giving::Input(text.clone()).input(&own.case))
                .trim_end_matches('\n')
                .to_owned()
        };
        Some(Self {
            shown_expected: excerpt(
                &expected.clone().or(exercise.as_ref().map(Exercise::expected)).unwrap_or_default(),
            ),
            cases: Vec::new(),
            points: points.unwrap_or(1.0),
            is_hidden: is_hidden.unwrap_or(false),
            input: input.as_ref().map_or(String::new(), |text| fill(text) + "\n"),
            arguments: usual.arguments.iter().map(fill).collect(),
            exercise,
            expected,
        })
    }

    /// Whether its answers are ours to judge, so that a wrong step can be found.
    pub fn is_explainable(&self) -> bool {
        self.plain_size().is_some() || (self.exercise.is_some() && self.expected.is_none())
    }

    /// Of what it is given.
    pub fn length(&self) -> usize {
        self.exercise.as_ref().map_or(self.input.len(), |exercise| exercise.case.text().len())
    }

    /// That of its board, if it has just one.
    pub fn size(&self) -> Option<usize> {
        if let [case] = &self.cases[..] { Some(case.size()) } else { None }
    }

    /// The same, if that board is empty and its answers are ours to judge.
    pub fn plain_size(&self) -> Option<usize> {
        self.size().filter(|_| self.expected.is_none() && self.cases[0].position.is_empty())
    }

    /// A test like it on another empty board, if it has just one and that needs a search.
    pub(crate) fn at_size(&self, size: usize, task: &Task) -> Option<Self> {
        let own = self
            .plain_size()
            .filter(|own| *own >= 4 && task.parts.iter().all(|part| size <= part.largest_size()))?;
        let resized =
            |text: &String| with_numbers(text, |number| (number == own).then(|| size.to_string()));
        Some(Self {
            cases: vec![Case::new(Size::new(size).ok()?.into(), &task.parts)],
            input: resized(&self.input),
            arguments: self.arguments.iter().map(resized).collect(),
            ..self.clone()
        })
    }

    /// `N = 8`, where that says which it is. `number` counts from 1.
    pub fn name(&self, number: usize, words: &Words) -> String {
        match self.size().filter(|_| self.cases[0].position.is_empty()) {
            Some(n) => format!("N = {n}"),
            None if let Some(short) = self
                .exercise
                .as_ref()
                .map(|own| own.case.on_one_line())
                .filter(|text| text.chars().count() <= LONGEST_NAME) =>
            {
                short
            }
            None => words.with("test-number", [("number", number.into())]),
        }
    }
}
