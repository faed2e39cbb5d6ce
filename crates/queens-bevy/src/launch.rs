//! How the window is to open, as a command line or a page's address has asked.

use crate::notice::{self, Notice};
use crate::session::Session;
use crate::settings::Settings;
use crate::settings::store::{self, Store};
use crate::{link, window};
use bevy::prelude::*;
use queens_core::Goal;
use queens_present::art::Styles;

pub struct Launch {
    pub settings: Settings,
    pub styles: Styles,
    pub step: u64,
    pub notices: Vec<Notice>,
    pub store: Option<Store>,
    /// The window's size in pixels, if the user has asked for one.
    pub window: Option<UVec2>,
}

impl Launch {
    pub fn new(settings: Settings, styles: Styles) -> Self {
        Self { settings, styles, step: 0, notices: Vec::new(), store: None, window: None }
    }

    pub fn follow_link(&mut self, text: &str) {
        match link::open(text, &mut self.settings) {
            Ok(step) => self.step = step,
            Err(notice) => self.notices.push(notice),
        }
    }

    pub fn into_app(self) -> App {
        let mut app = crate::visualizer(self.settings, self.styles);
        let mut session = app.world_mut().resource_mut::<Session>();
        session.notices = self.notices;
        session.seek(Goal::Step(self.step));
        window::add_to(&mut app, self.window);
        app.add_systems(Last, notice::echo_to_terminal);
        if let Some(store) = self.store {
            app.insert_resource(store).add_plugins(store::plugin);
        }
        app
    }
}
