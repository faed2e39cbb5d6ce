//! The trial piece, which moves down its column, and the light on that column.

use super::actor::{Actor, Layer, Part, Pose, Troupe};
use super::textures::Picture;
use crate::Stage;
use crate::feed::SolverEvent;
use crate::scene::Scene;
use crate::session::Direction;
use bevy::prelude::*;
use queens_core::Event;

#[derive(Component, Default)]
pub struct Trial;

#[derive(Component, Default)]
struct Lane;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((cast, cast_lane).in_set(Stage::Project), animate.in_set(Stage::Animate)),
    );
}

fn cast(scene: Res<Scene>, mut trial: Troupe<Trial>) {
    let tried = match scene.board.event {
        Some(Event::Try(square) | Event::Clash(square, _)) if !scene.is_fixed(square) => {
            Some(square)
        }
        _ => None,
    };
    trial.cast([Part {
        picture: if scene.is_lit && tried.is_some() { Picture::Clash } else { Picture::Trial },
        layer: Layer::Trial,
        pose: tried.map(|square| Pose::at(scene.centre(square))),
    }]);
}

fn cast_lane(scene: Res<Scene>, mut lane: Troupe<Lane>) {
    let n = scene.size.get() as f32;
    let in_hand = scene.square_in_hand().filter(|_| !scene.is_rushing);
    let rail = 0.045 * (n / 8.0).sqrt();
    // A faint wash between two rails; dark under light, so that they show on any square.
    let (light, dark) = (Color::srgb(1.0, 0.8, 0.45), Color::BLACK);
    let strips = [
        (0.5, 1.0, light, 0.05, Layer::Lane),
        (0.0, 1.8 * rail, dark, 0.7, Layer::Lane),
        (1.0, 1.8 * rail, dark, 0.7, Layer::Lane),
        (0.0, rail, light, 1.0, Layer::SquareMarks),
        (1.0, rail, light, 1.0, Layer::SquareMarks),
    ];
    lane.cast(strips.map(|(offset, width, colour, alpha, layer)| {
        let pose = in_hand.map(|square| Pose {
            size: scene.fill.orient(width, n).into(),
            ..Pose::at(scene.fill.orient(square.col.index() as f32 + offset, n / 2.0).into())
                .faded(alpha)
        });
        Part { picture: Picture::Flat(colour), layer, pose }
    }));
}

fn animate(
    mut events: MessageReader<SolverEvent>,
    scene: Res<Scene>,
    mut trial: Single<&mut Actor, With<Trial>>,
) {
    let Some(&SolverEvent { event: Event::Try(square), direction }) = events.read().last() else {
        return;
    };
    if scene.is_fixed(square) {
        return;
    }
    let here = Pose::at(scene.centre(square));
    let before = here.moved(-scene.onward());
    let from = match direction {
        Direction::Forward if trial.shown.alpha > 0.0 => before,
        Direction::Forward => before.faded(0.0),
        Direction::Backward => {
            if trial.rest.alpha == 0.0 {
                trial.rest = before.faded(0.0);
            }
            here
        }
    };
    trial.glide(from, EaseFunction::CubicInOut, scene.beat);
}
