//! The window's icon, which Bevy leaves to winit.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use queens_present::art::Svg;

const SIDE: u32 = 64;

pub fn set(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created.read() {
        let pixels = Svg::application_icon().icon(SIDE).take_demultiplied();
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(winit::window::Icon::from_rgba(pixels, SIDE, SIDE).ok());
            }
        });
    }
}
