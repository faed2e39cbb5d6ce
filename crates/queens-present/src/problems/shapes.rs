//! The shapes that the problems' pictures share, so that a choice looks the same in all of them.

use super::teaching::{Moment, Teaching};
use crate::art::look::{Area, Figure, Label, Point, Scene, along};
use crate::art::{Palette, Rgb};
use queens_core::Phase;

pub const CAPTION: f32 = 3.8;

/// What has become of a choice.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Idle,
    /// It is out of the way.
    Faint,
    Trying,
    Refused,
    Made,
    Solved,
}

impl Tone {
    /// Its fill, its edge and its text.
    pub fn colours(self, palette: Palette) -> [Rgb; 3] {
        let Palette { surface, text, accent, .. } = palette;
        let solid = |colour: Rgb| [colour, colour, colour.ink()];
        match self {
            Self::Idle => [surface.mix(text, 0.1), surface.mix(text, 0.45), text],
            Self::Faint => [surface, surface.mix(text, 0.25), palette.muted()],
            Self::Trying => [surface.mix(accent, 0.2), accent, text],
            Self::Refused => [surface.mix(palette.danger(), 0.25), palette.danger(), text],
            Self::Made => solid(accent),
            Self::Solved => solid(palette.success()),
        }
    }

    pub fn edge(self, palette: Palette) -> Rgb {
        self.colours(palette)[1]
    }

    fn thickness(self, size: f32) -> f32 {
        (size * if matches!(self, Self::Trying | Self::Refused) { 0.07 } else { 0.03 })
            .clamp(0.3f32.min(0.1 * size), 0.9)
    }
}

impl<T: Teaching> Moment<'_, T> {
    /// Of the choices that stand.
    pub fn standing_tone(&self) -> Tone {
        if self.phase == Phase::Solution { Tone::Solved } else { Tone::Made }
    }

    /// Of the choice that is being tried or has been refused.
    pub fn tried_tone(&self) -> Tone {
        if self.phase == Phase::Clash { Tone::Refused } else { Tone::Trying }
    }

    /// Covers the board's squares.
    pub fn backdrop(&self, scene: &mut Scene) {
        scene.piece("backdrop", 0).plate(Scene::WHOLE.inset(-0.45), 0.0, self.palette.surface);
    }

    pub fn caption(&self, figure: &mut Figure, id: &str, at: Point, room: f32) {
        figure.label(
            Label::new(self.words.get(id), at, CAPTION).left().bold().within(room),
            self.palette.muted(),
        );
    }
}

pub fn tile(figure: &mut Figure, area: Area, text: &str, tone: Tone, palette: Palette) {
    let ([fill, edge, ink], size) = (tone.colours(palette), area.width().min(area.height()));
    figure.plate(area, 0.18 * size, edge);
    figure.plate(area.inset(tone.thickness(size)), 0.18 * size - tone.thickness(size), fill);
    figure.label(
        Label::new(text, area.middle(), 0.55 * size).bold().within(0.84 * area.width()),
        ink,
    );
}

/// With the colours of [`Tone::colours`].
pub fn coin(
    figure: &mut Figure,
    at: Point,
    radius: f32,
    text: &str,
    tone: Tone,
    [fill, edge, ink]: [Rgb; 3],
) {
    figure.disc(at, radius, edge);
    figure.disc(at, radius - tone.thickness(2.0 * radius), fill);
    figure.label(Label::new(text, at, 1.15 * radius).bold().within(1.6 * radius), ink);
}

/// A refusal does not rest on colour alone.
pub fn cross(figure: &mut Figure, [x, y]: Point, radius: f32, palette: Palette) {
    figure.disc([x, y], radius * 1.15, palette.surface);
    figure.disc([x, y], radius, palette.danger());
    for slope in [0.45 * radius, -0.45 * radius] {
        figure.line(
            [[x - 0.45 * radius, y - slope], [x + 0.45 * radius, y + slope]],
            0.26 * radius,
            palette.danger().ink(),
        );
    }
}

pub fn distance(from: Point, to: Point) -> f32 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

/// It stops that far `short` of its end.
pub fn arrow(figure: &mut Figure, [from, to]: [Point; 2], short: f32, width: f32, colour: Rgb) {
    let length = distance(from, to).max(0.01);
    let [tip, neck] =
        [short, short + 2.6 * width].map(|back| along(from, to, (1.0 - back / length).max(0.0)));
    let side = [(from[1] - to[1]) / length * 1.5 * width, (to[0] - from[0]) / length * 1.5 * width];
    figure.line([from, along(neck, tip, 0.1)], width, colour);
    figure.polygon(
        [tip, [neck[0] + side[0], neck[1] + side[1]], [neck[0] - side[0], neck[1] - side[1]]],
        colour,
    );
}

/// `count` squares, nearly as large as fit up to `largest`, in rows in the middle of `room`.
pub fn slots(room: Area, count: usize, largest: f32) -> Vec<Area> {
    let pitch = |columns: usize| {
        (room.width() / columns as f32)
            .min(room.height() / count.div_ceil(columns) as f32)
            .min(largest)
    };
    // One row reads better than two that are a little larger.
    let best = (1..=count).map(pitch).fold(0.0, f32::max);
    let columns = (1..=count)
        .find(|columns| pitch(*columns) >= best)
        .filter(|_| pitch(count) < 0.85 * best)
        .unwrap_or(count.max(1));
    let columns = (columns..=count).rfind(|more| pitch(*more) >= pitch(columns)).unwrap_or(columns);
    let shape = [columns, count.div_ceil(columns)];
    let all = Area::around(room.middle(), shape.map(|cells| cells as f32 * pitch(columns)));
    (0..count).map(|index| all.tile(shape, index).inset(0.07 * pitch(columns))).collect()
}
