//! Draws all that is not a sprite, and tells the boards where they go.

use super::drafts::Drafts;
use super::exporting::Exporting;
use super::modes::Modes;
use super::top_bar;
use crate::board::{Board, Geometry, Staged, Textures};
use crate::model::{
    Appearance, Clock, Command, Keyboard, Motion, Notice, PanelCommand, PlatformCommand, Popups,
    Settings, Stage, WindowCommand,
};
use crate::ui::theme::{self, Screen, Theme};
use crate::ui::{
    Memory, Regions, RunMemory, View, board_labels, dividers, focus, help, layout, messages,
};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use queens_present::art::fonts::code_points;

/// Steps that panels may replay in one frame. Little is spent while the search plays, when what is
/// found is soon out of date.
const LOOKUP_BUDGET: [u64; 2] = [300_000, 12_000];

#[derive(Resource)]
pub struct PageAddress(pub String);

#[derive(SystemParam)]
pub struct Shown<'w> {
    modes: Res<'w, Modes>,
    settings: Res<'w, Settings>,
    appearance: Res<'w, Appearance>,
    popups: Res<'w, Popups>,
    exporting: Res<'w, Exporting>,
    address: Res<'w, PageAddress>,
    drafts: Res<'w, Drafts>,
}

pub fn plugin(app: &mut App) {
    let install = theme::install.run_if(resource_exists::<Screen>).after(Stage::Commands);
    app.init_resource::<Memory>().add_systems(Update, install);
}

/// Runs inside an egui pass.
pub fn draw(
    (screen, shown): (Res<Screen>, Shown),
    mut boards: Query<(&Board, &mut Geometry, &Textures, &Staged)>,
    (mut memory, mut keyboard, mut clock): (ResMut<Memory>, ResMut<Keyboard>, ResMut<Clock>),
    (mut asked, mut commands): (MessageReader<PanelCommand>, MessageWriter<Command>),
) {
    let Shown { modes, settings, appearance, popups, exporting, .. } = &shown;
    let (context, mode) = (&screen.0, &*modes.mode);
    let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background());
    let ui =
        &mut Ui::new(context.clone(), "queens".into(), builder.max_rect(context.content_rect()));
    focus::begin(ui);
    let (parts, theme) =
        (mode.parts(settings), Theme::new(appearance.styles.board(&settings.board).palette));
    let (room, asked) = (layout::Room::of(context), Vec::from_iter(asked.read().copied()));
    let brought = memory.arrangement.follow(settings, |panel| parts.has_panel(panel), &asked);
    let layout = Regions::new(room, settings, (&parts, boards.count()), &mut memory.arrangement);

    let mut first = None;
    for (board, mut geometry, textures, staged) in &mut boards {
        // These labels belong to the sprites as they are in this frame; the new geometry is for the next.
        let squares = board_labels::show(
            ui.painter(),
            (theme, &appearance.words, layout.caption),
            (board, staged),
            &geometry,
            textures.label_colour(),
        );
        let pixels = layout.boards[board.index] * context.pixels_per_point();
        let place = Rect::new(pixels.min.x, pixels.min.y, pixels.max.x, pixels.max.y);
        if geometry.set_if_neq(Geometry::fitting(
            place,
            board.look.size,
            context.native_pixels_per_point().unwrap_or(1.0),
        )) {
            clock.stay_awake();
        }
        first = first.or((board.index == 0).then_some((board, squares, staged)));
    }
    let (Some((board, squares, staged)), puzzle) = (first, mode.puzzle()) else { return };
    if memory.run.number != board.frame.playhead.run_number {
        memory.run = RunMemory { number: board.frame.playhead.run_number, ..default() };
    }
    memory.targets.clear();
    memory.earlier_fields = memory.fields.drain(..).map(|field| field.id).collect();
    let view = &mut View {
        board,
        frame: &board.frame,
        squares,
        position: puzzle.position().unwrap_or(&board.frame.board.position),
        scene: staged.scene.as_ref(),
        settings,
        words: &appearance.words,
        styles: &appearance.styles,
        theme,
        keys: &modes.keys(),
        asked: &asked,
        room,
        stops: Vec::new(),
        memory: &mut memory,
        budget: LOOKUP_BUDGET[usize::from(board.frame.playhead.motion != Motion::Paused)],
        commands: brought.into_iter().map(Into::into).collect(),
        programs: shown.drafts.programs.items(),
        lessons: shown.drafts.lessons.items(),
    };
    serve_clipboard(context, view, &shown);
    top_bar::show(ui, view, layout.top_bar, modes, &parts);
    ui.painter().rect_filled(layout.bottom_bar, 0, theme.surface);
    mode.show(ui, view, &layout);
    dividers::show(ui, view);
    let sentence = exporting.sentence(view.words).unwrap_or(board.frame.sentence.clone());
    messages::sentence(ui, view, layout.sentence, &sentence);
    messages::notices(ui, view, layout.bottom_bar, &popups.notices);
    if popups.shows_help {
        help::show(ui, view);
    }
    if popups.is_blank {
        messages::blank(ui, view);
    }
    *keyboard = focus::finish(ui, view);
    if let Some(missing) = view.memory.fonts.cover(context, settings.language) {
        clock.stay_awake();
        if !missing.is_empty() {
            let notice = Notice::remark("glyphs-missing").with("codes", code_points(missing));
            view.send(WindowCommand::Notify(notice));
        }
    }

    if !view.commands.is_empty() || view.budget == 0 {
        clock.stay_awake();
    }
    commands.write_batch(view.commands.drain(..));
}

fn serve_clipboard(context: &egui::Context, view: &mut View, shown: &Shown) {
    let link = || format!("{}#{}", shown.address.0, shown.modes.link(&shown.settings));
    for asked in view.asked {
        let (text, remark) = match *asked {
            PanelCommand::CopyCode(at) => (view.frame.code.get(at).map(|it| it.text()), "copied"),
            PanelCommand::CopyLink => (Some(link()), "link-copied"),
            _ => continue,
        };
        view.commands.extend(text.map(|text| PlatformCommand::Copy(text, remark).into()));
    }
    // Only a browser sends this event; a desktop answers `PlatformCommand::AskToPaste`.
    for event in context.input(|input| input.events.clone()) {
        if let (egui::Event::Paste(text), false) = (event, context.text_edit_focused()) {
            view.send(WindowCommand::OpenLink(text));
        }
    }
}
