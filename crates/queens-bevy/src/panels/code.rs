//! One listing, with its current line lit and the variables' values in it.

use super::icons::Icon;
use super::line_scroller::LineScroller;
use super::theme::{ROUNDING, mono};
use super::widgets::{Face, row};
use super::{View, text};
use crate::command::{Command, Pick};
use crate::session::Session;
use crate::settings::Settings;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Align, Align2, Color32, Id, Rect, Ui, pos2, vec2};
use queens_core::Algorithm;
use queens_present::{Fill, Listing, Named, Notation, ProgramState, Token, TokenKind};

/// The width of a character of the code font, in font sizes.
pub const ADVANCE: f32 = 0.602;
/// Characters taken by the line numbers.
const GUTTER: f32 = 3.2;

/// The listings that the settings choose.
#[derive(Default)]
pub struct Listings {
    made_for: Option<(Notation, u64, Fill)>,
    both: Vec<Listing>,
}

impl Listings {
    pub fn follow(&mut self, settings: &Settings, session: &Session) {
        let wanted = (settings.notation, session.search_number(), settings.fill());
        if self.made_for.replace(wanted) != Some(wanted) {
            let make = |algorithm: &Algorithm| {
                Listing::new(wanted.0, *algorithm, session.cursor().position(), wanted.2)
            };
            self.both = Algorithm::ALL.iter().map(make).collect();
        }
    }

    pub fn of(&self, algorithm: Algorithm) -> &Listing {
        &self.both[algorithm as usize]
    }
}

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, algorithm: Algorithm, listings: &Listings) {
    let card = view.card(ui, rect, &view.words.get(&format!("method-{}", algorithm.name())));
    let header = &mut row(ui, card.header, Align::Max);
    let copy =
        view.plate(header, &format!("copy-{}", algorithm.name()), vec2(30.0, 26.0), Face::Bare);
    Icon::Copy.paint(ui.painter(), copy.rect.center(), 15.0, view.theme.text);
    view.on_click(&copy, Command::Panel(crate::command::PanelCommand::CopyCode(Some(algorithm))));
    view.tip(copy, "copy");
    let name = format!("notation-of-{}", algorithm.name());
    let label = if card.header.width() > 150.0 {
        notation_name(view, view.settings.notation)
    } else {
        String::new()
    };
    let menu = view.menu(header, &name, &label, notations);
    view.tip(menu, "notation");

    let state = ProgramState::of(algorithm, view.session.cursor());
    let mut lines = card.body;
    // The current line shows its values too, so a low card spends its room on code.
    if lines.height() > 200.0 {
        variables(ui, view, lines.with_min_y(lines.bottom() - 25.0), state);
        lines.max.y -= 27.0;
    }
    source(ui, view, lines, algorithm, listings);
}

fn notation_name(view: &View, notation: Notation) -> String {
    match notation {
        Notation::Pseudocode => view.words.get("notation-pseudocode"),
        proper_name => format!("{proper_name:?}"),
    }
}

fn notations(view: &mut View, ui: &mut Ui) {
    for &notation in Notation::ALL {
        let face = Face::Bare.or_chosen(notation == view.settings.notation);
        let name = format!("notation-{}", notation.name());
        let entry = view.entry(ui, &name, &notation_name(view, notation), 140.0, face);
        view.on_click(&entry, Command::Notation(Pick::This(notation)));
    }
}

