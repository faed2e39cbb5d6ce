//! Chooses the graphics device, and carries on when it or a monitor goes away.

use crate::model::Clock;
use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::SpecializedRenderPipelines;
use bevy::render::settings::RenderCreation;
use bevy::render::{GpuResourceAppExt, RenderApp, RenderPlugin};
use bevy::sprite_render::{ImageBindGroups, SpriteMeta};
use bevy::window::OnMonitor;
use bevy_egui::render::EguiPipeline;
use bevy_egui::render::systems::{EguiRenderData, EguiTransforms};

/// Seconds. A device that is lost again sooner than this is not coming back.
const SHORTEST_LIFE: f64 = 5.0;

/// Stands in for Bevy's `RenderPlugin`, because choosing a device needs the display to be open.
#[derive(Resource, Clone, Copy)]
pub struct Graphics {
    pub choose_device: fn(&World) -> RenderCreation,
}

#[derive(Resource)]
struct LastLoss(f64);

impl Plugin for Graphics {
    fn build(&self, app: &mut App) {
        app.add_plugins(RenderPlugin {
            render_creation: (self.choose_device)(app.world()),
            // Otherwise the first frames lack their sprites, and nothing would wake us to draw them.
            synchronous_pipeline_compilation: true,
            ..default()
        });
        // Bevy 0.19 despawns a window with the monitor that it is on, so it is told of none.
        app.add_observer(|linked: On<Insert, OnMonitor>, mut commands: Commands| {
            commands.entity(linked.entity).remove::<OnMonitor>();
        });
        app.insert_resource(*self).insert_resource(RenderErrorHandler(|error, world, _| {
            let now = world.resource::<Clock>().now;
            let is_again =
                world.get_resource::<LastLoss>().is_some_and(|it| now - it.0 < SHORTEST_LIFE);
            if error.ty != ErrorType::DeviceLost || is_again {
                world.write_message(AppExit::error());
                return RenderErrorPolicy::StopRendering;
            }
            world.insert_resource(LastLoss(now));
            world.resource_mut::<Clock>().stay_awake();
            RenderErrorPolicy::Recover((world.resource::<Self>().choose_device)(world))
        }));
    }

    /// Bevy's sprites and bevy_egui would go on using the old device's buffers.
    fn finish(&self, app: &mut App) {
        app.sub_app_mut(RenderApp)
            .init_gpu_resource::<SpriteMeta>()
            .init_gpu_resource::<ImageBindGroups>()
            .init_gpu_resource::<EguiPipeline>()
            .init_gpu_resource::<SpecializedRenderPipelines<EguiPipeline>>()
            .init_gpu_resource::<EguiTransforms>()
            .init_gpu_resource::<EguiRenderData>();
    }
}
