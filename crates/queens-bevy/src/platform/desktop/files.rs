//! Opening and saving files: dialogs, and what is dropped or pasted on the window.

use crate::Stage;
use crate::clock::Clock;
use crate::command::Command;
use crate::notice::Notice;
use crate::session::Session;
use crate::settings::Settings;
use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, futures::check_ready};
use queens_present::position::write_grid;
use queens_present::{Phrase, read_file};
use std::path::Path;
use std::time::{Duration, Instant};

/// A dialog that could not be shown looks like one that was cancelled, but no one cancels so soon.
const TOO_SOON: Duration = Duration::from_millis(300);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (dropped, pasted, dialogs).in_set(Stage::Input));
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

fn open(path: &Path) -> Command {
    match read_file(path) {
        Ok(bytes) => Command::OpenFile { name: name_of(path), bytes },
        Err(error) => Command::Remark(Notice::about(
            &name_of(path),
            Phrase::new("file-unreadable").with("cause", error),
        )),
    }
}

fn save(path: &Path, bytes: &[u8]) -> Command {
    Command::Remark(match super::write_whole(path, bytes) {
        Ok(()) => Notice::remark("file-saved"),
        Err(error) => {
            Notice::about(&name_of(path), Phrase::new("file-unsaved").with("cause", error))
        }
    })
}

fn dropped(mut drops: MessageReader<FileDragAndDrop>, mut commands: MessageWriter<Command>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.write(open(path_buf));
        }
    }
}

fn pasted(
    mut commands: ParamSet<(MessageReader<Command>, MessageWriter<Command>)>,
    mut clipboard: ResMut<bevy_egui::EguiClipboard>,
) {
    if commands.p0().read().filter(|command| **command == Command::AskToPaste).count() > 0 {
        commands.p1().write_batch(clipboard.get_text().map(Command::OpenLink));
    }
}

fn dialogs(
    mut commands: ParamSet<(MessageReader<Command>, MessageWriter<Command>)>,
    (session, settings): (Res<Session>, Res<Settings>),
    mut clock: ResMut<Clock>,
    mut dialog: Local<Option<Task<Option<Command>>>>,
) {
    let asked = commands
        .p0()
        .read()
        .filter(|c| matches!(c, Command::AskToOpen | Command::AskToSave | Command::Save { .. }))
        .last()
        .cloned();
    if let Some(asked) = asked.filter(|_| dialog.is_none()) {
        let grid = write_grid(&settings.fill().transpose(session.position()));
        *dialog = Some(IoTaskPool::get().spawn(async move {
            let (start, dialog) = (Instant::now(), rfd::AsyncFileDialog::new());
            let outcome = match asked {
                Command::AskToOpen => dialog.pick_file().await.map(|file| open(file.path())),
                _ => {
                    let (name, bytes) = match asked {
                        Command::Save { name, bytes } => (name, bytes),
                        _ => ("position.txt".into(), grid.into()),
                    };
                    dialog
                        .set_file_name(name)
                        .save_file()
                        .await
                        .map(|file| save(file.path(), &bytes))
                }
            };
            outcome.or_else(|| {
                (start.elapsed() < TOO_SOON)
                    .then(|| Command::Remark(Notice::warning("no-file-dialog")))
            })
        }));
    }
    if let Some(task) = &mut *dialog {
        clock.stay_awake();
        if let Some(outcome) = check_ready(task) {
            *dialog = None;
            commands.p1().write_batch(outcome);
        }
    }
}
