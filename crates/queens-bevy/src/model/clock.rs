//! Time for a program that sleeps whenever nothing changes, and the order of each update.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

/// A change takes a few frames to pass from a panel, through the sprites, to the screen.
const FRAMES_TO_SETTLE: u8 = 3;
const LONGEST_FRAME: f32 = 0.25;

/// The order of an update. The panels are drawn after it, and their commands open the next.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Keys become commands.
    Input,
    /// Commands are carried out.
    Commands,
    /// Time moves the playheads, their events become messages, and the mode makes its frames.
    Play,
    /// Each sprite's resting place is derived from its frame.
    Project,
    /// Messages set sprites in motion towards those places.
    Animate,
}

#[derive(Resource)]
pub struct Clock {
    /// Seconds since the last frame, or zero after a sleep.
    pub delta: f32,
    /// Seconds since the start, sleeps included.
    pub now: f64,
    frames_left: u8,
}

impl Clock {
    /// Asks for more frames. Whatever moves calls this on each frame.
    pub fn stay_awake(&mut self) {
        self.frames_left = FRAMES_TO_SETTLE;
    }

    pub fn is_at_rest(&self) -> bool {
        self.frames_left == 0
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<RequestRedraw>()
        .insert_resource(Clock { delta: 0.0, now: 0.0, frames_left: FRAMES_TO_SETTLE })
        .add_systems(PreUpdate, tick)
        .add_systems(Last, request_frame);
}

fn tick(time: Res<Time<Real>>, mut clock: ResMut<Clock>) {
    clock.delta = if clock.is_at_rest() { 0.0 } else { time.delta_secs().min(LONGEST_FRAME) };
    clock.now = time.elapsed_secs_f64();
    clock.frames_left = clock.frames_left.saturating_sub(1);
}

fn request_frame(clock: Res<Clock>, mut redraw: MessageWriter<RequestRedraw>) {
    if !clock.is_at_rest() {
        redraw.write(RequestRedraw);
    }
}
