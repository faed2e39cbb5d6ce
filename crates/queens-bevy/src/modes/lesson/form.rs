//! The editor's panel: the scene's boxes, the lesson's mistakes, and the buttons.

use super::commands::{self, Edit, LessonCommand};
use super::editor::Editor;
use super::script::Script;
use crate::ui::field::{Field, FieldKind};
use crate::ui::{Face, View, label, scrolling};
use bevy_egui::egui::{Rect, Ui, vec2};
use queens_course::lesson::TaskKind;
use queens_present::Named;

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
    (script, editor): (&Script, &Editor),
    place: usize,
) {
    let (words, theme, text) = (view.words, view.theme, &editor.text);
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
    let (tabs, body) = body.split_top_bottom_at_y(body.top() + view.room.touchable(28.0) + 8.0);
    let tabs = View::tiles::<2>(tabs.with_max_y(tabs.bottom() - 8.0));
    for (tile, (id, is_homework)) in
        tabs.into_iter().zip([("tab-scene", false), ("tab-homework", true)])
    {
        let face = Face::Bare.or_chosen(is_homework == editor.shows_homework);
        let tab = view.button_in(ui, tile, id, &words.get(id), face);
        view.on_click(&tab, LessonCommand::ShowHomeworkForm(is_homework));
    }
    let form = Form { script, editor, place };
    match editor.shows_homework {
        true => scrolling(ui, "homework-form", body, |ui| form.homework(ui, view)),
        false => scrolling(ui, "form", body, |ui| form.scene(ui, view)),
    }
}

struct Form<'a> {
    script: &'a Script,
    editor: &'a Editor,
    place: usize,
}

impl Form<'_> {
    fn scene(&self, ui: &mut Ui, view: &mut View) {
        let [views, order, history] = [(); 3].map(|()| view.line(ui));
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
            (commands::SLIDE.id, Face::Raised.or_chosen(self.script.scenes()[self.place].is_slide));
        let button = view.button_in(ui, slide, id, &view.words.get(id), face);
        view.bind(button, &commands::SLIDE);
        BOXES.into_iter().for_each(|it| self.text_box(ui, view, it));
    }

    fn homework(&self, ui: &mut Ui, view: &mut View) {
        let (words, scene) = (view.words, &self.script.scenes()[self.place]);
        self.text_box(ui, view, ("homework", "homework-name", 1));
        let Some(rules) = &self.script.lesson.homework else {
            return label(ui, &words.get("homework-what"), view.theme.text);
        };
        switch(ui, view, "hints", rules.has_hints);
        switch(ui, view, "reveals", rules.has_reveals);
        self.text_box(ui, view, ("pass-mark", "homework-pass-mark", 1));
        let rect = view.line(ui);
        view.buttons(ui, rect, [&commands::SAVE_PAGE], Face::Main);
        ui.add_space(8.0);
        let kind = scene.task();
        label(
            ui,
            &words.get(&format!("task-{}", kind.map_or("none", Named::name))),
            view.theme.accent,
        );
        let Some(kind) = kind else { return };
        self.text_box(ui, view, ("points", "homework-points", 1));
        match kind {
            TaskKind::Question | TaskKind::Bug => {
                self.text_box(ui, view, ("attempts", "homework-most-attempts", 1))
            }
            TaskKind::Predict => self.text_box(ui, view, ("questions", "homework-questions", 1)),
            TaskKind::Try => {}
        }
        if kind != TaskKind::Question {
            switch(ui, view, "varies", scene.terms.varies);
        }
    }

    fn text_box(&self, ui: &mut Ui, view: &mut View, (name, id, rows): (&str, &str, usize)) {
        let (text, place) = (&self.editor.text, self.place);
        label(ui, &view.words.get(id), view.theme.muted);
        let shown = text.shown(place, name, view.words.language());
        let kind = if rows > 1 { FieldKind::Lines } else { FieldKind::Line };
        let field =
            Field { owner: place as u64, ..Field::new(id, &shown, kind, &commands::TYPING_KEYS) };
        if let Some(value) = field.rows(ui, view, rows) {
            view.send(LessonCommand::Edit(Edit::Set(name.into(), value)));
        }
    }
}

/// For a line that is true unless it says otherwise.
fn switch(ui: &mut Ui, view: &mut View, name: &str, is_on: bool) {
    let button = view.toggle(ui, &format!("homework-{name}"), is_on, Some(ui.available_width()));
    view.on_click(
        &button,
        LessonCommand::Edit(Edit::Set(name.into(), if is_on { "false" } else { "" }.into())),
    );
}
