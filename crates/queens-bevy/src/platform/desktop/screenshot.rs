//! `--screenshot`: saves the window once everything is at rest, and exits.

use crate::model::{Clock, Notice};
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::RequestRedraw;
use bevy_egui::{EguiInput, EguiPreUpdateSet};
use queens_present::{art::Pixmap, export::signed_png, write_whole};
use std::path::PathBuf;
use std::sync::mpsc::Sender;

/// Fonts, textures and the window's own size all arrive a frame or two late.
const QUIET_FRAMES: u32 = 4;

pub fn add_to(app: &mut App, path: PathBuf, failures: Sender<Notice>) {
    let save = move |captured: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
        if let Err(cause) = png(&captured.image).and_then(|png| write_whole(&path, &png)) {
            let notice = Notice::warning("screenshot-unsaved").with("path", path.display());
            let _ = failures.send(notice.with("cause", cause));
        }
        exit.write(AppExit::Success);
    };
    app.add_observer(save).add_systems(Last, capture_at_rest);
    app.add_systems(PreUpdate, ignore_the_pointer.after(EguiPreUpdateSet::ProcessInput));
}

/// Wherever the pointer happens to rest, no tip or highlight belongs in the picture.
fn ignore_the_pointer(mut input: Single<&mut EguiInput>) {
    input.events.clear();
}

fn capture_at_rest(
    clock: Res<Clock>,
    mut quiet_frames: Local<u32>,
    mut commands: Commands,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    *quiet_frames =
        if clock.is_at_rest() || *quiet_frames >= QUIET_FRAMES { *quiet_frames + 1 } else { 0 };
    if *quiet_frames == QUIET_FRAMES {
        commands.spawn(Screenshot::primary_window());
    }
    redraw.write(RequestRedraw);
}

fn png(image: &Image) -> std::io::Result<Vec<u8>> {
    use std::io::Error;
    let pixels = image.clone().try_into_dynamic().map_err(Error::other)?.to_rgb8();
    let mut pixmap =
        Pixmap::new(pixels.width(), pixels.height()).ok_or(Error::other("no pixels"))?;
    for (to, from) in pixmap.data_mut().chunks_mut(4).zip(pixels.pixels()) {
        to.copy_from_slice(&[from[0], from[1], from[2], u8::MAX]);
    }
    signed_png(&pixmap).map_err(|why| Error::other(why.id))
}
