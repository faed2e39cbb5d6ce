//! Tells the end-to-end tests what the window shows and where its controls are, so that they can
//! wait for a state and not for a time. It is off unless the platform finds it asked for.

use crate::activities::Activity;
use crate::clock::Clock;
use crate::input::Typing;
use crate::link;
use crate::modes::Modes;
use crate::panels::{Screen, Targets};
use crate::scene::Scene;
use crate::session::{Motion, Session};
use crate::settings::Settings;
use bevy::prelude::*;
use queens_present::Named;
use serde_json::{Map, json};

pub fn add_to(app: &mut App, publish: impl Fn(&str) + Send + Sync + 'static) {
    let mut frames = 0;
    let report =
        move |(session, scene, settings): (Res<Session>, Res<Scene>, Res<Settings>),
              (screen, targets): (If<Res<Screen>>, Res<Targets>),
              (clock, typing, modes): (Res<Clock>, Res<Typing>, Res<Modes>)| {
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
                "notices": session.notices.iter().map(|notice| notice.phrase.id).collect::<Vec<_>>(),
                "queens": scene.board.queens.to_string(),
                "mode": modes.mode().name(),
                "scene": modes.lesson().map(|lesson| lesson.place + 1),
                "link": link::fragment(&modes, &session, &settings),
                "signs": scene.board.signs.iter().map(|(mark, at)| format!("{} {at}", mark.name())).collect::<Vec<_>>(),
                "activity": match session.activity() {
                    Activity::Predict(quiz) => json!({"asking": quiz.asking(session.cursor()).is_some(), "answered": quiz.answered, "right": quiz.right}),
                    Activity::Bug(hunt) => json!({"found": hunt.is_found(), "missed": hunt.missed, "printed": hunt.run.printed, "over": hunt.run.is_over()}),
                    Activity::Watch | Activity::Try(_) => json!({}),
                },
                "settings": settings.fields(),
                "targets": targets.0.iter().map(in_pixels).collect::<Map<_, _>>(),
            });
            publish(&state.to_string());
        };
    app.add_systems(Last, report);
}
