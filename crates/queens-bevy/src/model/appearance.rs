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
        let now = (self.words.language(), self.words.fill(), self.words.number(1) == 0);
        if now != (settings.language, settings.fill(), settings.counts_from_zero) {
            self.words = settings.words();
        }
    }
}
