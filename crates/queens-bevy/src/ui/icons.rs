//! Icons, drawn as shapes so that they are sharp at any scale and need no font.

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Play,
    Pause,
    Reverse,
    Step,
    StepBack,
    NextSolution,
    PreviousSolution,
    Reset,
    Plus,
    Minus,
    Chevron,
    Fullscreen,
    Help,
    Copy,
    Export,
    Target,
    Cross,
    Star,
    Return,
    Enlarge,
    Shrink,
    Panels,
    More,
}

/// Draws in coordinates that run from -1 to 1.
struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    scale: Vec2,
    colour: Color32,
}

impl Pen<'_> {
    fn points(&self, points: &[(f32, f32)]) -> Vec<Pos2> {
        points.iter().map(|&(x, y)| self.centre + vec2(x, y) * self.scale).collect()
    }

    fn line(&self, points: &[(f32, f32)]) {
        self.painter
            .line(self.points(points), Stroke::new((self.scale.y * 0.25).max(1.3), self.colour));
    }

    fn fill(&self, points: &[(f32, f32)]) {
        let mut points = self.points(points);
        if self.scale.x < 0.0 {
            points.reverse();
        }
        self.painter.add(Shape::convex_polygon(points, self.colour, Stroke::NONE));
    }

    fn bar(&self, left: f32, right: f32) {
        self.fill(&[(left, -0.8), (right, -0.8), (right, 0.8), (left, 0.8)]);
    }

    fn arc(&self, (x, y): (f32, f32), radius: f32, from_degrees: f32, to_degrees: f32) {
        let angle = |part: u8| {
            (from_degrees + (to_degrees - from_degrees) * f32::from(part) / 20.0).to_radians()
        };
        let on_circle = |angle: f32| (x + radius * angle.cos(), y + radius * angle.sin());
        self.line(&(0..=20).map(angle).map(on_circle).collect::<Vec<_>>());
    }

    fn star(&self, x: f32, radius: f32) {
        let corner = |fifths: f32, radius: f32| {
            let angle = fifths * std::f32::consts::TAU / 5.0;
            (x + radius * angle.sin(), -radius * angle.cos())
        };
        // A star is not convex, but each point with the two notches opposite it is.
        for point in [0.0, 1.0, 2.0, 3.0, 4.0] {
            let notch = |offset: f32| corner(point + offset, 0.42 * radius);
            self.fill(&[corner(point, radius), notch(0.5), notch(2.5), notch(4.5)]);
        }
    }
}

impl Icon {
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let is_mirrored = matches!(self, Self::Reverse | Self::StepBack | Self::PreviousSolution);
        let scale = vec2(if is_mirrored { -0.5 } else { 0.5 }, 0.5) * size;
        let pen = Pen { painter, centre, scale, colour };
        match self {
            Self::Play | Self::Reverse => pen.fill(&[(-0.6, -0.85), (0.85, 0.0), (-0.6, 0.85)]),
            Self::Pause => {
                pen.bar(-0.65, -0.18);
                pen.bar(0.18, 0.65);
            }
            Self::Step | Self::StepBack => {
                pen.bar(-0.85, -0.5);
                pen.fill(&[(-0.2, -0.8), (0.95, 0.0), (-0.2, 0.8)]);
            }
            Self::NextSolution | Self::PreviousSolution => {
                pen.line(&[(-1.25, -0.55), (-0.7, 0.0), (-1.25, 0.55)]);
                pen.star(0.5, 0.95);
            }
            Self::Reset => {
                pen.arc((0.0, 0.0), 0.8, -130.0, 160.0);
                pen.fill(&[(-0.95, -1.0), (-0.15, -0.3), (-1.0, -0.15)]);
            }
            Self::Plus => {
                pen.line(&[(-0.7, 0.0), (0.7, 0.0)]);
                pen.line(&[(0.0, -0.7), (0.0, 0.7)]);
            }
            Self::Minus => pen.line(&[(-0.7, 0.0), (0.7, 0.0)]),
            Self::Chevron => pen.line(&[(-0.7, -0.3), (0.0, 0.4), (0.7, -0.3)]),
            Self::Fullscreen => {
                for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
                    pen.line(&[(0.3 * x, 0.8 * y), (0.85 * x, 0.8 * y), (0.85 * x, 0.25 * y)]);
                }
            }
            Self::Help => {
                pen.arc((0.0, -0.38), 0.47, -175.0, 70.0);
                pen.line(&[(0.2, 0.04), (0.0, 0.15), (0.0, 0.45)]);
                painter.circle_filled(centre + vec2(0.0, 0.85) * scale, 0.17 * scale.y, colour);
            }
            Self::Copy => {
                let start = [(0.0, -0.4)];
                pen.line(
                    &[&start[..], &[(0.8, -0.4), (0.8, 0.9), (-0.3, 0.9), (-0.3, -0.4)], &start]
                        .concat(),
                );
                pen.line(&[(-0.8, 0.45), (-0.8, -0.9), (0.35, -0.9)]);
            }
            Self::Export => {
                pen.line(&[(0.0, -0.9), (0.0, 0.35)]);
                pen.line(&[(-0.5, -0.15), (0.0, 0.35), (0.5, -0.15)]);
                pen.line(&[(-0.85, 0.3), (-0.85, 0.85), (0.85, 0.85), (0.85, 0.3)]);
            }
            Self::Target => {
                pen.arc((0.0, 0.0), 0.8, 0.0, 360.0);
                painter.circle_filled(centre, 0.32 * scale.y, colour);
            }
            Self::Cross => {
                pen.line(&[(-0.7, -0.7), (0.7, 0.7)]);
                pen.line(&[(-0.7, 0.7), (0.7, -0.7)]);
            }
            Self::Star => pen.star(0.0, 1.0),
            Self::Enlarge | Self::Shrink => {
                let (tip, tail) = if self == Self::Enlarge { (0.85, 0.2) } else { (0.2, 0.85) };
                for side in [1.0, -1.0] {
                    let (tip, tail) = (side * tip, side * tail);
                    pen.line(&[(tail, -tail), (tip, -tip)]);
                    pen.line(&[(tail, -tip), (tip, -tip), (tip, -tail)]);
                }
            }
            Self::Panels => {
                pen.line(&[
                    (0.0, -0.8),
                    (0.9, -0.8),
                    (0.9, 0.8),
                    (-0.9, 0.8),
                    (-0.9, -0.8),
                    (0.0, -0.8),
                    (0.0, 0.8),
                ]);
                pen.line(&[(0.0, 0.0), (0.9, 0.0)]);
            }
            Self::More => {
                for x in [-0.75, 0.0, 0.75] {
                    painter.circle_filled(centre + vec2(x, 0.0) * scale, 0.22 * scale.y, colour);
                }
            }
            Self::Return => {
                pen.line(&[(0.8, -0.7), (0.8, 0.3), (-0.7, 0.3)]);
                pen.line(&[(-0.25, -0.2), (-0.8, 0.3), (-0.25, 0.8)]);
            }
        }
    }
}
