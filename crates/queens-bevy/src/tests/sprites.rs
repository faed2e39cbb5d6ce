//! The sprites always match the cursor, and never flash too often.

use super::*;
use crate::board::{Animated, Geometry};
use bevy::prelude::{IVec2, Transform, Vec2Swizzles, Vec3Swizzles, Visibility};
use bevy::time::TimeUpdateStrategy;
use queens_core::{Algorithm, Cursor, Event, Jump, Run, Symmetry};
use queens_present::art::Mark;
use queens_present::art::look::{Art, Role};
use std::time::Duration;

pub fn random_command(random: &mut fastrand::Rng, size: Size) -> Command {
    use Jump::*;
    let direction = if random.u8(..3) == 0 { Backward } else { Forward };
    let jumps = [NextSolution, PreviousSolution, NextBacktrack, PreviousBacktrack, Over, Out];
    match random.u8(..21) {
        0..=2 => Play(direction).into(),
        3..=6 => Step(direction).into(),
        7 => Seek(Goal::Step(random.u64(..3_000))).into(),
        8 | 9 => PlayerCommand::Jump(random.choice(jumps).unwrap()).into(),
        10 => Set::SetSpeed(2_f32.powi(random.i32(0..16))).into(),
        11 => Set::Method(None).into(),
        12 | 13 => Set::Toggle(*random.choice(Switch::ALL).unwrap()).into(),
        14 => set_size(random.usize(1..=9)).into(),
        15 => ToggleBreakpoint(size.squares().nth(random.usize(..size.get().pow(2)))).into(),
        16 => random.choice([ReplaySelected, PlayerCommand::Transform(None)]).unwrap().into(),
        17 => MoveSelection(direction).into(),
        18 => random.choice([Set::Pieces(None), Set::Language(None)]).unwrap().into(),
        19 => WindowCommand::Escape.into(),
        _ => PositionCommand::Reset.into(),
    }
}

impl Headless {
    /// Where the sprites with that art will rest, fully visible, from left to right.
    fn resting(&mut self, art: Art) -> Vec<Vec2> {
        let world = self.app.world_mut();
        let all = world.query::<&Animated>().iter(world).map(|it| it.rest).collect::<Vec<_>>();
        let seen = all.iter().filter(|it| it.art == art && it.pose.opacity == 1.0);
        let mut places = Vec::from_iter(seen.map(|it| it.pose.at));
        places.sort_by(|a, b| a.partial_cmp(b).unwrap());
        places.into_iter().map(Vec2::from).collect()
    }

    fn cursor(&self) -> Cursor {
        self.get::<Modes>().mode.search().unwrap().clone()
    }

    fn centres(&self, squares: impl IntoIterator<Item = Square>) -> Vec<Vec2> {
        let by_rows = self.get::<Settings>().is_on(Switch::ByRows);
        let centre =
            |square: Square| Vec2::new(square.col.index() as f32, square.row.index() as f32) + 0.5;
        let oriented = squares.into_iter().map(centre).map(|at| if by_rows { at.yx() } else { at });
        let mut centres = Vec::from_iter(oriented);
        centres.sort_by(|a, b| a.x.total_cmp(&b.x));
        centres
    }

    fn assert_sprites_follow_the_cursor(&mut self) {
        let cursor = self.cursor();
        assert_eq!(self.resting(Art::Queen), self.centres(cursor.queens().squares()));
        let tried = match cursor.event() {
            Some(Event::Try(square) | Event::Clash(square, _)) => Some(square),
            _ => None,
        };
        assert_eq!(
            [Art::Trial, Art::Clash].map(|art| self.resting(art)).concat(),
            self.centres(tried)
        );
    }

    fn assert_sprites_are_drawn_at_rest(&mut self) {
        let event = self.cursor().event();
        assert_eq!(!self.resting(Art::Clash).is_empty(), matches!(event, Some(Event::Clash(..))));
        assert_eq!(
            self.resting(Art::Mark(Mark::Glory)).is_empty(),
            !matches!(event, Some(Event::Solution { .. }))
        );
        let world = self.app.world_mut();
        let geometry = *world.query::<&Geometry>().single(world).unwrap();
        for (sprite, transform, visibility) in
            world.query::<(&Animated, &Transform, &Visibility)>().iter(world)
        {
            assert_eq!(*visibility == Visibility::Visible, sprite.rest.pose.opacity > 0.0);
            if sprite.rest.pose.opacity > 0.0 {
                let expected = geometry.origin + Vec2::from(sprite.rest.pose.at) * geometry.cell;
                assert_eq!(transform.translation.xy(), expected * Vec2::new(1.0, -1.0));
            }
        }
    }
}

fn plain_run(size: Size, step: u64) -> Cursor {
    let mut cursor = Cursor::new(size);
    if step > 0 {
        cursor.run_while(Algorithm::Recursive, |cursor, _| cursor.step() < step);
    }
    cursor
}

#[test]
fn sprites_match_the_cursor_under_random_commands() {
    for seed in 0..6 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut app = start("size=6");
        app.window /= 2.0;
        for round in 1..=200 {
            for _ in 0..random.usize(1..3) {
                app.send(random_command(&mut random, app.size()));
            }
            for _ in 0..random.usize(1..8) {
                app.update();
                if !app.shown().playhead.is_replaying {
                    app.assert_sprites_follow_the_cursor();
                }
            }
            assert_eq!(&app.shown().playhead.now, plain_run(app.size(), app.step()).progress());
            if round % 10 == 0 {
                app.settle_after(Step(Forward));
                app.assert_sprites_are_drawn_at_rest();
            }
        }
    }
}

