//! How the window is to open, as a command line or a page's address has asked.

use crate::modes::{Desk, Modes};
use crate::notice::{self, Notice};
use crate::opening::{Opening, Pairs};
use crate::session::Session;
use crate::settings::Settings;
use crate::settings::store::{self, Store};
use crate::{link, window};
use bevy::prelude::*;
use queens_present::art::Styles;

pub struct Launch {
    pub settings: Settings,
    pub styles: Styles,
    pub opening: Option<Opening>,
    /// The name and bytes of a lesson to open.
    pub lesson: Option<(String, Vec<u8>)>,
    pub notices: Vec<Notice>,
    pub store: Option<Store>,
    /// The window's size in pixels, if the user has asked for one.
    pub window: Option<UVec2>,
}

impl Launch {
    pub fn new(settings: Settings, styles: Styles) -> Self {
        Self {
            settings,
            styles,
            opening: None,
            lesson: None,
            notices: Vec::new(),
            store: None,
            window: None,
        }
    }

    /// Returns the link's names and values, or none if it is damaged.
    pub fn follow_link(&mut self, text: &str) -> Pairs {
        let read = link::read(text, &self.settings).map_err(|notice| self.notices.push(notice));
        let (pairs, opening) = read.ok().unzip();
        self.opening = opening;
        pairs.unwrap_or_default()
    }

    pub fn into_app(mut self) -> App {
        let (mut modes, mut session) =
            (Modes::default(), Session::new(self.settings.size.into(), &self.settings));
        session.notices = self.notices;
        let mut desk =
            Desk { modes: &mut modes, session: &mut session, settings: &mut self.settings };
        if let Some((name, bytes)) = &self.lesson {
            desk.open_file(name, bytes);
        }
        if let Some(opening) = &self.opening {
            desk.open(opening);
        }

        let mut app = crate::visualizer(session, self.settings, self.styles);
        app.insert_resource(modes);
        window::add_to(&mut app, self.window);
        app.add_systems(Last, notice::echo_to_terminal).add_plugins(crate::platform::files::plugin);
        if let Some(store) = self.store {
            app.insert_resource(store).add_plugins(store::plugin);
        }
        app
    }
}
