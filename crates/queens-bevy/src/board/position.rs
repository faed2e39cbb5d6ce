//! What is on the board apart from the search's own queens: fixed or hand-placed queens, blocked
//! squares, lines between queens that attack each other, and signs.

use super::actor::{Layer, Part, Pose, Troupe};
use super::textures::Picture;
use crate::Stage;
use crate::scene::Scene;
use bevy::prelude::*;
use queens_core::Content;
use queens_present::art::Mark;

#[derive(Component, Default)]
pub struct FixedQueen;

#[derive(Component, Default)]
struct Marking;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (cast_queens, cast_markings).in_set(Stage::Project));
}

fn cast_queens(scene: Res<Scene>, mut queens: Troupe<FixedQueen>) {
    queens.cast(scene.board.position.squares_with(Content::Queen).map(|square| {
        let (layer, pose) = match scene.board.carried {
            Some((carried, at)) if carried == square => {
                (Layer::Flashes, Pose::at(at.into()).scaled(1.2))
            }
            _ => (Layer::Queens, Pose::at(scene.centre(square))),
        };
        Part { picture: Picture::Queen, layer, pose: Some(pose) }
    }));
}

fn cast_markings(scene: Res<Scene>, mut markings: Troupe<Marking>) {
    let board = &scene.board;
    let on = |mark, layer| {
        let scene = &scene;
        move |square| Part::mark(mark, layer, scene.centre(square))
    };
    let mut parts = Vec::from_iter(
        board.position.squares_with(Content::Blocked).map(on(Mark::Blocked, Layer::Halos)),
    );
    let locked = board.position.squares_with(Content::Queen).filter(|_| board.has_locks);
    parts.extend(locked.map(on(Mark::Lock, Layer::Signs)));
    // At speed, marks that come and go would flash.
    if !scene.is_rushing {
        let layer = |mark| if mark == Mark::Attacker { Layer::Halos } else { Layer::Signs };
        parts.extend(board.signs.iter().map(|(mark, square)| on(*mark, layer(*mark))(*square)));
        let mut attackers = Vec::new();
        for conflict in &board.conflicts {
            let [from, to] = conflict.queens.map(|queen| scene.centre(queen));
            let size = Vec2::new(from.distance(to), Mark::Beam.side(scene.size));
            let pose =
                Some(Pose { size, angle: (to - from).to_angle(), ..Pose::at(from.midpoint(to)) });
            parts.push(Part { picture: Picture::Mark(Mark::Beam), layer: Layer::Beam, pose });
            for queen in conflict.queens {
                if !attackers.contains(&queen) {
                    attackers.push(queen);
                }
            }
        }
        parts.extend(attackers.into_iter().map(on(Mark::Attacker, Layer::Halos)));
    }
    markings.cast(parts);
}
