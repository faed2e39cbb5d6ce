//! Moves the playheads with time, and feeds the boards with events and frames.

use super::modes::Modes;
use crate::board::{Frames, SolverEvent};
use crate::model::{Appearance, Clock, Command, Popups, Settings};
use bevy::prelude::*;

pub fn feed(
    (mut modes, mut popups): (ResMut<Modes>, ResMut<Popups>),
    (settings, appearance): (Res<Settings>, Res<Appearance>),
    mut clock: ResMut<Clock>,
    (mut events, mut commands): (MessageWriter<SolverEvent>, MessageWriter<Command>),
    mut frames: ResMut<Frames>,
) {
    let mut is_busy = modes.mode.update(&settings);
    for (board, player) in modes.mode.players().into_iter().enumerate() {
        is_busy |= player.pass_time(clock.delta, &settings);
        let news = player.take_news();
        let message = |(event, direction)| SolverEvent { board, event, direction };
        events.write_batch(news.events.into_iter().map(message));
        popups.notices.extend(news.notices);
    }
    is_busy |= commands.write_batch(modes.mode.take_commands()).count() > 0;
    if is_busy {
        clock.stay_awake();
    }
    frames.0 = modes.frames(&settings, &appearance.words);
}
