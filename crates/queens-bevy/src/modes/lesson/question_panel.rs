//! A question with its choices, its box and its explanation, in the largest font that shows it all.

use super::asking::Asking;
use super::commands::{self, LessonCommand};
use super::homework::keys as homework;
use crate::ui::arrangement::Cut::Beside;
use crate::ui::field::{Field, FieldKind};
use crate::ui::{Face, Icon, ROUNDING, Text, View, bold, markdown, sans, scrolling};
use bevy_egui::egui::{Color32, Rect, StrokeKind, Ui, vec2};
use queens_course::lesson::{Answer, Prose, Question, Reply, Sources, letter};

/// The room at each end of a choice, for its letter and its mark.
const MARGIN: f32 = 34.0;
const GAP: f32 = 5.0;

pub struct QuestionPanel<'a> {
    pub question: &'a Question,
    pub asking: &'a Asking,
    /// The scene's own, which comes first.
    pub text: &'a str,
    pub sources: &'a Sources,
    /// The scene's place.
    pub place: usize,
    pub is_editing: bool,
}

/// All of it, measured in one font.
struct Plan {
    size: f32,
    asked: Prose,
    columns: usize,
    /// The height of each row of choices, and of a plain line.
    rows: Vec<f32>,
    line: f32,
    verdict: Option<(String, Color32, f32)>,
    explanation: Option<Prose>,
    height: f32,
}

