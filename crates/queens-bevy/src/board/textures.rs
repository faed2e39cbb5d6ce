//! Rasterises the art again whenever its size or style changes, and casts the empty board.

use super::actor::{Layer, Part, Pose, Troupe};
use super::geometry::Geometry;
use crate::Stage;
use crate::look::Look;
use crate::scene::Scene;
use crate::settings::Settings;
use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use queens_core::Size;
use queens_present::Named;
use queens_present::art::{Mark, Pixmap, Rgb, is_crowded};

/// Grain is slow to draw and is not improved by more pixels than this to a square.
const FINEST_GRAIN: f32 = 256.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    Board,
    Queen,
    Trial,
    Clash,
    Mark(Mark),
    Flat(Color),
}

#[derive(Resource, Default)]
pub struct Textures {
    board: Handle<Image>,
    pieces: [Handle<Image>; 3],
    marks: Vec<Handle<Image>>,
    white: Handle<Image>,
    /// The colour of the axis numbers.
    pub label_colour: Option<Rgb>,
    board_key: Option<(String, Size, f32, f32)>,
    pieces_key: Option<(String, Size, f32)>,
}

impl Textures {
    pub fn of(&self, picture: Picture) -> (&Handle<Image>, Color) {
        let image = match picture {
            Picture::Flat(colour) => return (&self.white, colour),
            Picture::Board => &self.board,
            Picture::Queen => &self.pieces[0],
            Picture::Trial => &self.pieces[1],
            Picture::Clash => &self.pieces[2],
            Picture::Mark(mark) => &self.marks[mark as usize],
        };
        (image, Color::WHITE)
    }
}

#[derive(Component, Default)]
struct EmptyBoard;

pub fn plugin(app: &mut App) {
    app.init_resource::<Textures>().add_systems(Update, (rasterise, cast).in_set(Stage::Project));
}

fn rasterise(
    geometry: Res<Geometry>,
    settings: Res<Settings>,
    look: Res<Look>,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
) {
    let (cell, margin) = (geometry.cell.max(1.0), geometry.margin);
    let board_key = Some((settings.board.clone(), settings.size, cell, margin));
    if textures.board_key != board_key {
        textures.board_key = board_key;
        // For one frame after a change of size, the cells are still those of the old board.
        let fits_a_texture = 4000.0 / (settings.size.get() as f32 * cell + 2.0 * margin);
        let detail = (FINEST_GRAIN / cell).min(fits_a_texture).min(1.0);
        let [cell, margin] = [cell, margin].map(|length| (length * detail).round() as u32);
        let style = look.styles.board(&settings.board);
        textures.label_colour = Some(style.label_colour());
        textures.board = images.add(image(style.picture(settings.size, cell, margin)));
    }
    let pieces_key = Some((settings.pieces.clone(), settings.size, cell));
    if textures.pieces_key != pieces_key {
        textures.pieces_key = pieces_key;
        let (set, side) = (look.styles.piece_set(&settings.pieces), cell as u32);
        let mut add = |pixmap| images.add(image(pixmap));
        textures.pieces = set.icons(side, is_crowded(settings.size)).map(&mut add);
        let draw = |mark: &Mark| {
            let side = (cell * mark.side(settings.size)).ceil() as u32;
            add(mark.svg().icon(side))
        };
        textures.marks = Mark::ALL.iter().map(draw).collect();
    }
}

fn image(pixmap: Pixmap) -> Image {
    let extent =
        Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    Image::new(extent, TextureDimension::D2, pixmap.take_demultiplied(), format, usage)
}

fn cast(scene: Res<Scene>, geometry: Res<Geometry>, mut board: Troupe<EmptyBoard>) {
    let n = scene.size.get() as f32;
    let side = n + 2.0 * geometry.margin / geometry.cell.max(1.0);
    let pose = Some(Pose::at(Vec2::splat(n / 2.0)).scaled(side));
    board.cast([Part { picture: Picture::Board, layer: Layer::Board, pose }]);
}
