//! A textbook's program has its instance written into it. That is read from the variables with which its search begins.

use super::plain::{Plain, Runs};
use super::recording::parse_events;
use crate::chapter::{About, Case, Exercise, Variable, Variant, variables_at_the_start};
use crate::task::Part;
use queens_present::Phrase;
use queens_run::{Trial, signatures};

/// Enough to set up any instance, and to begin on a second.
const LINES: u32 = 20_000;

/// What its run is best taken for.
pub struct Own {
    pub exercise: Exercise,
    pub is_telling: bool,
    /// Whether no other instance that it holds would give another verdict.
    pub is_sure: bool,
}

/// The variables at the start of each of its searches.
pub fn starts<E: From<Phrase>>(runs: &mut Runs<E>, plain: &Plain) -> Result<Vec<Vec<Variable>>, E> {
    let Some(file) = runs.searchable().into_iter().next().filter(|_| plain.trial.command.is_none())
    else {
        return Ok(Vec::new());
    };
    let functions = signatures(file.language, &file.source);
    if !functions.iter().any(|function| function.is_recursive) {
        return Ok(Vec::new());
    }
    let events = (runs.run)(&Trial {
        recorded: file.path(),
        lines: LINES,
        stops: true,
        ..plain.trial.clone()
    })?;
    let is_recursive = |name: &str| {
        functions
            .iter()
            .any(|function| function.is_recursive && function.name.eq_ignore_ascii_case(name))
    };
    Ok(parse_events(&events)
        .map_or(Vec::new(), |recording| variables_at_the_start(&recording, is_recursive)))
}

/// The instances of that problem that those variables may hold.
pub fn held(about: &About, variables: &[Variable]) -> Vec<String> {
    let mut texts = Vec::new();
    for text in (about.held_in)(variables) {
        texts.extend(
            (!texts.contains(&text) && Case::read(about.problem, &text, Variant::Plain).is_ok())
                .then_some(text),
        );
    }
    texts
}

/// Judges the run on each of those instances, as each variant and part, and leaves it as the kindest.
pub fn kindest(
    plain: &mut Plain,
    about: &About,
    texts: &[String],
    (variants, parts): (&[Variant], &[Part]),
) -> Option<Own> {
    let mut each = Vec::new();
    for text in texts {
        let cases =
            variants.iter().filter_map(|variant| Case::read(about.problem, text, *variant).ok());
        let exercises =
            Vec::from_iter(cases.flat_map(|case| {
                parts.iter().map(move |part| Exercise::new(case.clone(), &[*part]))
            }));
        let mut best = None::<((bool, bool, f32), Exercise)>;
        for exercise in exercises {
            plain.take_as(exercise.clone());
            let rank = (
                plain.is_telling(),
                plain.is_right(),
                if plain.gives_more() { 0.0 } else { plain.share() },
            );
            best = best.filter(|(most, _)| *most >= rank).or(Some((rank, exercise)));
            if rank.1 {
                break;
            }
        }
        each.extend(best);
    }
    let ((is_telling, is_right, _), exercise) =
        each.iter().reduce(|best, next| if next.0 > best.0 { next } else { best })?.clone();
    plain.take_as(exercise.clone());
    let has_some_right = plain.answers.graded.as_ref().is_some_and(|graded| graded.correct > 1);
    let is_sure = is_telling
        || each.len() == 1
        || if is_right {
            each.iter().all(|((_, is_right, _), _)| *is_right)
        } else {
            has_some_right
        };
    Some(Own { exercise, is_telling, is_sure })
}
