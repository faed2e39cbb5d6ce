//! The queens: one sprite for each column. A queen lands when she is placed, and rises when she is
//! lifted.

use super::actor::{Actor, Layer, Part, Pose, Troupe};
use super::textures::Picture;
use crate::Stage;
use crate::feed::SolverEvent;
use crate::scene::Scene;
use crate::session::Direction::{Backward, Forward};
use bevy::prelude::*;
use queens_core::{Event, Square};
use queens_present::art::{LIFTED_OPACITY, Mark, overhang};

#[derive(Component, Default)]
pub struct Queen;

#[derive(Component, Default)]
struct LiftSign;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((cast, cast_sign).in_set(Stage::Project), animate.in_set(Stage::Animate)),
    );
}

fn in_the_air(scene: &Scene, standing: Pose) -> Pose {
    let height = overhang(scene.size);
    standing.moved(Vec2::new(0.0, -height)).scaled(1.0 + height / 2.0)
}

fn lifted(scene: &Scene) -> Option<Square> {
    match scene.board.event {
        Some(Event::Backtrack(square)) if !scene.is_rushing && !scene.board.is_fixed(square) => {
            Some(square)
        }
        _ => None,
    }
}

fn cast(scene: Res<Scene>, mut queens: Troupe<Queen>) {
    let standing = scene
        .board
        .queens
        .squares()
        .map(|square| (square, Pose::at(scene.turned(scene.centre(square)))));
    let raised = lifted(&scene).map(|square| {
        (square, in_the_air(&scene, Pose::at(scene.centre(square))).faded(LIFTED_OPACITY))
    });
    // A fixed queen has a sprite of her own, which never moves.
    let mut poses = standing
        .chain(raised)
        .map(|(square, pose)| (!scene.board.is_fixed(square)).then_some(pose));
    let part =
        |_| Part { picture: Picture::Queen, layer: Layer::Queens, pose: poses.next().flatten() };
    queens.cast(scene.size.cols().map(part));
}

fn cast_sign(scene: Res<Scene>, mut sign: Troupe<LiftSign>) {
    let pose = lifted(&scene).map(|square| Pose::at(scene.centre(square)));
    sign.cast([Part { picture: Picture::Mark(Mark::Lift), layer: Layer::Signs, pose }]);
}

fn animate(
    mut events: MessageReader<SolverEvent>,
    scene: Res<Scene>,
    mut queens: Query<&mut Actor, With<Queen>>,
) {
    let Some(&SolverEvent { event, direction }) = events.read().last() else { return };
    for mut queen in &mut queens {
        let (shown, rest, seat) = (queen.shown, queen.rest, queen.seat);
        match (event, direction) {
            (Event::Place(square), Forward)
                if square.col.index() == seat && !scene.board.is_fixed(square) =>
            {
                queen.glide(
                    in_the_air(&scene, rest).scaled(1.2),
                    EaseFunction::BounceOut,
                    scene.beat * 1.2,
                );
            }
            (Event::Place(square), Backward)
                if square.col.index() == seat && !scene.board.is_fixed(square) =>
            {
                queen.rest = in_the_air(&scene, rest).scaled(1.2);
                queen.glide(shown, EaseFunction::QuadraticOut, scene.beat);
            }
            // She is rising, sinking back, or fading in or out of the air.
            _ if shown != rest && (shown.alpha > 0.0 || rest.alpha > 0.0) => {
                let from = if shown.alpha > 0.0 { shown } else { rest.faded(0.0) };
                queen.glide(from, EaseFunction::QuadraticOut, scene.beat);
            }
            _ => {}
        }
    }
}
