//! The variants of a task, which are all about as hard.

use super::item::Problem;
use crate::lesson::{CheckedScene, TaskKind, can_be_completed};
use crate::predict::{Ask, ChoiceQuestion, SearchQuestion, StrategyQuestion, USUAL_ROUND, at_step};
use queens_core::{Bug, Content, Cursor, Position, Run, Square, Symmetry};
use queens_present::position::write_grid;
use queens_present::problems::{Attempt, Instance, Request};
use queens_present::view::ViewSpec;
use queens_present::{Language, Named};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A wrong test of a square, and a line that the search lacks.
const BUG_FAMILIES: [&[Bug]; 2] = [
    &[Bug::NoDiagonalTest, Bug::OneDiagonalOnly, Bug::InvertedTest],
    &[Bug::MarksNeverUndone, Bug::NoBaseCase],
];
/// Rounds of Predict are compared until they have this many questions in all. They begin within
/// that many steps of the scene's own.
const QUESTIONS_COMPARED: usize = 4_000;
const MOST_ROUNDS: usize = 600;
const SPAN: u64 = 50_000;
/// Shorter rounds are used only to have this many.
const ENOUGH_ROUNDS: usize = 8;
const MOST_INSTANCES: u64 = 60;

#[derive(Clone, PartialEq)]
pub struct Variant {
    pub view: ViewSpec,
    pub position: Position,
}

/// There is one at least.
pub fn of(scene: &CheckedScene, kind: TaskKind) -> Vec<Variant> {
    let (view, position) = (&scene.view, &scene.position);
    let with_view = |view| Variant { view, position: position.clone() };
    let mut all: Vec<Variant> = match kind {
        _ if !scene.terms.varies => Vec::new(),
        TaskKind::Question => Vec::new(),
        TaskKind::Try if let Some(instance) = view.instance() => {
            of_instance(view, &instance, MOST_INSTANCES).into_iter().map(with_view).collect()
        }
        TaskKind::Predict => rounds(view, position).into_iter().map(with_view).collect(),
        TaskKind::Bug => {
            let family = BUG_FAMILIES.into_iter().filter(|it| it.contains(&bug_of(view))).flatten();
            family.map(|bug| with_view(ViewSpec { bug: Some(*bug), ..view.clone() })).collect()
        }
        TaskKind::Try => turns(position)
            .into_iter()
            .map(|position| Variant { view: view.clone(), position })
            .collect(),
    };
    all.extend(all.is_empty().then(|| with_view(view.clone())));
    all
}

/// Views of its different variants, from so many seeds.
fn of_instance(view: &ViewSpec, instance: &Instance, seeds: u64) -> Vec<ViewSpec> {
    let mut all = Vec::new();
    for seed in 0..seeds {
        let varied = ViewSpec { request: Request::of(&instance.varied(seed)), ..view.clone() };
        all.extend((!all.contains(&varied)).then_some(varied));
    }
    all
}

fn bug_of(view: &ViewSpec) -> Bug {
    view.bug.unwrap_or(Bug::ALL[0])
}

/// Its different turns and flips. An empty board has none, so it is given a queen.
fn turns(position: &Position) -> Vec<Position> {
    let (size, n) = (position.size(), position.size().get());
    let with_queen =
        size.squares().skip(1).take(n - 1).map(|it| position.clone().with([(it, Content::Queen)]));
    let start = with_queen.filter(|_| position.is_empty()).find(can_be_completed);
    let (start, mut all) = (start.as_ref().unwrap_or(position), Vec::new());
    for symmetry in Symmetry::ALL {
        let image = Position::from(size)
            .with(size.squares().map(|it| (symmetry.image(it, n), start.content(it))));
        all.extend((!all.contains(&image)).then_some(image));
    }
    all
}

/// Views of the same search at other steps or, if it is random, with other seeds.
fn rounds(view: &ViewSpec, position: &Position) -> Vec<ViewSpec> {
    let count = view.questions.unwrap_or(USUAL_ROUND);
    let wanted = (QUESTIONS_COMPARED / count).min(MOST_ROUNDS);
    if let Some(instance) = view.instance() {
        // The seed tells `alike` that each is another search.
        let views = of_instance(view, &instance, MOST_INSTANCES / 4)
            .into_iter()
            .zip(0..)
            .map(|(view, seed)| ViewSpec { seed: Some(seed), ..view });
        let starts = views.flat_map(|view| {
            Vec::from_iter(
                view.instance()
                    .into_iter()
                    .flat_map(|own| later_steps(&view, own.start(), (wanted / 30).max(1))),
            )
        });
        alike::<ChoiceQuestion>(starts, count)
    } else if view.is_of_backtracking() {
        alike::<SearchQuestion>(later_steps(view, Cursor::new(position.clone()), wanted), count)
    } else if view.strategies[0].is_random() && position.is_empty() {
        let views =
            (1..=wanted as u64).map(|seed| ViewSpec { seed: Some(seed), step: 0, ..view.clone() });
        alike::<StrategyQuestion>(views.map(|it| (it.strategy_run(position), it)), count)
    } else if view.strategies[0].is_random() {
        Vec::new()
    } else {
        alike::<StrategyQuestion>(later_steps(view, view.strategy_run(position), wanted), count)
    }
}

