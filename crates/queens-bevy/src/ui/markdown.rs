//! Paints a lesson's Markdown, and its pictures.

use super::figure;
use super::view::View;
use super::widgets::scrolling;
use bevy_egui::egui::{Color32, ColorImage, Pos2, Rect, TextureOptions, Ui, Vec2, pos2, vec2};
use queens_course::lesson::{Picture, Prose, Sources, prose};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// More than one scene shows.
const TEXTURES_KEPT: usize = 12;

/// Text that does not fit in this font scrolls.
pub const SMALLEST: f32 = 13.0;

/// In the `largest` font that fits.
pub fn show(
    ui: &mut Ui,
    view: &mut View,
    (name, rect): (&str, Rect),
    (markdown, largest): (&str, f32),
    sources: &Sources,
) {
    let room = rect.size() - vec2(6.0, 0.0);
    let prose = lay_out(view, markdown, room, SMALLEST..=largest, sources);
    scrolling(ui, markdown, rect, |ui| {
        let (_, place) = ui.allocate_space(vec2(room.x, prose.height - 0.1));
        paint(ui, view, (name, place), &prose);
    });
}

pub fn lay_out(
    view: &View,
    markdown: &str,
    room: Vec2,
    sizes: RangeInclusive<f32>,
    sources: &Sources,
) -> Prose {
    prose(
        markdown,
        room.into(),
        sizes,
        (view.words.language(), view.theme.palette),
        &sources.pictures,
    )
}

pub fn paint(ui: &Ui, view: &mut View, (name, rect): (&str, Rect), prose: &Prose) {
    let painter = ui.painter();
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
}

fn image(picture: &Picture) -> ColorImage {
    ColorImage::from_rgba_premultiplied(
        [picture.width(), picture.height()].map(|it| it as usize),
        picture.data(),
    )
}
