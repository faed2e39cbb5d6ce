//! What a program remembers: its calls, its array, or the two side by side with each call linked to
//! its cell.

use super::icons::Icon;
use super::line_scroller::LineScroller;
use super::text::{Text, width};
use super::theme::{BODY, SMALL, mono, sans};
use super::view::{OnClick, View};
use crate::model::Panel;
use crate::model::{Array, Stack, StackFrame, Variable, keys};
use bevy_egui::egui::{FontId, Id, Painter, Rect, Shape, Stroke, StrokeKind, Ui, vec2};

/// `on_click` is given the depth of a call, from 1.
pub fn show(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    panel: Option<Panel>,
    on_click: OnClick<usize>,
) {
    let (Stack { levels, calls, array, .. }, theme) = (&view.frame.stack, view.theme);
    let title = match (calls, array) {
        (_, None) => "call-stack",
        (None, Some(Array { is_stack: true, .. })) => "explicit-stack",
        (_, Some(Array { is_stack: true, .. })) => "stack-and-stack",
        (None, _) => "array-state",
        _ => "stack-and-array",
    };
    let title = view.words.get(title);
    let enlarge = |view: &mut View, ui: &mut Ui| _ = panel.map(|it| view.enlarge_button(ui, it));
    let body = view.card_with(ui, rect, &title, enlarge).body;
    let says = Vec::from_iter(calls.iter().flatten().map(|call| signature(call, [true; 2])));
    let area =
        view.key_area(ui, ("stack-lines", body), &keys::NUDGE_KEYS, (&title, &says.join(", ")));
    let (live, seen) = (calls.as_deref().unwrap_or_default(), &mut view.memory.run.calls);
    seen.splice(..live.len().min(seen.len()), live.iter().cloned());
    // While a call is pushed or popped, the depth lies between two whole numbers.
    let id = ui.id().with(view.frame.playhead.run_number);
    let depth = ui.ctx().animate_value_with_time(id, live.len() as f32, view.board.beat);

    let least = if on_click.is_some() { view.room.touchable(19.0) + 3.0 } else { 22.0 };
    let height = (body.height() / *levels as f32).min(36.0).max(least).floor();
    // Where not all fit, the first line is kept for saying how many are out of view.
    let is_cut = height * *levels as f32 > body.height() && height + 16.0 <= body.height();
    let (sign, rect) = body.split_top_bottom_at_y(body.top() + if is_cut { 16.0 } else { 0.0 });
    let (line, nudge) = (vec2(0.0, height), view.nudge(&area));
    let lines = LineScroller { id: Id::new("stack"), rect, count: *levels, line, nudge };
    // The running call, one level beyond it, and as many of its callers as fit.
    let pointer = array.as_ref().and_then(|array| array.pointer.as_ref());
    let last = live.len().max(pointer.map_or(1, |(level, _)| level + 1));
    let first = (last + 1).saturating_sub(lines.capacity()).min(last - 1);
    let seen = lines.show(
        ui,
        Some(first..=last - usize::from(lines.capacity() == 1)),
        |ui, level, place| {
            let place = place.shrink2(vec2(2.0, 1.5));
            let (mut left, mut right) = (place, place);
            if calls.is_some() && array.is_some() {
                (left, right) =
                    place.split_left_right_at_x(place.right() - (0.4 * place.width()).min(200.0));
                left.max.x -= (place.width() * 0.06).min(34.0);
            }
            array.iter().for_each(|array| cell(ui.painter(), view, right, level, array));
            let presence = (depth - level as f32).clamp(0.0, 1.0);
            if presence == 0.0 || calls.is_none() {
                if level == 0 && calls.is_some() {
                    let empty = Text::new(view.words.get("stack-empty"), sans(BODY), theme.muted);
                    empty.left(ui.painter(), left.shrink(5.0));
                }
                return;
            }
            if let Some(command) = on_click {
                let label = says.get(level).map_or("", String::as_str);
                let response = view.sense_button(ui, &format!("frame-{}", level + 1), label, left);
                view.on_click(&response, command(level + 1));
            }
            let mut painter = ui.painter().clone();
            painter.set_opacity(presence);
            let sliding = left.translate(vec2(-40.0 * (1.0 - presence), 0.0));
            call(&painter, view, sliding, level, live.len());
            if let Some(array) = array.as_ref().filter(|_| level + 1 < *levels) {
                // Dashed while the call's row is only being tried, and so is not in `Q` yet.
                let ends = [left.right_center(), right.left_center()];
                let stroke = Stroke::new(
                    2.0,
                    if level + 1 == live.len() { theme.accent } else { theme.muted },
                );
                let gap = if level < array.standing { 0.0 } else { 3.0 };
                painter.extend(Shape::dashed_line(&ends, stroke, 4.0, gap));
                painter.extend(ends.map(|end| Shape::circle_filled(end, 3.0, stroke.color)));
            }
        },
    );
    let hidden = [("more-above", seen.start), ("more-below", last.saturating_sub(seen.end))];
    let hidden = hidden.into_iter().filter(|(_, count)| is_cut && *count > 0);
    let hidden = hidden.map(|(id, count)| view.words.with(id, [("count", count.into())]));
    let hidden = Text::new(Vec::from_iter(hidden).join("   "), sans(SMALL - 1.0), theme.accent);
    hidden.left(ui.painter(), sign.shrink2(vec2(6.0, 0.0)));
}

