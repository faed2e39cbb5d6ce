//! Opening and saving files: dialogs, and what is dropped or pasted on the window.

use super::watching::{FileKind, WatchedFiles};
use crate::app::NamedEncoding;
use crate::model::{
    AssignmentFile, Clock, Command, LessonFile, LessonRequest, Notice, PlatformCommand, Settings,
    Stage, WindowCommand, name_of,
};
use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, futures::check_ready};
use bevy::window::ExitSystems;
use queens_course::lesson::{LARGEST_PICTURE, is_lesson, is_picture, page};
use queens_judge::assignment::{Assignment, is_an_assignment};
use queens_judge::explain::Explained;
use queens_judge::reports::Worksheet;
use queens_present::{Decoder, LARGEST_FILE, Phrase, read_file, read_up_to, write_whole};
use queens_run::{LARGEST_RECORDING, ProgramLanguage};
use std::time::{Duration, Instant};
use std::{collections::VecDeque, path::Path, process};

/// A dialog that could not be shown looks like one that was cancelled, but no one cancels so soon.
const TOO_SOON: Duration = Duration::from_millis(300);

/// A file to save, or else the wish to open one.
type Request = Option<(String, Vec<u8>)>;

/// One dialog is shown at a time, and the others wait their turn.
#[derive(Resource, Default)]
struct Dialogs {
    open: Option<Task<Option<WindowCommand>>>,
    waiting: VecDeque<Request>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>().add_systems(Last, close_dialog_on_exit.after(ExitSystems));
    app.add_systems(Update, (dropped, serve).in_set(Stage::Input));
}

fn failure(path: &Path, id: &'static str, cause: std::io::Error) -> Notice {
    Notice::about(&name_of(path), Phrase::new(id).with("cause", cause))
}

pub fn is_a_class(path: &Path) -> bool {
    path.is_dir() || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

pub fn open(
    path: &Path,
    watched: &WatchedFiles,
    decoder: Decoder,
) -> Result<WindowCommand, Notice> {
    let (name, unreadable) = (name_of(path), |error| failure(path, "file-unreadable", error));
    if is_a_class(path) {
        return Ok(WindowCommand::OpenClass(path.to_path_buf().into()));
    }
    let mut bytes = read_file(path).map_err(unreadable)?;
    let text = decoder.decode_small(&bytes).map(|file| file.text).ok();
    if let Some(text) = text.filter(|text| is_an_assignment(&name, text)) {
        let read = Assignment::beside(path, &text, decoder).map(Into::into);
        return Ok(WindowCommand::OpenAssignment(AssignmentFile { name, text, read }));
    } else if name.to_lowercase().ends_with(".csv") {
        bytes = read_up_to(path, Worksheet::LARGEST + 1).map_err(unreadable)?;
    } else if Explained::can_open(&name, &bytes) && bytes.len() > LARGEST_FILE {
        bytes = read_up_to(path, LARGEST_RECORDING as u64 + 1).map_err(unreadable)?;
    } else if ProgramLanguage::of_name(&name).is_some() {
        watched.watch(FileKind::Program, path.into(), &bytes);
    } else if is_picture(&bytes) {
        bytes = read_up_to(path, LARGEST_PICTURE + 1).map_err(unreadable)?;
    } else if holds_a_lesson(&bytes) {
        watched.watch(FileKind::Lesson, path.into(), &bytes);
        let file = LessonFile { path: path.into(), bytes };
        return Ok(WindowCommand::Lesson(LessonRequest::File { file, is_change: false }));
    }
    Ok(WindowCommand::OpenFile(name, bytes))
}

fn holds_a_lesson(bytes: &[u8]) -> bool {
    Decoder::default().decode_small(bytes).is_ok_and(|file| is_lesson(&file.text))
}

fn save(path: &Path, bytes: &[u8], watched: &WatchedFiles) -> WindowCommand {
    match write_whole(path, bytes) {
        Err(error) => WindowCommand::Notify(failure(path, "file-unsaved", error)),
        Ok(()) if holds_a_lesson(bytes) => {
            watched.watch(FileKind::Lesson, path.into(), bytes);
            let file = LessonFile { path: path.into(), bytes: bytes.into() };
            WindowCommand::Lesson(LessonRequest::Saved(file))
        }
        Ok(()) => WindowCommand::Notify(Notice::remark("file-saved")),
    }
}

fn dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    mut commands: MessageWriter<Command>,
    (watched, encoding, settings): (Res<WatchedFiles>, Res<NamedEncoding>, Res<Settings>),
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.write(
                open(path_buf, &watched, encoding.decoder(&settings))
                    .unwrap_or_else(WindowCommand::Notify)
                    .into(),
            );
        }
    }
}

