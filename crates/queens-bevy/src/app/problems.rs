//! The choice of problem.

use super::modes::Modes;
use crate::model::{ModeName, Puzzle, SettingsCommand, Switch, ViewSpec};
use crate::modes::{Context, kind};
use queens_core::{Cursor, Goal, Phase, Run};
use queens_present::problems::{ProblemName, Request};
use queens_present::{Form, Named};

/// The mode stays if it can show that problem, and the search goes to its first step of the kind that was on show.
pub fn choose(
    modes: &mut Modes,
    problem: Option<ProblemName>,
    context: &mut Context,
) -> Option<SettingsCommand> {
    let shown = modes.mode.puzzle().problem();
    let is_offered = |next: &ProblemName| modes.name != ModeName::Bug || modes.name.takes(*next);
    let next =
        std::iter::successors(Some(shown.next()), |problem| Some(problem.next())).find(is_offered);
    let puzzle = modes.latest(problem.or(next).filter(|problem| *problem != shown)?);
    let (view, keys) = modes.view(context.settings);
    let now = modes
        .mode
        .player()
        .filter(|_| keys.contains(&crate::model::Key::Step))
        .and_then(|player| player.look_up(Goal::Step(view.step), &mut { u64::MAX }));
    let phase =
        now.map(|now| now.phase()).filter(|phase| *phase != Phase::Done).unwrap_or(Phase::Other);
    let mode = match modes.name {
        ModeName::Race
            if puzzle.instance().is_some_and(|instance| !instance.about().cuts.is_empty()) =>
        {
            ModeName::Race
        }
        name @ (ModeName::Try | ModeName::Predict | ModeName::Bug) => name,
        _ => ModeName::Watch,
    };
    let (request, position, step) = match &puzzle {
        Puzzle::Other(instance) => {
            (Request::of(instance), Default::default(), instance.start().first_step_of(phase))
        }
        Puzzle::Queens(position) => (
            Request::default(),
            Some(position.clone()),
            Cursor::new(position.clone()).first_step_of(phase),
        ),
    };
    let position = mode.own_size().map(Into::into).or(position);
    let view = ViewSpec {
        mode,
        request,
        step: step.filter(|_| mode == ModeName::Watch).unwrap_or(0),
        ..ViewSpec::default()
    };
    let new = (kind(mode).new)(&view, position.unwrap_or(queens_core::Size::default().into()));
    modes.mode.host(mode, new).into_iter().for_each(|new| modes.begin(mode, new, context.settings));
    // The listing beside the other problem was the template, and it stays.
    (puzzle.position().is_some() && mode != ModeName::Bug && context.settings.is_on(Switch::Code))
        .then_some(SettingsCommand::Form(Some(Form::Template)))
}
