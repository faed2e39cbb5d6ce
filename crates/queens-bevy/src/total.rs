//! How many solutions the search will find, counted behind its back so that the window can say
//! "solution 3 of 14,200".

use crate::Stage;
use crate::clock::Clock;
use crate::session::Session;
use bevy::prelude::*;
use queens_core::{BackgroundCount, Content};

/// The most columns to fill. Each one more takes eight times as long, and this many already take
/// seconds on a core with no vector instructions, or in a browser between frames.
const LARGEST: usize = if cfg!(target_family = "wasm") { 16 } else { 18 };

#[derive(Resource, Default)]
pub struct Total {
    search_number: u64,
    counting: Option<BackgroundCount>,
    pub known: Option<u64>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Total>().add_systems(Update, count.in_set(Stage::Project));
}

fn count(session: Res<Session>, mut total: ResMut<Total>, mut clock: ResMut<Clock>) {
    let cursor = session.cursor();
    if total.search_number != session.search_number() {
        *total = Total { search_number: session.search_number(), ..default() };
    }
    let explored = session.playback().frontier();
    if explored.is_done() {
        (total.known, total.counting) = (Some(explored.counters().solutions), None);
    }
    // A board that is only being looked at costs nothing.
    if total.known.is_some() || cursor.step() == 0 {
        return;
    }
    let position = cursor.position();
    if position.size().get().saturating_sub(position.squares_with(Content::Queen).count())
        <= LARGEST
    {
        total.known =
            total.counting.get_or_insert_with(|| BackgroundCount::start(position.clone())).poll();
        if cursor.counters().solutions > 0 {
            clock.stay_awake();
        }
    }
}
