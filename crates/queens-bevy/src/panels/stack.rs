//! What each algorithm remembers: the recursive one's frames, the iterative one's array, or the
//! two side by side with each frame linked to its cell.

use super::icons::Icon;
use super::line_scroller::LineScroller;
use super::theme::{BODY, SMALL, mono, sans};
use super::{View, text};
use crate::activities::Act;
use crate::command::Command;
use crate::modes::Mode;
use crate::settings::{Method, Switch};
use bevy_egui::egui::{Align2, Id, Painter, Rect, Sense, Shape, Stroke, StrokeKind, Ui, vec2};
use queens_core::{Algorithm, Event};
use queens_present::quiz::Answer;
use queens_present::{Call, Landmark, Listing, ProgramState};

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, recursive: &Listing) {
    let method = view.settings.method;
    let title = match method {
        Method::Recursive => "call-stack",
        Method::Iterative => "array-state",
        Method::Both => "stack-and-array",
    };
    let body = view.card(ui, rect, &view.words.get(title)).body;
    let (cursor, theme) = (view.session.cursor(), view.theme);
    let stack = Call::stack(cursor);
    let state = ProgramState::of(Algorithm::Iterative, cursor);
    let resume_line = recursive.line_of(Landmark::Call).unwrap_or(0) + 1;
    // While a frame is pushed or popped, the depth lies between two whole numbers.
    let depth = ui.ctx().animate_value_with_time(
        ui.id().with(view.session.search_number()),
        stack.len() as f32,
        view.scene.beat,
    );

    // One more level than there are columns: a solution is reported from past the last.
    let levels = cursor.size().get() + 1;
    let height = (body.height() / levels as f32).clamp(22.0, 36.0).floor();
    let lines = LineScroller { id: Id::new("stack"), rect: body, count: levels, height };
    // The running call, one level beyond it, and as many of its callers as fit.
    let last = stack.len().max(1);
    let wanted = (last + 1).saturating_sub(lines.capacity()).min(last - 1)
        ..=if lines.capacity() > 1 { last } else { last - 1 };
    lines.show(ui, Some(wanted), |ui, level, place| {
        let place = place.shrink2(vec2(2.0, 1.5));
        let (mut left, mut right) = (place, place);
        if method == Method::Both {
            (left, right) =
                place.split_left_right_at_x(place.right() - (0.4 * place.width()).min(200.0));
            left.max.x -= (place.width() * 0.06).min(34.0);
        }
        if method != Method::Recursive {
            cell(ui.painter(), view, right, level, state);
        }
        if method == Method::Iterative {
            return;
        }
        let presence = (depth - level as f32).clamp(0.0, 1.0);
        if presence == 0.0 {
            if level == 0 {
                let empty = view.words.get("stack-empty");
                text::fitted(
                    ui.painter(),
                    left.shrink(5.0),
                    Align2::LEFT_CENTER,
                    &empty,
                    sans(BODY),
                    theme.muted,
                );
            }
            return;
        }
        if view.session.kind() == Mode::Predict {
            let response = view.sense(ui, &format!("frame-{}", level + 1), left, Sense::CLICK);
            view.on_click(&response, Command::Act(Act::Answer(Answer::Call(level + 1))));
        }
        let mut painter = ui.painter().clone();
        painter.set_opacity(presence);
        let is_top = level + 1 == stack.len();
        let slid = left.translate(vec2(-40.0 * (1.0 - presence), 0.0));
        frame(&painter, view, slid, level, stack.get(level), (!is_top).then_some(resume_line));
        if method == Method::Both && level < cursor.size().get() {
            // Dashed while the frame's row is only being tried, and so is not in `Q` yet.
            let ends = [left.right_center(), right.left_center()];
            let stroke = Stroke::new(2.0, if is_top { theme.accent } else { theme.muted });
            let gap = if level < cursor.queens().len() { 0.0 } else { 3.0 };
            painter.extend(Shape::dashed_line(&ends, stroke, 4.0, gap));
            painter.extend(ends.map(|end| Shape::circle_filled(end, 3.0, stroke.color)));
        }
    });
}

fn plate(painter: &Painter, view: &View, place: Rect, is_current: bool) {
    let theme = view.theme;
    if is_current && !view.scene.is_rushing {
        painter.rect(
            place,
            5,
            theme.wash(theme.accent, 0.2),
            (1.5, theme.accent),
            StrokeKind::Inside,
        );
    } else {
        painter.rect_filled(place, 5, theme.raised);
    }
}

