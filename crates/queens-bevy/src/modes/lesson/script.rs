//! A lesson whose scenes have all been parsed and checked.

use crate::model::{Fault, Key, ModeName, ReadyLesson, Settings, Switch, ViewSpec, count};
use crate::modes::kind::{Kind, OpenMode};
use crate::modes::mode::Clicker;
use queens_core::{Position, Size};
use queens_present::lesson::{self, READY_LESSON, SECOND_LESSON, Setting, Translated};
use queens_present::{Decoder, Language, Phrase};
use std::sync::Arc;

/// It has at least one scene, and a name if it is one of ours.
#[derive(Clone)]
pub struct Script(pub Arc<[CheckedScene]>, pub Option<ReadyLesson>);

pub struct CheckedScene {
    pub title: Translated,
    pub text: Translated,
    pub minutes: Option<u64>,
    pub clicker: Clicker,
    kind: &'static Kind,
    view: ViewSpec,
    position: Position,
}

type Kinds = fn(ModeName) -> &'static Kind;

impl Script {
    pub fn ready(lesson: ReadyLesson, kinds: Kinds) -> Self {
        let text = match lesson {
            ReadyLesson::Backtracking => READY_LESSON,
            ReadyLesson::SmarterSearch => SECOND_LESSON,
        };
        let script = Self::read(text.as_bytes(), Decoder::default(), kinds);
        Self(script.expect("the ready lessons are tested").0, Some(lesson))
    }

    pub fn read(bytes: &[u8], decoder: Decoder, kinds: Kinds) -> Result<Self, Phrase> {
        let scenes = decoder.read_lesson(bytes)?.into_iter();
        Ok(Self(
            scenes.map(|scene| CheckedScene::parse(scene, kinds)).collect::<Result<_, _>>()?,
            None,
        ))
    }
}

impl CheckedScene {
    fn parse(written: lesson::Scene, kinds: Kinds) -> Result<Self, Phrase> {
        let lesson::Scene { title, text, settings } = written;
        let (mut view, mut minutes, mut until) = (ViewSpec::default(), None, None);
        for setting in &settings {
            let (number, unknown) = (count(&setting.value), || refused(setting, None));
            match (setting.name.as_str(), Key::shareable(&setting.name)) {
                ("minutes", _) => number.map(|number| minutes = Some(number)),
                (name @ ("step-until" | "play-until"), _) if until.is_none() => {
                    number.map(|last| until = Some((name, last)))
                }
                (_, None | Some(Key::Lesson | Key::Scene | Key::Lang)) => return Err(unknown()),
                (_, Some(key)) => view.set(key, &setting.value),
            }
            .map_err(|fault| refused(setting, Some(fault)))?;
            if view.mode == ModeName::Lesson {
                return Err(unknown());
            }
        }
        let clicker = match until {
            None => Clicker::Turns,
            Some(("step-until", last)) => Clicker::Steps { first: view.step, last },
            Some((_, last)) => Clicker::Plays { first: view.step, last },
        };
        let kind = kinds(view.mode);
        let resolved = kind.resolve(&view, &Settings::new(Language::English), Size::default());
        let (position, _) = resolved.map_err(|(key, fault)| {
            let at_fault = settings.iter().find(|it| Key::shareable(&it.name) == Some(key));
            refused(at_fault.unwrap_or(&settings[0]), Some(fault))
        })?;
        Ok(Self { title, text, minutes, clicker, kind, view, position })
    }

    /// A scene shows only what it asks for, whatever was open before it.
    pub fn open(&self, own: &Settings) -> OpenMode {
        let mut bare = own.clone();
        bare.close_panels();
        bare.turn(Switch::ByRows, false);
        self.kind
            .open(&self.view, (self.position.clone(), self.kind.settings_for(&self.view, &bare)))
    }
}

/// With no fault, it is the name that is not understood.
fn refused(setting: &Setting, fault: Option<Fault>) -> Phrase {
    let about = |id| Phrase::new(id).with("text", format!("{}: {}", setting.name, setting.value));
    let takes = |choices| about("lesson-value").with("choices", choices);
    let phrase = match fault {
        None => about("lesson-setting"),
        Some(Fault::NotBetween(low, high)) => takes(format!("{low} … {high}")),
        Some(Fault::NotAmong(choices)) => takes(choices),
        Some(Fault::Other(phrase)) => phrase,
    };
    phrase.on_line(setting.line)
}
