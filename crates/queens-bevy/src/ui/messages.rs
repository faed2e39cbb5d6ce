//! The sentence under the board, notices, and the blank screen.

use super::icons::Icon;
use super::text::{Text, width};
use super::theme::{BODY, LARGE, ROUNDING, sans};
use super::view::View;
use super::widgets::Face;
use crate::model::{Notice, WindowCommand};
use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, StrokeKind, Ui, vec2};

/// Any more wait their turn, so that they do not hide the board.
const MOST_NOTICES: usize = 3;

pub fn sentence(ui: &Ui, view: &View, rect: Rect, sentence: &str) {
    view.announce(ui, "sentence", rect, sentence);
    if width(ui.painter(), sentence, &sans(BODY - 1.0)) > rect.width() {
        Text::new(sentence, sans(BODY), view.theme.text).with_code().paragraph(ui.painter(), rect);
    } else {
        Text::new(sentence, sans(LARGE), view.theme.text).with_code().centre(ui.painter(), rect);
    }
    if let Some(part) = view.frame.playhead.seek_progress {
        let bar = rect.with_min_y(rect.bottom() - 3.0);
        ui.painter().rect_filled(bar, 2, view.theme.line);
        let done = bar.with_max_x(bar.left() + bar.width() * part);
        ui.painter().rect_filled(done, 2, view.theme.accent);
    }
}

pub fn notices(ui: &Ui, view: &mut View, bottom_bar: Rect, notices: &[Notice]) {
    view.memory.earlier_offers = std::mem::take(&mut view.memory.offers);
    if notices.is_empty() {
        return;
    }
    let area = egui::Area::new("notices".into()).pivot(Align2::CENTER_BOTTOM).fade_in(false);
    area.fixed_pos(bottom_bar.center_top() - vec2(0.0, 14.0)).show(ui.ctx(), |ui| {
        let (height, list) = (0.7 * bottom_bar.top(), egui::ScrollArea::vertical());
        list.max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for (index, notice) in notices.iter().take(MOST_NOTICES).enumerate() {
                let theme = view.theme;
                let (room, text) =
                    ((bottom_bar.width() - 76.0).min(780.0), notice.text(view.words));
                let words =
                    Text::new(&text, sans(BODY + 1.0), theme.text).wrapped(ui.painter(), room);
                let buttons =
                    if notice.offers.is_empty() { 0.0 } else { view.room.touchable(34.0) + 10.0 };
                let least = vec2((190.0 * notice.offers.len() as f32).min(room), 0.0);
                let (_, rect) =
                    ui.allocate_space(words.size().max(least) + vec2(60.0, 20.0 + buttons));
                let (upper, lower) = rect.split_top_bottom_at_y(rect.bottom() - buttons);
                let edge = if notice.is_warning { theme.danger } else { theme.accent };
                ui.painter().rect(rect, ROUNDING, theme.raised, (2.0, edge), StrokeKind::Inside);
                ui.painter().galley(rect.min + vec2(16.0, 10.0), words, theme.text);
                let cross = upper.right_center() - vec2(22.0, 0.0);
                Icon::Cross.paint(ui.painter(), cross, 13.0, theme.muted);
                let name = format!("notice-{index}");
                view.announce(ui, &name, rect, &text);
                let response = view.sense_button(ui, &name, &view.words.get("escape"), upper);
                view.on_click(&response, WindowCommand::Dismiss(notice.clone()));
                offers(
                    ui,
                    view,
                    lower.shrink2(vec2(16.0, 0.0)).with_max_y(lower.bottom() - 10.0),
                    notice,
                );
            }
        });
    });
}

/// The first answer to a question takes the focus, so that Enter gives it.
fn offers(ui: &Ui, view: &mut View, line: Rect, notice: &Notice) {
    let tiles = if notice.offers.len() == 1 { vec![line] } else { View::tiles::<2>(line).into() };
    for (place, (offer, tile)) in notice.offers.iter().zip(tiles).enumerate() {
        let face = if place == 0 { Face::Main } else { Face::Raised };
        let button = view.button_in(ui, tile, offer.id(), &view.words.get(offer.id()), face);
        let is_new = !view.memory.earlier_offers.contains(offer);
        if place == 0 && notice.is_warning && is_new && !ui.is_sizing_pass() {
            button.request_focus();
        }
        view.memory.offers.extend((!ui.is_sizing_pass()).then(|| offer.clone()));
        view.on_click(&button, WindowCommand::Accept(offer.clone()));
    }
}

pub fn blank(ui: &Ui, view: &mut View) {
    let area = egui::Area::new("blank".into()).order(egui::Order::Debug).fade_in(false);
    area.fixed_pos(view.room.screen.min).show(ui.ctx(), |ui| {
        let screen = ui.allocate_rect(view.room.screen, Sense::CLICK);
        ui.painter().rect_filled(screen.rect.expand(1.0), 0, Color32::BLACK);
        view.announce(ui, "blank", screen.rect, &view.words.get("blank"));
        view.on_click(&screen.on_hover_cursor(egui::CursorIcon::None), WindowCommand::Blank);
    });
}
