//! The real window: its plugins, its camera, and its size and title.

use super::{graphics::Graphics, input::Inputs, screen};
use crate::model::{Appearance, Clock, PanelInput, Settings, Stage, Switch};
use crate::ui::layout;
use crate::ui::theme::Screen;
use bevy::asset::AssetEventSystems;
use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::DebandDither;
use bevy::log::{Level, LogPlugin};
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::{RenderPlugin, settings::RenderCreation};
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::{Monitor, PrimaryMonitor, WindowEvent, WindowMode, WindowResolution};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiContext, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet};
use bevy_egui::{EguiPrimaryContextPass, egui};
use std::time::Duration;

/// `pixels` is a size that the user has asked for; otherwise one is chosen.
pub fn add_to(app: &mut App, pixels: Option<UVec2>, choose_device: fn(&World) -> RenderCreation) {
    let mut window = Window {
        name: Some("queens".into()),
        resolution: match pixels {
            Some(size) => WindowResolution::new(size.x, size.y).with_scale_factor_override(1.0),
            None => WindowResolution::new(1280, 720),
        },
        // A page takes the focus itself, unless it is in a frame of another.
        focused: !cfg!(target_family = "wasm"),
        canvas: Some("#queens".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    (window.resize_constraints.min_width, window.resize_constraints.min_height) = (320.0, 240.0);
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() })
        .add_before::<RenderPlugin>(Graphics { choose_device })
        .disable::<RenderPlugin>();
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let adopt = adopt_context.run_if(not(resource_exists::<Screen>));
    app.add_plugins((plugins, EguiPlugin::default()))
        .insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        // Left unordered, newly used glyphs can reach the screen a frame after their text.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(Startup, spawn_camera)
        .add_systems(First, read_the_clock.before(TimeSystems))
        .add_systems(PreUpdate, sift_input.after(EguiPreUpdateSet::ProcessInput))
        .add_systems(Update, adopt.before(Stage::Input))
        .add_systems(Update, (follow_window, follow_settings, pass_input_on).after(Stage::Play))
        .add_systems(EguiPrimaryContextPass, screen::draw.run_if(resource_exists::<Screen>));
    if pixels.is_none() {
        app.add_systems(Update, fit_small_monitor);
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, DebandDither::Disabled));
}

fn adopt_context(mut context: Single<&mut EguiContext>, mut commands: Commands) {
    commands.insert_resource(Screen(context.get_mut().clone()));
}

/// Bevy takes the time from the end of the last drawing, which after a sleep is long ago: the two
/// clicks of a double-click would seem far apart.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Input reaches egui only as `PanelInput`. And bevy_egui reports the modifier keys in every frame,
/// while egui answers any input with another frame, so the two would never let the program sleep.
fn sift_input(
    mut input: Single<&mut EguiInput>,
    (screen, mut inputs): (If<Res<Screen>>, ResMut<Inputs>),
    mut in_order: MessageReader<WindowEvent>,
) {
    let in_order = Vec::from_iter(in_order.read());
    let before = in_order.iter().take_while(|it| {
        !matches!(
            it,
            WindowEvent::MouseButtonInput(_) | WindowEvent::TouchInput(_) | WindowEvent::Ime(_)
        )
    });
    let presses =
        before.filter(|it| matches!(it, WindowEvent::KeyboardInput(key) if key.state.is_pressed()));
    input.events.retain(|event| !matches!(event, egui::Event::Key { .. } | egui::Event::Text(_)));
    let unchanged = egui::Event::ModifiersChanged(screen.0.0.input(|input| input.modifiers));
    let events = std::mem::take(&mut input.events);
    if events.iter().any(|event| *event != unchanged) {
        inputs.pointer = Some((presses.count(), events));
    }
}

fn pass_input_on(mut waiting: ResMut<PanelInput>, mut input: Single<&mut EguiInput>) {
    input.events.append(&mut waiting.0);
}

/// Makes a world unit one physical pixel, and scales the panels with the window.
fn follow_window(
    window: Single<&Window>,
    mut projection: Single<&mut Projection>,
    screen: If<Res<Screen>>,
    settings: Res<Settings>,
    mut clock: ResMut<Clock>,
    mut last: Local<(UVec2, f32)>,
) {
    let scale = layout::scale(egui::vec2(window.width(), window.height()), &settings);
    let now = (window.physical_size().max(UVec2::ONE), scale);
    if std::mem::replace(&mut *last, now) != now {
        **projection = Projection::Orthographic(OrthographicProjection {
            viewport_origin: Vec2::Y,
            scaling_mode: ScalingMode::Fixed { width: now.0.x as f32, height: now.0.y as f32 },
            ..OrthographicProjection::default_2d()
        });
        screen.0.0.set_zoom_factor(scale);
        clock.stay_awake();
    }
}

fn follow_settings(
    mut window: Single<&mut Window>,
    settings: Res<Settings>,
    appearance: Res<Appearance>,
) {
    let mode = match settings.is_on(Switch::Fullscreen) {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    let title = appearance.words.get("title");
    if (window.mode, &window.title) != (mode, &title) {
        (window.mode, window.title) = (mode, title);
    }
}

/// A projector's screen can be smaller than the window that we ask for.
fn fit_small_monitor(
    monitor: Single<&Monitor, Added<PrimaryMonitor>>,
    mut window: Single<&mut Window>,
) {
    let room = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    if room.x < window.width() || room.y < window.height() + 60.0 {
        let size = window.size().min(room);
        window.resolution.set(size.x, size.y);
        window.set_maximized(true);
    }
}
