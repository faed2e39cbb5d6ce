//! Sets sprites moving on the solver's events: queens land and rise, the trial piece slides, a clash
//! flashes, and a solution sparkles.

use super::animation::Animated;
use super::entity::{Board, SpritePool};
use crate::model::Direction::{self, Backward, Forward};
use bevy::prelude::*;
use queens_core::{Col, Event, Square};
use queens_present::art::look::{self, Art, Layer, Pose, Role};
use queens_present::art::{Mark, Rgb};

const SPARKLES_A_QUEEN: usize = 5;

/// An event that has just happened or, going backward, has just been undone.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct SolverEvent {
    /// The [`Board::index`] of its board.
    pub board: usize,
    pub event: Event,
    pub direction: Direction,
}

type Latest = Option<(Event, Direction)>;

pub fn start_effects(
    mut events: MessageReader<SolverEvent>,
    boards: Query<(&Board, &SpritePool)>,
    mut sprites: Query<&mut Animated>,
) {
    let events: Vec<&SolverEvent> = events.read().collect();
    for (board, pool) in &boards {
        let mut own = events.iter().rev().filter(|it| it.board == board.index);
        let latest = own.next().map(|it| (it.event, it.direction));
        let is_only_event = own.next().is_none();
        let moving = pool.0.iter().filter(|(role, _)| **role != Role::Still);
        let mut sprites = sprites.iter_many_mut(moving.flat_map(|(_, entities)| entities));
        while let Some(mut sprite) = sprites.fetch_next() {
            match sprite.rest.role {
                Role::Queen(col) => move_queen(&mut sprite, board, latest, (col, is_only_event)),
                Role::Trial => move_trial(&mut sprite, board, latest),
                Role::Attack => draw_attack(&mut sprite, board, latest),
                Role::Celebration if board.was_just_lit => celebrate(&mut sprite, board),
                Role::Celebration | Role::Lane | Role::Still => {}
            }
        }
    }
}

/// Flashes and sparkles, which cannot be seen at rest and so are in no picture of a board.
pub fn extra_sprites(board: &Board) -> Vec<look::Sprite> {
    match board.frame.board.event.filter(|_| board.is_lit) {
        Some(Event::Clash(square, attack)) => flashes(board, [attack.attacker, square], 1.0).into(),
        Some(Event::Solution { queens, .. }) => {
            let homes = queens.squares().flat_map(|square| [square; SPARKLES_A_QUEEN]).enumerate();
            Vec::from_iter(homes.map(|(index, home)| {
                let at_home = board.look.mark(Mark::Sparkle, Layer::Flashes, home);
                let end = at_home.pose.moved(flight(index)).faded(0.0);
                at_home.art.sprite(Role::Celebration, at_home.layer, end)
            }))
        }
        _ => Vec::new(),
    }
}

/// Only the latest step moves a queen, so each is on her square by the next one.
fn move_queen(
    queen: &mut Animated,
    board: &Board,
    latest: Latest,
    (col, is_only_event): (Col, bool),
) {
    let (shown, rest) = (queen.shown, queen.rest.pose);
    let high = board.look.in_the_air(rest).scaled(1.2);
    match latest {
        Some((Event::Place(square), Forward)) if square.col == col => {
            queen.glide(high, EaseFunction::BounceOut, board.beat * 1.2);
        }
        Some((Event::Place(square), Backward)) if square.col == col => {
            queen.rest.pose = high;
            queen.glide(shown, EaseFunction::QuadraticOut, board.beat);
        }
        // She is rising, sinking back, or fading in or out of the air.
        Some(_) if queen.has_moved && is_only_event => {
            let from = if shown.opacity > 0.0 { shown } else { rest.faded(0.0) };
            queen.glide(from, EaseFunction::QuadraticOut, board.beat);
        }
        Some(_) => queen.arrive(),
        // A local search has moved her along her column.
        None if queen.has_moved && board.has_stepped && shown.opacity.min(rest.opacity) == 1.0 => {
            queen.glide(shown, EaseFunction::CubicInOut, board.beat);
        }
        None => {}
    }
}

fn move_trial(trial: &mut Animated, board: &Board, latest: Latest) {
    let Some((Event::Try(square), direction)) = latest else { return };
    let here = Pose::at(board.look.centre(square));
    let before = here.moved(board.look.fill.orient(0.0, -1.0));
    let from = match direction {
        _ if board.frame.board.is_fixed(square) => return,
        Forward if trial.shown.opacity > 0.0 => before,
        Forward => before.faded(0.0),
        Backward => {
            if trial.rest.pose.opacity == 0.0 {
                trial.rest.pose = before.faded(0.0);
            }
            here
        }
    };
    trial.glide(from, EaseFunction::CubicInOut, board.beat);
}

/// On both pieces, when the line of attack has covered that part of its way.
fn flashes(board: &Board, ends: [Square; 2], part: f32) -> [look::Sprite; 2] {
    let pose = |square| Pose::at(board.look.centre(square)).faded(0.75 * (1.0 - part));
    ends.map(|end| Art::Colour(Rgb([255; 3])).sprite(Role::Attack, Layer::Flashes, pose(end)))
}

fn draw_attack(sprite: &mut Animated, board: &Board, latest: Latest) {
    let index = sprite.index;
    let start =
        |ends| [&board.look.attack(ends, 0.0)[..], &flashes(board, ends, 0.0)].concat()[index].pose;
    match (latest, board.frame.board.event) {
        (_, Some(Event::Clash(square, attack))) if board.was_just_lit => {
            sprite.glide(start([attack.attacker, square]), EaseFunction::QuadraticOut, board.beat);
        }
        // Undone, the line draws back into the attacker.
        (Some((Event::Clash(square, attack), Backward)), _) if sprite.shown.opacity > 0.0 => {
            sprite.rest.pose = start([attack.attacker, square]).faded(0.0);
            sprite.glide(sprite.shown, EaseFunction::QuadraticIn, board.beat);
        }
        _ => {}
    }
}

/// From a queen to where one of her sparkles dies out.
fn flight(index: usize) -> Vec2 {
    Vec2::from_angle(index as f32 * (std::f32::consts::TAU / SPARKLES_A_QUEEN as f32 + 0.13)) * 0.95
}

/// Each queen's rosette opens, and sparkles fly from them in a wave.
fn celebrate(sprite: &mut Animated, board: &Board) {
    let (rest, n) = (sprite.rest.pose, board.look.size.get());
    let Some(sparkle) = sprite.index.checked_sub(n) else {
        let bud = Pose { angle: -1.0, ..rest.scaled(0.2) };
        return sprite.glide(bud, EaseFunction::BackOut, board.beat * 1.3);
    };
    let from = Pose { angle: -2.0, ..rest.moved(-0.7 * flight(sparkle)).faded(1.0) };
    sprite.glide(from, EaseFunction::SineIn, board.beat * 2.5);
    sprite.delay(board.beat * sparkle as f32 / (SPARKLES_A_QUEEN * n) as f32);
}
