//! What the board shows in this frame, and how much motion and flashing it may use.

use crate::clock::Clock;
use crate::session::Session;
use crate::settings::{Settings, Switch};
use crate::{Stage, feed};
use bevy::prelude::*;
use queens_core::{Event, Queens, Size, Square, Symmetry};
use queens_present::Fill;
use queens_present::art::Tableau;
use std::f32::consts::{FRAC_PI_2, PI};

/// Steps a second above which no one can follow single steps, and their effects are left out.
const FASTEST_FOLLOWED: f32 = 12.0;
/// Seconds. More than three flashes a second can bring on a seizure (WCAG 2, criterion 2.3.1).
const FLASH_GAP: f64 = 0.34;
const LONGEST_MOVE: f32 = 0.32;

#[derive(Resource)]
pub struct Scene {
    pub size: Size,
    pub fill: Fill,
    pub board: Tableau,
    /// Whether steps pass too quickly to follow.
    pub is_rushing: bool,
    /// The seconds that one step's animation may take.
    pub beat: f32,
    /// Whether this clash or solution is shown as one. That is a flash, so it may have to wait.
    pub is_lit: bool,
    pub was_just_lit: bool,
    /// A turn or flip as it looks on screen, and its progress.
    pub turn: Option<(Symmetry, f32)>,
    last_flash: f64,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Scene {
        size: Size::default(),
        fill: Fill::default(),
        board: Tableau::new(Size::default().into(), Queens::EMPTY, None),
        is_rushing: false,
        beat: 0.0,
        is_lit: false,
        was_just_lit: false,
        turn: None,
        last_flash: f64::MIN,
    })
    .add_systems(Update, derive.in_set(Stage::Ingest).after(feed::feed));
}

fn derive(
    session: Res<Session>,
    settings: Res<Settings>,
    mut scene: ResMut<Scene>,
    mut clock: ResMut<Clock>,
) {
    let (board, interlude, steps_a_second) =
        (session.tableau(), session.interlude(), session.speed(&settings));
    let event = board.event;
    let is_rushing = steps_a_second > FASTEST_FOLLOWED;
    let moves = !is_rushing && (settings.is_on(Switch::Animate) || interlude.is_some());

    let wants_light =
        !is_rushing && matches!(event, Some(Event::Clash(..) | Event::Solution { .. }));
    let stays_lit = wants_light && scene.is_lit && scene.board.event == event;
    let lights = wants_light && !stays_lit && clock.now - scene.last_flash >= FLASH_GAP;
    if wants_light && !stays_lit {
        clock.stay_awake();
    }
    let fill = settings.fill();
    *scene = Scene {
        size: board.position.size(),
        fill,
        board,
        is_rushing,
        beat: if moves { LONGEST_MOVE.min(0.8 / steps_a_second) } else { 0.0 },
        is_lit: stays_lit || lights,
        was_just_lit: lights,
        turn: interlude.and_then(|i| i.turn()).map(|(symmetry, part)| (fill.show(symmetry), part)),
        last_flash: if lights { clock.now } else { scene.last_flash },
    };
}

impl Scene {
    /// The middle of a square, in squares across and down from the board's top left corner.
    pub fn centre(&self, square: Square) -> Vec2 {
        Vec2::from(self.fill.orient(square.col.index() as f32, square.row.index() as f32)) + 0.5
    }

    /// The way in which the trial piece moves.
    pub fn onward(&self) -> Vec2 {
        self.fill.orient(0.0, 1.0).into()
    }

    /// Where a point of the board has got to in the turn or flip under way.
    pub fn turned(&self, point: Vec2) -> Vec2 {
        let Some((symmetry, progress)) = self.turn else { return point };
        let progress = EaseFunction::SmoothStep.sample_clamped(progress);
        let middle = Vec2::splat(self.size.get() as f32 / 2.0);
        let offset = point - middle;
        let turn = |angle: f32| {
            // A square is wider on its corner, so it shrinks to stay on the board.
            let by = Vec2::from_angle(angle * progress);
            by.rotate(offset) / by.abs().element_sum()
        };
        let flip =
            |across: Vec2| offset - offset.project_onto(across) * (1.0 - (PI * progress).cos());
        middle
            + match symmetry {
                Symmetry::Identity => offset,
                Symmetry::QuarterTurn => turn(FRAC_PI_2),
                Symmetry::HalfTurn => turn(PI),
                Symmetry::ThreeQuarterTurn => turn(-FRAC_PI_2),
                Symmetry::FlipLeftRight => flip(Vec2::X),
                Symmetry::FlipTopBottom => flip(Vec2::Y),
                Symmetry::FlipDiagonal => flip(Vec2::new(1.0, -1.0)),
                Symmetry::FlipAntidiagonal => flip(Vec2::ONE),
            }
    }
}
