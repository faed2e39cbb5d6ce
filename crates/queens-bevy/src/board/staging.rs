//! Gives a board the scene of its problem, and moves the scene's pieces from step to step.

use super::entity::Board;
use crate::model::{Appearance, Clock, Settings};
use bevy::prelude::*;
use queens_core::{Path, Phase};
use queens_present::art::look::{Figure, Scene};

#[derive(Component, Default)]
pub struct Staged {
    /// At rest. Queens have none.
    pub scene: Option<Scene>,
    /// As it is drawn now.
    pub figure: Figure,
    /// What it shows: a node, and the kind of step.
    moment: Option<(Path, Phase, String)>,
    /// The scene that it is moving from, and since when.
    earlier: Option<(Scene, f64)>,
}

pub fn stage_scenes(
    mut boards: Query<(&Board, &mut Staged)>,
    (settings, appearance): (Res<Settings>, Res<Appearance>),
    mut clock: ResMut<Clock>,
) {
    let palette = appearance.styles.board(&settings.board).palette;
    for (board, mut staged) in &mut boards {
        let Some(search) = &board.frame.search else {
            *staged = Staged::default();
            continue;
        };
        // Marks that come and go would flash: at speed they are left out, and a clash waits to be lit.
        let phase = match search.phase() {
            _ if board.frame.is_rushing() => Phase::Other,
            Phase::Clash if !board.is_lit => Phase::Try,
            Phase::Solution if !board.is_lit => Phase::Place,
            phase => phase,
        };
        let (scene, moment) = (
            search.scene_as(phase, palette, &appearance.words),
            (search.progress().path(), phase, search.instance.written().to_owned()),
        );
        let (before, was) = (staged.scene.take(), staged.moment.replace(moment));
        if was != staged.moment {
            staged.earlier = before.map(|before| (before, clock.now));
        }
        staged.earlier.take_if(|(_, since)| clock.now - *since >= board.beat.into());
        staged.figure = match &staged.earlier {
            Some((earlier, since)) => {
                let part = EaseFunction::CubicInOut
                    .sample_clamped((clock.now - since) as f32 / board.beat);
                clock.stay_awake();
                scene.reached_from(earlier, part)
            }
            None => scene.figure(),
        };
        staged.scene = Some(scene);
    }
}
