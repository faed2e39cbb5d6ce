//! The panels that the settings open beside the board.

use super::layout::Regions;
use super::text::Text;
use super::theme::{BODY, ROUNDING, bold, sans};
use super::view::{OnClick, View};
use super::{calls, code, output, solutions, stack, tree, variables};
use crate::model::Panel;
use crate::player::Play;
use bevy_egui::egui::{Rect, Ui, vec2};
use queens_core::Path;

/// What a click on a frame of the stack, or on a node of the tree, asks for.
#[derive(Clone, Copy, Default)]
pub struct Clicks {
    pub call: OnClick<usize>,
    pub node: OnClick<Path>,
}

pub fn show(ui: &mut Ui, view: &mut View, layout: &Regions, player: &dyn Play, clicks: Clicks) {
    layout.panels.iter().for_each(|placed| show_one(ui, view, *placed, Some(player), clicks));
}

/// With no player, nothing has run yet.
pub fn show_one(
    ui: &mut Ui,
    view: &mut View,
    (panel, rect): (Panel, Rect),
    player: Option<&dyn Play>,
    clicks: Clicks,
) {
    match (panel, player) {
        (Panel::Code(index), _) => code::show(ui, view, rect, index),
        (Panel::Stack, _) if view.frame.stack.levels == 0 => {
            variables::show(ui, view, rect, Some(panel))
        }
        (Panel::Stack, _) => stack::show(ui, view, rect, Some(panel), clicks.call),
        (Panel::Output, _) => output::show(ui, view, rect),
        (Panel::Tree, _) if view.frame.calls.is_some() => calls::show(ui, view, rect, Some(panel)),
        (Panel::Tree, Some(player)) => tree::show(ui, view, rect, player, clicks.node),
        (Panel::Solutions, Some(player)) => solutions::show(ui, view, rect, player),
        (Panel::Tree | Panel::Solutions, None) => {
            let title = view.words.get(if panel == Panel::Tree { "tree" } else { "solutions" });
            let body =
                view.card_with(ui, rect, &title, |view, row| view.enlarge_button(row, panel)).body;
            Text::new(view.words.get("run-first"), sans(BODY), view.theme.muted)
                .paragraph(ui.painter(), body.shrink(5.0));
        }
    }
    if view.frame.playhead.is_replaying && panel != Panel::Solutions {
        veil(ui, view, rect);
    }
}

/// A replay is on the board, so this panel is about something else.
fn veil(ui: &Ui, view: &View, rect: Rect) {
    let (painter, theme) = (ui.painter(), view.theme);
    painter.rect_filled(rect, ROUNDING, theme.background.gamma_multiply(0.8));
    let label = view.words.with("replay-veil", [("step", view.frame.playhead.now.step().into())]);
    let label = Text::new(label, bold(BODY), theme.text).wrapped(painter, rect.width() - 36.0);
    let plate = Rect::from_center_size(rect.center(), label.size() + vec2(20.0, 12.0));
    painter.rect_filled(plate, ROUNDING, theme.raised);
    painter.galley(plate.min + vec2(10.0, 6.0), label, theme.text);
}
