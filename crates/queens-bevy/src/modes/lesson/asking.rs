//! A scene's own question: how far it has got, and its buttons.

use super::commands::{self, LessonCommand};
use crate::model::{Keyboard, Notice};
use crate::modes::focus::Focus;
use crate::ui::{Face, Icon, ROUNDING, Text, View, bold, field, sans};
use bevy_egui::egui::{Rect, StrokeKind, Ui, vec2};
use queens_core::{Size, Square};
use queens_course::homework::{Move, Task};
use queens_course::lesson::{Answer, Question, Reply, letter};
use queens_present::Words;
use queens_present::art::Mark;

#[derive(Default)]
pub struct Asking {
    pub is_revealed: bool,
    pub reply: Option<Reply>,
    pub typed: String,
    pub focus: Focus,
    /// In homework, with the reply that he has picked and not yet given.
    pub task: Option<Task>,
    picked: Option<Reply>,
}

impl Asking {
    pub fn for_task(task: Task) -> Self {
        let mut asking = Self { task: Some(task), ..Self::default() };
        asking.follow_task();
        asking
    }

    fn follow_task(&mut self) {
        let Some(task) = &self.task else { return };
        self.is_revealed = task.shows_answer(&task.items[0]);
        self.reply = task.items[0]
            .moves()
            .rev()
            .find_map(|it| if let Move::Reply(it) = it { Some(*it) } else { None });
    }

    fn takes_replies(&self) -> bool {
        !self.is_revealed && self.task.as_ref().is_none_or(|task| task.first_open().is_some())
    }

    /// In homework it is only picked, so that a slip costs nothing.
    pub fn answer(&mut self, question: &Question, reply: Reply) {
        match &self.task {
            _ if !self.takes_replies() || question.judge(reply).is_none() => {}
            // Enter, pressed again on the same square, gives it.
            Some(_) if self.picked == Some(reply) && self.focus.sign(Size::MAX).is_some() => {
                _ = self.submit(question)
            }
            Some(_) => self.picked = Some(reply),
            None => (self.is_revealed, self.reply) = (true, Some(reply)),
        }
    }

    /// Returns why there is nothing to give, if there is not.
    pub fn submit(&mut self, question: &Question) -> Option<Notice> {
        if let Answer::Number(..) = question.answer {
            let Some(reply) = Reply::number(&self.typed) else {
                return Some(Notice::remark("question-not-a-number"));
            };
            self.answer(question, reply);
        }
        let is_open = self.takes_replies();
        let task = self.task.as_mut().filter(|_| is_open)?;
        let Some(reply) = self.picked.take() else {
            return Some(Notice::remark("question-none-picked"));
        };
        task.play(0, Move::Reply(reply));
        self.follow_task();
        None
    }

    /// How to answer.
    pub fn instruction(&self, question: &Question, words: &Words) -> String {
        let kind = match question.answer {
            Answer::Choices(_) => "choice",
            Answer::Number(..) => "number",
            Answer::Squares(_) => "square",
        };
        let Some(left) = self.task.as_ref().and_then(|task| task.items[0].attempts_left()) else {
            return words.get(&format!("question-how-{kind}"));
        };
        let how = (left > 0)
            .then(|| words.get(&format!("homework-how-{kind}")) + &words.get("between-sentences"));
        how.unwrap_or_default() + &words.with("homework-attempts", [("count", left.into())])
    }

    /// Whether there is a line of verdict under the choices, and one with the button that answers.
    fn lines(&self, question: &Question) -> [bool; 2] {
        let has_button = self.task.is_some() || matches!(question.answer, Answer::Number(..));
        [self.is_revealed || self.reply.is_some(), has_button && self.takes_replies()]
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
        if let Some(Reply::Square(picked)) = self.picked {
            signs.push((Mark::Focus, picked));
        }
        signs
    }

    /// The rows that [`Self::show`] draws.
    pub fn rows(&self, question: &Question, words: &Words) -> usize {
        question.choices(words.language()).len()
            + self.lines(question).into_iter().filter(|it| *it).count()
    }

    pub fn show(&self, ui: &mut Ui, view: &mut View, rect: Rect, question: &Question) {
        let (words, theme) = (view.words, view.theme);
        let pitch = rect.height() / self.rows(question, words).max(1) as f32;
        let largest = (0.42 * pitch).clamp(20.0, 28.0).floor();
        let row = |place: usize| {
            Rect::from_min_size(
                rect.min + vec2(0.0, place as f32 * pitch),
                vec2(rect.width(), 0.88 * pitch),
            )
        };
        let choices = question.choices(words.language());
        // One size for all, so that a long choice does not stand out.
        let inside = row(0).shrink2(vec2(38.0, 1.0)).size();
        let label = |choice: &str, size| {
            Text::new(choice, sans(size), theme.text).wrapped(ui.painter(), inside.x)
        };
        let fits = |size: &f32| choices.iter().all(|it| label(it, *size).size().y <= inside.y);
        let size = (9..=largest as u8).rev().map(f32::from).find(fits).unwrap_or(8.0);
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
            if self.picked == Some(reply) {
                ui.painter().rect(
                    line,
                    ROUNDING,
                    theme.wash(theme.accent, 0.3),
                    (2.0, theme.accent),
                    StrokeKind::Inside,
                );
            } else if (self.is_revealed && is_right) || self.reply == Some(reply) {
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
            Text::new(letter(place), bold(largest), theme.accent)
                .left(ui.painter(), line.shrink2(vec2(12.0, 0.0)));
            let lines = label(choice, size);
            ui.painter().galley(
                line.left_center() + vec2(38.0, -lines.size().y / 2.0),
                lines,
                theme.text,
            );
        }
        let ([has_verdict, has_button], last) = (self.lines(question), row(choices.len()));
        if has_verdict {
            let (id, ink) = match self.reply.and_then(|reply| question.judge(reply)) {
                Some(true) => (Some("predict-right"), theme.success),
                Some(false) => (Some("predict-wrong"), theme.danger),
                None => (None, theme.accent),
            };
            let solution = self.is_revealed.then(|| question.solution(words));
            let verdict =
                Vec::from_iter(id.map(|id| words.get(id)).into_iter().chain(solution)).join("  ");
            view.announce(ui, "answer", last, &verdict);
            Text::new(verdict, bold(largest), ink).left(ui.painter(), last);
        }
        let [left, right] = View::tiles(row(choices.len() + usize::from(has_verdict)));
        if has_button && matches!(question.answer, Answer::Number(..)) {
            let typed = field::line(
                ui,
                view,
                left,
                ("question-number", &self.typed),
                Keyboard::Editor(&commands::NUMBER_KEYS),
            );
            typed.into_iter().for_each(|text| view.send(LessonCommand::Type(text)));
        }
        if has_button {
            let is_ready = self.picked.is_some() || !self.typed.is_empty();
            view.buttons(
                ui,
                right,
                [&commands::SUBMIT],
                if is_ready { Face::Main } else { Face::Raised },
            );
        }
    }
}
