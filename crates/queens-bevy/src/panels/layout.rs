//! Shares the window out, in points. The board is always the largest thing in it.

use crate::modes::Mode;
use crate::settings::{Method, Settings, Switch};
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};
use queens_core::Algorithm;
use queens_present::Fill;

/// The interface is scaled so that the window has at least this many points at normal zoom.
const DESIGN_SIZE: Vec2 = vec2(1024.0, 720.0);
const GAP: f32 = 8.0;
const EDGE: f32 = 12.0;
/// The room beside the board for the array `Q`.
pub const ARRAY_DEPTH: f32 = 34.0;
const BANNER_HEIGHT: f32 = 104.0;
const QUESTION_HEIGHT: f32 = 210.0;
const SWITCHES_WIDTH: f32 = 344.0;

pub struct Layout {
    pub top_bar: Rect,
    /// A square, frame included.
    pub board: Rect,
    pub banner: Option<Rect>,
    pub activity: Option<Rect>,
    pub counters: Option<Rect>,
    pub code: Vec<(Algorithm, Rect)>,
    pub stack: Option<Rect>,
    pub solutions: Option<Rect>,
    pub tree: Option<Rect>,
    pub bottom_bar: Rect,
    pub sentence: Rect,
    pub timeline: Rect,
    pub transport: Rect,
    pub switches: Rect,
}

/// Points to a logical pixel. Everything grows with the window, as a slide does.
pub fn scale(window: Vec2, settings: &Settings) -> f32 {
    ((window / DESIGN_SIZE).min_elem() * settings.zoom as f32 / 100.0).max(0.25)
}

/// The part `length` wide on the left, and the rest beyond a gap.
fn cut_left(rect: Rect, length: f32) -> (Rect, Rect) {
    (rect.with_max_x(rect.left() + length), rect.with_min_x(rect.left() + length + GAP))
}

fn cut_top(rect: Rect, length: f32) -> (Rect, Rect) {
    (rect.with_max_y(rect.top() + length), rect.with_min_y(rect.top() + length + GAP))
}

/// Splits `rect` between two things, if both are wanted.
fn share(rect: Rect, wanted: [bool; 2], split: impl Fn(Rect) -> (Rect, Rect)) -> [Option<Rect>; 2] {
    let (first, second) = if wanted == [true; 2] { split(rect) } else { (rect, rect) };
    [wanted[0].then_some(first), wanted[1].then_some(second)]
}

fn beside(part: f32) -> impl Fn(Rect) -> (Rect, Rect) {
    move |rect| cut_left(rect, (rect.width() - GAP) * part)
}

fn above(part: f32) -> impl Fn(Rect) -> (Rect, Rect) {
    move |rect| cut_top(rect, (rect.height() - GAP) * part)
}

impl Layout {
    /// `kind` is the activity, which in a lesson differs from the `mode`.
    pub fn new(screen: Rect, settings: &Settings, mode: Mode, kind: Mode) -> Self {
        let sparing =
            |turn: u8| Self::sparing(screen, settings, (mode, kind), 12.0 * f32::from(turn));
        let fitting = (0..200)
            .map(sparing)
            .find(|it| it.panels().all(|panel| panel.area() < it.board.area()));
        fitting.unwrap_or_else(|| sparing(0))
    }

    pub fn panels(&self) -> impl Iterator<Item = Rect> {
        let code = self.code.iter().map(|(_, rect)| *rect);
        code.chain(self.stack).chain(self.tree).chain(self.solutions)
    }