/// `place(col=3) row=5`, with or without each name.
fn signature(frame: &StackFrame, are_named: [bool; 2]) -> String {
    let [argument, local] = [0, 1].map(|it| written(&frame.variables[it], are_named[it]));
    let text = format!(
        "{}({}) {}",
        frame.routine,
        argument.unwrap_or_default(),
        local.unwrap_or_default()
    );
    text.trim_end().into()
}

fn plate(painter: &Painter, View { theme, frame, .. }: &View, place: Rect, is_current: bool) {
    if is_current && !frame.is_rushing() {
        let fill = theme.wash(theme.accent, 0.2);
        painter.rect(place, 5, fill, (1.5, theme.accent), StrokeKind::Inside);
    } else {
        painter.rect_filled(place, 5, theme.raised);
    }
}

fn code_font(place: Rect) -> FontId {
    mono((place.height() * 0.86).min(18.0).floor())
}

/// `row=3`, or with no room for its name, `3`.
fn written((name, value): &Variable, is_named: bool) -> Option<String> {
    value.as_ref().map(|value| if is_named { format!("{name}={value}") } else { value.clone() })
}

/// A level past the stack's `depth` has returned, and is sliding away.
fn call(painter: &Painter, view: &View, place: Rect, level: usize, depth: usize) {
    let (words, theme, is_waiting) = (view.words, view.theme, level + 1 < depth);
    let Some(frame) = view.memory.run.calls.get(level) else { return };
    let mut frame = frame.clone();
    frame.variables[1].1.take_if(|_| level >= depth);
    plate(painter, view, place, level + 1 == depth);
    let inside = place.shrink2(vec2(7.0, 0.0));
    let signature = signature(&frame, [inside.width() > 300.0, inside.width() > 140.0]);
    let room =
        inside.with_max_x(inside.left() + (inside.width() * 0.68).max(150.0).min(inside.width()));
    let used = Text::new(signature, code_font(place), theme.text).left(painter, room);

    let room = inside.with_min_x(used.right() + 6.0);
    let wordings = match frame.resumes_at {
        _ if level >= depth => vec![words.get("stack-returned")],
        _ if !is_waiting => vec![words.get("stack-running")],
        None => vec![words.get("stack-waiting")],
        Some(line) => {
            let say = |id| words.with(id, [("line", line.into())]);
            vec![say("stack-resumes"), say("stack-resumes-short"), line.to_string()]
        }
    };
    let arrow = if is_waiting { 17.0 } else { 0.0 };
    let fits = |status: &String| width(painter, status, &sans(SMALL)) + arrow <= room.width();
    if let Some(status) = wordings.into_iter().find(fits) {
        let used = Text::new(status, sans(SMALL), theme.muted).right(painter, room);
        if is_waiting {
            Icon::Return.paint(painter, used.left_center() - vec2(10.0, 0.0), 11.0, theme.muted);
        }
    }
}

fn cell(painter: &Painter, view: &View, place: Rect, level: usize, array: &Array) {
    let (theme, pointer) = (view.theme, array.pointer.as_ref().filter(|(at, _)| *at == level));
    let wide = (place.width() * 0.56).clamp(76.0, 150.0).min(place.width() - 16.0);
    let (content, beside) = place.split_left_right_at_x(place.left() + wide);
    // A stack has no empty cells.
    if level + 1 < view.frame.stack.levels && (!array.is_stack || level < array.values.len()) {
        let value = array.values.get(level).cloned();
        plate(painter, view, content, pointer.is_some());
        let label = match (array.is_stack, value.as_deref()) {
            (true, value) => value.unwrap_or_default().into(),
            (false, value) => {
                format!("Q[{}]={}", view.words.number(level + 1), value.unwrap_or("·"))
            }
        };
        let is_used = value.is_some() || pointer.is_some();
        let ink = if is_used { theme.text } else { theme.wash(theme.text, 0.5) };
        Text::new(label, code_font(place), ink).left(painter, content.shrink2(vec2(7.0, 0.0)));
    }
    if let Some((_, variables)) = pointer {
        Icon::Reverse.paint(painter, beside.left_center() + vec2(10.0, 0.0), 11.0, theme.accent);
        let shown = variables.iter().take(if beside.width() > 150.0 { 2 } else { 1 });
        let label = Vec::from_iter(shown.filter_map(|it| written(it, true))).join(" ");
        let room = beside.with_min_x(beside.left() + 19.0);
        if room.width() > 36.0 {
            Text::new(label, code_font(place), theme.accent).left(painter, room);
        }
    }
}
