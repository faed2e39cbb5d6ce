//! Changes to a lesson that is being shown: from its editor, its file, or a dropped picture.

use super::commands::Edit;
use super::script::Script;
use super::state::Lesson;
use crate::model::{Key, LessonFile, LessonRequest, PlatformCommand, ViewSpec, WindowCommand};
use crate::modes::mode::{Context, view_of};
use queens_course::lesson::{LessonText, page};
use queens_present::Named;

impl Lesson {
    pub(super) fn toggle_editor(&mut self) {
        if self.editor.text.count() == 0 {
            self.editor.text = LessonText::new(&self.script.lesson.text);
        }
        self.is_editing ^= true;
        self.offer_homework();
    }

    pub(super) fn edit(&mut self, edit: Edit, context: &mut Context) {
        if !self.is_editing {
            // A view from elsewhere begins a lesson of her own, and does not join one of ours.
            if self.script.ready.is_none() || !matches!(edit, Edit::Add(Some(_))) {
                self.toggle_editor();
            } else {
                (self.editor, self.is_editing) = (Default::default(), true);
            }
        }
        let keeps_view = matches!(&edit, Edit::Set(name, _) if name != Key::Questions.name());
        let place = self.editor.carry_out(edit, self.place, self.shown(context));
        self.script.rewrite(self.editor.text.to_string());
        self.commands.push(
            WindowCommand::Lesson(LessonRequest::Keep(self.script.lesson.text.clone())).into(),
        );
        // Typing must not take away a view that she has set up and not yet used.
        if !keeps_view {
            self.begin_again_at(place, context);
        }
    }

    fn shown(&self, context: &Context) -> (ViewSpec, Vec<Key>) {
        let name = self
            .hosted
            .filter(|_| !self.earlier_guests.is_empty())
            .unwrap_or(self.scene().view.mode);
        view_of(name, &*self.guest, context.settings)
    }

    pub(super) fn save(&mut self, file: Option<LessonFile>) {
        let (name, bytes) = (self.script.name.clone(), self.script.lesson.text.clone().into());
        self.commands.push(PlatformCommand::SaveLesson(name, bytes, file).into());
    }

    pub(super) fn save_page(&mut self, context: &mut Context) {
        let Script { lesson, sources, name, .. } = &self.script;
        if !lesson.opens {
            return context.notices.extend(self.script.mistakes());
        }
        let name = std::path::Path::new(name).with_extension("html").to_string_lossy().into();
        let packed = page::pack(lesson, sources, context.settings.language);
        self.commands
            .push(PlatformCommand::SavePage(name, packed, sources.folder().map(Into::into)).into());
    }

    /// What she had written in the window can be had back with undo.
    pub(super) fn reload(&mut self, script: Script, context: &mut Context) {
        if !script.file.as_ref().is_some_and(|file| self.script.is_in(file)) {
            return;
        }
        let text = LessonText::new(&script.lesson.text);
        let is_new = text != LessonText::new(&self.script.lesson.text);
        if is_new && self.editor.text.count() > 0 {
            self.editor.replace(text, self.place);
        }
        context.notices.extend(script.mistakes().filter(|_| !self.is_editing));
        self.script = script;
        if is_new {
            self.offer_homework_again(context);
            self.begin_again_at(self.place, context);
        }
    }

    pub(super) fn add_picture(&mut self, name: &str, bytes: &[u8], context: &mut Context) {
        if let Err(why) = self.script.sources.pictures.add(name, bytes) {
            return context.notices.push(why.into());
        }
        let (text, link) = (&self.script.lesson.text, name.replace(' ', "%20"));
        if self.is_editing && !text.contains(name) && !text.contains(&link) {
            let name = self.editor.text.name_in(self.place, "text", context.settings.language);
            let text = format!("{}\n![](<{link}>)", self.editor.text.get(self.place, &name));
            self.edit(Edit::Set(name, text.trim_start().into()), context);
        } else {
            let ready = self.script.ready;
            self.script.rewrite(text.clone());
            self.script.ready = ready;
        }
        context.notices.retain(|it| it.phrase.id != "lesson-mistakes");
        context.notices.extend(self.script.mistakes().filter(|_| !self.is_editing));
    }
}
