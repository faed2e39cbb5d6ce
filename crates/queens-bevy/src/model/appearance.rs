//! The words and styles that the settings choose.

use super::settings::Settings;
use bevy::prelude::*;
use queens_present::Words;
use queens_present::art::Styles;

#[derive(Resource)]
pub struct Appearance {
    pub words: Words,
    pub styles: Styles,
}

impl Appearance {
    pub fn follow(&mut self, settings: &Settings) {
        if (self.words.language(), self.words.fill()) != (settings.language, settings.fill()) {
            self.words = settings.words();
        }
    }
}
