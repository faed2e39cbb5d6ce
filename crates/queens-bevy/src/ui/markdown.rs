//! Paints a lesson's Markdown, and its pictures.

use super::figure;
use super::view::View;
use bevy_egui::egui::{Color32, ColorImage, Pos2, Rect, TextureOptions, Ui, pos2};
use queens_course::lesson::{Picture, Sources, prose};
use std::sync::Arc;

/// More than one scene shows.
const TEXTURES_KEPT: usize = 12;

/// In the `largest` font that fits. Returns where it ends.
pub fn show(
    ui: &Ui,
    view: &mut View,
    (name, rect): (&str, Rect),
    (markdown, largest): (&str, f32),
    sources: &Sources,
) -> f32 {
    let look = (view.words.language(), view.theme.palette);
    let prose = prose(markdown, rect.size().into(), largest, look, &sources.pictures);
    let painter = &ui.painter().with_clip_rect(rect.expand(6.0));
    view.announce(ui, name, rect, prose.text.trim_end());
    figure::paint(painter, &prose.figure, rect.min, 1.0);
    let textures = &mut view.memory.pictures;
    if textures.len() > TEXTURES_KEPT {
        textures.retain(|(kept, _)| prose.pictures.iter().any(|it| Arc::ptr_eq(kept, &it.0)));
    }
    for (picture, area) in &prose.pictures {
        let place =
            textures.iter().position(|it| Arc::ptr_eq(&it.0, picture)).unwrap_or_else(|| {
                textures.push((
                    picture.clone(),
                    ui.ctx().load_texture("picture", image(picture), TextureOptions::LINEAR),
                ));
                textures.len() - 1
            });
        let at = Rect::from_min_max(pos2(area.left, area.top), pos2(area.right, area.bottom));
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(
            textures[place].1.id(),
            at.translate(rect.min.to_vec2()),
            whole,
            Color32::WHITE,
        );
    }
    rect.top() + prose.height
}

fn image(picture: &Picture) -> ColorImage {
    ColorImage::from_rgba_premultiplied(
        [picture.width(), picture.height()].map(|it| it as usize),
        picture.data(),
    )
}
