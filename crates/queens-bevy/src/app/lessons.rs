//! Opens a teacher's lessons and their pictures.

use super::modes::Modes;
use super::progress::Progress;

use crate::model::{LessonRequest, ModeName, Notice};
use crate::modes::lesson::{Edit, LessonCommand};
use crate::modes::{Context, Script, kind};

use queens_course::lesson::{LessonText, Sources};
use queens_present::{Decoder, Phrase};

pub fn carry_out(
    request: LessonRequest,
    (modes, progress): (&mut Modes, &mut Progress),
    decoder: Decoder,
    context: &mut Context,
) {
    match request {
        LessonRequest::Ready(lesson) => {
            modes.open_lesson(&Script::ready(lesson, kind), None, context)
        }
        LessonRequest::New => {
            let mut text = LessonText::default();
            text.insert(0);
            modes.open_lesson(
                &Script::new(text.to_string(), Sources::default(), kind),
                None,
                context,
            );
            modes.mode.handle(&LessonCommand::OpenEditor.into(), context);
        }

        LessonRequest::KeepProgress(record) => context.notices.extend(progress.keep(record)),
        LessonRequest::RecallProgress => {
            modes.tell(ModeName::Lesson, LessonCommand::Stored(progress.all()), context)
        }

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
