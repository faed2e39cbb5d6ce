//! The editor's panel: the scene's boxes, the lesson's mistakes, and the buttons.

use super::commands::{self, Edit, LessonCommand};
use super::script::Script;
use crate::model::Keyboard;
use crate::ui::{Face, SMALL, Text, View, field, sans};
use bevy_egui::egui::{Color32, Rect, ScrollArea, Ui, UiBuilder, vec2};
use queens_present::lessons::LessonText;

/// Each line of a scene that has a box, the message that labels it, and its rows.
const BOXES: [(&str, &str, usize); 10] = [
    ("title", "scene-title", 1),
    ("text", "scene-text", 3),
    ("question", "scene-question", 2),
    ("choice", "scene-choices", 2),
    ("answer", "scene-answer", 1),
    ("explanation", "scene-explanation", 2),
    ("notes", "scene-notes", 2),
    ("minutes", "scene-minutes", 1),
    ("step-until", "scene-step-until", 1),
    ("play-until", "scene-play-until", 1),
];

pub fn show(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    (script, text): (&Script, &LessonText),
    place: usize,
) {
    let (words, theme) = (view.words, view.theme);
    let title = words.with("editor-title", [("number", (place + 1).into())]);
    let card = view.card_with(ui, rect, &title, |view, row| {
        let button =
            view.text_button(row, "stop-editing", &words.get("stop-editing"), Face::Raised);
        view.bind(button, &commands::EDIT);
        let button = view.text_button(row, commands::SAVE.id, &words.get("save-short"), Face::Main);
        view.bind(button, &commands::SAVE);
    });
    let body = card.body.shrink2(vec2(4.0, 0.0)).with_min_y(card.body.top() + 6.0);
    // The mistakes always have their room, lest they cover the box that she is typing in.
    let (body, list) = body.split_top_bottom_at_y(body.bottom() - (0.2 * body.height()).min(68.0));
    scrolling(ui, "mistakes", list.with_min_y(list.top() + 4.0), |ui| {
        let all = script.lesson.mistakes.iter().zip(&script.lesson.mistaken_scenes);
        let all = Vec::from_iter(all.map(|(mistake, scene)| {
            words.with(
                "in-scene",
                [("number", (*scene).into()), ("text", mistake.text(words).into())],
            )
        }));
        view.announce(ui, "mistakes", list, &all.join("\n"));
        all.iter().for_each(|mistake| label(ui, mistake, theme.danger));
        if all.is_empty() {
            label(ui, &words.with("lesson-sound", [("count", text.count().into())]), theme.success);
        }
    });
    scrolling(ui, "form", body, |ui| {
        let size = vec2(ui.available_width(), view.room.touchable(30.0));
        let [views, order, history] = [(); 3].map(|()| ui.allocate_space(size).1);
        view.buttons(ui, views, [&commands::ADD_SCENE, &commands::USE_VIEW], Face::Raised);
        view.buttons(
            ui,
            order,
            [&commands::MOVE_UP, &commands::MOVE_DOWN, &commands::DELETE],
            Face::Raised,
        );
        let [undo, redo, slide] = View::tiles(history);
        view.buttons(ui, undo.union(redo), [&commands::UNDO, &commands::REDO], Face::Raised);
        let (id, face) =
            (commands::SLIDE.id, Face::Raised.or_chosen(script.scenes()[place].is_slide));
        let button = view.button_in(ui, slide, id, &words.get(id), face);
        view.bind(button, &commands::SLIDE);
        for (name, id, rows) in BOXES {
            label(ui, &words.get(id), theme.muted);
            let name = text.name_in(place, name, words.language());
            let keyboard = Keyboard::Editor(&commands::TYPING_KEYS);
            let typed =
                field::lines(ui, view, (rows, place), (id, &text.get(place, &name)), keyboard);
            typed
                .into_iter()
                .for_each(|value| view.send(LessonCommand::Edit(Edit::Set(name.clone(), value))));
        }
    });
}

fn scrolling(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    ui.set_clip_rect(rect.expand2(vec2(4.0, 0.0)));
    ui.spacing_mut().item_spacing.y = 4.0;
    ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .show(ui, contents);
}

fn label(ui: &mut Ui, text: &str, colour: Color32) {
    let lines =
        Text::new(text, sans(SMALL), colour).wrapped(ui.painter(), ui.available_width() - 8.0);
    let (_, rect) = ui.allocate_space(lines.size());
    ui.painter().galley(rect.min, lines, colour);
}
