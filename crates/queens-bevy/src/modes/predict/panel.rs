//! The question, its answer and the score.

use super::commands::{self, PredictCommand};
use super::state::{Round, Verdict};
use crate::ui::{BODY, Face, LARGE, Text, View, bold, choices, paragraphs, sans};
use bevy_egui::egui::{Rect, Ui, vec2};
use queens_course::predict::{Answer, Ask};

pub fn show<Q: Ask>(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    round: &Round<Q>,
    asking: Option<&Q>,
    is_homework: bool,
) {
    let (words, theme, tried) = (view.words, view.theme, round.answered - round.shown);
    let number = (round.answered + usize::from(round.verdict.is_none())).into();
    let title = match round.question {
        Some(_) => words.with("predict-title", [("number", number), ("count", round.count.into())]),
        None if tried == 0 => words.get("mode-predict"),
        None => words.get("predict-over"),
    };
    let card = view.card(ui, rect, &title);
    let score = words.with("predict-score", [("right", round.right.into())]);
    if tried > 0 {
        Text::new(&score, sans(BODY), theme.success)
            .right(ui.painter(), card.header.shrink2(vec2(8.0, 0.0)));
    }

    let (alone, again) = (|heading| [heading, String::new()], Some("another-round"));
    let ([heading, detail], colour, button) = match (&round.question, round.verdict) {
        (Some(question), Some(verdict)) => {
            let (id, colour) = match verdict {
                Verdict::Right => ("predict-right", theme.success),
                Verdict::Wrong(_) => ("predict-wrong", theme.danger),
                Verdict::Shown => ("predict-shown", theme.accent),
            };
            let [.., reason] = question.wording(words);
            let reason =
                if round.shows_answer() { reason } else { words.get("homework-no-reveals") };
            ([words.get(id), reason], colour, Some("next-question"))
        }
        (Some(it), None) if asking.is_some() => {
            let [question, how, _] = it.wording(words);
            ([question, how], theme.text, Some("show-answer"))
        }
        (Some(_), None) => (alone(words.get("predict-watch")), theme.muted, None),
        (None, _) if round.answered == 0 => {
            (["".into(), words.get("predict-none")], theme.text, None)
        }
        (None, _) if tried == 0 => (alone(words.get("predict-all-shown")), theme.text, again),
        (None, _) => {
            let values = [("right", round.right.into()), ("count", round.answered.into())];
            (alone(words.with("predict-total", values)), theme.accent, again)
        }
    };
    let body = card.body.shrink2(vec2(7.0, 4.0));
    let (room, buttons) = body.split_top_bottom_at_y(body.bottom() - view.room.touchable(38.0));
    let options = asking.map(|question| question.options(words)).unwrap_or_default();
    let (room, choosing) = room.split_top_bottom_at_y(if options.is_empty() {
        room.bottom()
    } else {
        room.top() + (0.38 * room.height()).min(64.0)
    });
    choices::buttons(ui, view, choosing.with_max_y(choosing.bottom() - 8.0), &options, None)
        .inspect(|place| view.send(PredictCommand::Answer(Answer::Option(*place))));
    let texts =
        [Text::new(&heading, bold(LARGE), colour), Text::new(&detail, sans(18.0), theme.text)];
    paragraphs(ui, "question", room.with_max_y(room.bottom() - 2.0), texts);

    view.announce(ui, "verdict", room, &format!("{heading} {detail}"));

    let [left, right] = View::tiles(buttons);
    if asking.is_some_and(Q::may_be_safe) {
        view.buttons(ui, left, [&commands::SAY_SAFE], Face::Main);
    }
    if let Some(label) =
        button.filter(|_| !is_homework || (round.verdict.is_some() && round.answered < round.count))
    {
        let face = if asking.is_none() { Face::Main } else { Face::Raised };
        let button = view.button_in(ui, right, "proceed", &words.get(label), face);
        // The second half of a double click on Next is not a wish to see the next answer.
        let is_echo =
            round.verdict.is_none() && (button.double_clicked() || button.triple_clicked());
        if is_echo {
            view.tip(button, &commands::PROCEED);
        } else {
            view.bind(button, &commands::PROCEED);
        }
    }
}
