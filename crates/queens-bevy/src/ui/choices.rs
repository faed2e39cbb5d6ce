//! Choosing in any problem: by a click on its scene, or on one of a grid of buttons.

use super::text::Text;
use super::theme::{SMALL, sans};
use super::view::View;
use super::widgets::{Face, scrolling};
use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, StrokeKind, Ui, Vec2, pos2, vec2};
use queens_present::art::look::{Area, Scene};

const GAP: f32 = 6.0;

fn on_screen(view: &View, area: Area) -> Rect {
    let point = |x, y| view.squares.lerp_inside([x / Scene::SIDE, y / Scene::SIDE]);
    Rect::from_min_max(point(area.left, area.top), point(area.right, area.bottom))
}

pub fn outline(ui: &Ui, view: &View, area: Area, width: f32) {
    ui.painter().rect_stroke(
        on_screen(view, area),
        6,
        (width, view.theme.accent),
        StrokeKind::Inside,
    );
}

/// The number of the one that has been clicked.
pub fn on_the_scene(ui: &Ui, view: &mut View, spots: &[(Area, usize)]) -> Option<usize> {
    let response = view.sense(ui, "scene", view.squares, Sense::CLICK);
    view.memory.targets.extend(
        spots
            .iter()
            .map(|(area, number)| (format!("spot-{}", number + 1), on_screen(view, *area)))
            .collect::<Vec<_>>(),
    );
    let pointer = response.hover_pos().or(response.interact_pointer_pos())?;
    let (area, number) = spots.iter().find(|(area, _)| on_screen(view, *area).contains(pointer))?;
    if area.width() < Scene::SIDE {
        outline(ui, view, *area, 2.5);
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    response.clicked().then_some(*number)
}

/// As large as `room` allows, and it scrolls if they are too many. Returns the place of one that is clicked.
pub fn buttons(
    ui: &mut Ui,
    view: &mut View,
    room: Rect,
    labels: &[String],
    marked: Option<usize>,
) -> Option<usize> {
    labels.first()?;
    let (least, longest) = (
        view.room.touchable(30.0),
        labels
            .iter()
            .map(|label| super::text::width(ui.painter(), label, &sans(SMALL)))
            .fold(16.0, f32::max),
    );
    let most_across =
        (((room.width() + GAP) / (longest + 26.0 + GAP)) as usize).clamp(1, labels.len().max(1));
    let rows = labels.len().div_ceil(most_across).max(1);
    let across = labels.len().div_ceil(rows).max(1);
    let size = vec2(
        (room.width() + GAP) / across as f32 - GAP,
        ((room.height() + GAP) / rows as f32 - GAP).clamp(least, 56.0),
    );
    let (height, mut clicked) = (rows as f32 * (size.y + GAP) - GAP, None);
    let mut draw =
        |ui: &Ui, corner| {
            for (place, label) in labels.iter().enumerate() {
                let rect = Rect::from_min_size(
                    corner
                        + vec2((place % across) as f32, (place / across) as f32)
                            * (size + Vec2::splat(GAP)),
                    size,
                );
                let face = Face::Raised.or_chosen(marked == Some(place));
                let button =
                    view.button_in(ui, rect, &format!("option-{}", place + 1), label, face);
                // Its key, unless it is its own label.
                if place < 9
                    && *label != (place + 1).to_string()
                    && size.y > 40.0
                    && view.room.least == 0.0
                {
                    Text::new(place + 1, sans(SMALL - 2.0), view.ink(face).gamma_multiply(0.7))
                        .fit(ui.painter(), rect.shrink2(vec2(6.0, 2.0)), Align2::LEFT_TOP);
                }
                clicked = clicked.or(button.clicked().then_some(place));
            }
        };
    match height > room.height() + 1.0 {
        true => scrolling(ui, "options", room, |ui| {
            let corner = ui.allocate_space(vec2(room.width() - 12.0, height)).1.min;
            draw(ui, corner)
        }),
        false => draw(ui, pos2(room.left(), room.top())),
    }
    clicked
}
