//! A board on screen: its frame, and how much motion and flashing it may use.

use super::geometry::Geometry;
use crate::model::{Clock, Frame, Settings, Switch};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use queens_core::{Event, Path, Phase, Symmetry};
use queens_present::art::look::{BoardLook, Role};
use std::f32::consts::{FRAC_PI_2, PI};

/// Seconds. More than three flashes a second can bring on a seizure (WCAG 2, criterion 2.3.1).
const FLASH_GAP: f64 = 0.34;
const LONGEST_MOVE: f32 = 0.32;

/// What to show next. Each frame gets a board.
#[derive(Resource, Default)]
pub struct Frames(pub Vec<Frame>);

#[derive(Component)]
#[require(Geometry, SpritePool, Transform, Visibility)]
pub struct Board {
    /// Its place among the boards. The panels are about the first.
    pub index: usize,
    pub frame: Frame,
    pub look: BoardLook,
    /// The seconds that one step's animation may take.
    pub beat: f32,
    /// Whether this clash or solution is shown as one. That is a flash, so it may have to wait.
    pub is_lit: bool,
    pub was_just_lit: bool,
    /// Whether its run has just gone one step, either way.
    pub has_stepped: bool,
    /// When its step last changed, and whether that was so soon after the change before that marks
    /// which come and go would flash.
    changed_at: f64,
    is_hurried: bool,
}

/// A board's sprites, which are used again from step to step.
#[derive(Component, Default)]
pub struct SpritePool(pub HashMap<Role, Vec<Entity>>);

/// A clash or a solution, and what tells it from the next.
fn flash_of(frame: &Frame) -> Option<(Option<Event>, Path)> {
    match (&frame.search, frame.board.event) {
        (Some(search), _) => matches!(search.phase(), Phase::Clash | Phase::Solution)
            .then(|| (None, search.progress().path())),
        (None, event) => matches!(event, Some(Event::Clash(..) | Event::Solution { .. }))
            .then_some((event, Path::EMPTY)),
    }
}

pub fn show_frames(
    mut frames: ResMut<Frames>,
    mut boards: Query<(Entity, &mut Board)>,
    (settings, mut clock): (Res<Settings>, ResMut<Clock>),
    mut next_flash: Local<f64>,
    mut commands: Commands,
) {
    // Boards that light up together make one flash.
    let (count, may_flash) = (frames.0.len(), clock.now >= *next_flash);
    for (index, frame) in frames.0.drain(..).enumerate() {
        let before = boards.iter_mut().map(|(_, board)| board).find(|board| board.index == index);
        let (flash, is_followed) = (flash_of(&frame), !frame.is_rushing());
        let wants_light = is_followed && flash.is_some();
        let stays_lit = before.as_ref().is_some_and(|it| it.is_lit && flash_of(&it.frame) == flash);
        let was_just_lit = wants_light && !stays_lit && may_flash;
        if wants_light && !stays_lit {
            clock.stay_awake();
        }
        if was_just_lit {
            *next_flash = clock.now + FLASH_GAP;
        }
        let moves = is_followed && (settings.is_on(Switch::Animate) || frame.playhead.is_replaying);
        let beat = LONGEST_MOVE.min(0.8 / frame.playhead.speed);
        // A move that would get only one frame would show only where it comes from.
        let has_time = beat > 2.0 * clock.delta && !settings.is_on(Switch::ReduceMotion);
        let beat = if moves && has_time { beat } else { 0.0 };
        let look = BoardLook { size: frame.board.position.size(), fill: settings.fill() };
        let is_lit = wants_light && (stays_lit || may_flash);
        let place = |it: &Frame| (it.playhead.run_number, it.playhead.now.step());
        let moved = before.as_ref().map(|it| [place(&it.frame), place(&frame)]);
        let has_stepped =
            moved.is_some_and(|[from, to]| from.0 == to.0 && from.1.abs_diff(to.1) == 1);
        let (changed_at, was_hurried) =
            before.as_ref().map_or((f64::MIN, false), |it| (it.changed_at, it.is_hurried));
        let (changed_at, is_hurried) = match moved {
            // Coming and going takes two steps.
            Some([from, to]) if from != to => (clock.now, clock.now - changed_at < FLASH_GAP / 2.0),
            _ => (changed_at, was_hurried && clock.now - changed_at < FLASH_GAP / 2.0),
        };
        if is_hurried && frame.overlays.may_flash {
            clock.stay_awake();
        }
        let board = Board {
            index,
            frame,
            look,
            beat,
            is_lit,
            was_just_lit,
            has_stepped,
            changed_at,
            is_hurried,
        };
        match before {
            Some(mut before) => *before = board,
            None => _ = commands.spawn(board),
        }
    }
    for (spare, _) in boards.iter().filter(|(_, board)| board.index >= count) {
        commands.entity(spare).despawn();
    }
}

impl Board {
    /// Whether marks that come and go must be left out, lest they strobe.
    pub fn is_too_fast(&self) -> bool {
        self.frame.is_rushing() || (self.is_hurried && self.frame.overlays.may_flash)
    }

    /// A turn or flip under way, as it looks on screen, and its progress.
    pub fn turn(&self) -> Option<(Symmetry, f32)> {
        let (symmetry, part) = self.frame.playhead.turn?;
        (part < 1.0).then(|| (self.look.fill.show(symmetry), part))
    }

    /// Where a point of the board has got to in the turn or flip under way.
    pub fn turned(&self, point: Vec2) -> Vec2 {
        let Some((symmetry, progress)) = self.turn() else { return point };
        let progress = EaseFunction::SmoothStep.sample_clamped(progress);
        let middle = Vec2::splat(self.look.size.get() as f32 / 2.0);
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