impl QuestionPanel<'_> {
    pub fn show(&self, ui: &mut Ui, view: &mut View, rect: Rect, largest: f32) {
        let room = rect.with_max_x(rect.right() - 6.0);
        let smaller = |size: &f32| {
            (*size > markdown::SMALLEST).then(|| (0.9 * size).floor().max(markdown::SMALLEST))
        };
        let sizes = std::iter::successors(Some(largest), smaller);
        let will_do = |plan: &Plan| {
            (plan.height <= rect.height() && !plan.asked.is_cramped)
                || plan.size <= markdown::SMALLEST
        };
        let Some(plan) = sizes.map(|size| self.plan(ui, view, room, size)).find(will_do) else {
            return;
        };
        scrolling(ui, &format!("question-{}", self.place), rect, |ui| {
            let (_, place) = ui.allocate_space(vec2(room.width(), plan.height));
            self.draw(ui, view, place, plan);
        });
    }

    fn has_button(&self) -> bool {
        (self.asking.task.is_some() || self.question.answer.is_typed())
            && self.asking.takes_replies()
    }

    fn plan(&self, ui: &Ui, view: &View, room: Rect, size: f32) -> Plan {
        let (Self { question, asking, .. }, words, theme) = (self, view.words, view.theme);
        let (choices, line) = (question.choices(words.language()), view.room.touchable(1.9 * size));
        let height_of = |text: &str, font, width| {
            Text::new(text, font, theme.text).wrapped(ui.painter(), width).size().y
        };
        let rows_in = |columns: usize| {
            let inside = (room.width() + GAP) / columns as f32 - GAP - 2.0 * MARGIN;
            let heights =
                Vec::from_iter(choices.iter().map(|it| height_of(it, sans(size), inside) + 8.0));
            Vec::from_iter(
                heights.chunks(columns).map(|row| row.iter().copied().fold(line, f32::max)),
            )
        };
        // Short choices go two to a row, where one to a row would take most of the room.
        let is_paired = choices.len() as f32 * (line + GAP) > 0.6 * room.height()
            && size < 20.0
            && rows_in(2).iter().all(|it| *it <= line);
        let columns = 1 + usize::from(is_paired);
        let rows = rows_in(columns);

        let (id, ink) = match asking.reply.as_ref().and_then(|reply| question.judge(reply)) {
            Some(true) => (Some("predict-right"), theme.success),
            Some(false) => (Some("predict-wrong"), theme.danger),
            None => (None, theme.accent),
        };
        let solution = asking.is_revealed.then(|| question.solution(words));
        let verdict =
            Vec::from_iter(id.map(|id| words.get(id)).into_iter().chain(solution)).join("  ");
        let verdict_height = height_of(&verdict, bold(size), room.width()) + GAP;
        let verdict = (!verdict.is_empty()).then_some((verdict, ink, verdict_height));

        let buttons = if self.has_button() { line.max(36.0) + GAP } else { 0.0 };
        let taken = rows.iter().map(|it| it + GAP).sum::<f32>()
            + verdict.as_ref().map_or(0.0, |it| it.2)
            + buttons
            + GAP;
        // The text has been read by the time that the explanation needs its room.
        let explanation = Some(question.explanation.get(words.language()))
            .filter(|it| asking.is_revealed && !it.is_empty());
        let asked = format!(
            "{}\n\n{}",
            explanation.map_or(self.text, |_| ""),
            question.text.get(words.language())
        );
        let left =
            (room.height() - taken).max(0.4 * room.height()) * explanation.map_or(1.0, |_| 0.5);
        let lay_out = |text: &str| {
            markdown::lay_out(view, text, vec2(room.width(), left), size..=size, self.sources)
        };
        let (asked, explanation) = (lay_out(&asked), explanation.map(lay_out));
        let height = asked.height + taken + explanation.as_ref().map_or(0.0, |it| it.height);
        Plan { size, asked, columns, rows, line, verdict, explanation, height }
    }

    fn draw(&self, ui: &mut Ui, view: &mut View, mut room: Rect, plan: Plan) {
        let mut take = |height: f32, gap: f32| {
            let rect = room.with_max_y(room.top() + height);
            room.min.y += height + gap;
            rect
        };
        markdown::paint(ui, view, ("scene", take(plan.asked.height, GAP)), &plan.asked);
        let choices =
            Vec::from_iter(self.question.choices(view.words.language()).into_iter().enumerate());
        for (choices, height) in choices.chunks(plan.columns).zip(plan.rows) {
            let row = take(height, GAP);
            let tiles = if plan.columns == 1 { vec![row] } else { View::tiles::<2>(row).into() };
            tiles
                .into_iter()
                .zip(choices)
                .for_each(|(tile, it)| self.choice(ui, view, tile, *it, plan.size));
        }
        if let Some((verdict, ink, height)) = plan.verdict {
            let rect = take(height, 0.0);
            view.announce(ui, "answer", rect, &verdict);
            Text::new(verdict, bold(plan.size), ink).paragraph(ui.painter(), rect);
        }
        if self.has_button() {
            self.answering(ui, view, take(plan.line.max(36.0), GAP));
        }
        if let Some(explanation) = plan.explanation {
            markdown::paint(ui, view, ("explanation", take(explanation.height, 0.0)), &explanation);
        }
    }

    fn choice(
        &self,
        ui: &Ui,
        view: &mut View,
        rect: Rect,
        (place, text): (usize, &str),
        size: f32,
    ) {
        let (Self { question, asking, .. }, theme, reply) =
            (self, view.theme, Reply::Choice(place));
        let (name, spoken) =
            (format!("choice-{}", letter(place)), format!("{} {text}", letter(place)));
        let button = view.plate_in(ui, rect, &name, &spoken, Face::Raised);
        let is_right = question.judge(&reply) == Some(true);
        let light = |ink, strength| {
            ui.painter().rect(
                rect,
                ROUNDING,
                theme.wash(ink, strength),
                (2.0, ink),
                StrokeKind::Inside,
            )
        };
        if asking.unsent.picked.as_ref() == Some(&reply) {
            light(theme.accent, 0.3);
        } else if (asking.is_revealed && is_right) || asking.reply.as_ref() == Some(&reply) {
            let (ink, icon) =
                if is_right { (theme.success, Icon::Star) } else { (theme.danger, Icon::Cross) };
            light(ink, 0.25);
            icon.paint(ui.painter(), rect.right_center() - vec2(18.0, 0.0), 16.0, ink);
        }
        view.on_click(&button, LessonCommand::Reply(reply));
        Text::new(letter(place), bold(size.min(24.0)), theme.accent)
            .left(ui.painter(), rect.shrink2(vec2(10.0, 0.0)));
        let lines = Text::new(text, sans(size), theme.text)
            .wrapped(ui.painter(), rect.width() - 2.0 * MARGIN);
        ui.painter().galley(
            rect.left_center() + vec2(MARGIN, -lines.size().y / 2.0),
            lines,
            theme.text,
        );
    }

    fn answering(&self, ui: &mut Ui, view: &mut View, line: Rect) {
        let (answer, unsent) = (&self.question.answer, &self.asking.unsent);
        let (left, right) = Beside.part(line, 0.62);
        if answer.is_typed() {
            let is_number = matches!(answer, Answer::Number(..));
            let keys = match self.asking.task {
                Some(_) => &homework::ANSWERING,
                None if is_number && unsent.typed.is_empty() => &commands::EMPTY_NUMBER_KEYS,
                None => &commands::ANSWER_KEYS,
            };
            let kind = if is_number { FieldKind::Answer } else { FieldKind::Line };
            // On a phone, the keyboard would hide the board that he is to tap.
            let is_tapped = matches!(answer, Answer::Boards(..)) && view.room.least > 0.0;
            let field = Field::new("question-number", &unsent.typed, kind, keys);
            let field = Field {
                owner: self.place as u64,
                takes_focus: !self.is_editing && !is_tapped,
                ..field
            };
            field
                .line_in(ui, view, left)
                .into_iter()
                .for_each(|text| view.send(LessonCommand::Type(text)));
        }
        let is_ready = unsent.picked.is_some() || !unsent.typed.is_empty();
        view.buttons(
            ui,
            right,
            [&commands::SUBMIT],
            if is_ready { Face::Main } else { Face::Raised },
        );
    }
}