fn code_size(place: Rect) -> f32 {
    (place.height() * 0.86).min(18.0).floor()
}

/// `call` is `None` for a frame that has returned and is sliding away.
fn frame(
    painter: &Painter,
    view: &View,
    place: Rect,
    level: usize,
    call: Option<&Call>,
    resumes_at: Option<usize>,
) {
    let (words, theme) = (view.words, view.theme);
    plate(painter, view, place, resumes_at.is_none());
    let inside = place.shrink2(vec2(7.0, 0.0));
    let (lane, slot) = words.fill().orient("col", "row");
    let is_roomy = inside.width() > 300.0;
    let argument = if is_roomy { format!("{lane}={}", level + 1) } else { (level + 1).to_string() };
    let local = call.and_then(|call| call.row).map_or(String::new(), |row| {
        if inside.width() > 140.0 { format!(" {slot}={row}") } else { format!(" {row}") }
    });
    let room =
        inside.with_max_x(inside.left() + (inside.width() * 0.68).max(150.0).min(inside.width()));
    let signature = format!("place({argument}){local}");
    let used = text::fitted(
        painter,
        room,
        Align2::LEFT_CENTER,
        &signature,
        mono(code_size(place)),
        theme.text,
    );

    let room = inside.with_min_x(used.right() + 6.0);
    let candidates = match (call, resumes_at) {
        (None, _) => vec![words.get("stack-returned")],
        (_, None) => vec![words.get("stack-running")],
        (_, Some(_))
            if view.session.kind() == Mode::Predict && !view.settings.is_on(Switch::Code) =>
        {
            vec![words.get("stack-waiting")]
        }
        (_, Some(line)) => {
            let wordings = ["stack-resumes", "stack-resumes-short"]
                .map(|id| words.with(id, [("line", line.into())]));
            wordings.into_iter().chain([line.to_string()]).collect()
        }
    };
    let arrow = if call.is_some() && resumes_at.is_some() { 17.0 } else { 0.0 };
    let fits =
        |status: &&String| text::width(painter, status, &sans(SMALL)) + arrow <= room.width();
    if let Some(status) = candidates.iter().find(fits) {
        let used = painter.text(
            room.right_center(),
            Align2::RIGHT_CENTER,
            status,
            sans(SMALL),
            theme.muted,
        );
        if arrow > 0.0 {
            Icon::Return.paint(painter, used.left_center() - vec2(10.0, 0.0), 11.0, theme.muted);
        }
    }
}

fn cell(painter: &Painter, view: &View, place: Rect, level: usize, state: ProgramState) {
    let (cursor, theme) = (view.session.cursor(), view.theme);
    let is_current = state.col == Some(level + 1);
    let (content, pointer) = place.split_left_right_at_x(
        place.left() + (place.width() * 0.56).clamp(76.0, 150.0).min(place.width() - 16.0),
    );
    let font = mono(code_size(place));
    if level < cursor.size().get() {
        // A lifted queen's row is still in the array: that is how the loop knows where to go on.
        let kept = if matches!(cursor.event(), Some(Event::Backtrack(_))) {
            *cursor.path()
        } else {
            cursor.queens()
        };
        let row = kept.rows().get(level).map(|row| row.number().to_string());
        plate(painter, view, content, is_current);
        let label = format!("Q[{}]={}", level + 1, row.as_deref().unwrap_or("·"));
        let ink =
            if row.is_some() || is_current { theme.text } else { theme.wash(theme.text, 0.5) };
        text::fitted(
            painter,
            content.shrink2(vec2(7.0, 0.0)),
            Align2::LEFT_CENTER,
            &label,
            font.clone(),
            ink,
        );
    }
    if is_current {
        let (lane, slot) = view.words.fill().orient("col", "row");
        Icon::Reverse.paint(painter, pointer.left_center() + vec2(10.0, 0.0), 11.0, theme.accent);
        let label = match state.row.filter(|_| pointer.width() > 150.0) {
            Some(row) => format!("{lane}={} {slot}={row}", level + 1),
            None => format!("{lane}={}", level + 1),
        };
        let room = pointer.with_min_x(pointer.left() + 19.0);
        if room.width() > 36.0 {
            text::fitted(painter, room, Align2::LEFT_CENTER, &label, font, theme.accent);
        }
    }
}
