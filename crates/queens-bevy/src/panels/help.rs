//! The sheet of keys.

use super::icons::Icon;
use super::theme::{BODY, LARGE, SMALL, bold, sans};
use super::widgets::{Face, row};
use super::{View, text};
use crate::command::Command;
use crate::shortcuts::{self, Group, Shortcut};
use bevy_egui::egui::{self, Align, Align2, Color32, Rect, Sense, StrokeKind, Ui, vec2};

const COLUMNS: usize = 3;

pub fn show(ui: &Ui, view: &mut View) {
    let screen = ui.ctx().content_rect();
    let area = egui::Area::new("help".into()).order(egui::Order::Foreground).fade_in(false);
    area.fixed_pos(screen.min).show(ui.ctx(), |ui| {
        let backdrop = ui.allocate_rect(screen, Sense::CLICK);
        view.on_click(&backdrop, Command::ToggleHelp);
        let (painter, theme) = (ui.painter().clone(), view.theme);
        let sheet = Rect::from_center_size(
            screen.center(),
            (screen.size() - vec2(24.0, 24.0)).min(vec2(1080.0, 720.0)),
        );
        painter.rect_filled(screen, 0, Color32::from_black_alpha(170));
        painter.rect(sheet, 14, theme.surface, (1.0, theme.line), StrokeKind::Inside);

        let inside = sheet.shrink2(vec2(22.0, 12.0));
        let (header, body) = inside.split_top_bottom_at_y(inside.top() + 40.0);
        let title = painter.text(
            header.left_center(),
            Align2::LEFT_CENTER,
            view.words.get("help"),
            bold(LARGE),
            theme.text,
        );
        let room = header.with_min_x(title.right() + 20.0).with_max_x(header.right() - 44.0);
        text::fitted(
            &painter,
            room,
            Align2::LEFT_CENTER,
            &view.words.get("help-clicker"),
            sans(SMALL),
            theme.muted,
        );
        view.icon_button(&mut row(ui, header, Align::Max), "escape", Icon::Cross, Face::Raised);

        // Each group goes into the column that is shortest so far.
        let mut columns: [(f32, Vec<&Group>); COLUMNS] = Default::default();
        for group in shortcuts::groups(view.modes.mode(), view.session.kind()) {
            if let Some((lines, groups)) = columns.iter_mut().min_by(|a, b| a.0.total_cmp(&b.0)) {
                *lines += group.shortcuts.len() as f32 + 1.4;
                groups.push(group);
            }
        }
        let height =
            (body.height() / columns.iter().map(|(lines, _)| *lines).fold(0.0, f32::max)).min(32.0);
        let width = (body.width() + 26.0) / COLUMNS as f32;
        for (index, (_, groups)) in columns.into_iter().enumerate() {
            let mut line = Rect::from_min_size(
                body.min + vec2(width * index as f32, 0.0),
                vec2(width - 26.0, height),
            );
            for group in groups {
                line = line.translate(vec2(0.0, 0.4 * height));
                painter.text(
                    line.left_center(),
                    Align2::LEFT_CENTER,
                    view.words.get(group.id),
                    bold(BODY),
                    theme.accent,
                );
                for shortcut in group.shortcuts {
                    line = line.translate(vec2(0.0, height));
                    entry(ui, view, line, shortcut);
                }
                line = line.translate(vec2(0.0, height));
            }
        }
    });
}

fn entry(ui: &Ui, view: &View, mut line: Rect, shortcut: &Shortcut) {
    let (painter, theme) = (ui.painter(), view.theme);
    for key in view.keys_of(shortcut).iter().rev() {
        let size = vec2(
            (text::width(painter, key, &sans(SMALL)) + 12.0).max(24.0),
            (line.height() - 4.0).min(24.0),
        );
        let cap = Align2::RIGHT_CENTER.anchor_size(line.right_center(), size);
        painter.rect(cap, 5, theme.raised, (1.0, theme.line), StrokeKind::Inside);
        painter.text(cap.center(), Align2::CENTER_CENTER, key, sans(SMALL), theme.text);
        line.max.x = cap.left() - 5.0;
    }
    text::fitted(
        painter,
        line,
        Align2::LEFT_CENTER,
        &view.words.get(shortcut.id),
        sans(BODY),
        theme.text,
    );
}
