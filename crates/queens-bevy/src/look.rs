//! The words and styles that the settings choose.

use crate::Stage;
use crate::settings::Settings;
use bevy::prelude::*;
use queens_present::Words;
use queens_present::art::Styles;

#[derive(Resource)]
pub struct Look {
    pub words: Words,
    pub styles: Styles,
}

impl Look {
    pub fn new(settings: &Settings, styles: Styles) -> Self {
        Self { words: Words::new(settings.language, settings.fill()), styles }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_settings.in_set(Stage::Ingest));
}

fn follow_settings(settings: Res<Settings>, mut look: ResMut<Look>) {
    if (look.words.language(), look.words.fill()) != (settings.language, settings.fill()) {
        look.words = Words::new(settings.language, settings.fill());
    }
}
