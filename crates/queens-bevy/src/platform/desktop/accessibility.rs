//! Takes a screen reader's requests to the panels, which bevy_egui leaves undone, and reads the
//! system's wish for less motion.

use crate::model::{Clock, PanelInput, Stage};
use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::egui::Event;
use std::{thread, time::Duration};

const PATIENCE: Duration = Duration::from_millis(200);

pub fn wants_less_motion() -> bool {
    let preferences = mundy::Preferences::once_blocking(mundy::Interest::ReducedMotion, PATIENCE);
    preferences.is_some_and(|it| it.reduced_motion.is_reduce())
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (wake_for_readers, forward).in_set(Stage::Input));
}

fn forward(
    mut requests: MessageReader<ActionRequest>,
    mut input: ResMut<PanelInput>,
    mut clock: ResMut<Clock>,
) {
    for request in requests.read() {
        input.0.push(Event::AccessKitActionRequest(request.0.clone()));
        clock.stay_awake();
    }
}

/// Bevy sleeps through a reader's arrival and its requests, so a thread looks out for them.
fn wake_for_readers(
    (handlers, requested): (Res<WinitActionRequestHandlers>, Res<AccessibilityRequested>),
    (proxy, mut clock): (Res<EventLoopProxyWrapper>, ResMut<Clock>),
    mut has_begun: Local<bool>,
) {
    // Bevy takes requests from their queue at the end of a frame.
    if handlers.values().any(|queue| queue.lock().is_ok_and(|it| !it.is_empty())) {
        clock.stay_awake();
    }
    let Some(queue) = handlers.values().next().filter(|_| !*has_begun).cloned() else { return };
    let (requested, proxy, mut has_reader) = (requested.clone(), (**proxy).clone(), false);
    *has_begun = true;
    thread::spawn(move || {
        loop {
            thread::sleep(PATIENCE);
            let has_arrived = !std::mem::replace(&mut has_reader, requested.get()) && has_reader;
            if has_arrived || queue.lock().is_ok_and(|it| !it.is_empty()) {
                let _ = proxy.send_event(WinitUserEvent::WakeUp);
            }
        }
    });
}
