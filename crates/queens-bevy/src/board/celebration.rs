//! A solution: each queen gets a golden rosette, and sparkles fly from them in a wave.

use super::actor::{Actor, Layer, Part, Pose, Troupe};
use super::textures::Picture;
use crate::Stage;
use crate::scene::Scene;
use bevy::prelude::*;
use queens_core::Event;
use queens_present::art::Mark;
use std::f32::consts::TAU;

const SPARKLES_A_QUEEN: usize = 5;

#[derive(Component, Default)]
pub struct Rosette;

#[derive(Component, Default)]
struct Sparkle;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((cast_rosettes, cast_sparkles).in_set(Stage::Project), animate.in_set(Stage::Animate)),
    );
}

fn is_celebrating(scene: &Scene) -> bool {
    scene.is_lit && matches!(scene.board.event, Some(Event::Solution { .. }))
}

/// From a queen to where one of her sparkles dies out.
fn flight(seat: usize) -> Vec2 {
    Vec2::from_angle(seat as f32 * (TAU / SPARKLES_A_QUEEN as f32 + 0.13)) * 0.95
}

fn celebrants(scene: &Scene) -> impl Iterator<Item = Pose> {
    let squares = scene.board.queens.squares().filter(|_| is_celebrating(scene));
    squares.map(|square| Pose::at(scene.centre(square)))
}

fn cast_rosettes(scene: Res<Scene>, mut rosettes: Troupe<Rosette>) {
    let picture = Picture::Mark(Mark::Glory);
    rosettes.cast(celebrants(&scene).map(|home| Part {
        picture,
        layer: Layer::Halos,
        pose: Some(home.scaled(Mark::Glory.side(scene.size))),
    }));
}

fn cast_sparkles(scene: Res<Scene>, mut sparkles: Troupe<Sparkle>) {
    let homes = celebrants(&scene).flat_map(|home| [home; SPARKLES_A_QUEEN]);
    sparkles.cast(homes.enumerate().map(|(seat, home)| {
        let end = home.moved(flight(seat)).scaled(Mark::Sparkle.side(scene.size)).faded(0.0);
        Part { picture: Picture::Mark(Mark::Sparkle), layer: Layer::Flashes, pose: Some(end) }
    }));
}

fn animate(
    scene: Res<Scene>,
    mut rosettes: Query<&mut Actor, (With<Rosette>, Without<Sparkle>)>,
    mut sparkles: Query<&mut Actor, With<Sparkle>>,
) {
    if !(scene.was_just_lit && is_celebrating(&scene)) {
        return;
    }
    for mut rosette in &mut rosettes {
        let from = Pose { angle: -1.0, ..rosette.rest.scaled(0.2) };
        rosette.glide(from, EaseFunction::BackOut, scene.beat * 1.3);
    }
    for mut sparkle in &mut sparkles {
        let from =
            Pose { angle: -2.0, ..sparkle.rest.moved(-0.7 * flight(sparkle.seat)).faded(1.0) };
        let delay = scene.beat * sparkle.seat as f32 / (SPARKLES_A_QUEEN * scene.size.get()) as f32;
        sparkle.glide(from, EaseFunction::SineIn, scene.beat * 2.5).after(delay);
    }
}
