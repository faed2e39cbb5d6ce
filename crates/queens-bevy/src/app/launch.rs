//! Builds the program's state, once, as a command line or a page's address has asked.

use super::dispatch::{self, NamedEncoding};
use super::drafts::Drafts;
use super::exporting::{self, Exporting};

use super::modes::Modes;
use super::progress::Progress;
use super::screen::{self, PageAddress};
use super::store::{Storage, Store};
use super::{feed, input};
use crate::board;
use crate::model::{Appearance, Command, Notice, PanelCommand, PlatformCommand, Popups, Refusal};
use crate::model::{ReadyLesson, Settings, Stage, ViewSpec, clock, link};
use crate::modes::{Script, kind};
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use queens_core::Size;
use queens_present::art::Styles;
use queens_present::{Decoder, Language};

pub struct Launch {
    /// The user's own, which a view may differ from.
    pub settings: Settings,
    pub size: Size,
    pub styles: Styles,
    pub lesson: Option<Script>,
    pub notices: Vec<Notice>,
    pub drafts: Drafts,

    pub progress: Progress,
    pub encoding: Option<Decoder>,
    /// What comes before the `#` of a link.
    pub page_address: String,
    store: Option<Store>,
}

impl Launch {
    pub fn new(language: Language) -> Self {
        let (settings, styles, page_address) =
            (Settings::new(language), Styles::built_in(), "queens.html".into());
        let (size, lesson, notices, drafts, progress, encoding, store) = default();
        Self {
            settings,
            size,
            styles,
            lesson,
            notices,
            drafts,

            progress,
            encoding,
            page_address,
            store,
        }
    }

    /// Takes the user's settings from there, and keeps them there.
    pub fn remember_in(&mut self, storage: impl Storage) {
        let (store, stored, warning) = Store::open(Box::new(storage));
        self.settings.apply(&stored);
        (self.size, self.store) = (stored.size.unwrap_or_default(), Some(store));
        self.notices.extend(warning);
    }

    /// Opens the lesson that a page has in it. Its language is used unless the reader has chosen one.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn take_page_lesson(&mut self, packed: &str) -> Result<(), queens_present::Phrase> {
        let (text, sources, language) = queens_course::lesson::page::unpack(packed)?;
        let mut script = Script::new(text, sources, kind);
        script.is_sealed = script.lesson.homework.is_some();
        (self.lesson, self.settings.language) = (Some(script), language);
        Ok(())
    }

    /// A damaged link costs a warning.
    pub fn read_link(&mut self, text: &str) -> ViewSpec {
        let check =
            |view: &ViewSpec| kind(view.mode).resolve(view, &self.settings, self.size).map(drop);
        let read = (!text.is_empty()).then(|| link::read(text, check));
        // An address may have parameters that are not ours, and nothing else.
        let is_foreign = |why: &Notice| why.phrase.id == "link-empty" && text.contains('=');
        let read = read.filter(|it| !it.as_ref().is_err_and(is_foreign));
        read.and_then(|it| it.map_err(|notice| self.notices.push(notice)).ok()).unwrap_or_default()
    }

    /// Everything that needs no window.
    pub fn into_app(mut self, view: &ViewSpec) -> Result<App, Refusal> {
        let script = self.lesson.unwrap_or_else(|| Script::ready(ReadyLesson::Backtracking, kind));
        let modes = Modes::new(view, script, &mut self.settings, self.size)?;
        let mut app = App::new();
        // These systems take microseconds each: handing them to other threads costs more than they do.
        for schedule in [
            First.intern(),
            PreUpdate.intern(),
            FixedPostUpdate.intern(),
            Update.intern(),
            Last.intern(),
        ] {
            app.edit_schedule(schedule, |it| _ = it.set_executor(SingleThreadedExecutor::new()));
        }
        let stages = (Stage::Input, Stage::Commands, Stage::Play, Stage::Project, Stage::Animate);
        app.configure_sets(Update, stages.chain())
            .add_message::<Command>()
            .add_message::<PanelCommand>()
            .add_message::<PlatformCommand>()
            .insert_resource(modes)
            .insert_resource(Appearance { words: self.settings.words(), styles: self.styles })
            .insert_resource(self.settings)
            .insert_resource(Popups { notices: self.notices, ..default() })
            .insert_resource(NamedEncoding(self.encoding))
            .insert_resource(PageAddress(self.page_address))
            .insert_resource(self.drafts)
            .insert_resource(self.progress)
            .init_resource::<Exporting>()
            .add_plugins((clock::plugin, input::plugin, board::plugin, screen::plugin))
            .add_systems(Update, dispatch::dispatch.in_set(Stage::Commands))
            .add_systems(Update, (feed::feed, exporting::carry_on).in_set(Stage::Play));
        self.store.into_iter().for_each(|store| store.add_to(&mut app));
        Ok(app)
    }
}
