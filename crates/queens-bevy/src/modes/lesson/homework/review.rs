//! The last page: his score, what he has not got right, and the file to hand in.

use super::keys;
use crate::model::Command;
use crate::ui::arrangement::Cut::Above;
use crate::ui::{BODY, Face, Text, View, bold, sans, scrolling};
use bevy_egui::egui::{Rect, Ui, vec2};
use queens_course::homework::{Paper, Remark};

const PADDING: f32 = 12.0;

/// `revisit` goes to a scene and an item in it.
pub fn show(
    ui: &mut Ui,
    view: &mut View,
    room: Rect,
    paper: &Paper,
    revisit: fn(usize, usize) -> Command,
) {
    let (words, theme, is_compact) = (view.words, view.theme, view.room.is_compact);
    let (line, rest) = Above.at(room, if is_compact { 26.0 } else { 40.0 });
    let (score, counts) = (paper.score_text(words), paper.counts_text(words));
    view.announce(ui, "score", line, &format!("{score} {counts}"));
    let title = Text::new(score, bold(if is_compact { 22.0 } else { 30.0 }), theme.accent)
        .left(ui.painter(), line);
    Text::new(counts, sans(BODY + 1.0), theme.text)
        .right(ui.painter(), line.with_min_x(title.right() + 12.0));

    let height = view.room.touchable(if is_compact { 34.0 } else { 44.0 });
    let (list, buttons) = Above.at(rest, rest.height() - height - 8.0);
    let [back, save] = View::tiles(buttons);
    let button =
        view.button_in(ui, back, keys::BACK.id, &words.get("homework-return"), Face::Raised);
    view.bind(button, &keys::BACK);
    view.buttons(ui, save, [&keys::SAVE], Face::Main);

    let remarks = paper.remarks(words);
    if remarks.is_empty() {
        Text::new(words.get("homework-all-right"), bold(26.0), theme.success)
            .centre(ui.painter(), list);
    }
    scrolling(ui, "review", list, |ui| {
        for remark in &remarks {
            if card(ui, view, remark) {
                view.send(revisit(remark.scene, remark.item));
            }
            ui.add_space(4.0);
        }
    });
}

/// Returns whether it was clicked.
fn card(ui: &mut Ui, view: &mut View, remark: &Remark) -> bool {
    let (theme, width) = (view.theme, ui.available_width() - 8.0);
    let own = if remark.is_open { theme.accent } else { theme.danger };
    let parts = [
        (&remark.heading, bold(BODY), theme.muted),
        (&remark.question, sans(BODY + 2.0), theme.text),
        (&remark.given, bold(BODY + 1.0), own),
        (&remark.answer, sans(BODY + 1.0), theme.success),
    ];
    let parts = parts.into_iter().filter(|it| !it.0.is_empty());
    let lines = parts.map(|(text, font, ink)| {
        Text::new(text, font, ink).wrapped(ui.painter(), width - 2.0 * PADDING)
    });
    let lines = Vec::from_iter(lines);
    let height = lines.iter().map(|it| it.size().y + 2.0).sum::<f32>() + PADDING;
    let name = format!("review-{}-{}", remark.scene + 1, remark.item + 1);
    let plate = view.plate(ui, &name, &remark.lines().join(" "), vec2(width, height), Face::Raised);
    let mut corner = plate.rect.min + vec2(PADDING, PADDING / 2.0);
    for line in lines {
        let below = line.size().y + 2.0;
        ui.painter().galley(corner, line, theme.text);
        corner.y += below;
    }
    plate.clicked()
}
