//! What has the keyboard's focus, and the keys that wait for the panels.

use super::control::{Group, owner_of};
use bevy::prelude::Resource;
use bevy_egui::egui;

/// What has the focus, and so takes some keys before the mode's controls do.
#[derive(Resource, Clone, Copy, Default)]
pub enum Keyboard {
    #[default]
    Free,
    /// Enter presses it.
    Button,
    /// A board, a list, a slider or a menu, whose own keys come first.
    Area(&'static Group),
    /// A box to type in, which takes every key but those.
    Editor(&'static Group),
}

impl Keyboard {
    pub fn own_keys(self) -> Option<&'static Group> {
        if let Self::Area(keys) | Self::Editor(keys) = self { Some(keys) } else { None }
    }

    /// Whether egui gets that key. Space plays and pauses wherever the focus is, but in text.
    pub fn takes(self, key: &str) -> bool {
        match (self, key) {
            (Self::Free, _) => false,

            (Self::Area(keys), "Enter") | (Self::Editor(keys), _) => {
                owner_of(key, &[keys]).is_none()
            }
            _ => ["Esc", "Enter"].contains(&key),
        }
    }
}

/// Keys, and a screen reader's requests, for the panels' next pass.
#[derive(Resource, Default)]
pub struct PanelInput(pub Vec<egui::Event>);
