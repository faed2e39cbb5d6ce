//! Rasterises a board's art again whenever its size or style changes.

use super::entity::Board;
use super::geometry::Geometry;
use crate::model::{Appearance, Clock, Settings};
use bevy::asset::RenderAssetUsages;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use queens_core::Size;
use queens_present::Named;
use queens_present::art::look::Art;
use queens_present::art::{Mark, Pixmap, Rgb, is_crowded};

/// Grain is slow to draw and is not improved by more pixels than this to a square.
const FINEST_GRAIN: f32 = 256.0;
/// The first frames do not wait for it, and have only this many pixels to a square.
const ROUGH_GRAIN: f32 = 20.0;
const ROUGH_FRAMES: u32 = 4;

#[derive(Component, Default)]
pub struct Textures {
    board: Handle<Image>,
    pieces: [Handle<Image>; 3],
    marks: Vec<Handle<Image>>,
    white: Handle<Image>,
    label_colour: Option<Rgb>,
    board_key: Option<(String, Size, [f32; 3])>,
    pieces_key: Option<(String, Size, f32)>,
}

impl Textures {
    pub fn label_colour(&self) -> Rgb {
        self.label_colour.unwrap_or(Rgb([0; 3]))
    }

    pub fn of(&self, art: Art) -> (&Handle<Image>, Color) {
        let image = match art {
            Art::Colour(Rgb([r, g, b])) => return (&self.white, Color::srgb_u8(r, g, b)),
            Art::Board(..) => &self.board,
            Art::Queen => &self.pieces[0],
            Art::Trial => &self.pieces[1],
            Art::Clash => &self.pieces[2],
            Art::Mark(mark) => &self.marks[mark as usize],
        };
        (image, Color::WHITE)
    }
}

pub fn rasterise(
    mut boards: Query<(&Board, &Geometry, &mut Textures)>,
    (settings, appearance): (Res<Settings>, Res<Appearance>),
    mut images: ResMut<Assets<Image>>,
    (frames, mut clock): (Res<FrameCount>, ResMut<Clock>),
) {
    let grain = if frames.0 < ROUGH_FRAMES { ROUGH_GRAIN } else { FINEST_GRAIN };
    if frames.0 <= ROUGH_FRAMES {
        clock.stay_awake();
    }
    let mut add = |pixmap| images.add(image(pixmap));
    for (board, geometry, mut textures) in &mut boards {
        let (size, cell, margin) = (board.look.size, geometry.cell.max(1.0), geometry.margin);
        let board_key = Some((settings.board.clone(), size, [cell, margin, grain]));
        if textures.board_key != board_key {
            textures.board_key = board_key;
            // For one frame after a change of size, the cells are still those of the old board.
            let fits_a_texture = 4000.0 / (size.get() as f32 * cell + 2.0 * margin);
            let detail = (grain / cell).min(fits_a_texture).min(1.0);
            let [cell, margin] = [cell, margin].map(|length| (length * detail).round() as u32);
            let style = appearance.styles.board(&settings.board);
            textures.label_colour = Some(style.label_colour());
            textures.board = add(style.picture(size, cell, margin));
        }
        let pieces_key = Some((settings.pieces.clone(), size, cell));
        if textures.pieces_key != pieces_key {
            textures.pieces_key = pieces_key;
            let set = appearance.styles.piece_set(&settings.pieces);
            textures.pieces = set.icons(cell as u32, is_crowded(size)).map(&mut add);
            let draw = |mark: &Mark| add(mark.svg().icon((cell * mark.side(size)).ceil() as u32));
            textures.marks = Mark::ALL.iter().map(draw).collect();
        }
    }
}

fn image(pixmap: Pixmap) -> Image {
    let extent =
        Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    Image::new(extent, TextureDimension::D2, pixmap.take_demultiplied(), format, usage)
}