fn source(ui: &mut Ui, view: &View, rect: Rect, algorithm: Algorithm, listings: &Listings) {
    let (theme, listing) = (view.theme, listings.of(algorithm));
    let state = ProgramState::of(algorithm, view.session.cursor());
    // The search routines set the size; a longer line elsewhere is made smaller by itself.
    let length =
        |line: &Vec<Token>| line.iter().map(|token| token.text.chars().count()).sum::<usize>();
    let shown = view.settings.method.algorithms().iter().map(|algorithm| listings.of(*algorithm));
    let widest = shown
        .flat_map(|listing| &listing.lines()[listing.routine()])
        .map(length)
        .fold(32, usize::max);
    let size = (rect.width() / ((widest as f32 + GUTTER) * ADVANCE)).clamp(10.0, 20.0).floor();
    let (height, advance) = ((size * 1.25).round(), size * ADVANCE);
    let current = listing.line_of(state.line).unwrap_or(0);
    // Turning red is a flash, so it waits for the board's.
    let band =
        if state.safe == Some(false) && view.scene.is_lit { theme.danger } else { theme.accent };

    let lines = LineScroller { id: Id::new(algorithm), rect, count: listing.lines().len(), height };
    let routine = listing.routine();
    let with_routine = current.min(*routine.start())..=current.max(*routine.end());
    let context = (lines.capacity() / 3).min(2);
    let wanted = match (view.scene.is_rushing, with_routine.clone().count() <= lines.capacity()) {
        (true, _) => None,
        (false, true) => Some(with_routine),
        (false, false) => Some(current.saturating_sub(context)..=current + context),
    };
    lines.show(ui, wanted, |ui, index, place| {
        // At speed a lit band would strobe, so only the line's number is marked.
        let is_lit = index == current && !view.scene.is_rushing;
        if is_lit {
            ui.painter().rect_filled(place, 4, theme.wash(band, 0.24));
            ui.painter().rect_filled(place.with_max_x(place.left() + 3.0), 1, band);
        }
        let ink = if index == current { theme.text } else { theme.wash(theme.text, 0.5) };
        let number = pos2(place.left() + advance * (GUTTER - 0.7), place.center().y);
        ui.painter().text(number, Align2::RIGHT_CENTER, index + 1, mono(size - 2.0), ink);

        let job =
            |size| coloured(view, &listing.lines()[index], size, is_lit.then_some((state, band)));
        let mut galley = ui.painter().layout_job(job(size));
        let left = place.left() + advance * GUTTER;
        if galley.size().x > place.right() - left {
            galley =
                ui.painter().layout_job(job((size * (place.right() - left) / galley.size().x)
                    .floor()
                    .max(4.0)));
        }
        ui.painter().galley(
            pos2(left, place.center().y - galley.size().y / 2.0),
            galley,
            theme.text,
        );
    });
}

/// A line in its colours and, if it is the current one, with each variable's value after its name.
pub fn coloured(
    view: &View,
    line: &[Token],
    size: f32,
    current: Option<(ProgramState, Color32)>,
) -> LayoutJob {
    let theme = view.theme;
    let (lane, slot) = view.words.fill().orient("col", "row");
    let mut job = LayoutJob::default();
    for token in line {
        let color = match token.kind {
            TokenKind::Keyword => theme.keyword,
            TokenKind::Routine => theme.routine,
            TokenKind::Literal => theme.success,
            TokenKind::Plain => theme.text,
        };
        job.append(&token.text, 0.0, TextFormat::simple(mono(size), color));
        let Some((state, background)) = current else { continue };
        let value = [(lane, state.col), (slot, state.row)]
            .into_iter()
            .find(|(name, _)| *name == token.text);
        if let Some((_, Some(value))) = value {
            let chip = TextFormat {
                background,
                expand_bg: 1.5,
                ..TextFormat::simple(mono(size), theme.surface)
            };
            job.append(&value.to_string(), 4.0, chip);
            job.append("", 2.0, TextFormat::simple(mono(size), color));
        }
    }
    job
}

fn variables(ui: &Ui, view: &View, rect: Rect, state: ProgramState) {
    let (lane, slot) = view.words.fill().orient("col", "row");
    let value =
        |name: &str, value: Option<String>| format!("{name} = {}", value.as_deref().unwrap_or("·"));
    let values = [
        value(lane, state.col.map(|col| col.to_string())),
        value(slot, state.row.map(|row| row.to_string())),
        value("safe", state.safe.map(|safe| safe.to_string())),
    ];
    ui.painter().rect_filled(rect, ROUNDING - 3, view.theme.raised);
    let room = rect.shrink2(vec2(8.0, 0.0));
    text::fitted(
        ui.painter(),
        room,
        Align2::LEFT_CENTER,
        &values.join("   "),
        mono(15.0),
        view.theme.text,
    );
}
