//! One scene: its words, its view, what the clicker does in it, and its question.

use super::lines::{Mistakes, TEXTS, WrittenScene};
use super::markdown::escaped;
use super::mistakes::{about, refuse};
use super::question::Question;
use super::steps::{NamedSteps, StepName};
use super::terms::{TERM_NAMES, Terms};
use super::translated::{Setting, Translated};
use crate::predict::{Ask, ChoiceQuestion, SearchQuestion, StrategyQuestion, at_step};
use queens_core::{Adviser, Cursor, Hint, Position, Size};
use queens_present::problems::{Advice, Attempt};
use queens_present::view::{Fault, Key, ModeName, Switch, ViewSpec, count};
use queens_present::{Named, Phrase};

/// The names that are neither texts nor parts of a view.
const OWN_NAMES: [&str; 5] = ["minutes", "slide", "answer", "step-until", "play-until"];

/// What a clicker does in a scene that begins at step `first`.
#[derive(Clone, Copy)]
pub enum Clicker {
    Turns,
    Steps { first: u64, last: u64 },
    Plays { first: u64, last: u64 },
}

queens_present::named_enum!(TaskKind: Question = "question", Predict = "predict", Bug = "bug", Try = "try");

pub struct CheckedScene {
    pub title: Translated,
    /// These two are Markdown.
    pub text: Translated,
    pub notes: Translated,
    pub minutes: Option<u64>,
    /// It has no board.
    pub is_slide: bool,
    pub clicker: Clicker,
    pub view: ViewSpec,
    /// The core's, whichever way the board is filled.
    pub position: Position,
    pub question: Option<Question>,
    pub terms: Terms,
}

impl CheckedScene {
    pub(super) fn new(
        written: WrittenScene,
        version: u32,
        steps: &mut NamedSteps,
        mistakes: &mut Mistakes,
    ) -> Self {
        let WrittenScene { line, texts, settings, text_lines } = written;
        let find = |name: &str| settings.iter().find(|it| it.name.replace('_', "-") == name);
        let (mut view, mut minutes, mut is_slide) = (ViewSpec::default(), None, false);
        let (mut terms, mut is_sound) = (Terms::default(), true);
        for setting in &settings {
            let value = &setting.value;
            let read = match (
                &*setting.name,
                Key::shareable(&setting.name).filter(|it| it.is_of_a_scene()),
            ) {
                ("minutes", _) => count(value).map(|number| minutes = Some(number)),
                ("slide", _) => queens_present::view::truth(value).map(|is_so| is_slide = is_so),
                (name, _) if TERM_NAMES.contains(&name) => terms.set(name, value),
                ("answer" | "step-until" | "play-until", _) | (_, Some(Key::Step)) => Ok(()),
                (_, Some(Key::Mode))
                    if ModeName::from_name(value)
                        .is_ok_and(|mode| ![ModeName::Lesson, ModeName::Class].contains(&mode)) =>
                {
                    view.set(Key::Mode, value)
                }
                (_, Some(Key::Mode)) => Err(Fault::NotAmong(
                    ModeName::names().join(", ").replace("lesson, ", "").replace(", class", ""),
                )),
                (_, Some(key)) => view.set(key, value),
                (_, None) => {
                    mistakes.grave(unknown(setting), setting.line);
                    continue;
                }
            };
            is_sound &= read.is_ok();
            read.unwrap_or_else(|fault| refuse(mistakes, setting, fault));
        }
        view.step = find("step").and_then(|it| count(&it.value).ok()).unwrap_or(0);
        let as_seen = view.check(Size::default()).unwrap_or_else(|(key, fault)| {
            find(key.name()).or(settings.first()).inspect(|it| refuse(mistakes, it, fault.clone()));
            (view, is_sound) = (ViewSpec::default(), false);
            Size::default().into()
        });
        if let Some(setting) =
            find("problem").filter(|_| view.mode == ModeName::Bug && !view.request.is_for_queens())
        {
            refuse(mistakes, setting, Fault::Other(Phrase::new("lesson-bug-of-queens")));
            (view, is_sound) = (ViewSpec::default(), false);
        }
        let position = view.fill().transpose(&as_seen);

        let has_names =
            matches!(view.mode, ModeName::Watch | ModeName::Predict) && view.is_of_backtracking();
        let mut step = |setting: &Setting| {
            let step = match (count(&setting.value), StepName::read(&setting.value)) {
                (Err(_), Some(name)) if has_names => {
                    steps.find(view.instance(), &position, name).map_err(Fault::Other)
                }
                (Err(_), None) if has_names => Err(Fault::Other(about("lesson-step", setting))),
                (number, _) => number,
            };
            step.map_err(|fault| refuse(mistakes, setting, fault)).ok()
        };
        let first = find("step").and_then(&mut step).unwrap_or(0);
        let [stepped, played] = ["step-until", "play-until"]
            .map(|name| find(name).and_then(|it| Some((it, step(it)?))));
        let clicker = match (stepped, played) {
            (Some((_, last)), _) => Clicker::Steps { first, last },
            (_, Some((_, last))) => Clicker::Plays { first, last },
            _ => Clicker::Turns,
        };
        let number = std::mem::replace(&mut view.step, first);
        if let (Err((_, fault)), Some(setting)) = (view.check(Size::default()), find("step")) {
            refuse(mistakes, setting, fault);
            view.step = number;
        }
        if let (Some(_), Some((setting, _))) = (stepped, played) {
            mistakes.grave(Phrase::new("lesson-two-ends"), setting.line);
        }
        // The first release let these pass, so a lesson that has them still opens.
        if let Some((setting, _)) = stepped.or(played).filter(|(_, last)| *last < first) {
            mistakes.slight(about("lesson-backwards", setting).with("step", first), setting.line);
        }
        let ends = stepped.or(played).map(|it| it.0);
        for setting in settings.iter().filter(|it| is_sound && is_idle(it, &view, ends)) {
            let needed = match Key::shareable(&setting.name) {
                Some(Key::Bug | Key::Mended) => Some(ModeName::Bug),
                Some(Key::Questions) => Some(ModeName::Predict),
                _ => None,
            };
            let why = match needed {
                Some(mode) => about("lesson-needs-mode", setting).with("mode", mode.name()),
                None => about("lesson-not-shown", setting).with("mode", view.mode.name()),
            };
            mistakes.slight(why, setting.line);
        }

        let [title, text, notes, asked @ ..] = texts;
        let line = text_lines.iter().find(|(place, ..)| *place > 2).map_or(line, |it| it.1);
        let question = Question::new(asked, find("answer"), (&view, &position, is_slide));
        let question = question.unwrap_or_else(|(why, own_line)| {
            mistakes.grave(why, own_line.unwrap_or(line));
            None
        });
        // Format 1 has no Markdown.
        let [text, notes] = [text, notes].map(|it| if version == 1 { it.map(escaped) } else { it });
        Self { title, text, notes, minutes, is_slide, clicker, view, position, question, terms }
    }
}