    fn sparing(screen: Rect, settings: &Settings, (mode, kind): (Mode, Mode), spare: f32) -> Self {
        let (timeline_height, transport_height) = match kind {
            Mode::Watch => (30.0, 40.0),
            Mode::Bug => (0.0, 40.0),
            _ => (0.0, 0.0),
        };
        let (top_bar, rest) = screen.split_top_bottom_at_y(screen.top() + 46.0);
        let (middle, bottom_bar) =
            rest.split_top_bottom_at_y(screen.bottom() - 48.0 - timeline_height - transport_height);
        let inside = bottom_bar.shrink2(vec2(EDGE, 5.0));
        let (sentence, controls) = inside.split_top_bottom_at_y(inside.top() + 38.0);
        let (mut timeline, mut transport) =
            controls.split_top_bottom_at_y(controls.top() + timeline_height);
        let with_switches = if screen.width() < 1150.0 { &mut timeline } else { &mut transport };
        let switches;
        (*with_switches, switches) =
            cut_left(*with_switches, inside.width() - SWITCHES_WIDTH - GAP);

        let middle = middle.shrink2(vec2(EDGE, 0.0)).with_max_y(middle.bottom() - GAP);
        let [banner, middle] =
            share(middle, [mode == Mode::Lesson, true], |rect| cut_top(rect, BANNER_HEIGHT));
        let has_panels = Switch::PANELS.into_iter().any(|panel| settings.is_on(panel));
        let side_width = match kind {
            Mode::Try => Some(400.0),
            Mode::Watch if !has_panels => {
                Some(if settings.is_on(Switch::Solutions) { 470.0 } else { 190.0 })
            }
            _ => None,
        };
        let (board, side) = place_board(middle.unwrap_or(rest), settings, side_width, spare);
        let mut layout = Self {
            top_bar: top_bar.shrink2(vec2(EDGE, 0.0)),
            banner,
            board,
            activity: None,
            counters: None,
            code: Vec::new(),
            stack: None,
            solutions: None,
            tree: None,
            bottom_bar,
            sentence,
            timeline,
            transport,
            switches,
        };
        let has_more = has_panels || settings.is_on(Switch::Solutions);
        let top_height = match kind {
            Mode::Predict => QUESTION_HEIGHT.min(side.height() * 0.55),
            _ if has_panels => 28.0,
            _ => 72.0,
        };
        let [top, panels] =
            share(side, [true, has_more && matches!(kind, Mode::Watch | Mode::Predict)], |rect| {
                cut_top(rect, top_height)
            });
        *if kind == Mode::Watch { &mut layout.counters } else { &mut layout.activity } = top;
        if let Some(panels) = panels {
            layout.place_panels(panels, settings);
        }
        layout
    }

    fn place_panels(&mut self, room: Rect, settings: &Settings) {
        let [code, stack, tree, solutions] =
            [Switch::Code, Switch::Stack, Switch::Tree, Switch::Solutions]
                .map(|s| settings.is_on(s));
        let both = settings.method == Method::Both;
        let is_wide = room.width() > 640.0;

        let over_tree = if code {
            0.7
        } else if stack {
            0.46
        } else {
            0.3
        };
        let [upper, lower] = share(room, [code || stack || solutions, tree], above(over_tree));
        self.tree = lower;
        let Some(upper) = upper else { return };

        // Two listings need the whole width, and so does one in a narrow window.
        let code_on_top = code && if is_wide { both } else { !tree };
        let wanted = [code, stack || solutions];
        let [listings, rest] = match code_on_top {
            true => share(upper, wanted, above(if tree { 0.58 } else { 0.57 })),
            false => share(upper, wanted, beside(0.54)),
        };
        if let Some(rest) = rest {
            [self.stack, self.solutions] = match code && !code_on_top {
                true => share(rest, [stack, solutions], above(0.6)),
                false => share(rest, [stack, solutions], beside(if both { 0.68 } else { 0.58 })),
            };
        }
        if let Some(listings) = listings {
            let rects = match listings.width() > 1.1 * listings.height() {
                true => share(listings, [true, both], beside(0.5)),
                false => share(listings, [true, both], above(0.5)),
            };
            let algorithms = settings.method.algorithms().iter().copied();
            self.code = algorithms.zip(rects.into_iter().flatten()).collect();
        }
    }
}

/// The board's square, and the room left beside it when `spare` is taken from that. With no
/// `side_width`, the side gets about half.
fn place_board(
    middle: Rect,
    settings: &Settings,
    side_width: Option<f32>,
    spare: f32,
) -> (Rect, Rect) {
    let array = match settings.fill() {
        Fill::Columns => vec2(0.0, ARRAY_DEPTH),
        Fill::Rows => vec2(ARRAY_DEPTH + 6.0, 0.0),
    };
    let (width, height) = (middle.width(), middle.height());
    let has_two_listings = settings.method == Method::Both && settings.is_on(Switch::Code);
    let board_share = if has_two_listings { 0.41 } else { 0.49 };
    let (room, side) = match side_width {
        _ if height > width => cut_top(middle, width.min(height * 0.58) + spare),
        None => cut_left(middle, (height - array.y).min(width * board_share) + array.x + spare),
        Some(side) => cut_left(middle, width - side.min(width * 0.39) - GAP + spare),
    };
    let length = (room.size() - array).min_elem();
    let centre = pos2(room.center().x - array.x / 2.0, room.center().y - array.y / 2.0);
    (Rect::from_center_size(centre, Vec2::splat(length)), side)
}
