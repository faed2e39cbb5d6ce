//! A scene's own question: how far it has got, and its buttons.

use super::commands::{self, LessonCommand};
use crate::model::Keyboard;
use crate::modes::focus::Focus;
use crate::ui::{BODY, Face, Icon, ROUNDING, Text, View, bold, field, sans};
use bevy_egui::egui::{Rect, StrokeKind, Ui, vec2};
use queens_core::{Size, Square};
use queens_present::art::Mark;
use queens_present::lessons::{Answer, Question, Reply, letter};

#[derive(Default)]
pub struct Asking {
    pub is_revealed: bool,
    pub reply: Option<Reply>,
    pub typed: String,
    pub focus: Focus,
}

impl Asking {
    pub fn answer(&mut self, question: &Question, reply: Reply) {
        if !self.is_revealed && question.judge(reply).is_some() {
            (self.is_revealed, self.reply) = (true, Some(reply));
        }
    }

    pub fn signs(&self, question: &Question, size: Size) -> Vec<(Mark, Square)> {
        let Answer::Squares(right) = &question.answer else { return Vec::new() };
        let shown = right.iter().filter(|it| self.is_revealed && size.contains(**it));
        let mut signs = Vec::from_iter(shown.map(|it| (Mark::Good, *it)));
        if let Some(Reply::Square(chosen)) =
            self.reply.filter(|it| question.judge(*it) == Some(false))
        {
            signs.extend(size.contains(chosen).then_some((Mark::Wrong, chosen)));
        }
        signs.extend(self.focus.sign(size).filter(|_| !self.is_revealed));
        signs
    }

    /// The room that [`Self::show`] would like.
    pub fn height(&self, view: &View, question: &Question) -> f32 {
        let is_typing = matches!(question.answer, Answer::Number(..)) && !self.is_revealed;
        let rows = question.choices(view.words.language()).len()
            + usize::from(is_typing || self.is_revealed);
        rows as f32 * (view.room.touchable(42.0) + 6.0)
    }

    pub fn show(&self, ui: &mut Ui, view: &mut View, rect: Rect, question: &Question) {
        let (words, theme) = (view.words, view.theme);
        let pitch = rect.height() / self.height(view, question).max(1.0)
            * (view.room.touchable(42.0) + 6.0);
        let row = |place: usize| {
            Rect::from_min_size(
                rect.min + vec2(0.0, place as f32 * pitch),
                vec2(rect.width(), 0.88 * pitch),
            )
        };
        let choices = question.choices(words.language());
        for (place, choice) in choices.iter().enumerate() {
            let (reply, name, line) =
                (Reply::Choice(place), format!("choice-{}", letter(place)), row(place));
            let is_right = question.judge(reply) == Some(true);
            let button = view.plate_in(
                ui,
                line,
                &name,
                &format!("{} {choice}", letter(place)),
                Face::Raised,
            );
            view.on_click(&button, LessonCommand::Reply(reply));
            if self.is_revealed && (is_right || self.reply == Some(reply)) {
                let (ink, icon) = if is_right {
                    (theme.success, Icon::Star)
                } else {
                    (theme.danger, Icon::Cross)
                };
                ui.painter().rect(
                    line,
                    ROUNDING,
                    theme.wash(ink, 0.25),
                    (2.0, ink),
                    StrokeKind::Inside,
                );
                icon.paint(ui.painter(), line.right_center() - vec2(18.0, 0.0), 16.0, ink);
            }
            let inside = line.shrink2(vec2(12.0, 0.0));
            Text::new(letter(place), bold(20.0), theme.accent).left(ui.painter(), inside);
            let (room, label) =
                (inside.shrink2(vec2(26.0, 1.0)), Text::new(choice, sans(20.0), theme.text));
            match crate::ui::width(ui.painter(), choice, &sans(BODY)) <= room.width() {
                true => label.left(ui.painter(), room),
                false => label.paragraph(ui.painter(), room),
            };
        }
        let last = row(choices.len());
        if self.is_revealed {
            let (id, ink) = match self.reply.and_then(|reply| question.judge(reply)) {
                Some(true) => (Some("quiz-right"), theme.success),
                Some(false) => (Some("quiz-wrong"), theme.danger),
                None => (None, theme.accent),
            };
            let verdict =
                id.map(|id| words.get(id) + "  ").unwrap_or_default() + &question.solution(words);
            view.announce(ui, "answer", last, &verdict);
            Text::new(verdict, bold(20.0), ink).left(ui.painter(), last);
        } else if let Answer::Number(..) = question.answer {
            let [left, right] = View::tiles(last);
            let typed = field::line(
                ui,
                view,
                left,
                ("question-number", &self.typed),
                Keyboard::Editor(&commands::NUMBER_KEYS),
            );
            typed.into_iter().for_each(|text| view.send(LessonCommand::Type(text)));
            view.buttons(ui, right, [&commands::SUBMIT], Face::Raised);
        }
    }
}
