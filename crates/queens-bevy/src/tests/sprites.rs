//! The sprites always match the cursor, and never flash too often.

use super::*;
use crate::board::actor::Actor;
use crate::board::celebration::Rosette;
use crate::board::geometry::Geometry;
use crate::board::overlays::Attacked;
use crate::board::textures::Picture;
use crate::board::{queens::Queen, trial::Trial};
use crate::command::{Jump, Pick};
use crate::scene::Scene;
use queens_core::{Algorithm, Cursor, Event, Square, Symmetry};
use queens_present::Named;
use std::ops::ControlFlow;

pub fn random_command(random: &mut fastrand::Rng, size: Size) -> Command {
    let direction = if random.u8(..3) == 0 { Backward } else { Forward };
    match random.u8(..20) {
        0..=2 => Command::Play(direction),
        3..=6 => Command::Step(direction),
        7 => Command::Seek(Goal::Step(random.u64(..3_000))),
        8 => Command::Jump(
            [Jump::Backtrack(direction), Jump::Solution(direction)][random.usize(..2)],
        ),
        9 => Command::Jump([Jump::Over, Jump::Out][random.usize(..2)]),
        10 => Command::SetSpeed(2_f32.powi(random.i32(0..16))),
        11 => Command::Method(Pick::Next),
        12 | 13 => Command::Toggle(Switch::ALL[random.usize(..Switch::ALL.len())]),
        14 => Command::SetSize(Size::new(random.usize(1..=9)).unwrap()),
        15 => Command::Act(crate::activities::Act::Choose(
            size.squares().nth(random.usize(..size.get().pow(2))),
        )),
        16 => [Command::ReplaySelected, Command::Transform(None)][random.usize(..2)].clone(),
        17 => Command::MoveSelection(direction),
        18 => {
            [Command::Pieces(Pick::Next), Command::Language(Pick::Next)][random.usize(..2)].clone()
        }
        _ => [Command::Escape, Command::Reset][random.usize(..2)].clone(),
    }
}

impl Headless {
    /// The squares on which that role's sprites will rest, fully visible.
    fn resting<Role: Component>(&mut self) -> Vec<Vec2> {
        let world = self.app.world_mut();
        let mut query = world.query_filtered::<&Actor, With<Role>>();
        let mut actors: Vec<&Actor> = query.iter(world).filter(|a| a.rest.alpha == 1.0).collect();
        actors.sort_by_key(|actor| actor.seat);
        actors.iter().map(|actor| actor.rest.at).collect()
    }

    fn trial_picture(&mut self) -> Picture {
        let world = self.app.world_mut();
        world.query_filtered::<&Actor, With<Trial>>().single(world).unwrap().picture
    }

    fn centres(&self, squares: impl IntoIterator<Item = Square>) -> Vec<Vec2> {
        let by_rows = self.get::<Settings>().is_on(Switch::ByRows);
        let centre =
            |square: Square| Vec2::new(square.col.index() as f32, square.row.index() as f32) + 0.5;
        squares.into_iter().map(centre).map(|at| if by_rows { at.yx() } else { at }).collect()
    }

    fn assert_sprites_follow_the_cursor(&mut self) {
        let cursor = self.session().cursor().clone();
        assert_eq!(self.resting::<Queen>(), self.centres(cursor.queens().squares()));
        let tried = match cursor.event() {
            Some(Event::Try(square) | Event::Clash(square, _)) => Some(square),
            _ => None,
        };
        assert_eq!(self.resting::<Trial>(), self.centres(tried));
    }

    fn assert_sprites_are_drawn_at_rest(&mut self) {
        let event = self.session().cursor().event();
        assert_eq!(self.trial_picture() == Picture::Clash, matches!(event, Some(Event::Clash(..))));
        assert_eq!(
            self.resting::<Rosette>().is_empty(),
            !matches!(event, Some(Event::Solution { .. }))
        );
        let geometry = *self.get::<Geometry>();
        let world = self.app.world_mut();
        for (actor, transform, visibility) in
            world.query::<(&Actor, &Transform, &Visibility)>().iter(world)
        {
            assert_eq!(*visibility == Visibility::Visible, actor.rest.alpha > 0.0);
            if actor.rest.alpha > 0.0 {
                let expected = geometry.origin + actor.rest.at * geometry.cell;
                assert_eq!(transform.translation.xy(), expected * Vec2::new(1.0, -1.0));
            }
        }
    }
}

