//! Moves the playhead with time, and passes the solver's events on as messages.

use crate::Stage;
use crate::clock::Clock;
use crate::session::{Direction, Session};
use crate::settings::Settings;
use bevy::prelude::*;
use queens_core::Event;

/// An event that has just happened or, going backward, has just been undone.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct SolverEvent {
    pub event: Event,
    pub direction: Direction,
}

pub fn plugin(app: &mut App) {
    app.add_message::<SolverEvent>().add_systems(Update, feed.in_set(Stage::Ingest));
}

pub fn feed(
    mut session: ResMut<Session>,
    mut clock: ResMut<Clock>,
    settings: Res<Settings>,
    mut events: MessageWriter<SolverEvent>,
) {
    if session.pass_time(clock.delta, &settings) {
        clock.stay_awake();
    }
    events.write_batch(session.happened.drain(..));
}
