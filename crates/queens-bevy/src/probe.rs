//! Tells the end-to-end tests what the window shows and where its controls are, so that they can
//! wait for a state and not for a time. It is off unless the platform finds it asked for.

use crate::clock::Clock;
use crate::input::Typing;
use crate::panels::{Screen, Targets};
use crate::scene::Scene;
use crate::session::{Motion, Session};
use crate::settings::Settings;
use bevy::prelude::*;
use serde_json::{Map, json};

pub fn add_to(app: &mut App, publish: impl Fn(&str) + Send + Sync + 'static) {
    let mut frames = 0;
    let report = move |(session, scene, settings): (Res<Session>, Res<Scene>, Res<Settings>),
                       (screen, targets): (If<Res<Screen>>, Res<Targets>),
                       (clock, typing): (Res<Clock>, Res<Typing>)| {
        frames += 1;
        let context = &screen.0.0;
        let in_pixels = |(name, rect): &(String, bevy_egui::egui::Rect)| {
            let rect = *rect * context.pixels_per_point();
            (name.clone(), json!([rect.left(), rect.top(), rect.width(), rect.height()]))
        };
        let state = json!({
            "frames": frames,
            "at-rest": clock.is_at_rest() && !context.has_requested_repaint(),
            "step": session.cursor().step(),
            "solutions": session.cursor().counters().solutions,
            "done": session.cursor().is_done(),
            "paused": session.motion() == Motion::Paused,
            "interlude": session.interlude().is_some(),
            "selection": session.selection(),
            "help": session.shows_help,
            "typing": typing.0,
            "notices": session.notices.iter().map(|notice| notice.id).collect::<Vec<_>>(),
            "queens": scene.queens.to_string(),
            "settings": settings.fields(),
            "targets": targets.0.iter().map(in_pixels).collect::<Map<_, _>>(),
        });
        publish(&state.to_string());
    };
    app.add_systems(Last, report);
}
