//! The whole visualizer, panels included, with no window: for tests and the benchmark.

use crate::command::Command;
use crate::panels::{self, Screen, layout};
use crate::session::Session;
use crate::settings::Settings;
use bevy::ecs::system::SystemId;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::egui;
use queens_present::art::Styles;
use std::time::Duration;

pub const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub struct Headless {
    pub app: App,
    pub window: egui::Vec2,
    /// What the panels drew in the last frame.
    pub shapes: Vec<egui::epaint::ClippedShape>,
    context: egui::Context,
    draw: SystemId,
}

impl Headless {
    pub fn new(settings: Settings) -> Self {
        let context = egui::Context::default();
        let session = Session::new(settings.size.into(), &settings);
        let mut app = crate::visualizer(session, settings, Styles::built_in());
        app.add_plugins((MinimalPlugins, AssetPlugin::default()))
            .init_asset::<Image>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(Screen(context.clone()));
        let draw = app.register_system(panels::draw);
        Self { app, window: egui::vec2(1280.0, 720.0), shapes: Vec::new(), context, draw }
    }

    pub fn send(&mut self, command: Command) {
        self.app.world_mut().write_message(command);
    }

    pub fn frame(&mut self) {
        self.app.update();
        let world = self.app.world_mut();
        let scale = layout::scale(self.window, world.resource());
        let mut input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, self.window / scale)),
            time: Some(world.resource::<Time<Real>>().elapsed_secs_f64()),
            ..default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(scale);
        let mut output = self.context.run_ui(input, |_| {
            world.run_system(self.draw).expect("the panels' resources are all there");
        });
        output.textures_delta.clear();
        self.shapes = std::mem::take(&mut output.shapes);
    }
}
