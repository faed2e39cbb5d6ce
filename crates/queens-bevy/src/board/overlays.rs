//! Marks on the squares themselves: attacks, the heat map of tries, and breakpoints.

use super::actor::{Layer, Part, Pose, Troupe};
use super::textures::Picture;
use crate::Stage;
use crate::scene::Scene;
use crate::session::Session;
use crate::settings::{Settings, Switch};
use bevy::prelude::*;
use queens_core::{Content, Square};
use queens_present::art::Mark;
use queens_present::art::Tableau;

#[derive(Component, Default)]
pub struct Attacked;

#[derive(Component, Default)]
struct Heat;

#[derive(Component, Default)]
pub struct Breakpoint;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (attacks, heat, breakpoints).in_set(Stage::Project));
}

fn attacks(scene: Res<Scene>, settings: Res<Settings>, mut troupe: Troupe<Attacked>) {
    // At speed these marks would strobe across the whole board.
    let is_shown = settings.is_on(Switch::Attacks) && !scene.is_rushing;
    let Tableau { position, queens, .. } = &scene.board;
    let standing: Vec<Square> =
        queens.squares().chain(position.squares_with(Content::Queen)).collect();
    let open = position
        .squares_with(Content::Empty)
        .filter(|square| is_shown && square.col.index() >= queens.len());
    let attacked = open.filter(|square| standing.iter().any(|queen| queen.attacks(*square)));
    troupe.cast(
        attacked.map(|square| Part::mark(Mark::Attacked, Layer::SquareMarks, scene.centre(square))),
    );
}

fn heat(
    scene: Res<Scene>,
    session: Res<Session>,
    settings: Res<Settings>,
    mut troupe: Troupe<Heat>,
) {
    let is_shown = settings.is_on(Switch::Heat) && session.interlude().is_none();
    let squares = scene.size.squares().filter(|_| is_shown);
    let tries: Vec<_> = squares.map(|square| (square, session.cursor().tries_of(square))).collect();
    let most = tries.iter().map(|(_, tries)| *tries).max().unwrap_or(0);
    troupe.cast(tries.into_iter().map(|(square, tries)| Part {
        picture: Picture::Flat(heat_colour(tries as f32 / most.max(1) as f32)),
        layer: Layer::Wash,
        pose: (tries > 0).then(|| Pose::at(scene.centre(square)).faded(0.88)),
    }));
}

/// Darker is cooler, so the map reads without its colours too.
fn heat_colour(share: f32) -> Color {
    let [cold, warm, hot] = [(40, 20, 95), (200, 60, 85), (255, 225, 90)]
        .map(|(red, green, blue)| Srgba::rgb_u8(red, green, blue));
    let part = 2.0 * share.sqrt();
    if part < 1.0 { cold.mix(&warm, part) } else { warm.mix(&hot, part - 1.0) }.into()
}

fn breakpoints(scene: Res<Scene>, session: Res<Session>, mut troupe: Troupe<Breakpoint>) {
    let squares = scene.size.squares().filter(|square| session.pauses().has_breakpoint(*square));
    troupe.cast(
        squares.map(|square| Part::mark(Mark::Breakpoint, Layer::Signs, scene.centre(square))),
    );
}
