//! Gives each board the sprites that its frame calls for.

use super::animation::Animated;
use super::effects::extra_sprites;
use super::entity::{Board, SpritePool};
use super::geometry::Geometry;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use queens_core::Event;
use queens_present::art::Mark;
use queens_present::art::look::{self, Art, FRAME, Layer, Pose, Role};

pub fn place_sprites(
    mut boards: Query<(Entity, &Board, &Geometry, &mut SpritePool)>,
    mut sprites: Query<&mut Animated>,
    mut commands: Commands,
) {
    for (entity, board, geometry, mut pool) in &mut boards {
        let mut wanted: HashMap<Role, Vec<look::Sprite>> = default();
        for sprite in at_rest(board, geometry) {
            wanted.entry(sprite.role).or_default().push(sprite);
        }
        wanted.keys().for_each(|role| _ = pool.0.entry(*role).or_default());
        for (role, entities) in &mut pool.0 {
            let wanted = wanted.remove(role).unwrap_or_default();
            // The others stay, hidden, because their going is animated.
            if matches!(role, Role::Still | Role::Celebration) && entities.len() > wanted.len() {
                entities.drain(wanted.len()..).for_each(|spare| commands.entity(spare).despawn());
            }
            let mut existing = sprites.iter_many_mut(&*entities);
            while let Some(mut sprite) = existing.fetch_next() {
                let index = sprite.index;
                sprite.rest_as(wanted.get(index).copied());
            }
            for (index, sprite) in wanted.into_iter().enumerate().skip(entities.len()) {
                entities.push(commands.spawn((Animated::new(sprite, index), ChildOf(entity))).id());
            }
        }
    }
}

fn at_rest(board: &Board, geometry: &Geometry) -> Vec<look::Sprite> {
    // Marks that come and go would flash: at speed they are left out, and a clash waits to be lit.
    let (mut picture, is_rushing) = (board.frame.board.clone(), board.frame.is_rushing());
    picture.event = match picture.event {
        Some(Event::Clash(square, _)) if !board.is_lit => Some(Event::Try(square)),
        Some(Event::Solution { .. }) if !board.is_lit => None,
        Some(Event::Backtrack(_)) if is_rushing => None,
        event => event,
    };
    if board.is_too_fast() {
        (picture.signs, picture.conflicts) = default();
    }
    let mut sprites = board.look.sprites(&picture);
    sprites.retain(|sprite| !is_rushing || sprite.role != Role::Lane);
    for queen in sprites.iter_mut().filter(|sprite| sprite.art == Art::Queen) {
        queen.pose.at = board.turned(queen.pose.at.into()).into();
    }
    let n = board.look.size.get() as f32;
    let whole = Pose::at([n / 2.0; 2]).scaled(n + 2.0 * geometry.margin / geometry.cell.max(1.0));
    sprites.push(Art::Board(board.look.size, FRAME).sprite(Role::Still, Layer::Board, whole));
    let breakpoints = board.frame.playhead.breakpoints.iter();
    sprites.extend(breakpoints.map(|it| board.look.mark(Mark::Breakpoint, Layer::Signs, *it)));
    sprites.extend(
        extra_sprites(board).into_iter().chain(board.frame.overlays.sprites(board.look, &picture)),
    );
    sprites
}
