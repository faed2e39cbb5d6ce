//! Boards, as entities with sprites. Where a sprite rests follows from its board's frame; the
//! solver's events only say where it comes from.

mod animation;
mod effects;
mod entity;
mod geometry;
mod sprites;
mod staging;
mod textures;

#[cfg(test)]
pub use animation::Animated;
pub use effects::SolverEvent;
pub use entity::{Board, Frames};
pub use geometry::Geometry;
pub use staging::Staged;
pub use textures::Textures;

use crate::model::Stage;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let project = (entity::show_frames, textures::rasterise, sprites::place_sprites).chain();
    let animate = (effects::start_effects, animation::move_sprites, staging::stage_scenes).chain();
    app.add_message::<SolverEvent>().init_resource::<Frames>();
    app.register_required_components::<Board, Textures>();
    app.register_required_components::<Board, Staged>();
    app.add_systems(Update, (project.in_set(Stage::Project), animate.in_set(Stage::Animate)));
}