/// Evenly spread, and no two of which come to the same first question.
fn later_steps<R: Run>(
    view: &ViewSpec,
    run: R,
    wanted: usize,
) -> impl Iterator<Item = (R, ViewSpec)> {
    let mut run = at_step(run, view.step);
    let last = at_step(run.clone(), view.step + SPAN).progress().step();
    let stride = (last.saturating_sub(view.step) as usize).div_ceil(wanted).max(1);
    (view.step..last).step_by(stride).map(move |step| {
        run = at_step(run.clone(), step);
        (run.clone(), ViewSpec { step, ..view.clone() })
    })
}

/// The largest set of rounds that have the same sorts of question, and within a tenth as much to look at.
fn alike<Q: Ask>(starts: impl Iterator<Item = (Q::Run, ViewSpec)>, count: usize) -> Vec<ViewSpec> {
    let (mut by_sorts, mut previous) = (BTreeMap::<_, Vec<_>>::new(), None);
    for (run, view) in starts {
        let round = Q::round(&run, count);
        let Some(first) = round.first().map(|it| (view.seed, it.moments()[0].progress().step()))
        else {
            continue;
        };
        if previous.replace(first) != Some(first) {
            let (mut sorts, work): (Vec<_>, Vec<_>) = round.iter().map(Q::difficulty).unzip();
            sorts.sort_unstable();
            by_sorts.entry(sorts).or_default().push((work.iter().sum::<usize>(), view));
        }
    }
    by_sorts.values_mut().for_each(|rounds| rounds.sort_by_key(|it| it.0));
    let sets = by_sorts.iter().flat_map(|(sorts, rounds)| {
        (0..rounds.len()).map(|first| {
            let end = rounds.partition_point(|it| 10 * it.0 <= 11 * rounds[first].0);
            (sorts.len(), &rounds[first..end])
        })
    });
    let best = sets.max_by_key(|(length, set)| (set.len().min(ENOUGH_ROUNDS), *length, set.len()));
    best.iter().flat_map(|it| it.1).map(|it| it.1.clone()).collect()
}

impl Variant {
    /// Each with a description that changes whenever what is asked does.
    pub fn problems(&self, scene: &CheckedScene, kind: TaskKind) -> Vec<(Problem, String)> {
        let (Self { view, position }, instance) = (self, self.view.instance());
        let grid = instance.as_ref().map_or(write_grid(position), |own| {
            format!("{} {} {}", own.problem().name(), own.written(), own.cut_names())
        });
        match (kind, &scene.question) {
            (_, Some(question)) => {
                let wording = Language::ALL.iter().map(|it| {
                    [question.text.get(*it), &question.choices(*it).join("\n")].join("\n")
                });
                let wording = Vec::from_iter(
                    wording.flat_map(|it| Vec::from_iter(it.split_whitespace().map(String::from))),
                );
                let shown =
                    if scene.is_slide { String::new() } else { format!("{grid} {}", view.step) };
                vec![(
                    Problem::Question(question.clone().into()),
                    format!("{} {shown}", wording.join(" ")),
                )]
            }
            (TaskKind::Predict, _) if let Some(instance) = &instance => {
                predictions::<ChoiceQuestion>(view, instance.start(), &grid)
            }
            (_, _) if let Some(instance) = &instance => {
                vec![(Problem::Attempt(Attempt::new(instance)), grid)]
            }
            (TaskKind::Predict, _) if view.is_of_backtracking() => {
                predictions::<SearchQuestion>(view, Cursor::new(position.clone()), &grid)
            }
            (TaskKind::Predict, _) => {
                let run = view.strategy_run(position);
                let setup = format!("{grid} {} {}", run.setup().strategy.name(), run.setup().seed);
                predictions::<StrategyQuestion>(view, run, &setup)
            }
            (TaskKind::Bug, _) => {
                vec![(Problem::Bug(bug_of(view), position.size()), bug_of(view).name().into())]
            }
            _ => vec![(Problem::Try(position.clone().into()), grid)],
        }
    }
}

fn predictions<Q: Ask>(view: &ViewSpec, run: Q::Run, setup: &str) -> Vec<(Problem, String)> {
    let round = Q::round(&at_step(run, view.step), view.questions.unwrap_or(USUAL_ROUND));
    let problem = |question: Q| {
        let [asked, answered] = question.moments().map(Run::progress);
        let path = Vec::from_iter(asked.path().queens().squares().map(|it: Square| it.to_string()));
        let description = format!("{setup} {} {} {}", asked.step(), answered.step(), path.concat());
        (Problem::Predict(Arc::new(question)), description)
    };
    round.into_iter().map(problem).collect()
}
