//! A scene's title and sentences, and the buttons that do what a clicker does.

use crate::lesson::Lesson;
use crate::panels::icons::Icon;
use crate::panels::theme::{BODY, LARGE, ROUNDING, bold, sans};
use crate::panels::widgets::{Face, row};
use crate::panels::{View, text};
use bevy_egui::egui::{Align, Align2, Rect, StrokeKind, Ui, vec2};

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, lesson: &Lesson) {
    let (words, theme, scene) = (view.words, view.theme, lesson.scene());
    let edge = (1.0, theme.wash(theme.accent, 0.6));
    ui.painter().rect(rect, ROUNDING, theme.wash(theme.accent, 0.1), edge, StrokeKind::Inside);
    let inside = rect.shrink2(vec2(12.0, 4.0));
    let (header, body) = inside.split_top_bottom_at_y(inside.top() + 36.0);

    let buttons = &mut row(ui, header, Align::Max);
    view.icon_button(buttons, "next-scene", Icon::Step, Face::Raised);
    let go_on = view.text_button(buttons, "lesson-on", &words.get("lesson-go-on"), Face::Chosen);
    view.bind(go_on, "lesson-on");
    view.icon_button(buttons, "previous-scene", Icon::StepBack, Face::Raised);
    let mut place = format!("{} / {}", lesson.place + 1, lesson.scene_count());
    if let Some(minutes) = lesson.plan.as_ref().and_then(|plan| plan.minutes) {
        place =
            format!("{}  ·  {place}", words.with("lesson-minutes", [("minutes", minutes.into())]));
    }
    let end = buttons.min_rect().left_center() - vec2(12.0, 0.0);
    let place = ui.painter().text(end, Align2::RIGHT_CENTER, place, sans(BODY), theme.muted);

    let title = scene.title.get(words.language());
    text::fitted(
        ui.painter(),
        header.with_max_x(place.left() - 12.0),
        Align2::LEFT_CENTER,
        title,
        bold(LARGE),
        theme.accent,
    );
    text::paragraph(ui.painter(), body, scene.text.get(words.language()), sans(20.0), theme.text);
}