#[test]
fn there_are_never_more_than_three_flashes_a_second() {
    // No speed stands for a key held down, which steps thirty times a second.
    for speed in [None, Some(3.0), Some(6.0), Some(9.0), Some(12.0), Some(40.0), Some(2_000.0)] {
        let mut app = start("size=5");
        if let Some(speed) = speed {
            app.send(Set::SetSpeed(speed));
            app.send(Play(Forward));
        }
        let (mut flashes, mut was_lit) = (Vec::new(), false);
        for frame in 0..600 {
            if speed.is_none() && frame % 2 == 0 {
                app.send(Step(Forward));
            }
            app.update();
            let is_lit = !app.resting(Art::Clash).is_empty()
                || !app.resting(Art::Mark(Mark::Glory)).is_empty();
            flashes.extend((is_lit && !was_lit).then_some(frame));
            was_lit = is_lit;
        }
        assert!(flashes.windows(4).all(|four| four[3] - four[0] > 60), "{speed:?}: {flashes:?}");
        assert_eq!(flashes.is_empty(), speed > Some(12.0), "{speed:?}");
    }
}

#[test]
fn a_step_back_animates_the_other_way() {
    let mut app = start("size=4");
    app.settle_after(Seek(Goal::Step(4)));
    let path_of_trial_piece = |app: &mut Headless, direction| -> Vec<f32> {
        app.send(Step(direction));
        let height = |_| {
            app.update();
            let world = app.app.world_mut();
            let mut sprites = world.query::<&Animated>();
            sprites.iter(world).find(|it| it.rest.role == Role::Trial).unwrap().shown.at[1]
        };
        let mut heights: Vec<f32> = (0..40).map(height).collect();
        heights.dedup();
        heights
    };
    let down = path_of_trial_piece(&mut app, Forward);
    assert!(down.len() > 10 && down.is_sorted() && down[0] == 0.5, "{down:?}");
    let up = path_of_trial_piece(&mut app, Backward);
    assert!(up.len() > 10 && up.iter().rev().is_sorted() && up[0] == 1.5, "{up:?}");
}

#[test]
fn the_overlay_marks_the_squares_that_would_clash() {
    let mut app = start(&format!("size=4&{EVERYTHING_OPEN}"));
    app.settle_after(Seek(Goal::Step(2)));
    let expected = [(1, 0), (1, 1), (2, 0), (2, 2), (3, 0), (3, 3)];
    assert_eq!(
        app.resting(Art::Mark(Mark::Attacked)),
        expected.map(|square| IVec2::from(square).as_vec2() + 0.5)
    );
}

#[test]
fn each_turn_and_flip_carries_the_queens_to_the_solution_that_it_names() {
    let mut app = start("size=8");
    app.settle_after(Seek(Goal::Solution(1)));
    let solution = app.cursor().queens();
    for _ in 0..2 {
        app.settle_after(Set::Toggle(Switch::ByRows));
        for symmetry in Symmetry::ALL {
            app.send(PlayerCommand::Transform(Some(symmetry)));
            app.run_until(|app| app.shown().playhead.turn.is_some_and(|(_, part)| part > 0.97));
            let homes = app.centres(symmetry.apply(&solution).squares());
            let arrived = |queen: &Vec2| homes.iter().any(|home| home.distance(*queen) < 0.2);
            assert_eq!(
                app.resting(Art::Queen).into_iter().filter(arrived).count(),
                8,
                "{symmetry:?}"
            );
            app.run_until(|app| app.shown().playhead.turn.is_none_or(|(_, part)| part == 1.0));
        }
    }
}

/// The squares of the queens who are not yet drawn where they stand.
fn queens_on_their_way(app: &mut Headless) -> Vec<[f32; 2]> {
    let world = app.app.world_mut();
    let mut sprites = world.query::<&Animated>();
    let queens = sprites.iter(world).filter(|it| it.rest.art == Art::Queen);
    queens
        .filter(|it| it.rest.pose.opacity == 1.0 && it.shown != it.rest.pose)
        .map(|it| it.rest.pose.at)
        .collect()
}

#[test]
fn every_queen_is_on_her_square_within_one_step_at_any_frame_rate() {
    for (milliseconds, speed) in
        [5, 17, 40, 83, 200, 500].into_iter().flat_map(|it| [(it, 3.0), (it, 12.0)])
    {
        let mut app = start("size=12");
        app.window /= 4.0;
        let frame = Duration::from_millis(milliseconds);
        app.app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
        app.send(Set::SetSpeed(speed));
        app.send(Play(Forward));
        while app.step() < 90 {
            app.update();
            let in_hand = app.centres(app.shown().board.square_in_hand());
            let mut late = queens_on_their_way(&mut app);
            late.retain(|at| !in_hand.contains(&Vec2::from(*at)));
            assert!(late.is_empty(), "{milliseconds} ms, {speed} a second, step {}", app.step());
        }
    }
}

#[test]
fn with_reduced_motion_nothing_glides() {
    for is_reduced in [false, true] {
        let mut app = start("size=4&step=1");
        app.settle_after(Set::Turn(Switch::ReduceMotion, is_reduced));
        app.send(Step(Forward));
        app.update();
        assert_eq!(queens_on_their_way(&mut app).is_empty(), is_reduced);
    }
}
