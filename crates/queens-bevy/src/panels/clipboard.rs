//! Copies a listing or a link, and opens a link that is pasted.

use super::View;
use super::code::Listings;
use crate::command::{Command, PanelCommand};
use crate::{link, platform};
use bevy_egui::egui::{Context, Event};

pub fn serve(context: &Context, view: &mut View, listings: &Listings) {
    for asked in &view.asked {
        match asked {
            PanelCommand::CopyCode(algorithm) => {
                let algorithm = algorithm.unwrap_or(view.settings.method.algorithms()[0]);
                context.copy_text(listings.of(algorithm).text());
            }
            PanelCommand::CopyLink => {
                let fragment = link::fragment(view.modes, view.session, view.settings);
                context.copy_text(format!("{}#{fragment}", platform::page_address()));
            }
            _ => {}
        }
    }
    // Only a browser sends this event; a desktop answers `Command::AskToPaste`.
    if !context.text_edit_focused() {
        let link = |event: &Event| match event {
            Event::Paste(text) => Some(Command::OpenLink(text.clone())),
            _ => None,
        };
        context.input(|input| view.commands.extend(input.events.iter().filter_map(link)));
    }
}
