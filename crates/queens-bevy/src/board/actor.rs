//! A sprite that has a place to rest, and may be on its way there.
//!
//! The resting place always follows from the cursor. An animation only says where the sprite comes
//! from, so one that is dropped or cut short cannot leave a wrong board.

use super::geometry::Geometry;
use super::textures::{Picture, Textures};
use crate::Stage;
use crate::clock::Clock;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use queens_present::art::Mark;

/// Lengths are in squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Vec2,
    pub size: Vec2,
    /// Clockwise, in radians.
    pub angle: f32,
    pub alpha: f32,
}

impl Pose {
    pub fn at(at: Vec2) -> Self {
        Self { at, size: Vec2::ONE, angle: 0.0, alpha: 1.0 }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { size: self.size * factor, ..self }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { at: self.at + by, ..self }
    }

    pub fn faded(self, alpha: f32) -> Self {
        Self { alpha, ..self }
    }

    fn towards(self, other: Self, part: f32) -> Self {
        Self {
            at: self.at.lerp(other.at, part),
            size: self.size.lerp(other.size, part),
            angle: self.angle.lerp(other.angle, part),
            alpha: self.alpha.lerp(other.alpha, part).clamp(0.0, 1.0),
        }
    }
}

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    Board,
    Wash,
    Lane,
    SquareMarks,
    Halos,
    Beam,
    Queens,
    Trial,
    Signs,
    Flashes,
}

/// What one sprite should be. With no pose it is hidden where it last was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub picture: Picture,
    pub layer: Layer,
    pub pose: Option<Pose>,
}

impl Part {
    pub fn mark(mark: Mark, layer: Layer, at: Vec2) -> Self {
        Self { picture: Picture::Mark(mark), layer, pose: Some(Pose::at(at)) }
    }
}

#[derive(Component)]
#[require(Sprite)]
pub struct Actor {
    /// Its place in its troupe.
    pub seat: usize,
    pub picture: Picture,
    layer: Layer,
    pub rest: Pose,
    /// As it was last drawn.
    pub shown: Pose,
    glide: Option<Glide>,
}

struct Glide {
    from: Pose,
    ease: EaseFunction,
    seconds: f32,
    /// Negative while it waits to begin.
    elapsed: f32,
}

impl Actor {
    /// Comes to rest from `from`, in that many seconds.
    pub fn glide(&mut self, from: Pose, ease: EaseFunction, seconds: f32) -> &mut Self {
        self.glide = (seconds > 0.0).then_some(Glide { from, ease, seconds, elapsed: 0.0 });
        self
    }

    pub fn after(&mut self, delay: f32) {
        if let Some(glide) = &mut self.glide {
            glide.elapsed = -delay;
        }
    }

    fn take(&mut self, part: Part) {
        let rest = part.pose.unwrap_or(self.rest.faded(0.0));
        if rest != self.rest {
            self.glide = None;
        }
        (self.picture, self.layer, self.rest) = (part.picture, part.layer, rest);
    }
}

/// The actors that are marked with `Role`.
#[derive(SystemParam)]
pub struct Troupe<'w, 's, Role: Component> {
    commands: Commands<'w, 's>,
    actors: Query<'w, 's, (Entity, &'static mut Actor), With<Role>>,
}

impl<Role: Component + Default> Troupe<'_, '_, Role> {
    /// Gives out `parts` by seat, spawning and despawning actors to match.
    pub fn cast(&mut self, parts: impl IntoIterator<Item = Part>) {
        let parts: Vec<Part> = parts.into_iter().collect();
        for (entity, mut actor) in &mut self.actors {
            match parts.get(actor.seat) {
                Some(part) => actor.take(*part),
                None => self.commands.entity(entity).despawn(),
            }
        }
        for (seat, part) in parts.iter().enumerate().skip(self.actors.count()) {
            let Part { picture, layer, pose } = *part;
            let rest = pose.unwrap_or(Pose::at(Vec2::ZERO).faded(0.0));
            let actor = Actor { seat, picture, layer, rest, shown: rest.faded(0.0), glide: None };
            self.commands.spawn((Role::default(), actor));
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, move_sprites.after(Stage::Animate));
}

fn move_sprites(
    mut actors: Query<(&mut Actor, &mut Sprite, &mut Transform, &mut Visibility)>,
    geometry: Res<Geometry>,
    textures: Res<Textures>,
    mut clock: ResMut<Clock>,
) {
    for (mut actor, mut sprite, mut transform, mut visibility) in &mut actors {
        let Actor { picture, layer, rest, shown, glide, .. } = &mut *actor;
        glide.take_if(|glide| glide.elapsed >= glide.seconds);
        *shown = glide.as_mut().map_or(*rest, |glide| {
            let part = glide.ease.sample_clamped(glide.elapsed / glide.seconds);
            let has_begun = glide.elapsed >= 0.0;
            glide.elapsed += clock.delta;
            clock.stay_awake();
            if has_begun { glide.from.towards(*rest, part) } else { *rest }
        });
        let is_seen = shown.alpha > 0.0;
        visibility.set_if_neq(if is_seen { Visibility::Visible } else { Visibility::Hidden });
        if !is_seen {
            continue;
        }
        // The camera's origin is the window's top left corner, and its y axis points up.
        let pixel = geometry.pixel(shown.at);
        transform.set_if_neq(Transform {
            translation: Vec3::new(pixel.x, -pixel.y, *layer as u8 as f32),
            rotation: Quat::from_rotation_z(-shown.angle),
            scale: (shown.size * geometry.cell).extend(1.0),
        });
        let (image, tint) = textures.of(*picture);
        let color = tint.with_alpha(shown.alpha);
        if sprite.image != *image || sprite.color != color || sprite.custom_size.is_none() {
            *sprite =
                Sprite { image: image.clone(), color, custom_size: Some(Vec2::ONE), ..default() };
        }
    }
}
