//! A clash: both pieces flash once, and the line of attack is drawn between them.

use super::actor::{Actor, Layer, Part, Pose, Troupe};
use super::textures::Picture;
use crate::Stage;
use crate::feed::SolverEvent;
use crate::scene::Scene;
use crate::session::Direction;
use bevy::prelude::*;
use queens_core::{Attack, Event, Square};
use queens_present::art::{ARROW_GAP, Mark};

#[derive(Component, Default)]
pub struct Clash;

const FLASH: Picture = Picture::Flat(Color::WHITE);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (cast.in_set(Stage::Project), animate.in_set(Stage::Animate)));
}

/// The poses of the attacker's mark, the line, its head and the two flashes, when the line has
/// covered that part of its way.
fn poses(scene: &Scene, square: Square, attack: Attack, part: f32) -> [Pose; 5] {
    let (source, target) = (scene.centre(attack.attacker), scene.centre(square));
    let (way, angle) = ((target - source).normalize(), (target - source).to_angle());
    let tip = source.lerp(target - way * ARROW_GAP, part);
    let size = Vec2::new(source.distance(tip), Mark::Beam.side(scene.size));
    [
        Pose::at(source).faded(part),
        Pose { size, angle, ..Pose::at(source.midpoint(tip)) },
        Pose { angle, ..Pose::at(tip).scaled(Mark::Arrowhead.side(scene.size)).faded(part) },
        Pose::at(source).faded(0.75 * (1.0 - part)),
        Pose::at(target).faded(0.75 * (1.0 - part)),
    ]
}

fn cast(scene: Res<Scene>, mut troupe: Troupe<Clash>) {
    let poses = match scene.board.event {
        Some(Event::Clash(square, attack)) if scene.is_lit => {
            Some(poses(&scene, square, attack, 1.0))
        }
        _ => None,
    };
    let parts = [
        (Picture::Mark(Mark::Attacker), Layer::Halos),
        (Picture::Mark(Mark::Beam), Layer::Beam),
        (Picture::Mark(Mark::Arrowhead), Layer::Signs),
        (FLASH, Layer::Flashes),
        (FLASH, Layer::Flashes),
    ];
    troupe.cast(parts.into_iter().enumerate().map(|(seat, (picture, layer))| Part {
        picture,
        layer,
        pose: poses.map(|poses| poses[seat]),
    }));
}

fn animate(
    mut events: MessageReader<SolverEvent>,
    scene: Res<Scene>,
    mut actors: Query<&mut Actor, With<Clash>>,
) {
    let latest = events.read().last().map(|message| (message.event, message.direction));
    for mut actor in &mut actors {
        let (seat, shown) = (actor.seat, actor.shown);
        match (latest, scene.board.event) {
            (_, Some(Event::Clash(square, attack))) if scene.was_just_lit => {
                let from = poses(&scene, square, attack, 0.0)[seat];
                actor.glide(from, EaseFunction::QuadraticOut, scene.beat);
            }
            // Undone, the line draws back into the attacker.
            (Some((Event::Clash(square, attack), Direction::Backward)), _) if shown.alpha > 0.0 => {
                actor.rest = poses(&scene, square, attack, 0.0)[seat].faded(0.0);
                actor.glide(shown, EaseFunction::QuadraticIn, scene.beat);
            }
            _ => {}
        }
    }
}
