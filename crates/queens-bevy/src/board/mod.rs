//! The board, as sprites. Each file casts some of them from the scene, and moves them on events.

pub mod actor;
pub mod celebration;
pub mod clash;
pub mod geometry;
pub mod overlays;
pub mod position;
pub mod queens;
pub mod textures;
pub mod trial;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<geometry::Geometry>().add_plugins((
        actor::plugin,
        textures::plugin,
        overlays::plugin,
        position::plugin,
        queens::plugin,
        trial::plugin,
        clash::plugin,
        celebration::plugin,
    ));
}
