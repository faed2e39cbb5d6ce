//! A lesson whose scenes have all been checked, and the place that the class has reached in it.

use crate::modes::Mode;
use crate::opening::{Opening, Refusal};
use crate::settings::{Settings, number_in};
use queens_present::lesson::{READY_LESSON, Scene, Setting, read_lesson};
use queens_present::{Language, Phrase};

/// What the clicker does in a scene of the search, before it goes on to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clicks {
    StepUntil(u64),
    PlayUntil(u64),
}

pub struct Plan {
    pub opening: Opening,
    pub clicks: Option<Clicks>,
    pub minutes: Option<u64>,
}

pub struct Lesson {
    scenes: Vec<Scene>,
    pub place: usize,
    /// That of the scene at `place`, once it has been entered.
    pub plan: Option<Plan>,
}

impl Lesson {
    pub fn ready() -> Self {
        Self::read(READY_LESSON.as_bytes()).expect("the ready lesson is tested")
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Phrase> {
        let scenes = read_lesson(bytes)?;
        for scene in &scenes {
            plan(scene, &Settings::new(Language::English))?;
        }
        Ok(Self { scenes, place: 0, plan: None })
    }

    pub fn scene_count(&self) -> usize {
        self.scenes.len()
    }

    pub fn scene(&self) -> &Scene {
        &self.scenes[self.place]
    }

    /// Goes to a scene, or to the last if there are fewer.
    pub fn enter(&mut self, place: usize, settings: &Settings) -> Option<&Opening> {
        self.place = place.min(self.scenes.len() - 1);
        self.plan = plan(self.scene(), settings).ok();
        self.plan.as_ref().map(|plan| &plan.opening)
    }
}

fn plan(scene: &Scene, settings: &Settings) -> Result<Plan, Phrase> {
    let refused = |setting: &Setting, why| {
        let about =
            |id| Phrase::new(id).with("text", format!("{}: {}", setting.name, setting.value));
        let fault = match why {
            Refusal::Value(choices) => about("lesson-value").with("choices", choices),
            Refusal::UnknownName => about("lesson-setting"),
            Refusal::Because(fault) => fault,
        };
        fault.on_line(setting.line)
    };
    let (mut clicks, mut minutes, mut view) = (None, None, Vec::new());
    for setting in &scene.settings {
        let number = || {
            number_in(0..=u64::MAX, &setting.value.replace(',', ""))
                .map_err(|why| refused(setting, why.into()))
        };
        match setting.name.as_str() {
            "minutes" => minutes = Some(number()?),
            "step-until" if clicks.is_none() => clicks = Some(Clicks::StepUntil(number()?)),
            "play-until" if clicks.is_none() => clicks = Some(Clicks::PlayUntil(number()?)),
            "scene" | "lang" => return Err(refused(setting, Refusal::UnknownName)),
            "mode" if setting.value.eq_ignore_ascii_case("lesson") => {
                return Err(refused(setting, Refusal::UnknownName));
            }
            _ => view.push(setting),
        }
    }
    // A scene shows only what it asks for, whatever was open before it.
    let mut bare = settings.clone();
    bare.arrange_for(Mode::Lesson);
    let pairs: Vec<_> =
        view.iter().map(|setting| (setting.name.clone(), setting.value.clone())).collect();
    let opening = Opening::read(&bare, &pairs).map_err(|(place, why)| refused(view[place], why))?;
    Ok(Plan { opening, clicks, minutes })
}
