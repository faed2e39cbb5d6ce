//! Changes to a lesson that is being shown: from its editor, its file, or a dropped picture.

use super::commands::Edit;
use super::script::Script;
use super::state::Lesson;
use crate::model::{Draft, DraftRequest, LessonFile, Notice, PlatformCommand, is_small_change};
use crate::modes::mode::Context;
use queens_course::lesson::{LessonText, page};
use queens_present::{LARGEST_FILE, Language};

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
        let (language, mut editor) = (context.settings.language, std::mem::take(&mut self.editor));
        let is_of_view = matches!(edit, Edit::UseView | Edit::Add(_) | Edit::Delete);
        let (is_typing, earlier) = (matches!(edit, Edit::Set(..)), editor.text.clone());
        let place = editor.carry_out(edit, (self.place, language), || self.views(context));
        self.editor = editor;
        let text = self.editor.text.to_string();
        if text.len() > LARGEST_FILE.max(self.script.lesson.text.len()) {
            self.editor.text = earlier;
            return context.notices.push(Notice::remark("lesson-full"));
        }
        let (before, scenes) = (self.script.as_draft(language), self.script.lesson.clone());
        let scene = &scenes.scenes[self.place];
        let is_changed =
            |script: &Script| script.scenes().get(place).is_none_or(|it| it.view != scene.view);
        let mut script = self.script.clone();
        script.rewrite(text);
        // No other edit takes away a view that she has set up and not yet used.
        let begins_again =
            is_of_view || (is_changed(&script) && !(is_typing && self.has_unused_view(context)));
        self.script = script;
        self.keep_draft(
            Some(before)
                .filter(|it| is_small_change(&it.text, &self.script.lesson.text))
                .map(Draft::Lesson),
            language,
        );
        if begins_again {
            self.begin_again_at(place, context);
        } else if !is_typing {
            self.place = place;
            self.left.clear();
        }
    }

    pub(super) fn keep_draft(&mut self, before: Option<Draft>, language: Language) {
        self.script.is_draft = true;
        let now = Draft::Lesson(self.script.as_draft(language));
        self.commands.push(DraftRequest::Keep(before.map(Box::new), now).into());
    }

    pub(super) fn save(&mut self, file: Option<LessonFile>) {
        let (name, bytes) = (self.script.name.clone(), self.script.lesson.text.clone().into());
        self.commands.push(PlatformCommand::SaveLesson(name, bytes, file).into());
    }

    pub(super) fn save_page(&mut self, language: Language) {
        let Script { lesson, sources, name, .. } = &self.script;

        let name = std::path::Path::new(name).with_extension("html").to_string_lossy().into();
        let packed = page::pack(lesson, sources, language, false);
        self.commands
            .push(PlatformCommand::SavePage(name, packed, sources.folder().map(Into::into)).into());
    }

    /// What she had written in the window can be had back with undo.
    pub(super) fn reload(&mut self, script: Script, context: &mut Context) {
        if !script.file.as_ref().is_some_and(|file| self.script.is_in(file)) {
            return;
        }
        // A class goes on with what it has while the file is half written.
        if !script.lesson.opens && self.script.lesson.opens {
            return context.notices.extend(script.mistakes());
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
            let text = self.editor.text.shown(self.place, "text", context.settings.language);
            let text = format!("{text}\n![](<{link}>)");
            self.edit(Edit::Set("text".into(), text.trim_start().into()), context);
        } else {
            let ready = self.script.ready;
            self.script.rewrite(text.clone());
            self.script.ready = ready;
        }
        context.notices.retain(|it| it.phrase.id != "lesson-mistakes");
        context.notices.extend(self.script.mistakes().filter(|_| !self.is_editing));
    }
}
