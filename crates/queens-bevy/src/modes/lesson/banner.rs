//! A scene's title and sentences, and the buttons that do what a clicker does.

use super::commands;
use super::script::Script;
use crate::model::{ReadyLesson, WindowCommand, keys};
use crate::ui::menus::MENU_WIDTH;
use crate::ui::{BODY, Face, Icon, LARGE, ROUNDING, Text, View, bold, row, sans, width};
use bevy_egui::egui::{Align, Align2, Rect, StrokeKind, Ui, vec2};
use queens_present::Named;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, script: &Script, place: usize) {
    let (words, theme, scene) = (view.words, view.theme, &script.0[place]);
    let edge = (1.0, theme.wash(theme.accent, 0.6));
    ui.painter().rect(rect, ROUNDING, theme.wash(theme.accent, 0.1), edge, StrokeKind::Inside);
    let inside = rect.shrink2(vec2(12.0, 4.0));
    let (header, body) = inside.split_top_bottom_at_y(inside.top() + view.room.touchable(36.0));

    let buttons = &mut row(ui, header, Align::Max);
    let is_narrow = rect.width() < 620.0;
    if is_narrow {
        view.icon_button(buttons, &commands::FORWARD, Icon::Play, Face::Main);
        view.icon_button(buttons, &commands::BACK, Icon::Reverse, Face::Raised);
    } else {
        view.icon_button(buttons, &commands::NEXT_SCENE, Icon::Step, Face::Raised);
        let go_on = view.text_button(buttons, "lesson-on", &words.get("lesson-go-on"), Face::Main);
        view.bind(go_on, &commands::FORWARD);
        view.icon_button(buttons, &commands::PREVIOUS_SCENE, Icon::StepBack, Face::Raised);
    }
    view.icon_menu(buttons, "lessons", Icon::More, |view: &mut View, ui: &mut Ui| {
        for &lesson in ReadyLesson::ALL {
            let (id, face) = (
                format!("lesson-{}", lesson.name()),
                Face::Bare.or_chosen(script.1 == Some(lesson)),
            );
            let entry = view.entry(ui, &id, &words.get(&id), MENU_WIDTH, face);
            view.on_click(&entry, WindowCommand::OpenLesson(lesson));
        }
        view.control_entry(ui, &keys::OPEN);
    });
    let mut place = format!("{} / {}", place + 1, script.0.len());
    if let Some(minutes) = scene.minutes.filter(|_| !is_narrow) {
        place =
            format!("{}  ·  {place}", words.with("lesson-minutes", [("minutes", minutes.into())]));
    }
    let end = buttons.min_rect().left_center() - vec2(12.0, 0.0);
    let place = ui.painter().text(end, Align2::RIGHT_CENTER, place, sans(BODY), theme.muted);

    let (title, text) = (scene.title.get(words.language()), scene.text.get(words.language()));
    view.announce(ui, "scene", rect, &format!("{title}\n{text}"));
    let (room, heading) =
        (header.with_max_x(place.left() - 12.0), |size| Text::new(title, bold(size), theme.accent));
    // A long title wraps rather than shrinks, and may take half of the banner.
    let body = if width(ui.painter(), title, &bold(BODY + 1.0)) <= room.width() {
        heading(LARGE).left(ui.painter(), room);
        body
    } else {
        let used = heading(BODY + 1.0).paragraph(ui.painter(), room.with_max_y(inside.center().y));
        body.with_min_y(body.top().max(used.bottom()))
    };
    Text::new(text, sans(20.0), theme.text).paragraph(ui.painter(), body);
}
