//! Everything that is not a sprite, drawn with egui. Panels read state and push commands.

mod activities;
mod board_labels;
mod board_pointer;
mod clipboard;
mod code;
mod counters;
mod export_menu;
mod help;
mod icons;
pub mod layout;
mod line_scroller;
mod menus;
mod messages;
mod solutions;
mod stack;
mod text;
mod theme;
mod thumbnail;
mod timeline;
mod top_bar;
mod transport;
mod tree;
mod virtual_list;
mod widgets;

use crate::board::{geometry::Geometry, textures::Textures};
use crate::clock::Clock;
use crate::command::{Command, PanelCommand};
use crate::exporting::Exporting;
use crate::input::Typing;
use crate::look::Look;
use crate::modes::{Mode, Modes};
use crate::scene::Scene;
use crate::session::Session;
use crate::settings::Settings;
use crate::total::Total;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui};
use layout::Layout;
use queens_present::Words;
use queens_present::art::Styles;
use theme::Theme;

/// Steps that panels may replay in one frame to find rows and subtrees again. Little is spent
/// while the search plays, when what is found is soon out of date.
const LOOKUP_BUDGET: [u64; 2] = [300_000, 30_000];

/// The egui context, of the window or of a test.
#[derive(Resource)]
pub struct Screen(pub egui::Context);

/// Where each control was last drawn, for tests that click them.
#[derive(Resource, Default)]
pub struct Targets(pub Vec<(String, Rect)>);

/// What the panels keep for themselves.
#[derive(Resource, Default)]
pub struct Memory {
    previews: menus::Previews,
    listings: code::Listings,
    search_number: u64,
    /// Forgotten whenever a new search begins.
    of_search: SearchMemory,
}

#[derive(Default)]
struct SearchMemory {
    list: virtual_list::VirtualList,
    tree: tree::TreeView,
    typed_step: String,
}

/// What a panel may read, and where it puts its commands.
struct View<'a> {
    modes: &'a Modes,
    session: &'a Session,
    settings: &'a Settings,
    scene: &'a Scene,
    /// How many solutions the whole search finds, once that is known.
    total: Option<u64>,
    exporting: &'a Exporting,
    words: &'a Words,
    styles: &'a Styles,
    theme: Theme,
    asked: Vec<PanelCommand>,
    budget: u64,
    commands: Vec<Command>,
    targets: Vec<(String, Rect)>,
}

#[derive(SystemParam)]
pub struct State<'w> {
    modes: Res<'w, Modes>,
    session: Res<'w, Session>,
    settings: Res<'w, Settings>,
    scene: Res<'w, Scene>,
    exporting: Res<'w, Exporting>,
    total: Res<'w, Total>,
    look: Res<'w, Look>,
    textures: Res<'w, Textures>,
}

#[derive(SystemParam)]
pub struct Outputs<'w> {
    geometry: ResMut<'w, Geometry>,
    typing: ResMut<'w, Typing>,
    targets: ResMut<'w, Targets>,
    clock: ResMut<'w, Clock>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Memory>().init_resource::<Targets>().add_systems(
        Update,
        theme::install.run_if(resource_exists::<Screen>).after(crate::Stage::Commands),
    );
}

/// Runs inside an egui pass.
pub fn draw(
    screen: Res<Screen>,
    state: State,
    mut memory: ResMut<Memory>,
    mut outputs: Outputs,
    mut commands: ParamSet<(MessageReader<Command>, MessageWriter<Command>)>,
) {
    let State { modes, session, settings, scene, exporting, total, look, textures } = &state;
    let mut reader = commands.p0();
    let asked = reader.read().filter_map(|command| match command {
        Command::Panel(asked) => Some(*asked),
        _ => None,
    });
    let mut view = View {
        modes,
        session,
        settings,
        scene,
        exporting,
        total: total.known,
        words: &look.words,
        styles: &look.styles,
        theme: Theme::new(look.styles.board(&settings.board).palette),
        asked: asked.collect(),
        budget: LOOKUP_BUDGET[usize::from(scene.is_rushing)],
        commands: Vec::new(),
        targets: Vec::new(),
    };
    if memory.search_number != session.search_number() {
        memory.search_number = session.search_number();
        memory.of_search = default();
    }

    let context = &screen.0;
    let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background());
    let ui =
        &mut Ui::new(context.clone(), "queens".into(), builder.max_rect(context.content_rect()));
    let layout = Layout::new(context.content_rect(), settings, modes.mode(), session.kind());
    // These labels belong to the sprites as they are in this frame; the new geometry is for the next.
    board_labels::show(ui, &mut view, &outputs.geometry, textures.label_colour);
    draw_panels(ui, &mut view, &layout, &mut memory);

    let pixels = layout.board * context.pixels_per_point();
    let room = bevy::math::Rect::new(pixels.min.x, pixels.min.y, pixels.max.x, pixels.max.y);
    let moved = outputs.geometry.set_if_neq(Geometry::fitting(room, settings.size));
    if moved || !view.commands.is_empty() || view.budget == 0 {
        outputs.clock.stay_awake();
    }
    outputs.typing.0 = context.text_edit_focused();
    outputs.targets.0 = view.targets;
    commands.p1().write_batch(view.commands);
}

fn draw_panels(ui: &mut Ui, view: &mut View, layout: &Layout, memory: &mut Memory) {
    let Memory { previews, listings, of_search, .. } = memory;
    listings.follow(view.settings, view.session);
    clipboard::serve(ui.ctx(), view, listings);
    top_bar::show(ui, view, layout.top_bar, previews);
    if let Some((rect, lesson)) = layout.banner.zip(view.modes.lesson()) {
        activities::banner::show(ui, view, rect, lesson);
    }
    if let Some(rect) = layout.activity {
        activities::show(ui, view, rect);
    }
    if let Some(rect) = layout.counters {
        counters::show(ui, view, rect);
    }
    for (algorithm, rect) in &layout.code {
        code::show(ui, view, *rect, *algorithm, listings);
    }
    if let Some(rect) = layout.stack {
        stack::show(ui, view, rect, listings.of(queens_core::Algorithm::Recursive));
    }
    if let Some(rect) = layout.solutions {
        solutions::show(ui, view, rect, &mut of_search.list);
    }
    if let Some(rect) = layout.tree {
        tree::show(ui, view, rect, &mut of_search.tree);
    }
    ui.painter().rect_filled(layout.bottom_bar, 0, view.theme.surface);
    messages::sentence(ui, view, layout.sentence);
    match view.session.kind() {
        Mode::Watch => {
            timeline::show(ui, view, layout.timeline, &mut of_search.typed_step);
            transport::show(ui, view, layout.transport, layout.switches);
        }
        Mode::Bug => transport::show_for_faulty_program(ui, view, layout.transport),
        _ => {}
    }
    messages::notices(ui, view, layout.bottom_bar);
    if view.session.shows_help {
        help::show(ui, view);
    }
}
