//! Opens a teacher's lessons and their pictures, and keeps the one that she is writing.

use super::modes::Modes;
use super::progress::Progress;
use super::store::{Saver, Storage};
use crate::model::{LessonRequest, ModeName, Notice};
use crate::modes::lesson::{Edit, LessonCommand};
use crate::modes::{Context, Script, kind};
use bevy::prelude::Resource;
use queens_course::lesson::{LessonText, Sources};
use queens_present::{Decoder, Phrase};

/// The lesson that was last changed in the window, in its own format.
#[derive(Resource, Default)]
pub struct LessonDraft {
    saver: Option<Saver>,
}

impl LessonDraft {
    pub fn kept_in(storage: impl Storage) -> Self {
        Self { saver: Some(Saver::new(Box::new(storage))) }
    }

    /// Returns a warning the first time that saving fails.
    fn keep(&mut self, text: &str) -> Option<Notice> {
        self.saver.as_mut()?.save(text, false, "lesson-draft-unsaved")
    }

    fn read(&self) -> Option<String> {
        String::from_utf8(self.saver.as_ref()?.storage.read().ok()?).ok()
    }
}

pub fn carry_out(
    request: LessonRequest,
    (modes, draft, progress): (&mut Modes, &mut LessonDraft, &mut Progress),
    decoder: Decoder,
    context: &mut Context,
) {
    let write = |text, modes: &mut Modes, context: &mut Context| {
        modes.open_lesson(&Script::new(text, Sources::default(), kind), context);
        modes.mode.handle(&LessonCommand::ToggleEditor.into(), context);
    };
    match request {
        LessonRequest::Ready(lesson) => modes.open_lesson(&Script::ready(lesson, kind), context),
        LessonRequest::New => {
            let mut text = LessonText::default();
            text.insert(0);
            write(text.to_string(), modes, context);
        }
        LessonRequest::Keep(text) => context.notices.extend(draft.keep(&text)),
        LessonRequest::KeepProgress(record) => context.notices.extend(progress.keep(record)),
        LessonRequest::RecallProgress => {
            modes.tell(ModeName::Lesson, LessonCommand::Stored(progress.all()), context)
        }
        LessonRequest::BringBack => match draft.read() {
            Some(text) => write(text, modes, context),
            None => context.notices.push(Notice::remark("no-lesson-draft")),
        },
        LessonRequest::AddView => {
            let view =
                (modes.name != ModeName::Lesson).then(|| modes.view(context.settings).into());
            modes.switch_to(ModeName::Lesson, context.settings);
            modes.mode.handle(&LessonCommand::Edit(Edit::Add(view)).into(), context);
        }
        LessonRequest::File { file, is_change } => {
            modes.read_lesson(Script::of_file(file, decoder, kind), is_change, context)
        }
        LessonRequest::Saved(file) => {
            modes.tell(ModeName::Lesson, LessonCommand::Saved(file), context);
            context.notices.push(Notice::remark("file-saved"));
        }
    }
}

/// A picture that is dropped on a lesson is its own from then on.
pub fn add_picture(
    (name, bytes): (&str, &[u8]),
    modes: &mut Modes,
    context: &mut Context,
) -> Result<(), Phrase> {
    if modes.name != ModeName::Lesson {
        return Err(Phrase::new("picture-needs-lesson"));
    }
    modes.mode.handle(&LessonCommand::AddPicture(name.into(), bytes.into()).into(), context);
    Ok(())
}
