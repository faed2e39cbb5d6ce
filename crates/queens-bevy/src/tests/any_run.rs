//! A mode that the program does not have: several boards, each with a run that is no search.

use super::*;
use crate::board::{Animated, Board, Geometry};
use crate::modes::{Context, Mode};
use crate::player::{Play, Player};
use crate::ui::{Parts, Regions, View, transport};
use bevy::prelude::{ChildOf, Entity, Rect};
use bevy_egui::egui::Ui;
use queens_core::{Event, Phase, Playback, Position, Progress, Queens, Run};
use queens_present::Words;
use queens_present::art::BoardPicture;
use queens_present::art::look::Art;

const N: usize = 6;

/// Throws all the queens onto the board anew at each step.
#[derive(Clone)]
struct Throws(fastrand::Rng, Progress);

impl Run for Throws {
    type Solver = ();

    fn progress(&self) -> &Progress {
        &self.1
    }

    fn event(&self) -> Option<Event> {
        None
    }

    fn take_step(&mut self) {
        let mut rows = (0..N).map(|_| square(self.0.usize(1..=N), 1).row);
        let queens = rows.try_fold(Queens::EMPTY, |queens, row| queens.with(row)).unwrap();
        self.1.record(Phase::Other, queens);
    }
}

fn throws(seed: u64) -> Throws {
    Throws(fastrand::Rng::with_seed(seed), Progress::default())
}

struct Race(Position, Vec<Player<Throws>>);

impl Mode for Race {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Queens(self.0.clone())
    }

    fn set_puzzle(&mut self, _: Puzzle, _: &mut Context) {}

    fn players(&mut self) -> Vec<&mut dyn Play> {
        self.1.iter_mut().map(|player| player as &mut dyn Play).collect()
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        let frame = |player: &Player<Throws>| {
            let board = BoardPicture::new(self.0.clone(), player.run().1.path().queens(), None);
            player.show(Frame::new(board, "A race".into()), settings, words)
        };
        self.1.iter().map(frame).collect()
    }

    fn keys(&self) -> Vec<&'static Group> {
        vec![&keys::PLAYING]
    }

    fn parts(&self, _: &Settings) -> Parts {
        Parts { has_transport: true, side_width: Some(0.0), ..Parts::PLAIN }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        let skips = [&keys::PREVIOUS_SOLUTION, &keys::NEXT_SOLUTION];
        transport::show(ui, view, layout, skips, view.theme.success);
    }
}

/// Each board's squares on screen, and its queens' sprites as rows.
fn boards(app: &mut Headless) -> Vec<(Rect, Vec<usize>)> {
    let world = app.app.world_mut();
    let (mut boards, mut sprites) =
        (world.query::<(Entity, &Board, &Geometry)>(), world.query::<(&Animated, &ChildOf)>());
    let mut boards = Vec::from_iter(boards.iter(world));
    boards.sort_by_key(|(_, board, _)| board.index);
    let seen = |(entity, _, geometry): (Entity, &Board, &Geometry)| {
        let mut rows = vec![0; N];
        for (sprite, _) in sprites.iter(world).filter(|(_, board)| board.parent() == entity) {
            if sprite.rest.art == Art::Queen && sprite.shown.opacity == 1.0 {
                rows[sprite.shown.at[0] as usize] = sprite.shown.at[1] as usize + 1;
            }
        }
        (Rect::from_corners(geometry.origin, geometry.pixel(Vec2::splat(N as f32))), rows)
    };
    boards.into_iter().map(seen).collect()
}

#[test]
fn several_boards_play_step_back_and_seek_each_with_its_own_run() {
    let mut app = start("");
    for count in [4, 2, 3, 1] {
        let players = (0..count).map(|seed| Player::new(Playback::of(throws(seed)), false));
        let race = Race(Size::new(N).unwrap().into(), players.collect());
        app.app.world_mut().resource_mut::<Modes>().mode = Box::new(race);
        app.send(Play(Forward));
        app.run_until(|app| app.step() == 2);
        for (command, step) in [
            (Pause, 2),
            (Step(Backward), 1),
            (Seek(Goal::Step(50_000)), 50_000),
            (Step(Backward), 49_999),
        ] {
            app.settle_after(command);
            let boards = boards(&mut app);
            assert_eq!(boards.len() as u64, count);
            for (seed, (place, rows)) in boards.iter().enumerate() {
                let mut plain = throws(seed as u64);
                (0..step).for_each(|_| plain.take_step());
                assert_eq!(
                    *rows,
                    Vec::from_iter(plain.1.path().queens().rows().iter().map(|it| it.number()))
                );
                let window = Rect::new(0.0, 0.0, app.window.x, app.window.y);
                assert!(place.width() > 200.0 && window.union(*place) == window, "{place:?}");
                assert!(boards[..seed].iter().all(|(other, _)| other.intersect(*place).is_empty()));
            }
        }
    }
}
