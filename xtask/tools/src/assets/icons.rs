//! Makes the application's icons from `icon.svg`.

use crate::workspace::Generated;
use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};
use std::{fs, path::Path};

pub fn generate(assets: &Path) -> Result<Vec<Generated>> {
    let icon = Tree::from_data(&fs::read(assets.join("icon.svg"))?, &Options::default())?;
    let draw = |side: u32| -> Result<Pixmap> {
        let mut pixmap = Pixmap::new(side, side).context("an icon needs a size")?;
        let scale = side as f32 / icon.size().width();
        resvg::render(&icon, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Ok(pixmap)
    };

    let mut windows = ico::IconDir::new(ico::ResourceType::Icon);
    for side in [16, 32, 48, 256] {
        let image = ico::IconImage::from_rgba_data(side, side, draw(side)?.take_demultiplied());
        windows.add_entry(ico::IconDirEntry::encode(&image)?);
    }
    let mut mac = icns::IconFamily::new();
    for side in [128, 256, 512] {
        let pixels = draw(side)?.take_demultiplied();
        let image = icns::Image::from_data(icns::PixelFormat::RGBA, side, side, pixels)?;
        mac.add_icon(&image)?;
    }
    let (mut ico_file, mut icns_file) = (Vec::new(), Vec::new());
    windows.write(&mut ico_file)?;
    mac.write(&mut icns_file)?;
    Ok(vec![
        ("icons/queens.png".into(), draw(256)?.encode_png()?),
        ("icons/queens.ico".into(), ico_file),
        ("icons/queens.icns".into(), icns_file),
    ])
}
