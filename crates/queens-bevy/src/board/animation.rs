//! A sprite that has a place to rest, and may be on its way there. An animation that is dropped or
//! cut short cannot leave a wrong board.

use super::geometry::Geometry;
use super::textures::Textures;
use crate::model::Clock;
use bevy::prelude::*;
use queens_present::art::look::{self, Pose};

#[derive(Component)]
#[require(Sprite)]
pub struct Animated {
    pub rest: look::Sprite,
    /// Its place among the sprites of its role.
    pub index: usize,
    /// As it was last drawn.
    pub shown: Pose,
    /// Whether its place of rest changed in this frame.
    pub has_moved: bool,
    glide: Option<Glide>,
}

struct Glide {
    from: Pose,
    ease: EaseFunction,
    seconds: f32,
    /// Negative while it waits to begin.
    elapsed: f32,
}

impl Animated {
    pub fn new(rest: look::Sprite, index: usize) -> Self {
        Self { rest, index, shown: rest.pose.faded(0.0), has_moved: true, glide: None }
    }

    /// With no sprite, it is hidden where it last was.
    pub fn rest_as(&mut self, sprite: Option<look::Sprite>) {
        let rest = sprite.unwrap_or(look::Sprite { pose: self.rest.pose.faded(0.0), ..self.rest });
        self.has_moved = rest.pose != self.rest.pose;
        self.glide.take_if(|_| self.has_moved);
        self.rest = rest;
    }

    /// Comes to rest from `from`, in that many seconds.
    pub fn glide(&mut self, from: Pose, ease: EaseFunction, seconds: f32) {
        self.glide = (seconds > 0.0).then_some(Glide { from, ease, seconds, elapsed: 0.0 });
    }

    pub fn arrive(&mut self) {
        self.glide = None;
    }

    pub fn delay(&mut self, seconds: f32) {
        self.glide.iter_mut().for_each(|glide| glide.elapsed = -seconds);
    }
}

fn between(from: Pose, to: Pose, part: f32) -> Pose {
    let mix = |from, to| Vec2::from_array(from).lerp(Vec2::from_array(to), part).into();
    let (angle, opacity) = (from.angle.lerp(to.angle, part), from.opacity.lerp(to.opacity, part));
    let (at, size) = (mix(from.at, to.at), mix(from.size, to.size));
    Pose { at, size, angle, opacity: opacity.clamp(0.0, 1.0) }
}

pub fn move_sprites(
    boards: Query<(&Geometry, &Textures)>,
    mut sprites: Query<(&mut Animated, &mut Sprite, &mut Transform, &mut Visibility, &ChildOf)>,
    mut clock: ResMut<Clock>,
) {
    for (mut animated, mut sprite, mut transform, mut visibility, board) in &mut sprites {
        let Ok((geometry, textures)) = boards.get(board.parent()) else { continue };
        let Animated { rest, shown, glide, .. } = &mut *animated;
        glide.take_if(|glide| glide.elapsed >= glide.seconds);
        *shown = glide.as_mut().map_or(rest.pose, |glide| {
            let part = glide.ease.sample_clamped(glide.elapsed / glide.seconds);
            let has_begun = glide.elapsed >= 0.0;
            glide.elapsed += clock.delta;
            clock.stay_awake();
            if has_begun { between(glide.from, rest.pose, part) } else { rest.pose }
        });
        let is_seen = shown.opacity > 0.0;
        visibility.set_if_neq(if is_seen { Visibility::Visible } else { Visibility::Hidden });
        if !is_seen {
            continue;
        }
        // The camera's origin is the window's top left corner, and its y axis points up.
        let pixel = geometry.pixel(shown.at.into());
        transform.set_if_neq(Transform {
            translation: Vec3::new(pixel.x, -pixel.y, rest.layer as u8 as f32),
            rotation: Quat::from_rotation_z(-shown.angle),
            scale: (Vec2::from(shown.size) * geometry.cell).extend(1.0),
        });
        let (image, tint) = textures.of(rest.art);
        let color = tint.with_alpha(shown.opacity);
        if sprite.image != *image || sprite.color != color || sprite.custom_size.is_none() {
            let (image, custom_size) = (image.clone(), Some(Vec2::ONE));
            *sprite = Sprite { image, color, custom_size, ..default() };
        }
    }
}
