//! A scene's title, text and question, and the buttons that do what a clicker does.

use super::asking::Asking;
use super::commands::{self, LessonCommand};
use super::homework::keys as homework;
use super::question_panel::QuestionPanel;
use super::script::Script;
use crate::model::{Command, Draft, LessonRequest, ReadyLesson, WindowCommand, keys};
use crate::ui::menus::MENU_WIDTH;
use crate::ui::{BODY, Face, Icon, LARGE, ROUNDING, Text, View, bold, markdown, row, sans, width};
use bevy_egui::egui::{Align, Align2, Rect, StrokeKind, Ui, vec2};
use queens_course::homework::Task;
use queens_present::Named;

pub struct Banner<'a> {
    pub script: &'a Script,
    pub place: usize,
    pub asking: &'a Asking,
    pub shows_notes: bool,
    pub is_homework: bool,
    pub is_editing: bool,
    pub task: Option<&'a Task>,
}

impl Banner<'_> {
    pub fn show(&self, ui: &mut Ui, view: &mut View, rect: Rect) {
        let (words, theme, scene) = (view.words, view.theme, &self.script.scenes()[self.place]);
        let (edge, language) = ((1.0, theme.wash(theme.accent, 0.6)), words.language());
        ui.painter().rect(rect, ROUNDING, theme.wash(theme.accent, 0.1), edge, StrokeKind::Inside);
        let is_large = scene.is_slide && rect.width() > 620.0 && rect.height() > 400.0;
        let inside = rect.shrink2(if is_large { vec2(32.0, 14.0) } else { vec2(12.0, 4.0) });
        let (header, mut body) =
            inside.split_top_bottom_at_y(inside.top() + view.room.touchable(36.0));
        let room = self.buttons(ui, view, header, rect.width() < 620.0);

        let (title, size) = (scene.title.get(language), if is_large { 32.0 } else { LARGE });
        let heading = |size| Text::new(title, bold(size), theme.accent);
        view.announce(ui, "scene-title", room, title);
        // A long title wraps rather than shrinks.
        let used = if width(ui.painter(), title, &bold(0.8 * size)) <= room.width() {
            heading(size).left(ui.painter(), room)
        } else if rect.height() > 240.0 || room.width() < 70.0 {
            heading(size)
                .paragraph(ui.painter(), body.with_max_y(body.top() + 0.25 * body.height()))
        } else {
            heading(BODY + 1.0).paragraph(ui.painter(), room.with_max_y(inside.center().y))
        };
        body.min.y = body.top().max(used.bottom()) + if is_large { 16.0 } else { 0.0 };

        let (largest, sources) = (
            if is_large || (scene.question.is_some() && body.size().min_elem() > 480.0) {
                30.0
            } else if body.height() > 240.0 {
                24.0
            } else {
                20.0
            },
            &self.script.sources,
        );
        let (text, question) = (scene.text.get(language), scene.question.as_ref());
        let Some(question) = question.filter(|_| !self.shows_notes) else {
            let notes = format!("**{}**\n{}", words.get("scene-notes"), scene.notes.get(language));
            markdown::show(
                ui,
                view,
                ("scene", body),
                (if self.shows_notes { &notes } else { text }, largest),
                sources,
            );
            return;
        };
        let (asking, place, is_editing) = (self.asking, self.place, self.is_editing);
        let panel = QuestionPanel { question, asking, text, sources, place, is_editing };
        panel.show(ui, view, body, largest);
    }

    /// Returns the room that is left.
    fn buttons(&self, ui: &mut Ui, view: &mut View, header: Rect, is_narrow: bool) -> Rect {
        let (words, scenes) = (view.words, self.script.scenes());
        let buttons = &mut row(ui, header, Align::Max);
        let [forward, back] = match self.is_homework {
            true => [&homework::FORWARD, &homework::BACK],
            false => [&commands::FORWARD, &commands::BACK],
        };
        let is_open = self.task.is_some_and(|task| task.first_open().is_some());
        let face = if is_open { Face::Raised } else { Face::Main };
        if is_narrow {
            view.icon_button(buttons, forward, Icon::Play, face);
            view.icon_button(buttons, back, Icon::Reverse, Face::Raised);
        } else {
            view.icon_button(buttons, &commands::NEXT_SCENE, Icon::Step, Face::Raised);
            let go_on = view.text_button(buttons, forward.id, &words.get("lesson-go-on"), face);
            view.bind(go_on, forward);
            view.icon_button(buttons, &commands::PREVIOUS_SCENE, Icon::StepBack, Face::Raised);
        }
        view.icon_menu(buttons, "lessons", Icon::More, |view: &mut View, ui: &mut Ui| {
            self.menu(view, ui)
        });
        let mut place = format!("{} / {}", self.place + 1, scenes.len());
        if let Some(minutes) = scenes[self.place].minutes.filter(|_| !is_narrow) {
            place = format!(
                "{}  ·  {place}",
                words.with("lesson-minutes", [("minutes", minutes.into())])
            );
        }
        let end = buttons.min_rect().left_center() - vec2(12.0, 0.0);
        let place =
            ui.painter().text(end, Align2::RIGHT_CENTER, place, sans(BODY), view.theme.muted);
        header.with_max_x(place.left() - 12.0)
    }

    fn menu(&self, view: &mut View, ui: &mut Ui) {
        let entry = |view: &mut View, ui: &mut Ui, id: &str, is_chosen, command: Command| {
            let entry = view.entry(
                ui,
                id,
                &view.words.get(id),
                MENU_WIDTH,
                Face::Bare.or_chosen(is_chosen),
            );
            view.on_click(&entry, command);
        };
        if self.is_homework {
            if self.task.is_some_and(Task::can_reveal) {
                entry(view, ui, "homework-reveal", false, LessonCommand::Reveal.into());
            }
            view.control_entry(ui, &homework::SAVE);
            view.control_entry(ui, &homework::OPEN);
            entry(view, ui, "change-student", false, LessonCommand::ChangeStudent.into());
            if !self.script.is_sealed {
                view.control_entry(ui, &commands::EDIT);
            }
            return;
        }
        let ask = |request| WindowCommand::Lesson(request).into();
        for &lesson in ReadyLesson::ALL {
            let (id, is_chosen) =
                (format!("lesson-{}", lesson.name()), self.script.ready == Some(lesson));
            entry(view, ui, &id, is_chosen, ask(LessonRequest::Ready(lesson)));
        }
        view.control_entry(ui, &keys::OPEN);
        ui.separator();
        view.control_entry(ui, &commands::NOTES);
        view.control_entry(ui, &commands::EDIT);
        entry(view, ui, "new-lesson", false, ask(LessonRequest::New));

        if self.script.file.is_some() {
            entry(view, ui, "save-lesson-as", false, LessonCommand::SaveAs.into());
        }
        entry(view, ui, "save-slides", false, LessonCommand::SaveSlides.into());
        entry(view, ui, "save-page", false, LessonCommand::SavePage.into());
        let drafts =
            view.lessons.iter().map(|it| (it.label(view.words), || Draft::Lesson(it.clone())));
        view.drafts(ui, Vec::from_iter(drafts));
    }
}
