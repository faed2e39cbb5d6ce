//! The whole visualizer, panels included, with no window: for tests and the benchmark.

use crate::app::{Launch, screen};
use crate::board::Board;
use crate::model::{Command, Frame, PanelInput, PlatformCommand, ViewSpec};
use crate::ui::layout;
use crate::ui::theme::Screen;
use bevy::ecs::system::SystemId;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::egui;

use std::time::Duration;

pub const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub struct Headless {
    pub app: App,
    pub window: egui::Vec2,
    /// What the panels drew in the last frame.
    pub shapes: Vec<egui::epaint::ClippedShape>,
    /// What a screen reader was told of it, if one has been asked for.
    pub accessible: Option<egui::accesskit::TreeUpdate>,
    context: egui::Context,
    draw: SystemId,
}

impl Headless {
    pub fn new(launch: Launch, view: &ViewSpec) -> Self {
        let context = egui::Context::default();
        let mut app = launch.into_app(view).expect("a view that can be shown");
        app.add_plugins((MinimalPlugins, AssetPlugin::default()))
            .init_asset::<Image>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(Screen(context.clone()));
        let draw = app.register_system(screen::draw);
        let (shapes, accessible) = default();
        Self { app, window: egui::vec2(1280.0, 720.0), shapes, accessible, context, draw }
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.app.world_mut().write_message(command.into());
    }

    /// Does at once what the platform would do with a student's program in the background.
    pub fn do_jobs(&mut self) {
        for _ in 0..3 {
            self.update();
            let mut asked = self.app.world_mut().resource_mut::<Messages<PlatformCommand>>();
            for asked in asked.drain() {
                if let PlatformCommand::Explain(job) = asked {
                    job.work_here(|_| None);
                }
            }
        }
    }

    /// What the first board shows.
    pub fn shown(&self) -> &Frame {
        let world = self.app.world();
        let mut boards = world.try_query::<&Board>().expect("boards are registered");
        &boards.iter(world).find(|it| it.index == 0).expect("an update has passed").frame
    }

    pub fn update(&mut self) {
        self.app.update();
        let world = self.app.world_mut();
        let scale = layout::scale(self.window, world.resource());
        self.context.set_zoom_factor(scale);
        let input = egui::RawInput {
            events: std::mem::take(&mut world.resource_mut::<PanelInput>().0),
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, self.window / scale)),
            time: Some(world.resource::<Time<Real>>().elapsed_secs_f64()),
            ..default()
        };

        let mut output = self.context.run_ui(input, |_| {
            world.run_system(self.draw).expect("the panels' resources are all there");
        });
        output.textures_delta.clear();
        self.shapes = std::mem::take(&mut output.shapes);
        self.accessible = output.platform_output.accesskit_update.take();
    }
}
