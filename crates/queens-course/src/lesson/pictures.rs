//! A lesson's pictures: PNG and JPEG files from its own folder, or that were dropped on the window.

use queens_present::art::Pixmap;
use queens_present::{Phrase, read_up_to};
use resvg::tiny_skia::{FilterQuality, IntSize, PixmapPaint, Transform};
use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

/// Bytes, and pixels: a phone's photograph fits.
pub const LARGEST_PICTURE: u64 = 30 << 20;
const MOST_PIXELS: usize = 64_000_000;
const MOST_PICTURES: usize = 100;
/// A picture is kept at the size of a projector's screen, which every GPU can hold.
const LONGEST_SIDE: f32 = 1920.0;

pub type Picture = Arc<Pixmap>;

#[derive(Clone, Default)]
pub struct Pictures {
    /// With no links in it.
    folder: Option<PathBuf>,
    loaded: HashMap<String, Picture>,
}

pub fn is_picture(bytes: &[u8]) -> bool {
    matches!(
        imagesize::image_type(bytes),
        Ok(imagesize::ImageType::Png | imagesize::ImageType::Jpeg)
    )
}

impl Pictures {
    pub(super) fn set_folder(&mut self, folder: Option<PathBuf>) {
        self.folder = folder;
    }

    pub(super) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn get(&self, name: &str) -> Option<&Picture> {
        // A dropped file has no folder.
        self.loaded
            .get(name)
            .or_else(|| self.loaded.get(name.rsplit('/').next()?).filter(|_| self.folder.is_none()))
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), Phrase> {
        let has_room = self.loaded.len() < MOST_PICTURES && bytes.len() as u64 <= LARGEST_PICTURE;
        let picture = has_room.then(|| decode(bytes)).flatten();
        self.loaded.insert(
            name.into(),
            picture.ok_or(Phrase::new("picture-unreadable").with("name", name))?.into(),
        );
        Ok(())
    }

    pub(super) fn load(&mut self, name: &str) -> Result<(), Phrase> {
        if self.get(name).is_some() {
            return Ok(());
        }
        let fault = |id| Phrase::new(id).with("name", name);
        // Before the name is used at all: on Windows, even looking at `\\host\share` calls that host.
        let is_inside = Path::new(name)
            .components()
            .all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
        if !is_inside || name.contains(':') {
            return Err(fault("picture-outside"));
        }
        let folder = self.folder.as_ref().ok_or(fault("picture-to-drop"))?;
        let path = folder
            .join(name)
            .canonicalize()
            .ok()
            .filter(|it| it.is_file())
            .ok_or(fault("picture-missing"))?;
        if !path.starts_with(folder) {
            return Err(fault("picture-outside"));
        }
        self.add(
            name,
            &read_up_to(&path, LARGEST_PICTURE + 1).map_err(|_| fault("picture-missing"))?,
        )
    }
}

fn decode(bytes: &[u8]) -> Option<Pixmap> {
    imagesize::blob_size(bytes)
        .ok()
        .filter(|it| it.width.saturating_mul(it.height) <= MOST_PIXELS)?;
    let mut picture = Pixmap::decode_png(bytes).ok().or_else(|| {
        let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
        let (pixels, (width, height)) = (decoder.decode().ok()?, decoder.dimensions()?);
        Pixmap::from_vec(pixels, IntSize::from_wh(width as u32, height as u32)?)
    })?;
    // By halves at most, so that thin lines are not lost.
    while let scale @ ..1.0 = (LONGEST_SIDE / picture.width().max(picture.height()) as f32).max(0.5)
    {
        let [width, height] =
            [picture.width(), picture.height()].map(|side| (side as f32 * scale) as u32);
        let mut smaller = queens_present::art::blank(width, height);
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        smaller.draw_pixmap(
            0,
            0,
            picture.as_ref(),
            &paint,
            Transform::from_scale(scale, scale),
            None,
        );
        picture = smaller;
    }
    Some(picture)
}
