//! The question, its answer and the score.

use crate::activities::quiz::{Quiz, Verdict};
use crate::panels::theme::{BODY, LARGE, bold, sans};
use crate::panels::widgets::Face;
use crate::panels::{View, text};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use queens_present::quiz::Kind;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, quiz: &Quiz) {
    let (words, theme) = (view.words, view.theme);
    let number = quiz.answered + usize::from(quiz.verdict.is_none());
    let title = match quiz.question {
        Some(_) => {
            words.with("quiz-title", [("number", number.into()), ("count", quiz.count.into())])
        }
        None if quiz.shown == quiz.answered => words.get("mode-predict"),
        None => words.get("quiz-over"),
    };
    let card = view.card(ui, rect, &title);
    let score = words.with("quiz-score", [("right", quiz.right.into())]);
    if quiz.shown < quiz.answered {
        text::fitted(
            ui.painter(),
            card.header.shrink2(vec2(8.0, 0.0)),
            Align2::RIGHT_CENTER,
            &score,
            sans(BODY),
            theme.success,
        );
    }

    let asking = quiz.asking(view.session.cursor());
    let ([heading, detail], colour, button) = match (&quiz.question, quiz.verdict) {
        (Some(question), Some(verdict)) => {
            let (id, colour) = match verdict {
                Verdict::Right => ("quiz-right", theme.success),
                Verdict::Wrong(_) => ("quiz-wrong", theme.danger),
                Verdict::Shown => ("quiz-shown", theme.accent),
            };
            ([words.get(id), question.reason(words)], colour, Some("next-question"))
        }
        (Some(question), None) if asking.is_some() => {
            (question.text(words), theme.text, Some("show-answer"))
        }
        (Some(_), None) => ([words.get("quiz-watch"), String::new()], theme.muted, None),
        (None, _) if quiz.answered == 0 => {
            ([String::new(), words.get("quiz-none")], theme.text, None)
        }
        (None, _) if quiz.shown == quiz.answered => {
            ([words.get("quiz-all-shown"), String::new()], theme.text, Some("another-round"))
        }
        (None, _) => {
            let total = words.with(
                "quiz-total",
                [("right", quiz.right.into()), ("count", (quiz.answered - quiz.shown).into())],
            );
            ([total, String::new()], theme.accent, Some("another-round"))
        }
    };
    let body = card.body.shrink2(vec2(7.0, 4.0));
    let (room, buttons) = body.split_top_bottom_at_y(body.bottom() - 38.0);
    let used = text::paragraph(
        ui.painter(),
        room.with_max_y(room.center().y + 4.0),
        &heading,
        bold(LARGE),
        colour,
    );
    text::paragraph(
        ui.painter(),
        room.with_min_y(used.bottom() + 4.0).shrink2(vec2(0.0, 2.0)),
        &detail,
        sans(18.0),
        theme.text,
    );

    let [left, right] = View::tiles(buttons);
    if asking.is_some_and(|question| question.kind == Kind::Safe) {
        view.shortcut_buttons(ui, left, ["say-safe"], Face::Chosen);
    }
    if let Some(label) = button {
        let button = view.button_in(
            ui,
            right,
            "proceed",
            &words.get(label),
            Face::Raised.or_chosen(asking.is_none()),
        );
        view.bind(button, "proceed");
    }
}
