//! The sheet of keys.

use super::icons::Icon;
use super::line_scroller::LineScroller;
use super::text::{Text, width};
use super::theme::{BODY, LARGE, SMALL, bold, sans};
use super::view::View;
use super::widgets::{Face, row};
use crate::model::{Control, Group, WindowCommand, keys};
use bevy_egui::egui::{self, Align, Align2, Color32, Rect, Sense, StrokeKind, Ui, vec2};

const COLUMN_WIDTH: f32 = 310.0;

enum Line {
    Heading(&'static str),
    Entry(&'static Control),
}

pub fn show(ui: &Ui, view: &mut View) {
    let screen = ui.ctx().content_rect();
    let area = egui::Area::new("help".into()).order(egui::Order::Foreground).fade_in(false);
    area.fixed_pos(screen.min).show(ui.ctx(), |ui| {
        let backdrop = ui.allocate_rect(screen, Sense::CLICK);
        view.on_click(&backdrop, WindowCommand::ToggleHelp);
        let (painter, theme) = (&ui.painter().clone(), view.theme);
        let size = (screen.size() - vec2(24.0, 24.0)).min(vec2(1080.0, 720.0));
        let sheet = Rect::from_center_size(screen.center(), size);
        painter.rect_filled(screen, 0, Color32::from_black_alpha(170));
        painter.rect(sheet, 14, theme.surface, (1.0, theme.line), StrokeKind::Inside);

        let inside = sheet.shrink2(vec2(22.0, 12.0));
        let (header, body) = inside.split_top_bottom_at_y(inside.top() + view.room.touchable(40.0));
        let title =
            Text::new(view.words.get("help"), bold(LARGE), theme.text).left(painter, header);
        let room = header.with_min_x(title.right() + 20.0).with_max_x(header.right() - 44.0);
        if !view.room.is_compact {
            Text::new(view.words.get("help-clicker"), sans(SMALL), theme.muted).left(painter, room);
        }
        let corner = &mut row(ui, header, Align::Max);
        view.icon_button(corner, &keys::ESCAPE, Icon::Cross, Face::Raised);

        // Each group goes into the column that is shortest so far.
        let across = ((body.width() / COLUMN_WIDTH) as usize).max(1);
        let mut columns = Vec::from_iter((0..across).map(|_| Vec::new()));
        for group in view.keys {
            if let Some(column) = columns.iter_mut().min_by_key(|column| column.len()) {
                column.push(Line::Heading(group.id));
                column.extend(working(view, group).map(Line::Entry));
            }
        }
        let count = columns.iter().map(Vec::len).max().unwrap_or(1);
        let line = vec2(0.0, (body.height() / count as f32).clamp(22.0, 32.0).floor());
        let area = view.key_area(
            ui,
            ("help-lines", body),
            &keys::NUDGE_KEYS,
            (&view.words.get("help"), ""),
        );
        let lines = LineScroller {
            id: "help-lines".into(),
            rect: body,
            count,
            line,
            nudge: view.nudge(&area),
        };
        lines.show(ui, None, |ui, index, place| {
            let pitch = (place.width() + 20.0) / across as f32;
            for (column, lines) in columns.iter().enumerate() {
                let left = place.left() + pitch * column as f32;
                let place = place.with_min_x(left).with_max_x(left + pitch - 26.0);
                match lines.get(index) {
                    Some(Line::Entry(control)) => entry(ui, view, place, control),
                    Some(Line::Heading(id)) => {
                        Text::new(view.words.get(id), bold(BODY), theme.accent)
                            .left(ui.painter(), place);
                    }
                    None => {}
                }
            }
        });
    });
}

fn working(view: &View, group: &Group) -> impl Iterator<Item = &'static Control> {
    group.controls.iter().filter(|control| !view.keys_of(control).is_empty())
}

fn entry(ui: &Ui, view: &View, mut line: Rect, control: &Control) {
    let (painter, theme) = (ui.painter(), view.theme);
    let says = format!("{}: {}", view.words.get(control.id), view.keys_of(control).join(", "));
    view.write_down(ui, &says, line, &says);
    for key in view.keys_of(control).iter().rev() {
        let wide = (width(painter, key, &sans(SMALL)) + 12.0).max(24.0);
        let size = vec2(wide, (line.height() - 4.0).min(24.0));
        let cap = Align2::RIGHT_CENTER.anchor_size(line.right_center(), size);
        painter.rect(cap, 5, theme.raised, (1.0, theme.line), StrokeKind::Inside);
        Text::new(key, sans(SMALL), theme.text).centre(painter, cap);
        line.max.x = cap.left() - 5.0;
    }
    Text::new(view.words.get(control.id), sans(BODY), theme.text).left(painter, line);
}