fn serve(
    mut asked: MessageReader<PlatformCommand>,
    mut commands: MessageWriter<Command>,
    (mut clipboard, mut clock): (ResMut<bevy_egui::EguiClipboard>, ResMut<Clock>),
    (mut dialogs, watched): (ResMut<Dialogs>, Res<WatchedFiles>),
    (encoding, settings): (Res<NamedEncoding>, Res<Settings>),
) {
    for asked in asked.read().cloned() {
        match asked {
            PlatformCommand::AskToPaste => {
                commands
                    .write_batch(clipboard.get_text().map(|it| WindowCommand::OpenLink(it).into()));
            }
            PlatformCommand::Copy(text, remark) => {
                clipboard.set_text(&text);
                let notice = match clipboard.get_text() == Some(text.clone()) {
                    true => Notice::remark(remark),
                    false => Notice::warning("copy-by-hand").followed_by(text),
                };
                commands.write(WindowCommand::Notify(notice).into());
            }
            PlatformCommand::SavePage(name, packed, folder) => {
                match page::put_into_file(None, folder.as_deref(), &packed) {
                    Ok(bytes) => dialogs.waiting.push_back(Some((name, bytes))),
                    Err(why) => _ = commands.write(WindowCommand::Notify(why.into()).into()),
                }
            }
            PlatformCommand::Explain(_) => {}
            PlatformCommand::AskToOpen if dialogs.open.is_some() => {}
            PlatformCommand::AskToOpen => dialogs.waiting.push_back(None),
            // What someone else has written there since is not replaced without a question.
            PlatformCommand::SaveLesson(_, bytes, Some(file))
                if read_file(&file.path).is_ok_and(|now| now == file.bytes) =>
            {
                commands.write(save(&file.path, &bytes, &watched).into());
            }
            PlatformCommand::Save(name, bytes) | PlatformCommand::SaveLesson(name, bytes, _) => {
                dialogs.waiting.push_back(Some((name, bytes)))
            }
        }
    }
    if dialogs.open.is_none() {
        dialogs.open = dialogs
            .waiting
            .pop_front()
            .map(|request| ask(request, watched.clone(), encoding.decoder(&settings)));
    }
    if let Some(task) = &mut dialogs.open {
        clock.stay_awake();
        if let Some(outcome) = check_ready(task) {
            dialogs.open = None;
            commands.write_batch(outcome.map(Command::from));
        }
    }
}

/// Where there is no portal a dialog is a program of its own, which would outlive us.
fn close_dialog_on_exit(mut exits: MessageReader<AppExit>, dialogs: Res<Dialogs>) {
    if cfg!(target_os = "linux") && exits.read().count() > 0 && dialogs.open.is_some() {
        let _ = process::Command::new("pkill").args(["-P", &process::id().to_string()]).status();
    }
}

fn ask(to_save: Request, watched: WatchedFiles, decoder: Decoder) -> Task<Option<WindowCommand>> {
    IoTaskPool::get().spawn(async move {
        let (start, dialog) = (Instant::now(), rfd::AsyncFileDialog::new());
        let outcome = match to_save {
            None => dialog.pick_file().await.map(|file| {
                open(file.path(), &watched, decoder).unwrap_or_else(WindowCommand::Notify)
            }),
            Some((name, bytes)) => {
                // Windows adds the extension only if it is told which it is.
                let extension = name.rsplit('.').next().unwrap_or_default();
                let dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
                dialog
                    .set_file_name(name)
                    .save_file()
                    .await
                    .map(|it| save(it.path(), &bytes, &watched))
            }
        };
        let no_dialog = WindowCommand::Notify(Notice::warning("no-file-dialog"));
        outcome.or((start.elapsed() < TOO_SOON).then_some(no_dialog))
    })
}