impl CheckedScene {
    /// What homework asks of a student in this scene, if anything.
    pub fn task(&self) -> Option<TaskKind> {
        match self.view.mode {
            _ if self.question.is_some() => Some(TaskKind::Question),
            _ if self.is_slide => None,
            ModeName::Predict => Some(TaskKind::Predict),
            ModeName::Bug if !self.view.is_mended => Some(TaskKind::Bug),
            ModeName::Try => Some(TaskKind::Try),
            _ => None,
        }
    }

    /// Why that task cannot be done, if it cannot.
    pub(super) fn flaw(&self) -> Option<Phrase> {
        let Self { view, position, .. } = self;
        let id = match self.task()? {
            TaskKind::Predict if !has_question(view, position) => "predict-none",
            TaskKind::Try if let Some(instance) = view.instance() => {
                match Attempt::new(&instance).advice() {
                    Advice::Choose(_) => return None,
                    _ => "homework-no-way",
                }
            }
            TaskKind::Try if !can_be_completed(position) => "homework-unsolvable",
            _ => return None,
        };
        Some(Phrase::new(id))
    }
}

/// Whether the scene's mode shows nothing of what that line asks for. `end` is its `…-until` line.
fn is_idle(setting: &Setting, view: &ViewSpec, end: Option<&Setting>) -> bool {
    use ModeName::{Bug, Check, Growth, Predict, Race, Strategy, Try, Watch};
    let is_in = |modes: &[ModeName]| modes.contains(&view.mode);
    let is_teaching_search =
        is_in(&[Watch, Predict]) && view.is_of_backtracking() && view.request.is_for_queens();
    let is_lost =
        |switch: &Switch| view.switches.get(switch) == Some(&true) && !view.can_show(*switch);
    match Key::shareable(&setting.name) {
        _ if end == Some(setting) => !is_in(&[Watch, Strategy, Race]),
        Some(Key::Bug | Key::Mended) => !is_in(&[Bug]),
        Some(Key::Seed | Key::ByRows | Key::FromZero) if !view.request.is_for_queens() => true,
        Some(Key::Questions) => !is_in(&[Predict]),
        Some(Key::Runs) => !is_in(&[Race]),
        Some(Key::Step) => view.step > 0 && is_in(&[Try, Growth, Check]),
        Some(Key::Strategy) => !is_in(&[Watch, Predict, Strategy, Race]),
        Some(Key::Form | Key::Algorithm) => !is_teaching_search,
        Some(Key::Seed | Key::Sideways | Key::Restarts | Key::RandomQueens) => {
            is_teaching_search || !is_in(&[Predict, Strategy, Race])
        }
        Some(Key::Place | Key::Block) => view.mode.own_size().is_some(),
        // Find the bug always shows its listing.
        Some(Key::Panels) if is_in(&[Bug]) => is_lost(&Switch::Tree),
        Some(key @ (Key::Panels | Key::Overlays | Key::Solutions)) => {
            key.switches().iter().any(is_lost)
        }
        _ => false,
    }
}

fn has_question(view: &ViewSpec, position: &Position) -> bool {
    match view.is_of_backtracking() {
        true if let Some(instance) = view.instance() => {
            ChoiceQuestion::after(&at_step(instance.start(), view.step), 0).is_some()
        }
        true => {
            SearchQuestion::after(&at_step(Cursor::new(position.clone()), view.step), 0).is_some()
        }
        false => {
            StrategyQuestion::after(&at_step(view.strategy_run(position), view.step), 0).is_some()
        }
    }
}

/// Whether queens can be added to it, to make a solution.
pub fn can_be_completed(position: &Position) -> bool {
    let mut adviser = Adviser::new(position, &[]);
    matches!(
        std::iter::repeat_with(|| adviser.think(u64::MAX)).flatten().next(),
        Some(Hint::Works(_))
    )
}

fn unknown(setting: &Setting) -> Phrase {
    let of_views = Key::ALL.iter().filter(|it| it.is_of_a_scene()).map(|it| it.name());
    let own = [&TEXTS[..], &OWN_NAMES, &TERM_NAMES].concat().join(", ");
    about("lesson-name", setting).with("own", own).with("view", Vec::from_iter(of_views).join(", "))
}
