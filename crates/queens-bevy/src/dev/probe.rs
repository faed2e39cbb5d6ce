//! Tells the end-to-end tests what the window shows and where its controls are, so that they can
//! wait for a state and not for a time. It is off unless the platform finds it asked for.

use crate::app::Modes;
use crate::board::Board;
use crate::model::{Clock, Key, Keyboard, Motion, Popups, Settings};
use crate::ui::Memory;
use crate::ui::theme::Screen;
use bevy::input::common_conditions::input_just_pressed;
use bevy::prelude::*;
use bevy::render::{render_resource::PollType, renderer::RenderDevice};
use queens_present::Named;
use serde_json::{Map, json};

pub fn add_to(app: &mut App, publish: impl Fn(&str) + Send + Sync + 'static) {
    let (mut frames, mut replayed) = (0, Vec::new());
    let report = move |(modes, settings, popups): (Res<Modes>, Res<Settings>, Res<Popups>),
                       (screen, memory, boards): (If<Res<Screen>>, Res<Memory>, Query<&Board>),
                       (clock, keyboard): (Res<Clock>, Res<Keyboard>)| {
        let Some(Board { frame, .. }) = boards.iter().find(|board| board.index == 0) else {
            return;
        };
        let (context, playhead, view) = (&screen.0.0, &frame.playhead, modes.view(&settings).0);
        let in_pixels = |(name, rect): &(String, bevy_egui::egui::Rect)| {
            let rect = *rect * context.pixels_per_point();
            (name.clone(), json!([rect.left(), rect.top(), rect.width(), rect.height()]))
        };
        frames += 1;
        // A replay's boards pass too quickly to be waited for, so they are kept.
        replayed.extend(playhead.is_replaying.then(|| frame.board.queens.to_string()));
        replayed.dedup();
        let state = json!({
            "frames": frames,
            "at-rest": clock.is_at_rest() && !context.has_requested_repaint(),
            "step": playhead.now.step(),
            "solutions": playhead.now.counters().solutions,
            "total": frame.total,
            "done": playhead.now.is_done(),
            "paused": playhead.motion == Motion::Paused,
            "replaying": playhead.is_replaying,
            "replayed": replayed,
            "selection": playhead.selection,
            "help": popups.shows_help,
            "blank": popups.is_blank,
            "typing": matches!(*keyboard, Keyboard::Editor(_)),
            "focus": memory.focused,
            "tree-zoom": memory.run.tree_zoom,
            "notices": Vec::from_iter(popups.notices.iter().map(|notice| notice.phrase.id)),
            "queens": frame.board.queens.to_string(),
            "sentence": frame.sentence,
            "mode": modes.name.name(),
            "scene": view.scene,
            "link": modes.link(&settings),
            "signs": Vec::from_iter(frame.board.signs.iter().map(|(mark, at)| format!("{} {at}", mark.name()))),
            "activity": modes.mode.report(),
            "settings": Map::from_iter(Key::ALL.iter().map(|key| (key.name().into(), view.get(*key)))),
            "targets": Map::from_iter(memory.targets.iter().map(in_pixels)),
        });
        publish(&state.to_string());
    };
    app.add_systems(Last, (report, lose_device.run_if(input_just_pressed(KeyCode::Pause))));
}

/// Nothing else lets a test take the graphics device away.
fn lose_device(device: Res<RenderDevice>, mut clock: ResMut<Clock>) {
    device.wgpu_device().destroy();
    // wgpu reports the loss only once the device's last work has been collected.
    _ = device.poll(PollType::wait_indefinitely());
    clock.stay_awake();
}