fn plain_run(size: Size, step: u64) -> Cursor {
    let mut cursor = Cursor::new(size);
    if step > 0 {
        let _ =
            Algorithm::Recursive.advance(&mut cursor, |cursor, _| match cursor.step() == step {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            });
    }
    cursor
}

#[test]
fn sprites_match_the_cursor_under_random_commands() {
    for seed in 0..6 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut app = Headless::new(settings(6));
        app.window /= 2.0;
        for round in 1..=200 {
            for _ in 0..random.usize(1..3) {
                app.send(random_command(&mut random, app.get::<Settings>().size));
            }
            for _ in 0..random.usize(1..8) {
                app.frame();
                if app.session().interlude().is_none() {
                    app.assert_sprites_follow_the_cursor();
                }
            }
            assert_eq!(app.session().cursor(), &plain_run(app.get::<Settings>().size, app.step()));
            if round % 10 == 0 {
                app.settle_after(Command::Step(Forward));
                app.assert_sprites_are_drawn_at_rest();
            }
        }
    }
}

#[test]
fn there_are_never_more_than_three_flashes_a_second() {
    // No speed stands for a key held down, which steps thirty times a second.
    for speed in [None, Some(3.0), Some(6.0), Some(9.0), Some(12.0), Some(40.0), Some(2_000.0)] {
        let mut app = Headless::new(settings(5));
        if let Some(speed) = speed {
            app.send(Command::SetSpeed(speed));
            app.send(Command::Play(Forward));
        }
        let (mut flashes, mut was_lit) = (Vec::new(), false);
        for frame in 0..600 {
            if speed.is_none() && frame % 2 == 0 {
                app.send(Command::Step(Forward));
            }
            app.frame();
            let is_lit =
                app.trial_picture() == Picture::Clash || !app.resting::<Rosette>().is_empty();
            flashes.extend((is_lit && !was_lit).then_some(frame));
            was_lit = is_lit;
        }
        assert!(flashes.windows(4).all(|four| four[3] - four[0] > 60), "{speed:?}: {flashes:?}");
        assert_eq!(flashes.is_empty(), speed > Some(12.0), "{speed:?}");
    }
}

#[test]
fn a_step_back_animates_the_other_way() {
    let mut app = Headless::new(settings(4));
    app.settle_after(Command::Seek(Goal::Step(4)));
    let path_of_trial_piece = |app: &mut Headless, direction| -> Vec<f32> {
        app.send(Command::Step(direction));
        let height = |_| {
            app.frame();
            let world = app.app.world_mut();
            world.query_filtered::<&Actor, With<Trial>>().single(world).unwrap().shown.at.y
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
    let mut app = Headless::new(with_everything_open(settings(4)));
    app.settle_after(Command::Seek(Goal::Step(2)));
    let expected = [(1, 0), (1, 1), (2, 0), (2, 2), (3, 0), (3, 3)];
    assert_eq!(
        app.resting::<Attacked>(),
        expected.map(|square| IVec2::from(square).as_vec2() + 0.5)
    );
}

#[test]
fn each_turn_and_flip_carries_the_queens_to_the_solution_that_it_names() {
    let mut app = Headless::new(settings(8));
    app.settle_after(Command::Jump(Jump::Solution(Forward)));
    let solution = app.session().cursor().queens();
    for _ in 0..2 {
        app.settle_after(Command::Toggle(Switch::ByRows));
        for symmetry in Symmetry::ALL {
            app.send(Command::Transform(Some(symmetry)));
            app.run_until(|app| app.get::<Scene>().turn.is_some_and(|(_, part)| part > 0.97));
            let homes = app.centres(symmetry.apply(&solution).squares());
            let arrived = |queen: &Vec2| homes.iter().any(|home| home.distance(*queen) < 0.2);
            assert_eq!(
                app.resting::<Queen>().into_iter().filter(arrived).count(),
                8,
                "{symmetry:?}"
            );
            app.run_until(|app| app.get::<Scene>().turn.is_none());
        }
    }
}
