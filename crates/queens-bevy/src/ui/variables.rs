//! A recorded program's calls, and then the variables that its running line can see.

use super::line_scroller::LineScroller;
use super::text::{Text, width};
use super::theme::{BODY, SMALL, mono, sans};
use super::view::View;
use crate::model::Panel;
use crate::model::keys;
use bevy_egui::egui::{Align2, Id, Rect, Ui, vec2};
use queens_judge::explain::StackCall;

const FONT_SIZE: f32 = 13.0;
const LINE_HEIGHT: f32 = 20.0;

enum Line {
    Call { is_running: bool },
    Heading,
    Variable,
    Deciding,
}

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, panel: Option<Panel>) {
    let (title, theme, scopes) =
        (view.words.get("calls-and-variables"), view.theme, &view.frame.stack.scopes);
    let body = view
        .card_with(ui, rect, &title, |view, row| _ = panel.map(|it| view.enlarge_button(row, it)))
        .body;
    let (globals, calls) = scopes.split_at(scopes.len().min(1));
    let variables = |call: &StackCall| {
        Vec::from_iter(
            call.variables
                .iter()
                .map(|(name, value)| (Line::Variable, format!("{name} = {value}"))),
        )
    };
    let call = |(index, call)| {
        (Line::Call { is_running: index + 1 == calls.len() }, StackCall::signature(call))
    };
    let mut lines = Vec::from_iter(calls.iter().enumerate().map(call));
    let deciding = &view.frame.stack.deciding;
    lines
        .extend(deciding.iter().map(|(name, value)| (Line::Deciding, format!("{name} = {value}"))));
    let is_other = |(_, text): &(Line, String)| {
        deciding.iter().all(|(name, value)| *text != format!("{name} = {value}"))
    };
    lines.extend(calls.last().into_iter().flat_map(variables).filter(is_other));
    for globals in globals.iter().filter(|it| !it.variables.is_empty()) {
        lines.push((Line::Heading, view.words.get("global-variables")));
        lines.extend(variables(globals));
    }
    if lines.is_empty() {
        Text::new(view.words.get("stack-empty"), sans(BODY), theme.muted)
            .paragraph(ui.painter(), body.shrink(5.0));
        return;
    }
    let from = calls.len().saturating_sub(1);
    let says = Vec::from_iter(lines[from..].iter().map(|(_, text)| text.as_str())).join("; ");
    let area = view.key_area(ui, ("stack-lines", body), &keys::NUDGE_KEYS, (&title, &says));
    let longest = lines.iter().map(|(_, text)| text).max_by_key(|text| text.len());
    let wide = longest.map_or(0.0, |text| width(ui.painter(), text, &mono(FONT_SIZE))) + 24.0;
    let (line, nudge) = (vec2(wide, LINE_HEIGHT), view.nudge(&area));
    let scroller =
        LineScroller { id: Id::new("variables"), rect: body, count: lines.len(), line, nudge };
    // The running call, its caller, and as many of the variables as fit.
    let first = if deciding.is_empty() || scroller.capacity() > deciding.len() + 1 {
        from.saturating_sub(1)
    } else {
        calls.len()
    };
    let first = first.min(lines.len().saturating_sub(scroller.capacity()));
    let wanted = first..=(first + scroller.capacity()).min(lines.len()) - 1;
    scroller.show(ui, Some(wanted), |ui, index, place| {
        let ((kind, text), painter, plate) = (&lines[index], ui.painter(), place.shrink(1.0));
        let (inset, font, ink) = match *kind {
            Line::Call { is_running } => {
                let is_lit = is_running && !view.frame.is_rushing();
                painter.rect_filled(
                    plate,
                    4,
                    if is_lit { theme.wash(theme.accent, 0.28) } else { theme.raised },
                );
                (2.0, mono(FONT_SIZE), theme.text)
            }
            Line::Deciding => {
                painter.rect_filled(plate, 4, theme.wash(theme.danger, 0.24));
                (12.0, mono(FONT_SIZE), theme.text)
            }
            Line::Heading => (6.0, sans(SMALL), theme.muted),
            Line::Variable => (12.0, mono(FONT_SIZE), theme.text),
        };
        painter.text(place.left_center() + vec2(inset, 0.0), Align2::LEFT_CENTER, text, font, ink);
    });
}
