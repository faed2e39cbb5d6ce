//! The trial piece, which moves down its column, and the light on that column.

use super::actor::{Actor, Layer, Part, Pose, Troupe};
use super::textures::Picture;
use crate::Stage;
use crate::feed::SolverEvent;
use crate::scene::Scene;
use crate::session::Direction;
use bevy::prelude::*;
use queens_core::Event;
use queens_present::art::{self, Strip};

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
        Some(Event::Try(square) | Event::Clash(square, _)) if !scene.board.is_fixed(square) => {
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
    let in_hand = scene.board.square_in_hand().filter(|_| !scene.is_rushing);
    lane.cast(art::lane(scene.size).map(|Strip { middle, width, colour, opacity }| {
        let layer = if opacity < 1.0 { Layer::Lane } else { Layer::SquareMarks };
        let pose = in_hand.map(|square| Pose {
            size: scene.fill.orient(width, n).into(),
            ..Pose::at(scene.fill.orient(square.col.index() as f32 + middle, n / 2.0).into())
                .faded(opacity)
        });
        Part { picture: Picture::Flat(Srgba::from_u8_array_no_alpha(colour.0).into()), layer, pose }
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
    if scene.board.is_fixed(square) {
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
